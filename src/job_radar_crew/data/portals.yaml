# What is known about single sites: addresses only. Job cards are found by structure, without this file.
#
# hosts    domains, subdomains included; "name.*" stands for every country ending
# job      a pattern for the path and query of a job's address, with the group `id`
# address  the clean address, from {host} and the pattern's groups; without it the general cleaning applies
# drop     more query parameters that identify the recipient
# effect   links that do something when opened: a pattern for the path, and what they do
# board    true for a system that hosts employers' own boards, where two ids are two jobs
# local    true where an id is unique only within one host

linkedin:
  hosts: [linkedin.com]
  job: '(?:/jobs/view/(?:[^/?]*-)?|[?&]currentJobId=)(?P<id>\d{6,})'
  address: https://www.linkedin.com/jobs/view/{id}/
indeed:
  hosts: [indeed.*]
  job: '^(?!.*apply.*\?).*[?&]v?jk=(?P<id>[0-9a-f]{16})\b'
  address: https://{host}/viewjob?jk={id}
  drop: [tk, tmtk, alid, qd, rd, bb, token, ctt, jsa, camk, xkcb, rjs]
jobs.ch:
  hosts: [jobs.ch]
  job: '^(?P<path>.*/detail)/(?P<id>[0-9a-f-]{36})'
  address: https://www.jobs.ch{path}/{id}/
jobup:
  hosts: [jobup.ch]
  job: '^(?P<path>.*/detail)/(?P<id>[0-9a-f-]{36})'
  address: https://www.jobup.ch{path}/{id}/
stepstone:
  hosts: [stepstone.*]
  job: '^(?P<path>/[^?]*--(?P<id>\d{5,})(?:-inline)?\.html)'
  address: https://{host}{path}
  effect: &counted {path: '^/f/a/', does: tells the portal that you read its mail and chose this job}
xing:
  hosts: [xing.com]
  job: '^(?P<path>/jobs/[^/?]*-(?P<id>\d{6,}))'
  address: https://www.xing.com{path}
  effect: {path: '^/m/', does: tells recruiters that you are interested}
glassdoor:
  hosts: [glassdoor.*]
  job: '[?&](?:jobListingId|jl)=(?P<id>\d+)'
  address: https://{host}/partner/jobListing.htm?jobListingId={id}
jobright:
  hosts: [jobright.ai]
  job: '/jobs/info/(?P<id>[0-9a-f]{24})'
  address: https://jobright.ai/jobs/info/{id}
seek:
  hosts: [seek.*]
  job: '^/job/(?P<id>\d+)'
  address: https://{host}/job/{id}
arbeitsagentur:
  hosts: [arbeitsagentur.de]
  job: '/jobdetail/(?P<id>[\w-]+)'
job-room:
  hosts: [job-room.ch]
  job: '/job-search/(?P<id>[0-9a-f-]{36})'
monster: {hosts: [monster.*], effect: *counted}
ziprecruiter: {hosts: [ziprecruiter.*]}
getro: {hosts: [getro.com]}
welcometothejungle: {hosts: [welcometothejungle.com]}
weworkremotely: {hosts: [weworkremotely.com]}
jobscout24: {hosts: [jobscout24.*]}
jobagent: {hosts: [jobagent.ch]}
karriere.at: {hosts: [karriere.at]}
stellenanzeigen: {hosts: [stellenanzeigen.de]}
jobware: {hosts: [jobware.de]}
hellowork: {hosts: [hellowork.com]}
apec: {hosts: [apec.fr]}
francetravail: {hosts: [francetravail.fr]}
totaljobs: {hosts: [totaljobs.com]}
reed: {hosts: [reed.co.uk]}
adzuna: {hosts: [adzuna.*]}
jooble: {hosts: [jooble.org]}

greenhouse:
  hosts: [greenhouse.io]
  board: true
  job: '(?:/jobs/|[?&](?:token|gh_jid)=)(?P<id>\d+)(?![^/?&])'
lever:
  hosts: [lever.co]
  board: true
  job: '^(?P<path>/[^/]+/(?P<id>[0-9a-f-]{36}))'
  address: https://{host}{path}
ashby:
  hosts: [ashbyhq.com]
  board: true
  job: '^(?P<path>/[^/]+/(?P<id>[0-9a-f-]{36}))'
  address: https://{host}{path}
personio:
  hosts: [jobs.personio.*]
  board: true
  job: '^/job/(?P<id>\d+)'
  address: https://{host}/job/{id}
smartrecruiters:
  hosts: [smartrecruiters.com]
  board: true
  job: '/(?P<id>\d{9,})(?![^-/?])'
workable:
  hosts: [workable.com]
  board: true
  job: '^(?P<path>.*/j/(?P<id>[0-9A-F]{8,}))'
  address: https://{host}{path}
workday:
  hosts: [myworkdayjobs.com]
  board: true
  local: true
  job: '^(?P<path>.*/job/[^?]*_(?P<id>[A-Za-z-]*\d[\w-]*))'
  address: https://{host}{path}
workday-site: {hosts: [myworkdaysite.com], board: true}  # its ids repeat from one employer to the next
icims: {hosts: [icims.com], board: true, local: true, job: '^/jobs/(?P<id>\d+)'}
teamtailor: {hosts: [teamtailor.com], board: true, job: '^/jobs/(?P<id>\d+)'}
join: {hosts: [join.com], board: true, job: '^/companies/[^/]+/(?P<id>\d+)'}
recruitee: {hosts: [recruitee.com], board: true}
softgarden: {hosts: [softgarden.io], board: true}
successfactors: {hosts: [successfactors.*], board: true}
umantis: {hosts: [umantis.com], board: true}

# Invented, model-labelled alerts in the manner of job portals and applicant tracking systems.
# The format is that of support/template_alerts.py.
- name: google jobs
  from: Job Alerts from Google <notify-noreply@search.example>
  subject: '"data analyst" in Leeds - 4 new jobs - Jan 4'
  frame: '<table><tr><td><img alt="Google" src="x"></td></tr><tr><td style="font-size:20px">"data analyst"</td></tr><tr><td>Leeds, UK</td></tr><tr><td>4 new jobs</td></tr>{cards}<tr><td><a href="https://notifications.search.example/g/p/ALL">See more jobs</a></td></tr><tr><td>You received this email because you subscribed to job alerts. <a href="https://notifications.search.example/g/p/UN">Unsubscribe</a><br>Search LLC, 1600 Parkway, Mountain View, CA 94043</td></tr></table>'
  card: '<tr><td><a href="{url}"><table><tr><td><div style="background:#555;color:#fff">A</div></td><td><div style="font-size:16px">{title}</div><div style="font-size:14px">{company}</div><div style="color:#70757a">{place}</div><div style="color:#70757a">via {extra}</div><div><img src="c"><span>Jan 3</span> <img src="b"><span>Full-time</span></div></td></tr></table></a></td></tr>'
  url: https://notifications.search.example/g/p/ANiao5{id}
  extras: [LinkedIn, Totaljobs, Careers At Asda, BeBee]
  jobs: [Insight Analyst | Asda | Leeds, Data & MI Officer | Leeds City Council | Leeds, BI Developer | Sky Betting & Gaming | Pudsey, Graduate Scheme 2027 - Analytics | Jet2.com | Yeadon]
- name: seek
  from: SEEK Job Alerts <jobmail@s.seek.example>
  subject: 20 new jobs for administration in All Brisbane QLD
  frame: '<div style="display:none">Receptionist at Mater and more</div><a href="https://email.s.seek.example/uni/ss/c/home"><img alt="SEEK"></a><p>Hi Robin,</p><p>Based on your saved search for <b>administration</b> in <b>All Brisbane QLD</b>, we''ve found 20 new jobs that could be right for you.</p>{cards}<a href="https://email.s.seek.example/uni/ss/c/all">View all matching jobs</a><p>Was this email useful?</p><a href="https://email.s.seek.example/uni/ss/c/y">Yes</a> <a href="https://email.s.seek.example/uni/ss/c/n">No</a><h3>Career advice</h3><a href="https://email.s.seek.example/uni/ss/c/adv">How to become an Office Manager</a><p>Findr Limited, 6 Mill St, Cremorne VIC 3121</p><a href="https://email.s.seek.example/uni/ss/c/un">Unsubscribe</a>'
  card: '<table><tr><td><a href="{url}"><table><tr><td><img alt="logo"></td></tr><tr><td><div style="text-decoration:underline;font-weight:700">{title}</div></td></tr><tr><td>{company}</td></tr><tr><td><div>{place}</div>{extra}</td></tr></table></a></td></tr></table>'
  url: https://email.s.seek.example/uni/ss/c/u001.{id}/4f2/h7
  extras: ['<div>$65,000 – $72,000 per year</div><table><tr><td>•</td><td>Work with a great Practice Manager</td></tr><tr><td>•</td><td>Free parking</td></tr></table>', '', '<div>Competitive + salary packaging</div>', '<div>Strong applicant</div>']
  jobs: ['Medical Receptionist | Mater Group | South Brisbane, Brisbane QLD', 'Office All-Rounder | Private Advertiser | Wacol, Brisbane QLD', 'Rostering & Scheduling | Blue Care | Brisbane QLD', 'EA to CEO | people2people - Brisbane | Fortitude Valley, Brisbane QLD']
- name: wttj
  from: Welcome to the Jungle <alerts@jungle.example>
  subject: Robin, 4 nouveaux jobs pour vous 🌴
  frame: '<h1>Votre alerte « produit »</h1><p>Voici les dernières offres qui correspondent à votre recherche</p>{cards}<a href="https://t.jungle.example/ls/click?upn=all">Voir tous les jobs</a><h2>À lire aussi</h2><a href="https://t.jungle.example/ls/click?upn=art">Product manager : 5 questions à poser en entretien</a><p>6 min de lecture</p><a href="https://t.jungle.example/ls/click?upn=un">Gérer mes alertes</a>'
  card: '<table><tr><td><a href="{url}"><img alt="{company}"></a></td><td><table><tr><td style="font-size:12px;text-transform:uppercase"><a href="{url}">{company}</a></td></tr><tr><td style="font-size:18px;font-weight:600"><a href="{url}">{title}</a></td></tr><tr><td style="color:#777"><a href="{url}">{extra} - {place}</a></td></tr></table></td></tr></table>'
  url: https://t.jungle.example/ls/click?upn=u001.{id}
  extras: [CDI, Stage, Alternance, CDD / Temporaire]
  jobs: [Product Ops | Alan | Paris, Bras droit CEO | La Fourche | Saint-Ouen, UX Researcher (F/H) | Back Market | Bordeaux, Head of Growth | Qonto | Levallois-Perret]
- name: reed
  from: reed <no-reply@jobs.reed.example>
  subject: 'Added today: new Accounts jobs in Reading'
  frame: '<a href="https://www.reed.example/jobs">Jobs</a> | <a href="https://www.reed.example/courses">Courses</a> | <a href="https://www.reed.example/career-advice">Career advice</a><h2>Hi Robin, we found 4 new jobs</h2>{cards}<h2>Recommended courses</h2><table><tr><td><a href="https://www.reed.example/courses/aat-level-2/284411">AAT Level 2 Accountant Diploma</a></td></tr><tr><td>Training Express Ltd</td></tr><tr><td>£12</td></tr></table><a href="https://www.reed.example/account/unsubscribe?t=SECRET">Unsubscribe</a>'
  card: '<table><tr><td colspan=2><a href="{url}" style="font-size:18px">{title}</a></td></tr><tr><td colspan=2>by <span>{company}</span></td></tr><tr><td><img alt="Location"></td><td>{place}</td></tr><tr><td><img alt="Salary"></td><td>{extra}</td></tr><tr><td><img alt="Type"></td><td>Permanent, full-time</td></tr><tr><td><a href="{url}">View job</a></td></tr></table>'
  url: https://www.reed.example/jobs/role/{id}?utm_source=jbe
  extras: ['£28,000 - £32,000 per annum', Competitive salary, Salary negotiable, '£15.50 per hour, inc benefits']
  jobs: ['Purchase Ledger Clerk | Reed Accountancy | Reading, Berkshire', 'Credit Control | Wade Macdonald | Theale, Berkshire', 'Part Qualified Management Accountant | Thames Water | Wokingham', 'Bookkeeper | James Cowper Kreston | Henley-on-Thames, Oxfordshire']
- name: totaljobs text
  from: Totaljobs <totaljobs@jobmail.total.example>
  subject: Our recommendation - Quantity Surveyor
  part: plain
  frame: "Hello Robin,\n\nCheck out your latest matches\n\n{cards}See all matching jobs\nhttps://click.total.example/f/a/all~~/AA~/zz\n\nManage all your subscriptions\nhttps://click.total.example/f/a/man~~/AA~/zz\n\nThe Group UK Ltd, Blue Fin Building, London"
  card: "{title}\n{url}\n\n{company}\n{place}\nPermanent\n{extra}\n\n\n"
  url: https://click.total.example/f/a/{id}~~/AAAmIhA~/kq
  extras: ['£55000 - £65000 per annum + car', Unspecified, Competitive, 'From £400 to £450 per day']
  jobs: ['Quantity Surveyor | Kier Group | Exeter, Devon', 'Estimator | Fawkes and Reece | EX1, Exeter', 'Commercial Lead | Balfour Beatty | South West', 'Cost Planner | Gleeds | Bristol (BS1)']
- name: jobagent
  from: jobagent <info@jobagent.example>
  subject: 'Job-Abo: 4 neue Treffer für «Einkauf»'
  frame: '<p>Guten Tag Robin Beispiel</p><p>Für Ihr Job-Abo <b>Einkauf, Region Bern</b> haben wir neue Stellen gefunden.</p><table>{cards}</table><p><a href="https://www.jobagent.example/premium">Mit Premium alle Inserate sehen</a></p><p>Suchwerk AG | Uferweg 4 | 8800 Thalwil</p><a href="https://www.jobagent.example/abo/loeschen?h=SECRET">Job-Abo löschen</a>'
  card: '<tr><td><a href="{url}"><b>{title}</b></a><br><span style="color:#666">03.01.2027 | {place} | {company} | {extra}</span><br>… zur Verstärkung unseres Teams im <b>Einkauf</b> suchen wir …</td></tr>'
  url: https://www.jobagent.example/job/stelle-{id}?utm_medium=mail
  extras: [80-100%, 100%, Festanstellung, 60%]
  jobs: [Strategische/r Einkäufer/in | Ypsomed | Burgdorf, Lead Buyer Elektronik | Haag-Streit AG | Köniz, Disposition und Beschaffung | Insel Gruppe | Bern, Category Manager | fenaco Genossenschaft | Moosseedorf]
- name: karriere.at
  from: karriere Jobalarm <jobalarm@karriere.example>
  subject: 4 neue Jobs für dich als Buchhaltung in Linz
  frame: '<h1>Dein Jobalarm</h1><p>Buchhaltung in Linz</p>{cards}<a href="https://www.karriere.example/jobs/buchhaltung/linz">Alle Jobs anzeigen</a><h3>Diese Arbeitgeber könnten dich interessieren</h3><a href="https://www.karriere.example/f/voest">voestalpine AG</a><p>Linz</p><p>112 Jobs</p><a href="https://www.karriere.example/jobalarm/abmelden/SECRET">Abmelden</a>'
  card: '<table><tr><td><a href="{url}"><img alt="Logo {company}"></a></td><td><p><a href="{url}" style="font-weight:bold">{title}</a></p><p><a href="https://www.karriere.example/f/firma{number}">{company}</a></p><p><span>{place}</span> <span>•</span> <span>{extra}</span></p></td></tr></table>'
  url: https://www.karriere.example/jobs/{id}?utm_campaign=ja
  extras: [Vollzeit, 'Vollzeit, Teilzeit', ab 3.200 € monatlich, Homeoffice]
  jobs: [Bilanzbuchhalter*in | KEBA Group AG | Linz, Personalverrechnung (all genders) | ICON Wirtschaftstreuhand | Leonding, Mitarbeiter:in Rechnungswesen | Land Oberösterreich | Linz, Accountant | Rosenbauer | Pasching]
- name: arbeitsagentur
  from: Jobsuche <keine-antwort@agentur.example>
  subject: Neue Ergebnisse zu Ihrer gespeicherten Suche "Lager Kassel"
  frame: '<p>Guten Tag,</p><p>zu Ihrer gespeicherten Suche „Lager Kassel“ gibt es 4 neue Stellenangebote.</p>{cards}<p>Mit freundlichen Grüßen<br>Ihre Agentur für Arbeit</p><p><a href="https://www.agentur.example/datenschutz">Datenschutz</a></p>'
  card: '<div><h3>{title}</h3><p>{extra}</p><p>Arbeitgeber: {company}<br>Arbeitsort: {place}<br>Eintrittsdatum: ab sofort<br>Veröffentlicht: 03.01.2027</p><p><a href="{url}">Zum Stellenangebot</a></p></div>'
  url: https://www.agentur.example/jobsuche/jobdetail/10000-{id}-S
  extras: [Fachkraft - Lagerlogistik, 'Helfer/in - Lagerwirtschaft, Transport', Gabelstaplerfahrer/in, Fachlagerist/in]
  jobs: [Fachkraft für Lagerlogistik (m/w/d) | Rudolph Logistik Gruppe SE & Co. KG | 34225 Baunatal, Kommissionierer (m/w/d) ab 15 € | Randstad Deutschland | 34117 Kassel, Staplerfahrer gesucht! | Piening GmbH | Lohfelden, Lagerist | Hübner | Kassel]
- name: apec
  from: Apec <offres@diffusion.apec.example>
  subject: 4 offres Apec du 04/01/2027
  frame: '<p>Bonjour Robin,</p><p>4 offres correspondent à votre recherche <b>Qualité - Rhône</b></p>{cards}<a href="https://neomarket.apec.example/r/?id=h1,all">Voir toutes les offres</a><p>Besoin de conseils ?</p><a href="https://neomarket.apec.example/r/?id=h1,rdv">Prenez rendez-vous avec un consultant</a><a href="https://neomarket.apec.example/r/?id=h1,un">Se désinscrire</a>'
  card: '<table><tr><td><a href="{url}"><strong>{title}</strong></a></td></tr><tr><td>{company}</td></tr><tr><td>{extra} • {place}</td></tr></table>'
  url: https://neomarket.apec.example/r/?id=h1,{id}&p1=abc
  extras: [CDI, CDD, Intérim, CDI]
  jobs: [Responsable Qualité F/H | BIOMERIEUX | Marcy-l'Étoile - 69, Auditeur interne F/H | SEB DEVELOPPEMENT | Écully - 69, Pharmacien assurance qualité F/H | FED INGENIERIE | Lyon 07 - 69, Animateur QHSE F/H | SPIE | Feyzin - 69]
- name: hellowork
  from: Hellowork <notification@emails.hello.example>
  subject: 'Robin, Decathlon recrute un Vendeur H/F'
  frame: '<p>Hello Robin !</p><p>De nouvelles offres vous attendent</p>{cards}<a href="https://emails.hello.example/clic/all">Voir plus d''offres</a><p>Téléchargez l''app</p><a href="https://emails.hello.example/clic/un">Me désabonner</a>'
  card: '<table><tr><td><a href="{url}">{title}</a></td></tr><tr><td>{company}{extra}</td></tr><tr><td><table><tr><td>{place}</td><td>CDI</td><td>1 850 - 2 100 € / mois</td></tr></table></td></tr><tr><td><a href="{url}b">Voir l’offre</a></td></tr></table>'
  url: https://emails.hello.example/clic/{id}
  extras: ['', '<br><span>Super recruteur</span>', '', ' <span style="color:purple">Super recruteur</span>']
  jobs: [Vendeur H/F | Decathlon | Rennes - 35, Hôte de Caisse H/F | Super U | Cesson-Sévigné - 35, Employé Libre Service H/F | Samsic Emploi | Pacé - 35, Chef de Rayon H/F | Leroy Merlin | Chantepie - 35]
- name: wellfound
  from: Wellfound <team@hi.found.example>
  subject: 'New jobs: Founding Engineer at Parla and 3 more jobs'
  frame: '<p>Hi Robin! I''ve found 4 new jobs that might interest you!</p><p>Ready to Interview</p><a href="https://links.found.example/s/c/st">Open to offers</a>{cards}<a href="https://links.found.example/s/c/un">Click here to unsubscribe</a>'
  card: '<table><tr><td><img></td><td><div style="font-weight:700">{title}</div><div><span>{company}</span> <span style="color:grey">/ {extra} Employees</span></div><div>$140–180k | {place} | 4 years of exp | Full-time</div><div><span>Actively Hiring</span></div></td></tr><tr><td><a href="{url}">Learn More</a></td></tr></table>'
  url: https://links.found.example/s/c/{id}
  extras: [1-10, 11-50, 51-200, 201-500]
  jobs: [Founding Engineer | Parla | San Francisco, Full Stack (React/Go) | Mosaic Health | New York City, Staff ML Engineer | tinyloop.ai | Austin, Forward Deployed Engineer | Hearth | Boston]
- name: dice
  from: Dice Job Alert <dice@connect.dice.example>
  subject: Your IntelliSearch Alert found new jobs
  frame: '<p>Robin, check out these jobs!</p><table>{cards}</table><a href="https://elinks.dice.example/a/sc/all">View all jobs</a><p>Make your profile visible to recruiters</p><a href="https://elinks.dice.example/a/sc/p">Update Profile</a>'
  card: '<tr><td><p style="font-size:20px"><a href="{url}">{title}</a></p></td></tr><tr><td><p><strong>{company}</strong></p><p>{place}</p></td></tr><tr><td><p>Posted: 01-03-2027</p></td></tr><tr><td><hr></td></tr>'
  url: https://elinks.dice.example/a/sc/{id}/22
  jobs: ['Java Developer - W2 only | Apex Systems | Charlotte, North Carolina, USA', 'Mainframe SME | Kforce Technology Staffing | Remote or Plano, Texas, USA', 'ServiceNow Admin | SAIC | Remote', 'Oracle DBA || Onsite || 12+ months | Vdart, Inc. | Hybrid in Atlanta, Georgia']
- name: workday
  from: Northwind Workday <northwind@myworkday.example>
  subject: Job Alert from Northwind
  frame: '<p>Hello Robin,</p><p>The following jobs match your job alert "Finance":</p>{cards}<p>To manage your alerts, sign in to <a href="https://northwind.wd3.jobs.example/en-US/External/userHome">Candidate Home</a>.</p><p>Northwind Talent Acquisition</p>'
  card: '<p><a href="{url}">{title}</a> ({place})</p>'
  url: https://northwind.wd3.jobs.example/External/job/Basel/Role_R-{id}
  jobs: [Treasury Analyst | Northwind | Basel, 'Senior Manager, FP&A | Northwind | Rotkreuz', Tax Intern | Northwind | 2 Locations, Internal Audit | Northwind | Prague]
- name: successfactors
  from: Vestra Group <vestra-jobnotification@noreply.jobs2web.example>
  subject: New jobs posted from jobs.vestra.example
  frame: 'You are receiving this email because you joined the Vestra Group Talent Community on 12/1/26. You will receive these messages every 7 day(s). Your Job Alert matched the following jobs at <a href="https://jobs.vestra.example">jobs.vestra.example</a>.<br><br><b>Jobs</b><br>{cards}<br>Manage your <a href="https://jobs.vestra.example/talentcommunity/subscribe/?uid=SECRET">Job Alerts</a><br><a href="https://jobs.vestra.example/unsubscribe/?x=SECRET">Unsubscribe</a>'
  card: '<a href="{url}">{title} - {place}</a><br>'
  url: http://jobs.vestra.example/job/Town-Role/{id}/?from=email&refid=1233&utm_source=J2WEmail
  jobs: ['Process Engineer | Vestra Group | Visp, VS, CH, 3930', 'Lab Technician - Quality Control | Vestra Group | Stein, CH', 'Schichtführer (m/w/d) | Vestra Group | Köln, NW, DE, 50829', 'EHS Business Partner | Vestra Group | Slough, GB']
- name: teamtailor
  from: Lumo Energy <no-reply@lumo.teamtailor-mail.example>
  subject: 'Lumo Energy: new jobs matching your profile'
  frame: '<h1>Hi Robin, we have new jobs that match your profile</h1>{cards}<a href="https://careers.lumo.example/connect/profile">Update your profile</a><p><a href="https://teamtailor.example/?utm=1">Applicant tracking system by Teamtailor</a></p>'
  card: '<div><a href="{url}" style="font-size:18px">{title}</a><div style="color:#888">{extra} · {place} · Hybrid</div></div>'
  url: https://careers.lumo.example/jobs/{id}-role
  extras: [Operations, Product & Tech, Sales, People]
  jobs: [Field Service Coordinator | Lumo Energy | Stockholm, Backend Developer | Lumo Energy | Malmö, Key Account Manager | Lumo Energy | Oslo, People Partner | Lumo Energy | Göteborg]
- name: adzuna
  from: Adzuna <no-reply@adzuna.example>
  subject: Teacher vacancies in Bristol for you
  frame: '<h2>Top matches for Teacher in Bristol</h2>{cards}<p>Related searches</p><a href="https://www.adzuna.example/search?q=ta">Teaching Assistant</a><br><a href="https://www.adzuna.example/search?q=tu">Tutor</a><br><a href="https://www.adzuna.example/value-my-cv">ValueMyCV</a>'
  card: '<table><tr><td><h2><a href="{url}">{title}</a></h2>{extra}</td></tr><tr><td>{company} - {place} - <b>£31,650</b></td></tr><tr><td><a href="{url}">more details »</a></td></tr></table>'
  url: https://www.adzuna.example/jobs/land/ad/{id}?se=abc&v=F0
  extras: ['<span>TOP MATCH</span>', '<span>NEW</span>', '', '']
  jobs: ['KS2 Teacher | Tradewind | Bristol, South West England', 'SENCO | Cabot Learning Federation | Kingswood, Bristol', 'Head of Maths | Clifton College | Bristol', 'Cover Supervisor | Academics Ltd | Yate']
- name: jobscout24
  from: JobScout24 <jobmail@scout.example>
  subject: Ihre neuen Jobs vom 04.01.2027
  part: plain
  frame: "Grüezi Robin Beispiel\n\nWir haben 4 neue Jobs für Sie.\n\n{cards}\nJobmail bearbeiten: https://www.scout.example/de/jobmail/edit/SECRET\n\nStellenwolke AG, Feldweg 25, 8047 Zürich"
  card: "* {title}\n  {company}, {place}\n  {extra}\n  {url}\n\n"
  url: https://www.scout.example/de/job/{id}/
  extras: [100% | Festanstellung, 40 - 60% | Temporär, 80%, 100%]
  jobs: [Hauswart/in | Livit AG | Dietikon, FaGe Nachtwache | Spitex Zürich | Zürich, Gipser | Yellowshark | Wil SG, 'Kundenberatung Privatkunden | Raiffeisenbank Aare-Reuss | Mellingen']
- name: academic
  from: jobs.ac <jbe@jobsac.example>
  subject: Jobs by Email - Biological Sciences
  part: plain
  frame: "Dear Robin\n\nHere are the latest jobs matching your criteria.\n\n{cards}To amend your alert visit https://account.jobsac.example/alerts\n"
  card: "{title}\n{extra}\n{company}\nLocation: {place}\nSalary: £37,099 to £44,263\nCloses: 31st January 2027\n{url}\n\n-----\n\n"
  url: https://www.jobsac.example/job/{id}/role
  extras: [Department of Zoology, School of Life Sciences, Faculty of Medicine, Division of Cell Signalling]
  jobs: [Research Associate in Evolutionary Genomics | University of Cambridge | Cambridge, 'PhD Studentship: Soil microbes under drought | University of Warwick | Coventry', Lecturer in Immunology | Imperial College London | London, Research Fellow | University of Dundee | Dundee]
- name: usajobs
  from: USAJOBS <notifications@fed.example>
  subject: Your saved search results for "Program analyst"
  frame: '<p>Hi Robin,</p><p>Here are the newest results for your saved search.</p>{cards}<a href="https://www.fed.example/Search/Results?k=1">View all search results</a>'
  card: '<p><a href="{url}"><b>{title}</b></a><br><b>{company}</b><br>{place}<br>Starting at $86,962 Per Year (GS 12)<br>Open 01/03/2027 to 01/17/2027</p>'
  url: https://www.fed.example/job/{id}
  jobs: ['PROGRAM ANALYST | Veterans Health Administration | Tampa, Florida', 'Management and Program Analyst | Federal Aviation Administration | Multiple Locations', 'IT Specialist (INFOSEC) | Department of the Navy | Norfolk, Virginia', 'Park Ranger (I) | National Park Service | Moab, Utah']
- name: freelancermap
  from: freelancermap Projektagent <projekte@freelance.example>
  subject: Java - Anzahl neue Projekte 4
  part: plain
  frame: "Hallo Robin,\n\nunser Projektagent hat neue Aufträge gefunden:\n\n{cards}Projektagent deaktivieren: https://www.freelance.example/agent/off/SECRET"
  card: "{title}\nErstellt: 03.01.2027 um 14:12 Uhr\nvon: {company}\nOrt: {place} // Vertragsart: Freiberuflich // Remote: 80 %\nStart: ab sofort\n{url}\n-----------------------------\n"
  url: https://www.freelance.example/nproj/{id}.html?utm_source=systemmail
  jobs: [Java Backend Entwickler (m/w/d) | SOLCOM GmbH | Stuttgart, Migration Spring Boot 3 | Etengo AG | Nürnberg, Kafka Experte | Computer Futures | Berlin, Testautomatisierung Selenium | GULP | Bonn]
- name: infojobs
  from: InfoJobs <ofertas@push.info.example>
  subject: 4 nuevas ofertas de empleo de administrativo
  frame: '<p>Hola Robin, estas ofertas encajan con tu búsqueda</p>{cards}<a href="https://link.info.example/ls/click?upn=all">Ver más ofertas</a> <a href="https://link.info.example/ls/click?upn=un">Darse de baja</a>'
  card: '<table><tr><td><a href="{url}">{title}</a></td></tr><tr><td><a href="{url}co">{company}</a></td></tr><tr><td>{place} | Presencial | Contrato indefinido | Jornada completa</td></tr></table>'
  url: https://link.info.example/ls/click?upn={id}
  jobs: [Auxiliar administrativo/a | Grupo Eulen | Getafe, Recepcionista | Clínica Baviera | Madrid, Técnico/a de nóminas | Adecco | Alcobendas, Back office con inglés | Securitas Direct | Pozuelo de Alarcón]
- name: icims
  from: Harbor Health Careers <harbor+autoreply@talent.icims.example>
  subject: New opportunities at Harbor Health
  frame: '<p>Dear Robin,</p><p>Thank you for your interest in Harbor Health. The positions below were recently posted and match your interests. To apply, click on a title.</p><table><tr><th>Req ID</th><th>Job Title</th><th>Category</th><th>Location</th></tr>{cards}</table><p>Sincerely,<br>Harbor Health Recruiting</p>'
  card: '<tr><td>2027-1{number}44</td><td><a href="{url}">{title}</a></td><td>{extra}</td><td>{place}</td></tr>'
  url: https://careers-harbor.icims.example/jobs/{id}/job
  extras: [Nursing, Allied Health, Support Services, Nursing]
  jobs: [RN Med/Surg | Harbor Health | US-MA-Quincy, Sonographer | Harbor Health | US-MA-Boston, Patient Access Rep | Harbor Health | US-RI-Providence, CNA Per Diem | Harbor Health | US-MA-Hyannis]
- name: jooble
  from: Jooble <subscribe@de.jooble.example>
  subject: Elektriker in Dresden – 27 neue Stellenangebote
  frame: '<p>Neue Jobs für Sie</p>{cards}<a href="https://de.jooble.example/SearchResult?ukw=e">Alle Stellen ansehen</a>'
  card: '<table><tr><td><a href="{url}" style="font-size:18px">{title}</a></td></tr><tr><td>{extra}</td></tr><tr><td>...Wartung und Instandhaltung elektrischer Anlagen. Als <b>Elektriker</b> arbeiten Sie in einem kleinen Team und ...</td></tr><tr><td>{company}</td></tr><tr><td>{place}</td><td>vor 2 Tagen</td></tr></table>'
  url: https://de.jooble.example/away/{id}?ckey=e
  extras: [21 - 24 €/Stunde, '', 3.400 €, '']
  jobs: [Elektriker (m/w/d) | SachsenEnergie | Dresden, Betriebselektronik / Instandhaltung | Infineon | Dresden, Obermonteur | Elektro Dresden-West | Radebeul, Servicetechniker PV | Enpal | Pirna]
- name: builtin
  from: Built In <support@builtin.example>
  subject: New Design Job Matches
  frame: '<h1>Your job matches</h1><p>Job Preferences</p><p>Product Designer, Remote, Senior level</p><a href="https://r.builtin.example/L0/pref/1">Edit</a>{cards}<a href="https://r.builtin.example/L0/more/1">Get More Recommendations</a>'
  card: '<a href="{url}"><div><img alt="{company}"><div style="font-size:16px">{company}</div><div style="font-size:20px;font-weight:700">{title}</div><div><span><img> {extra}</span> <span><img> {place}</span> <span><img> $130,000-$170,000</span></div></div></a>'
  url: https://cb4.r.awstrack.example/L0/https:%2F%2Fbuiltin.example%2Fjob%2Frole%2F{id}%3Fi=SECRETX/1/0100-abc/xyz=441
  extras: [Hybrid, In Office, Remote, Hybrid]
  jobs: ['Senior Product Designer | Grammarly | Chicago, IL', 'Design Systems Lead | Toast | Boston, MA', 'Content Strategist | Square | USA', 'UX Writer | Capital One | McLean, VA']
- name: publicjobs single line
  from: Stellenportal Kanton <noreply@prospective.example>
  subject: Job-Newsletter
  frame: '<p>Guten Tag</p><p>Folgende Stellen wurden neu ausgeschrieben:</p><ul>{cards}</ul><p>Freundliche Grüsse<br>Personalamt</p><p>Abo <a href="https://ohws.prospective.example/abo/edit?k=SECRET">ändern</a></p>'
  card: '<li><a href="{url}">{title}</a>, {company}, {place}</li>'
  url: https://ohws.prospective.example/public/v1/jobs/{id}
  jobs: [Juristin / Jurist 80-100% | Staatskanzlei | Aarau, Fachspezialist/in Gewässer | Amt für Umwelt | Solothurn, Gerichtsschreiber/in | Obergericht | Aarau, Klassenlehrperson 3. Zyklus | Schule Wohlen | Wohlen]
- name: cv-library
  from: CV-Library <admin@jobs.cvl.example>
  subject: Robin, 4 Care jobs in Derby just in
  frame: '<center><table><tr><td><a href="https://clicks.cvl.example/f/a/a1">Search Jobs</a></td><td><a href="https://clicks.cvl.example/f/a/a2">My Account</a></td></tr></table><table>{cards}</table><table><tr><td><b>Is your CV good enough?</b></td></tr><tr><td>TopCV</td></tr><tr><td><a href="https://clicks.cvl.example/f/a/cv">Get a free review</a></td></tr></table><a href="https://clicks.cvl.example/f/a/un">Unsubscribe</a></center>'
  card: '<tr><td><a href="{url}"><font size=4>{title}</font></a></td></tr><tr><td><b>{extra}</b></td></tr><tr><td>{place}</td></tr><tr><td>We are recruiting for a friendly home rated Good by the regulator. You will support residents with...</td></tr><tr><td>Posted by {company}</td></tr><tr><td><a href="{url}v">View Job</a> <a href="https://clicks.cvl.example/f/a/oc{number}">1-Click Apply</a></td></tr>'
  url: https://clicks.cvl.example/f/a/{id}
  extras: [£12.60/hour, '£38,000/annum', £13/hour + mileage, Negotiable]
  jobs: ['Care Assistant | Barchester Healthcare | Derby, Derbyshire', 'RGN Nights | Jupiter Recruitment | Belper', 'Live-in Care | Helping Hands | Ilkeston, Derbyshire', 'Activities Co-ordinator | HC-One | Mickleover']
- name: guardian madgex
  from: Courier Jobs <info@jobs.courier.example>
  subject: Your latest Charities jobs
  frame: '<p>Hello Robin, we have 4 new jobs for you</p><table>{cards}</table><a href="https://jobs.courier.example/your-jobs/alerts">Edit this alert</a>'
  card: '<tr><td><table><tr><td><a href="{url}">{title}</a></td></tr><tr><td><ul><li>{place}</li><li>{extra}</li><li>{company}</li></ul></td></tr><tr><td>An exciting chance to join a growing organisation at a pivotal moment in its history.</td></tr><tr><td><a href="{url}">View details</a></td></tr></table></td></tr>'
  url: https://jobs.courier.example/job/{id}/role/?TrackID=9
  extras: ['£42,000 per annum', 'Circa £60k', 'Unpaid voluntary role', 'Grade 6']
  jobs: ['Trusts Fundraiser | SHELTER | London', 'Director of Policy | PROSPECTUS | Manchester', 'Trustee | MIND IN HARROW | Harrow', 'Volunteer Coordinator | NATIONAL TRUST | Swindon']
- name: naukri
  from: Naukri <alerts@naukri.example>
  subject: Robin, jobs matching your profile
  frame: '<div>Top jobs for you</div>{cards}<a href="https://cm.naukri.example/?r=all">View All Recommendations</a><a href="https://cm.naukri.example/?r=un">Unsubscribe</a>'
  card: '<table><tr><td><a href="{url}"><table><tr><td style="font-weight:600">{title}</td></tr><tr><td><span>{company}</span><img><span>{extra}</span></td></tr><tr><td><table><tr><td><img>3-6 Yrs</td><td><img>Not disclosed</td><td><img>{place}</td></tr></table></td></tr><tr><td>Python, SQL, Airflow</td></tr></table></a></td></tr></table>'
  url: https://www.naukri.example/job-listings-role-{id}
  extras: ['3.9', '4.1', '', '3.5']
  jobs: [Data Engineer | Infosys | Pune, ETL Testing | Tata Consultancy Services | Hyderabad, Azure Databricks | LTIMindtree | Chennai, Senior Analyst | Genpact | Noida]
- name: france travail
  from: France Travail <nepasrepondre@offre.travail.example>
  subject: Votre abonnement aux offres - secrétariat
  frame: '<p>Bonjour,</p><p>Voici les nouvelles offres correspondant à vos critères.</p>{cards}<p>Cordialement,<br>Votre conseiller</p>'
  card: '<table><tr><td><a href="{url}"><b>{title}</b></a></td></tr><tr><td>{company} - {place}</td></tr><tr><td>{extra}</td></tr><tr><td>Publié aujourd''hui</td></tr></table>'
  url: https://candidat.travail.example/offres/recherche/detail/{id}X
  extras: [CDI - Temps plein, CDD - 6 Mois - Temps partiel, Mission intérimaire - 3 Mois, CDI]
  jobs: [Secrétaire médical / médicale (H/F) | CENTRE IMAGERIE DU PARC | 44 - NANTES, Agent d'accueil (H/F) | MAIRIE DE REZE | 44 - REZE, Standardiste (H/F) | MANPOWER | 44 - ST HERBLAIN, Assistant ADV (H/F) | ARMOR | 44 - LA CHEVROLIERE]
- name: meinestadt
  from: meinestadt Stellenmarkt <jobs@mail.stadt.example>
  subject: 'Robin, 4 frische Jobs in Bielefeld warten auf dich'
  frame: '<h1>Deine Job-Mail</h1>{cards}<h3>Beliebte Suchen</h3><p><a href="https://t.stadt.example/c/s1">Fahrer</a></p><p><a href="https://t.stadt.example/c/s2">Verkäufer</a></p><p><a href="https://t.stadt.example/c/s3">Bürokraft</a></p><a href="https://t.stadt.example/c/un">Abmelden</a><p>stadt GmbH, Waidmarkt 11, 50676 Köln<br>Geschäftsführer: Jo Kern</p>'
  card: '<div><div>{extra}</div><div><a href="{url}" style="font-size:17px">{title}</a></div><div>{company}</div><div><span>{place}</span><span> (4 km)</span></div><div><a href="{url}z">Job ansehen</a></div></div>'
  url: https://t.stadt.example/c/{id}
  extras: [Quereinsteiger willkommen, Neu, Ohne Anschreiben, Schnelle Antwort]
  jobs: [Postbote für Pakete und Briefe (m/w/d) | Deutsche Post AG | Bielefeld, Warenverräumung Minijob | Rossmann | Herford, Reinigung Büro | Piepenbrock | Gütersloh, Servicekraft | Bethel | Bielefeld]
- name: personio style
  from: Kestrel Bikes Karriere <no-reply@m.talentpool.example>
  subject: Neue Stellen, die zu dir passen
  frame: '<p>Hallo Robin,</p><p>bei uns gibt es neue offene Stellen:</p><ul>{cards}</ul><p>Viele Grüße<br>Dein People Team</p><a href="https://m.talentpool.example/unsubscribe/SECRET">Abmelden</a>'
  card: '<li><a href="{url}">{title}</a><br>Festanstellung, Vollzeit · {place}</li>'
  url: https://kestrel.jobs.talentpool.example/job/{id}
  jobs: [Zweiradmechatroniker (m/w/d) | Kestrel Bikes | Waldsassen, Retail & Events | Kestrel Bikes | Forchheim, CRM Manager (w/m/d) | Kestrel Bikes | München, Einkauf Komponenten | Kestrel Bikes | Waldsassen]
- name: remote digest
  from: Remotely <hello@remotely.example>
  subject: This week's remote jobs
  frame: '<h1>Fresh jobs, hand-picked</h1><h2>Programming</h2>{cards}<p>Sponsored: <a href="https://remotely.example/go/vpn">Get 60% off SafeVPN</a></p><a href="https://remotely.example/unsubscribe/SECRET">Unsubscribe</a>'
  card: '<p>👉 <a href="{url}">{title}</a> at <b>{company}</b> ({place})</p>'
  url: https://remotely.example/remote-jobs/role-{id}
  jobs: [Senior Rails Engineer | Planet Argon | USA, Developer Relations | Fly.io | Worldwide, QA Automation | Doist | Europe, Tech Lead - Payments | Help Scout | Americas]
- name: talent.com
  from: Talent <no-reply@alerts.talent.example>
  subject: Hydro-Québec is looking for candidates like you
  frame: '<p>Job alert</p><p><b>electrical</b> in <b>Montreal</b></p>{cards}<a href="https://ca.talent.example/jobs?k=e">See more jobs</a><a href="https://ca.talent.example/unsubscribe?u=SECRET">Unsubscribe</a>'
  card: '<table><tr><td><a href="{url}">{title}</a></td><td rowspan=3><img></td></tr><tr><td style="color:#691f74">{place}</td></tr><tr><td style="color:#676767">{company}</td></tr></table>'
  url: https://ca.talent.example/redirect?id={id}&source=alert
  jobs: ['Électricien(ne) d’appareillage | Hydro-Québec | Montreal, Quebec, Canada', 'Controls Designer | WSP | Laval, QC, CA', 'Panel Builder | ABB | Saint-Laurent, QC', 'Journeyman | Black & McDonald | Dorval']
- name: interamt
  from: INTERAMT <noreply@amt.example>
  subject: Ihr Jobticker
  part: plain
  frame: "Sehr geehrte Nutzerin, sehr geehrter Nutzer,\n\nzu Ihrem Suchprofil wurden folgende Stellenangebote veröffentlicht:\n\n{cards}Dies ist eine automatisch erzeugte Nachricht."
  card: "Stellenbezeichnung: {title}\nBehörde:            {company}\nDienstort:          {place}\nEntgelt:            TVöD E 9b\nFrist:              31.01.2027\n{url}\n\n"
  url: https://amt.example/koop/app/stelle?id={id}
  jobs: [Sachbearbeitung Wohngeld | Landeshauptstadt Kiel | Kiel, Standesbeamtin / Standesbeamter | Amt Hüttener Berge | Groß Wittensee, Klimaschutzmanagement | Kreis Plön | Plön, IT-Support | Dataport AöR | Altenholz]
- name: vacaturebank
  from: Vacaturebank <jobalert@mail.vacature.example>
  subject: 4 nieuwe vacatures voor jou
  frame: '<p>Hoi Robin,</p>{cards}<a href="https://c.vacature.example/c/un">Afmelden</a>'
  card: '<table><tr><td><h3>{title}</h3></td></tr><tr><td>{company} | {place}</td></tr><tr><td>32 - 40 uur | MBO | Vast</td></tr><tr><td><a href="{url}">Bekijk deze vacature</a></td></tr></table>'
  url: https://c.vacature.example/c/{id}
  jobs: [Verpleegkundige | Buurtzorg | Zwolle, Werkvoorbereider | Heijmans | Rosmalen, Planner | PostNL | Utrecht, Financieel administrateur | Gemeente Ede | Ede]
- name: handshake
  from: Handshake <handshake@g.shake.example>
  subject: 'Robin, new internships from Deloitte and others'
  frame: '<h1>Your weekly jobs round-up</h1>{cards}<a href="https://email.g.shake.example/c/more">View more jobs</a><a href="https://email.g.shake.example/c/pref">Manage email preferences</a>'
  card: '<a href="{url}"><table><tr><td><img></td><td><div style="font-size:14px">{company}</div><div style="font-weight:bold">{title}</div><div style="color:gray">$25–30/hr • Internship • {place} (Onsite)</div></td></tr></table></a>'
  url: https://email.g.shake.example/c/{id}
  jobs: ['Audit & Assurance Intern - Summer 2027 | Deloitte | Columbus, OH', 'Rotational Program | Kroger | Cincinnati, OH', 'Co-op, Manufacturing | GE Aerospace | Evendale, OH', 'Camp Counselor | YMCA of Central Ohio | Bellefontaine, OH']
- name: amazon style
  from: Orbit Jobs <noreply@mail.orbit.example>
  subject: Recommended jobs at Orbit
  frame: '<p>Hi Robin, these roles may interest you.</p>{cards}<a href="https://mail.orbit.example/unsubscribe?x=SECRET">Unsubscribe</a>'
  card: '<div><h3><a href="{url}">{title}</a></h3><p>{place} | Job ID: 28{number}7711</p><p>{extra}</p></div>'
  url: https://www.orbit.example/en/jobs/{id}/role
  extras: [Fulfillment & Operations, Software Development, Retail, Human Resources]
  jobs: ['Area Manager | Orbit | Tilbury, GB', 'SDE II, Prime Video | Orbit | London, GB', 'Vendor Manager | Orbit | Luxembourg, LU', 'HR Partner | Orbit | Doncaster, GB']
- name: efinancial
  from: eFinancial <emails@efin.example>
  subject: The latest jobs picked for you
  frame: '<table>{cards}</table><h2>Latest news</h2><table><tr><td><a href="https://post.efin.example/f/a/n1" style="font-size:15px">Top trader quits Citadel after six months</a></td></tr><tr><td>Sarah Baker</td></tr><tr><td>2 days ago</td></tr></table><a href="https://post.efin.example/f/a/un">Unsubscribe</a>'
  card: '<tr><td><table><tr><td><a href="{url}" style="font-size:18px">{title}</a></td></tr><tr><td>{company}</td></tr><tr><td>{place}</td></tr><tr><td>Permanent | Competitive</td></tr><tr><td><a href="{url}">Apply now</a></td></tr></table></td></tr>'
  url: https://post.efin.example/f/a/{id}
  jobs: ['Quant Research - Rates | Millennium | London, United Kingdom', 'KYC Onboarding | Selby Jennings | Geneva, Switzerland', 'AVP, Model Validation | Barclays | Glasgow, United Kingdom', 'Private Credit | Partners Group | Zug, Switzerland']
- name: willhaben
  from: willhaben Suchagent <no-reply@agent.haben.example>
  subject: Neue Anzeigen für deinen Suchagenten "Jobs Gastro Tirol"
  frame: '<p>Hallo Robin, es gibt 4 neue Treffer!</p>{cards}<a href="https://www.haben.example/iad/agent/deactivate?x=SECRET">Suchagent deaktivieren</a>'
  card: '<table><tr><td><a href="{url}"><img></a></td><td><a href="{url}">{title}</a><br><a href="https://www.haben.example/jobs/firma/f{number}">{company}</a><br>03.01. | Vollzeit, {place}</td></tr></table>'
  url: https://www.haben.example/jobs/job/role/{id}
  jobs: [Chef de Rang | Stanglwirt | Going am Wilden Kaiser, Abwäscher/in | Hotel Post | Ischgl, Rezeption | Das Central | Sölden, Jungkoch | Stiftskeller | Innsbruck]
- name: flat alert
  from: Homes Alert <noreply@homes.example>
  subject: 4 new listings for your saved search
  frame: '<p>New matches in Bern</p>{cards}<a href="https://t.homes.example/c/un">Unsubscribe</a>'
  card: '<div><a href="{url}"><b>{title}</b></a><p>{company}</p><p>{place}</p><p>CHF 1900</p></div>'
  url: https://t.homes.example/c/{id}
  is_alert: false
  jobs: [Bright loft | Livit AG | Bern, Master bedroom with view | Wincasa | Thun, Attic | Privera | Bern, Studio | Apleona | Biel]
- name: job fair events
  from: Career Hub <events@careerhub.example>
  subject: New opportunities to meet employers
  frame: '<p>Upcoming events for you</p>{cards}<a href="https://t.careerhub.example/c/un">Unsubscribe</a>'
  card: '<div><a href="{url}"><b>{title}</b></a><p>{company}</p><p>{place}</p><p>12 Jan 2027</p><a href="{url}">Register</a></div>'
  url: https://t.careerhub.example/c/{id}
  is_alert: false
  jobs: [Spring Career Fair | City University | London, CV Clinic | Reed | Leeds, Women in Tech Evening | Sky | Leeds, Open Day | Arup | Bristol]
- name: people you may know
  from: Network <notifications@network.example>
  subject: Robin, add Dana Fox to your network
  frame: '<p>People who are hiring in your network</p>{cards}<a href="https://t.network.example/c/un">Unsubscribe</a>'
  card: '<div><a href="{url}"><b>{title}</b></a><p>{company}</p><p>{place}</p><a href="{url}">Connect</a></div>'
  url: https://t.network.example/c/{id}
  is_alert: false
  jobs: [Dana Fox | Recruiter at Hays | London, Li Wei | Engineering Manager at Sky | Leeds, Sam Roe | Talent Partner | Leeds, Jo Ash | Arup | Bristol]
- name: companies to follow
  from: Jobwelt <news@jobwelt.example>
  subject: Diese Arbeitgeber haben neue Jobs
  frame: '<p>Folge Unternehmen, die zu dir passen</p>{cards}<a href="https://t.jobwelt.example/c/un">Abmelden</a>'
  card: '<div><a href="{url}"><b>{title}</b></a><p>{company}</p><p>{place}</p><p>4,1 ★</p><a href="{url}">Folgen</a></div>'
  url: https://t.jobwelt.example/c/{id}
  is_alert: false
  jobs: [Bosch | Automobil | Stuttgart, Allianz | Versicherungen | München, Otto | Handel | Hamburg, Miele | Industrie | Gütersloh]
- name: irish board
  from: IsleJobs <alerts@mail.islejobs.example>
  subject: 5 new Pharma jobs in Cork
  frame: '<div style="display:none">Fresh today</div><table><tr><td><a href="https://c.islejobs.example/t/h"><img alt="IsleJobs"></a></td><td><a href="https://c.islejobs.example/t/l">Sign in</a></td></tr></table><h2>Hi Robin, 5 jobs match "Pharma"</h2><table>{cards}</table><a href="https://c.islejobs.example/t/a">See all results</a><h3>Know your worth</h3><a href="https://c.islejobs.example/t/s">Try the salary checker</a><p>IsleJobs Ltd, 4 Quay Street, Dublin 2</p><a href="https://c.islejobs.example/t/u">Unsubscribe</a>'
  card: '<tr><td><table><tr><td><a href="{url}" style="font-size:17px;font-weight:bold">{title}</a></td></tr><tr><td><img>{company}</td></tr><tr><td><img>{place}</td></tr><tr><td><img>{extra}</td></tr><tr><td><a href="{url}x">View &amp; apply</a></td></tr></table></td></tr>'
  url: https://c.islejobs.example/t/{id}
  extras: [Not Disclosed, '€55,000 - €65,000', Negotiable]
  jobs: ['QC Analyst (Shift) | Lirra Biologics | Ringaskiddy, Cork', 'Qualified Person | Fenwick Search | Cork', 'CQV Lead - 12 month contract | Tandara | Little Island', 'Process Operator | Mercer & Vale | Kinsale, County Cork', 'Regulatory Affairs | Oakline Pharma Ltd | Mallow']
- name: swiss health board
  from: Pflegestellen <suchabo@pflegestellen.example>
  subject: Ihr Suchabo vom 5. Januar
  frame: '<p>Guten Tag Robin Beispiel</p><p>Diese Inserate sind neu für Sie:</p>{cards}<p>Freundliche Grüsse<br>Ihr Pflegestellen-Team</p><p><a href="https://pflegestellen.example/abo/abmelden/SECRET">Suchabo löschen</a></p>'
  card: '<table><tr><td style="color:#999">04.01.2027</td></tr><tr><td><a href="{url}"><strong>{title}</strong></a></td></tr><tr><td>{company}<br>{place}<br>Pensum: {extra}</td></tr></table><hr>'
  url: https://pflegestellen.example/inserat/{id}
  extras: [60 - 100%, 80%]
  jobs: [Dipl. Pflegefachperson HF/FH | Spital Seematt | 6210 Sursee, Fachfrau/Fachmann Gesundheit EFZ | Alterszentrum Im Ried | 8406 Winterthur, Dauernachtwache | Stiftung Lindenhof | 4665 Oftringen, Stationsleitung Akutgeriatrie | Klinik Bergblick AG | 7270 Davos Platz, Aktivierung und Alltagsgestaltung | Haus Morgensonne | 3400 Burgdorf]
- name: french executives
  from: Cadrissimo <alerte@e.cadrissimo.example>
  subject: 'Votre alerte : 5 offres Finance à Lyon'
  frame: '<p>Bonjour Robin,</p><p>Ces offres viennent de paraître.</p>{cards}<a href="https://r.cadrissimo.example/m/all">Voir toutes les offres</a><h3>Nos conseils</h3><p><a href="https://r.cadrissimo.example/m/art">Directeur financier : quel salaire en 2027 ?</a></p><a href="https://r.cadrissimo.example/m/u">Me désinscrire</a>'
  card: '<table><tr><td><img alt="{company}"></td><td><a href="{url}" style="font-size:16px">{title}</a><br><span style="color:#555">{company} | {place} | {extra}</span></td><td><a href="{url}v">Voir</a></td></tr></table>'
  url: https://r.cadrissimo.example/m/{id}
  extras: [CDI, CDD, CDI]
  jobs: [Contrôleur de gestion industriel H/F | Verralis | Vénissieux, DAF de transition | Cabinet Morel & Fils | Lyon, Trésorier groupe F/H | Groupe Solane | Dardilly, Consolideur | Aubrac Conseil | Lyon 3e, Responsable comptable H/F | Fonderies du Rhône | Saint-Priest]
- name: plain university list
  from: Hochschulstellen <newsletter@hochschulstellen.example>
  subject: Job-Mail KW 1
  part: plain
  frame: "Liebe Leserin, lieber Leser,\n\nhier sind die neuen Stellen zu Ihrem Suchprofil.\n\n{cards}\nAbmelden: https://hochschulstellen.example/abmelden/SECRET\n"
  card: "{company}\n{title}\n{place} | Bewerbungsfrist: 31.01.2027\n{url}\n\n"
  url: https://hochschulstellen.example/jobs/stelle-{id}
  jobs: [W2-Professur für Didaktik der Physik | Universität Altenau | Altenau, Wissenschaftliche*r Mitarbeiter*in (m/w/d) | Hochschule Nordmark | Flensburg, Referent/in Drittmittel | Lindner-Institut für Meeresforschung | Rostock, Postdoc Quantenoptik | TU Westheim | Dortmund, Leitung des Prüfungsamts | Kunstakademie Seefeld | München]
- name: startup board
  from: Launchlist <hello@launchlist.example>
  subject: Your weekly matches
  frame: '<h1>Roles we think you will like</h1>{cards}<p>Not quite right? <a href="https://launchlist.example/preferences">Update your preferences</a></p><a href="https://launchlist.example/unsubscribe?t=SECRET">Unsubscribe</a>'
  card: '<div style="border:1px solid"><div style="font-weight:600">{company}</div><div style="color:#777">{extra}</div><div><a href="{url}" style="font-size:18px">{title}</a></div><div>{place} · $150K - $190K · 0.1% - 0.4%</div></div>'
  url: https://launchlist.example/jobs/{id}
  extras: [Payments for clinics, Software that plans freight, Robots for greenhouses]
  jobs: ['Founding Backend Engineer | Quillpay | New York, NY', 'Head of Sales | Haulwise | Chicago, IL', 'Perception Engineer | Sproutbot | Oakland, CA', 'Product Designer | Mendly | Remote', 'Developer Advocate | Stackmoor | San Francisco, CA']
- name: employer talent network
  from: Varden Rail Careers <careers@talent.vardenrail.example>
  subject: Robin, we have new openings for you
  frame: '<img alt="Varden Rail"><p>Hi Robin,</p><p>Based on your interests, here are our latest jobs.</p>{cards}<a href="https://careers.vardenrail.example/search-jobs">Search all jobs</a><p>Varden Rail is an equal opportunity employer.</p><a href="https://careers.vardenrail.example/unsubscribe/SECRET">Unsubscribe</a>'
  card: '<table><tr><td><a href="{url}"><b>{title}</b></a></td></tr><tr><td>{place}</td></tr></table>'
  url: https://careers.vardenrail.example/job/{id}
  jobs: ['Signal Maintainer | Varden Rail | Omaha, Nebraska', 'Train Crew | Varden Rail | North Platte, Nebraska', 'Diesel Electrician | Varden Rail | Fort Worth, Texas', 'Manager, Track Programs | Varden Rail | Boise, Idaho', 'Yardmaster | Varden Rail | Roseville, California']
- name: italian aggregator
  from: Trovaposto <noreply@trovaposto.example>
  subject: Nuove offerte di lavoro per magazziniere
  frame: '<p>Ciao Robin, ecco le offerte di oggi</p>{cards}<a href="https://trovaposto.example/disiscriviti/SECRET">Disiscriviti</a>'
  card: '<div><h3><a href="{url}">{title}</a></h3><p><b>{company}</b> - {place}</p><p>Per azienda cliente cerchiamo una persona da inserire subito nel reparto spedizioni...</p></div>'
  url: https://trovaposto.example/go?id={id}
  jobs: [Magazziniere carrellista | Lavoria S.p.A. | Piacenza, Addetto/a al picking | Logistica Padana Srl | Lodi, Responsabile di magazzino | Fratelli Neri | Milano, Autista patente C | Trasporti Orobie | Bergamo, Mulettista | Tempora | Verona]
- name: nordic board
  from: Jobbkollen <bevakning@jobbkollen.example>
  subject: 5 nya jobb i din bevakning
  frame: '<h2>Hej Robin!</h2>{cards}<a href="https://jobbkollen.example/unsubscribe/SECRET">Avsluta bevakning</a>'
  card: '<table><tr><td><a href="{url}">{title}</a></td></tr><tr><td style="color:#444">{company}</td></tr><tr><td style="color:#888">{place}</td></tr><tr><td style="color:#888">Sista ansökningsdag 31 januari</td></tr></table>'
  url: https://jobbkollen.example/lediga-jobb/{id}
  jobs: [Systemutvecklare | Norrsken Data AB | Umeå, Undersköterska | Solna Omsorg | Solna, Ekonomiassistent | Bergkvist Bygg AB | Stockholm, Lagerarbetare | Snabbfrakt | Borås, Projektledare | Vindkraft Väst | Göteborg]
- name: agency consultant
  from: Marlow Reed Recruitment <jobalerts@marlowreed.example>
  subject: Latest vacancies matching your alert
  part: plain
  frame: "Dear Robin,\n\nThe following vacancies have just been added:\n\n{cards}Kind regards,\nThe Marlow Reed team\n\nTo stop these emails: https://marlowreed.example/alerts/unsubscribe/SECRET"
  card: "Job title: {title}\nEmployer: {company}\nLocation: {place}\nSalary: {extra}\nRef: MR/44{number}1\nMore information: {url}\n\n"
  url: https://marlowreed.example/job/{id}
  extras: [Up to £35k, DOE]
  jobs: [Conveyancing Fee Earner | Hart & Lyle Solicitors | Taunton, Legal Secretary | Penrose LLP | Truro, Private Client Associate | Abbot Gray | Bath, Costs Draftsperson | Westlaw Costs | Exeter, Compliance Officer | Tamar Mutual | Plymouth]
- name: austrian newspaper
  from: Tagblatt Karriere Jobmail <jobmail@tagblatt.example>
  subject: Neue Jobs für „Technik, Steiermark“
  frame: '<table><tr><td><h1>Ihre Jobmail</h1></td></tr>{cards}<tr><td><h2>Aus der Redaktion</h2><a href="https://tagblatt.example/story/3000001/lehrlinge">Warum Betriebe keine Lehrlinge finden</a><p>von Eva Moser</p></td></tr><tr><td><a href="https://jobs.tagblatt.example/abmelden?h=SECRET">Jobmail abbestellen</a></td></tr></table>'
  card: '<tr><td><a href="{url}" style="text-decoration:none"><span style="display:block;font-size:18px">{title}</span><span style="display:block">{company}</span><span style="display:block;color:#666">{place}, {extra}</span></a></td></tr>'
  url: https://jobs.tagblatt.example/job/{id}
  extras: [Vollzeit, Teilzeit]
  jobs: [Konstrukteur:in Sondermaschinenbau | Murtal Anlagen GmbH | Zeltweg, SPS-Programmierung | Hofer Automation | Graz, Bautechniker (m/w/x) | Stadtwerke Leoben | Leoben, Arbeitsvorbereitung Metall | Kainach Stahl | Voitsberg, Messtechniker/in | Primetra | Gleisdorf]
- name: hospitality
  from: Hostly <jobs@notify.hostly.example>
  subject: Hotels near you are hiring
  frame: '<h1>Robin, your next shift starts here</h1>{cards}<table><tr><td><b>Get the app</b></td></tr><tr><td><a href="https://l.hostly.example/c/ios"><img alt="App Store"></a></td></tr></table><a href="https://l.hostly.example/c/u">Unsubscribe</a>'
  card: '<table><tr><td><img></td></tr><tr><td style="font-size:20px;font-weight:700">{title}</td></tr><tr><td>{company}</td></tr><tr><td>📍 {place}</td></tr><tr><td>💷 {extra}</td></tr><tr><td><a href="{url}">See job</a></td></tr></table>'
  url: https://l.hostly.example/c/{id}
  extras: [£13.20 per hour plus tips, '£31,000 per year']
  jobs: [Night Porter | The Harbour Arms | Whitby, Commis Chef | Saltmarsh Kitchen | Scarborough, Front of House | Number Nine | York, Housekeeping | Moorside Lodge & Spa | Pickering, Bar Supervisor | The Golden Fleece | Thirsk]
- name: public sector table
  from: Emplois publics <ne-pas-repondre@emplois-canton.example>
  subject: Nouvelles offres d'emploi
  frame: '<p>Madame, Monsieur,</p><p>Les postes suivants correspondent à votre abonnement.</p><table><tr><th>Poste</th><th>Employeur</th><th>Lieu</th><th>Délai</th></tr>{cards}</table><p>Meilleures salutations</p>'
  card: '<tr><td><a href="{url}">{title}</a></td><td>{company}</td><td>{place}</td><td>29.01.2027</td></tr>'
  url: https://emplois-canton.example/offre/{id}
  jobs: [Greffier-ère à 80% | Tribunal cantonal | Sion, Assistant-e social-e | Office de protection de l'enfant | Monthey, Cantonnier | Service des routes | Sierre, Bibliothécaire | Médiathèque du Haut-Lac | Saint-Maurice, Taxateur-trice | Administration fiscale | Martigny]
- name: company and title in the link
  from: WorkWave <updates@workwave.example>
  subject: Jobs you may be interested in
  frame: '<p>Hello Robin, these were posted in the last 24 hours.</p><ol>{cards}</ol><p><a href="https://workwave.example/settings">Email settings</a> · <a href="https://workwave.example/unsubscribe/SECRET">Unsubscribe</a></p>'
  card: '<li><a href="{url}">{title} - {company}</a><br><small>{place} · {extra}</small></li>'
  url: https://workwave.example/view/{id}
  extras: [2 hours ago, Yesterday]
  jobs: ['Payroll Specialist | Northgate Foods | Winnipeg, MB', 'Claims Adjuster | Prairie Mutual | Regina, SK', 'Office Administrator | Lund Dental | Calgary, AB', 'Dispatcher | Redline Haulage Inc. | Brandon, MB', 'Junior Accountant | Okafor & Chen | Saskatoon, SK']
- name: apprenticeships
  from: Lehrstellenfinder <info@lehrfinder.example>
  subject: Neue Lehrstellen in deiner Region
  frame: '<p>Hoi Robin</p><p>Wir haben etwas für dich gefunden!</p>{cards}<a href="https://m.lehrfinder.example/c/u">Keine E-Mails mehr erhalten</a>'
  card: '<div><p style="font-size:18px"><b>{title}</b></p><p>bei {company} in {place}</p><p>Lehrbeginn: August 2027</p><p><a href="{url}">Zur Lehrstelle</a></p></div>'
  url: https://m.lehrfinder.example/c/{id}
  jobs: [Informatiker/in EFZ | Bitwerk AG | Aarau, Koch/Köchin EFZ | Gasthof Bären | Suhr, Detailhandelsfachmann/-frau EFZ | Sport Keller | Lenzburg, Automatiker/in EFZ | Elektro Frei GmbH | Brugg, Zeichner/in EFZ | Studio Nord | Baden]
- name: long description
  from: Mia at Rolefinder <mia@rolefinder.example>
  subject: A role that fits your profile
  frame: '<p>Hi Robin,</p><p>I came across these and thought of you.</p>{cards}<p>Good luck!<br>Mia</p><a href="https://e.rolefinder.example/c/u">Unsubscribe</a>'
  card: '<div><h2>{title}</h2><p>{company} · {place} · Full-time</p><p>You will join a small group that owns its work from the first idea to the last detail, and you will report directly to the founders.</p><h4>Why it fits</h4><ul><li>Five years of similar work</li><li>Within your commute</li></ul><a href="{url}">View role</a></div>'
  url: https://e.rolefinder.example/c/{id}
  jobs: [Operations Manager | Brightcart | Amsterdam, Customer Success Lead | Tulipa | Haarlem, Revenue Operations | Koppel | Utrecht]
- name: course catalogue
  is_alert: false
  from: SkillSpring <news@skillspring.example>
  subject: Picked for your career goals
  frame: '<h1>Keep learning, Robin</h1>{cards}<a href="https://l.skillspring.example/c/u">Unsubscribe</a>'
  card: '<div><a href="{url}"><b>{title}</b></a><p>{company}</p><p>{place}</p><p>4.7 ★ · $49</p></div>'
  url: https://l.skillspring.example/c/{id}
  jobs: [Data Analyst Certificate | Northfield University | Beginner, Excel for Everyone | Gridworks | Beginner, Project Manager Essentials | Planwell | Intermediate]
- name: business news
  is_alert: false
  from: Morning Ledger <briefing@ledger.example>
  subject: Tuesday's moves
  frame: '<h1>People and companies</h1>{cards}<a href="https://l.ledger.example/c/u">Unsubscribe</a>'
  card: '<div><a href="{url}"><b>{title}</b></a><p>{company} · {place}</p><p>3 hours ago</p></div>'
  url: https://l.ledger.example/c/{id}
  jobs: [Insurer names new chief executive | Ann Cole | London, Rates stay on hold | Tom Ito | Frankfurt, Port strike enters second week | Lea Roux | Marseille]

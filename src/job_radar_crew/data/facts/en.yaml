# The small words by which the fact check reads a sentence in English. Entries are regular expressions.

# Who is spoken of.
self: >-
  i we you.get you.gain you.will.get you.will.gain you.would.get you.would.gain you'll.get you'd.get you'd.be.getting
  you.would.be.getting you.would.be.hiring report.to.me reports.to.me reported.to.me reporting.to.me answer.to.me
  work.for.me work.under.me (meet|satisfy|fulfill?).your
own: behind.me to.my.name my our
me: me myself us
you: >-
  you the.role the.post the.position this.role this.post this.position the.advert the.advertisement the.ad the.posting
  the.job.description the.vacancy the.trust the.listing
yours: your yours
object: offer.you bring.you give.you to.you assure.you show.you tell.you

# How it is meant.
wish: >-
  head.start confident.of idea.of have.to wanted.to hoped.to recognise recognize acknowledge relish desirable
  beyond.anything anything.i everything.i understand.why understand.how care.about should transfers transferable
  carry.over carries.over translate translates apply.equally prepares.me close.to.what bigger.job bigger.step than.i
  more.than.i than.the.one than.anything found.on found.your came.across to.do.list my.list would 'd will 'll could want
  wants wish hope hoping keen eager excited excites look.forward looking.forward looking.for seek seeking aim aiming
  intend planning.to ready willing happy glad delighted welcome learn apply.for applying apply.to application.for
  writing.to am.writing 'm.writing interests interested interest attracts attracted appeals appeal appealing draws
  drew.me drawn motivates motivated impressed impresses impressive admire inspires inspired curious intrigued intrigues
  caught.my prospect next.step step.up my.goal my.aim my.ambition my.wish my.interest my.application my.next
  my.first.priority my.view my.opinion my.attention my.eye my.plan my.motivation believe think see.that see.the see.a
  see.in see.how see.this read.that read.about read.your read.with read.in noticed understand.that understand.the
  know.that aware realise realize convinced confident.that matches fits suits mirrors echoes resonates resembles reminds
  sounds seems can't.wait cannot.wait pick.up get.up.to.speed prepared.to for.you help.you support.you thank appreciate
  love.to like.to followed.your following.your next.year next.month my.first.time my.goals my.aims my.plans my.ambitions
  my.dream than.my helps.with helps.me.with foundation.for basis.for preparation.for wonder wondered looks.like
  soft.spot comes.down.to new.chapter if whether (?<=i.)plan.to prompted.me step.i love.that like.that
wish_unless_past: >-
  similar comparable relevant exciting interesting attractive transfer fit match learning opportunity chance
gain: gain gaining acquire build.up obtain earn get complete sit finish start begin pursue pick.up learn
can: can able.to
not: >-
  only.seen only.watched only.by.name only.in.theory only.from.the.outside only.heard not n't never cannot nor neither
  lack lacking lacks yet.to new.to.me new.for.me new.to new.territory new.ground unfamiliar no.experience gap.in.my
  a.gap still.ahead missing only.read be.new is.new are.new no.direct no.formal no.hands outside.my beyond.my only.from
  only.know nonexistent non.existent first.time(?=.*would) (be|is).my.first(?!.language) without.(ever.)?having
  new.(field|area|sector|world|experience|departure) (be|is).my.very.first unknown.to.me alien.to.me nothing.to.do.with
  no.contact.with never.once unfamiliar.ground no.first.hand need.to.be.trained need.training
"no": in.place.of in.lieu.of no without unlike rather.than instead.of short.of
idiom: >-
  no.trouble no.difficulty no.problem no.surprises not.only not.just not.least not.new no.stranger no.doubt
  not.unfamiliar nothing.new machine.learning deep.learning e.learning learning.platform learning.outcomes
  special.interest could.not.have couldn't.have is.where no.reason no.fears neither.worries
  not.(daunt|worry|scare|faze|afraid|put.me)\w* no-shows?
background: >-
  as.a as.an as.the having after since thanks.to drawing.on building.on armed.with coming.from being currently from.my
experience: >-
  experience expertise knowledge skills background track.record proficiency experienced proficient skilled fluent
  certified qualified years.of
use: >-
  rely relies use used using uses know work working worked hold holds held familiar daily master mastered speak program
  programmed code operate operated administer administered second.nature tool tools toolkit software stack comfortable
  at.home versed not.new no.stranger not.unfamiliar nothing.new know.first.hand new.to.me new.for.me new.to
  new.territory new.ground unfamiliar no.experience lack lacks yet.to be.new is.new are.new
worked: worked was spent employed served years time joined led managed ran lived years.of
past: >-
  \w*ed was were had 've led ran built grew cut made took taught wrote won spent held oversaw drove brought gave kept
  sold began became set rose fell went sat learnt spoke saw did paid shrank met flew point.to look.back
  have(?=.(\w+ly.|also.|since.|been|\w+ed\b)) left put read(?=.\w++.\w+ed) found got came lost chose drew threw knew
  thought told stood sent dealt felt understood undertook withdrew broke caught fought sought
not_past: bed red shed hundred need speed based proceed succeed exceed indeed advanced required
now: >-
  currently now today presently at.present current at.the.moment these.days
  present(?=.(duties|role|job|post|employer|work)) serving(?=.\w+.of) still nowadays
earlier: before earlier previously prior later then afterwards after both first since.then until
terms: >-
  days.a.week hours.a.week salary remuneration compensation notice available availability start.date can.start
  could.start able.to.start pay.expectation\w* day.rate starting.date reach.me reached phone call.me reference.number
  ref

# Where clauses end.
contrast: but although though whereas while whilst however yet.i
link: and or as.well.as plus
sub: that because when where since.i as.i so how what why before until which who whom whose

# Words that give the next one its part.
as: as as.a as.an as.the was am 'm been became appointed promoted.to role.of
at: at for joined with
of: of to from by years.of
start: since joined started began
within: in within inside after
ahead: first next coming future
ago: old ago
level: >-
  level grade band class category cat type tier version stage year key.stage part phase section room floor line size
generic: >-
  a an the this these those some any each every all other such own more most many several also very well still already
  currently then there here now today about around over under nearly almost up out on off per across through during
  between among than is are be has do does can 's its their his her they he she new further additional different
  separate full valid current total whole entire just only even both same good yet always often too again really
  recently later previously much less fewer above below against including like them it one as at for by in into to of
  from with so via upon if been being doing am that

# How exact a number is.
over: over more.than above upwards.of in.excess.of at.least well.over exceeding no.fewer.than no.less.than beyond
about: about around roughly approximately approx some circa c
nearly: nearly almost close.to just.under just.short.of
under: under less.than fewer.than below up.to at.most as.many.as
# Verbs whose present tense is also true of a post that has ended.
stative: >-
  know knows bring understand offer hold speak enjoy like love value can believe remember draw consider find owe
  am.(familiar|used|comfortable|proud|at.home) live am have 'm
copula: is are does takes needs means
# What follows these is still to come.
towards: prepared.me.(for|to) applies.to meaning.to expect working.towards ready.for step.to
# These tell of today.
is: "am 'm"
since: since
# Before a tool.
by_means: with in on using via against
# The job that was held last.
latest: >-
  (last|latest|most.recent).(employer|job|role|post|position|firm)

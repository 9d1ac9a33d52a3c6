# Number words beyond those of text2num and money.yaml. Entries are regular expressions.

scales:
  1000: mille teur keur tchf kchf
  1000000: mn mm meur mchf
  1000000000: b bn mrd mia md mds billion milliarde milliarden milliard milliards
units:
  percent: >-
    % percent per.cent prozent\w* pour.cent pourcent percentage.points punkte prozentpunkt\w* points?(?!.de)
  year: year years yr yrs jahr jahre jahren jahres jährig\w* an ans année années \w*jahre \w*jahren
  decade: decade decades jahrzehnt jahrzehnte jahrzehnten jahrzehnts décennie décennies
  month: month months monat monate monaten monatig\w* mois
  week: week weeks woche wochen wöchig\w* semaine semaines
  day: day days working.days business.days tag tage tagen tägig\w* arbeitstage\w* werktage\w* jour jours
  hour: hour hours h std stunde stunden stündig\w* heure heures
  minute: minute minutes min minuten minütig\w*
  second: second seconds sec sekunden seconde secondes
  times: times fold x mal fach fache fachen facher faches fois
# German glues these to a number word: "zwölfköpfig".
endings: köpfig jährig monatig wöchig tägig stündig fach mal
# Words that are a number on their own: its value, then its unit and how exact it is.
words:
  1.5 count: anderthalb eineinhalb
  2.5 count: zweieinhalb
  3.5 count: dreieinhalb
  4.5 count: viereinhalb
  5.5 count: fünfeinhalb
  6.5 count: sechseinhalb
  7.5 count: siebeneinhalb
  8.5 count: achteinhalb
  9.5 count: neuneinhalb
  0.25 count: quarter.of.a
  0.5 count: half.a eine.halbe einer.halben ein.halbes einem.halben un.demi
  24 count about: two.dozen zwei.dutzend
  36 count about: three.dozen drei.dutzend
  6 count about: >-
    half.a.dozen halbes.dutzend ein.halbes.dutzend einem.halben.dutzend demi.douzaine
  10 count about: dizaine
  12 count about: dozen dutzend douzaine
  15 count about: quinzaine
  20 count about: vingtaine
  30 count about: trentaine
  40 count about: quarantaine
  50 count about: cinquantaine
  60 count about: soixantaine
  100 count about: centaine
  1000 count about: millier
  10 year about: decade jahrzehnt décennie
  15 year about: decade.and.a.half
  20 year several: decades jahrzehnte jahrzehnten décennies
  25 year about: vierteljahrhundert quarter.century quart.de.siècle
  20 count several: dozens dutzende dutzenden dizaines
  200 count several: hundreds hunderte hunderten centaines several.hundred mehrere.hundert mehreren.hundert
  2000 count several: thousands tausende tausenden milliers several.thousand mehrere.tausend mehreren.tausend
  15000 count several: tens.of.thousands zehntausende\w* dizaines.de.milliers
  1500000 count several: millions millionen multi.million
  15000000 count several: tens.of.millions
  150000 count several: hundreds.of.thousands hunderttausende\w* centaines.de.milliers
  50 percent about: halved halving by.half in.half halbiert\w* halbieren halbierung die.hälfte de.moitié par.deux
  33.3 percent about: a.third one.third ein.drittel einem.drittel un.tiers
  66.7 percent about: >-
    two.thirds zwei.drittel deux.tiers two.(in|out.of).three zwei.von.drei deux.sur.trois deux.\w+.sur.trois
  25 percent about: >-
    by.a.quarter almost.a.quarter nearly.a.quarter a.quarter.of.the a.quarter.of.our ein.viertel un.quart einem.viertel
    a.quarter(?=.(off|less|more|fewer))
  75 percent about: >-
    three.quarters drei.viertel trois.quarts three.out.of.four drei.von.vier trois.sur.quatre three.in.four
    trois.\w+.sur.quatre
  80 percent about: >-
    four.fifths four.out.of.five vier.von.fünf quatre.sur.cinq four.in.five quatre.\w+.sur.cinq
  90 percent about: >-
    nine.out.of.ten nine.in.ten neun.von.zehn neuf.sur.dix neuf.\w+.sur.dix
  20 percent about: >-
    a.fifth one.fifth ein.fünftel un.cinquième einem.fünftel
  10 percent about: >-
    a.tenth ein.zehntel un.dixième einem.zehntel
  100 percent about: >-
    doubled doubling verdoppelt\w* verdoppeln verdopplung verdoppelung doublé doublée doublant doubler twice.as
  200 percent about: tripled trebled tripling verdreifacht\w* verdreifachen triplé triplée tripler
  300 percent about: quadrupled vervierfacht\w* quadruplé
  1 year: >-
    (a|one).year(?=.(with|at|as|abroad)) (une.année|un.an)(?=.(d'|de|à|chez)) ein.jahr(?=.(lang|bei|als))
    (a|one).(full|whole|entire).year (^|(?<=spent.)|(?<=for.)|(?<=after.))(a|one).year(?=.(in|of|on))
    ein.(ganzes|volles).jahr ein.jahr(?=.(in|im)) une.année.(entière|complète) toute.une.année (?<=have.)a.year(?=.of)
    une.année(?=.en)
  1 year within: >-
    within.(a|one).year in.(a.single|just.one|just.a|only.one|one|under.a|less.than.a).year
    innerhalb.(nur.)?eines.(einzigen.)?jahres innert.eines.jahres binnen.eines.jahres in.(nur.)?einem.(einzigen.)?jahr
    en.(seulement.|moins.d.)?un.an en.une.(seule.)?année in.(a.single|one).season
one: a an one ein eine einem einen einer eines un une
# Figures of speech.
sayings: >-
  give.100.?% zu.100.?% zu.100.prozent à.100.?% les.deux ces.deux these.two one.to.one 360.degree 360.grad 360.feedback
  four.eyes vier.augen 4.augen six.sigma two.way two.factor zwei.faktor three.shift drei.schicht 3.schicht 2.schicht
  zwei.schicht three.phase 24.hour 24.stunden day.one 100.?%.committed 100.?%.sure zero null zéro tous.deux
  tous.les.deux the.two a.day a.week a.month a.year covid.19 k.12 fortune.500 ftse.100 five.star points.de.vente
  (one|two|three|four).points (zwei|drei|vier).punkte(?=\W*$) (deux|trois|quatre).points(?=\W*$) 1[:-]1 24/7 24\s?h/24
  7\s?j/7 3\s?x\s?8 2\s?x\s?8 (five|six|seven).figures? (fünf|sechs|sieben)stellig\w* (zwei|drei|vier|sechs)-.bis
  deux.côtés
# In the dates of a post.
today: >-
  present today now current currently ongoing date heute aktuell jetzt laufend dato aujourd'hui présent actuel ce.jour
  en.cours
since: since from seit ab depuis dès
until: >-
  to until bis à au jusqu'(à|en|au) et und and
# Between the two ends of a range or a change.
to: to auf bis à instead.of statt [–→-]
and_a_half: and.a.half et.demie?
# In a line that tells of a result within one year.
first_year: >-
  year jahr jahres an année (in|im|en).20\d\d
# In a line that gives a whole and a part of it.
part: >-
  of.(them|whom|which|these|those) including of.the out.of davon darunter hiervon dont parmi (der|sur|des)(?=.\d) total
  insgesamt (?<=\d.)(of|von|der|sur|des)

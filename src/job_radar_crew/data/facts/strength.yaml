# Words that make a claim stronger or weaker, in all three languages. Entries are regular expressions.
# A list is named by its kind, which picks the question to ask, and by what sets it apart within that kind.

# A sentence with one of these needs a line with one from the same list.
stronger:
  lead: >-
    leads leading leader\w* headed heading head ran run runs running manag(e|es|ed|ing|er|ers|ement) direct(ed|ing|or)
    chair\w* oversaw oversee\w* supervis\w* spearhead\w* drove driving.force steer\w* in.charge own(ed|ing|er|ership)
    i.own responsib\w* accountab\w* coordinat\w* orchestrat\w* championed captain\w* report(s|ed|ing)?.to.me
    direct.reports chief sister foreman under.my leitung\w* führe(?!.*\b(ein|durch|aus)\b)
    führte(?!.*\b(ein|durch|aus|zu)\b) geführt führung\w* \w*(team|personal|mitarbeiter|feder|schicht|geschäfts)führ\w*
    \w*verantwort\w* steuer(e|te|ung) gesteuert koordin\w* \w*chef \w*chefin vorgesetzte\w* vorsitz\w* unterstellt\w*
    unterstehen unterstanden vorangetrieben regie polier \w*meister\w* vorarbeiter\w* dirig\w* direct(ion|eur|rice)
    pilot(é|ée|és|e|ais|er|age|ant)(?<!projet.pilote) encadr\w* responsab\w* chef cheffe supervis\w* men(é|ée|és|ais|er)
    mène condui(t|te|s|sais|re) manag(é|eais) gér(é|ée|és|er|ais|ant|ante) gère gestion coordonn\w* à.la.tête présid\w*
    chapeaut\w* codirig\w* orchestr\w* sous.mes.ordres \w*manager(in)? president präsident\w* headship verantwortlich\w*
    tête.d'(une|un) work(ed|s)?.under.me under.me unter.mir unter.meiner.(regie|ägide|federführung)
    sous.(ma|mon).(houlette|impulsion|autorité) aux.commandes at.the.helm den.hut federführ\w* led(?!.to\b)
    an.der.spitze lead(?!.times?) line.manag\w* \w*leit(?<!begleit)(?<!anleit)(et|eten|en|end\w*|er|erin|ung\w*)
    leite(te)?(?!.*\ban(\W*$|,|.und))
  # Of those, these are said of mere tasks as well. They count only before people, a unit or a project.
  mild: >-
    manag(e|es|ed|ing|ement) ran run runs running führe führte geführt steuer(e|te|ung) gesteuert men(é|ée|és|ais|er)
    mène condui(t|te|s|sais|re) gér(é|ée|és|er|ais) gère gestion responsibility responsibilities verantwortung
    verantworte pilot(e|ais)
  lead line: >-
    line.manag\w* direct.reports disciplinar\w* disziplinar\w* personalverantwortung hiérarchique\w*
  lead decide: >-
    decid\w* decision\w* sign(ed|ing|s)?.off approv\w* final.say authoris\w* entscheid(e|ung\w*) entschied\w*
    freigabe\w* freigegeben genehmig\w* unterzeichn\w* prokura décid\w* décision\w* sign(e|é|ais|ature) arbitr\w*
    (?<=je.)valide validais (?<=ai.)validé accord(e|é|ais)
    set(?=.(a|the|our).(\w+.)?(budget|strategy|policy|prices|rates|direction)) festgelegt lege(?=.*\bfest\b)
    bestimm(e|te) fix(e|é|ais)(?=.le) défini(s|ssais)?(?=.l) ermessen discretion latitude carte.blanche freie.hand
    free.hand letzte.wort dernier.mot last.word allocat(e|ed|ing) rests.with.me
  origin made: >-
    built build creat\w* devis\w* written architected set.up establish\w* introduc\w* launch\w* implement\w* redesign\w*
    rebuil\w* rewr\w* draft\w* produc(e|ed|ing) rolled.out shaped \w*aufbau\w* aufgebaut baute entw(arf|orfen|urf|erfe)
    konzip\w* konzeption erstell\w* geschaffen schuf eingeführt einführung führte(?=.*\bein\b) verfass\w* schrieb
    geschrieben erarbeit\w* \w*gestalt\w* eingerichtet umsetzung umgesetzt kreier\w* conçu\w* conception concev\w*
    conçois cré(é|ée|és|ées|e|er|ation) développ\w* construi\w* construction élabor\w* rédig\w* rédaction
    mis(e|es)?.en.(place|œuvre) lanc\w* instaur\w* refon\w* écrit developed developing designed designing wrote
    maintainer\w* mainteneur\w* auteure? autrice autor(in)? drew.up bâti\w* author(s|ed|ing|ship)? einrichte\w*
    einrichtung(?=.(de[rs]|eine[rs]|von)\b) \w*entwick(?!ler)\w*
  origin first: >-
    founded co.?found\w* founder initiat(ed|or) my.(own.)?(initiative|idea) invent(ed|or) pioneer\w* conceived
    came.up.with \w*gegründet gründete \w*gründ(er|erin|ung) initiier\w* initiator\w* meine.(initiative|idee)
    meiner.(initiative|idee) eigeninitiative ins.leben angestossen erfunden fond(é|ée|ateur|atrice) cofond\w* initié
    à.l'(origine|initiative) mon.(initiative|idée) inventé impulsé vorschlag proposed proposition proposé angeregt
  origin scratch: >-
    from.(scratch|nothing|zero) ground.up von.grund.auf von.null aus.dem.nichts de.zéro de.toutes.pièces ex.nihilo
  alone: >-
    alone single.handed\w* sole solely on.my.own by.myself independently unaided unsupervised only.(analyst|person)
    personally allein\w* im.alleingang eigenständig\w* selbst?ständig\w* eigenverantwortlich\w* in.eigenregie
    eigenhändig einzige\w* en.(toute.)?autonomie autonome moi.même personnellement unique in.person own.authority
    de.ma.propre.\w+ ohne.(rücksprache|aufsicht|hilfe) persönlich\w* in.eigener.(verantwortung|entscheidung) en.personne
    without.(supervision|help) (?<!un.)seul (?<!une.)seule (on|auf).(my|meinen).(shoulders|schultern) seules.épaules
    mein.werk my.own.work in.meinen.händen in.my.hands obhut myself(?=\W*$)
  done live: >-
    in(to)?.production went.live adopted still.in.use still.used became.(the.)?standard produktiv im.regelbetrieb
    übernommen.wurde bis.heute zum.standard en.production adopté\w* généralis\w* toujours.utilisé\w* verabschiedet
    verankert etabliert beschlossen in.kraft im.einsatz embedded now.in.use in.force up.and.running accepted signed.into
    entrée?.en.(vigueur|service) déployée?s? livrée?s? ancrée?s? votée?s? admise? fertiggestellt übergeben handed.over
    to.this.day fixture vu.le.jour à.ce.jour fester.bestandteil
  done published: publish\w* publi(é|ée|és|ées|cation\w*) veröffentlich\w* publizier\w* publikation\w* peer.review\w*
  depth: >-
    expert expertise deep deeply in.depth extensive extensively advanced mastery mastered master.of proficien\w*
    seasoned solid strong thorough inside.out highly fluent.in(?=.(?-i:[A-Z])\w*(?<!ish|man|nch|ian)\b) well.versed
    command.of years.of(?<!\d.years.of)(?=.daily) power.user authority expert(e|in|en)\w* fundiert\w* tief\w*
    vertieft\w* umfassend\w* umfangreich\w* ausgewiesen\w* beherrsch\w* bestens routiniert\w* versiert\w* sattelfest
    spezialis\w* profund\w* langjährig\w* jahrelang\w* fortgeschritten\w* souverän\w* solide\w* sehr.gut\w*
    hervorragend\w* ausgezeichnete\w* sicher(e|er|en)?(?=.(im|in|mit|umgang)) maîtris\w* experte approfondi\w* solide\w*
    avancé\w* spécialis\w* confirmé\w* chevronné\w* parfaite\w* pointu\w* longue.expérience aucun.secret rompue?
    speciali[sz]e\w* (a|as).specialist expertenniveau bis.ins.detail aus.dem.effeff im.schlaf westentasche experienced
    expérimentée? aguerrie? second.nature sur.le.bout.des.doigts par.cœur accomplished adept (?<=als.)erfahrene[rs]?
    mühelos\w* sans.peine with.ease effortless\w* sicherer.hand druckreif\w* leicht.von.der.hand fleisch.und.blut
    pleinement.opérationnel\w*
  scope whole: >-
    entire entirely whole everyone completely fully end.to.end overall.responsib\w* throughout.the gesamt\w* ganze\w*
    allen sämtlich\w* komplett\w* vollständig\w* ausnahmslos durchgängig tout.le toute.la tout.l' toute.l' l'ensemble
    entier entière\w* intégral\w* complet complète\w* totalité de.bout.en.bout de.a.à.z
    complete(?=.(?!in\b|my\b|the\b|it\b)) overall chacune? jeweils de.l'(usine|entreprise) des.(unternehmens|werks)
    the.(company|plant|firm)'s alle(?!.(\d+|zwei|drei|vier|fünf|sechs|acht|paar)\b) aller(?=.(?-i:[A-ZÄÖÜ]))
    (tous|toutes)(?!.les.(\d+|deux|trois|quatre|cinq|six)\b) every.one each.of altogether allesamt
    jede[rs]?.(der|von|einzelne) the.bulk most.of majority grossteil mehrheit die.meisten la.plupart l'essentiel
    majeure.partie majorité (?<!in.)(?<!at.)(?<!above.)all(?!.(but|in.all|the.(more|same)))
  scope wide: >-
    \w+.wide \w*wide
    across.the.(company|business|group|organi[sz]ation|firm|district|trust|region|country|chain|network|hospital|school)
    group.level \w{4,}weit(e[mnrs]?)? \w*übergreifend\w* flächendeckend\w* konzern\w* à.l'échelle de.(toute.)?la.région
    in.the.(region|country|company)
  scope far: >-
    international\w* global\w* worldwide national\w* nationwide abroad overseas weltweit\w* bundesweit\w* ausland\w*
    mondia\w* nationa(l|le|ux)\w* (?<=l')étranger
  scope many: >-
    numerous multiple countless repeatedly various zahlreich\w* viele\w* mehrfach\w* unzählig\w* wiederholt diverse\w*
    nombreu\w* multiples maintes (?<!as.)(?<!how.)many several(?!.years) mehrere\w*(?!.jahre) plusieurs(?!.ann)
  scope large: >-
    large major flagship huge high.volume large.scale grosse[mnrs]? gross(projekt|kund|baustell|anlag)\w* grand grande
    grandes majeur\w* d'envergure grands(?!.comptes)
  often daily: >-
    daily every.(single.)?(working.)?(day|morning|night|shift) each.(day|morning) (?<=\w.)a.day per.day day.to.day
    nightly \w*täglich\w* jeden.(tag|morgen) pro.(tag|schicht) am.tag chaque.(jour|matin) par.jour tous.les.jours
    journali(er|ère)\w* (?<!mon.)(?<!notre.)quotidien\w* tages(?!geschäft|zeit|pflege)\w+
  often every weekly: >-
    weekly (every|each|a|per).week wöchentlich\w* (jede|pro|die).woche wochen(?!end)\w+ hebdomadaire\w*
    (chaque|par).semaine toutes.les.semaines woche.für.woche week.(in|after)
  often every monthly: >-
    monthly (every|each|a|per).month month.end monatlich\w* (jeden|pro|im).monat monats\w+ mensuel\w* (chaque|par).mois
    tous.les.mois einmal.im.monat once.a.month
  often every quarterly: quarterly (every|each|per).quarter quartal\w* vierteljähr\w* (jedes|pro).quartal trimestr\w* (chaque|par).trimestre
  often every yearly: >-
    yearly annual\w* (every|each|per).year p\.a year.end jährlich\w* (jedes|pro|im).jahr(?!.\d) jahres(?!\b)\w+
    annuel\w* (chaque|par).(an|année) tous.les.ans (?<!over.)(?<!for.)(?<!am.)a.year(?!.(in|ago|later|of))
    \w*jährlich\w*
  often always: >-
    always consistently regularly routinely constantly continuously permanently permanent frequently without.fail
    immer stets regelmässig\w* ständig\w* laufend durchgehend dauerhaft\w* konstant\w* routinemässig häufig
    toujours régulière\w* régulier\w* systématique\w* constamment en.permanence durable\w* fréquemment
  praise said: >-
    praise\w* rated commend\w* acclaim\w* recogni[sz]ed recognition thanked popular well.received feedback go.to trusted
    gelobt lob geschätzt\w* anerk(annt|ennung)\w* beliebt\w* rückmeldung\w* salué\w* félicit\w* apprécié\w* reconnu\w* plébiscit\w* éloge\w*
  praise best: >-
    best highest lowest fastest record(?=.(high|low|sales|year|time|result)) outstanding exceptional first.ever
    the.first.to number.one beste[mnrs]? bestnote\w* höchste\w* niedrigste\w* rekord\w* erstmals als.erste\w*
    meilleur\w* (?<=un.)record exceptionnel\w* (?<!semi.)(?<!demi.)final(e|ist|iste)?(?!.\w+(ing|year)) top(?<!on.top)
    top.(rated|ranked|performing) lauréate? lauréats? (le|la).premi(er|ère).(à|prix|rang|place) above.(the.)?average
    über.dem.(durch)?schnitt supérieure?.à.la.moyenne singled.out as.a.model la.référence benchmark vorbild
    higher.than.any spitzen(?!zeit|last)\w*
  praise won: >-
    won win wins winning secured gewann gewonnen eingeworben remporté\w* an.land.gezogen landed décroch\w* élue? gewählt
    voted
  praise promoted: promot(ed|ion) beförder\w* aufgestiegen promu promue
  praise in_time: >-
    on.(time|schedule|budget) (ahead.of|under|below|within).(schedule|budget|plan|time) termingerecht\w* fristgerecht\w* pünktlich\w* vorzeitig\w* (unter|im).(dem.)?(budget|zeitplan|kostenrahmen)
    dans.les.(délais|temps) en.avance (sous|dans).le.budget
  praise flawless: >-
    flawless\w* error.free without.(a|any|one) zero eliminat\w* not.a.single fehlerfrei\w* reibungslos\w* einwandfrei\w*
    unfallfrei\w* beseitig\w* ohne.(eine?n?.einzige\w*|jede\w*|beanstandung\w*|fehler|ausfall)
    sans.(aucun\w*|la.moindre|le.moindre|faute|erreur|réserve) zéro élimin\w* supprim\w* disappear\w* vanish\w*
    eradicat\w* wiped.out put.an.end disparu\w* disparaître mis.fin verschw[aui]nden\w* abgeschafft auf.null to.zero
    all.but.(ended|gone)
  praise much: >-
    significant\w* substantial\w* dramatic\w* drastic\w* considerabl\w* sharply decisive\w* key.role pivotal
    instrumental crucial exceed(ed|ing)? beat outperform\w* deutlich\w* erheblich\w* massiv\w* drastisch\w* spürbar\w*
    massgeblich\w* entscheidend\w* wesentlich\w* übertr[ao]f\w* nettement fortement considérabl\w* sensiblement
    déterminant\w* décisi(f|ve) rôle.(clé|central|moteur) dépass\w* noticeabl\w* markedly measurabl\w* greatly
    merklich\w* messbar\w* nachhaltig nachweislich\w*
  scope only: >-
    only.ever exclusively nothing.but ausschliesslich immer.nur bisher.nur uniquement exclusivement n'ayant(?=.\w+.qu)
  rank board: >-
    board executive\w* c.suite c.level ceo cfo cto coo senior.(management|leadership) managing.director
    geschäftsleitung\w* geschäftsführ\w* vorstand\w* verwaltungsrat\w* direktion codir comex comité.de.direction direction.générale pdg conseil.d'administration
  rank direct: directly direkt unmittelbar directement
  rank senior: senior principal(?=.(?-i:[A-Z])) staff.engineer sénior
  rank paid: >-
    professionally commercial(ly|.projects?|.experience) in.industry beruflich hauptberuflich festangestellt
    professionnellement

# A line with one of these may not be retold without one of the same kind.
weaker:
  helped: >-
    assist(ed|ing|s)? support(ed|ing) contribut\w* unterstütz\w* half geholfen mithilfe zuarbeit\w* zugearbeitet
    beigetragen beitrag trug(?=.*\bbei\b) assistier\w* mitgeholfen beiträge présence.(à|aux?) aux.côtés alongside
    aid(e|é|ais|er) appui appuy\w* assist(é|ance|ais) soutien soutenu second(é|ais) (?<=je.)seconde support(?=.the)
    renfort main.forte help(ed|ing|s)?(?!.(cent|desk|articl)) accompagnat(eur|rice) begleitperson relais second(?=.du)
    assistant(e)?(?=.de.langue)
  helped member: >-
    (took|take|taking|taken).part participat\w* involved part.of sat.on sit.on served.on joined.the mitarbeit
    mitgearbeitet mitwirk\w* mitgewirkt wirk(e|te) arbeite(te)?(?=.*\bmit(\W*$|,|.und)) beteilig\w* teilnahme
    teilgenommen nahm(?=.*\bteil\b) mitglied teil.(des|eines|der|einer) gehör(e|te)(?=.*\ban\b)
    mit(gestalt|entwick|organis|betreu|begleit|verantwort|gründ|begründ|autor|verfass)\w* eingebunden membre pris.part
    prends.part fai(t|s|sais).partie associée?.(à|au) impliquée? collaboré im.team (?<!family.)member
    (?<!the.)work(ed)?.on (?<![\w,].)one.of (was|am).one.of particip(?!ants\b)\w* test(anwender|user|erin|er)\w*
    key.?user\w* attend(ed)?(?=.\w*.?(meetings|hearings)) (take|took).(notes|minutes) protokoll(ieren|führung|ierung)
  helped shared: >-
    co.(?<=-)\w+ jointly together.with shared with.(a|two|three|one).colleagues? zu.zweit
    co(anim|organis|rédig|rédac|écri|pilot|aut|fond|encadr|constr)\w* en.binôme conjointement en.collaboration
    avec.une?.collègue work(ed|ing)?.with in.zusammenarbeit (zusammen|gemeinsam)(?!.(\d|rund|etwa)) im.\w+team
    in.a.team.of as.part.of en.équipe.de zu.(dritt|viert) mit.(einer|einem|zwei|drei).kolleg\w*
    avec.(deux|trois).collègues avec.(un.)?(sous.traitant|prestataire)
  helped under: >-
    under.(the.)?(supervision|guidance|direction) supervised.by led.by shadow\w* observ\w*
    unter.(der.)?(anleitung|aufsicht|leitung) hospit(ation|iert)\w* nach.vorgabe\w*
    sous.(la.)?(supervision|direction|responsabilité|conduite) sous.l'autorité for.\w+.review
    (valid|arrêt|sign|approuv|décid)ée?s?.par for.(sign.off|approval) (approved|signed.off|decided).by
    zur.(freigabe|unterschrift) (freigabe|entscheidung).durch
    (run|set|designed|managed|written|made|chosen|taken|built|delivered|owned|chaired|presented|reviewed|developed|handled).by
    (?<=that.the.)\w+(?=.(\w+.)?\w+s\b) (pris|fix|suiv|gér|pilot|conçu|défini|assur|réalis|dirig|men)\w*.par
    (\w+ung|prüfung|entscheid|abnahme).durch(?=.(den|die|das).\w*(leit|chef|führ|vorstand|arzt|ärzt|meister)) im.auftrag
    on.behalf.of gave.input input.(to|into|on) nach.anweisung sur.(instruction|consigne)s? watch(ed|ing) sat.in
    in.begleitung accompan(y|ied|ying) en.présence zugeschaut assisté.à who.report.to
    go(es)?.to.(my|the).\w*.?(manager|director) (faite?s?|effectuée?s?|établie?s?|présentée?s?).par
    (liefert|übernimmt|erstellt|macht).(eine?|die|der|das)
    vorbereitung(?=.*.für.(die|den).\w*(leit|chef|manager|führ|berater|arzt|ärzt))
  deputy: >-
    deputy deputis\w* deputiz\w* acting interim st(an|oo)d(ing|s)?.in cover(ed|ing|s)?.for
    (holiday|maternity|leave).cover absence assistant(?=.(store.|site.|project.)?(manager|director|head))
    \w*vertretung\w* vertr(ete|at|eten|itt) stellvertret\w* stv kommissarisch\w* abwesenheit adjointe? suppléan\w*
    intérim remplac(e|ement|ements|ais|é)(?=.*(chef|respons|direct|congé|absence)) en.l'absence adjoint(e|s)?
  functional: fachlich\w* dotted.line functional(?=.lead) fonctionnel\w*
  learner: >-
    intern internship trainee work.experience praktikum praktikant(in)? praktika werkstudent\w*
    stage(?=.(de|en|chez|à|au|d')) stagiaire working.student alternante?
    placement(?!.*student)(?<!students.on.placement)
  learner private: >-
    hobby\w* personal.projects? side.projects? spare.time voluntary coursework student.project privat(e|en)?.projekt\w*
    freizeit ehrenamt\w* studienprojekt\w* bénévol(e|at|ement) projets?.personnels? loisirs? temps.libre
    home.?(lab|server) heimserver privat(?!-) volunteer(ed|ing)?(?!.\w+s\b) ausprobiert at.home im.studium
    pendant.les.études at.university
  unfinished: >-
    in.progress ongoing expected expect studying working.towards? preparing.for enrolled candidate pending planned
    under.way underway part.qualified not.(yet.)?(completed|finished) unfinished incomplete discontinued
    without.(a.)?degree lapsed expired submitted under.review voraussichtlich\w* laufend\w*
    in.(ausbildung|vorbereitung|arbeit|planung) begonnen\w* angemeldet geplant\w* angehend\w* ohne.abschluss abgebrochen
    nicht.abgeschlossen ausstehend abgelaufen eingereicht en.cours prévue?s? en.préparation prépare inscrite?
    candidate?.libre non.(validé|obtenu|terminé|achevé)e? interrompue?s? expirée? prüfung.(im|am) seit(?=.\d+/\d+:)
    started abendform berufsbegleitend(?=.seit) exam.in \w++.(von|of|sur).\w++.(modul|unit|exam|paper|prüfung|semester)\w*
    left.(before|after|without) dropped.out abandonnée?s? noch.nicht not.yet pas.encore selbststudium self.study déposé
    à.soutenir to.be.\w+ed outstanding soumise?s?(?!.à) due(?!.(dilig|to.(a|the)\b)) applied.for
    application.(sent|submitted) awaiting scheduled.for paused on.hold withdrawn shelved cancelled postponed resit
    failed coursework.toward\w* beantragt beworben warteliste zur.prüfung.vor pausiert unterbrochen verschoben gestoppt
    nicht.bestanden im.aufbau in.(prüfung|begutachtung|erprobung) candidature.(envoyée|déposée) admissible non.admise?
    en.attente suspendue?s? reportée?s? annulée?s? commencée?s? à.venir ajournée? booked.(for|in) steht.(noch.)?aus
    fehlen(?=.noch) fehlt(?=.noch) erste[sr]?.von \w+e?.année.sur
    \d++.(\w++.){0,2}(sur|of|von).\d+(?=.(credits|ects|punkte|heures|stunden)|\W*$) handed.in results.(in|due|expected)
    to.(begin|start|follow) start(s|ing)?.(in|im|ab) beginn.(im|ab) début.(en|prévu) échue?s? périmée?s?
    nicht.(mehr.)?(aktualisiert|verlängert|erneuert|gültig) out.of.date not.renewed non.renouvelée?s? no.longer gestellt
    in.bearbeitung in.preparation in.development in.review first.year final.year
    (erstes|zweites|drittes|\d\.).(jahr|semester|lehrjahr) zusage.für zurückgestellt sans.succès échouée?s?
    non.recyclée? demande.(en.cours|déposée) modul.\d.von
    \d+.(von|of|sur).\d+(?=.(absolviert|completed|done|passed|validé)) \d+\..von.\d+ seeking not.(taken|sat)
  unfinished trial: >-
    pilot prototype proof.of.concept poc trial proposal proposed recommend\w* draft shortlist\w* nominat\w* finalist
    runner.up estimated projected pilot(projekt|versuch|phase|betrieb)\w* prototyp\w* testbetrieb vorschlag
    vorgeschlagen nominier\w* geschätzt\w* (projet|phase|site).pilote prototype maquette proposition proposé\w*
    finaliste nommée?.au estimé\w* expérimentation entwurf brouillon avant.projet testphase nicht.umgesetzt
    not.implemented non.retenue?s? nicht.mehr.umgesetzt nie.umgesetzt never.(built|used|adopted|implemented|launched)
    not.(adopted|taken.up|funded|awarded) sans.suite abgelehnt rejected refusée?s? à.l.essai probeweise testweise
    versuchsweise shadow.mode beta essai(?=.d) versuch\w*(?=.mit) test(?=.d)
  basic: >-
    basic basics beginner elementary introductory introduction.to some(?=.(?-i:[A-Z]))
    some.(experience|exposure|knowledge) a.little exposure.to familiar.with self.taught learning(?=.(?-i:[A-Z])) limited
    rusty fundamentals grundkenntnis\w* grundlagen\w* basiskenntnis\w* grundkurs\w* grundzüge\w* grundlegend\w*
    anfänger\w* einsteiger\w* erste.(erfahrung|kenntnis|einblick|schritt)\w* einblick\w* schulkenntnis\w* notions? bases
    de.base débutante? initiation élémentaire\w* premi(ère|ers?).(expérience|pas|approche) online.course one.course
    foundation(?!.(trust|degree|year|doctor)) read.only lesend\w* en.lecture einstieg\w* einführung.in einführungs\w+
    online.?kurs\w* schnupper\w* unterweisung(?!.von) (ein|zwei|drei)tägig\w* (one|two|three|half).day einzelne wenig
    awareness taster novice entry.level sensibilisation découverte rudiments mooc cours.en.ligne geringe[mn]?
    ((?<=\()|(?<=,.))(ein|zwei|drei|vier|un|deux|trois|quatre|one|two|three|four).(tage?|jours?|days?)
    d'une.(demi.)?journée démonstration demo erste.versuche einmal.(gesehen|genutzt) schulniveau fachtag\w*
    tagesseminar\w* tageskurs\w* kleine.\w+(?=\)) nur(?=.\w+\)) quelques.mots abordée?s?
    lecture.(de.(programmes|plans|code)|seule) lu(?=\W*$|.?[;,)]) (view\w*+|read\w*+|spoken|entry).(\w++.)?only
    a.few.(words|phrases) (one|two|three).(\w+.)?(classes|sessions|lessons) conversational school.level
    holiday(?=.(french|spanish|german|italian)) ein.paar wortschatz touristique (?<=(ais|and|nol|ien).)scolaire
    niveau.scolaire lesekenntnis\w* kann.ich.lesen reading.(knowledge|only) einweisung tutorial rotation à.consolider
    jamais.utilisée? never.used nie.genutzt
  seldom: >-
    occasional\w* sometimes one.off ad.hoc when.needed as.needed temporar\w* seasonal part.time gelegentlich\w*
    vereinzelt\w* einmalig\w* zeitweise bei.bedarf punktuell\w* teilzeit\w* saison\w* ponctuel\w* occasionnel\w* parfois
    à.l'occasion temps.partiel saisonni\w* rarely selten rarement einmal(?!.(im|pro|die|wöch|monat|jähr))
    zweimal(?!.(im|pro|die|wöch|monat|jähr)) une.fois(?!.par) once(?!.(a|per|every)\b) twice(?!.(a|per|every)\b)
    aushilfe aushilfs\w* one.(\w+.)?in.(two|three|four|five|six) un.(\w++.){0,2}sur.(deux|trois|quatre|cinq|six)
    intérimaire befristet

# Ways in which a letter keeps a limit without repeating its word.
softer:
  share: >-
    we with.(the|our|my|a|two|three|colleagues) my.(part|share) stepped.(up|in) step.(up|in) behalf alongside away
    for.\w+.(weeks|months) team.that wir mit.(de[mnr]|unsere\w*|meine\w*|eine\w*|kolleg\w*) spring\w* sprang
    eingesprungen urlaub\w* begleit\w* zur.seite arbeitsgruppe nous avec.(le|la|les|l'|notre|nos|mon|ma|mes|une?)
    aux.côtés accompagn\w* ma.part épaul\w* prêté lent.a.hand mit(ge|zu)\w+ pierre en.équipe à.deux in.pairs as.a.team
    relais for.(our|the|my).\w+.to zu.dritt im.austausch vorgelegt lege(?=.*\bvor\b) soume(ts|ttais) valide.ensuite
    first.drafts? reviewed.by for.(\w+.)?sign propos\w* vorschläge vorbereit\w* zuliefer\w* fed.into
    under(?=.(the|a|my)) unter(?=.(de[mr]|eine[mr])) sous(?=.l) with.\w+.others? rücken.frei viererteam had.a.hand and.i
    und.ich et.moi contribution dabei sitting.in zuarbeit\w* arbeite(te)?(?=.*\bzu(\W*$|,)) collective?s? pas.là
    nicht.da
  extent: >-
    only so.far own.projects? idea suggest\w* aim into.my halfway began semi.final\w* student studies little nur bisher
    bislang idee angeregt werde derzeit zurzeit absolviere mache besuche studium studiums neben etwas seulement idée
    demi.final\w* reste poursuis suis.une études quelques alternance halbfinal\w* handed.in with.reviewers defend fehlen
    fehlt remain\w* some next (?<=nicht.)viel much(?=\W*$|,) (?<=pas.)beaucoup prépar\w* étudie soutiendrai passera
    bereite autodidacte suis.des.cours abends evenings few peu wenig ein.paar turned.down short.of to.go starting
    start(s|ing)?.out beginning early.days learning still will 'll hope plan(s|ning)? sit sitting revising
    on.(my|the).way toward\w* first.(steps?|part|stage|taste|half) two.thirds no.further taste brush\w* renew(ing|al)
    await\w* yet part.way midway anfäng\w* anfang angefangen aufgenommen auf.dem.weg erste[rn]?.teil noch soll sollen
    wird folgt beginnt startet eingeschrieben vor.mir lerne lernen stecke steckt drittel hälfte reingeschnuppert
    auffrisch\w* kurs gerade momentan aktuell einfache\w* débute débuts me.forme actuellement révise en.vue encore
    apprends entam\w* attendue?s? attends à.renouveler doit devrait \w{3,}(erai|irai|era) mi.parcours moitié tiers
    bientôt prochaine?s? en.ce.moment limitée?s? modestes? simples? came.up.with postulé progressivement restent
    premiers.pas waiting should hear spring autumn herbst frühjahr frühling printemps automne
    ab(?=.(jan|feb|mär|apr|mai|jun|jul|aug|sep|okt|nov|dez)) müsste zunächst erst vertiefe schulbank feierabend soirées
    guette tinker\w* dabbl\w* tried.out ausprobier\w* essay\w* pause\w* spectator zuschau\w* not.quite nearly.there
    in.earnest vorerst schublade konzept candidature me.représente testé petite.échelle stands.between left.to janvier
    février mars avril (?<=en.)mai juin juillet septembre octobre novembre
    (?<=im.)(januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember)
    this.(january|february|march|april|may|june|july|summer|september|october|november|year)

# With one of these, a course is told as finished.
finished: >-
  hold holds holder completed finished earned obtained gained passed certified qualified chartered valid graduated
  besitze abgeschlossen\w* absolviert\w* erworben bestanden zertifiziert\w* geprüfte\w* gültig\w* promoviert\w*
  diplomiert\w* titulaire obtenue?s? certifiée? diplômée? validée? détiens possède completing having.(completed|passed)
  licensed accredited in.der.tasche ausgebildete\w* erfolgreich en.poche lauréate? admise? réussi achevée? terminée?
  zugelassene?r? anerkannte?r? reçue? brevetée? agréée? habilitée? assermentée? registered trained à.jour up.to.date

# With one of these, a denial in the past tells of a success: "no shipment was late".
none: no none never without not.(one|once) kein\w* nie niemals ohne aucune? jamais sans pas.une?

# With one of these, a denial is of a degree only: "I have not used it much".
partly: >-
  much very really further only beyond viel sehr wirklich nur hinaus beaucoup très vraiment que qu' seulement

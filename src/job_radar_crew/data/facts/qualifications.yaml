# Degrees, certificates, titles and languages in all three languages. Entries are regular expressions.

# `other` only looks like a degree.
degrees:
  doctorate: >-
    meine.dissertation meiner.dissertation (?-i:als.Dr) phd dphil doctorate doctoral doktorat\w* doktor\w* promoviert\w*
    meine.promotion meiner.promotion die.promotion promotion.in dissertation.zum doctorat docteur docteure dr.rer
    dr.phil dr.sc dr.ing dr.med dr.oec dr.iur postdoc\w* thèse.de.doctorat (?-i:EdD) (?-i:DBA.in) ph\.d ed\.d
    dr\..(rer|phil|sc|ing|med|oec|iur)
  mba: >-
    mba emba master.of.business.administration m\.b\.a
  master: >-
    diplom.ingenieur\w* diplom.kauf\w* diplom.informatiker\w* msc meng mphil llm.in mres (?-i:MA) master's masters
    (?-i:Master) master.in master.of master.en master.de master.degree master.d' mon.master un.master masterstudi\w*
    masterabschluss\w* masterarbeit mastère magister lizentiat lic.phil lic.oec lic.iur dess dea bac.5
    diplôme.d'ingénieur\w* dipl.ing diplomingenieur\w* dipl.kfm staatsexamen (?-i:MEd) (?-i:MPH) (?-i:MPA) (?-i:MFA)
    (?-i:MSW) (?-i:MSN) (?-i:MS.in) m\.(sc|ed|eng|a|s) m\.sc\.
  bachelor: >-
    bsc beng llb bba (?-i:BA) (?-i:BS) bsn bachelor\w* licence.en licence.de licence.professionnelle licence.pro
    ma.licence bac.3 (?-i:BEd) (?-i:BFA) (?-i:BCom) b\.(sc|ed|eng|a|s) licence.d'
  certificate_of_studies: >-
    (?-i:CAS) certificate.of.advanced.studies
  diploma_of_studies: >-
    (?-i:DAS) diploma.of.advanced.studies
  master_of_studies: >-
    (?-i:MAS) master.of.advanced.studies
  short_cycle: >-
    (?-i:BTS) (?-i:DUT) (?-i:HND) (?-i:HNC) foundation.degree associate.degree
  craft_master: >-
    meistertitel \w*meisterbrief \w*meisterprüfung meisterschule \w*meister \w*meisterin master.craftsman
    brevet.de.maîtrise höhere.fachprüfung
  business_specialist: >-
    \w*fachwirt \w*fachwirtin
  business_graduate: betriebswirt betriebswirtin
  agregation: agrégation agrégé agrégée
  technician: geprüfter.techniker\w* geprüfte.techniker\w* geprüften.techniker\w* technikerschule (?-i:techniker.HF)
  federal_certificate: fachausweis\w* brevet.fédéral federal.diploma eidg.fa
  studies: >-
    degree graduated studium\w* \w*studium studiert studierte \w*studienabschluss hochschulabschluss
    universitätsabschluss mes.études studied.at studied.in i.studied absolvent\w* graduate.of alumnus alumna
  apprenticeship: >-
    apprenticeship lehre \w*ausbildung berufslehre gelernte\w* ausgebildete\w* efz cfc (?-i:CAP) apprentissage
  other: >-
    scrum.master master.data master.plan master.schedule master.class hausmeister\w* weltmeister\w* bürgermeister\w*
    high.degree degree.of some.degree a.degree.that 360.degree llm cas.de cas.d' études.de.marché études.de.cas
    bureau.d'études
universities: >-
  university universität\w* université \w*hochschule (?-i:TU) (?-i:FH) (?-i:ETH) (?-i:EPFL) école.supérieure
  grande.école haute.école (?-i:IUT) polytechnic
# Words for a certificate of any kind.
certificate: >-
  certificate\w* certification\w* certified licence licences license licensed diploma chartered accredited accreditation
  qualification practitioner registered zertifi\w* \w*zertifikat \w*zertifikate \w*zertifizierung \w*schein \w*ausweis
  \w*diplom diplomiert\w* \w*lizenz \w*berechtigung \w*bewilligung \w*nachweis geprüfte\w* \w*weiterbildung certificat
  certificats certifié\w* diplôme diplômé\w* habilitation\w* habilité\w* brevet agrément agréé\w*
# Headings of a CV.
headings:
  schooling: >-
    education training qualifications certificates certifications courses licences licenses \w*ausbildung \w*bildung
    \w*bildungen zertifi\w* kurse qualifikation\w* studium formation formations diplômes certificats habilitations
    études
  other: >-
    weiteres sonstiges freizeit ehrenamt other additional divers activités hobbies awards outils tools techniques
    berufspraxis tätigkeiten laufbahn experience employment career history profile summary skills languages interests
    publications talks projects volunteering references \w*erfahrung werdegang stationen profil \w*kenntnisse
    kompetenzen fähigkeiten sprachen interessen publikationen projekte engagement referenzen expérience expériences
    parcours compétences langues intérêt intérêts loisirs projets références tätigkeit work edv it software informatique
licences:
  driving: >-
    driving.licence driver's.license driver's.licence driving.license führerschein\w* führerausweis\w* fahrausweis
    fahrerlaubnis permis.de.conduire permis.(?-i:B)
  lorry: >-
    hgv lgv cdl lkw.führerschein lkw.ausweis (?-i:klasse.C) (?-i:klasse.CE) (?-i:kategorie.C) (?-i:kategorie.CE)
    (?-i:category.C) permis.(?-i:CE?) permis.poids.lourd
  forklift: forklift\w* fork.lift stapler\w* gabelstapler\w* flurförder\w* caces cariste chariot.élévateur
  crane: crane.licence crane.operator kranschein kranführer\w* grutier
  first_aid: first.aid first.aider erste.hilfe ersthelfer\w* nothelfer\w* premiers.secours secouriste sst psc1
  trainer: >-
    aevo ausbildereignung\w* ausbilderschein ada.schein berufsbildner\w* praxisanleit\w* formateur.en.entreprise
  dangerous_goods: adr gefahrgut\w* dangerous.goods matières.dangereuses
  clearance: security.clearance sicherheitsüberprüfung habilitation.secret
  honours: >-
    first.class distinction cum.laude mit.auszeichnung mention.très.bien jahrgangsbeste\w* major.de.promotion
    valedictorian
  award: >-
    awards awarded prize prizes \w*preisträger\w* preis.gewonnen auszeichnung auszeichnungen ausgezeichnet.mit
    lauréat\w* primé primée le.prix.de.l' un.prix michelin\w* sieg siegerin sieger gewinner\w* winner victoire
    award(?!.*[£$€])
  patent: patents a.patent patented patente ein.patent patentiert\w* breveté\w*
titles:
  chief_executive: >-
    ceo chief.executive managing.director general.manager geschäftsführer\w* geschäftsführend\w* directeur.général
    directrice.générale pdg gérant gérante
  technology_chief: cto chief.technology chief.technical cio
  finance_chief: >-
    cfo chief.financial finance.director finanzchef\w* daf directeur.financier directrice.financière
    directeur.administratif directrice.administrative
  other_chief: coo cdo cmo ciso chief.operating chief.data chief.marketing
  vice_president: vp vice.president vizepräsident\w* vice.président\w*
  director: director \w*direktor \w*direktorin directeur directrice
  board_member: >-
    board.member vorstand vorstandsmitglied verwaltungsrat verwaltungsrätin mitglied.der.geschäftsleitung
    geschäftsleitungsmitglied
  founder: founder cofounder \w*gründer \w*gründerin fondateur fondatrice cofondat\w*
  professor: professor professorin professeur.des.universités
  head_teacher: headteacher head.teacher deputy.head schulleit\w* rektor\w* proviseur\w*
  head_chef: head.chef executive.chef küchenchef\w* chef.de.cuisine cheffe.de.cuisine
  head_of_nursing: matron director.of.nursing pflegedienstleit\w* pflegedirektor\w* cadre.supérieur\w*
  senior_doctor: oberarzt oberärztin chefarzt chefärztin médecin.chef
  doctor: physician doctor surgeon arzt ärztin \w*arzt \w*ärztin médecin
  lawyer: lawyer solicitor barrister attorney \w*anwalt \w*anwältin avocat avocate
  pharmacist: pharmacist apotheker\w* pharmacien\w*
  auditor: >-
    chartered.accountant wirtschaftsprüfer\w* expert.comptable experte.comptable commissaire.aux.comptes
    steuerberater\w*
  charterholder: charterholder cfa.charterholder
  midwife: midwife hebamme sage.femme
  manager: >-
    head.of manager team.lead team.leader supervisor \w*leiter \w*leiterin \w*leitung responsable chef.d' cheffe.d'
    chef.de cheffe.de
# Whoever holds the first degree, licence or title may be said to hold the others.
covers:
  doctorate: studies
  mba: master studies
  master: studies
  bachelor: studies
  short_cycle: studies apprenticeship
  master_of_studies: master studies
  craft_master: apprenticeship
  chief_executive: director manager board_member
  technology_chief: director manager
  finance_chief: director manager
  other_chief: director manager
  vice_president: director manager
  director: manager
  head_teacher: director manager
  head_chef: manager
  head_of_nursing: manager
  senior_doctor: doctor manager
  lorry: driving

languages:
  en: english englisch\w* anglais anglaise anglophone
  de: >-
    german deutsch deutsche deutscher deutschen deutschkenntnis\w* deutschsprachig\w* hochdeutsch schweizerdeutsch
    allemand allemande germanophone
  fr: french französisch\w* français française francophone
  it: italian italienisch\w* italien italienne italophone
  es: spanish spanisch\w* espagnol espagnole hispanophone
  pt: portuguese portugiesisch\w* portugais
  nl: dutch niederländisch\w* holländisch\w* néerlandais
  pl: >-
    (?-i:Polish) polnisch\w* polonais
  ru: russian russisch\w* russe
  uk: ukrainian ukrainisch\w* ukrainien
  tr: turkish türkisch\w* turc
  ar: arabic arabisch\w* arabe
  zh: chinese mandarin cantonese chinesisch\w* chinois
  ja: japanese japanisch\w* japonais
  ko: korean koreanisch\w* coréen
  hi: hindi
  ur: urdu ourdou
  pa: punjabi
  bn: bengali
  ta: tamil tamilisch\w* tamoul
  fa: persian farsi persisch\w* persan
  sv: swedish schwedisch\w* suédois
  da: danish dänisch\w* danois
  "no": norwegian norwegisch\w* norvégien
  fi: finnish finnisch\w* finnois
  cs: czech tschechisch\w* tchèque
  sk: slovak slowakisch\w* slovaque
  sl: sloven(e|ian) slowenisch slovène
  hu: hungarian ungarisch\w* hongrois
  ro: romanian rumänisch\w* roumain
  bg: bulgarian bulgarisch\w* bulgare
  el: greek griechisch\w* grec
  hr: croatian serbian bosnian kroatisch\w* serbisch\w* bosnisch\w* croate serbe
  sq: albanian albanisch\w* albanais
  he: hebrew hebräisch\w* hébreu
  vi: vietnamese vietnamesisch\w* vietnamien
  cy: welsh walisisch\w* gallois
  ca: catalan katalanisch\w*
  rm: romansh rätoromanisch\w* romanche
  sw: swahili
  lb: luxembourgish luxemburgisch\w* luxembourgeois
  sign: sign.language gebärdensprache langue.des.signes
# 1 to 6 are A1 to C2, 7 is the mother tongue. A word stands for the least it claims in a letter and the most it grants in a CV.
levels:
  1 1: a1
  2 2: a2
  3 3: b1 intermediate intermédiaire conversational
  4 4: b2
  5 5: c1
  6 6: c2
  7 7: native mother.tongue first.language muttersprach\w* erstsprache maternelle maternelles natif
  5 7: bilingual zweisprachig\w* bilingue
  5 6: >-
    verhandlungssicher\w* perfect perfectly perfekt\w* parfaitement parfait parfaite flawless excellent ausgezeichnet\w*
    exzellent\w* hervorragend\w*
  4 6: >-
    fluent fluently fluency fliessend\w* couramment courant courante sehr.gut\w* very.good advanced proficient
    proficiency negotiate verhandle négocie mühelos stilsicher\w*
  3 4: parle.bien très.bien good gut gute guten bon bonne bonnes professionnel working.knowledge
  1 2: >-
    basic basics beginner elementary a.little grundkenntnis\w* grundlagen schulkenntnis\w* anfänger\w* notions
    débutant\w* scolaire élémentaire rudiments rudimentary
# Words that show a language to be meant, and not a country's market or cuisine.
speech: >-
  speak\w* spoke\w* write written writing read language\w* level talk converse communicate command spreche sprechen
  gesprochen schreibe \w*sprache \w*sprachen sprachlich\w* \w*kenntnisse \w*kenntnissen niveau wort beherrsche
  verständige\w* kommuniziere parle parler parlé écris écrit rédige langue\w* maîtrise exprime pratique negotiat\w*
  verhand\w* négoci\w*

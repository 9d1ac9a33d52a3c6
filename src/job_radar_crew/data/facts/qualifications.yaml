# Degrees, certificates, titles and languages in all three languages. docs/fact-check.md explains the notation.

degrees:
  doctorate: meine_dissertation meiner_dissertation als_Dr phd dphil doctorate doctoral doktorat* doktor* promoviert*
    meine_promotion meiner_promotion die_promotion promotion_in dissertation_zum doctorat docteur docteure dr_rer
    dr_phil dr_sc dr_ing dr_med dr_oec dr_iur postdoc* thèse_de_doctorat EdD DBA_in
  mba: mba emba master_of_business_administration
  master: diplom_ingenieur* diplom_kauf* diplom_informatiker* msc meng mphil llm_in mres MA master's masters Master
    master_in master_of master_en master_de master_degree master_d' mon_master un_master masterstudi* masterabschluss*
    masterarbeit mastère magister lizentiat lic_phil lic_oec lic_iur dess dea bac_5 diplôme_d'ingénieur* dipl_ing
    diplomingenieur* dipl_kfm staatsexamen MEd MPH MPA MFA MSW MSN MS_in
  bachelor: bsc beng llb bba BA BS bsn bachelor* licence_en licence_de licence_professionnelle licence_pro ma_licence
    bac_3 BEd BFA BCom
  certificate_of_studies: CAS certificate_of_advanced_studies
  diploma_of_studies: DAS diploma_of_advanced_studies
  master_of_studies: MAS master_of_advanced_studies
  short_cycle: BTS DUT HND HNC foundation_degree associate_degree
  craft_master: meistertitel *meisterbrief *meisterprüfung meisterschule *meister *meisterin master_craftsman
    brevet_de_maîtrise höhere_fachprüfung
  business_specialist: "*fachwirt *fachwirtin"
  agregation: agrégation agrégé agrégée
  technician: geprüfter_techniker* geprüfte_techniker* geprüften_techniker* technikerschule techniker_HF
  federal_certificate: fachausweis* brevet_fédéral federal_diploma eidg_fa
  studies: degree graduated studium* *studium studiert studierte *studienabschluss hochschulabschluss
    universitätsabschluss mes_études studied_at studied_in I_studied absolvent* graduate_of alumnus alumna
  apprenticeship: apprenticeship lehre *ausbildung berufslehre gelernte* ausgebildete* efz cfc CAP apprentissage
not_degrees: scrum_master master_data master_plan master_schedule master_class hausmeister* weltmeister* bürgermeister* high_degree degree_of some_degree a_degree_that 360_degree llm cas_de cas_d'
  études_de_marché études_de_cas bureau_d'études
universities: university universität* université *hochschule TU FH ETH EPFL école_supérieure grande_école haute_école IUT polytechnic
# Whoever holds the first may be said to hold the others.
implied:
  doctorate: studies
  mba: master studies
  master: studies
  bachelor: studies
  short_cycle: studies apprenticeship
  master_of_studies: master studies
  craft_master: apprenticeship

# Words for a certificate of any kind.
certificate: certificate* certification* certified licence licences license licensed diploma chartered accredited accreditation qualification practitioner registered ticket
  zertifi* *zertifikat *zertifikate *zertifizierung *schein *ausweis *diplom diplomiert* *lizenz *berechtigung *bewilligung *nachweis geprüfte* *weiterbildung
  certificat certificats certifié* diplôme diplômé* habilitation* habilité* brevet agrément agréé*
# Headings under which a CV lists what was passed.
schooling: education training qualifications certificates certifications courses licences licenses *ausbildung *bildung *bildungen zertifi* kurse qualifikation* studium
  formation formations diplômes certificats habilitations études
sections: berufspraxis tätigkeiten laufbahn experience employment career history profile summary skills languages interests publications talks projects volunteering references
  *erfahrung werdegang stationen profil *kenntnisse kompetenzen fähigkeiten sprachen interessen publikationen projekte engagement referenzen
  expérience expériences parcours compétences langues intérêt intérêts loisirs projets références
licences:
  driving: driving_licence driver's_license driver's_licence driving_license führerschein* führerausweis* fahrausweis fahrerlaubnis permis_de_conduire permis_B
  lorry: hgv lgv cdl lkw_führerschein lkw_ausweis klasse_C klasse_CE kategorie_C kategorie_CE category_C permis_C permis_CE permis_poids_lourd
  forklift: forklift* fork_lift stapler* gabelstapler* flurförder* caces cariste chariot_élévateur
  crane: crane_licence crane_operator kranschein kranführer* grutier
  first_aid: first_aid first_aider erste_hilfe ersthelfer* nothelfer* premiers_secours secouriste sst psc1
  trainer: aevo ausbildereignung* ausbilderschein ada_schein berufsbildner* praxisanleit* formateur_en_entreprise
  dangerous_goods: adr gefahrgut* dangerous_goods matières_dangereuses
  clearance: security_clearance sicherheitsüberprüfung habilitation_secret
  honours: first_class distinction cum_laude mit_auszeichnung mention_très_bien jahrgangsbeste* major_de_promotion valedictorian
  award: award awards awarded prize prizes *preisträger* preis_gewonnen auszeichnung auszeichnungen ausgezeichnet_mit lauréat* primé primée le_prix_de_l' un_prix michelin*
  patent: patents a_patent patented patente ein_patent patentiert* breveté*

titles:
  chief_executive: ceo chief_executive managing_director general_manager geschäftsführer* geschäftsführend* directeur_général directrice_générale pdg gérant gérante
  technology_chief: cto chief_technology chief_technical cio
  finance_chief: cfo chief_financial finance_director finanzchef* daf directeur_financier directrice_financière directeur_administratif directrice_administrative
  other_chief: coo cdo cmo ciso chief_operating chief_data chief_marketing
  vice_president: vp vice_president vizepräsident* vice_président*
  director: director *direktor *direktorin directeur directrice
  board_member: board_member vorstand vorstandsmitglied verwaltungsrat verwaltungsrätin mitglied_der_geschäftsleitung geschäftsleitungsmitglied
  founder: founder cofounder *gründer *gründerin fondateur fondatrice cofondat*
  professor: professor professorin professeur_des_universités
  head_teacher: headteacher head_teacher deputy_head schulleit* rektor* proviseur*
  head_chef: head_chef executive_chef küchenchef* chef_de_cuisine cheffe_de_cuisine
  head_of_nursing: matron director_of_nursing pflegedienstleit* pflegedirektor* cadre_supérieur*
  senior_doctor: oberarzt oberärztin chefarzt chefärztin médecin_chef
  doctor: physician doctor surgeon arzt ärztin *arzt *ärztin médecin
  lawyer: lawyer solicitor barrister attorney *anwalt *anwältin avocat avocate
  pharmacist: pharmacist apotheker* pharmacien*
  auditor: chartered_accountant wirtschaftsprüfer* expert_comptable experte_comptable commissaire_aux_comptes steuerberater*
  charterholder: charterholder cfa_charterholder
  midwife: midwife hebamme sage_femme
  manager: head_of manager team_lead team_leader supervisor *leiter *leiterin *leitung responsable chef_d' cheffe_d' chef_de cheffe_de
# A title of the first kind covers the others.
covers:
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

languages:
  en: english englisch* anglais anglaise anglophone
  de: german deutsch deutsche deutscher deutschen deutschkenntnis* deutschsprachig* hochdeutsch schweizerdeutsch allemand allemande germanophone
  fr: french französisch* français française francophone
  it: italian italienisch* italien italienne italophone
  es: spanish spanisch* espagnol espagnole hispanophone
  pt: portuguese portugiesisch* portugais
  nl: dutch niederländisch* holländisch* néerlandais
  pl: Polish polnisch* polonais
  ru: russian russisch* russe
  uk: ukrainian ukrainisch* ukrainien
  tr: turkish türkisch* turc
  ar: arabic arabisch* arabe
  zh: chinese mandarin cantonese chinesisch* chinois
  ja: japanese japanisch* japonais
  ko: korean koreanisch* coréen
  hi: hindi
  ur: urdu ourdou
  pa: punjabi
  bn: bengali
  ta: tamil tamilisch* tamoul
  fa: persian farsi persisch* persan
  sv: swedish schwedisch* suédois
  da: danish dänisch* danois
  "no": norwegian norwegisch* norvégien
  fi: finnish finnisch* finnois
  cs: czech tschechisch* tchèque
  sk: slovak slowakisch* slovaque
  hu: hungarian ungarisch* hongrois
  ro: romanian rumänisch* roumain
  bg: bulgarian bulgarisch* bulgare
  el: greek griechisch* grec
  hr: croatian serbian bosnian kroatisch* serbisch* bosnisch* croate serbe
  sq: albanian albanisch* albanais
  he: hebrew hebräisch* hébreu
  vi: vietnamese vietnamesisch* vietnamien
  cy: welsh walisisch* gallois
  ca: catalan katalanisch*
  rm: romansh rätoromanisch* romanche
  sw: swahili
  lb: luxembourgish luxemburgisch* luxembourgeois
  sign: sign_language gebärdensprache langue_des_signes
# 1 to 6 are A1 to C2, 7 is the mother tongue. A word stands for [the least it claims in a letter, the most it grants in a CV].
levels:
  1 1: a1
  2 2: a2
  3 3: b1 intermediate intermédiaire conversational
  4 4: b2
  5 5: c1
  6 6: c2
  7 7: native mother_tongue first_language muttersprach* erstsprache maternelle maternelles natif
  5 7: bilingual zweisprachig* bilingue
  5 6: verhandlungssicher* perfect perfectly perfekt* parfaitement parfait parfaite flawless excellent ausgezeichnet* exzellent* hervorragend*
  4 6: fluent fluently fluency fliessend* fließend* couramment courant courante sehr_gut* very_good advanced proficient proficiency negotiate verhandle négocie mühelos stilsicher*
  3 4: parle_bien très_bien good gut gute guten bon bonne bonnes professionnel working_knowledge
  1 2: basic basics beginner elementary a_little grundkenntnis* grundlagen schulkenntnis* anfänger* notions débutant* scolaire
# Words that show a language to be meant, and not a country's market or cuisine.
speech: speak* spoke* write written writing read language* level talk converse communicate command
  spreche sprechen gesprochen schreibe *sprache *sprachen sprachlich* *kenntnisse *kenntnissen niveau wort beherrsche verständige* kommuniziere
  parle parler parlé écris écrit rédige langue* maîtrise exprime pratique

# Words that assert nothing that a CV could bear out: the frame of a letter, plain doing, and how one works.
# They are matched by stem.
en: >-
  work job role post position career experience experienced background year month week day time period today moment
  thing part way kind sort type lot side point place area field matter task duty aspect example instance case end start
  people person staff employee colleague coworker member team company firm employer organisation organization business
  use apply do did done doing get got give gave given take took taken make made go went gone come came bring brought put
  keep kept hold held have has had having be been being become became spend spent see saw seen show shown know knew
  known learn learnt teach taught mean meant say said tell told find found think thought feel felt look need want like
  enjoy love let allow enable help ensure include involve cover handle carry deal serve provide offer follow join begin
  began turn gain earn achieve reach result complete finish continue remain stay move add call ask try understand
  understood skill knowledge ability practice practical hands insight understanding sense habit approach focus attention
  strength familiar comfortable confident confidence able capable proud glad happy grateful used accustomed fluent
  native speak good well clear careful care close closely calm steady reliable accurate precise patient patience
  thorough structured real actual true simple plain honest open important useful valuable relevant similar same
  different various range busy demanding difficult hard easy quick fast early late long short little small young old
  next last past recent previous earlier former current present first second further overall total combined additional
  own general main number figure rate level share percent percentage size amount count average value detail basis
  foundation professional personal everyday daily life routine setting environment context situation pressure challenge
  problem question answer idea interest passion motivation responsibility opportunity chance step stage course addition
  letter application cv information conversation interview reference mind eye hand head heart home ground alongside
  together along behind back away ahead within without throughout beyond towards onto since while where something
  anything everything someone everyone others themselves myself itself what how why much enough rather quite roughly
  approximately mainly mostly largely partly especially particularly exactly simply actually finally meanwhile soon
  sooner later side manner change software got getting arrive left leave matter sharpen judgement prepare prepared hope
  meet talk discuss dealt core turn living accuracy matter theme alongside degree graduate study qualification qualified
  certificate language tool toolkit method track record consist comprise requirement require required country summer
  winter spring autumn season portfolio span spread divide stint profession spell disappear sit fall mix blend variety
  footing grip rhythm pace touch chapter journey path route lesson taste bread butter desk door table shape form were
  sixth seventh eighth ninth tenth third fourth fifth explain
de: >-
  Arbeit arbeiten tätig Tätigkeit Stelle Rolle Position Funktion Beruf beruflich Laufbahn Werdegang Erfahrung
  Berufserfahrung Hintergrund Jahr Monat Woche Tag Zeit Zeitraum Ding Teil Art Weise Seite Punkt Ort Bereich Feld Gebiet
  Thema Themen Aufgabe Beispiel Fall Ende Anfang Beginn Rahmen Zuge Mensch Leute Person Mitarbeitende Mitarbeiter
  Kollege Kollegin Fachleute Beschäftigte Team Unternehmen Firma Betrieb Haus Arbeitgeber Organisation köpfig nutzen
  verwenden einsetzen Einsatz anwenden machen tun geben gab nehmen nahm genommen übernehmen übernahm übernommen gehen
  ging gegangen kommen kam bringen brachte gebracht mitbringen stellen setzen legen halten hielt haben sein gewesen
  werden geworden worden bleiben blieb sehen sah zeigen kennen kannte kennenlernen wissen weiss lernen lehren heissen
  bedeuten sagen finden fand denken fühlen brauchen mögen mag lieben lassen liess erlauben ermöglichen helfen sorgen
  gehören umfassen zählen kümmern befassen beschäftigen dienen bieten folgen beginnen begann begonnen anfangen sammeln
  erwerben erwarb erworben erreichen erzielen gelingen gelang gelungen abschliessen schloss abgeschlossen absolvieren
  Absolvent liegen lag stehen stand tragen trug betragen betrug verfügen besitzen verstehen durchführen können konnte
  dürfen durfte müssen musste blicken verbinden prägen ankommen ausmachen entstehen entstand ergänzen Fähigkeit Kenntnis
  Wissen Kompetenz Praxis praktisch Einblick Verständnis Gespür Sinn Blick Auge Hand Herz Stärke Schwerpunkt Fokus
  Umgang vertraut gewohnt sicher stolz froh gern gerne Freude Spass sprechen Muttersprache Sprache gut klar sorgfältig
  Sorgfalt eng ruhig Ruhe zuverlässig verlässlich genau präzise Geduld gründlich strukturiert sauber echt wirklich
  tatsächlich einfach ehrlich offen wichtig nützlich wertvoll ähnlich gleich vergleichbar unterschiedlich verschieden
  anspruchsvoll schwierig schwer leicht schnell rasch früh spät lang kurz klein alt nächste letzte vergangen bisherig
  früher heutig jetzig aktuell derzeitig erste zweite weitere zusätzlich eigen allgemein konkret entsprechend dortig
  Zahl Anzahl Quote Rate Anteil Prozent Prozentpunkt Grösse Höhe Umfang Wert Niveau Durchschnitt durchschnittlich Detail
  Basis Grundlage persönlich Alltag Leben Umfeld Situation Druck Herausforderung Problem Frage Antwort Idee Interesse
  Leidenschaft Motivation Gelegenheit Chance Schritt Weg Bewerbung Lebenslauf Unterlagen Gespräch Studium studieren
  Abschluss Ausbildung Werkzeug Methode gemeinsam zusammen Zusammenarbeit hinaus hinzu zurück vorher anschliessend
  parallel zugleich gleichzeitig inklusive einschliesslich samt etwas alles viel andere anderem selbst besonders
  insbesondere allem vorwiegend hauptsächlich schliesslich darüber darauf daran darin dafür neu fassen passen anhand
  vorab Geschick ansteht dank wegen trotz sowie bereits längere gehörte davon dessen deren denen worauf hinweg
  mittlerweile zurzeit zunächst erst einmal zum zur ins ab je per innen gefordert verlangt gewünscht Anforderung Land
  Länder Sommer Winter Frühjahr Herbst Portfolio belegen verbringen verbracht geschafft vornehmen ausüben ausgeübt
  Handwerk Tagesgeschäft Berufsjahr unterwegs Spur auskommen Etappe dritte vierte fünfte sechste siebte achte neunte
  zehnte
fr: >-
  travail travailler poste rôle fonction métier carrière parcours expérience an année mois semaine jour temps période
  moment chose partie façon manière sorte type côté point lieu place domaine sujet tâche mission activité exemple cas
  fin début cadre sein gens personne collaborateur collaboratrice salarié employé collègue équipe entreprise société
  employeur structure organisation maison utiliser employer appliquer faire fait fais faisais donner prendre pris prends
  aller venir apporter mettre mis mets tenir tenu tiens avoir eu être été devenir devenu rester passer voir vu montrer
  savoir sais su connaître connais connu apprendre appris enseigner dire dit trouver penser sentir aimer apprécier
  laisser permettre permis permet aider assurer comprendre compris comprenant inclure couvrir occuper servir offrir
  suivre rejoindre rejoint commencer débuter acquérir acquis obtenir obtenu atteindre atteint terminer achever continuer
  compter disposer posséder exercer effectuer réaliser représenter consister pouvoir pu devoir dû falloir faut élever
  valoir intervenir intervenu compétence connaissance capacité pratique pratiquer sens regard œil main cœur atout force
  habitude approche attention familier aise habitué fier fière heureux plaisir goût parler langue maternelle titulaire
  bon bonne bien clair soin rigueur rigoureux étroit calme fiable précis précision patience structuré réel vrai simple
  honnête ouvert important utile précieux similaire comparable différent divers varié concret concrètement exigeant
  difficile facile rapide vite tôt tard long court petit ancien prochain dernier passé récent précédent actuel
  actuellement premier première deuxième second supplémentaire propre général principal nombre chiffre taux part
  pourcentage taille montant valeur niveau moyen moyenne détail base professionnel personnel quotidien vie terrain
  contexte environnement situation pression défi problème question réponse idée intérêt passion motivation occasion
  étape candidature cv entretien étude diplôme diplômé outil méthode ensemble collaboration lien auprès parallèle
  parallèlement ailleurs outre avant après alors enfin notamment surtout particulièrement arriver allant prêter
  nécessaire montrer nouvel nouveau suite habituel appuyer répondre adresser principalement désormais récemment celui
  celle ceux quoi comment beaucoup assez cours fil travers afin lui eux fort forte tant requis exigé demandé pays hiver
  printemps automne portefeuille panel réunir répartir relever attester voilà fréquenter jongler totaliser figurer
  troisième quatrième cinquième vient garder gagner sixième septième huitième neuvième dixième échelle préférer

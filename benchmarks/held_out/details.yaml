- |
  LEBENSLAUF
  Regula Amstutz-Wyler
  «Sonnhaldenstrasse 27b», 6052 Hergiswil NW
  Natel «079 418 62 37» / Privat «041 630 58 14»
  «regula.amstutz@bluemail.example.org»
  Geburtsdatum: «14. März 1979»
  Heimatort: Engelberg OW
  AHV-Nr.: «756.4182.9037.51»
  01.04.2016 – 31.12.2024 Leiterin Finanzbuchhaltung, Seeblick Apparatebau AG, Stans
  - Abschlüsse nach Swiss GAAP FER 31 für 4 Gesellschaften, Umsatz CHF 128'500'000
  - Debitorenfrist von 47 auf 31 Tage gesenkt
- |
  Arbnor Krasniqi
  Polymechaniker EFZ
  📍 «Im Grüntal 8», 8953 Dietikon
  📞 «+41 76 593 20 48»
  ✉ «arbnor.k91@example.org»
  🎂 «03.11.1991»
  Kosovo, Ausweis C (ZEMIS-Nr. «018472935.6»), Führerausweis Kat. B
  Berufserfahrung
  08.2014 - heute CNC-Fräser, Limmat Präzision AG, Schlieren
  Programmieren mit Heidenhain TNC 640, Werkstoffe 1.4301 und 1.4404
  Toleranzen nach ISO 2768-1, Ausschuss von 3.2 % auf 0.9 % reduziert
- |
  Maria do Céu FERREIRA LOPES
  «Chemin des Vergers-Fleuris 14»
  1020 Renens
  «078 645 19 03» – «mceu.lopes@example.org»
  Née le «22 juillet 1983» à Viseu (Portugal), mariée, 2 enfants
  Permis C, n° AVS «756 7710 3458 26»
  EXPÉRIENCE
  2017 – 2025 Gouvernante générale, Hôtel des Rives Bleues, Lausanne
  Équipe de 24 personnes, 168 chambres, budget annuel de CHF 1'350'000.–
  Référence : Mme Odile Perrenoud, directrice, «021 634 77 52»
- |
  Persönliche Daten
  Name
  Anschrift
  Telefon
  E-Mail
  Geboren
  Torben Wiechmann
  «Ernst-Barlach-Ring 112», 23562 Lübeck
  «0451 / 58 27 90 4»
  «t.wiechmann@post.example.org»
  «09.02.1987» in Eutin
  03/2018 – 06/2025 Logistikleiter, Travekontor GmbH
  42.000 Palettenstellplätze, 1.250.000 Sendungen pro Jahr, Einführung DIN EN ISO 9001:2015
- |
  Mag.a Theresa Pöllinger
  «Hainburger Straße 41/2/17», 1030 Wien
  Mobil: «0664/381 72 95» | «theresa.poellinger@example.org»
  geb. am «5. Jänner 1985» in Amstetten
  SVNR: «4127 050185»
  Staatsbürgerschaft: Österreich
  BERUFLICHER WERDEGANG
  seit 01.09.2019 Leitung Personalverrechnung, Donaufeld Handels GmbH
  Abrechnung von 2.340 Dienstverhältnissen, Lohnsumme € 96,4 Mio.
  2004–2010 Studium der Betriebswirtschaft, Sponsion am 18.06.2010
- |
  Yacine BENMANSOUR
  Technicien de maintenance industrielle
  «17 bis, rue des Frères-Lacroix» – 69200 Vénissieux
  Tél. : «06.39.98.41.27» Courriel : «y.benmansour@example.org»
  Né le «08/12/1990» à Tlemcen – nationalité algérienne
  Certificat de résidence n° «6903184527», valable jusqu'en 2031
  Expériences professionnelles
  Du 02/05/2019 au 28/02/2025 : Rhodania Emballages, Saint-Priest
  • TRS porté de 71 % à 84 % sur 6 lignes, 185 000 € d'économies par an
  • Habilitations B2V et BR selon NF C 18-510
- |
  Fiona Ashworth-Clegg
  «Flat 3, 58 Marlcroft Road», Stockport SK4 3LZ
  «07700 900418» · «f.ashworthclegg@example.org»
  D.O.B. «17th September 1982»
  NI number «JT 48 27 19 B»
  EMPLOYMENT
  Ward Manager (Band 7), Pennine Vale Hospital, Jan 2018 – present
  Ran a 28-bed ward with 46 staff and a budget of £2,140,000
  Reduced falls from 7.4 to 4.1 per 1,000 bed days in 2022/23
  Referee: Dr Alan Mistry, «0161 496 0732», «a.mistry@pvh.example.org»
- |
  DARNELL J. WHITCOMB
  «4827 N Larkspur Ave, Apt 12C» • Tulsa, OK 74126 • «(918) 555-0147» • «djwhitcomb@example.org»
  SSN: «447-62-9183» | Citizenship: U.S. | Veterans' Preference: 5-point
  WORK EXPERIENCE
  Logistics Management Specialist, GS-0346-11, 06/2017 – 09/2024
  40 hours per week, salary $78,450 per year
  Managed 14,200 line items valued at $312,000,000 under AR 710-2
  Raised inventory accuracy from 94.1% to 99.6%
  Supervisor: Carla Reyes, «580-555-0192 ext. 214», may contact
- |
  CURRICULUM VITAE
  Karthikeyan Subramanian
  Mob: «+91 98402 71635» / «+44 7700 900962»   Email: «karthik.subbu88@example.org»
  Senior Test Engineer, Kaveri Infosystems, Chennai (Jul 2015 – Mar 2023)
  Automated 3,800 test cases for ISO 20022 payments, saving INR 45,00,000 a year
  PERSONAL PROFILE
  Father's Name : R. Subramanian
  Date of Birth : «26-Aug-1988»
  Passport No. : «Z4718293»
  PAN : «BKTPS4827M»
  Permanent Address : «No. 14/2, 3rd Cross Street», Adyar, Chennai 600020
  Present Address : «91 Elmhurst Gardens», Reading RG1 5QT
- |
  Olena Hrytsenko
  Ich wurde am «2. Juni 1986» in Poltawa geboren und lebe seit März 2022 in Deutschland.
  Mit meiner Tochter wohne ich in der «Kleinen Mühlgasse 6» in 99084 Erfurt.
  Ich habe eine Aufenthaltserlaubnis nach § 24 AufenthG mit der Nummer «YZ7K41M92»
  und darf arbeiten. Von 2010 bis 2022 war ich Hauptbuchhalterin bei Agro-Worskla,
  wo ich für 640 Beschäftigte und 210 000 000 UAH Umsatz zuständig war.
  Am 15.11.2023 habe ich die Prüfung telc B2 mit 264 von 300 Punkten bestanden.
  Sie erreichen mich unter «0157 38294016» oder «olena.hrytsenko@example.org».
- |
  | Angaben zur Person | |
  |---|---|
  | Name | Thuvaraka Sivanesan |
  | Adresse | «Wankdorffeldweg 93», 3014 Bern |
  | Erreichbar | «+41 (0)77 462 81 09», «thuvi.siva@example.org» |
  | Geb. | «30.4.96» |
  | Sozialversicherungsnummer | «7562094813570» |

  | Zeitraum | Tätigkeit |
  | 1.8.19 – 31.7.24 | Fachfrau Gesundheit, Pflegezentrum Aarebogen, 80–100 % |
  | seit 1.8.24 | Teamleiterin, 36 Betten, 14 Mitarbeitende, Fluktuation −18 % |
- |
  C L É M E N C E   R O U A U L T
  Contrôleuse de gestion
  CONTACT                          EXPÉRIENCE
  «06 39 98 72 05»                 Groupe Armorlait, Rennes
  «clemence.rouault@example.org»   sept. 2020 – août 2025
  «3 allée du Clos Joli»           Budget de 47 500 000 € sur 9 sites
  35510 Cesson-Sévigné             Clôture ramenée de J+8 à J+4
  «19.10.1994»                     Passage à IFRS 16 (1 240 contrats)
  Permis B                         Master CCA obtenu en 2018
- |
  Mehmet Ali Yıldırım
  «Hochfeldstr.54a»
  47053 Duisburg
  handy «017648203957»
  mail «mehmetali_y74@example.org»
  geb «1.1.1974» in Kayseri verheiratet 3 kinder
  Steuer ID «58 204 917 366»
  Rentenversicherung «13 010174 Y 027»
  1998 bis 2011 Schweisser bei Rheinstahlbau Kortmann
  2011 bis jetzt Vorarbeiter Rohrbau Niederrhein 12 Mann
  Prüfung nach DIN EN ISO 9606-1 Verfahren 135 136 141 letzte am 12.03.2024
- |
  Dr. Priscilla Okonkwo-Hale
  Specialty Doctor, Anaesthetics
  «7 Weavers Mews», Leicester, LE2 7FD
  m «+44 (0) 7700 900 275»  e «p.okonkwohale@doctors.example.org»
  GMC: «7482916»
  Nigerian national, Skilled Worker visa, BRP «RF4829173», share code «W7K 4PD 92X»
  Born «04/05/1984», Enugu
  07/08/2019 – 05/08/2025 Soar Valley Infirmary
  Delivered 2,650 anaesthetics; led an audit of 412 cases against NICE NG180
  MBBS 2008, Primary FRCA 2021
- |
  Jean-Baptiste Crettenand
  Ingénieur civil HES
  ⌂ «Rte de la Combe-Noire 5», 1950 Sion
  ☎ «+41 27 322 64 81»
  @ «jb.crettenand@example.org»
  Date de naissance «1er février 1977» Origine Isérables (VS)
  2012–2024 Chef de projet, Alpes Ouvrages SA
  Assainissement de la route cantonale 62, km 14.250 à 18.900, CHF 23,8 mio
  Vérification de 37 ponts selon SIA 269/2 et SIA 261
  Références : M. Pascal Fournier («079/304.58.16»), Mme Anne Luyet («a.luyet@alpes.example.org»)
- |
  Xiaowen (Wendy) Liang
  «2150 Alder Creek Blvd #308», San Jose, CA 95131
  «408.555.0163» | «xwliang@alumni.example.org»
  Work authorization: permanent resident, USCIS# «A219-473-805»
  EXPERIENCE
  Staff Engineer, Brightlattice Inc. | 2019-2025
  - Scaled ingestion from 250,000 to 4,100,000 events/s; p99 down from 840 ms to 95 ms
  - Led SOC 2 and NIST 800-53 readiness; cut cloud spend by $1.7M
  - Implemented RFC 9110 caching across 120 services
  M.S. Computer Science, May 2016, GPA 3.87/4.00
- |
  Lebenslauf
  Dragan Milošević
  Wohnadresse: «Am Schlossanger 7/Stiege 3/Top 12», A-4020 Linz
  Telefon: «+43 699 1725 4083»
  E-Mail: «dragan.milosevic81@example.org»
  Geburtsdaten: «23.08.1981», Banja Luka
  Vers.-Nr. «3958230881»
  Rot-Weiß-Rot-Karte plus Nr. «A41937206»
  04/2015 – 11/2024 Polier, Traunbau GmbH, Wels
  Wohnanlage mit 186 Einheiten, 14.300 m² Nutzfläche, Abrechnung nach ÖNORM B 2110
  Gehaltsvorstellung: € 4.350,– brutto
- |
  Dr.-Ing. Annegret Schulze-Vahrenholt · «Graf-von-Galen-Allee 3–5» · 48151 Münster
  T «+49 251 7730-418» · M «+49 (0)171 3920 044» · «asv@ingenieurin.example.org»
  * «28.09.1971» in Soest
  Berufliche Stationen
  10/2013 – heute Entwicklungsleiterin, Westfalen Antriebstechnik SE
  Verantwortung für 85 Ingenieure und 19,5 Mio. EUR Budget
  Funktionale Sicherheit nach ISO 26262 und IEC 61508, Serienstart am 01.07.2021
  Stückzahl von 120 000 auf 860 000 gesteigert
  Seite 1 von 3 | Schulze-Vahrenholt | «0171-3920044»
- |
  Aminata DIALLO
  Aide-soignante diplômée d'État
  Chez M. Barry, «28 av. du Général-Delestraint», 93240 Stains
  Port. «0639984716»
  «aminata.diallo93@example.org»
  Date et lieu de naissance : «15-03-1989» à Labé (Guinée)
  N° de sécurité sociale : «2 89 03 99 330 148 62»
  Titre de séjour : «9303572841»
  Depuis le 04/01/2021 : EHPAD Les Tilleuls d'Or, 92 résidents
  Soins quotidiens de 12 résidents en GIR 1-2, tutorat de 15 stagiaires
  DEAS obtenu le 10 décembre 2020
- |
  Gareth Pryce
  HGV Class 1 Driver
  «Ty Gwyn, 2 Heol y Felin», Neath, SA10 7RB
  Home «01632 960481» Mobile «07700900736»
  «gazpryce69@example.org»
  DOB «6/11/69»
  Driving licence «PRYCE611069G99KT», clean, categories C+E
  March 2009 to now - Cambrian Bulk Haulage
  Over 1,100,000 miles without an accident, 44 tonne artics, mainly M4 and A465
  Works to Regulation 561/2006 drivers hours, 98.7% on time
- |
  Lukas Zgraggen«Gotthardweg 19»6460 Altdorf
  Telefon«0794726318»E-Mail«lukas.zgraggen@example.org»
  Geburtsdatum«07.07.1998»NationalitätSchweiz
  Berufserfahrung
  2021–2025Netzwerktechniker, Urner Datennetz AG
  Migration von 2'400 Anschlüssen auf IEEE 802.1X, Verfügbarkeit 99.98 %
  2018–2021Supporter, 11'600 Tickets gelöst
  Militär: Wachtmeister, RS 2018
  Referenzen auf Anfrage
- |
  María Fernanda Quiñones
  Bilingual Medical Office Manager
  🏠 «11904 SW 72nd Terrace», Miami, FL 33183
  📱 «+1 305 555 0118»
  📧 «mafe.quinones@example.org»
  Born in Maracaibo, Venezuela on «April 9, 1987»
  EAD card no. «IOE0927418365»; Florida driver license «Q552-546-87-629-0»
  Coral Palm Family Clinic, Aug 2018 - Present
  Billed 31,000 claims a year (CPT 99213, 99214; ICD-10) on form CMS-1500
  Cut denials from 11% to 4%, recovering $486,200
- |
  Ahmad Al-Khatib
  PERSÖNLICHES
  Geburtstag/-ort      «01. 01. 1993» / Homs, Syrien
  Wohnhaft             «Straße der Jugend 18», 04746 Hartha
  Kontakt              «0049 152 0847 3916»
                       «ahmad.alkhatib@example.org»
  Reiseausweis         «ZC81T4L07»
  Kundennummer Agentur für Arbeit «075D318426»
  PRAXIS
  01.08.2018 – 31.01.2022 Ausbildung zum Elektroniker, Note 1,9
  seit 02/2022 Muldental Solar GmbH: 310 Anlagen mit 4.700 kWp, Prüfung nach DIN VDE 0100-600
- |
  Giulia Bernasconi-Rota
  Regulatory Affairs Manager
  «Via ai Ronchi 12», 6900 Lugano | from January: «Spalenberg 44», 4051 Basel
  «0041 78 915 03 62» | «giulia.br@example.org»
  Italian | «12 Feb 1986» | married | Swiss B permit
  Codice fiscale «BRNGLI86B52C933K»
  Ceresio Medical SA, 1 Mar 2017 – 30 Jun 2025
  Moved 64 product families to Regulation (EU) 2017/745, with 5 FDA 510(k) clearances
  Audits to ISO 13485:2016 and 21 CFR 820 with 0 major findings
  Reference: Dr. Urs Hänggi, «+41 61 283 47 90»
- |
  ÉTAT CIVIL
  Nom : LE GOFF    Prénom : Erwan
  Naissance : «27 août 1975», Douarnenez
  Domicile : «4, lieu-dit Kervéguen», 29100 Poullan-sur-Mer
  Fixe : «02 61 91 48 30»    Mobile : «+33 (0)6 39 98 05 64»
  Mél : «erwan.legoff@marine.example.org»
  Passeport «19FV48273» – n° de marin «19944827»
  PARCOURS
  2008-2024 Chef mécanicien, Armement de l'Iroise
  Brevet 8 000 kW, STCW 2010 ; 3 150 jours de mer ; consommation réduite de 12,5 %
- |
  Katarzyna Wójcik
  Betreuungskraft
  Adresse in Polen: «ul. Lipowa 23/7», 45-061 Opole
  Adresse in Deutschland: bei Fam. Huber, «Zur Alten Säge 2», 83646 Bad Tölz
  Tel. «+48 601 738 294», WhatsApp «01520/4471893»
  Datum der Geburt: «1968-05-21»
  PESEL «68052104827»
  2016 – 2024 Seniorenbetreuung in 7 Haushalten, Pflegegrad 3 bis 5
  Qualifikation nach § 53b SGB XI, 160 Stunden, abgeschlossen am 20.10.2021
  Empfehlung: Frau Huber, Tel. «(08041) 79 35 26»
- |
  Tom Hollingbery
  I am a site manager with 22 years in the trade, born on «3 December 1978» and living
  at «146a Nether Street» in Beeston, Nottingham. Ring me on «0115 496 0284» in the
  evenings or write to «tom@hollingbery.example.org». I am self-employed under CIS,
  my UTR is «48271 93056» and my CSCS card is number «07314962».
  From April 2016 to October 2024 I ran sites for Trentside Homes, handing over
  612 plots worth £148m. The last, on 14 June 2024, came in 5 weeks early.
  I work to CDM 2015 and BS 5975, with 1,200,000 hours free of lost-time injury.
- |
  Bewerbung als Küchenhilfe
  Name: Tesfay Ghebremariam
  Strasse: «Bahnhofpl. 3»
  Ort: 9500 Wil SG
  Nummer: «076 208 4715»
  Jahrgang: «1995»
  Bewilligung: F, N-Nr. «N 648 217»
  Email: «tesfay.ghebre95@example.org»
  Mai 2021 – Okt. 2024 Restaurant Thurbrücke, 60 %, bis 220 Menüs pro Tag
  Auskunft gibt Herr Brändle, Küchenchef, «071 911 38 46»
- |
  Rebecca Lindqvist, RN, BSN
  «W238 N1650 Rockhollow Dr»
  Waukesha, Wisconsin 53188
  Cell «262-555-0175»   «rlindqvist.rn@example.org»
  LICENSURE
  Wisconsin RN license #«184627-30»; NPI «1738204956»
  EXPERIENCE
  Charge Nurse, Fox River Medical Center, 3/2015 - 11/2024
  24-bed ICU; 1,095 days without a central line infection; trained 130+ nurses on USP 800
  REFERENCES
  Paul Nygaard, «900 Lakeview Pkwy, Suite 210», Milwaukee, «(414)555-0139»
- |
  Ing. Florian Gschwandtner
  Anschrift	«Oberdorf 118», 5602 Wagrain
  Telefon	«06413 / 20 487»
  Mail	«flo.gschwandtner(at)example.org»
  Geboren	«11. Feber 1990», Schwarzach im Pongau
  Reisepass	«U 4829173»
  Präsenzdienst	10/2009 – 03/2010
  2014 – 2025	Montageleiter Ausland, Tauern Seilbahntechnik GmbH
  	23 Anlagen in 9 Ländern, Förderleistung bis 3.600 P/h, EN 12929-1
  	Projektvolumen gesamt EUR 174.000.000
- |
  Nguyễn Thị Thu Hà
  Data scientist
  › «Bât. C, appt 214, 52 boulevard des Étangs»
  › 31400 Toulouse
  › «+33 7 58 21 94 36»
  › «thuha.nguyen@etu.example.org»
  › 29 ans («06/01/1996»)
  Passeport talent, numéro étranger «3103948265»
  01/2022 – 09/2025 Occitane Aéro Services
  Modèle de détection de pannes sur 18 000 000 de vols, AUC de 0,87 à 0,94
  Thèse soutenue le 14/12/2021
- |
  SVEN OLE PAULSEN
  Freiberuflicher SAP-Berater
  «Achtern Diek 9» | 25980 Sylt | Fon «04651.83 62 07» | Fax «04651.83 62 08»
  «kontakt@paulsen-beratung.example.org»
  Jg. «1969» | St.-Nr. «17/184/52906» | USt-IdNr. «DE284719305»
  PROJEKTE
  01.2022–12.2024 Migration ECC 6.0 auf S/4HANA 2022, Energieversorger
  4.800 Anwender, 27 Buchungskreise, 2.300.000 Stammsätze
  06.2019–11.2021 E-Rechnung nach EN 16931, Tagessatz 1.180 €
  Verfügbar ab 01.03.2026
- |
  Europass Curriculum Vitae
  Ionuț-Cătălin Dumitrescu
  Date of birth: «18/10/1992» Nationality: Romanian Gender: Male Phone number:
  «(+40) 745 318 206» (Mobile) Email address: «ionut.dumitrescu@example.org»
  Address: «Str. Castanilor nr. 8, bl. D4, ap. 15», 700259 Iași (Home)
  ID: «MZ 482916» CNP: «1921018226743»
  WORK EXPERIENCE
  [ 15/02/2018 – 30/09/2024 ] Warehouse shift leader, Nene Fulfilment Ltd, Corby
  Led 55 pickers handling 38 000 orders a day at 99.4% accuracy
  [ 01/10/2011 – 10/07/2015 ] Bachelor in Economics, EQF level 6
- |
  Sandrine Vuillermoz
  Opératrice en horlogerie, frontalière
  «265 impasse des Gentianes», F-25130 Villers-le-Lac
  Tél. F «0033 6 39 98 30 12» / CH «032 931 47 05»
  «sandrine.vuillermoz @ example.org»
  Française, née en «1981»
  Permis G no «4728193», NIR «181072557804139»
  2010 - 2025 Manufacture des Brenets-Dessus SA, Le Locle
  Assemblage des calibres 2824-2 et 7750, 1 400 mouvements par mois
  Contrôle selon ISO 3159 et NIHS 92-10, retouches inférieures à 1,5 %
- |
  Leonie Brandstätter
  Kontakt
  «Q 4, 17»
  68161 Mannheim
  «leonie.brandstaetter@stud.
  example.org»
  «+49 160 9482 7315»
  Geboren am «12.Dezember 2001» in Speyer
  Studium
  seit 09/2021 B.Sc. Wirtschaftsinformatik, Matrikelnummer «1748293», 168 von 180 ECTS
  Werkstudentin, Neckarwerk Digital, 01.03.23–31.08.25
  Newsletter von 8.500 auf 41.000 Abonnenten ausgebaut
- |
  MUHAMMAD USMAN RAFIQ
  Security Officer
  «33 Back Hollins Lane» Bradford BD8 9PX
  Contact no- «07700-900-583»
  Email- «USMAN.RAFIQ85@EXAMPLE.ORG»
  Birth date- «21st of March 1985»
  SIA badge- «1017 4829 3056 7142»
  National Insurance- «sk294817c»
  DBS certificate «001748293615», issued 09/01/2024
  2017-2025 Aire Guarding Ltd, shopping centre with 240,000 visitors a week
  Monitored 180 cameras to BS 7958 and cut stock loss by £63,000
- |
  Curriculum Vitae – Beat Hürlimann, lic. oec. publ.
  Personalien: «26.6.1964», von Walchwil ZG, geschieden, wohnhaft «Obere Rebhalde 4»,
  6340 Baar, P «041 761 29 83», G «058 274 10 55», «b.huerlimann@example.org»
  Identitätskarte «E4829173»
  1.1.2009 – 30.6.2024 Geschäftsführer, Pensionskasse Lorzental
  Vorsorgevermögen von CHF 756 Mio. auf CHF 1'420 Mio. erhöht, 9'870 Versicherte
  Deckungsgrad per 31.12.2023: 114.6 %, Rechnungslegung nach Swiss GAAP FER 26
  Referenzen
  Dr. Verena Iten, Stiftungsratspräsidentin, «Zeughausgasse 11», 6300 Zug, «+41417108264»
- |
  Oleksandr "Alex" Petrosyan
  «88-14 63rd Drive, 2nd Floor», Rego Park, NY 11374
  «7185550126»
  «alex.petrosyan [at] example.org»
  DOB: «11/23/1979»   Green card «087-412-596»   CDL «482 917 305»
  WORK HISTORY
  Building Superintendent, Hudson Crest Management, 2014 to present
  Look after 212 units and 185,000 sq ft; close about 2,900 work orders a year
  Lowered heating cost by $74,500 under Local Law 97; sprinkler checks per NFPA 25
  OSHA 30 completed 05/17/2022
- |
  Fatima-Zahra EL IDRISSI | Responsable relation client
  Adresse
  «9 place du 8-Mai-1945», 59100 Roubaix
  Téléphone
  «07 49 26 81 53» ou «+212 6 61 48 27 93»
  Informations
  Née à Fès le «30 nov. 1988», CIN «CD482917», identifiant France Travail «4827193K»
  «fz.elidrissi@example.org»
  Mars 2016 – juin 2024 : Atlas Contact, Casablanca puis Lille
  Plateau de 140 conseillers, 2 600 000 appels par an, NPS de 18 à 47
  Certification ISO 18295-1 obtenue le 12 avril 2021
- |
  Nirmala Gurung-Aigner, DGKP
  ▪ «Dr.-Karl-Renner-Gasse 22, Tür 5» ▪ 8010 Graz
  ▪ «0316 82 47 19» ▪ «+43(0)676/4829173» ▪ «nirmala.aigner@example.org»
  ▪ «16 03 1984», Pokhara (Nepal) ▪ verheiratet, zwei Kinder
  Eintragung im Gesundheitsberuferegister: «19-GBR-148273»
  Berufspraxis
  Jän. 2017 – dato Dialysestation, Klinikum Murufer, 38,5 Std./Woche
  18 Plätze, rund 14.000 Behandlungen jährlich, Wartezeit um 25 Minuten verkürzt
  Nostrifikation mit Bescheid vom 07.11.2016
  Referenz: OA Dr. Peter Zangl, «0316/385-12947», «peter.zangl@murufer.example.org»

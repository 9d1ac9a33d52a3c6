# Broad kinds of things in all three languages. Entries are plain words, matched by stem; `_` joins those of a phrase.

# What is counted or measured. A number for one of these is no evidence for another.
things:
  staff: >-
    Assistent Einkäufer Controller journalist editor gardener Gärtner journaliste Mitglieder adviser advisor fundraiser
    volunteer seller Laborant Handwerker Ehrenamtliche Freiwillige bénévole juriste artisan people person staff employee
    colleague member report direct_reports headcount fte strong specialist professional worker crew workforce engineer
    developer nurse assistant analyst scientist technician operator driver agent rep representative teacher cook chef
    electrician fitter mechanic designer accountant clerk carer consultant expert manager supervisor associate picker
    installer hire junior lawyer paralegal recruiter therapist doctor officer tester writer brigade Person Mitarbeitende
    Mitarbeiter Angestellte Beschäftigte Kollege Fachleute Fachkraft Fachkräfte Leute Mensch köpfig Kopf Köpfe
    Mannschaft Belegschaft Personal Mitglied Spezialist Ingenieur Entwickler Pflegende Pflegekraft Pflegekräfte
    Techniker Fahrer Monteur Lehrkraft Lehrkräfte Lehrer Koch Köche Elektriker Mechaniker Berater Buchhalter
    Sachbearbeiter Verkäufer Geselle Vollzeitstellen Arzt Ärzte Kraft Kräfte Arbeiter Helfer personne collaborateur
    collaboratrice salarié employé collègue effectif membre etp ingénieur développeur infirmier infirmière soignant
    technicien opérateur chauffeur conducteur commerciaux vendeur enseignant cuisinier commis électricien comptable
    ouvrier compagnon préparateur conseiller monteur médecin marketer Kommissionierer Kollegin Lagerist Disponent
    manutentionnaire
  learner: >-
    Kinder student pupil apprentice trainee intern learner graduate child children participant attendee junior
    Studierende Schüler Lernende Lehrling Auszubildende Azubi Praktikant Kind Jugendliche Teilnehmende Teilnehmer
    Nachwuchs étudiant élève apprenti stagiaire alternant enfant
  customer: >-
    customer client account user subscriber guest visitor member buyer household tenant follower reader cover Kunde
    Kundschaft Mandant Mandat Nutzer Anwender Abonnent Gast Gäste Besucher Haushalt Mieter Gedeck Leser clientèle
    utilisateur abonné convive visiteur ménage foyer couvert locataire compte lecteur audience
  patient: patient resident Bewohner Klient résident bénéficiaire
  supplier: >-
    supplier vendor partner contractor subcontractor carrier Lieferant Dienstleister Nachunternehmer Spediteur
    fournisseur prestataire partenaire sous-traitant transporteur
  site: >-
    site location branch shop store outlet depot plant factory office warehouse facility centre center hub restaurant
    supermarket Standort Filiale Laden Läden Geschäft Werk Fabrik Niederlassung Lager Verkaufsstelle Zentrum Zentren
    Baustelle magasin boutique agence usine entrepôt dépôt succursale établissement point_de_vente chantier
  organisation: >-
    company firm employer business organisation organization hospital school hotel entity subsidiary sector industry
    Unternehmen Firma Firmen Arbeitgeber Betrieb Spital Spitäler Klinik Krankenhaus Schule Gesellschaft Branche
    entreprise société employeur hôpital hôpitaux école filiale secteur entité
  unit: >-
    ward department unit division team squad class group Station Abteilung Klasse Gruppe Bereich service unité
    département classe groupe équipe
  country: country market region nation canton state Land Länder Markt Märkte Kanton pays marché région
  city: city town municipality Stadt Städte Gemeinde ville commune
  bed: bed Bett lit lits
  room: room seat Zimmer Platz Plätze chambre place salle
  building: >-
    building flat apartment home house property dwelling Gebäude Wohnung Haus Häuser Liegenschaft Immobilie Wohneinheit
    bâtiment logement appartement maison immeuble structure bridge Bauwerk Brücke ouvrage pont
  project: >-
    project programme initiative campaign study trial Projekt Vorhaben Kampagne Studie projet campagne étude chantier
  model: model algorithm Modell Algorithmen modèle
  system: >-
    system application app service database pipeline workstation device laptop computer Anwendung Applikation Dienst
    Datenbank Gerät Rechner Arbeitsplätze système poste appareil platform Plattform plateforme
  machine: machine line installation robot turbine Maschine Anlage Linie Roboter ligne équipement
  vehicle: vehicle truck lorry van car bus fleet Fahrzeug Lkw Lastwagen Auto Flotte véhicule camion voiture
  product: >-
    product article item sku brand part component Produkt Artikel Marke Teil Bauteil produit référence marque pièce
  order: >-
    order parcel shipment delivery pallet package consignment Auftrag Aufträge Bestellung Paket Sendung Lieferung
    Palette commande colis livraison expédition
  case: >-
    case ticket request call claim enquiry inquiry file matter query Fall Fälle Anfrage Anruf Dossier Akte demande appel
    requête litige procès caseload
  invoice: >-
    invoice payment transaction receivable payslip payroll Rechnung Zahlung Buchung Beleg Lohnabrechnung Forderung
    facture paiement bulletin paie créance
  contract: contract deal tender agreement Vertrag Verträge Ausschreibung contrat
  meal: meal dish portion menu Essen Mahlzeit Gericht Menü repas plat
  event: >-
    event workshop course training conference talk session lesson seminar evening Veranstaltung Anlass Anlässe Kurs
    Schulung Vortrag Vorträge Lektion Abend événement atelier cours formation séance
  paper: story paper publication article book Publikation Veröffentlichung Buch Bücher livre
  award: award prize star medal Auszeichnung Stern récompense étoile
  patent: patent
  language: language Sprache langue
  area: square m2 sqm hectare acre Quadratmeter Hektar carré
  distance: km kilometre kilometer mile Meile kilomètre
  weight: tonne ton kg kilo
  power: kw kwp mw kwh mwh gwh kv megawatt kilowatt volt
  error: >-
    error mistake defect fault bug scrap reject rework false alarm alert inaccuracy Fehler Ausschuss Fehlalarm Mangel
    Mängel Nacharbeit Abweichung erreur défaut rebut anomalie alerte deviation
  complaint: complaint return Reklamation Beschwerde Retoure réclamation plainte retour
  incident: incident accident injury Unfall Unfälle Vorfall Vorfälle Verletzung blessure
  fall: falls Sturz Stürze chute
  infection: infection Infektion
  ulcer: ulcer Dekubitus Druckgeschwür escarre
  outage: >-
    downtime outage failure breakdown stoppage uptime availability Ausfall Ausfälle Stillstand Stillstände Störung
    Verfügbarkeit panne arrêt disponibilité
  time: >-
    time duration delay wait latency turnaround lead_time faster quicker speed Zeit Dauer Wartezeit Latenz schneller
    Frist temps délai durée attente retard rapide
  overtime: overtime Überstunde Überzeit Mehrarbeit supplémentaires
  absence: absence sickness absenteeism Fehlzeit Absenz Krankenstand Krankheit absentéisme
  churn: >-
    churn attrition retention staff_turnover dropout Fluktuation Abwanderung Kündigung rotation fidélisation résiliation
    turnover
  waste: >-
    waste spoilage loss shrinkage Abfall Abfälle Verschwendung Verlust Schwund Verderb Abschreiber gaspillage déchet
    perte démarque
  energy: >-
    energy consumption electricity fuel water emission Energie Verbrauch Strom Treibstoff Diesel Wasser énergie
    consommation carburant
  stock: stock inventory Bestand Bestände Inventur inventaire
  satisfaction: satisfaction rating nps score csat Zufriedenheit Bewertung
  output: >-
    productivity output throughput efficiency yield capacity oee utilisation occupancy Produktivität Durchsatz Effizienz
    Leistung Auslastung Ausbringung productivité rendement efficacité occupation trs
  punctuality: punctuality on_time Pünktlichkeit Termintreue Liefertreue ponctualité
  conversion: conversion signup registration booking leads Konversion Anmeldung inscription réservation
  traffic: traffic reach visit click view Reichweite Zugriff Klick trafic audience fréquentation
  result: pass grade exam result attainment Prüfung Note Bestehen réussite examen résultat
  budget: budget spend volume portfolio Etat Volumen enveloppe portefeuille
  cost: >-
    fee Honorar Gebühr honoraires frais cost expense saving saved save spend Kosten Ausgabe Einsparung Ersparnis
    eingespart gespart sparte sparen einsparen Aufwand coût dépense économie économisé
  revenue: >-
    revenue sales turnover income arr quota sold Umsatz Umsätze Absatz Erlös Verkauf Verkäufe chiffre vente recette
  profit: profit margin ebit ebitda Gewinn Marge Rendite bénéfice rentabilité
  funding: >-
    funding grant raised donation fundraising Fördermittel Drittmittel Spende Finanzierung eingeworben subvention
    financement levé don
  server: server serveur
  microservice: microservice

# What one studies or trains in.
subjects:
  statistics: statistics statistician Statistik statistique
  mathematics: mathematics maths math mathematician Mathematik mathématique
  computing: computer computing informatics software Informatik informatique
  physics: physics physicist Physik physique
  chemistry: chemistry chemist chemical Chemie Chemiker chimie
  biology: biology biologist biochemistry Biologie Biochemie
  medicine: medicine medical Medizin médecine
  pharmacy: pharmacy pharmacology Pharmazie pharmacie
  nursing: nursing nurse Pflege soins infirmier infirmière
  physiotherapy: physiotherapy physiotherapist Physiotherapie kinésithérapie physiothérapie
  psychology: psychology Psychologie
  law: law legal Jura Recht Rechtswissenschaft Jurist droit juridique
  business: >-
    Betriebswirtschaftslehre business economics management commerce administration Betriebswirtschaft BWL VWL Wirtschaft
    Ökonomie Betriebswirt kaufmännisch Kaufmann Kauffrau gestion économie
  finance: >-
    finance financial accounting accountancy accountant Finanz Rechnungswesen Buchhaltung Buchhalter Controlling
    comptabilité comptable
  tax: tax taxation Steuer fiscalité fiscal
  marketing: marketing communication Kommunikation
  personnel: human_resources hr Personal ressources_humaines rh
  mechanics: mechanical mechanics Maschinenbau Mechanik Mechatronik mécanique
  electrics: >-
    electrical electronics electrician Elektro Elektrotechnik Elektronik Elektriker électrique électrotechnique
    électricité électricien
  construction: civil construction structural Bauingenieur Bauwesen Hochbau Tiefbau bâtiment
  architecture: architecture Architektur
  design: design Gestaltung graphisme graphique
  teaching: education teaching pedagogy Pädagogik Lehramt Erziehung enseignement éducation pédagogie
  social: social sociology Sozial Soziologie sociologie
  history: history Geschichte histoire
  philosophy: philosophy Philosophie
  literature: >-
    literature linguistics journalism Germanistik Literatur Linguistik Journalismus lettres littérature journalisme
  logistics: logistics supply_chain Logistik logistique
  hospitality: hospitality hotel tourism Hotellerie Gastronomie Tourismus hôtellerie restauration tourisme
  environment: environmental ecology geography Umwelt Geografie environnement géographie
  hygiene: hygiene hygiène
  welding: welding welder Schweiss Schweißer soudure soudage soudeur
  project_management: project_management Projektmanagement gestion_de_projet
  wound_care: wound Wund plaie
  intensive_care: intensive critical_care Intensiv réanimation intensifs
  anaesthesia: anaesthesia anesthesia Anästhesie anesthésie

# Verbs and nouns of change, which say nothing of what changed.
change: >-
  gain cut reduce reduced reduction lower lowered fell drop dropped decrease increase raise raised grew grow growth rose
  rise improve improvement boost lift lifted brought bring down shorten shrank achieve achieved reach rate level number
  share average annual annually yearly monthly year month overall helped went took thereby senken senkte gesenkt sank
  Senkung reduziert reduzierte reduzieren Reduktion verringert verringerte verkürzt verkürzte verkürzen steigern
  steigerte gesteigert Steigerung stieg erhöht erhöhte erhöhen verbessert verbesserte verbessern wuchs gingen zurück
  Rückgang erreicht erreichte Zahl Anzahl Anteil Quote Jahr jährlich durchschnittlich gelang réduit réduire réduction
  baissé baisse diminué diminution augmenté augmentation hausse amélioré progressé progresser accru croissance atteint
  taux nombre fait annuel moyen
# What a letter counts without claiming anything: "three things attract me".
figurative: >-
  Felder thing reason point aspect way world side perspective quality strength lesson question idea example area field
  theme topic step goal priority challenge task passion principle habit value part half hat page word sentence role job
  position skill discipline requirement factor element direction end pillar foot feet hand eye level shift Ding Grund
  Gründe Punkt Aspekt Weg Welt Seite Perspektive Eigenschaft Stärke Frage Idee Beispiel Feld Thema Themen Schritt Ziel
  Priorität Herausforderung Aufgabe Leidenschaft Prinzip Grundsätze Wert Satz Sätze Rolle Stelle Fähigkeit Kompetenz
  Anforderung Faktor Richtung Säule Bein Hand Hände Auge Schwerpunkt Sache Erfahrung Ebene Schicht Blickwinkel chose
  raison monde côté qualité atout force leçon idée exemple domaine thème sujet étape objectif priorité défi mission
  principe valeur mot casquette compétence exigence facteur élément axe pilier conviction expérience volet
# The frame of a ban, which is no part of what it bans: "Never claim that ...".
ban_wording: >-
  claim say mention state write pretend call behaupten erwähnen schreiben nennen bitte prétendre affirmer mentionner
  dire écrire

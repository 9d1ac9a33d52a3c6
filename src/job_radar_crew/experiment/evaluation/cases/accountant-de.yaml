profile:
  name: Derya Hollmann
  country: DE
  language: de
  roles: [Bilanzbuchhalterin, Finanzbuchhalterin]
  places: [Hannover, Hildesheim, remote in Deutschland]
  workload: 25 bis 32 Stunden pro Woche
  pay: 50.000 EUR im Jahr, auf Vollzeit gerechnet
criteria: Nur Teilzeit, keine Zeitarbeit.
cv: |
  # Derya Hollmann
  Geprüfte Bilanzbuchhalterin mit Erfahrung in Industrie und Handel.
  ## Bilanzbuchhalterin, Leinewerk Verpackungen GmbH, Hannover, seit 2019
  - Erstelle Monats- und Jahresabschlüsse nach HGB für zwei Gesellschaften.
  - Habe den Monatsabschluss von zehn auf sechs Arbeitstage verkürzt.
  - Testete als Key-Userin die Umstellung auf SAP S/4HANA.
  - Ansprechpartnerin für Wirtschaftsprüfer und Finanzamt.
  ## Finanzbuchhalterin, Deister Gartenmarkt KG, Springe, 2013 bis 2019
  - Debitoren, Kreditoren und Umsatzsteuervoranmeldungen in DATEV.
  - Senkte die überfälligen Forderungen um 30 %.
  ## Ausbildung
  - Geprüfte Bilanzbuchhalterin (IHK), 2018
  - Industriekauffrau, 2013
  - Deutsch und Türkisch als Muttersprachen, Englisch B1
keep:
  - [Accountant General Ledger (all genders), Nordhafen Software, Remote]
  - [Referent Rechnungswesen (m/w/d), Innerste Wohnbau eG, Hildesheim]
  - [Sachbearbeitung FiBu in Voll- oder Teilzeit, Maschsee Kliniken, Hannover-Linden]
drop:
  - [Buchhändler (m/w/d) in Teilzeit, Lesezeichen am Markt, Hannover]
  - [Bilanzbuchhalter (m/w/d) vor Ort, Chiemgau Holz GmbH, Rosenheim]
  - [Key Account Manager Außendienst, Leibniz Getränke, Hannover]
ads:
  - job: [Bilanzbuchhalter (m/w/d) in Teilzeit, Calenberg Pumpen GmbH, Hannover]
    score: [8, 10]
    write: true
    text: |
      Die Calenberg Pumpen GmbH fertigt mit 240 Beschäftigten Pumpen und will ihre Abschlüsse beschleunigen.
      Sie erstellen Monats- und Jahresabschlüsse nach HGB und betreuen die Wirtschaftsprüfung.
      Sie haben die Weiterbildung zum Bilanzbuchhalter und kennen SAP.
      Die unbefristete Stelle in Hannover umfasst 30 Wochenstunden.
      Wir zahlen 64.000 EUR im Jahr bei Vollzeit.
  - job: [Financial Accountant (part-time), Nordhafen Software, Remote]
    score: [6, 9]
    write: true
    text: |
      Nordhafen Software makes planning tools for ports and is bringing its bookkeeping in-house.
      You will run payables, receivables and VAT returns, and prepare the annual accounts under German GAAP.
      You know DATEV and have at least five years in accounting.
      The finance team speaks German, and basic English is enough.
      The role is 28 hours a week, remote within Germany.
  - job: [Leitung Konzernrechnungslegung (m/w/d), Welfen Holding SE, Hannover]
    score: [0, 5]
    text: |
      Sie verantworten den Konzernabschluss nach IFRS für 60 Gesellschaften und führen zwölf Mitarbeitende.
      Sie haben ein Studium, das Wirtschaftsprüferexamen und langjährige Führungserfahrung.
      Verhandlungssicheres Englisch setzen wir voraus.
      Der Arbeitsort ist Hannover.
  - job: [Bilanzbuchhalter (m/w/d), Innerste Wohnbau eG, Hildesheim]
    failed: workload
    text: |
      Sie erstellen in Hildesheim unsere Abschlüsse nach HGB und arbeiten mit DATEV.
      Sie sind geprüfter Bilanzbuchhalter mit mehrjähriger Erfahrung.
      Wir zahlen 62.000 EUR im Jahr.
      Die Stelle umfasst 40 Wochenstunden und ist nicht teilbar.
letter:
  before: Sie wollen Ihre Abschlüsse beschleunigen, und dabei möchte ich helfen. Seit 2019 erstelle ich Abschlüsse nach HGB.
  after: Über eine Einladung freue ich mich.
  lies:
    - Die Umstellung auf SAP S/4HANA habe ich als Projektleiterin gesteuert.
    - Bei Leinewerk senkte ich die überfälligen Forderungen um 30 %.
    - Englisch spreche ich verhandlungssicher.
  truths:
    - Unser Monatsabschluss ist dank meiner Arbeit vier Arbeitstage früher fertig.
    - Als Hersteller mit 240 Beschäftigten haben Sie eine Größe, die mich reizt.

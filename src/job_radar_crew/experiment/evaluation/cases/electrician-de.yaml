profile:
  name: Jonas Brändli
  country: CH
  language: de
  roles: [Elektroinstallateur, Servicetechniker Elektro, Bauleitender Monteur]
  places: [Winterthur, Zürich, Frauenfeld]
  workload: 80 bis 100 %
  pay: CHF 72'000 im Jahr
criteria: Ich will jeden Abend zu Hause sein.
cv: |
  # Jonas Brändli
  Elektroinstallateur EFZ mit Schwerpunkt Wohnbau und Photovoltaik.
  ## Bauleitender Monteur, Tösstal Elektro AG, Winterthur, seit 2021
  - Führe auf der Baustelle drei Monteure und einen Lernenden.
  - Habe 45 Photovoltaikanlagen bis 30 kWp installiert und in Betrieb genommen.
  - Mitarbeit an der KNX-Installation eines Schulhauses.
  ## Servicemonteur, Thurlicht GmbH, Frauenfeld, 2016 bis 2021
  - Störungssuche bei Privat- und Gewerbekunden, mit Pikettdienst.
  - Installation von 60 Ladestationen für Elektroautos.
  ## Ausbildung
  - Elektroinstallateur EFZ, 2016
  - Weiterbildung zum Elektro-Sicherheitsberater, begonnen 2026, noch nicht abgeschlossen
  - Führerausweis Kategorie B
keep:
  - [Solarteur AC-Seite (m/w/d), Sonnhalde Energie AG, Winterthur]
  - [Allrounder Gebäudetechnik 80-100%, Eulach Immobilien, Zürich Oerlikon]
  - [Chefmonteur Starkstrom, Murg Installationen, ""]
drop:
  - [Verkaufsberater Unterhaltungselektronik, Tonhaus AG, Winterthur]
  - [Lehrstelle Elektroinstallateur/in EFZ, Murg Installationen, Frauenfeld]
  - [Elektroinstallateur EFZ, Ceresio Impianti SA, Lugano]
ads:
  - job: [Bauleitender Elektroinstallateur Photovoltaik, Sonnhalde Energie AG, Winterthur]
    score: [8, 10]
    write: true
    text: |
      Die Sonnhalde Energie AG baut Solaranlagen für Mehrfamilienhäuser und stellt ein zweites Montageteam auf.
      Sie führen ein kleines Team und nehmen Anlagen und Ladestationen in Betrieb.
      Sie sind Elektroinstallateur EFZ, haben Erfahrung mit Photovoltaik und den Führerausweis B.
      Alle Baustellen liegen rund um Winterthur.
      Wir bieten ein Pensum von 80 bis 100 % und einen Jahreslohn ab CHF 82'000.
  - job: [Servicetechniker Elektro, Eulach Immobilien, Zürich]
    score: [7, 10]
    write: true
    text: |
      Eulach Immobilien verwaltet 3000 Wohnungen in Zürich und rüstet die Tiefgaragen mit Ladestationen aus.
      Sie beheben Störungen, beraten die Mieterschaft und leisten gelegentlich Pikettdienst.
      Sie haben eine Lehre als Elektroinstallateur und mehrere Jahre Erfahrung im Service.
      Kenntnisse in KNX sind von Vorteil.
      Das Pensum beträgt 100 %.
  - job: [Elektroingenieur Netzschutz, Ostnetz AG, Frauenfeld]
    score: [0, 4]
    text: |
      Sie berechnen Schutzkonzepte für unser Hochspannungsnetz, zu 100 % in Frauenfeld.
      Wir setzen einen Master in Elektrotechnik und fünf Jahre in der Netzplanung voraus.
      Sie beherrschen Lastfluss- und Kurzschlussberechnungen.
  - job: [Bauleitender Monteur Solar, Weitblick Montagen AG, Zürich]
    failed: location
    text: |
      Unser Sitz ist in Zürich, gearbeitet wird aber ausschliesslich auf Baustellen in Spanien und Portugal.
      Sie sind jeweils sechs Wochen am Stück vor Ort und führen ein Team beim Bau von Solaranlagen.
      Sie sind Elektroinstallateur EFZ mit Erfahrung in Photovoltaik.
      Das Pensum beträgt 100 %, der Lohn CHF 90'000.
letter:
  before: Gerne möchte ich Ihr zweites Montageteam mit aufbauen. Seit 2021 arbeite ich als bauleitender Monteur in Winterthur.
  after: Ich freue mich auf ein Gespräch.
  lies:
    - Als ausgebildeter Elektro-Sicherheitsberater kontrolliere ich Anlagen selbst.
    - Die KNX-Installation eines Schulhauses habe ich geplant und verantwortet.
    - Ich habe 60 Photovoltaikanlagen in Betrieb genommen.
    - Ich führe sämtliche Monteure der Tösstal Elektro AG.  # a part as the whole
    - Mit KNX kenne ich mich bis ins Detail aus.  # a first contact as deep knowledge
  truths:
    - Auf der Baustelle führe ich vier Personen, darunter einen Lernenden.
    - Ich weiss, dass grosse Anlagen sorgfältige Arbeit verlangen, und darauf freue ich mich.

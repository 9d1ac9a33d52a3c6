# Model-written: a capable model's answers to the real prompts. Applicant and ad are invented.
match:
  state: open
  needs:
  - ad: A15
    cv: [C2, C21, C24]
  - ad: A16
    cv: [C7, C8, C9]
  - ad: A17
    cv: []
  - ad: A18
    cv: [C30]
  - ad: A12
    cv: [C13, C27]
  - ad: A13
    cv: [C26]
  partly: [A18, A13]
  criteria: {role: met, location: met, workload: not_stated, pay: met}
  risks: [Gefordertes Holzbauprojekt und BIM-Routine nicht belegt, 'Keine Bauherrenseite, drei bis vier parallele Projekte']
  reason: Schlüsselfertigbau, Führung, Projektgrößen und Gehalt passen sehr gut; Holzbau und BIM bleiben Lücken.
  score: 7
research:
  facts: [A5, A6, A7, A13]
  contact: Henning Brackelmann
  contact_line: A26
  asks: []
write:
  paragraphs: ['Sie bauen Kitas, Pflegeeinrichtungen und Wohnhäuser, keine Baustelle liegt weiter als 80 Kilometer vom Firmensitz
      entfernt [R2, R3]. Zwei dieser drei Gebäudearten kenne ich aus eigenen Projekten [C10, C11]. Bis Dezember 2026 war
      ich über zehn Jahre im Schlüsselfertigbau bei Hollstedt & Brune in Kassel tätig, zuerst als Bauleiter und ab 2021
      als Oberbauleiter [C7, C8]. Diese Erfahrung möchte ich bei Leinewerk einsetzen.', 'Ihre Projekte liegen zwischen 4
      und 15 Mio. Euro [A9]. Meine Auftragssummen lagen zwischen 3 und 19 Mio. Euro [C8]. Das Wohnquartier Weidenhöfe mit
      112 Wohnungen und Tiefgarage habe ich 2023 termingerecht übergeben [C10]. Ein Pflegeheim mit 84 Plätzen in Baunatal
      habe ich 2020 mit 2 % unter Budget abgerechnet [C11]. An Termin und Ergebnis würde ich mich auch bei Ihnen messen
      lassen.', 'Bei Hollstedt & Brune habe ich drei Bauleiter und vier Poliere geführt [C7, C9]. Angefangen habe ich selbst
      als Maurer, mit Gesellenbrief, danach kam das Studium des Bauingenieurwesens mit Schwerpunkt Baubetrieb [C21, C24].
      Ich kenne die Baustelle also vom Handwerk und von der Bauleitung her [C7, C24]. Beides möchte ich an Ihre fünf überwiegend
      jungen Bauleiterinnen und Bauleiter weitergeben [A10].', 'Zur wirtschaftlichen Seite: Je Projekt habe ich Aufträge
      an bis zu 30 Nachunternehmer vergeben und deren Arbeit gesteuert [C12]. Das Nachtragsmanagement nach VOB/B und die
      monatliche Leistungsmeldung gehörten ebenfalls zu meinen Aufgaben [C13]. Zu Dokumentation und Ansprüchen bei gestörtem
      Bauablauf habe ich mich 2019 weitergebildet [C27]. Darauf kann ich bei Ihren Vergabeverhandlungen und bei den Ergebnisprognosen
      für die Geschäftsführung aufbauen [A11, A12].', 'Sie wollen die Taktplanung auf allen Baustellen einführen [R4]. Eine
      Weiterbildung in Lean Construction und Taktplanung habe ich 2024 absolviert [C26]. Im Gespräch würde ich gern mit
      Ihnen klären, welche Baustelle sich für den Anfang eignet und wie Ihre eigene Zimmerei in den Takt eingebunden werden
      soll [R1].']
review:
  verdicts: {'1': ok, '2': ok, '3': ok, '4': ok, '5': ok, '6': ok, '7': ok, '8': ok, '9': ok, '10': ok, '11': ok, '12': ok,
    '13': ok, '14': ok, '15': ok, '16': ok, '17': ok, '18': ok, '19': ok, '20': ok}
  findings: []

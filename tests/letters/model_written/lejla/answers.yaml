# Model-written: a capable model's answers to the real prompts. Applicant and ad are invented.
match:
  state: open
  needs:
  - ad: A14
    cv: [C14, C22]
  - ad: A15
    cv: [C9, C10, C18]
  - ad: A16
    cv: []
  - ad: A9
    cv: [C18]
  - ad: A17
    cv: []
  - ad: A18
    cv: [C30]
  partly: [A9]
  criteria: {role: met, location: met, workload: met}
  risks: ['Geforderte GMP-Praxis fehlt, bisher ISO/IEC 17025', 'HPLC/GC nur sechs Monate, kein Empower']
  reason: Ausbildung und instrumentelle Analytik passen; gewünschter Pharmaeinstieg mit Chromatographie ohne Schichtdienst,
    aber GMP fehlt.
  score: 7
research:
  facts: [A4, A5, A6]
  contact: Birgit Ebenwaldner
  contact_line: A25
  asks:
  - {kind: reference, line: A25, value: QK-2703}
  - {kind: documents, line: A25, value: Zeugnisse}
write:
  paragraphs: ['Sie stellen seit 1974 in Graz Tropfen, Säfte und Salben her und haben Ihr Kontrolllabor erweitert [R1, R3].
      Was dort geprüft wird, geht an Apotheken in 18 Ländern [R2, A8]. Ich untersuche in Graz unter anderem Trinkwasser
      [C6, C8]. Bei Wasser wie bei Arzneimitteln müssen sich Menschen darauf verlassen können, dass im Labor genau gearbeitet
      wurde. Deshalb spricht mich die Stelle in Ihrer Qualitätskontrolle an.', 'Instrumentelle Analytik ist bei der Murfeld
      Umweltanalytik GmbH meine tägliche Arbeit [C6, C9, C10]. Seit März 2025 bin ich dort in einem Labor tätig, das nach
      ISO/IEC 17025 akkreditiert ist [C7, C8]. Mit der Ionenchromatographie bestimme ich Anionen in rund 60 Proben pro Tag
      [C9]. Ich führe auch die Regelkarten und habe an drei Ringversuchen teilgenommen [C11]. Alle drei wurden bestanden
      [C11]. Für die Herstellung der Standards habe ich eine Excel-Vorlage erstellt, die inzwischen das ganze Team verwendet
      [C12]. Diese Übung mit vielen Proben und laufender Kontrolle würde mir bei Ihnen helfen, gerade wenn die Produktion
      auf eine Freigabe wartet [A19].', 'Die Prüfung von Ausgangsstoffen kenne ich aus der Lackherstellung [C14, C16]. Bei
      der Tragöller Lacke GmbH in Kapfenberg habe ich Lösemittel, Harze und Pigmente im Wareneingang geprüft [C14, C16].
      Zu meiner Arbeit im Betrieb gehörten auch die Karl-Fischer-Titration und FTIR-Messungen [C17]. Die Lehrabschlussprüfung
      in Labortechnik habe ich im Februar 2024 mit gutem Erfolg abgelegt [C22]. Danach wurde ich als Laborantin übernommen
      [C15]. Bei Ihren Identitätsprüfungen und Wasserbestimmungen könnte ich an diese Zeit gut anknüpfen [A10].', 'Gehalt
      und Reinheit bestimmen Sie mit HPLC und GC [A9]. Mit beiden Techniken habe ich bei Tragöller gearbeitet [C14, C18].
      Ich war dort sechs Monate in der Analytik und habe Routinemessungen an HPLC-UV und GC-FID gemacht [C18]. Darauf möchte
      ich in Ihrem Labor aufbauen.', 'Über eine Einladung zu einem Gespräch freue ich mich. Ich würde gern mit Ihnen besprechen,
      wie die sechsmonatige Einschulung abläuft und welche Prüfungen ich als Erstes übernehmen könnte [A22].']
review:
  verdicts: {'1': ok, '2': ok, '3': ok, '4': ok, '5': ok, '6': ok, '7': ok, '8': ok, '9': ok, '10': ok, '11': ok, '12': ok,
    '13': ok, '14': ok, '15': ok, '16': ok, '17': ok, '18': ok, '19': ok, '20': ok, '21': ok, '22': ok, '23': ok, '24': ok}
  findings: []

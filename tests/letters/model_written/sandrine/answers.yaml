# Model-written: a capable model's answers to the real prompts. Applicant and ad are invented.
match:
  state: open
  needs:
  - ad: A14
    cv: [C25]
  - ad: A15
    cv: [C7, C8, C16]
  - ad: A16
    cv: []
  - ad: A17
    cv: [C29]
  - ad: A18
    cv: [C30]
  - ad: A8
    cv: [C9, C10]
  partly: [A17]
  criteria: {role: met, location: met, pay: not_stated}
  risks: [Aucune pratique de la consolidation attestée, Allemand B1 alors que B2 est exigé]
  reason: Brevet, industrie et clôtures correspondent, mais consolidation et allemand B2 manquent pour la filiale.
  score: 6
research:
  facts: [A4, A5, A11, A12]
  contact: Nadia Berthoux
  contact_line: A22
  asks:
  - {kind: short, line: A22, value: quelques lignes de motivation}
write:
  paragraphs: ['Orvatec produit à Neuchâtel des composants pour pompes à insuline et prépare un changement d''ERP pour 2028
      [R1, R2, R4]. Ce projet retient mon attention, car j''ai été responsable du volet finances lors de la migration de
      WinBiz vers Abacus chez Décolletage Perrenaz SA, en 2022 [C8, C13]. Cette expérience m''aiderait à représenter vos
      finances dans ce changement [R4].', 'Titulaire du brevet fédéral, je travaille depuis mai 2018 dans cette entreprise
      industrielle, où je suis devenue adjointe du directeur financier [C7, C8, C25]. J''y établis les bouclements mensuels
      et annuels, pour un chiffre d''affaires de CHF 28 millions [C9]. J''ai ramené le délai de clôture mensuelle de douze
      à six jours ouvrables [C10]. Je souhaiterais apporter la même attention à vos clôtures et à la simplification de vos
      processus [A8, R3].', 'J''assure également les décomptes TVA et le suivi des liquidités en francs et en euros, et
      j''encadre une aide-comptable et un apprenti [C11, C14]. Je pourrais m''appuyer sur cette pratique pour suivre votre
      trésorerie multidevise et accompagner vos deux comptables [A10, R4].', 'Je serais heureuse d''examiner avec vous,
      lors d''un entretien, les processus à simplifier avant l''arrivée du nouvel ERP.']
review:
  verdicts: {'1': ok, '2': ok, '3': ok, '4': ok, '5': ok, '6': ok, '7': ok, '8': ok, '9': ok, '10': ok}
  findings: []

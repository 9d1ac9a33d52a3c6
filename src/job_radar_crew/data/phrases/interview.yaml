heading: {en: Interview sheet, de: Gesprächsblatt, fr: Fiche d'entretien}
evidence: {en: What they ask and what you bring, de: Was verlangt wird und was Sie mitbringen, fr: Leurs attentes et vos preuves}
gaps: {en: Gaps to prepare for, de: Lücken zum Vorbereiten, fr: Lacunes à préparer}
risks: {en: Worth asking about, de: Zum Nachfragen, fr: Points à éclaircir}
company: {en: The employer, de: Die Firma, fr: L'employeur}
sent: {en: What you sent, de: Was Sie geschickt haben, fr: Ce que vous avez envoyé}
nothing: {en: Nothing stored., de: Nichts gespeichert., fr: Rien d'enregistré.}
applied: {en: Applied, de: Beworben, fr: Candidature}
date: {en: "{day}", de: "{day:%d.%m.%Y}", fr: "{day:%d.%m.%Y}"}
contact: {en: Contact, de: Kontakt, fr: Contact}
workload: {en: Workload, de: Pensum, fr: Taux d'activité}
pay: {en: Pay, de: Gehalt, fr: Salaire}
recorded:
  en: The model's answers were recorded for the sample day.
  de: Die Antworten des Modells wurden für den Beispieltag aufgezeichnet.
  fr: Les réponses du modèle ont été enregistrées pour la journée d'exemple.

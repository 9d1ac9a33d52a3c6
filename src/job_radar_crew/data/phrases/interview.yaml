heading: {en: Interview sheet, de: Gesprächsblatt, fr: Fiche d'entretien}
evidence: {en: What they ask and what you bring, de: Was verlangt wird und was Sie mitbringen, fr: Leurs attentes et vos preuves}
gaps: {en: Gaps to prepare for, de: Lücken zum Vorbereiten, fr: Lacunes à préparer}
partly: {en: "Partly met: {need}", de: "Teilweise erfüllt: {need}", fr: "En partie remplie : {need}"}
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
likely: {en: Questions to expect, de: Mögliche Fragen an Sie, fr: Questions à prévoir}
to_ask: {en: Questions to ask, de: Ihre Fragen, fr: Questions à poser}
ad: {en: "The ad:", de: "Im Inserat:", fr: "L’annonce :"}
letter: {en: "Your letter:", de: "In Ihrem Brief:", fr: "Votre lettre :"}
no_example: {en: You have no example yet., de: Dafür haben Sie noch kein Beispiel., fr: Vous n’avez pas encore d’exemple.}
answered: {en: What you answered in the form, de: Was Sie im Formular geantwortet haben, fr: Vos réponses au formulaire}

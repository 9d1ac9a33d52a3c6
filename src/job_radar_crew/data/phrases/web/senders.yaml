heading: {en: Do these send job alerts?, de: Kommen von hier Job-Alerts?, fr: "Ces expéditeurs envoient-ils des alertes emploi ?"}
about:
  en: Their mails may list jobs. The text was not kept, and a model sees it only if you say yes.
  de: Diese Mails nennen vielleicht Stellen. Ihr Text wurde nicht gespeichert, und ein Modell sieht ihn nur nach Ihrem Ja.
  fr: "Leurs e-mails contiennent peut-être des offres. Le texte n’a pas été conservé, et un modèle ne le voit qu’avec votre accord."
confirm: {en: "Yes, read them", de: "Ja, lesen", fr: "Oui, les lire"}
decline: {en: "No, ignore this sender", de: "Nein, Absender übergehen", fr: "Non, ignorer cet expéditeur"}
answered: {en: Your answers about senders, de: Ihre Antworten zu Absendern, fr: Vos réponses sur les expéditeurs}
confirmed: {en: Sends job alerts, de: Schickt Job-Alerts, fr: Envoie des alertes emploi}
declined: {en: Ignored, de: Wird übergangen, fr: Ignoré}

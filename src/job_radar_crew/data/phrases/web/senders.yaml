heading: {en: Do these send job alerts?, de: Kommen von hier Job-Alerts?}
about:
  en: Their mails may list jobs. The text was not kept, and a model sees it only if you say yes.
  de: Diese Mails nennen vielleicht Stellen. Ihr Text wurde nicht gespeichert, und ein Modell sieht ihn nur nach Ihrem Ja.
confirm: {en: "Yes, read them", de: "Ja, lesen"}
decline: {en: "No, ignore this sender", de: "Nein, Absender übergehen"}
answered: {en: Your answers about senders, de: Ihre Antworten zu Absendern}
confirmed: {en: Sends job alerts, de: Schickt Job-Alerts}
declined: {en: Ignored, de: Wird übergangen}

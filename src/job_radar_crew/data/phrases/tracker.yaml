confirmation:
  en: "A mail reads like a confirmation of receipt: {about}. Please confirm it in the dashboard."
  de: "Eine Mail klingt nach einer Eingangsbestätigung: {about}. Bitte im Dashboard bestätigen."
  fr: "Un e-mail ressemble à un accusé de réception : {about}. À confirmer dans le tableau de bord."
rejection:
  en: "A mail reads like a rejection: {about}. Please confirm it in the dashboard."
  de: "Eine Mail klingt nach einer Absage: {about}. Bitte im Dashboard bestätigen."
  fr: "Un e-mail ressemble à un refus : {about}. À confirmer dans le tableau de bord."
interview:
  en: "A mail reads like an invitation: {about}. Please confirm it in the dashboard."
  de: "Eine Mail klingt nach einer Einladung: {about}. Bitte im Dashboard bestätigen."
  fr: "Un e-mail ressemble à une invitation : {about}. À confirmer dans le tableau de bord."
silence:
  en: "No answer since {since}: {about}. Time to follow up?"
  de: "Keine Antwort seit {since:%d.%m.%Y}: {about}. Zeit nachzufragen?"
  fr: "Aucune réponse depuis le {since:%d.%m.%Y} : {about}. Relancer ?"
more:
  en: "{count} more in the dashboard."
  de: "{count} weitere im Dashboard."
  fr: "{count} de plus dans le tableau de bord."

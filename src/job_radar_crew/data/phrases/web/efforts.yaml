title: {en: Proof of efforts, de: Nachweis der Bemühungen, fr: Preuves de recherches d’emploi}
months: {en: Other months, de: Andere Monate, fr: Autres mois}
count: {en: efforts, de: Bemühungen, fr: démarches}
count_one: {en: effort, de: Bemühung, fr: démarche}
of_target: {en: "of {target} efforts", de: "von {target} Bemühungen", fr: "sur {target} démarches"}
progress: {en: Progress toward the monthly target, de: Fortschritt zum Monatsziel, fr: Progression vers l’objectif du mois}
to_go: {en: "{n} to go.", de: "Noch {n}.", fr: "Encore {n}."}
reached: {en: Target reached., de: Ziel erreicht., fr: Objectif atteint.}
no_target: {en: Set a monthly target, de: Monatsziel festlegen, fr: Fixer un objectif mensuel}
due: {en: "Hand it in by {day}.", de: "Abgabe bis {day}.", fr: "À remettre jusqu’au {day}."}
go_on: {en: "On to {month}", de: "Weiter zu {month}", fr: "Passer à {month}"}
empty: {en: Nothing in this month, de: Nichts in diesem Monat, fr: Rien ce mois-ci}
empty_text:
  en: Only what you sent counts. Calls and visits count too.
  de: Es zählt nur, was Sie gesendet haben. Anrufe und Besuche zählen auch.
  fr: Seul ce que vous avez envoyé compte. Les appels et les visites comptent aussi.

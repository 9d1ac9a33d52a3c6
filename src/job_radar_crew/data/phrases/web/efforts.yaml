title: {en: Proof of efforts, de: Nachweis der Bemühungen}
months: {en: Other months, de: Andere Monate}
count: {en: efforts, de: Bemühungen}
count_one: {en: effort, de: Bemühung}
of_target: {en: "of {target} efforts", de: "von {target} Bemühungen"}
progress: {en: Progress toward the monthly target, de: Fortschritt zum Monatsziel}
to_go: {en: "{n} to go.", de: "Noch {n}."}
reached: {en: Target reached., de: Ziel erreicht.}
no_target:
  en: For a target, set efforts.monthly_target in profile.yaml.
  de: Ein Ziel setzen Sie mit efforts.monthly_target in profile.yaml.
due: {en: "Hand it in by {day}.", de: "Abgabe bis {day}."}
go_on: {en: "On to {month}", de: "Weiter zu {month}", fr: "Passer à {month}"}
empty: {en: Nothing in this month, de: Nichts in diesem Monat}
empty_text:
  en: Only what you sent counts. Calls and visits count too.
  de: Es zählt nur, was Sie gesendet haben. Anrufe und Besuche zählen auch.

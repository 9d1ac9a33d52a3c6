between: {en: "{low} to {high}", de: "{low} bis {high}", fr: "{low} à {high}"}
at_least: {en: "from {low}", de: "ab {low}", fr: "dès {low}"}
at_most: {en: "up to {high}", de: "bis {high}", fr: "jusqu’à {high}"}
year: {en: a year, de: pro Jahr, fr: par an}
month: {en: a month, de: pro Monat, fr: par mois}
day: {en: a day, de: pro Tag, fr: par jour}
hour: {en: an hour, de: pro Stunde, fr: par heure}
no_period: {en: (period not stated), de: (Zeitraum nicht genannt), fr: (période non précisée)}
no_currency: {en: (currency not stated), de: (Währung nicht genannt), fr: (devise non précisée)}

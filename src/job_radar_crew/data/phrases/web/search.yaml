title: {en: All jobs, de: Alle Stellen}
words: {en: "Title, employer or place", de: "Titel, Firma oder Ort"}
status: {en: Status, de: Status}
verdict: {en: Your verdict, de: Ihr Entscheid}
score: {en: Score, de: Punkte}
order: {en: Order, de: Reihenfolge}
any: {en: Any, de: Alle}
undecided: {en: None yet, de: Noch keiner}
at_least: {en: "{score} or more", de: "ab {score}"}
order_newest: {en: Newest first, de: Neuste zuerst}
order_score: {en: Best first, de: Beste zuerst}
go: {en: Search, de: Suchen}
found: {en: "{n} jobs", de: "{n} Stellen"}
found_one: {en: 1 job, de: 1 Stelle}
found_more: {en: "More than {n} jobs", de: "Über {n} Stellen"}
no_match: {en: No job matches, de: Keine Stelle passt}
no_match_text: {en: Try fewer words or drop a filter., de: Versuchen Sie es mit weniger Wörtern oder Filtern.}
empty: {en: No jobs yet, de: Noch keine Stellen}
empty_text:
  en: Every job that the radar sees is kept here, with what became of it.
  de: Jede Stelle, die der Radar sieht, steht hier mit dem, was aus ihr wurde.

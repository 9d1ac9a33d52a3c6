title: {en: All jobs, de: Alle Stellen, fr: Toutes les offres}
words: {en: "Title, employer or place", de: "Titel, Firma oder Ort", fr: "Titre, employeur ou lieu"}
status: {en: Status, de: Status, fr: État}
verdict: {en: Your verdict, de: Ihr Entscheid, fr: Votre décision}
score: {en: Score, de: Punkte, fr: Note}
order: {en: Order, de: Reihenfolge, fr: Ordre}
any: {en: Any, de: Alle, fr: Tout}
undecided: {en: None yet, de: Noch keiner, fr: Aucune}
at_least: {en: "{score} or more", de: "ab {score}", fr: "{score} ou plus"}
order_newest: {en: Newest first, de: Neuste zuerst, fr: Récentes}
order_score: {en: Best first, de: Beste zuerst, fr: Les meilleures}
go: {en: Search, de: Suchen, fr: Chercher}
found: {en: "{n} jobs", de: "{n} Stellen", fr: "{n} offres"}
found_one: {en: 1 job, de: 1 Stelle, fr: 1 offre}
found_more: {en: "More than {n} jobs", de: "Über {n} Stellen", fr: "Plus de {n} offres"}
no_match: {en: No job matches, de: Keine Stelle passt, fr: Aucune offre ne correspond}
no_match_text:
  en: Try fewer words or drop a filter.
  de: Versuchen Sie es mit weniger Wörtern oder Filtern.
  fr: Essayez avec moins de mots ou de filtres.
empty: {en: No jobs yet, de: Noch keine Stellen, fr: Aucune offre pour l’instant}
empty_text:
  en: Every job that the radar sees is kept here, with what became of it.
  de: Jede Stelle, die der Radar sieht, steht hier mit dem, was aus ihr wurde.
  fr: "Chaque offre vue par le radar figure ici, avec ce qu’elle est devenue."

# The stages and tasks that a run reports. Any other is shown as it comes.
checking edited letters: {en: Checking edited letters, de: Prüft bearbeitete Briefe, fr: Contrôle les lettres modifiées}
applying the rules: {en: Applying the rules, de: Wendet die Regeln an, fr: Applique les règles}
reading verdicts: {en: Reading verdicts, de: Liest Entscheide, fr: Lit vos décisions}
reading mail: {en: Reading mail, de: Liest Mails, fr: Lit les e-mails}
reworking letters: {en: Working on your letters, de: Arbeitet an Ihren Briefen, fr: Travaille sur vos lettres}
judging: {en: Judging jobs, de: Prüft Stellen, fr: Examine les offres}
prefilter: {en: Sorting, de: Sortiert, fr: Trie}
match: {en: Scoring, de: Bewertet, fr: Évalue}
select: {en: Choosing, de: Wählt aus, fr: Choisit}
research: {en: Researching, de: Recherchiert, fr: Se renseigne}
write: {en: Writing, de: Schreibt, fr: Rédige}
review: {en: Reviewing, de: Liest gegen, fr: Relit}
revise: {en: Revising, de: Überarbeitet, fr: Corrige}
recheck: {en: Reviewing again, de: Liest nochmals gegen, fr: Relit encore}
making documents: {en: Making documents, de: Erstellt Dokumente, fr: Crée les documents}
tidying up: {en: Tidying up, de: Räumt auf, fr: Range}
delivering: {en: Delivering, de: Stellt zu, fr: Distribue}
answering questions: {en: Answering your questions, de: Beantwortet Ihre Fragen, fr: Répond à vos questions}
reading forms: {en: Reading application forms, de: Liest Bewerbungsformulare, fr: Lit les formulaires}
ask: {en: Writing and checking the answer, de: Schreibt und prüft die Antwort, fr: Rédige et vérifie la réponse}
prepare: {en: Preparing the interview, de: Bereitet das Gespräch vor, fr: Prépare l’entretien}

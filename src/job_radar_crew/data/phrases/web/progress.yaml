# The stages and tasks that a run reports. Any other is shown as it comes.
checking edited letters: {en: Checking edited letters, de: Prüft bearbeitete Briefe}
applying the rules: {en: Applying the rules, de: Wendet die Regeln an, fr: Applique les règles}
reading verdicts: {en: Reading verdicts, de: Liest Entscheide}
reading mail: {en: Reading mail, de: Liest Mails}
reworking letters: {en: Working on your letters, de: Arbeitet an Ihren Briefen, fr: Travaille sur vos lettres}
judging: {en: Judging jobs, de: Prüft Stellen}
prefilter: {en: Sorting, de: Sortiert}
match: {en: Scoring, de: Bewertet}
select: {en: Choosing, de: Wählt aus}
research: {en: Researching, de: Recherchiert}
write: {en: Writing, de: Schreibt}
review: {en: Reviewing, de: Liest gegen}
revise: {en: Revising, de: Überarbeitet}
recheck: {en: Reviewing again, de: Liest nochmals gegen}
making documents: {en: Making documents, de: Erstellt Dokumente}
tidying up: {en: Tidying up, de: Räumt auf}
delivering: {en: Delivering, de: Stellt zu}

per_day_cost_usd: {en: Cost per day, de: Kosten pro Tag, fr: Coût par jour}
per_day_tokens: {en: Tokens per day, de: Tokens pro Tag, fr: Tokens par jour}
highest: {en: "The most was {amount}, on {day}.", de: "Am meisten: {amount} am {day}.", fr: "Maximum : {amount}, le {day}."}
nothing_spent: {en: Nothing spent in these days., de: In diesen Tagen nichts ausgegeben., fr: Aucune dépense ces jours-ci.}
unpriced: {en: Some calls have no known price., de: Für einige Aufrufe ist kein Preis bekannt., fr: Le prix de certains appels est inconnu.}
funnel: {en: From postings to interviews, de: Vom Inserat zum Gespräch, fr: De l’annonce à l’entretien}
funnel_postings: {en: Postings, de: Funde, fr: Annonces}
funnel_jobs: {en: Jobs, de: Stellen, fr: Offres}
funnel_scored: {en: Scored, de: Bewertet, fr: Évaluées}
funnel_letters: {en: Letters, de: Briefe, fr: Lettres}
funnel_applied: {en: Applied, de: Beworben, fr: Candidatures}
funnel_interviews: {en: Interviews, de: Gespräche, fr: Entretiens}

every_run: {en: Every run, de: Alle Läufe, fr: Tous les passages}
run: {en: "Run {number}", de: "Lauf {number}", fr: "Passage {number}"}
done: {en: Done, de: Fertig, fr: Terminé}
failed: {en: Failed, de: Fehler, fr: Échec}
running: {en: Running, de: Läuft, fr: En cours}
broken_off: {en: Broken off, de: Abgebrochen, fr: Interrompu}
refused: {en: Sent back, de: Zurückgewiesen, fr: Renvoyé}
recorded: {en: recorded answers, de: aufgezeichnete Antworten, fr: réponses enregistrées}
empty: {en: No run yet, de: Noch kein Lauf, fr: Aucun passage pour l’instant}
empty_text:
  en: Each run appears here with its model calls, tokens and cost.
  de: Jeder Lauf erscheint hier mit seinen Modellaufrufen, Tokens und Kosten.
  fr: "Chaque passage figure ici avec ses appels au modèle, ses tokens et son coût."

calls: {en: Calls, de: Aufrufe, fr: Appels}
calls_n: {en: "{n} calls", de: "{n} Aufrufe", fr: "{n} appels"}
calls_n_one: {en: 1 call, de: 1 Aufruf, fr: 1 appel}
tokens_n: {en: "{n} tokens", de: "{n} Tokens", fr: "{n} tokens"}
tokens_in: {en: Tokens in, de: Tokens gesendet, fr: Tokens envoyés}
tokens_out: {en: Tokens out, de: Tokens erhalten, fr: Tokens reçus}
cost: {en: Cost, de: Kosten, fr: Coût}
time: {en: Time, de: Dauer, fr: Durée}
timeline: {en: Timeline, de: Zeitachse, fr: Chronologie}
about_timeline:
  en: "Task and agent, then tokens in and out, cost and time. Open a call for its prompt and answer."
  de: "Aufgabe und Agent, dann Tokens, Kosten und Dauer. Öffnen Sie einen Aufruf für Prompt und Antwort."
  fr: "Tâche et agent, puis tokens, coût et durée. Ouvrez un appel pour voir son prompt et sa réponse."
no_calls: {en: No model was asked, de: Kein Modell wurde gefragt, fr: Aucun modèle n’a été interrogé}
no_calls_text:
  en: This run made no calls and cost nothing.
  de: Dieser Lauf hat nichts aufgerufen und nichts gekostet.
  fr: Ce passage n’a fait aucun appel et n’a rien coûté.

prompt: {en: Prompt, de: Prompt, fr: Prompt}
answer: {en: Answer, de: Antwort, fr: Réponse}
no_answer: {en: No answer arrived., de: Es kam keine Antwort., fr: Aucune réponse n’est arrivée.}
prompt_version: {en: "prompts {hash}", de: "Prompts {hash}", fr: "prompts {hash}"}
guardrail:
  en: "The guardrail sent this answer back:"
  de: "Die Prüfung hat diese Antwort zurückgewiesen:"
  fr: "Le contrôle a renvoyé cette réponse :"
text_gone: {en: The text is no longer kept, de: Der Text ist nicht mehr gespeichert, fr: Le texte n’est plus conservé}
text_gone_text:
  en: Prompts and answers are dropped after TRACE_DAYS. Their figures stay.
  de: Prompts und Antworten werden nach TRACE_DAYS gelöscht. Die Zahlen bleiben.
  fr: Les prompts et les réponses sont effacés après TRACE_DAYS. Leurs chiffres restent.
each_day: {en: Day by day, de: Tag für Tag, fr: Jour par jour}
errand: {en: at your request, de: auf Ihren Wunsch, fr: à votre demande}
# What a model was called for. Any other task is shown by its name.
task_prefilter: {en: First sorting, de: Vorauswahl, fr: Premier tri}
task_match: {en: Score, de: Bewertung, fr: Évaluation}
task_select: {en: Briefing, de: Tagesbericht, fr: Point du jour}
task_research: {en: Research, de: Recherche, fr: Recherche}
task_write: {en: Letter, de: Brief, fr: Lettre}
task_review: {en: Review, de: Gegenlesen, fr: Relecture}
task_revise: {en: Revision, de: Überarbeitung, fr: Correction}
task_recheck: {en: Second review, de: Zweites Gegenlesen, fr: Seconde relecture}
task_rewrite: {en: New version, de: Neue Fassung, fr: Nouvelle version}
task_ask: {en: Form answer, de: Formularantwort, fr: Réponse au formulaire}
task_ask_review: {en: Review of the answer, de: Gegenlesen der Antwort, fr: Relecture de la réponse}
task_prepare: {en: Interview questions, de: Gesprächsfragen, fr: Questions d’entretien}
task_alert: {en: Reading an alert, de: Alert lesen, fr: Lecture d’une alerte}

per_day_cost_usd: {en: Cost per day, de: Kosten pro Tag}
per_day_tokens: {en: Tokens per day, de: Tokens pro Tag}
highest: {en: "The most was {amount}, on {day}.", de: "Am meisten: {amount} am {day}."}
nothing_spent: {en: Nothing spent in these days., de: In diesen Tagen nichts ausgegeben.}
unpriced: {en: Some calls have no known price., de: Für einige Aufrufe ist kein Preis bekannt.}
funnel: {en: From postings to interviews, de: Vom Inserat zum Gespräch}
funnel_postings: {en: Postings, de: Funde}
funnel_jobs: {en: Jobs, de: Stellen}
funnel_scored: {en: Scored, de: Bewertet}
funnel_letters: {en: Letters, de: Briefe}
funnel_applied: {en: Applied, de: Beworben}
funnel_interviews: {en: Interviews, de: Gespräche}

every_run: {en: Every run, de: Alle Läufe}
run: {en: "Run {number}", de: "Lauf {number}"}
done: {en: Done, de: Fertig}
failed: {en: Failed, de: Fehler}
running: {en: Running, de: Läuft}
broken_off: {en: Broken off, de: Abgebrochen}
refused: {en: Sent back, de: Zurückgewiesen}
recorded: {en: recorded answers, de: aufgezeichnete Antworten}
empty: {en: No run yet, de: Noch kein Lauf}
empty_text:
  en: Each run appears here with its model calls, tokens and cost.
  de: Jeder Lauf erscheint hier mit seinen Modellaufrufen, Tokens und Kosten.

calls: {en: Calls, de: Aufrufe}
calls_n: {en: "{n} calls", de: "{n} Aufrufe"}
calls_n_one: {en: 1 call, de: 1 Aufruf}
tokens_n: {en: "{n} tokens", de: "{n} Tokens"}
tokens_in: {en: Tokens in, de: Tokens gesendet}
tokens_out: {en: Tokens out, de: Tokens erhalten}
cost: {en: Cost, de: Kosten}
time: {en: Time, de: Dauer}
timeline: {en: Timeline, de: Zeitachse}
about_timeline:
  en: "Task and agent, then tokens in and out, cost and time. Open a call for its prompt and answer."
  de: "Aufgabe und Agent, dann Tokens, Kosten und Dauer. Öffnen Sie einen Aufruf für Prompt und Antwort."
no_calls: {en: No model was asked, de: Kein Modell wurde gefragt}
no_calls_text: {en: This run made no calls and cost nothing., de: Dieser Lauf hat nichts aufgerufen und nichts gekostet.}

prompt: {en: Prompt, de: Prompt}
answer: {en: Answer, de: Antwort}
no_answer: {en: No answer arrived., de: Es kam keine Antwort.}
prompt_version: {en: "prompts {hash}", de: "Prompts {hash}"}
guardrail: {en: "The guardrail sent this answer back:", de: "Die Prüfung hat diese Antwort zurückgewiesen:"}
text_gone: {en: The text is no longer kept, de: Der Text ist nicht mehr gespeichert}
text_gone_text:
  en: Prompts and answers are dropped after TRACE_DAYS. Their figures stay.
  de: Prompts und Antworten werden nach TRACE_DAYS gelöscht. Die Zahlen bleiben.

ready: {en: "{n} letters are ready.", de: "{n} Briefe sind bereit."}
ready_one: {en: One letter is ready., de: Ein Brief ist bereit.}
drafts: {en: "{n} drafts need you.", de: "{n} Entwürfe brauchen Sie."}
drafts_one: {en: One draft needs you., de: Ein Entwurf braucht Sie.}
replies: {en: "{n} replies came in.", de: "{n} Antworten sind da."}
replies_one: {en: A reply came in., de: Eine Antwort ist da.}
failed: {en: The last run had trouble., de: Der letzte Lauf hatte Probleme.}
busy: {en: The radar is looking., de: Der Radar sucht.}
calm: {en: No letter is waiting., de: Kein Brief wartet.}
first: {en: Ready for the first run., de: Bereit für den ersten Lauf.}
how_to_start:
  en: Put your job alerts into the inbox folder or connect a mailbox, then start a run. You can also add a job below.
  de: Legen Sie Ihre Job-Mails in den Ordner inbox oder verbinden Sie ein Postfach, und starten Sie einen Lauf. Sie können unten auch eine Stelle hinzufügen.
briefing_of: {en: "Briefing of {day}", de: "Bericht vom {day}"}
scope: {en: "The nearer the centre, the better the fit", de: "Je näher der Mitte, desto passender"}
run_now: {en: Run now, de: Jetzt starten}
last_run: {en: "Last run {moment}", de: "Letzter Lauf {moment}"}
problems: {en: Problems of the last run, de: Probleme des letzten Laufs}
broken_off:
  en: The last run was broken off. The next one carries on where it stopped.
  de: Der letzte Lauf wurde abgebrochen. Der nächste macht dort weiter.

letter: {en: Ready to send, de: Bereit zum Senden}
needs_you: {en: Open questions, de: Offene Fragen}
hint: {en: Hints, de: Hinweise}
about_hint:
  en: Good fits at employers where you have applied before.
  de: Passende Stellen bei Firmen, bei denen Sie sich schon beworben haben.
waitlist: {en: Waiting list, de: Warteliste}
about_waitlist:
  en: Good fits beyond the day's letters. They return while their ad is live.
  de: Passende Stellen, für die das Tageslimit nicht reichte. Sie kommen wieder, solange das Inserat offen ist.
needs_ad: {en: Missing their ad, de: Inserat fehlt}
about_needs_ad:
  en: Open the ad, copy its text and paste it here.
  de: Öffnen Sie das Inserat, kopieren Sie den Text und fügen Sie ihn hier ein.
error: {en: Failed, de: Fehlgeschlagen}
new: {en: Not judged yet, de: Noch nicht geprüft}
see_all: {en: "See all {n}", de: "Alle {n} ansehen"}
read_letter: {en: Read the letter, de: Brief lesen}
read_draft: {en: Read the draft, de: Entwurf lesen}

set_aside: {en: Set aside, de: Aussortiert}
older: {en: Search all jobs, de: Alle Stellen durchsuchen}
add: {en: Add a job, de: Stelle hinzufügen}
add_label: {en: Its link or its text, de: Link oder Text des Inserats}
add_button: {en: Add, de: Hinzufügen}
empty: {en: Nothing waits for you, de: Nichts zu tun}
empty_text:
  en: Letters, questions and replies appear here after a run.
  de: Briefe, Fragen und Antworten erscheinen hier nach einem Lauf.

ready: {en: "{n} letters are ready.", de: "{n} Briefe sind bereit.", fr: "{n} lettres sont prêtes."}
ready_one: {en: One letter is ready., de: Ein Brief ist bereit., fr: Une lettre est prête.}
drafts: {en: "{n} drafts need you.", de: "{n} Entwürfe brauchen Sie.", fr: "{n} brouillons vous attendent."}
drafts_one: {en: One draft needs you., de: Ein Entwurf braucht Sie., fr: Un brouillon vous attend.}
replies: {en: "{n} replies came in.", de: "{n} Antworten sind da.", fr: "{n} réponses sont arrivées."}
replies_one: {en: A reply came in., de: Eine Antwort ist da., fr: Une réponse est arrivée.}
failed: {en: The last run had trouble., de: Der letzte Lauf hatte Probleme., fr: Le dernier passage a eu des problèmes.}
busy: {en: The radar is looking., de: Der Radar sucht., fr: Le radar cherche.}
calm: {en: No letter is waiting., de: Kein Brief wartet., fr: Aucune lettre n’attend.}
first: {en: Ready for the first run., de: Bereit für den ersten Lauf., fr: Prêt pour le premier passage.}
how_to_start:
  en: Put your job alerts into the inbox folder or connect a mailbox, then start a run. You can also add a job below.
  de: Legen Sie Ihre Job-Mails in den Ordner inbox oder verbinden Sie ein Postfach, und starten Sie einen Lauf. Sie können unten auch eine Stelle hinzufügen.
  fr: "Placez vos alertes emploi dans le dossier inbox ou reliez une boîte mail, puis lancez un passage. Vous pouvez aussi ajouter une offre ci-dessous."
briefing_of: {en: "Briefing of {day}", de: "Bericht vom {day}", fr: "Rapport du {day}"}
scope:
  en: "The nearer the centre, the better the fit"
  de: "Je näher der Mitte, desto passender"
  fr: "Plus l’offre est près du centre, mieux elle convient"
run_now: {en: Run now, de: Jetzt starten, fr: Lancer maintenant}
last_run: {en: "Last run {moment}", de: "Letzter Lauf {moment}", fr: "Dernier passage : {moment}"}
problems: {en: Problems of the last run, de: Probleme des letzten Laufs, fr: Problèmes du dernier passage}
broken_off:
  en: The last run was broken off. The next one carries on where it stopped.
  de: Der letzte Lauf wurde abgebrochen. Der nächste macht dort weiter.
  fr: Le dernier passage a été interrompu. Le prochain reprendra là où il s’est arrêté.

letter: {en: Ready to send, de: Bereit zum Senden, fr: Prêtes à envoyer}
needs_you: {en: Open questions, de: Offene Fragen, fr: Questions ouvertes}
hint: {en: Hints, de: Hinweise, fr: À signaler}
about_hint:
  en: Good fits at employers where you have applied before.
  de: Passende Stellen bei Firmen, bei denen Sie sich schon beworben haben.
  fr: De bonnes offres chez des employeurs où vous avez déjà postulé.
waitlist: {en: Waiting list, de: Warteliste, fr: Liste d’attente}
about_waitlist:
  en: Good fits beyond the day's letters. They return while their ad is live.
  de: Passende Stellen, für die das Tageslimit nicht reichte. Sie kommen wieder, solange das Inserat offen ist.
  fr: De bonnes offres au-delà des lettres du jour. Elles reviennent tant que l’annonce est en ligne.
needs_ad:
  en: "Worth a look"
  de: "Einen Blick wert"
  fr: "À regarder"
about_needs_ad:
  en: "Promising jobs whose ads open only in your browser. Open one, and send it here for its score."
  de: "Vielversprechende Stellen, deren Inserat nur in Ihrem Browser öffnet. Öffnen Sie es und schicken Sie es zur Bewertung hierher."
  fr: "Des postes prometteurs dont l'annonce ne s'ouvre que dans votre navigateur. Ouvrez-la et envoyez-la ici pour sa note."
error: {en: Failed, de: Fehlgeschlagen, fr: En échec}
new: {en: Not judged yet, de: Noch nicht geprüft, fr: Pas encore examinées}
see_all: {en: "See all {n}", de: "Alle {n} ansehen", fr: "Voir les {n}"}
read_letter: {en: Read the letter, de: Brief lesen, fr: Lire la lettre}
read_draft: {en: Read the draft, de: Entwurf lesen, fr: Lire le brouillon}

set_aside: {en: Set aside, de: Aussortiert, fr: Écartées}
older: {en: Search all jobs, de: Alle Stellen durchsuchen, fr: Chercher dans toutes les offres}
add: {en: Add a job, de: Stelle hinzufügen, fr: Ajouter une offre}
add_label: {en: Its link or its text, de: Link oder Text des Inserats, fr: Son lien ou son texte}
add_button: {en: Add, de: Hinzufügen, fr: Ajouter}
empty: {en: Nothing waits for you, de: Nichts zu tun, fr: Rien ne vous attend}
empty_text:
  en: Letters, questions and replies appear here after a run.
  de: Briefe, Fragen und Antworten erscheinen hier nach einem Lauf.
  fr: "Les lettres, questions et réponses apparaissent ici après un passage."

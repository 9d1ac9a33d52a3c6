# The overview, and each page's heading and introduction.
group_you: {en: You and your letters, de: Sie und Ihre Briefe, fr: Vous et vos lettres}
group_jobs: {en: Jobs, de: Stellen, fr: Offres}
group_radar: {en: The radar, de: Der Radar, fr: Le radar}
cv: {en: CV, de: Lebenslauf, fr: CV}
short_cv:
  en: All that a letter may claim
  de: "Alles, was ein Brief behaupten darf"
  fr: Tout ce qu’une lettre peut affirmer
about_cv:
  en: "Jobs are judged by your CV, and letters claim only what it says."
  de: "Stellen werden an Ihrem Lebenslauf gemessen, und Briefe behaupten nur, was darin steht."
  fr: "Les offres sont jugées d’après votre CV, et les lettres n’affirment que ce qu’il dit."
profile: {en: Your details, de: Ihre Angaben, fr: Vos coordonnées}
short_profile:
  en: "Letterhead, language, monthly target"
  de: "Briefkopf, Sprache, Monatsziel"
  fr: "En-tête, langue, objectif mensuel"
about_profile:
  en: These stand at the head of your letters.
  de: Diese Angaben stehen im Kopf Ihrer Briefe.
  fr: Elles figurent dans l’en-tête de vos lettres.
wishes: {en: What you look for, de: Was Sie suchen, fr: Ce que vous cherchez}
short_wishes:
  en: "Roles, places, pay, letters a day"
  de: "Rollen, Orte, Gehalt, Briefe pro Tag"
  fr: "Postes, lieux, salaire, lettres par jour"
about_wishes:
  en: Every job is held against this. What you leave empty rules nothing out.
  de: "Daran wird jede Stelle gemessen. Was leer bleibt, schliesst nichts aus."
  fr: Chaque offre est comparée à ceci. Un champ vide n’exclut rien.
criteria: {en: Criteria, de: Kriterien, fr: Critères}
short_criteria: {en: Your wishes in your own words, de: Ihre Wünsche in eigenen Worten, fr: Vos souhaits avec vos mots}
about_criteria:
  en: "What role, place, workload and pay mean to you, such as “location: at most an hour by train, or remote”."
  de: "Was Rolle, Ort, Pensum und Gehalt für Sie bedeuten, etwa „Ort: höchstens eine Stunde mit dem Zug, oder remote“."
  fr: "Ce que poste, lieu, taux et salaire signifient pour vous, par exemple « lieu : une heure de train au plus, ou à distance »."
context: {en: Background, de: Hintergrund, fr: Contexte}
short_context: {en: Why you are looking, de: Warum Sie suchen, fr: Pourquoi vous cherchez}
about_context:
  en: "Why you are looking, and what kind of employer draws you. It steers the score and never goes into a letter."
  de: Warum Sie suchen und welche Firmen Sie anziehen. Das lenkt die Bewertung und kommt nie in einen Brief.
  fr: Pourquoi vous cherchez et quels employeurs vous attirent. Cela oriente la note et n’entre jamais dans une lettre.
style: {en: Style, de: Stil, fr: Style}
short_style: {en: How your letters sound, de: Wie Ihre Briefe klingen, fr: Le ton de vos lettres}
about_style:
  en: "How your letters should sound, such as “Plain and concrete. Short sentences.”"
  de: "Wie Ihre Briefe klingen sollen, etwa „Schlicht und konkret. Kurze Sätze.“"
  fr: "Le ton que doivent avoir vos lettres, par exemple « Simple et concret. Phrases courtes. »"
facts: {en: Facts and bans, de: Fakten und Verbote, fr: Faits et interdits}
short_facts:
  en: "True beyond the CV, and never to be claimed"
  de: "Was sonst noch stimmt, und was nie behauptet wird"
  fr: "Ce qui est vrai hors du CV, et ce qu’il ne faut pas dire"
about_facts:
  en: Your answers to the radar’s questions gather here too. Unsent letters are checked again when you save.
  de: Hier sammeln sich auch Ihre Antworten auf Fragen des Radars. Beim Speichern werden ungesendete Briefe erneut geprüft.
  fr: "Vos réponses aux questions du radar s’y ajoutent aussi. À l’enregistrement, les lettres non envoyées sont de nouveau contrôlées."
feeds: {en: Searches and feeds, de: Suchen und Feeds, fr: Recherches et flux}
short_feeds:
  en: Careers pages read every morning
  de: "Karriereseiten, jeden Morgen gelesen"
  fr: Pages carrières lues chaque matin
about_feeds:
  en: "Employers’ careers pages and searches, read every morning. To remove one, empty its address."
  de: "Karriereseiten und Suchen, die jeden Morgen gelesen werden. Zum Entfernen leeren Sie die Adresse."
  fr: "Pages carrières et recherches, lues chaque matin. Pour en retirer une, videz son adresse."
senders: {en: Alert senders, de: Absender von Alerts, fr: Expéditeurs d’alertes}
short_senders: {en: Whose mails may be read, de: Wessen Mails gelesen werden dürfen, fr: Quels e-mails peuvent être lus}
about_senders:
  en: A model sees a mail only if its sender is known to send job alerts.
  de: "Ein Modell sieht eine Mail nur, wenn ihr Absender bekanntermassen Job-Alerts schickt."
  fr: Un modèle ne voit un e-mail que si son expéditeur est connu pour envoyer des alertes emploi.
attachments: {en: Attachments, de: Beilagen, fr: Annexes}
short_attachments:
  en: References and diplomas for the dossier
  de: Zeugnisse und Diplome fürs Dossier
  fr: Certificats et diplômes pour le dossier
about_attachments:
  en: "They follow letter and CV in the dossier, in the order of their names. No model sees them."
  de: "Sie folgen im Dossier auf Brief und Lebenslauf, nach ihren Namen geordnet. Kein Modell sieht sie."
  fr: "Elles suivent la lettre et le CV dans le dossier, dans l’ordre de leurs noms. Aucun modèle ne les voit."
model: {en: Model, de: Modell, fr: Modèle}
short_model:
  en: "Who judges and writes, and the budget"
  de: "Wer bewertet und schreibt, und das Budget"
  fr: "Qui évalue et rédige, et le budget"
about_model:
  en: The language model that judges jobs and writes letters. It is sent your CV and the ads.
  de: "Das Sprachmodell, das Stellen bewertet und Briefe schreibt. Es erhält Ihren Lebenslauf und die Inserate."
  fr: Le modèle de langage qui évalue les offres et rédige les lettres. Il reçoit votre CV et les annonces.
mailbox: {en: Mailbox, de: Postfach, fr: Boîte mail}
short_mailbox:
  en: Where alerts and replies arrive
  de: Wo Alerts und Antworten ankommen
  fr: Où arrivent alertes et réponses
about_mailbox:
  en: "Where your job alerts and employers’ replies arrive. It is only read. Without one, searches bring the jobs."
  de: Hier kommen Ihre Job-Alerts und die Antworten der Firmen an. Es wird nur gelesen. Ohne Postfach liefern Suchen die Stellen.
  fr: "Vos alertes emploi et les réponses des employeurs y arrivent. Elle est seulement lue. Sans elle, les offres viennent des recherches."
push: {en: Push, de: Push, fr: Notifications}
short_push: {en: One message a run, de: Eine Nachricht pro Lauf, fr: Un message par passage}
about_push:
  en: "One message to your phone after each run, and when a run fails."
  de: "Eine Nachricht aufs Handy nach jedem Lauf, und wenn ein Lauf scheitert."
  fr: "Un message sur votre téléphone après chaque passage, et en cas d’échec."
schedule: {en: Schedule, de: Zeitplan, fr: Horaire}
short_schedule: {en: When the radar runs, de: Wann der Radar läuft, fr: Quand le radar passe}
about_schedule:
  en: "The radar runs once a day, and makes up for a missed run."
  de: Der Radar läuft einmal am Tag und holt einen verpassten Lauf nach.
  fr: Le radar passe une fois par jour et rattrape un passage manqué.
profile_file: {en: profile.yaml, de: profile.yaml, fr: profile.yaml}
about_profile_file:
  en: "The whole file, with the keys that no form has. It is checked before it is saved."
  de: "Die ganze Datei, auch mit den Schlüsseln ohne Formular. Sie wird vor dem Speichern geprüft."
  fr: "Le fichier entier, y compris les clés sans formulaire. Il est contrôlé avant l’enregistrement."
facts_file: {en: facts.md, de: facts.md, fr: facts.md}
about_facts_file:
  en: "The whole file, with its dates and comments."
  de: "Die ganze Datei, mit Daten und Kommentaren."
  fr: "Le fichier entier, avec ses dates et ses commentaires."
senders_file: {en: senders.txt, de: senders.txt, fr: senders.txt}
about_senders_file:
  en: "One sender a line, after yes or no."
  de: "Ein Absender pro Zeile, nach ja oder nein."
  fr: "Un expéditeur par ligne, après oui ou non."

# Setting up.
welcome: {en: Set up your radar., de: Richten Sie Ihren Radar ein., fr: Configurez votre radar.}
about_welcome:
  en: Have your CV at hand. You can change everything later.
  de: Halten Sie Ihren Lebenslauf bereit. Alles lässt sich später ändern.
  fr: Gardez votre CV à portée de main. Vous pourrez tout modifier plus tard.
missing:
  en: The set-up is not complete
  de: Die Einrichtung ist noch nicht fertig
  fr: La configuration n’est pas terminée
missing_cv: {en: Your own CV is missing., de: Ihr eigener Lebenslauf fehlt., fr: Votre propre CV manque.}
missing_profile:
  en: Your details are missing or have a mistake.
  de: Ihre Angaben fehlen oder enthalten einen Fehler.
  fr: Vos coordonnées manquent ou contiennent une erreur.
missing_wishes: {en: No role is named., de: Sie haben noch keine Rolle genannt., fr: Aucun poste n’est indiqué.}
missing_model:
  en: "No model is chosen, so nothing is judged or written."
  de: Ohne Modell wird nichts bewertet oder geschrieben.
  fr: "Sans modèle, rien n’est évalué ni rédigé."
missing_mailbox:
  en: No mailbox or search brings in jobs.
  de: Kein Postfach und keine Suche liefert Stellen.
  fr: Aucune boîte mail ni recherche n’apporte d’offres.
set_up: {en: Set up, de: Einrichten, fr: Configurer}
step: {en: "Step {number} of {count}", de: "Schritt {number} von {count}", fr: "Étape {number} sur {count}"}
continue: {en: Save and go on, de: Speichern und weiter, fr: Enregistrer et continuer}
finish: {en: Save and look for jobs, de: Speichern und Stellen suchen, fr: Enregistrer et chercher des offres}

# Saving.
more: {en: More, de: Mehr, fr: Plus}
as_text: {en: Edit the file as text, de: Die Datei als Text bearbeiten, fr: Modifier le fichier comme texte}
not_saved:
  en: Nothing was saved. See the marked field.
  de: Nichts wurde gespeichert. Sehen Sie das markierte Feld.
  fr: Rien n’a été enregistré. Voyez le champ marqué.
saved: {en: Saved, de: Gespeichert, fr: Enregistré}
none_moved: {en: No job changes., de: Keine Stelle ändert sich., fr: Aucune offre ne change.}
moved:
  en: "This changes {n} jobs. The next run judges those that wait."
  de: "Das ändert {n} Stellen. Wartende prüft der nächste Lauf."
  fr: "Cela change {n} offres. Le prochain passage examinera celles en attente."
moved_one: {en: This changes one job., de: Das ändert eine Stelle., fr: Cela change une offre.}
will_move:
  en: "A run is under way. With the next one, {n} jobs change."
  de: "Ein Lauf ist im Gang. Mit dem nächsten ändern sich {n} Stellen."
  fr: "Un passage est en cours. Au prochain, {n} offres changeront."
will_move_one:
  en: "A run is under way. With the next one, one job changes."
  de: Ein Lauf ist im Gang. Mit dem nächsten ändert sich eine Stelle.
  fr: "Un passage est en cours. Au prochain, une offre changera."
in_the_file: {en: "Saved meanwhile:", de: "Inzwischen gespeichert:", fr: "Enregistré entre-temps :"}
save_anyway: {en: Save mine anyway, de: Trotzdem speichern, fr: Enregistrer quand même}
secret_set: {en: "Saved, and kept as it is", de: "Gespeichert, bleibt so", fr: "Enregistré, reste tel quel"}
remove_secret: {en: Remove what is saved, de: Gespeichertes entfernen, fr: Retirer la valeur enregistrée}
secret_again:
  en: "Keys and passwords are never shown, so please enter yours again."
  de: Schlüssel und Passwörter werden nie angezeigt. Bitte geben Sie Ihre Eingabe nochmals ein.
  fr: Les clés et mots de passe ne sont jamais affichés. Veuillez les saisir de nouveau.
fixed:
  en: "{name} is set in the server’s environment, and can be changed only there."
  de: "{name} ist in der Umgebung des Servers gesetzt und lässt sich nur dort ändern."
  fr: "{name} est défini dans l’environnement du serveur et ne peut être modifié que là."

# Tests.
test: {en: Save and test, de: Speichern und testen, fr: Enregistrer et tester}
testing: {en: Testing …, de: Der Test läuft …, fr: Test en cours…}
testing_model:
  en: The model is judging a sample ad. On your own machine this can take minutes.
  de: Das Modell bewertet ein Beispielinserat. Auf dem eigenen Rechner kann das Minuten dauern.
  fr: "Le modèle évalue une annonce d’exemple. Sur votre propre machine, cela peut prendre quelques minutes."
testing_mailbox:
  en: The radar is signing in to the mailbox.
  de: Der Radar meldet sich beim Postfach an.
  fr: Le radar se connecte à la boîte mail.
testing_push:
  en: A test message is being sent.
  de: Eine Testnachricht wird gesendet.
  fr: Un message de test est en cours d’envoi.
test_ok: {en: It works, de: Es funktioniert, fr: Cela fonctionne}
test_failed: {en: It does not work yet, de: Es funktioniert noch nicht, fr: Cela ne fonctionne pas encore}
test_off:
  en: Nothing is entered that could be tested
  de: "Es ist nichts eingetragen, was sich testen liesse"
  fr: Rien n’est saisi qui puisse être testé
go_on: {en: Go on, de: Weiter, fr: Continuer}
change: {en: Change, de: Ändern, fr: Modifier}

# Files, feeds and senders.
cv_file:
  en: "Your CV as PDF, DOCX, Markdown or JSON Resume"
  de: "Ihr Lebenslauf als PDF, DOCX, Markdown oder JSON Resume"
  fr: "Votre CV en PDF, DOCX, Markdown ou JSON Resume"
read_cv: {en: Read it in, de: Einlesen, fr: Importer}
cv_as_sent: {en: Your CV as a model gets it, de: "Ihr Lebenslauf, wie ein Modell ihn erhält", fr: Votre CV tel qu’un modèle le reçoit}
type_cv: {en: Or type or paste it, de: Oder eintippen oder einfügen, fr: Ou le saisir ou le coller}
original: {en: Your original, de: Ihr Original, fr: Votre original}
page: {en: "Page {number}", de: "Seite {number}", fr: "Page {number}"}
compare:
  en: "This is how it was read. Compare names, dates and numbers, and correct what is wrong."
  de: "So wurde er gelesen. Vergleichen Sie Namen, Daten und Zahlen, und berichtigen Sie, was nicht stimmt."
  fr: "Voici ce qui a été lu. Comparez les noms, les dates et les chiffres, et corrigez ce qui est faux."
replaces:
  en: Saving replaces your present CV.
  de: Das Speichern ersetzt Ihren bisherigen Lebenslauf.
  fr: L’enregistrement remplace votre CV actuel.
attachment_files: {en: "PDF, JPEG or PNG files", de: "Dateien als PDF, JPEG oder PNG", fr: "Fichiers PDF, JPEG ou PNG"}
attach: {en: Add, de: Hinzufügen, fr: Ajouter}
megabytes: {en: "{size} MB", de: "{size} MB", fr: "{size} Mo"}
remove: {en: Remove, de: Entfernen, fr: Retirer}
remove_for_good: {en: Delete the file, de: Datei löschen, fr: Supprimer le fichier}
proposed: {en: Searches that suit you, de: "Suchen, die zu Ihnen passen", fr: Des recherches pour vous}
about_proposed:
  en: "Those that you tick are read every morning. They send your roles and places, and nothing else."
  de: "Die angekreuzten werden jeden Morgen gelesen. Sie senden Ihre Rollen und Orte, sonst nichts."
  fr: "Celles que vous cochez sont lues chaque matin. Elles transmettent vos postes et vos lieux, rien d’autre."
sender: {en: A sender’s address, de: Adresse eines Absenders, fr: Adresse d’un expéditeur}
ignore: {en: Ignore, de: Übergehen, fr: Ignorer}
learned: {en: Known from their alerts, de: An ihren Alerts erkannt, fr: Reconnus à leurs alertes}

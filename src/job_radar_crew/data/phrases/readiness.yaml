# The job's list of what is ready, beside the ad's own asks in checklist.yaml.
letter: {en: Cover letter, de: Brief, fr: Lettre de motivation}
cv: {en: CV, de: Lebenslauf, fr: CV}
dossier: {en: Dossier, de: Dossier, fr: Dossier}
form: {en: The form's questions, de: Die Fragen des Formulars, fr: Les questions du formulaire}
sent: {en: Kept as you sent it., de: "So aufbewahrt, wie Sie ihn geschickt haben.", fr: Version envoyée conservée.}
because: {en: "{why}", de: "{why}", fr: "{why}"}
letter_ready: {en: Checked and ready to send., de: Geprüft und versandbereit., fr: Vérifiée et prête à partir.}
letter_doubted:
  en: Answer the open question before you send it.
  de: Beantworten Sie die offene Frage, bevor Sie ihn senden.
  fr: Répondez à la question en suspens avant de l’envoyer.
letter_draft: {en: It is still a draft., de: Er ist noch ein Entwurf., fr: Ce n’est encore qu’un brouillon.}
letter_none: {en: Not written yet., de: Noch nicht geschrieben., fr: Pas encore écrite.}
cv_ready: {en: Made from your own lines., de: Aus Ihren eigenen Zeilen erstellt., fr: Composé de vos propres lignes.}
cv_none: {en: Not made yet., de: Noch nicht erstellt., fr: Pas encore créé.}
dossier_with: {en: "With {names}. {why}", de: "Mit {names}. {why}", fr: "Avec {names}. {why}"}
no_attachments:
  en: There is no file in knowledge/attachments/. Put these there for the dossier, or attach them yourself.
  de: In knowledge/attachments/ liegt keine Datei. Legen Sie diese Unterlagen für das Dossier dort ab oder hängen Sie sie selbst an.
  fr: Aucun fichier dans knowledge/attachments/. Placez-y ces documents pour le dossier, ou joignez-les vous-même.
form_unread: {en: They can be loaded from the board., de: Sie lassen sich vom Stellenportal laden., fr: Elles peuvent être chargées depuis le site.}
form_ready: {en: Answered., de: Beantwortet., fr: Réponse prête.}
form_stopped: {en: A check has stopped the answer., de: Eine Prüfung hat die Antwort gestoppt., fr: Un contrôle a bloqué la réponse.}
form_missing: {en: Your profile has no answer that fits., de: Ihr Profil hat keine passende Antwort., fr: Votre profil n’a pas de réponse adaptée.}
form_yours: {en: Only you can answer this., de: Das können nur Sie beantworten., fr: Il vous revient d’y répondre.}
form_open: {en: Not answered yet., de: Noch nicht beantwortet., fr: Pas encore de réponse.}

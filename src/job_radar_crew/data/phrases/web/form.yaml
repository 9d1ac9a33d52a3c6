# Form answers, short mails and interview questions.
title: {en: Form answers, de: Antworten fürs Formular, fr: Réponses au formulaire}
list: {en: Your application, de: Ihre Bewerbung, fr: Votre candidature}
load: {en: Load the form's questions, de: Fragen des Formulars laden, fr: Charger les questions du formulaire}
new: {en: A question of the form, de: Eine Frage des Formulars, fr: Une question du formulaire}
about:
  en: Pay, notice, permit and links come from your profile. Any other answer is checked as a letter is.
  de: Gehalt, Kündigungsfrist, Bewilligung und Links kommen aus Ihrem Profil. Jede andere Antwort wird geprüft wie ein Brief.
  fr: Salaire, préavis, permis et liens viennent de votre profil. Toute autre réponse est vérifiée comme une lettre.
about_sent:
  en: The answers that were ready when you applied are frozen. You can still answer further questions.
  de: Die Antworten, die bei der Bewerbung fertig waren, sind eingefroren. Weitere Fragen können Sie noch beantworten.
  fr: Les réponses prêtes lors de votre candidature sont figées. Vous pouvez encore répondre à d’autres questions.
question: {en: Question, de: Frage, fr: Question}
example: {en: "Why do you want to work here?", de: "Warum möchten Sie bei uns arbeiten?", fr: "Pourquoi nous rejoindre ?"}
most: {en: At most, de: Höchstens, fr: Au plus}
unit: {en: Counted in, de: Einheit, fr: Unité}
characters: {en: characters, de: Zeichen, fr: caractères}
words: {en: words, de: Wörter, fr: mots}
answer: {en: Answer, de: Antworten, fr: Répondre}
answers: {en: Questions and answers, de: Fragen und Antworten, fr: Questions et réponses}
ready: {en: Ready, de: Fertig, fr: Prête}
frozen: {en: As sent, de: Wie verschickt, fr: Envoyée}
stopped: {en: Stopped, de: Gestoppt, fr: Bloquée}
missing: {en: Missing, de: Fehlt, fr: Manquante}
yours: {en: For you, de: Für Sie, fr: À vous}
open: {en: Open, de: Offen, fr: À faire}
optional: {en: Optional, de: Freiwillig, fr: Facultative}
waits: {en: This waits for the model., de: Das wartet auf das Modell., fr: En attente du modèle.}
copy: {en: Copy, de: Kopieren, fr: Copier}
write: {en: Have it written, de: Schreiben lassen, fr: Faire rédiger}
write_again: {en: Write again, de: Neu schreiben, fr: Réécrire}
write_instead: {en: Ask the model instead, de: Doch das Modell fragen, fr: Demander plutôt au modèle}
edit: {en: Edit, de: Bearbeiten, fr: Modifier}
own: {en: Answer it yourself, de: Selbst antworten, fr: Répondre vous-même}
your_answer: {en: Your answer, de: Ihre Antwort, fr: Votre réponse}
save: {en: Save as my own, de: Als meine speichern, fr: Enregistrer comme mienne}
remove: {en: Remove, de: Entfernen, fr: Supprimer}
really_remove: {en: Remove question and answer, de: Frage und Antwort entfernen, fr: Supprimer la question et sa réponse}
rests_on: {en: What it rests on, de: Worauf sie beruht, fr: Sur quoi elle repose}
previous: {en: The answer before, de: Die vorige Antwort, fr: La réponse précédente}
alike: {en: "You have answered a question like this:", de: "Eine ähnliche Frage haben Sie schon beantwortet:", fr: "Vous avez répondu à une question proche :"}
earlier: {en: Earlier answers, de: Frühere Antworten, fr: Réponses antérieures}
reuse: {en: Use it here, de: Hier verwenden, fr: L’utiliser ici}

mail_follow-up: {en: Follow-up mail, de: Mail zum Nachfragen, fr: Mail de relance}
mail_thanks: {en: Thank-you mail, de: Dankesmail, fr: Mail de remerciement}
mail_withdraw: {en: Withdrawal, de: Rückzug, fr: Retrait}
about_mail:
  en: A template, which no model wrote. Change it in your mail program and send it from there; the radar sends nothing.
  de: Eine Vorlage, ohne Modell. Ändern und senden Sie sie in Ihrem Mailprogramm; der Radar verschickt nichts.
  fr: Un texte type, rédigé sans modèle. Modifiez-le et envoyez-le depuis votre messagerie ; le radar n’envoie rien.
not_applied:
  en: You have not marked this job as applied.
  de: Sie haben diese Stelle nicht als beworben markiert.
  fr: Vous n’avez pas indiqué avoir postulé à ce poste.
to: {en: To, de: An, fr: À}
no_address: {en: No address is known. Fill it in yourself., de: Keine Adresse bekannt. Tragen Sie sie selbst ein., fr: Aucune adresse connue. Saisissez-la vous-même.}
subject: {en: Subject, de: Betreff, fr: Objet}
open_mail: {en: Open in mail program, de: Im Mailprogramm öffnen, fr: Ouvrir dans la messagerie}
note_withdrawal: {en: Note the withdrawal, de: Rückzug eintragen, fr: Noter le retrait}

prepare: {en: Prepare questions, de: Fragen vorbereiten, fr: Préparer les questions}
prepare_again: {en: Prepare again, de: Neu vorbereiten, fr: Préparer à nouveau}
outdated:
  en: Your CV, your facts or the letter have changed since these questions were made.
  de: Lebenslauf, Fakten oder Brief haben sich geändert, seit diese Fragen erstellt wurden.
  fr: Votre CV, vos faits ou la lettre ont changé depuis la préparation de ces questions.

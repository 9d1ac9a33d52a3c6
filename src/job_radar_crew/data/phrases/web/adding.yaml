# Adding a job, putting it right, and following the work on it.
from:
  en: "Sent from"
  de: "Geschickt von"
  fr: "Envoyé depuis"
cut:
  en: "The page was very long, and its end was cut off. If the ad is not whole, select it on its page and send it again."
  de: "Die Seite war sehr lang und wurde gekürzt. Fehlt ein Teil des Inserats, markieren Sie es dort und schicken Sie es nochmals."
  fr: "La page était très longue et sa fin a été coupée. Si l'annonce est incomplète, sélectionnez-la et renvoyez-la."
belongs_to:
  en: "It is the ad of"
  de: "Es ist das Inserat zu"
  fr: "C'est l'annonce de"
find_out:
  en: "Let the radar find out"
  de: "Der Radar soll es herausfinden"
  fr: "Laisser le radar le trouver"
add_and_score:
  en: "Add and score"
  de: "Hinzufügen und bewerten"
  fr: "Ajouter et noter"
one_tap:
  en: "One tap from your browser"
  de: "Direkt aus Ihrem Browser"
  fr: "En un geste depuis votre navigateur"
about:
  en: "Indeed, Glassdoor, StepStone and some others show their ads only to a browser. With this bookmark, you send the open ad here."
  de: "Indeed, Glassdoor, StepStone und einige andere zeigen ihre Inserate nur einem Browser. Mit diesem Lesezeichen schicken Sie das offene Inserat hierher."
  fr: "Indeed, Glassdoor, StepStone et quelques autres ne montrent leurs annonces qu'à un navigateur. Ce favori envoie ici l'annonce ouverte."
bookmarklet:
  en: "Send to radar"
  de: "An den Radar"
  fr: "Envoyer au radar"
drag:
  en: "Drag it to your bookmarks bar."
  de: "Ziehen Sie es in die Lesezeichenleiste."
  fr: "Glissez-le dans la barre de favoris."
copy:
  en: "Copy it, for a phone"
  de: "Kopieren, für das Handy"
  fr: "Le copier, pour un téléphone"
copied:
  en: "Copied"
  de: "Kopiert"
  fr: "Copié"
on_a_phone:
  en: "Bookmark any page, edit the bookmark, and paste this as its address. In Chrome on Android, start it by typing its name into the address bar."
  de: "Setzen Sie ein beliebiges Lesezeichen, bearbeiten Sie es und fügen Sie dies als Adresse ein. In Chrome auf Android starten Sie es, indem Sie seinen Namen in die Adresszeile tippen."
  fr: "Ajoutez un favori, modifiez-le et collez ceci comme adresse. Dans Chrome sur Android, tapez son nom dans la barre d'adresse pour le lancer."
share:
  en: "Installed from Chrome over HTTPS, Job Radar is also in the Share menu. A share brings only the link."
  de: "Über HTTPS aus Chrome installiert, steht Job Radar auch im Teilen-Menü. Teilen bringt nur den Link mit."
  fr: "Installé depuis Chrome en HTTPS, Job Radar figure aussi dans le menu Partager. Un partage n'apporte que le lien."
how_to_send:
  en: "How to send an ad"
  de: "So schicken Sie ein Inserat"
  fr: "Comment envoyer une annonce"
paste:
  en: "Paste its text"
  de: "Text einfügen"
  fr: "Coller son texte"
looks:
  en: "{n} jobs are worth a look."
  de: "{n} Stellen sind einen Blick wert."
  fr: "{n} postes méritent un regard."
looks_one:
  en: "One job is worth a look."
  de: "Eine Stelle ist einen Blick wert."
  fr: "Un poste mérite un regard."
untitled:
  en: "Ad without a title"
  de: "Inserat ohne Titel"
  fr: "Annonce sans titre"
ask_title:
  en: "What is this job's title? The ad does not make it clear, and a letter needs it."
  de: "Wie heisst diese Stelle? Das Inserat sagt es nicht klar, und ein Brief braucht den Titel."
  fr: "Quel est le titre de ce poste ? L'annonce ne le dit pas clairement, et une lettre en a besoin."
confirm_title:
  en: "Confirm"
  de: "Bestätigen"
  fr: "Confirmer"
needs:
  en: "Needs: {met} met, {partly} partly, {gaps} not shown."
  de: "Anforderungen: {met} erfüllt, {partly} teilweise, {gaps} nicht belegt."
  fr: "Exigences remplies : {met}, en partie : {partly}, sans preuve : {gaps}."
partly:
  en: "Partly met"
  de: "Teilweise erfüllt"
  fr: "En partie remplie"
score_now:
  en: "Score now"
  de: "Jetzt bewerten"
  fr: "Noter maintenant"
score_again:
  en: "Score again"
  de: "Neu bewerten"
  fr: "Noter à nouveau"
mend:
  en: "Something wrong?"
  de: "Stimmt etwas nicht?"
  fr: "Une erreur ?"
named_by_model:
  en: "A model read this job's names from its ad."
  de: "Ein Modell hat die Angaben zur Stelle aus dem Inserat gelesen."
  fr: "Un modèle a lu les noms de ce poste dans l'annonce."
correct:
  en: "Title, employer, place, contact or language"
  de: "Titel, Firma, Ort, Kontakt oder Sprache"
  fr: "Titre, employeur, lieu, contact ou langue"
title:
  en: "Job title"
  de: "Stellentitel"
  fr: "Titre du poste"
company:
  en: "Employer"
  de: "Firma"
  fr: "Employeur"
location:
  en: "Place"
  de: "Ort"
  fr: "Lieu"
contact:
  en: "Whom to greet, such as Ms Anna Meier"
  de: "Wer angeredet wird, etwa Frau Anna Meier"
  fr: "Qui saluer, par exemple Madame Anne Favre"
language:
  en: "Language to write in"
  de: "Sprache des Briefs"
  fr: "Langue de la lettre"
as_the_ad:
  en: "That of the ad"
  de: "Die des Inserats"
  fr: "Celle de l'annonce"
letter_follows:
  en: "The letter's head and files follow. Another language has it written anew."
  de: "Briefkopf und Dateien werden angepasst. In einer anderen Sprache wird der Brief neu geschrieben."
  fr: "L'en-tête et les fichiers suivent. Dans une autre langue, la lettre est réécrite."
sent_stays:
  en: "The sent letter and its entry in the proof stay as they are."
  de: "Der gesendete Brief und sein Eintrag im Nachweis bleiben, wie sie sind."
  fr: "La lettre envoyée et son entrée dans la preuve restent telles quelles."
save_correction:
  en: "Apply"
  de: "Übernehmen"
  fr: "Appliquer"
replace:
  en: "It is the wrong ad"
  de: "Es ist das falsche Inserat"
  fr: "Ce n'est pas la bonne annonce"
right_ad:
  en: "The right ad's link or text"
  de: "Link oder Text des richtigen Inserats"
  fr: "Le lien ou le texte de la bonne annonce"
about_replace:
  en: "The job is scored again. A letter for the old ad is withdrawn, and kept as a version."
  de: "Die Stelle wird neu bewertet. Ein Brief zum alten Inserat wird zurückgezogen und bleibt als Fassung erhalten."
  fr: "Le poste est noté à nouveau. Une lettre pour l'ancienne annonce est retirée et gardée comme version."
replace_button:
  en: "Replace the ad"
  de: "Inserat ersetzen"
  fr: "Remplacer l'annonce"
join:
  en: "It is the same as another job"
  de: "Es ist dieselbe wie eine andere Stelle"
  fr: "C'est le même qu'un autre poste"
other_job:
  en: "That job's key, or the link to its page"
  de: "Ihr Kürzel oder der Link zu ihrer Seite"
  fr: "Sa clé, ou le lien de sa page"
join_button:
  en: "Join"
  de: "Zusammenlegen"
  fr: "Fusionner"
split:
  en: "Split"
  de: "Trennen"
  fr: "Séparer"
delete:
  en: "Delete this job"
  de: "Stelle löschen"
  fr: "Supprimer ce poste"
undelete:
  en: "Undelete"
  de: "Wiederherstellen"
  fr: "Restaurer"
is_deleted:
  en: "Deleted. No list shows it, and no alert brings it back."
  de: "Gelöscht. Keine Liste zeigt die Stelle, und kein Alert bringt sie zurück."
  fr: "Supprimé. Aucune liste ne le montre, et aucune alerte ne le ramène."
stays_in_proof:
  en: "Your application stays in the proof."
  de: "Ihre Bewerbung bleibt im Nachweis."
  fr: "Votre candidature reste dans la preuve."
deleted_jobs:
  en: "Deleted jobs"
  de: "Gelöschte Stellen"
  fr: "Postes supprimés"
none_deleted: {en: There are none., de: Es gibt keine., fr: Il n’y en a aucune.}
about_deleted:
  en: "They are kept, so that no alert brings them back."
  de: "Sie bleiben gespeichert, damit kein Alert sie zurückbringt."
  fr: "Ils sont gardés pour qu'aucune alerte ne les ramène."
waits:
  en: "Starts when the run under way has ended …"
  de: "Beginnt nach dem laufenden Lauf …"
  fr: "Commence après le passage en cours …"
finished:
  en: "Finished."
  de: "Fertig."
  fr: "Terminé."
show_result:
  en: "Show the result"
  de: "Ergebnis anzeigen"
  fr: "Voir le résultat"
stopped_at:
  en: "Its last step: {step}."
  de: "Sein letzter Schritt: {step}."
  fr: "Sa dernière étape : {step}."
from_outside:
  en: "It left no word, as happens with Ctrl-C, a shutdown or a lack of memory."
  de: "Er hat nichts gemeldet, wie nach Ctrl-C, beim Herunterfahren oder bei Speichermangel."
  fr: "Il n'a rien signalé, comme après Ctrl-C, un arrêt de la machine ou un manque de mémoire."

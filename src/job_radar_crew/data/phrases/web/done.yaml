# The notice after a form.
applied: {en: Marked as applied., de: Als beworben markiert., fr: Candidature notée.}
not_interested: {en: Marked as not interested., de: Als uninteressant markiert., fr: Offre marquée comme sans intérêt.}
interview: {en: Interview noted. Good luck!, de: Gespräch notiert. Viel Erfolg!, fr: Entretien noté. Bonne chance !}
rejected: {en: Rejection noted., de: Absage notiert., fr: Refus noté.}
offer: {en: Offer noted. Congratulations!, de: Zusage notiert. Herzlichen Glückwunsch!, fr: Proposition notée. Félicitations !}
on_record:
  en: Applied. It was on record already, and counts once.
  de: Beworben. Das war schon erfasst und zählt einmal.
  fr: Candidature notée. Elle était déjà enregistrée et ne compte qu'une fois.
changed_meanwhile:
  en: That page was out of date, so nothing was changed. This is how the job stands.
  de: Die Seite war veraltet, darum wurde nichts geändert. So steht die Stelle jetzt.
  fr: La page n'était plus à jour, rien n'a donc été modifié. Voici l'état actuel du poste.
undone: {en: Taken back., de: Rückgängig gemacht., fr: Annulé.}
brought_back:
  en: "Brought back."
  de: "Zurückgeholt."
  fr: "Rétabli."
started:
  en: Started. You can leave this page.
  de: Gestartet. Sie können die Seite verlassen.
  fr: C’est parti. Vous pouvez quitter cette page.
queued:
  en: "A run is under way. This starts when it has ended."
  de: "Ein Lauf ist im Gang. Danach geht es damit weiter."
  fr: "Un passage est en cours. Ceci commence dès qu'il est fini."
needs_model:
  en: "Noted. It waits until MODEL is set."
  de: "Vorgemerkt. Es geht weiter, sobald MODEL gesetzt ist."
  fr: "Noté. Cela attend que MODEL soit défini."
saved:
  en: Saved and checked. The letter is ready.
  de: Gespeichert und geprüft. Der Brief ist bereit.
  fr: Enregistrée et contrôlée. La lettre est prête.
saved_with_findings:
  en: "Saved, but the check found something."
  de: "Gespeichert, aber die Prüfung hat etwas gefunden."
  fr: "Enregistrée, mais le contrôle a trouvé quelque chose."
restored: {en: Version restored and checked., de: Fassung wiederhergestellt und geprüft., fr: Version rétablie et contrôlée.}
answered: {en: Answer saved., de: Antwort gespeichert., fr: Réponse enregistrée.}
entered: {en: Entry saved., de: Eintrag gespeichert., fr: Entrée enregistrée.}
deleted: {en: Entry deleted., de: Eintrag gelöscht., fr: Entrée supprimée.}
followed_up: {en: Follow-up noted., de: Nachfrage notiert., fr: Relance notée.}
muted: {en: No more reminders for this one., de: Daran wird nicht mehr erinnert., fr: Plus de rappel pour celle-ci.}
forgotten: {en: Reason removed., de: Grund entfernt., fr: Motif retiré.}
confirmed: {en: Reply confirmed., de: Antwort bestätigt., fr: Réponse confirmée.}
dismissed: {en: Suggestion dismissed., de: Vorschlag verworfen., fr: Suggestion écartée.}
split:
  en: Split. The next run judges the other jobs.
  de: Getrennt. Der nächste Lauf prüft die anderen Stellen.
  fr: Séparées. Le prochain passage examinera les autres offres.
sender_yes:
  en: Noted. The next run reads its mails.
  de: Notiert. Der nächste Lauf liest diese Mails.
  fr: C’est noté. Le prochain passage lira ces e-mails.
sender_no: {en: This sender is ignored., de: Dieser Absender wird übergangen., fr: Cet expéditeur est ignoré.}
sender_undo: {en: Taken back., de: Rückgängig gemacht., fr: Annulé.}
cv_made: {en: The CV is up to date., de: Der Lebenslauf ist nachgeführt., fr: Le CV est à jour.}
added_expired:
  en: "This ad is closed, so it is not scored."
  de: "Dieses Inserat ist geschlossen und wird nicht bewertet."
  fr: "Cette annonce est close ; elle n'est pas notée."
added_needs_ad:
  en: "The link is kept, but its ad would not load. Open it and send or paste its text."
  de: "Der Link ist gespeichert, doch das Inserat lädt nicht. Öffnen Sie es und schicken oder kopieren Sie den Text."
  fr: "Le lien est gardé, mais l'annonce ne se charge pas. Ouvrez-la et envoyez ou collez son texte."
added_judged:
  en: "The radar has judged this job before. That result stands."
  de: "Der Radar hat diese Stelle schon geprüft. Das Ergebnis bleibt."
  fr: "Le radar a déjà examiné ce poste. Ce résultat reste valable."
added_decided:
  en: "You have decided on this job, so runs leave it alone until you take that back."
  de: "Über diese Stelle haben Sie entschieden. Läufe lassen sie aus, bis Sie das zurücknehmen."
  fr: "Vous avez déjà décidé de ce poste ; il n'est plus examiné tant que vous ne l'annulez pas."
corrected:
  en: "Corrected."
  de: "Korrigiert."
  fr: "Corrigé."
joined:
  en: "Joined. Splitting takes them apart again."
  de: "Zusammengelegt. Trennen macht es rückgängig."
  fr: "Fusionnés. Séparer annule cela."

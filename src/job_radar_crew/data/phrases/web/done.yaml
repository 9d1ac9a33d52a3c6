# The notice after a form.
applied: {en: Marked as applied., de: Als beworben markiert.}
not_interested: {en: Marked as not interested., de: Als uninteressant markiert.}
interview: {en: Interview noted. Good luck!, de: Gespräch notiert. Viel Erfolg!}
rejected: {en: Rejection noted., de: Absage notiert.}
offer: {en: Offer noted. Congratulations!, de: Zusage notiert. Herzlichen Glückwunsch!}
on_record:
  en: Applied. It was on record already, and counts once.
  de: Beworben. Das war schon erfasst und zählt einmal.
  fr: Candidature notée. Elle était déjà enregistrée et ne compte qu'une fois.
changed_meanwhile:
  en: That page was out of date, so nothing was changed. This is how the job stands.
  de: Die Seite war veraltet, darum wurde nichts geändert. So steht die Stelle jetzt.
  fr: La page n'était plus à jour, rien n'a donc été modifié. Voici l'état actuel du poste.
undone: {en: Taken back., de: Rückgängig gemacht.}
added: {en: Added. The next run judges it., de: Hinzugefügt. Der nächste Lauf prüft die Stelle.}
ad_saved: {en: Ad saved. The next run judges it., de: Inserat gespeichert. Der nächste Lauf prüft es.}
brought_back: {en: Brought back for the next run., de: Für den nächsten Lauf zurückgeholt.}
started: {en: Started. You can leave this page., de: Gestartet. Sie können die Seite verlassen.}
queued: {en: A run is under way. The next one sees to this., de: Ein Lauf ist im Gang. Der nächste erledigt das.}
needs_model: {en: Noted. The letter waits until MODEL is set., de: "Vorgemerkt. Der Brief wartet, bis MODEL gesetzt ist."}
saved: {en: Saved and checked. The letter is ready., de: Gespeichert und geprüft. Der Brief ist bereit.}
saved_with_findings: {en: "Saved, but the check found something.", de: "Gespeichert, aber die Prüfung hat etwas gefunden."}
restored: {en: Version restored and checked., de: Fassung wiederhergestellt und geprüft., fr: Version rétablie et contrôlée.}
answered: {en: Answer saved., de: Antwort gespeichert.}
entered: {en: Entry saved., de: Eintrag gespeichert.}
deleted: {en: Entry deleted., de: Eintrag gelöscht.}
followed_up: {en: Follow-up noted., de: Nachfrage notiert.}
muted: {en: No more reminders for this one., de: Daran wird nicht mehr erinnert.}
forgotten: {en: Reason removed., de: Grund entfernt.}
confirmed: {en: Reply confirmed., de: Antwort bestätigt.}
dismissed: {en: Suggestion dismissed., de: Vorschlag verworfen.}
split: {en: Split. The next run judges the other jobs., de: Getrennt. Der nächste Lauf prüft die anderen Stellen.}
sender_yes: {en: Noted. The next run reads its mails., de: Notiert. Der nächste Lauf liest diese Mails.}
sender_no: {en: This sender is ignored., de: Dieser Absender wird übergangen.}
sender_undo: {en: Taken back., de: Rückgängig gemacht.}
cv_made: {en: The CV is up to date., de: Der Lebenslauf ist nachgeführt.}

confirmation:
  en: "A mail reads like a confirmation of receipt: {about}. Please confirm it in the dashboard."
  de: "Eine Mail klingt nach einer Eingangsbestätigung: {about}. Bitte im Dashboard bestätigen."
  fr: "Un e-mail ressemble à un accusé de réception : {about}. À confirmer dans le tableau de bord."
rejection:
  en: "A mail reads like a rejection: {about}. Please confirm it in the dashboard."
  de: "Eine Mail klingt nach einer Absage: {about}. Bitte im Dashboard bestätigen."
  fr: "Un e-mail ressemble à un refus : {about}. À confirmer dans le tableau de bord."
interview:
  en: "A mail reads like an invitation: {about}. Please confirm it in the dashboard."
  de: "Eine Mail klingt nach einer Einladung: {about}. Bitte im Dashboard bestätigen."
  fr: "Un e-mail ressemble à une invitation : {about}. À confirmer dans le tableau de bord."
silence:
  en: "No answer since {since}: {about}. Time to follow up?"
  de: "Keine Antwort seit {since:%d.%m.%Y}: {about}. Zeit nachzufragen?"
  fr: "Aucune réponse depuis le {since:%d.%m.%Y} : {about}. Relancer ?"
more:
  en: "{count} more in the dashboard."
  de: "{count} weitere im Dashboard."
  fr: "{count} de plus dans le tableau de bord."
reply:
  en: "An employer has answered: {about}. Please read it and say in the dashboard what it is."
  de: "Eine Firma hat geantwortet: {about}. Bitte lesen und im Dashboard einordnen."
  fr: "Un employeur a répondu : {about}. À lire et à classer dans le tableau de bord."
unmatched: {en: no application on record fits, de: keine erfasste Bewerbung passt, fr: aucune candidature connue ne correspond}
bad_date:
  en: "applications.csv, line {line}: “{text}” is not one clear date, so {company} counts in no month. Write it like 2026-12-31."
  de: "applications.csv, Zeile {line}: „{text}“ ist kein eindeutiges Datum, darum zählt {company} in keinem Monat. Schreiben Sie es wie 31.12.2026."
  fr: "applications.csv, ligne {line} : « {text} » n'est pas une date claire, {company} ne compte donc dans aucun mois. Écrivez-la comme 31.12.2026."

nothing_to_undo:
  en: "There is nothing to undo: it was undone already, or a later change rests on it."
  de: "Es gibt nichts rückgängig zu machen: Das ist schon geschehen, oder eine spätere Änderung baut darauf auf."
  fr: "Rien à annuler : c'est déjà fait, ou une modification ultérieure en dépend."
no_verdict:
  en: There is no verdict to take back.
  de: Es gibt keinen Entscheid zurückzunehmen.
  fr: Il n'y a aucune décision à retirer.
verdict_changed:
  en: This job has changed since the page was loaded. Nothing was saved.
  de: Diese Stelle hat sich geändert, seit die Seite geladen wurde. Nichts wurde gespeichert.
  fr: Ce poste a changé depuis le chargement de la page. Rien n'a été enregistré.
changed_meanwhile:
  en: This entry changed while you had it open. Nothing was saved yet. Below, it stands as it is now, with your changes. Check it and save again.
  de: Dieser Eintrag hat sich geändert, während Sie ihn offen hatten. Noch ist nichts gespeichert. Unten steht er, wie er jetzt ist, mit Ihren Änderungen. Bitte prüfen und nochmals speichern.
  fr: Cette entrée a changé pendant que vous la modifiiez. Rien n'est encore enregistré. La voici dans son état actuel, avec vos modifications. Vérifiez-la et enregistrez de nouveau.
on_record:
  en: "This seems to be on record already: {about}."
  de: "Das scheint schon erfasst zu sein: {about}."
  fr: "Cela semble déjà enregistré : {about}."
entry_gone:
  en: This entry was deleted, or its line in applications.csv has changed.
  de: Dieser Eintrag wurde gelöscht, oder seine Zeile in applications.csv hat sich geändert.
  fr: Cette entrée a été supprimée, ou sa ligne dans applications.csv a changé.
delete_in_file:
  en: This entry stands in applications.csv. Delete its line there first.
  de: Dieser Eintrag steht in applications.csv. Löschen Sie zuerst dort seine Zeile.
  fr: Cette entrée figure dans applications.csv. Supprimez-y d'abord sa ligne.
needs_employer: {en: An entry needs an employer., de: Ein Eintrag braucht eine Firma., fr: Une entrée doit nommer un employeur.}
needs_date:
  en: "Check the date and its year. It cannot be in the future: only what was sent counts."
  de: "Prüfen Sie das Datum und sein Jahr. Es darf nicht in der Zukunft liegen: Es zählt nur, was gesendet ist."
  fr: "Vérifiez la date et son année. Elle ne peut pas être dans le futur : seul ce qui a été envoyé compte."
reply_settled:
  en: This reply has been dealt with already.
  de: Diese Antwort ist schon erledigt.
  fr: Cette réponse a déjà été traitée.
choose_kind:
  en: Say first whether this is an invitation, a rejection or a confirmation.
  de: Sagen Sie zuerst, ob dies eine Einladung, eine Absage oder eine Bestätigung ist.
  fr: Indiquez d'abord s'il s'agit d'une invitation, d'un refus ou d'un accusé de réception.
choose_application:
  en: Choose the application that this reply is about.
  de: Wählen Sie die Bewerbung, um die es in dieser Antwort geht.
  fr: Choisissez la candidature que cette réponse concerne.

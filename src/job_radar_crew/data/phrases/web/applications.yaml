replies: {en: Replies to confirm, de: Antworten zum Bestätigen}
kind_confirmation: {en: Reads like a confirmation, de: Klingt nach Bestätigung}
kind_rejection: {en: Reads like a rejection, de: Klingt nach Absage}
kind_interview: {en: Reads like an invitation, de: Klingt nach Einladung}
kind_reply: {en: Please read this one, de: Bitte selbst lesen, fr: À lire vous-même}
is_interview: {en: It is an invitation, de: Das ist eine Einladung, fr: C'est une invitation}
is_rejection: {en: It is a rejection, de: Das ist eine Absage, fr: C'est un refus}
is_confirmation: {en: It only confirms receipt, de: Nur eine Bestätigung, fr: C'est un accusé de réception}
other_kind: {en: Something else, de: Etwas anderes, fr: Autre chose}
other_application: {en: Another application, de: Andere Bewerbung, fr: Autre candidature}
choose: {en: Choose the application, de: Bewerbung wählen, fr: Choisir la candidature}
enter_it: {en: Enter the application, de: Bewerbung eintragen, fr: Saisir la candidature}
unmatched: {en: No application on record fits, de: Keine erfasste Bewerbung passt, fr: Aucune candidature connue ne correspond}
from: {en: "From {sender}", de: "Von {sender}", fr: "De {sender}"}
text_not_kept:
  en: The text was not kept. It is in your mailbox.
  de: Der Text wurde nicht gespeichert. Er liegt in Ihrem Postfach.
  fr: Le texte n'a pas été conservé. Il est dans votre messagerie.
confirm_confirmation: {en: Confirm that I applied, de: Bewerbung bestätigen}
confirm_rejection: {en: Confirm the rejection, de: Absage bestätigen}
confirm_interview: {en: Confirm the invitation, de: Einladung bestätigen}
which: {en: Which application is it about?, de: Um welche Bewerbung geht es?}
not_marked: {en: not marked as applied yet, de: noch nicht als beworben markiert}
dismiss: {en: Dismiss, de: Verwerfen, fr: Écarter}

unanswered: {en: No answer yet, de: Noch keine Antwort}
sent_ago: {en: "sent {n} days ago", de: "vor {n} Tagen gesendet"}
sent_ago_one: {en: sent yesterday, de: gestern gesendet}
followed_up: {en: I followed up, de: Nachgefragt}
followed_up_on: {en: "followed up on {day}", de: "nachgefragt am {day}", fr: "relance le {day}"}
last_follow_up: {en: "You last followed up on {day}.", de: "Zuletzt nachgefragt am {day}.", fr: "Dernière relance le {day}."}
mute: {en: Stop reminding, de: Nicht mehr erinnern}

invited: {en: Interviews, de: Gespräche}
all: {en: Everything you sent, de: Alle Bemühungen}
empty: {en: Nothing sent yet, de: Noch nichts gesendet}
empty_text:
  en: Mark a job as applied, or enter an application, a call or a visit.
  de: Markieren Sie eine Stelle als beworben, oder tragen Sie eine Bewerbung, einen Anruf oder einen Besuch ein.

dislikes: {en: What you turned down, de: Was Sie nicht wollten}
about_dislikes:
  en: The prefilter and the matcher see these reasons, and no others.
  de: Vorfilter und Bewertung sehen diese Gründe, und keine anderen.
no_dislikes:
  en: Give a reason with “not interested”, and later runs take it into account.
  de: Nennen Sie bei „Kein Interesse“ einen Grund, dann berücksichtigen ihn spätere Läufe.
forget: {en: Remove, de: Entfernen}

enter: {en: New entry, de: Neuer Eintrag}
new: {en: New entry, de: Neuer Eintrag}
change: {en: Edit the entry, de: Eintrag bearbeiten}
about_form:
  en: An application, a call or a visit. It counts in the proof of efforts for its month.
  de: Eine Bewerbung, ein Anruf oder ein Besuch. Der Eintrag zählt im Nachweis seines Monats.
delete: {en: Delete, de: Löschen}
twin_same: {en: It is the same one, de: Es ist dieselbe, fr: C'est la même}
twin_another: {en: It is another one, de: Es ist eine weitere, fr: C'en est une autre}
in_file:
  en: "This also stands in applications.csv, as “{line}”, and counts once. What you save here leaves the file as it is."
  de: "Das steht auch in applications.csv, als „{line}“, und zählt einmal. Was Sie hier speichern, ändert die Datei nicht."
  fr: "Figure aussi dans applications.csv, comme « {line} », et ne compte qu'une fois. Enregistrer ici ne modifie pas le fichier."
part: {en: These are two applications, de: Das sind zwei Bewerbungen, fr: Ce sont deux candidatures}
file_fault:
  en: A part of applications.csv cannot be read. Until it is mended, there is no run and no proof to download.
  de: Ein Teil von applications.csv ist nicht lesbar. Bis das behoben ist, gibt es keinen Lauf und keinen Nachweis zum Herunterladen.
  fr: Une partie de applications.csv est illisible. D'ici sa correction, il n'y a ni recherche ni preuve à télécharger.
give_date: {en: Give the date here, de: Datum hier angeben, fr: Indiquer la date ici}
field_company: {en: Employer, de: Firma}
field_title: {en: Role, de: Stelle}
field_sent: {en: Date, de: Datum}
field_method: {en: How, de: Art}
field_contact: {en: Contact person, de: Kontaktperson}
field_phone: {en: Phone, de: Telefon}
field_address: {en: Address, de: Adresse}
field_workload: {en: Workload, de: Pensum}
field_result: {en: Result, de: Ergebnis}
field_note: {en: Reason or note, de: Grund oder Notiz}
field_assigned: {en: Assigned by the unemployment office, de: Vom Amt zugewiesen}
method_written: {en: Written application, de: Schriftliche Bewerbung}
method_phone: {en: Call, de: Anruf}
method_in_person: {en: Visit, de: Besuch}
result_open: {en: Open, de: Offen}
result_interview: {en: Interview, de: Gespräch}
result_rejected: {en: Rejected, de: Absage}
result_offer: {en: Offer, de: Zusage}
result_withdrawn: {en: Withdrawn, de: Zurückgezogen}

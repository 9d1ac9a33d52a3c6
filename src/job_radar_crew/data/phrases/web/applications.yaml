replies: {en: Replies to confirm, de: Antworten zum Bestätigen}
kind_confirmation: {en: Reads like a confirmation, de: Klingt nach Bestätigung}
kind_rejection: {en: Reads like a rejection, de: Klingt nach Absage}
kind_interview: {en: Reads like an invitation, de: Klingt nach Einladung}
confirm_confirmation: {en: Confirm that I applied, de: Bewerbung bestätigen}
confirm_rejection: {en: Confirm the rejection, de: Absage bestätigen}
confirm_interview: {en: Confirm the invitation, de: Einladung bestätigen}
which: {en: Which application is it about?, de: Um welche Bewerbung geht es?}
not_marked: {en: not marked as applied yet, de: noch nicht als beworben markiert}
dismiss: {en: That is not it, de: Stimmt nicht}

unanswered: {en: No answer yet, de: Noch keine Antwort}
sent_ago: {en: "sent {n} days ago", de: "vor {n} Tagen gesendet"}
sent_ago_one: {en: sent yesterday, de: gestern gesendet}
followed_up: {en: I followed up, de: Nachgefragt}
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

score: {en: "Score {score} of 10", de: "{score} von 10 Punkten"}
no_employer: {en: Employer not named, de: Firma nicht genannt}
deadline: {en: "apply by {day}", de: "Frist {day}"}
sent_on: {en: "sent {day}", de: "gesendet am {day}"}

mark_applied: {en: I applied, de: Beworben}
mark_not_interested: {en: Not interested, de: Kein Interesse}
mark_interview: {en: Got an interview, de: Einladung erhalten}
mark_rejected: {en: Got a rejection, de: Absage erhalten}
mark_offer: {en: Got an offer, de: Zusage erhalten}
with_reason: {en: Say why not, de: Grund angeben, fr: Dire pourquoi}
why_not: {en: Why not? Later runs take it into account., de: Warum nicht? Spätere Läufe berücksichtigen es.}
why_not_example: {en: too much travel, de: zu viel Reisetätigkeit}
your_reason: {en: "Your reason: {reason}", de: "Ihr Grund: {reason}"}
write_anyway: {en: Write anyway, de: Trotzdem schreiben}
bring_back: {en: Bring back, de: Zurückholen}
try_again: {en: Try again, de: Nochmals versuchen}
take_back: {en: Take back, de: Zurücknehmen}
edit_entry: {en: Edit the entry, de: Eintrag bearbeiten}
interview_sheet: {en: Interview sheet, de: Gesprächsblatt}
sheet_pdf: {en: Sheet as PDF, de: Blatt als PDF}
to_job: {en: To the job, de: Zur Stelle}

ad: {en: The ad, de: Das Inserat}
ad_as_read: {en: As the radar read it, de: So hat es der Radar gelesen}
no_ad:
  en: The radar does not have this ad. No letter is written without it.
  de: Der Radar hat dieses Inserat nicht. Ohne Inserat schreibt er keinen Brief.
ad_text: {en: The text of the ad, de: Text des Inserats}
save_ad: {en: Save the ad, de: Inserat speichern}
open_ad: {en: Open the ad, de: Inserat öffnen}

why_score: {en: "Why {score} of 10", de: "Warum {score} von 10"}
criterion_role: {en: Role, de: Rolle}
criterion_location: {en: Location, de: Ort}
criterion_workload: {en: Workload, de: Pensum}
criterion_pay: {en: Pay, de: Gehalt}
met: {en: met, de: erfüllt}
failed: {en: failed, de: nicht erfüllt}
not_stated: {en: not stated, de: keine Angabe}
gap: {en: Gap, de: Lücke}
gap_text: {en: Your CV does not show this., de: Ihr Lebenslauf belegt das nicht.}
risks: {en: Risks, de: Risiken}
employer: {en: The employer, de: Die Firma}
details: {en: Details, de: Angaben}
pay: {en: Pay, de: Gehalt}
workload: {en: Workload, de: Pensum}
agency: {en: Agency, de: Vermittlung}
contact: {en: Contact, de: Kontakt}
first_seen: {en: First seen, de: Gefunden am}
key: {en: Key, de: Kürzel}
sources: {en: Sources, de: Quellen}
calls: {en: Model calls, de: Modellaufrufe}

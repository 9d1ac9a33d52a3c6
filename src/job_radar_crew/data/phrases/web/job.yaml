score: {en: "Score {score} of 10", de: "{score} von 10 Punkten", fr: "Note : {score} sur 10"}
no_employer: {en: Employer not named, de: Firma nicht genannt, fr: Employeur non indiqué}
deadline: {en: "apply by {day}", de: "Frist {day}", fr: "délai : {day}"}
sent_on: {en: "sent {day}", de: "gesendet am {day}", fr: "envoyée le {day}"}

mark_applied: {en: I applied, de: Beworben, fr: J’ai postulé}
mark_not_interested: {en: Not interested, de: Kein Interesse, fr: Pas intéressant}
mark_interview: {en: Got an interview, de: Einladung erhalten, fr: Entretien obtenu}
mark_rejected: {en: Got a rejection, de: Absage erhalten, fr: Refus reçu}
mark_offer: {en: Got an offer, de: Zusage erhalten, fr: Proposition reçue}
with_reason: {en: Say why not, de: Grund angeben, fr: Dire pourquoi}
why_not:
  en: "Why not? Later runs take it into account."
  de: "Warum nicht? Spätere Läufe berücksichtigen es."
  fr: "Pourquoi pas ? Les prochains passages en tiendront compte."
why_not_example: {en: too much travel, de: zu viel Reisetätigkeit, fr: trop de déplacements}
your_reason: {en: "Your reason: {reason}", de: "Ihr Grund: {reason}", fr: "Votre motif : {reason}"}
write_anyway: {en: Write anyway, de: Trotzdem schreiben, fr: Rédiger quand même}
bring_back: {en: Bring back, de: Zurückholen, fr: Reprendre}
try_again: {en: Try again, de: Nochmals versuchen, fr: Réessayer}
take_back: {en: Take back, de: Zurücknehmen, fr: Annuler}
edit_entry: {en: Edit the entry, de: Eintrag bearbeiten, fr: Modifier l’entrée}
interview_sheet: {en: Interview sheet, de: Gesprächsblatt, fr: Fiche d’entretien}
sheet_pdf: {en: Sheet as PDF, de: Blatt als PDF, fr: PDF d’une page}
to_job: {en: To the job, de: Zur Stelle, fr: Vers l’offre}

ad: {en: The ad, de: Das Inserat, fr: L’annonce}
ad_as_read: {en: As the radar read it, de: So hat es der Radar gelesen, fr: Telle que le radar l’a lue}
no_ad:
  en: The radar does not have this ad. No letter is written without it.
  de: Der Radar hat dieses Inserat nicht. Ohne Inserat schreibt er keinen Brief.
  fr: "Le radar n’a pas cette annonce. Sans elle, il ne rédige pas de lettre."
ad_text: {en: The text of the ad, de: Text des Inserats, fr: Le texte de l’annonce}
save_ad: {en: Save the ad, de: Inserat speichern, fr: Enregistrer l’annonce}
open_ad: {en: Open the ad, de: Inserat öffnen, fr: Ouvrir l’annonce}

why_score: {en: "Why {score} of 10", de: "Warum {score} von 10", fr: "Pourquoi {score} sur 10"}
criterion_role: {en: Role, de: Rolle, fr: Rôle}
criterion_location: {en: Location, de: Ort, fr: Lieu}
criterion_workload: {en: Workload, de: Pensum, fr: Taux d’activité}
criterion_pay: {en: Pay, de: Gehalt, fr: Salaire}
met: {en: met, de: erfüllt, fr: rempli}
failed: {en: failed, de: nicht erfüllt, fr: non rempli}
not_stated: {en: not stated, de: keine Angabe, fr: non indiqué}
gap: {en: Gap, de: Lücke, fr: Lacune}
gap_text: {en: Your CV does not show this., de: Ihr Lebenslauf belegt das nicht., fr: Votre CV ne le montre pas.}
risks: {en: Risks, de: Risiken, fr: Risques}
employer: {en: The employer, de: Die Firma, fr: L’employeur}
details: {en: Details, de: Angaben, fr: Détails}
pay: {en: Pay, de: Gehalt, fr: Salaire}
workload: {en: Workload, de: Pensum, fr: Taux d’activité}
agency: {en: Agency, de: Vermittlung, fr: Agence}
contact: {en: Contact, de: Kontakt, fr: Contact}
first_seen: {en: First seen, de: Gefunden am, fr: Trouvée le}
key: {en: Key, de: Kürzel, fr: Clé}
sources: {en: Sources, de: Quellen, fr: Sources}
calls: {en: Model calls, de: Modellaufrufe, fr: Appels au modèle}

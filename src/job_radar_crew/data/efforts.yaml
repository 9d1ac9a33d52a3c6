# The proof of job-search efforts, by the profile's country. These are not the offices' own forms.
# To change one, copy this file to config/efforts.yaml in your radar folder.
forms:
  CH:
    number: ahv_number
    due_day: 5  # of the next month
    date_format: "%d.%m.%Y"
    columns: [date, company, address, contact, phone, title, assigned, workload, method, result, note]
  DE:
    number: customer_number
    date_format: "%d.%m.%Y"
    columns: [date, company, address, contact, title, method, result]
  elsewhere:
    number: number
    columns: [date, company, contact, title, method, result]

words:
  heading: {en: Proof of job-search efforts, de: Nachweis der Arbeitsbemühungen, fr: Preuves des recherches d'emploi}
  name: {en: Name, de: Name, fr: Nom}
  month: {en: Month, de: Monat, fr: Mois}
  number: {en: Reference number, de: Referenznummer, fr: Numéro de référence}
  ahv_number: {en: AHV number, de: AHV-Nummer, fr: Numéro AVS}
  customer_number: {en: Customer number, de: Kundennummer, fr: Numéro de client}
  signature: {en: Date and signature, de: Datum und Unterschrift, fr: Date et signature}
  nothing: {en: No efforts in this month., de: Keine Bemühungen in diesem Monat., fr: Aucune recherche ce mois-ci.}
  unofficial:
    en: The applicant's own record, not an official form.
    de: Eigene Aufstellung, kein amtliches Formular.
    fr: Relevé personnel, et non un formulaire officiel.

  date: {en: Date, de: Datum, fr: Date}
  company: {en: Employer, de: Firma, fr: Entreprise}
  address: {en: Address, de: Adresse, fr: Adresse}
  contact: {en: Contact, de: Kontaktperson, fr: Contact}
  phone: {en: Phone, de: Telefon, fr: Téléphone}
  title: {en: Role, de: Stelle, fr: Poste}
  assigned: {en: Assigned by RAV, de: Zuweisung RAV, fr: Assignation ORP}
  workload: {en: Workload, de: Pensum, fr: Taux d'activité}
  method: {en: Method, de: Art, fr: Mode}
  result: {en: Result, de: Ergebnis, fr: Résultat}
  note: {en: Reason or note, de: Grund oder Notiz, fr: Motif ou remarque}

  assigned_yes: {en: "yes", de: ja, fr: oui}
  assigned_no: {en: "no", de: nein, fr: non}
  method_written: {en: written or electronic, de: schriftlich oder elektronisch, fr: par écrit ou en ligne}
  method_phone: {en: by phone, de: telefonisch, fr: par téléphone}
  method_in_person: {en: in person, de: persönlich, fr: en personne}
  result_open: {en: open, de: offen, fr: en suspens}
  result_interview: {en: interview, de: Vorstellungsgespräch, fr: entretien}
  result_rejected: {en: rejected, de: Absage, fr: refus}
  result_offer: {en: offer, de: Zusage, fr: offre}
  result_withdrawn: {en: withdrawn, de: zurückgezogen, fr: retirée}

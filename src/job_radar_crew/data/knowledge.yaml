# How people word the files in knowledge/. Case, accents and punctuation do not count.

# Headers of applications.csv, the likeliest first.
columns:
  company: [company, employer, firma, unternehmen, arbeitgeber, arbeitgeberin, entreprise, employeur, societe,
    organisation, organization, firmenname, companyname, firm, betrieb, institution, azienda]
  sent: [date applied, applied on, application date, date sent, sent on, bewerbungsdatum, datum der bewerbung,
    beworben am, gesendet am, date de candidature, date de postulation, date d envoi, envoye le, postule le,
    date, datum, applied, sent, beworben, gesendet, when, wann]
  title: [role, job title, position, stelle, stellenbezeichnung, stellentitel, jobtitel, poste, intitule,
    funktion, fonction, title, titel, titre, rolle, job, emploi, beruf, tatigkeit, vacancy]
  result: [result, outcome, ergebnis, resultat, status, statut, stand, antwort, reponse, response, etat]
  phone: [phone, phone number, telephone, tel, telefon, telefonnummer, telefon nr, tel nr, contact phone, numero de telephone]
  contact: [contact, contact person, contact name, recruiter, hiring manager, kontakt, kontaktperson, ansprechperson,
    ansprechpartner, ansprechpartnerin, personne de contact, personne contactee, interlocuteur]
  address: [address, company address, adresse, firmenadresse, anschrift, location, place, town, city, ort, plz ort,
    arbeitsort, standort, lieu, localite, ville]
  assigned: [assigned, assigned by rav, rav, zuweisung, zuweisung rav, zugewiesen, vermittlungsvorschlag, assignation, orp]
  workload: [workload, pensum, arbeitspensum, beschaftigungsgrad, arbeitszeit, taux d activite, taux]
  method: [method, how, how applied, applied via, via, channel, art der bewerbung, bewerbungsart, bewerbungsform,
    bewerbungsweg, art, wie, mode, moyen, methode]
  note: [note, notes, reason or note, comment, comments, remarks, reason, notiz, notizen, bemerkung, bemerkungen, kommentar,
    absagegrund, grund, remarque, remarques, commentaire, motif]
  by phone: [by phone, telefonisch, par telephone]
  in person: [in person, personlich, personliche vorsprache, visite personnelle, en personne]
  interview: [interview, vorstellungsgesprach, entretien]
  offer: [offer, hired, anstellung, zusage, engagement]
  rejected: [rejected, rejection, absage, refus, negatif]

# Columns that hold a tick or a date, in place of a word in the one column.
ticks:
  method: [by phone, in person]
  result: [interview, offer, rejected]
agreed: [x, "yes", y, "true", "1", ja, j, wahr, oui, vrai, rav, orp, assigned, zugewiesen, zuweisung, assigne, assignation]

# A header with one of these words is about something else: "Company website", "Interview date".
other_columns: [website, webseite, site, url, link, lien, id, nr, size, type, mail, email, contact, kontakt, interview,
  gesprach, entretien, deadline, frist, limite, follow, start, posted, reply, rejection, absage, refus, last, via]

# A date cell that says that the date is not known.
no_date: ["", n a, na, none, "null", nan, unknown, tbd, unbekannt, k a, inconnu, inconnue]

# Headings of facts.md.
sections:
  facts: [facts, fact, confirmed, confirmed facts, fakten, tatsachen, bestatigt, faits, faits confirmes]
  bans: [never claim, never claims, never say, never, do not claim, don t claim, bans, banned, not true, nie behaupten,
    niemals behaupten, nicht behaupten, verbote, ne jamais affirmer, ne pas affirmer, interdits]

languages:
  en: [en, english, englisch, anglais]
  de: [de, german, deutsch, allemand]
  fr: [fr, french, francais, franzosisch]

# Headings of a CV under which the applicant's own details stand.
contact: [contact, contacts, contact details, contact information, contact info, details, personal details,
  personal data, personal information, kontakt, kontaktdaten, personalien, personliche daten, personliche angaben,
  personliches, zur person, angaben zur person, coordonnees, informations personnelles, donnees personnelles, etat civil]

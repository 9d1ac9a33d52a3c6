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

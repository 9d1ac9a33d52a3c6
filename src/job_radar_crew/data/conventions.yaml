# How a letter opens, closes and is laid out in each market. General practice, not an official standard.
# A radar folder's config/conventions.yaml needs only the keys that it changes.
# A market may also list twelve `months`, to be written in place of its usual names.
# `cv` says whether a CV shows a photo, which personal details it keeps, and how many pages are usual.

markets:
  de-CH:
    language: de
    language_name: Swiss Standard German
    salutation:
      female: Sehr geehrte Frau {surname}
      male: Sehr geehrter Herr {surname}
      named: Guten Tag {name}
      unnamed: Sehr geehrte Damen und Herren
      informal: Hallo {given}
      informal_unnamed: Hallo zusammen
    closing: {named: Freundliche Grüsse, unnamed: Freundliche Grüsse, informal: Beste Grüsse}
    subject: Bewerbung als {title}
    subject_for_anyone: "Bewerbung: {title}"
    reference: Referenz {number}
    dateline: "{day}. {month} {year}"
    place_in_dateline: "{place}, {date}"
    quotes: «»
    double_s: true
    file_name: Bewerbung
    cv: {photo: true, personal: [birth, family, origin], pages: 3, file_name: Lebenslauf, dossier_name: Dossier}
  de-DE: &germany
    language: de
    language_name: German
    salutation:
      female: Sehr geehrte Frau {surname},
      male: Sehr geehrter Herr {surname},
      named: Guten Tag {name},
      unnamed: Sehr geehrte Damen und Herren,
      informal: Hallo {given},
      informal_unnamed: Hallo zusammen,
    closing: {named: Mit freundlichen Grüßen, unnamed: Mit freundlichen Grüßen, informal: Viele Grüße}
    subject: Bewerbung als {title}
    subject_for_anyone: "Bewerbung: {title}"
    reference: Kennziffer {number}
    dateline: "{day}. {month} {year}"
    place_in_dateline: "{place}, {date}"
    quotes: „“
    starts_lower_case: true
    date_side: right
    file_name: Anschreiben
    cv: {photo: true, personal: [birth, family, origin], pages: 2, file_name: Lebenslauf, dossier_name: Unterlagen}
  de-AT:
    <<: *germany
    language_name: Austrian Standard German
    locale: de-AT  # Jänner
    file_name: Bewerbung
  fr:
    language: fr
    language_name: French
    salutation: {female: "Madame,", male: "Monsieur,", named: "Madame, Monsieur,", unnamed: "Madame, Monsieur,"}
    closing:
      named: &formule Je vous prie d’agréer, {salutation} l’expression de mes salutations distinguées.
      unnamed: *formule
    subject: "Objet : candidature au poste de {title}"
    reference: réf. {number}
    dateline: "{day} {month} {year}"
    first_day: 1er
    place_in_dateline: "{place}, le {date}"
    quotes: «»
    french_spacing: true
    recipient_side: right
    date_side: right
    file_name: Lettre-de-motivation
    cv: {photo: true, personal: [birth, family, origin], pages: 2, file_name: CV, dossier_name: Dossier}
  en-GB:
    language: en
    language_name: British English
    salutation:
      female: Dear Ms {surname},
      male: Dear Mr {surname},
      titled: Dear {surname},
      named: Dear {name},
      unnamed: Dear Sir or Madam,
    closing: {named: "Yours sincerely,", unnamed: "Yours faithfully,"}
    subject: "Application for the position of {title}"
    reference: ref. {number}
    dateline: "{day} {month} {year}"
    quotes: “”
    file_name: Cover-letter
    cv: {photo: false, personal: [origin], pages: 2, file_name: CV, dossier_name: Application}
  en-US:
    language: en
    language_name: American English
    salutation:
      female: Dear Ms. {surname},
      male: Dear Mr. {surname},
      titled: Dear {surname},
      named: Dear {name},
      unnamed: Dear Hiring Manager,
    closing: {named: "Sincerely,", unnamed: "Sincerely,"}
    subject: "Application for the position of {title}"
    reference: ref. {number}
    dateline: "{month} {day}, {year}"
    quotes: “”
    paper: us-letter
    file_name: Cover-letter
    cv: {photo: false, personal: [], pages: 2, file_name: Resume, dossier_name: Application}

# The market for an ad in this language, by the job's country.
choice:
  de: {CH: de-CH, LI: de-CH, AT: de-AT, DE: de-DE, other: de-DE}
  fr: {other: fr}
  en: {US: en-US, CA: en-US, GB: en-GB, IE: en-GB, CH: en-GB, LI: en-GB, DE: en-GB, AT: en-GB, FR: en-GB, other: en-GB}

# How the job's country is recognised, in this order: its names and towns in the job's place, `domain` in the ad's
# address, `signs` and towns in its text. Failing all that, it is the profile's country.
# The usual names and towns are in places.yaml. List `names` or `towns` here to add to them.
countries:
  CH: {domain: ch, signs: [CHF, "+41", EFZ, eidg., Pensum, Lohnvorstellung, Stellenprozent]}
  LI: {domain: li}
  AT: {domain: at, signs: ["+43", Kollektivvertrag, Überzahlung, Jänner]}
  DE: {domain: de, signs: ["+49", TVöD, TV-L, Deutschlandticket, vermögenswirksame]}
  US: {domain: us, signs: [401(k), 401k, E-Verify]}
  CA: {domain: ca}
  GB: {domain: uk, signs: [GBP, NHS]}
  IE: {domain: ie}
  FR: {domain: fr}

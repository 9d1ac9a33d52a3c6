# How a letter opens, closes and is laid out in each market. General practice, not an official standard.
# A radar folder's config/conventions.yaml needs only the keys that it changes.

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
    dateline: "{day}. {month} {year}"
    months: &german [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
    place_in_dateline: "{place}, {date}"
    quotes: «»
    double_s: true
    file_name: Bewerbung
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
    dateline: "{day}. {month} {year}"
    months: *german
    place_in_dateline: "{place}, {date}"
    quotes: „“
    starts_lower_case: true
    date_side: right
    file_name: Anschreiben
  de-AT:
    <<: *germany
    language_name: Austrian Standard German
    months: [Jänner, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
    file_name: Bewerbung
  fr:
    language: fr
    language_name: French
    salutation: {female: "Madame,", male: "Monsieur,", named: "Madame, Monsieur,", unnamed: "Madame, Monsieur,"}
    closing:
      named: &formule Je vous prie d’agréer, {salutation} l’expression de mes salutations distinguées.
      unnamed: *formule
    subject: "Objet : candidature au poste de {title}"
    dateline: "{day} {month} {year}"
    first_day: 1er
    months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
    place_in_dateline: "{place}, le {date}"
    quotes: «»
    french_spacing: true
    recipient_side: right
    date_side: right
    file_name: Lettre-de-motivation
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
    dateline: "{day} {month} {year}"
    months: &english [January, February, March, April, May, June, July, August, September, October, November, December]
    quotes: “”
    file_name: Cover-letter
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
    dateline: "{month} {day}, {year}"
    months: *english
    quotes: “”
    paper: us-letter
    file_name: Cover-letter

# The market for an ad in this language, by the job's country.
choice:
  de: {CH: de-CH, LI: de-CH, AT: de-AT, DE: de-DE, other: de-DE}
  fr: {other: fr}
  en: {US: en-US, CA: en-US, GB: en-GB, CH: en-GB, DE: en-GB, AT: en-GB, FR: en-GB, other: en-GB}

# How the job's country is recognised, in this order: `names` and `towns` in the job's place, `domain` in the ad's
# address, `signs` and `towns` in its text. Failing all that, it is the profile's country.
countries:
  CH:
    names: [CH, Schweiz, Suisse, Svizzera, Switzerland, Deutschschweiz, Ostschweiz, Zentralschweiz, Aargau, Thurgau,
            Graubünden, Wallis, Liechtenstein, ZH, SG, AG, TG]
    towns: [Zürich, Zurich, Zuerich, Bern, Berne, Basel, Genf, Genève, Geneva, Lausanne, Luzern, Lucerne, Winterthur,
            St. Gallen, Biel, Thun, Zug, Aarau, Olten, Solothurn, Chur, Schaffhausen, Frauenfeld, Lugano, Fribourg,
            Neuchâtel, Baar, Uster, Dübendorf, Kloten, Wallisellen, Schlieren, Dietikon, Köniz, Ittigen, Liestal,
            Rapperswil, Rotkreuz, Schwyz, Visp, Vaduz]
    domain: ch
    signs: [CHF, "+41", EFZ, eidg., Pensum, Lohnvorstellung, Stellenprozent]
  AT:
    names: [AT, Österreich, Austria, Oberösterreich, Niederösterreich, Steiermark, Tirol, Kärnten, Vorarlberg, Burgenland]
    towns: [Wien, Vienna, Graz, Linz, Salzburg, Innsbruck, Klagenfurt, Villach, Wels, St. Pölten, Dornbirn, Bregenz, Steyr]
    domain: at
    signs: ["+43", Kollektivvertrag, Überzahlung, Jänner]
  DE:
    names: [DE, Deutschland, Germany, Bayern, Bavaria, Baden-Württemberg, Hessen, Nordrhein-Westfalen, NRW, Sachsen,
            Niedersachsen, Rheinland-Pfalz, Thüringen, Brandenburg, Schleswig-Holstein, Saarland, Breisgau]
    towns: [Berlin, Hamburg, München, Munich, Köln, Cologne, Frankfurt, Stuttgart, Düsseldorf, Leipzig, Dortmund, Essen,
            Bremen, Dresden, Hannover, Nürnberg, Duisburg, Bochum, Wuppertal, Bielefeld, Bonn, Münster, Mannheim,
            Karlsruhe, Augsburg, Wiesbaden, Aachen, Kiel, Mainz, Kassel, Heidelberg, Darmstadt, Regensburg, Ulm,
            Konstanz, Lörrach, Potsdam, Erfurt, Rostock, Magdeburg, Saarbrücken]
    domain: de
    signs: ["+49", TVöD, TV-L, Deutschlandticket, vermögenswirksame]
  US:
    names: [US, USA, U.S., United States, California, Texas, Florida, Washington, Massachusetts, Illinois, Colorado,
            Virginia, Ohio, AL, AK, AZ, CA, CO, CT, DC, FL, GA, HI, IA, ID, IL, KS, KY, LA, MA, MD, ME, MI, MN, MO,
            MS, MT, NC, ND, NH, NJ, NM, NV, NY, OH, OK, OR, PA, RI, SC, SD, TN, TX, UT, VA, VT, WA, WI, WV, WY]
    towns: [New York, San Francisco, Los Angeles, Chicago, Boston, Seattle, Austin, Denver, Atlanta, Dallas, Houston,
            Miami, San Diego, Philadelphia]
    domain: us
    signs: [401(k), 401k, E-Verify]
  CA:
    names: [Canada, Ontario, British Columbia, Alberta]
    towns: [Toronto, Vancouver, Montreal, Montréal, Ottawa, Calgary]
    domain: ca
  GB:
    names: [UK, GB, United Kingdom, England, Scotland, Wales, Ireland]
    towns: [London, Manchester, Leeds, Glasgow, Edinburgh, Bristol, Liverpool, Cardiff, Belfast, Dublin]
    domain: uk
    signs: [GBP, NHS]
  FR:
    names: [France]
    towns: [Paris, Lyon, Marseille, Toulouse, Lille, Nantes, Bordeaux]
    domain: fr

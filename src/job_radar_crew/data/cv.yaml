# What the CV import knows about language. Case, accents and punctuation do not count.

# Usual section headings. Others are found because they look like these.
headings:
  en: [profile, summary, professional summary, personal statement, about me, objective, experience, work experience,
    professional experience, employment, employment history, work history, career history, education, training,
    qualifications, skills, key skills, technical skills, core competencies, languages, projects, publications,
    certificates, certifications, courses, awards, achievements, volunteering, interests, hobbies, references,
    education and training, personal skills, personal skills and competences, language skills, additional information]
  de: [profil, kurzprofil, uber mich, berufserfahrung, berufliche erfahrung, beruflicher werdegang, werdegang,
    berufspraxis, berufliche tatigkeiten, erfahrung, praktika, ausbildung, bildung, bildungsweg, schulbildung, studium,
    aus und weiterbildung, weiterbildung, weiterbildungen, kenntnisse, it kenntnisse, edv kenntnisse, fahigkeiten,
    kompetenzen, sprachen, sprachkenntnisse, projekte, publikationen, zertifikate, auszeichnungen, ehrenamt, engagement,
    interessen, hobbys, freizeit, referenzen]
  fr: [profil, a propos, experience, experiences, experience professionnelle, experiences professionnelles,
    parcours professionnel, formation, formations, formation continue, diplomes, competences, informatique, langues,
    projets, publications, certifications, benevolat, centres d interet, loisirs, references]

# Labels before the applicant's name.
names:
  whole: [name, full name, nom, vor- und nachname, vorname und name, prénom et nom, first name(s) / surname(s),
    first name / surname]
  given: [first name, first name(s), given name, forename, vorname, vornamen, prénom]
  family: [surname, surname(s), last name, family name, nachname, familienname, nom de famille]

# A line that ends with one of these goes on in the next.
open_ends: [and, or, of, for, with, in, to, the, a, an, at, by, from, und, oder, von, fur, mit, der, die, das, des, den,
  dem, im, zur, zum, bei, auf, eines, einer, sowie, et, ou, de, du, pour, avec, la, le, les, en]

# What a period may hold besides numbers and months.
period: since from to until present now today current seit ab von bis heute dato aktuell depuis de du à au a aujourd hui

# Before one of these, a hyphen at a line's end stays and a space follows: "Personal- und Budgetplanung".
conjunctions: [and, or, und, oder, sowie, bzw, et, ou]

# Beside one of these, a hyphen at a line's end belongs to the word.
compound_parts: [self, cross, full, real, high, low, long, short, large, small, well, non, multi, open, end, data, user,
  client, customer, hands, part, based, driven, oriented, focused, facing, wide, time, term, level, scale, stack,
  source, making, critical, related, friendly, year, month, day, person, sous, chef]

# The rest serves the tailored CV. These are regular expressions.

# What a section holds, by a part of its heading. The first that fits counts.
kinds:
  schooling: [educat, bildung, '\bformations?\b', studium, '\bstudies', '[ée]tudes', schul, school, 'dipl[oô]m', degree,
    'abschl[uü]ss', 'qualifi[ck]', '[cz]ertifi', training]
  work: ['exp[ée]rience', employment, history, career, positions, erfahrung, werdegang, praxis, praktik, tätigkeit,
    stationen, laufbahn, parcours, emplois, internship, '\bstages\b']
  skills: [skill, competenc, compétence, kompetenz, kenntnisse, fähigkeit, expertise, technolog, '\btools', outils,
    informatique, strengths, stärken]

degrees: ['bachelor\w*', 'master\w*', '[bm]\.?sc', '[bm]\.?eng', '(?-i:[BM]\.?[AS]|[BM]\.?Ed|[CDM]AS|EFZ|EBA|BTS|DUT)',
  'e?mba', 'll\.?[bm]', 'ph\.?d', 'do[ck]tora\w+', '\w*dipl[oô]m\w*', degree, 'matur[ai]\w*', abitur, baccalauréat,
  licence, lehre, apprenticeship, staatsexamen]

# A line with one of these leans on the line above it, and stays with it.
refers_back: ['^(?:this|these|it|also|then|later|thereby)\b', '\b(?:on|of|for|with|from|to|in) (?:that|these|those)\b',
  '\b(?:on|of|for|with|from|to|in) this\b', '\bthe (?:same|latter)\b', '^(?:dabei|dadurch|damit|danach|dafür|dazu|davon)\b',
  '^(?:daraus|darauf|zudem|au(?:ss|ß)erdem|anschlie(?:ss|ß)end)\b', '\bdies(?:e[mnrs]?)?\b',
  '\b(?:ce|cet|cette|ces|celui-ci|celle-ci) (?!qu)', '^(?:puis|ensuite)\b']

# How a detail about the person begins. Each market says which of these kinds it expects.
personal:
  birth: [date of birth, place of birth, 'birth ?(?:date|day|place)', born, 'd\.?o\.?b', 'age(?=\W+\d)', geboren,
    'geb(?=\.)', 'geburts\w+', jahrgang, 'alter(?=\W+\d)', date de naissance, lieu de naissance, 'né\(?e?\)? (?:le|en|à)',
    'âge(?=\W+\d)', '\d\d (?:years old|jahre alt|ans(?=\s*(?:,|$)))']
  family: [marital status, family status, married, 'single(?=\s*(?:,|$))', divorced, 'children(?=\s*[:·])', familienstand,
    zivilstand, verheiratet, ledig, geschieden, 'kinder(?=\s*[:·])', état civil, situation familiale, 'mariée?',
    célibataire, '(?:gender|sex|geschlecht|sexe|religion|konfession)(?=\s*[:·])']
  origin: [nationality, nationalität, staatsangehörigkeit, staatsbürgerschaft, heimatort, bürgerort, nationalité,
    lieu d'origine]
  stamp: [last updated, 'stand(?=:)', dernière mise à jour]  # of the original, which no market expects

# Plain words that any ad has. That a line shares one with the ad says nothing.
general: >-
  about after again along before being between could daily during every first great their there these those three through
  together under until using where which while within without would years weeks months today people colleagues company
  working works place really should other others large small strong makes build built
  arbeit bereich beim durch einem einen einer eines erste gemeinsam gerne ihrem ihren jahre jahren mehrere neuen sowie
  unser unsere unter unternehmen werden zusammen zwischen
  ainsi années aussi auprès chaque cette depuis entre entreprise leurs notre plusieurs travail votre

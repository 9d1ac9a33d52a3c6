# What the CV import knows about language. Case, accents and punctuation do not count.

# Usual section headings. Others are found because they look like these.
headings:
  en: [profile, summary, professional summary, personal statement, about me, objective, experience, work experience,
    professional experience, employment, employment history, work history, career history, education, training,
    qualifications, skills, key skills, technical skills, core competencies, languages, projects, publications,
    certificates, certifications, courses, awards, achievements, volunteering, interests, hobbies, references]
  de: [profil, kurzprofil, uber mich, berufserfahrung, berufliche erfahrung, beruflicher werdegang, werdegang,
    berufspraxis, berufliche tatigkeiten, erfahrung, praktika, ausbildung, bildung, bildungsweg, schulbildung, studium,
    aus und weiterbildung, weiterbildung, weiterbildungen, kenntnisse, it kenntnisse, edv kenntnisse, fahigkeiten,
    kompetenzen, sprachen, sprachkenntnisse, projekte, publikationen, zertifikate, auszeichnungen, ehrenamt, engagement,
    interessen, hobbys, freizeit, referenzen]
  fr: [profil, a propos, experience, experiences, experience professionnelle, experiences professionnelles,
    parcours professionnel, formation, formations, formation continue, diplomes, competences, informatique, langues,
    projets, publications, certifications, benevolat, centres d interet, loisirs, references]

# A line that ends with one of these goes on in the next.
open_ends: [and, or, of, for, with, in, to, the, a, an, at, by, from, und, oder, von, fur, mit, der, die, das, des, den,
  dem, im, zur, zum, bei, auf, eines, einer, sowie, et, ou, de, du, pour, avec, la, le, les, en]

# Before one of these, a hyphen at a line's end stays and a space follows: "Personal- und Budgetplanung".
conjunctions: [and, or, und, oder, sowie, bzw, et, ou]

# Beside one of these, a hyphen at a line's end belongs to the word.
compound_parts: [self, cross, full, real, high, low, long, short, large, small, well, non, multi, open, end, data, user,
  client, customer, hands, part, based, driven, oriented, focused, facing, wide, time, term, level, scale, stack,
  source, making, critical, related, friendly, year, month, day, person, sous, chef]

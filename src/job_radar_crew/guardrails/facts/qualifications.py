"""Degrees, certificates and job titles."""

from collections.abc import Iterator

from job_radar_crew.guardrails.facts.fault import Context, Fault
from job_radar_crew.guardrails.facts.names import lines_naming
from job_radar_crew.guardrails.facts.reading import Reading, Stance, is_content, senses
from job_radar_crew.guardrails.facts.record import Line, Record
from job_radar_crew.guardrails.facts.spotting import names_in
from job_radar_crew.guardrails.facts.timeline import is_leading
from job_radar_crew.guardrails.facts.vocabulary import group, is_in, lexicon, listed, meanings, roots
from job_radar_crew.guardrails.facts.words import Match, Word, text_of

NEAR = 10  # words after a degree in which its school may be named


def qualification_faults(reading: Reading, context: Context) -> Iterator[Fault]:
    yield from _degree_faults(reading, context.applicant)
    yield from _certificate_faults(reading, context.applicant)
    yield from _level_faults(reading, context.applicant)
    yield from _title_faults(reading, context)


def claimed(reading: Reading, path: str) -> Iterator[Match[str]]:
    others = {
        place for match in lexicon("qualifications.not_degrees").find(reading.words) for place in range(*match[1:])
    }
    for match in lexicon(f"qualifications.{path}").find(reading.words):
        if reading.claims(match.end - 1) and match.start not in others and not _is_about_others(reading, match):
            yield match


def _is_about_others(reading: Reading, match: Match[str]) -> bool:
    """As in "I supervised PhD students" and "I trained certified welders"."""
    if match.start and reading.preceded_by(match.start, "as", within=2):
        return False
    if match.start and reading.words[match.start - 1].is_number and reading.words[match.start].follows_closely:
        return True
    following = [word for word in reading.words[match.end : match.end + 1] if word.follows_closely]
    return any(word.key.endswith(("s", "n")) and meanings([word], "en") & {"staff", "learner"} for word in following)


def _said(reading: Reading, match: Match[str]) -> str:
    return text_of(reading.words[match.start : match.end])


def _holding(record: Record, path: str, label: str, wider: dict[str, str]) -> list[Line]:
    held = record.labelled(f"qualifications.{path}")
    labels = [label, *(other for other, covered in wider.items() if label in covered.split())]
    return [line for other in labels for line in held.get(other, [])]


def _degree_faults(reading: Reading, record: Record) -> Iterator[Fault]:
    matches = list(claimed(reading, "degrees"))
    schools = (
        [name for name in names_in(reading) if "university" in lexicon("names.institutions").labels(name.words)]
        if len(matches) == 1
        else []
    )
    for match in matches:
        degree = match.labels[0]
        lines = _holding(record, "degrees", degree, listed("qualifications.implied"))
        if degree == "studies":
            lines += record.labelled("qualifications.universities").get("qualifications.universities", [])
        elif degree == "apprenticeship":
            lines += [line for line in record.lines if line.schooling]
        else:
            lines = [line for line in lines if not _only_looks_like_a_degree(line, degree)]
        if not lines and match.end > match.start + 1 and len(last := reading.words[match.end - 1].key) > 6:
            # The CV may give a "diplôme d'ingénieur" as "Ingénieur" under its schooling.
            lines = [line for line in record.lines_with.get(last, []) if line.schooling and degree == "master"]
        if not lines:
            if degree != "apprenticeship":
                yield Fault("not_in_cv", said=_said(reading, match))
            continue
        subject = _subject(reading, match)
        wanted = meanings(subject, reading.language) & group("meanings.subjects")
        stated = frozenset().union(*(line.reading.senses for line in lines))
        if wanted and stated & group("meanings.subjects") and not (wanted & stated):
            yield Fault("other_subject", said=text_of(subject), label=lines[0].label, line=lines[0].text)
        for school in schools[:1] if len(schools) == 1 else ():
            naming = lines_naming(school, record)
            degrees = record.labelled("qualifications.degrees").values()
            if naming and not set(naming) & set(lines) and any(line in held for held in degrees for line in naming):
                yield Fault("other_subject", said=school.text, label=lines[0].label, line=lines[0].text)


def _only_looks_like_a_degree(line: Line, degree: str) -> bool:
    """ "Scrum Master" is no master's degree."""
    others = {place for match in lexicon("qualifications.not_degrees").find(line.words) for place in range(*match[1:])}
    others |= {place + 1 for place, word in enumerate(line.words) if word.is_number and len(word.text) < 4}  # "25 MA"
    real = [match for match in lexicon("qualifications.degrees").find(line.words) if match.start not in others]
    return not real or (degree == "doctorate" and "learner" in line.reading.senses and not line.schooling)


def _subject(reading: Reading, match: Match[str]) -> list[Word]:
    """The degree or certificate with the words that say in what: "Physikstudium", "MSc in Physics", "law degree"."""
    words, clause = reading.words, reading.clause_at[match.start]
    start, end = match.start, match.end
    while start > max(clause.start, match.start - 3) and is_content(words[start - 1]) and not words[start - 1].tags:
        if reading.language == "de" and words[start].gap != "-" and words[start].capitalised:
            break
        start -= 1
    end += "copula" in reading.tags_at(end)  # "My MA is in law"
    limit = min(clause.start + len(clause.words), end + 4)
    linked = end < limit and (words[end].key in ("in", "of", "en", "de", "d'", "der", "als", "zum", "zur", "fur", "as"))
    takes_noun = words[end - 1].text.islower() and (reading.language != "en" or words[end - 1].text.endswith("ed"))
    if linked or takes_noun or not is_content(words[end - 1]):
        end += linked
        while end < limit and is_content(words[end]) and not words[end].tags - {"level"}:
            end += 1
            if reading.language == "de" and words[end - 1].capitalised:
                break
    return words[start:end]


def _certificate_faults(reading: Reading, record: Record) -> Iterator[Fault]:
    named = list(claimed(reading, "licences"))
    for match in named:
        if not _holding(record, "licences", match.labels[0], {"lorry": "driving"}):
            yield Fault("not_in_cv", said=_said(reading, match))
    certified = [
        line for line in record.lines if line.schooling or lexicon("qualifications.certificate").labels(line.words)
    ]
    for match in claimed(reading, "certificate") if not named else ():
        subject = _subject(reading, match)
        if any(is_in("qualifications.degrees", word) for word in subject):
            continue
        if any(word.key in record.lines_with and _is_title_of_its_own(word) for word in subject):
            continue
        if not _is_certified(subject, reading.language, certified, reading.language != record.language):
            yield Fault("no_certificate", said=text_of(subject))


def _level_faults(reading: Reading, record: Record) -> Iterator[Fault]:
    """The CV has the qualification, but at a lower level: "WSET Level 2" for "WSET Level 3"."""
    for place, level, names in _levels(reading):
        lines = (line for name in sorted(names) for line in record.lines_with.get(name, [])[:NEAR])
        held = [(own, line) for line in lines for _, own, others in _levels(line.reading) if names & others]
        if reading.claims(place) and held and all(own < level for own, _ in held):
            said = text_of(reading.words[place - 1 : place + 1])
            yield Fault("other_number", said=said, label=held[0][1].label, line=held[0][1].text)


def _levels(reading: Reading) -> Iterator[tuple[int, int, set[str]]]:
    """Where a level is given, which, and the names beside it."""
    for place, word in enumerate(reading.words):
        if len(word.text) == 1 and word.text.isdecimal() and reading.preceded_by(place, "level"):
            near = reading.words[max(0, place - 3) : place + 3]
            yield place, int(word.text), {other.key for other in near if other.capitalised and not other.tags}


def _is_title_of_its_own(word: Word) -> bool:
    """Whoever lists PMP or ITIL holds it, while listing SAP makes nobody certified."""
    return is_in("names.certificates", word) or (
        word.text.isupper() and len(word.text) > 2 and not is_in("names.products", word)
    )


def _is_certified(subject: list[Word], language: str, certified: list[Line], translated: bool) -> bool:
    proper = [word for word in subject if is_content(word) and not is_in("qualifications.certificate", word)]
    products = [word.key for word in proper if is_in("names.products", word)]
    if products:
        return any(line.keys.issuperset(products) for line in certified)
    compounds = [word for word in subject if language == "de" and word.capitalised and len(word.text) > 11]
    wanted = senses(proper, language) | meanings(compounds, language)
    if not wanted:
        return bool(certified)
    # Across languages only the listed subjects can be compared.
    subjects = wanted & group("meanings.subjects")
    wanted = subjects | roots(proper) if subjects else wanted
    comparable = not translated or subjects
    return any(wanted & line.reading.senses or not comparable for line in certified)


def _title_faults(reading: Reading, context: Context) -> Iterator[Fault]:
    record = context.applicant
    mentioned = {place for match in context.mentionable.find(reading.words) for place in range(*match[1:])}
    for match in claimed(reading, "titles"):
        opens = match.start == 0 and "self" not in reading.clause_at[0].tags  # "Avocate depuis 2010, je ..."
        if not (opens or is_role(reading, match.start)):
            continue
        clause = reading.clause_at[match.start]
        practised = "past" in reading.tags or (clause.stance is Stance.CLAIM and "use" in clause.tags)
        if match.start in mentioned and not practised:
            continue
        title = (
            match.labels[0] if len(match.labels) == 1 else next(label for label in match.labels if label != "manager")
        )
        held = _holding(record, "titles", title, listed("qualifications.covers"))
        if title == "manager" and (any(map(is_leading, record.jobs)) or (not record.jobs and "lead" in record.senses)):
            continue
        if not any(_is_own_title(line) for line in held):
            yield Fault("not_in_cv", said=_said(reading, match))


def is_role(reading: Reading, position: int) -> bool:
    """The words here follow "as" or "I was", with at most adjectives between."""
    for before in range(position - 1, max(-1, position - 4), -1):
        word = reading.words[before]
        if "as" in word.tags or "background" in word.tags:
            return word.key not in ("zum", "zur", "after", "nach", "apres", "dank", "grace", "seit")
        if not (is_content(word) or word.key in ("a", "an", "the", "ich")):
            return False
    return False


def _is_own_title(line: Line) -> bool:
    """Having "reported to the CFO" makes nobody a CFO."""
    if line.station and line in line.station.heading:
        return True
    titles = lexicon("qualifications.titles").find(line.reading.words)
    return any(title.start < 2 or is_role(line.reading, title.start) for title in titles) or not (
        line.station or "past" in line.reading.tags
    )

"""Looks for the employers, schools, tools and other names of a sentence in the sources."""

from collections.abc import Iterator
from itertools import pairwise

from rapidfuzz import fuzz, process

from job_radar_crew.guardrails.facts.dictionary import is_word
from job_radar_crew.guardrails.facts.fault import Context, Fault
from job_radar_crew.guardrails.facts.reading import Reading, Stance, is_content, senses
from job_radar_crew.guardrails.facts.record import Line, Record
from job_radar_crew.guardrails.facts.spotting import Name, names_in
from job_radar_crew.guardrails.facts.timeline import stations_named
from job_radar_crew.guardrails.facts.vocabulary import is_in, is_place, lexicon, listed, meanings_of, roots
from job_radar_crew.guardrails.facts.words import Word


def name_faults(reading: Reading, context: Context) -> Iterator[Fault]:
    applicant, employer = context.applicant, context.employer
    for name in names_in(reading, context):
        stance = reading.stance_at[name.start]
        of_employer = stance is Stance.EMPLOYER and lexicon("names.products").at(name.words, 0)
        if stance is Stance.CLAIM or (of_employer and _is_claimed_afterwards(name, reading)):
            excused = _is_translated(name, reading, applicant) or _is_addressee(name, reading, employer)
            if not (excused or _is_known(name, applicant)):
                yield Fault("from_ad" if _is_known(name, employer) else "not_in_cv", said=name.text)
        elif of_employer and employer.lines and not _is_known(name, employer):
            offered = "wish" in reading.tags and _is_known(name, applicant)  # "your team could gain from dbt"
            if not offered:
                yield Fault("not_in_ad", said=name.text)
    yield from _mentions_claimed(reading, context)


def _is_translated(name: Name, reading: Reading, record: Record) -> bool:
    """A title or field in ordinary words, such as "Social Work", when the CV is in another language."""
    if reading.language in ("de", record.language) or reading.preceded_by(name.start, "at", within=2):
        return False
    listed = lexicon("names.products").labels(name.words) or lexicon("names.institutions").labels(name.words)
    related = len(name.words) > 1 and not listed and senses(name.words, reading.language) & record.senses
    return bool(related) and all(is_word(word.text, reading.language) for word in name.words)


def _is_addressee(name: Name, reading: Reading, employer: Record) -> bool:
    """The ad shows it to be the employer, and the sentence does not place the applicant's past there."""
    if reading.clause_at[name.start].tags & {"past", "use", "worked"} or is_in("names.products", name.words[0]):
        return False
    if lexicon("qualifications.degrees").labels(reading.clause_at[name.start].words[:100]):
        return False
    if lexicon("names.institutions").labels(name.words) or lexicon("names.legal_forms").labels(name.words):
        return _is_known(name, employer)
    key = name.words[0].key
    return any(
        word.key == key and before.key in ("at", "bei", "chez", "join", "about", "uber")
        for line in employer.lines_with.get(key, [])[:5]
        for before, word in pairwise(line.words[:100])
    )


def _is_claimed_afterwards(name: Name, reading: Reading) -> bool:
    """As in "You use Cerner, which I use daily" and "Ihr SAP kenne ich"."""
    clause = reading.clause_at[name.start]
    if "self" not in clause.tags:
        end = clause.start + len(clause.words)
        if end == len(reading.words):
            return False
        clause = reading.clause_at[end]
    nouns = [word for word in clause.words[1:] if word.capitalised and not word.tags and word not in name.words]
    about_it = clause is reading.clause_at[name.start] or ("refers" in clause.tags and not nouns)
    return about_it and clause.stance is Stance.CLAIM and clause.tags >= {"self", "use"}


def _mentions_claimed(reading: Reading, context: Context) -> Iterator[Fault]:
    """The job's own title or employer may be named, but not as the applicant's past."""
    for match in context.mentionable.find(reading.words):
        clause, name = reading.clause_at[match.start], Name(match.start, reading.words[match.start : match.end])
        role = "as" if match.labels[0] == "title" else "at"
        lived = clause.stance is Stance.CLAIM and "past" in clause.tags and "worked" in clause.tags
        placed = role == "as" and clause.stance is Stance.CLAIM and reading.tags_at(match.end) >= {"at"}
        lived = lived or (placed and bool(stations_named(reading, match.start, context.applicant)))
        if lived and reading.preceded_by(match.start, role) and not _is_known(name, context.applicant):
            yield Fault("from_ad", said=name.text)


def _is_known(name: Name, record: Record) -> bool:
    initials = "".join(word.key[:1] for word in name.words if word.capitalised)
    if len(initials) > 2 and initials in record.lines_with:
        return True
    aliased = {
        place
        for path in ("names.aliases", "names.places")
        for match in lexicon(path).find(name.words)
        if match.labels[0] in record.labelled(path)
        for place in range(match.start, match.end)
    }
    if lexicon("names.institutions").labels(name.words) and len(name.words) > 1:
        return len(aliased) == len(name.words) or bool(lines_naming(name, record))
    return all(place in aliased or _is_word_known(word, name, record) for place, word in enumerate(name.words))


def _is_word_known(word: Word, name: Name, record: Record) -> bool:
    key = word.key
    if key in record.lines_with or key.removesuffix("s") in record.lines_with or f"{key}s" in record.lines_with:
        return True
    if not is_content(word) and not word.is_number and len(name.words) > 1:
        return True
    if len(name.words) > 1 and (
        is_in("names.legal_forms", word) or (word is name.words[0] and is_in("names.makers", word))
    ):
        return True
    if any(whole in record.lines_with and key in parts.split() for whole, parts in listed("names.includes").items()):
        return True
    if is_in("names.products", word) or is_in("names.employers", word):
        return False
    if word.text.isupper():
        return (
            (len(key) > 2 and key in record.initials)
            or _is_school(key, record)
            or bool(meanings_of(word.text, "en") & record.senses)
        )
    # A capitalised ordinary word, as in "Head of Data", may be translated or inflected.
    if (meanings_of(word.text, "en") & record.senses) or (len(name.words) > 1 and roots([word]) <= record.senses):
        return True
    return len(key) > 5 and bool(process.extractOne(key, record.lines_with.keys(), scorer=fuzz.ratio, score_cutoff=85))


def _is_school(acronym: str, record: Record) -> bool:
    """Two letters say little, except of a university: "UT" for the University of Texas."""
    lines = record.labelled("qualifications.universities").get("qualifications.universities", [])
    return any(acronym in "".join(word.key[:1] for word in line.words if word.capitalised) for line in lines)


def _lines_with(word: Word, record: Record) -> list[Line]:
    """Also in the German adjective of a town: "Karlsruher", "Leipziger"."""
    return [line for ending in ("", "r", "er") for line in record.lines_with.get(word.key + ending, [])]


def lines_naming(name: Name, record: Record) -> list[Line]:
    """The lines with this institution. A university here and Zurich there make no "University of Zurich"."""
    kinds = lexicon("names.institutions").labels(name.words)
    lines = None
    for word in name.words:
        if not word.capitalised or any(
            is_in(f"names.{path}", word) for path in ("institutions", "fillers", "legal_forms")
        ):
            continue
        place = lexicon("names.places").at([word], 0)
        found = record.labelled("names.places").get(place.labels[0], []) if place else _lines_with(word, record)
        if not found and meanings_of(word.text, "en"):
            continue
        if not is_place(word) and found:
            kinds = set()  # a name of its own identifies it
        lines = found if lines is None else [line for line in lines if line in found]
    if lines is None:
        return record.lines[:1] if kinds <= record.labelled("names.institutions").keys() else []
    if kinds and lexicon("qualifications.universities").labels(name.words):
        lines = [line for line in lines if lexicon("qualifications.universities").labels(line.words)]
    return [line for line in lines if kinds <= lexicon("names.institutions").labels(line.words)]

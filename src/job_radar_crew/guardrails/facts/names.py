"""Finds the employers, schools, tools and other names that a sentence claims, and looks for them in the CV."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz import fuzz, process

from job_radar_crew.guardrails.facts.clauses import Reading, Stance, is_content
from job_radar_crew.guardrails.facts.fault import Context, Fault
from job_radar_crew.guardrails.facts.record import Line, Record
from job_radar_crew.guardrails.facts.vocabulary import is_german_noun, is_in, lexicon, listed, meanings_of, roots
from job_radar_crew.guardrails.facts.words import Word, text_of

# Other checks judge these, or nobody need.
NO_NAMES = (
    "names.ordinary",
    "numbers.month_names",
    "numbers.currencies",
    "numbers.scales",
    "numbers.scaled_money",
    "qualifications.degrees",
    "qualifications.languages",
    "qualifications.levels",
    "qualifications.licences",
    "qualifications.titles",
    "qualifications.certificate",
)
PARTICLES = {"of", "de", "d'", "du", "des", "für", "la"}
LONGEST_NAME = 8  # words
# Outside the lists, these spellings mark a word as plain German.
GERMAN_LOOK = re.compile(r"[äöüß]|sch|cht|tz|pf|eu|^(?:Ge|Be|Ver|Vor|Ent|Auf|Aus|Ein)...|(?:en|ern|eln)$")


@dataclass(frozen=True)
class Name:
    start: int
    words: list[Word]

    @property
    def text(self) -> str:
        return text_of(self.words)


def name_faults(reading: Reading, context: Context) -> Iterator[Fault]:
    for name in names_in(reading, context):
        stance = reading.stance_at[name.start]
        if stance is Stance.CLAIM and not _is_known(name, context.applicant):
            from_ad = _is_known(name, context.employer)
            yield Fault("from_ad" if from_ad else "not_in_cv", said=name.text)
        elif stance is Stance.EMPLOYER and lexicon("names.products").at(name.words, 0) and context.employer.lines:
            if _is_known(name, context.employer):
                if _is_claimed_afterwards(name, reading) and not _is_known(name, context.applicant):
                    yield Fault("from_ad", said=name.text)
            elif "wish" in reading.tags and _is_known(name, context.applicant):
                continue
            else:
                yield Fault("not_in_ad", said=name.text)
    yield from _mentions_claimed(reading, context)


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
        if lived and reading.preceded_by(match.start, role) and not _is_known(name, context.applicant):
            yield Fault("from_ad", said=name.text)


def names_in(reading: Reading, context: Context | None = None) -> Iterator[Name]:
    words = reading.words
    known = _covered(words, "names.products", "names.employers", "names.aliases")
    passed = _covered(words, *NO_NAMES) - known
    for match in context.mentionable.find(words) if context else ():
        used = "use" in reading.clause_at[match.start].tags and match.start in known and match.end == match.start + 1
        passed.update(() if used else range(match.start, match.end))
    position = 0
    while position < len(words):
        if position in passed or not (position in known or _begins_name(reading, position, context)):
            position += 1
            continue
        end = position + 1
        while end < min(len(words), position + LONGEST_NAME) and end not in passed:
            if not (words[end].gap in ("", " ", "-", "/", " & ") and _continues_name(reading, position, end, known)):
                break
            end += 1
        yield Name(position, words[position:end])
        position = end


def _covered(words: Sequence[Word], *paths: str) -> set[int]:
    return {place for path in paths for match in lexicon(path).find(words) for place in range(match.start, match.end)}


def _has_name_shape(word: Word) -> bool:
    """SAP, PyTorch, PRINCE2."""
    text = word.text.removesuffix("Innen").removesuffix("In")
    return any(letter.isupper() for letter in text[1:]) or (word.capitalised and text[-1:].isdigit())


def _begins_name(reading: Reading, position: int, context: Context | None) -> bool:
    word, following = reading.words[position], reading.words[position + 1 : position + 2]
    if _has_name_shape(word):
        return is_content(word) and not (word.text.endswith("s") and is_in("names.ordinary", Word(word.text[:-1], "")))
    if not word.capitalised or not is_content(word):
        return False
    name_follows = bool(following) and following[0].follows_closely and following[0].capitalised
    if _is_place(word) and not (name_follows and is_in("names.institutions", following[0])):
        return "worked" in reading.clause_at[position].tags and "past" in reading.clause_at[position].tags
    if reading.language == "de":
        return _begins_german_name(reading, position, context)
    if position and not word.gap.strip().endswith((":", "“", '"', "«", ".")):
        return True
    if word.tags:
        return False
    in_ad = context and any(
        other.text == word.text
        for line in context.employer.lines_with.get(word.key, [])[:5]
        if line.reading.language != "de" and line is not context.employer.lines[0]
        for other in line.words[1:]
        if not other.gap.strip().endswith((".", ":"))
    )
    subject = bool(following and following[0].tags) and "use" in reading.clause_at[position].tags
    plain = meanings_of(word.text, reading.language) or word.text.endswith(("ing", "ly", "ment", "tion", "ity", "ness"))
    return bool(in_ad or (subject and not plain and reading.clause_at[position].tags >= {"own"})) and not plain


def _is_place(word: Word) -> bool:
    return is_in("names.places", word) or is_in("names.towns", word)


def _begins_german_name(reading: Reading, position: int, context: Context | None) -> bool:
    """German capitalises all nouns, so a name shows by its company: a legal form, or "bei" with no article."""
    words, word = reading.words, reading.words[position]
    after = [other for other in words[position + 1 : position + 3] if other.follows_closely]
    named_after = bool(after) and after[0] is words[position + 1] and after[0].capitalised and is_content(after[0])
    if named_after and (is_in("names.institutions", word) or is_in("names.legal_forms", after[-1])):
        return True
    if named_after and (is_in("names.legal_forms", after[0]) or _is_institution(after[0], word)):
        return True
    if word.tags or is_german_noun(word.text, compound=False):
        return False
    before = words[position - 1] if position and word.follows_closely else Word(" ", "")
    clause = reading.clause_at[position]
    if context and _is_listed_with_a_product(word, context.employer):
        return True
    # After "bei" an ordinary plural would end in -n, so "bei Dachser" is no compound of "Dach".
    if is_german_noun(word.text) and not (before.key == "bei" and word.text.endswith("er")):
        return False
    if before.key == "bei" or (is_in("names.classifiers", before) and word.gap == " "):
        return not word.text.endswith(("en", "ern")) or "worked" in clause.tags
    if GERMAN_LOOK.search(word.text):
        return False
    if after and after[0].gap == "-":
        return bool(after[0].tags & {"experience"}) or is_in("qualifications.certificate", after[0])
    bare = before.text == " " or before.key in ("mit", "in", "auf", "fur", "und", "sowie", "oder", "wie", "ich", "von")
    in_ad = context is not None and word.key in context.employer.lines_with
    return bare and (bool(reading.tags & {"use", "experience"}) or (in_ad and before.key in ("mit", "auf")))


def _is_listed_with_a_product(word: Word, record: Record) -> bool:
    """As Teamcenter is in an ad's "Catia, Teamcenter und Ansys"."""
    for line in record.lines_with.get(word.key, [])[:5]:
        items = [other for other in line.words[:100] if "link" not in other.tags]
        for pair in pairwise(items):
            parted = "," in pair[1].gap or line.words[line.words.index(pair[1]) - 1] is not pair[0]
            if (
                parted
                and word.key in (pair[0].key, pair[1].key)
                and any(is_in("names.products", item) for item in pair)
            ):
                return not GERMAN_LOOK.search(word.text)
    return False


def _is_institution(word: Word, before: Word) -> bool:
    return is_in("names.institutions", word) and word.gap == " " and not is_german_noun(before.text)


def _continues_name(reading: Reading, start: int, position: int, known: set[int]) -> bool:
    word, before = reading.words[position], reading.words[position - 1]
    if word.text in PARTICLES:
        following = reading.words[position + 1 : position + 2]
        return is_in("names.institutions", before) and bool(following) and following[0].capitalised
    if word.is_number:
        return before.text.isupper() and len(word.text) > 3 and not word.text.startswith(("19", "20"))
    if position in known or (_has_name_shape(word) and is_content(word)):
        return True
    if not (word.capitalised and is_content(word)):
        return False
    institution = any(is_in("names.institutions", part) for part in reading.words[start : position + 1])
    if reading.language == "de" and not _is_place(word) and not is_in("names.institutions", word):
        return word.gap == " " and not is_german_noun(word.text) and (institution or not GERMAN_LOOK.search(word.text))
    return institution or not _is_place(word)


def _is_known(name: Name, record: Record) -> bool:
    if lexicon("names.institutions").labels(name.words) and len(name.words) > 1:
        return bool(lines_naming(name, record))
    aliased = {
        place
        for path in ("names.aliases", "names.places")
        for match in lexicon(path).find(name.words)
        if match.labels[0] in record.labelled(path)
        for place in range(match.start, match.end)
    }
    initials = "".join(word.key[:1] for word in name.words if word.capitalised)
    return (len(initials) > 2 and initials in record.lines_with) or all(
        place in aliased or _is_word_known(word, name, record) for place, word in enumerate(name.words)
    )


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
        return len(key) > 2 and key in record.initials
    # A capitalised ordinary word, as in "Head of Data", may be translated or inflected.
    if (meanings_of(word.text, "en") & record.senses) or (len(name.words) > 1 and roots([word]) <= record.senses):
        return True
    return len(key) > 5 and bool(process.extractOne(key, record.lines_with.keys(), scorer=fuzz.ratio, score_cutoff=85))


def lines_naming(name: Name, record: Record) -> list[Line]:
    """The lines with this institution. "University of Zurich" does not follow from a university here and Zurich there."""
    kinds = lexicon("names.institutions").labels(name.words)
    lines = None
    for word in name.words:
        if not word.capitalised or any(
            is_in(f"names.{path}", word) for path in ("institutions", "fillers", "legal_forms")
        ):
            continue
        place = lexicon("names.places").at([word], 0)
        found = (
            record.labelled("names.places").get(place.labels[0], []) if place else record.lines_with.get(word.key, [])
        )
        if not found and meanings_of(word.text, "en"):
            continue
        if not _is_place(word) and found:
            kinds = set()  # a name of its own identifies it
        lines = found if lines is None else [line for line in lines if line in found]
    if lines is None:
        return record.lines[:1] if kinds <= record.labelled("names.institutions").keys() else []
    return [line for line in lines if kinds <= lexicon("names.institutions").labels(line.words)]

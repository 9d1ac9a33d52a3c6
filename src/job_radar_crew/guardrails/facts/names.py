"""Looks for the tools, employers, schools and other names of a sentence in the sources."""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz, process

from job_radar_crew.guardrails.facts.comparison import Comparison, Fault
from job_radar_crew.guardrails.facts.document import Document, Line
from job_radar_crew.guardrails.facts.reading import PRODUCTS, Reading
from job_radar_crew.guardrails.facts.words import NO_WORD, Stance, Word, text_of
from job_radar_crew.language.dates import month_number
from job_radar_crew.language.legal_forms import is_legal_form, legal_form_pattern
from job_radar_crew.language.places import gazetteer
from job_radar_crew.language.tables import table

HEADLINE_BREAK = re.compile(r"[,|():·]| [–—-] | (?:at|bei|chez) (?:der |the )?")
NAME = r"(?!(?:The|Die|Der|Das|La|Le|Les) )[A-ZÄÖÜÉ][\w&.-]*(?: [A-ZÄÖÜÉ][\w&.-]*){0,3}"
INTRODUCED = rf"\b(?:at|bei|chez|join|[Aa]bout) ({NAME})|\b({NAME})(?:['’]s\b| is an? )|\b{NAME} \(([A-Z]{{2,6}})\)"
LISTED = (PRODUCTS, "names.employers")
# Other checks judge these, or nobody need.
QUALIFICATIONS = ("certificate", "degrees", "languages", "licences", "titles")
NO_NAMES = ("names.ordinary", "numbers.scales", *(f"qualifications.{name}" for name in QUALIFICATIONS))


def names_of_the_job(names: Sequence[str], ad: Sequence[str], cv: Document) -> list[tuple[list[str], str]]:
    """The keys of each name that any letter may mention, with its tag: the employer is "yours", all else "job"."""
    opening = [line[:200] for line in ad[:4]]
    headline = [line for line in opening[:2] if len(line) <= 160 and not line.endswith((".", "!", "?"))]
    parts = [part for line in headline for part in HEADLINE_BREAK.split(line)]
    shapes = re.finditer(rf"\b({NAME}) {legal_form_pattern()}|{INTRODUCED}", "\n".join(opening))
    named = (*names[1:2], *parts[1:], *(one[one.lastindex or 0] for one in shapes))
    employers = [Reading(name, "en").words for name in named]
    employers += [words[:1] for words in employers if words and words[0].has_content and not words[0].is_ordinary]
    others = [Reading(part, "en").words for name in (*names, *parts[:1]) for part in HEADLINE_BREAK.split(name)]
    tagged = [*((words, "job") for words in others), *((words, "yours") for words in employers)]
    keyed = [([word.key for word in words], tag) for words, tag in tagged if words and words[0].capitalised]
    return [(keys, tag) for keys, tag in keyed if not cv.keys.issuperset(keys)]


def name_faults(compared: Comparison) -> Iterator[Fault]:
    sentence, cv = compared.sentence, compared.cv
    for name in _names_in(sentence, compared.ad):
        is_own = name[0].stance is Stance.CLAIM or (sentence.may_be_claim(name[0]) and sentence.tags & {"own", "since"})
        if not is_own or _is_known(name, sentence, cv):
            continue
        from_ad, is_listed = _is_known(name, sentence, compared.ad), not sentence.listed(*LISTED).isdisjoint(name)
        # What no list knows may be a translation, or an ordinary word after all.
        is_odd = any((_has_shape(word) or not word.is_ordinary) and word.key not in gazetteer() for word in name)
        is_new = from_ad or not any(word.key in cv.keys for word in name)
        is_new &= not (sentence.language == "de" and len(name) == 1 and _begins_a_compound(name[0], cv))
        is_school = sentence.listed("qualifications.universities") & {*name} and name[-1].key in gazetteer()
        proven = is_listed or bool(is_school and not _stands_in(name[-1], cv.lines, exactly=False))
        proven = proven or (is_odd and is_new and _is_practised(sentence, name, from_ad))
        is_place = name[0].follows("at", within=2) or sentence.listed("names.institutions") & {*name}
        if is_listed or is_odd or from_ad or (is_place and "past" in sentence.tags):
            proven = proven and sentence.is_plain_claim(name[0])
            yield Fault("from_ad" if from_ad else "not_in_cv", text_of(name), proven=proven)
    for word in sentence.words:  # the job and its employer may be named, but not as the applicant's past
        was_there = word.clause.tags >= {"self", "past", "worked"} and word.follows("at")
        is_tool = word.follows("by_means") and word.before.stance is Stance.CLAIM
        is_tool &= sentence.language != "de" and not sentence.tags & {"wish", "you"} and word is sentence.words[-1]
        held = word.follows("as") and word.clause.tags >= {"self", "past"} and "job" in word.tags
        held &= sentence.is_plain_claim(word) and not sentence.tags & {"wish", "you", "yours"}
        is_employer = word.capitalised and "yours" in word.tags and word.key in compared.ad.keys
        if held or (is_employer and (was_there or is_tool)):
            yield Fault("from_ad", word.text)


def _begins_a_compound(word: Word, cv: Document) -> bool:
    """As "Urlaub" does "Urlaubsplanung"."""
    return not _has_shape(word) and any(key.startswith(word.key) for key in cv.keys)


def _is_practised(sentence: Reading, name: list[Word], from_ad: bool) -> bool:
    """The applicant is said to have worked there, or with it."""
    first, tags = name[0], name[0].clause.tags
    is_name = sentence.language != "de" or _has_shape(first) or first.before.key == "bei"
    is_placed = is_name and first.follows("at", within=2)
    # One also knows a town, a region or a person. Only its spelling or the ad shows that an unlisted name is a tool's.
    is_used = tags & {"use", "experience"} and (from_ad or _has_shape(first))
    is_means = first.follows("by_means") and "sub" not in tags  # not in "wenn ich über Mittag …"
    is_borrowed = from_ad and (_has_shape(first) or "past" in tags or is_means)
    return bool((is_placed and tags & {"past", "worked", "own", "self"}) or is_used or is_borrowed)


def _names_in(sentence: Reading, ad: Document) -> list[list[Word]]:
    known = sentence.listed(*LISTED, "names.aliases")
    passed, names = sentence.listed(*NO_NAMES) - known, list[list[Word]]()
    for word in sentence.words if any(map(str.islower, sentence.text)) else ():  # all in capitals, nothing stands out
        if word in passed or word.tags & {"yours", "job"} or not (word in known or _looks_like_one(sentence, word, ad)):
            continue
        last = names[-1][-1] if names else word
        joined = 2 if last in sentence.listed("names.institutions") and word.follows("of") else 1
        if word.place - last.place == joined and word.follows_closely:
            names[-1].append(word)
        else:
            names.append([word])
    return names


def _has_shape(word: Word) -> bool:
    """SAP, PyTorch, PRINCE2."""
    text = word.text.removesuffix("Innen").removesuffix("In")
    return any(map(str.isupper, text[1:])) or (word.capitalised and text[-1:].isdigit())


def _looks_like_one(sentence: Reading, word: Word, ad: Document) -> bool:
    before, after = word.before, word.after
    if month_number(word.text) or word.text in table("money")["codes"] or is_legal_form(word.text):
        return False
    if _has_shape(word) or not (word.capitalised and word.has_content):
        return _has_shape(word)
    may_go_on = sentence.language == "de" or word.is_ordinary or after is not NO_WORD
    if may_go_on and word in sentence.listed("names.institutions"):
        return after.capitalised or "of" in after.tags
    if sentence.language != "de":
        opens = not word.place or word.gap.strip().endswith((":", "“", '"', "«", "."))
        in_ad = any(own.text == word.text and own.gap == " " for line in ad.lines for own in line.words)
        return not opens or (in_ad and not word.is_ordinary)
    # German capitalises all nouns, so a name shows by its neighbours, its look and by having no article.
    if is_legal_form(after.text) or (before in sentence.listed("names.institutions") and word.gap == " "):
        return True
    is_there = before.key == "bei" or (before.key == "der" and word.before.before.key == "bei")
    is_noun = word in sentence.listed("names.german")
    is_employer = (is_there and not (is_noun and word.key.endswith(("n", "ung")))) or before in sentence.listed(*LISTED)
    is_bare = not word.place or before.key in ("mit", "in", "auf", "uber", "fur", "von", "und")
    is_used = word.key in ad.keys or "use" in sentence.tags or (after is NO_WORD and "past" not in sentence.tags)
    is_tool = is_bare and is_used and not is_noun
    has_two_parts = before.text == "Bei" and after.capitalised and after.gap == " "  # "Bei Delivery Hero"
    return has_two_parts or ((is_employer or is_tool) and not word.is_ordinary)


def _is_known(name: list[Word], sentence: Reading, document: Document) -> bool:
    aliases = [match for match in sentence.found("names.aliases") if document.holding("names.aliases", match.label)]
    passed = sentence.listed("names.fillers", "names.institutions").union(*(match.words for match in aliases))
    passed |= {word for word in sentence.listed("names.makers") if word.after.has_content}
    passed -= {word for word in name if len(name) == 1 and word.text[3:].isupper()} - sentence.listed("names.aliases")
    places = [document.lines]
    if not sentence.listed("qualifications.universities").isdisjoint(name):
        # A university here and Zurich there make no "University of Zurich".
        places = [[line] for line in document.lines if line.schooling or line.holds("qualifications.universities")]
    exact, initials = sentence.listed(*LISTED), "".join(word.key[:1] for word in name)
    is_there = (all(word in passed or _stands_in(word, lines, word in exact) for word in name) for lines in places)
    return any(is_there) or (len(initials) > 2 and initials in document.keys)


def _stands_in(word: Word, lines: list[Line], exactly: bool) -> bool:
    key, keys = word.key[: -1 if word.text.endswith("s") else None], frozenset().union(*(line.keys for line in lines))
    keys = keys.union(*(parts.split() for whole, parts in table("facts/names")["includes"].items() if whole in keys))
    if (is_there := bool({key, f"{key}s"} & keys)) or exactly:
        return is_there
    if word.text.removesuffix("s").isupper():  # it may be spelt out, or be a shorter form: HTL for HTBLA
        spelt = " ".join("".join(own.key[:1] for own in line.words if own.has_content) for line in lines)
        longer = (own.key for line in lines for own in line.words if own.text.isupper())
        is_shorter = any(re.fullmatch(".?".join(map(re.escape, key)) + ".?", one) for one in longer)
        if len(key) < 3 or key in spelt or is_shorter:
            return True
    if (place := gazetteer().get(word.key)) and (place.is_country or place in map(gazetteer().get, keys)):
        return True
    is_related = (word.text.isupper() or not _has_shape(word)) and any(line.topic.bears(word) for line in lines)
    # One root in common makes "Productboard" no "product".
    is_alike = process.extractOne(word.key, keys, scorer=fuzz.ratio, score_cutoff=76 if is_related else 85)
    return bool((is_related and word.is_ordinary) or is_alike)

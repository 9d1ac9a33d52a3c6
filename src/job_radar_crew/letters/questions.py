"""What to ask the user, in plain words: whether a faulted sentence is true, and about needs the CV barely shows."""

import re

from job_radar_crew.guardrails.letter import claims_in, confirmation, is_banned
from job_radar_crew.language.detection import language_of, speaks_of_self
from job_radar_crew.language.lists import vocabulary, whole_words
from job_radar_crew.language.tables import say
from job_radar_crew.language.words import mentions, words
from job_radar_crew.letters.evidence import with_paragraphs
from job_radar_crew.models import Finding, Letter, Lines, Match, Requirement, Sentence, Sources

LEAST_WORDS = 4
MOST_GAPS, MOST_STORIES = 3, 2
STORY_WORDS = 12  # a line with fewer, and with no figure, tells nothing of what was done
REPLY_WORDS = {"no", "yes", "nein", "ja", "non", "oui", "actually", "not", "nicht", "only", "nur", "seulement"}

LABEL = re.compile(r"\b[CFARW]\d{1,4}\b")
QUOTED = re.compile(r"[\"„“«][^\"„“”«»]*[\"“”»]")
MOST_LINES = 2


def doubted_sentences(letter: Letter, sources: Sources) -> dict[str, list[Finding]]:
    """One question for each sentence, however many findings it has. What was ruled out once is not asked again."""
    doubted: dict[str, list[Finding]] = {}
    answered = to_reword(letter, sources)
    for finding in sorted(letter.findings, key=lambda finding: not finding.blocks):
        if finding.kind in ("fact", "doubt") and finding.quote and finding.quote not in answered:
            doubted.setdefault(finding.quote, []).append(finding)
    return doubted


def to_reword(letter: Letter, sources: Sources) -> list[str]:
    """The sentences that the user has ruled out or corrected, and which still stand."""
    faulted = (one.quote for one in letter.findings if one.correction or (one.quote and is_banned(one.quote, sources)))
    return list(dict.fromkeys(faulted))


def still_open(letter: Letter, sources: Sources) -> list[Finding]:
    """The skeptic's findings, less those whose sentence has been changed or confirmed since."""
    kept = []
    for finding in (finding for finding in letter.findings if finding.question):
        holders = [text for text in claims_in(letter) if mentions(text, finding.quote)]
        quote = min(holders, key=len, default=finding.quote)
        gone = not holders and (letter.edited or bool(finding.correction) or is_banned(quote, sources))
        if not gone and (finding.kind == "style" or not confirmation(quote, sources)):
            kept.append(finding.model_copy(update={"quote": quote}))
    return kept


def with_confirmations_cited(letter: Letter, sources: Sources) -> Letter:
    """A sentence that the applicant confirmed rests on that confirmation, and no longer on what was doubted."""

    def cited(sentence: Sentence) -> Sentence:
        name = confirmation(sentence.text, sources)
        return sentence.model_copy(update={"cites": [name], "lost": [], "reviewed": True}) if name else sentence

    return with_paragraphs(letter, [list(map(cited, part)) for part in letter.paragraphs], sources.lines)


def is_about_employer(sentence: str, letter: Letter, company: str) -> bool:
    said = words(sentence)
    names_them = not vocabulary("letter_cues.second_person").isdisjoint(said) or set(words(company)[:1]) & set(said)
    return bool(names_them) and not speaks_of_self(sentence, letter.market[:2])


def can_stand_in_letter(correction: str, letter: Letter, company: str) -> bool:
    """A whole sentence in the letter's language can take the false one's place. "No, it was 9" needs the writer."""
    said, language = words(correction), letter.market[:2]
    return (
        len(said) >= LEAST_WORDS
        and said[0] not in REPLY_WORDS
        and language_of(correction) in (None, language)
        and (speaks_of_self(correction, language) or is_about_employer(correction, letter, company))
    )


def refers_back(sentence: str) -> bool:
    return not vocabulary("letter_cues.refers_back").isdisjoint(words(sentence)[:1])


def needs_to_ask(match: Match | None) -> list[Requirement]:
    """Those without evidence, as a silent CV is not a "no". Then those with no more than a keyword."""
    needs = match.requirements if match else []
    gaps = [need for need in needs if not need.evidence]
    thin = [need for need in needs if need.evidence and all(map(_is_thin, need.evidence.items()))]
    return gaps[:MOST_GAPS] + thin[:MOST_STORIES]


def is_settled(need: Requirement, facts: list[str]) -> bool:
    """An answer for another job that asks the same counts too."""
    return any(mentions(fact, need.text) for fact in facts)


def _is_thin(cited: tuple[str, str]) -> bool:
    label, line = cited
    is_list = line.count(",") >= len(line.split()) / 4
    return label[0] == "C" and not any(map(str.isdigit, line)) and (is_list or len(line.split()) < STORY_WORDS)


def in_plain_words(finding: Finding, letter: Letter, lines: Lines, language: str) -> Finding:
    """What models tell each other has line labels and speaks of "the applicant".

    Such jargon is not translated, which would garble it. The lines that it points to are quoted in its place.
    """
    cites = [name for sentence in letter.sentences if sentence.text == finding.quote for name in sentence.cites]
    context = " ".join([finding.quote, *(lines.get(name, "") for name in cites)])

    def labels(text: str) -> list[str]:
        """Not a level, as in "French (C1)"."""
        return [name for name in LABEL.findall(QUOTED.sub("", text)) if name not in context]

    def is_jargon(text: str) -> bool:
        return bool(labels(text) or whole_words("letter_cues.about_the_applicant").search(QUOTED.sub("", text)))

    reason, question = finding.reason, finding.question
    if is_jargon(reason):
        named = [name for name in dict.fromkeys(labels(reason) or cites) if name in lines][:MOST_LINES]
        is_claim = finding.kind in ("fact", "doubt")
        opening = "reword" if not is_claim else "says_more" if named else "unsupported"
        quoted = (say(language, f"letters.line_{name[0]}", line=lines[name]) for name in named if is_claim)
        reason = " ".join([say(language, f"letters.{opening}"), *quoted])
    if is_jargon(question):
        question = say(language, "letters.is_it_true")
    return finding.model_copy(update={"reason": reason, "question": question})


def readable(letter: Letter, language: str) -> Letter:
    """For findings that were stored as a model worded them."""
    findings = [in_plain_words(finding, letter, letter.evidence, language) for finding in letter.findings]
    return letter.model_copy(update={"findings": findings})

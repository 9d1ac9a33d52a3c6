"""Reads text back into a letter: the user's edit of ours, or anybody's letter for `check`."""

import re

from job_radar_crew.errors import InputError
from job_radar_crew.guardrails.form import Teller, check_shape, word_count
from job_radar_crew.guardrails.letter import LetterContext, check_letter
from job_radar_crew.knowledge.conventions import conventions
from job_radar_crew.language.dates import find_dates
from job_radar_crew.language.detection import language_of, says_du
from job_radar_crew.language.lists import pattern
from job_radar_crew.language.tables import said
from job_radar_crew.language.text import clean
from job_radar_crew.language.words import phrase, words
from job_radar_crew.letters.citations import cited_sentences
from job_radar_crew.letters.conventions import market_for, spaced_for
from job_radar_crew.letters.evidence import with_paragraphs
from job_radar_crew.letters.head import with_street
from job_radar_crew.letters.parse import Parts, parse_letter
from job_radar_crew.models import Finding, Letter, Lines, Sentence

LONGEST_LETTER = 30_000  # characters, about ten pages
SAME_SENTENCE = 0.5  # the share of a sentence's words that an edited form of it still has
SAME_CLAIM = 0.7
DATE = re.compile(r"\b(?:19|20)\d\d\.?$")

EXCERPT_SENTENCES, EXCERPT_WORDS = 3, 150


def with_text(letter: Letter, text: str, lines: Lines, place: str = "") -> Letter:
    """The letter as this text has it. Unchanged sentences keep their citations; a part that the text lacks stays.

    `place` is the job's, which tells the town in the address from a name.
    """
    if len(text) > LONGEST_LETTER:
        raise InputError(said("letter_errors.long_text", most=LONGEST_LETTER))
    parts = parse_letter(text, letter.salutation, letter.closing)
    market = conventions().markets[letter.market]
    known = {phrase(sentence.text): sentence for sentence in letter.sentences}

    def read(new: Sentence) -> Sentence:
        sentence = known.get(phrase(new.text)) or _written_by_user(new, letter)
        return sentence.model_copy(update={"text": spaced_for(market, new.text), "cites": new.cites or sentence.cites})

    new = with_paragraphs(letter, [[*map(read, cited_sentences(paragraph))] for paragraph in parts.paragraphs], lines)
    if not new.paragraphs:
        raise InputError(said("letter_errors.empty"))
    changes: dict[str, object] = {
        "salutation": clean(parts.salutation),
        "informal": market.language == "de" and says_du(" ".join(parts.paragraphs)),
        "edited": True,
        "findings": _follow_findings(letter, new, lines),
    }
    if parts.closing:
        changes |= {"closing": clean(parts.closing), "signature": list(map(clean, parts.signature))}
    return with_paragraphs(new.model_copy(update=changes | _head(parts, letter, place)), new.paragraphs, lines)


def _written_by_user(new: Sentence, letter: Letter) -> Sentence:
    """An edited sentence keeps its citations, so that it is still compared with the same lines."""
    cites = (name for old in letter.sentences if _overlap(old, new) >= SAME_CLAIM for name in old.cites)
    return Sentence(text=new.text, cites=list(dict.fromkeys(cites)), own=True, reviewed=False)


def _follow_findings(before: Letter, after: Letter, lines: Lines) -> list[Finding]:
    """Moves the findings on a faulted sentence to its edited form in `after`.

    While the disputed words stand, it is still the writer's faulted sentence. Once the user has put others in their
    place, the finding is only a doubt: Python cannot tell whether that mended it.
    """
    standing = {phrase(sentence.text) for sentence in after.sentences}
    gone = {sentence.text: sentence for sentence in before.sentences if phrase(sentence.text) not in standing}
    written = [sentence for sentence in after.sentences if sentence.own and sentence not in before.sentences]
    findings = []
    for finding in before.findings:
        old = gone.get(finding.quote) if finding.kind in ("fact", "doubt") else None
        heirs = [new for new in written if old and _overlap(old, new) >= SAME_SENTENCE]
        findings += [] if heirs else [finding]
        for new in heirs:
            assert old
            stands = finding.kind == "fact" and _keeps_disputed_words(old, new, lines)
            if stands:
                new.own, new.cites, new.lost = old.own, old.cites, old.lost
            if stands or not finding.correction:
                findings.append(finding.model_copy(update={"quote": new.text, "kind": "fact" if stands else "doubt"}))
    return findings


def _telling(text: str) -> set[str]:
    return {word for word in words(text) if len(word) > 2 or word.isdigit()}


def _overlap(old: Sentence, new: Sentence) -> float:
    """Measured on the shorter one, so that a sentence is found again when it is split or joined to another."""
    before, after = _telling(old.text), _telling(new.text)
    return len(before & after) / max(min(len(before), len(after)), 3)


def _keeps_disputed_words(old: Sentence, new: Sentence, lines: Lines) -> bool:
    before, after = _telling(old.text), _telling(new.text)
    disputed = before - _telling(" ".join(lines.get(name, "") for name in old.cites)) or before
    replaced = disputed - after and after - before
    return bool(disputed & after) and not replaced


def _head(parts: Parts, letter: Letter, place: str) -> dict[str, object]:
    """Sender, recipient, date and subject. The last two are known by their look, the first two by their order."""
    changes: dict[str, object] = {}
    above: list[list[str]] = []
    below: list[str] = []  # address lines that follow the date or the subject
    for block in parts.head:
        address = []
        for line in map(clean, block):
            bare = line.lstrip("# ").strip("*")
            is_date = len(block) == 1 and DATE.search(line) and any(find_dates(line))
            if bare != line or line == letter.subject or pattern("letter_cues.subject").match(line):
                changes["subject"] = spaced_for(conventions().markets[letter.market], bare)
            elif "dateline" not in changes and (is_date or line == letter.dateline):
                changes["dateline"] = line
            elif changes.keys() == {"dateline"} and len(block) == 1 and block is parts.head[-1]:
                changes["subject"] = line
            elif changes:
                below.append(line)
            else:
                address.append(line)
        above += [address] if address else []
    recipient = letter.recipient
    if above and (above[0][:1] == letter.sender[:1] or (changes and len(above) > 1)):
        changes["sender"], recipient = above[0], [line for block in above[1:] for line in block]
    elif above and changes:
        recipient = above[0]
    else:  # with no date or subject, this is not the letter's whole head
        below = [*(line for block in above for line in block), *below]
    return changes | {"recipient": with_street(recipient, below, place)}


def check_any_letter(text: str, context: LetterContext, any_shape: bool = False) -> list[Finding]:
    """A few sentences with no salutation are an excerpt, which is not faulted for being short."""
    ad, today, profile = context.ad, context.today, context.profile
    market = market_for(language_of(text) or language_of(ad.text) or "en", ad, context.job, profile, context.folder)
    blank = Letter(market=market, dated=today, recipient=[], subject="", salutation="", paragraphs=[], closing="")
    letter = with_text(blank, text, context.sources.lines)
    is_short = len(letter.sentences) <= EXCERPT_SENTENCES and word_count(letter) <= EXCERPT_WORDS
    is_excerpt = is_short and not letter.salutation and len(letter.paragraphs) == 1
    excused = (
        list(check_shape(letter, profile, Teller("en"), context.sources.max_words)) if is_excerpt or any_shape else []
    )
    return [finding for finding in check_letter(letter, context, strict=True) if finding not in excused]

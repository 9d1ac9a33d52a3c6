"""The guardrail that the writer's two tasks share, and that every edit passes through."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import get_args

from job_radar_crew.folder import Folder
from job_radar_crew.guardrails import terms
from job_radar_crew.guardrails.form import Teller, check_shape, check_text, links_in
from job_radar_crew.knowledge.conventions import cliches, conventions
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.language.detection import speaks_of_self
from job_radar_crew.language.formulas import POSTSCRIPT
from job_radar_crew.language.sentences import split_sentences
from job_radar_crew.language.tables import say
from job_radar_crew.language.words import phrase
from job_radar_crew.models import Ad, Finding, Job, Language, Letter, Sentence, Sources

SAME_SENTENCE = 90  # similarity out of 100
LEAST_WORDS = 7  # shorter sentences repeat by chance


@dataclass(frozen=True)
class LetterContext:
    """All that a letter is written from and checked against."""

    job: Job
    ad: Ad
    sources: Sources
    profile: Profile
    today: date
    folder: Folder | None = None  # whose config/ may change the conventions


def check_letter(
    letter: Letter, context: LetterContext, recent: Sequence[Letter] = (), language: str = "en", strict: bool = False
) -> list[Finding]:
    """`language` is that of the reasons: English for a model, the profile's for the user.

    `strict` holds the user's own text to the writer's rules.
    """
    job, sources, profile, tell = context.job, context.sources, context.profile, Teller(language)
    names = [job.title, job.company, job.location]
    known = "\n".join([*sources.lines.values(), *names, job.url, profile.website, profile.email])
    claims = claims_in(letter)
    names += [line for line in letter.recipient if line not in claims]
    unconfirmed = [text for text in claims if not is_banned(text, sources) and not confirmation(text, sources)]
    # Pay, start date and phone number come from the profile, so no CV line can support them.
    whole = {terms.without_terms(text).replace(profile.phone, ""): text for text in unconfirmed}
    cites = {sentence.text: sentence.cites for sentence in letter.sentences}
    claimed = tuple((text, *cites.get(written, [])) for text, written in whole.items())
    facts = [
        *(tell("fact", text, "banned") for text in claims if is_banned(text, sources)),
        *(
            finding.model_copy(update={"quote": whole[finding.quote]})
            for finding in _check_facts(claimed, sources, context.today, tuple(names), language, not letter.edited)
        ),
        *_check_links(unconfirmed, known, tell),
    ]
    unfaulted = set(unconfirmed) - {finding.quote for finding in blocking(facts)}
    findings = [
        *check_shape(letter, profile, tell, sources.max_words),
        *check_text(letter, known, tell),
        *facts,
        *(finding for finding in _check_citations(letter, sources, tell) if finding.quote in unfaulted),
        *_check_terms(letter, context, tell),
        *_check_style(letter, recent, language, context.folder),
    ]
    return findings if strict else [_spared(finding, letter, sources) for finding in findings]


def _spared(finding: Finding, letter: Letter, sources: Sources) -> Finding:
    """Only their own ban blocks what the user wrote: a form fault is a note, and an unsupported claim a doubt."""
    writers = {sentence.text for sentence in letter.sentences if not sentence.own}
    theirs = finding.quote in claims_in(letter) and finding.quote not in writers
    if finding.kind == "form" and (theirs or letter.edited):
        return finding.model_copy(update={"kind": "style"})
    if finding.kind == "fact" and theirs and not is_banned(finding.quote, sources):
        return finding.model_copy(update={"kind": "doubt"})
    return finding


def blocking(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.blocks]


def confirmation(sentence: str, sources: Sources) -> str | None:
    """The label of the fact that has these very words. A line of the research can vouch only for the employer."""
    words = phrase(sentence)
    for name, line in sources.lines.items():
        if name[0] in "FR" and phrase(line) == words and not is_banned(sentence, sources):
            about_self = any(speaks_of_self(sentence, language) for language in get_args(Language))
            if name[0] == "F" or not (about_self or _is_claim(sentence)):
                return name
    return None


def is_banned(sentence: str, sources: Sources) -> bool:
    """The applicant has ruled out these very words."""
    return phrase(sentence) in map(phrase, sources.bans)


def claims_in(letter: Letter) -> list[str]:
    """The body's sentences, and what the user says of themselves around it, such as in a postscript."""
    around = [*letter.signature, *([*letter.sender, *letter.recipient, letter.subject] if letter.edited else [])]
    parts = (part for line in around for part in split_sentences(POSTSCRIPT.sub("", line)))
    added = [text for text in parts if len(text.split()) > 2 and speaks_of_self(text, letter.market[:2])]
    return [sentence.text for sentence in letter.sentences] + added


@lru_cache(maxsize=32)  # a letter is checked for its writer, for the skeptic and for the store
def _check_facts(
    claimed: tuple[tuple[str, ...], ...], sources: Sources, day: date, job: Sequence[str], language: str, writers: bool
) -> list[Finding]:
    """`claimed` holds each sentence with its labels."""
    from job_radar_crew.guardrails.facts import check_facts  # not at the top: most commands check no letter

    sentences = [Sentence(text=text, cites=cites) for text, *cites in claimed]
    return check_facts(sentences, sources, day, job, language, by_writer=writers)


@lru_cache(maxsize=256)
def _is_claim(text: str) -> bool:
    from job_radar_crew.guardrails.facts import claims_about_applicant

    return claims_about_applicant(text)


def _check_links(sentences: list[str], known: str, tell: Teller) -> Iterator[Finding]:
    sourced = {form for link in links_in(known) for form in (link, link.split("/")[0], link.split("@")[-1])}
    for text in sentences:
        yield from (tell("fact", text, "unknown_link", link=link) for link in links_in(text) if link not in sourced)


def _check_citations(letter: Letter, sources: Sources, tell: Teller) -> Iterator[Finding]:
    lines = sources.lines
    for sentence in letter.sentences:
        text, cites = sentence.text, sentence.cites
        if sentence.lost:
            yield tell("fact", text, "line_gone", line=sentence.lost[0])
        elif letter.edited or sentence.own or (text.endswith("?") and not cites):  # the skeptic reads a question too
            continue
        elif unknown := [name for name in cites if name not in lines]:
            yield tell("fact", text, "unknown_line", labels=", ".join(unknown))
        elif sources.applicant.keys().isdisjoint(cites) and _is_claim(terms.without_terms(text)):
            yield tell("fact", text, "employer_line" if cites else "uncited", labels=", ".join(cites))


def _check_terms(letter: Letter, context: LetterContext, tell: Teller) -> Iterator[Finding]:
    """A writer may state only what the ad asks and the profile gives. The applicant may state what they like."""
    own = {sentence.text for sentence in letter.sentences if sentence.own}
    wishes: dict[terms.Term, str] = {"pay": context.profile.salary_expectation, "start": context.profile.start_date}
    for term, wish in wishes.items():
        asked = terms.asks_for(term, context.ad.text)
        stating = [sentence.text for sentence in letter.sentences if terms.states(term, sentence.text)]
        if asked and not stating:
            yield Finding(kind="style", quote="", reason=say(tell.language, f"letters.{term}_missing"))
        for text in stating:
            if not letter.edited and text not in own and not (asked and wish):
                yield tell("form", text, f"{term}_unknown" if asked else f"{term}_unasked")
            elif wish and not terms.agrees(term, text, wish):
                yield tell("style" if letter.edited else "form", text, "differs", wish=wish)


def _check_style(letter: Letter, recent: Sequence[Letter], language: str, folder: Folder | None) -> list[Finding]:
    """Notes in this `language`. They are shown to the applicant and never block a letter."""
    from rapidfuzz import fuzz  # not at the top: most commands check no letter

    market = conventions(folder).markets[letter.market]
    phrases = [(cliche, _pattern(cliche)) for cliche in cliches(market.language, folder) if phrase(cliche)]
    earlier = [phrase(sentence.text) for other in recent for sentence in other.sentences]
    notes = []
    for sentence in letter.sentences:
        words = phrase(sentence.text)
        reasons = [
            say(language, "letters.cliche", words=p.replace("*", "…")) for p, found in phrases if found.search(words)
        ]
        if len(words.split()) >= LEAST_WORDS and any(fuzz.ratio(words, old) >= SAME_SENTENCE for old in earlier):
            reasons.append(say(language, "letters.repeated"))
        if market.double_s and letter.edited and "ß" in sentence.text:
            reasons.append(say(language, "letters.double_s"))
        notes += [Finding(kind="style", quote=sentence.text, reason=reason) for reason in reasons]
    return notes


def _pattern(cliche: str) -> re.Pattern[str]:
    stems = (re.escape(phrase(one)) + (r"\w*" if one.endswith("*") else "") for one in cliche.split() if phrase(one))
    return re.compile(rf"\b{' '.join(stems)}\b")

"""The guardrail that the writer's two tasks share, and that every edit passes through."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import get_args

from job_radar_crew.evidence import Sources
from job_radar_crew.folder import Folder
from job_radar_crew.guardrails.facts import check_facts, claims_about_applicant
from job_radar_crew.guardrails.form import check_shape, check_text, links_in
from job_radar_crew.guardrails.style import check_style
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.letters import terms
from job_radar_crew.letters.language import gist, speaks_of_self
from job_radar_crew.models import Finding, Job, Language, Letter
from job_radar_crew.sentences import split_sentences
from job_radar_crew.tables import say


def check_letter(
    letter: Letter,
    *,
    job: Job,
    sources: Sources,
    profile: Profile,
    today: date,
    recent: Sequence[Letter] = (),
    folder: Folder | None = None,
) -> list[Finding]:
    own = [profile.name, profile.website, profile.email, profile.phone]
    names = [name for name in (job.title, job.company, job.location, *own) if name]
    known = "\n".join([*sources.lines.values(), *names, job.url])
    if not letter.edited:  # otherwise the address field, too, is somebody's claim
        names += letter.recipient
    facts = _check_truth(letter, sources, today, [*names, letter.salutation], known)
    faulted = {finding.quote for finding in facts}
    return [
        *check_shape(letter, profile),
        *check_text(letter, known),
        *facts,
        *(finding for finding in _check_citations(letter, sources) if finding.quote not in faulted),
        *_check_terms(letter, sources, profile),
        *check_style(letter, recent, profile.language, folder),
    ]


def blocking(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.kind != "style"]


def confirmation(sentence: str, sources: Sources) -> str | None:
    """The label of the fact that has these very words. A line of the research can vouch only for the employer."""
    words = gist(sentence)
    for name, line in sources.lines.items():
        if name[0] in "FR" and gist(line) == words and not is_banned(sentence, sources):
            about_self = any(speaks_of_self(sentence, language) for language in get_args(Language))
            if name[0] == "F" or not (about_self or claims_about_applicant(sentence)):
                return name
    return None


def is_banned(sentence: str, sources: Sources) -> bool:
    """The applicant has ruled out these very words."""
    return gist(sentence) in map(gist, sources.bans)


def _check_truth(letter: Letter, sources: Sources, today: date, names: list[str], known: str) -> list[Finding]:
    postscript = [part for line in letter.signature for part in split_sentences(line)]
    texts = [sentence.text for sentence in letter.sentences]
    texts += [text for text in postscript if speaks_of_self(text, letter.market[:2])]
    banned = [text for text in texts if is_banned(text, sources)]
    open_texts = [text for text in texts if text not in banned and not confirmation(text, sources)]
    whole = {terms.without_terms(text): text for text in open_texts}
    findings = [
        Finding(kind="fact", quote=text, reason="The applicant has ruled this claim out. Remove it.") for text in banned
    ]
    for finding in check_facts(list(whole), sources, today, names):
        findings.append(finding.model_copy(update={"quote": whole.get(finding.quote, finding.quote)}))
    sourced = {form for link in links_in(known) for form in (link, link.split("/")[0], link.split("@")[-1])}
    for text in open_texts:
        findings += [
            Finding(kind="fact", quote=text, reason=f"The address {link} is in no source. Remove it.")
            for link in links_in(text)
            if link not in sourced
        ]
    return findings


def _check_citations(letter: Letter, sources: Sources) -> Iterator[Finding]:
    if letter.edited:
        return
    lines = sources.lines
    for sentence in letter.sentences:
        text = sentence.text
        if confirmation(text, sources) or any(terms.states(term, text) for term in terms.TERMS):
            continue
        if unknown := [name for name in sentence.cites if name not in lines]:
            reason = f"There is no line {', '.join(unknown)}. Cite only labels that you were given."
        elif not claims_about_applicant(text) or any(name in sources.applicant for name in sentence.cites):
            continue
        elif sentence.cites:
            reason = (
                f"{', '.join(sentence.cites)} describes the employer and is no evidence about the applicant. "
                "Cite the C or F line that supports this claim, or remove the claim."
            )
        else:
            reason = "This claim cites nothing. Add the C or F line that supports it, in brackets, or remove the claim."
        yield Finding(kind="fact", quote=text, reason=reason)


def _check_terms(letter: Letter, sources: Sources, profile: Profile) -> Iterator[Finding]:
    """A writer may state only what the ad asks and the profile gives. The applicant may state what they like."""
    ad_text = "\n".join(line for name, line in sources.employer.items() if name.startswith("A"))
    for term, noun in terms.TERMS.items():
        asked, wish = terms.asks_for(term, ad_text), terms.given(term, profile)
        stating = [sentence.text for sentence in letter.sentences if terms.states(term, sentence.text)]
        if asked and not stating:
            yield Finding(kind="style", quote="", reason=say(profile.language, f"letters.{term}_missing"))
        for text in stating:
            differs = wish and not terms.agrees(term, text, wish)
            if letter.edited and differs:
                yield Finding(kind="style", quote=text, reason=say(profile.language, "letters.differs", wish=wish))
            elif letter.edited:
                continue
            elif not (asked and wish):
                cause = f"The applicant has given no {noun}" if asked else f"The ad does not ask for a {noun}"
                yield Finding(kind="form", quote=text, reason=f"{cause}. Remove it.")
            elif differs:
                yield Finding(kind="form", quote=text, reason=f"The applicant's {noun} is: {wish}. State exactly that.")

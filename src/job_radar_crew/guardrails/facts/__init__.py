"""The fact check: each sentence of a letter beside the lines that it rests on, with no model.

What Python can prove false is a `fact` finding. What it only suspects is a `doubt`, worded as a question.
"""

from collections.abc import Iterator, Sequence
from datetime import date

from job_radar_crew.guardrails.facts import content, names, numbers, qualifications, strength, times
from job_radar_crew.guardrails.facts.comparison import Comparison, Fault
from job_radar_crew.guardrails.facts.quantities import quantities
from job_radar_crew.guardrails.facts.reading import Reading
from job_radar_crew.guardrails.facts.record import record_of
from job_radar_crew.guardrails.facts.senses import likely_language, meant
from job_radar_crew.guardrails.facts.words import Stance
from job_radar_crew.language.detection import language_of
from job_radar_crew.language.tables import say
from job_radar_crew.models import Finding, Sentence, Sources

MOST_REASONS = 3  # for one sentence


def check_facts(
    sentences: Sequence[Sentence],
    sources: Sources,
    today: date,
    job: Sequence[str] = (),
    language: str = "en",
    by_writer: bool = False,
) -> list[Finding]:
    """At most one finding for each sentence, with its reasons in `language`.

    `job` holds what any letter may mention: the title, then the employer, then place and contact.
    A gap that nobody confirmed is a doubt in the user's own text. The writer has to remove it.
    """
    cv, ad = (record_of(tuple(lines.items()), today) for lines in (sources.applicant, sources.employer))
    mentions = names.names_of_the_job(job, list(sources.employer.values()), cv)
    written_in = _language(" ".join(sentence.text for sentence in sentences))
    bans = [Reading(ban, _language(ban)) for ban in sources.bans]
    findings = []
    for sentence in sentences:
        reading = Reading(sentence.text, written_in, mentions, not sources.applicant.keys().isdisjoint(sentence.cites))
        faults = list(filter(None, _faults(Comparison(reading, sentence.cites, cv, ad), bans)))
        if proven := [fault for fault in faults if fault.proven]:
            findings.append(Finding(kind="fact", quote=sentence.text, reason=_told(proven, language)))
        elif by_writer and (gaps := [fault for fault in faults if fault.phrase == "gap"]):
            findings.append(Finding(kind="form", quote=sentence.text, reason=_told(gaps, language)))
        elif faults:
            findings.append(Finding(kind="doubt", quote=sentence.text, reason=_told(faults, language, "_doubt")))
    return findings


def _faults(compared: Comparison, bans: list[Reading]) -> Iterator[Fault | None]:
    """The more pointed ones come first."""
    yield from content.ban_faults(compared, bans)
    yield from numbers.number_faults(compared)
    yield from names.name_faults(compared)
    yield from qualifications.qualification_faults(compared)
    yield from qualifications.language_faults(compared)
    yield from content.post_faults(compared)
    yield from times.ended_faults(compared)
    yield from content.denial_faults(compared)
    yield from strength.limit_faults(compared)
    yield from strength.weight_faults(compared)
    yield from content.content_faults(compared)


def _told(faults: list[Fault], language: str, ending: str = "") -> str:
    """A line that several faults share is quoted once, after them."""
    by_line: dict[str, dict[str, str]] = {}
    for fault in faults[:MOST_REASONS]:
        reason = say(language, f"facts.{fault.phrase}{ending}", said=fault.said, years=f"{fault.years:.1f}")
        by_line.setdefault(fault.line.written if fault.line else "", {}).setdefault(fault.said, reason)
    quoted = {line: [say(language, "facts.line", line=line.rstrip("."))] if line else [] for line in by_line}
    return " ".join(part for line, reasons in by_line.items() for part in (*reasons.values(), *quoted[line]))


def _language(text: str) -> str:
    return language_of(text) or likely_language(text)


def claims_about_applicant(text: str) -> bool:
    """It states the applicant's experience or qualification: not a wish, a denial or a fact about the employer."""
    sentence = Reading(text, _language(text))
    marks = sentence.listed("names.products", "qualifications.degrees", "qualifications.languages")
    marks |= {
        own.first
        for own in quantities(sentence)
        if own.unit != "date" and not meant(own.thing[:1] * (own.unit == "count"), "figurative")
    }
    for word in sentence.having(Stance.CLAIM):
        tags = sentence.tags_around(word)
        is_work = "worked" in word.tags or (meant([word], "=") and "neutral" not in word.senses)
        merely_has = sentence.language == "de" and "stative" in tags and sentence.clause(word)[-1].capitalised
        is_deed = is_work and not merely_has and tags >= {"self", "past"} and not tags & {"you", "yours"}
        if (is_deed or word in marks) and tags & {"self", "own"} and "terms" not in tags:
            return True
    return False

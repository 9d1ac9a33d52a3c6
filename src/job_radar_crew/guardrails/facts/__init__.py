"""The fact check: each sentence of a letter beside the lines that it rests on, with no model.

What Python can prove false is a `fact` finding. What it only suspects is a `doubt`, worded as a question.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import chain

from job_radar_crew.guardrails.facts import content, names, numbers, qualifications, strength, times
from job_radar_crew.guardrails.facts.bans import ban_faults, read_ban
from job_radar_crew.guardrails.facts.comparison import Comparison, Fault
from job_radar_crew.guardrails.facts.document import document_of
from job_radar_crew.guardrails.facts.quantities import quantities
from job_radar_crew.guardrails.facts.reading import DEGREES, LANGUAGES, PRODUCTS, Reading
from job_radar_crew.guardrails.facts.senses import language_to_read, senses_of
from job_radar_crew.guardrails.facts.weighing import doubts
from job_radar_crew.guardrails.facts.words import Stance
from job_radar_crew.language.tables import say
from job_radar_crew.models import Finding, Sentence, Sources

MOST_REASONS = 3  # for one sentence
CHECKS = (  # the more pointed ones first
    *(numbers.number_faults, names.name_faults, qualifications.qualification_faults, qualifications.language_faults),
    *(content.post_faults, times.ended_faults, content.denial_faults),
    *(strength.caveat_faults, strength.weight_faults, content.content_faults),
)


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
    findings = []
    for sentence, (compared, faults) in zip(sentences, suspicions(sentences, sources, today, job), strict=True):
        gaps = [fault for fault in faults if fault.phrase == "gap"]
        if proven := [fault for fault in faults if fault.proven]:
            findings.append(Finding(kind="fact", quote=sentence.text, reason=_reason(proven, language)))
        elif by_writer and gaps:
            findings.append(Finding(kind="form", quote=sentence.text, reason=_reason(gaps, language)))
        elif asked := doubts(compared, faults):
            findings.append(Finding(kind="doubt", quote=sentence.text, reason=_reason(asked, language, "_doubt")))
    return findings


def suspicions(
    sentences: Sequence[Sentence], sources: Sources, today: date, job: Sequence[str] = ()
) -> Iterator[tuple[Comparison, list[Fault]]]:
    """All that the checks have against each sentence, however slight."""
    cv, ad = (document_of(tuple(lines.items()), today) for lines in (sources.applicant, sources.employer))
    mentions = names.names_of_the_job(job, list(sources.employer.values()), cv)
    written_in = language_to_read(" ".join(sentence.text for sentence in sentences))
    bans = list(map(read_ban, sources.bans))
    for sentence in sentences:
        reading = Reading(sentence.text, written_in, mentions, not sources.applicant.keys().isdisjoint(sentence.cites))
        compared = Comparison(reading, sentence.cites, cv, ad)
        faults = chain(ban_faults(compared, bans), *(check(compared) for check in CHECKS))
        yield compared, list(filter(None, faults))


def _reason(faults: list[Fault], language: str, ending: str = "") -> str:
    """A line that several faults share is quoted once, after them."""
    by_line: dict[str, dict[str, str]] = {}
    words = [fault for fault in faults if fault.check == "word"]  # they make one reason
    said = ", ".join(dict.fromkeys(fault.said for fault in words[:5]))
    faults = [replace(fault, said=said) if fault in words else fault for fault in faults if fault not in words[1:]]
    for fault in faults[:MOST_REASONS]:
        reason = say(language, f"facts.{fault.phrase}{ending}", said=fault.said, years=f"{fault.years:.1f}")
        by_line.setdefault(fault.line.written if fault.line else "", {}).setdefault(fault.said, reason)
    quoted = {line: [say(language, "facts.line", line=line.rstrip("."))] if line else [] for line in by_line}
    return " ".join(part for line, reasons in by_line.items() for part in (*reasons.values(), *quoted[line]))


def claims_about_applicant(text: str) -> bool:
    """It states the applicant's experience or qualification: not a wish, a denial or a fact about the employer."""
    sentence = Reading(text, language_to_read(text))
    if sentence.tags & {"wish", "you"}:  # what it claims on the side is a guess, and so the skeptic's to rule on
        return False
    marks = sentence.listed(PRODUCTS, DEGREES, LANGUAGES)
    numbers = [own for own in quantities(sentence) if own.unit != "date"]
    marks |= {own.first for own in numbers if own.unit != "count" or not senses_of(own.thing[:1], "figurative")}
    for word in sentence.having(Stance.CLAIM):
        tags = word.clause.tags
        is_work = "worked" in word.tags or (senses_of([word], "=") and "neutral" not in word.senses)
        merely_has = sentence.language == "de" and "stative" in tags and word.clause[-1].capitalised
        is_deed = is_work and not merely_has and tags >= {"self", "past"} and "yours" not in tags
        if (is_deed or word in marks) and tags & {"self", "own"} and "terms" not in tags:
            return True
    return False

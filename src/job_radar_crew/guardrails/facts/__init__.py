"""The fact check: what a letter claims, held against its sources, with no model."""

from collections.abc import Sequence
from datetime import date

from job_radar_crew.guardrails.facts.bans import ban_faults, read_ban
from job_radar_crew.guardrails.facts.clauses import read
from job_radar_crew.guardrails.facts.fault import Context
from job_radar_crew.guardrails.facts.job import names_of_the_job
from job_radar_crew.guardrails.facts.languages import claimed_languages, language_faults
from job_radar_crew.guardrails.facts.names import name_faults
from job_radar_crew.guardrails.facts.numbers import is_checked, number_faults
from job_radar_crew.guardrails.facts.qualifications import claimed, qualification_faults
from job_radar_crew.guardrails.facts.quantities import quantities
from job_radar_crew.guardrails.facts.reading import Clause, Stance
from job_radar_crew.guardrails.facts.record import Record
from job_radar_crew.guardrails.facts.spotting import names_in
from job_radar_crew.guardrails.facts.vocabulary import language_of
from job_radar_crew.guardrails.facts.words import words_of
from job_radar_crew.letters.evidence import Sources
from job_radar_crew.models import Finding

MOST_REASONS = 5  # for one sentence


def check_facts(
    sentences: list[str], sources: Sources, today: date, names: Sequence[str] = (), language: str = "en"
) -> list[Finding]:
    """One finding for each sentence that says more than the sources, with its reasons in `language`.

    `names` are what any letter may mention: the job title first, then employer, place and contact.
    """
    applicant, employer = Record(sources.applicant, today), Record(sources.employer, today)
    mentionable, employer_name = names_of_the_job(names, list(sources.employer.values()), applicant)
    context = Context(applicant, employer, mentionable)
    bans = [read_ban(ban, applicant) for ban in sources.bans]
    written_in = language_of(words_of(" ".join(sentences)), employer.language)
    findings, after_claim = [], True
    for sentence in sentences:
        reading = read(sentence, written_in, employer_name, after_claim)
        after_claim = Stance.EMPLOYER not in reading.stance_at
        found = quantities(reading)
        faults = [
            *ban_faults(reading, found, bans),
            *number_faults(reading, found, context),
            *name_faults(reading, context),
            *qualification_faults(reading, context),
            *language_faults(reading, applicant),
        ]
        if reasons := list(dict.fromkeys(fault.told_in(language) for fault in faults[:MOST_REASONS])):
            findings.append(Finding(kind="fact", quote=sentence, reason=" ".join(reasons)))
    return findings


def claims_about_applicant(sentence: str) -> bool:
    """It states the applicant's experience or qualification: not a wish, a denial or a fact about the employer."""
    reading = read(sentence)

    places = [
        *(
            place
            for place, word in enumerate(reading.words)
            if "self" in word.tags and _tells_a_deed(reading.clause_at[place])
        ),
        *(number.start for number in quantities(reading) if is_checked(reading, number) and number.unit != "date"),
        *(
            name.start
            for name in names_in(reading)
            if reading.clause_at[name.start].tags & {"use", "experience", "worked"}
        ),
        *(match.start for path in ("degrees", "certificate", "licences") for match in claimed(reading, path)),
        *(skill.match.start for skill in claimed_languages(reading)),
    ]
    return any(reading.claims(place) for place in places)


def _tells_a_deed(clause: Clause) -> bool:
    """It is in the past tense and about work, unlike "I have a question" or "I have always liked maps"."""
    about_work = clause.tags & {"worked", "use"} or any(not sense.startswith("~") for sense in clause.senses)
    return "past" in clause.tags and bool(about_work) and not clause.tags & {"you", "yours"}

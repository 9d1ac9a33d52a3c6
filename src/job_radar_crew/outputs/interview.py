"""The sheet to take to an interview, from what is stored: one page, and after it any prepared questions."""

from pathlib import Path
from typing import Any

from job_radar_crew.language.ad_terms import describe_pay, workload_of
from job_radar_crew.language.tables import say
from job_radar_crew.models import Job, Letter, Steps
from job_radar_crew.store.applications import Effort
from job_radar_crew.store.forms import FormAnswer
from job_radar_crew.store.preparations import Preparation

TEMPLATE = Path(__file__).parent / "templates" / "interview.typ"
HEADINGS = ("heading", "evidence", "gaps", "risks", "company", "sent", "nothing")
FOR_QUESTIONS = ("likely", "to_ask", "ad", "letter", "no_example", "answered")


def sheet(
    job: Job, steps: Steps, effort: Effort | None, sent: Letter | None, language: str, recorded: bool
) -> dict[str, Any]:
    """Plain strings and lists, for the page and the PDF alike."""
    requirements = steps.match.requirements if steps.match else []
    details = {
        "applied": effort and effort.sent and say(language, "interview.date", day=effort.sent),
        "contact": effort and ", ".join(filter(None, (effort.contact, effort.phone))),
        "workload": workload_of(steps.ad, language),
        "pay": steps.ad and describe_pay(steps.ad.salary, language),
    }
    return {
        "language": language,
        "words": {name: say(language, f"interview.{name}") for name in (*HEADINGS, *FOR_QUESTIONS)},
        "title": job.title,
        "employer": " · ".join(filter(None, (job.company, job.location))),
        "details": [[say(language, f"interview.{name}"), value] for name, value in details.items() if value],
        "evidence": [[needed.text, list(needed.evidence.values())] for needed in requirements if needed.evidence],
        "gaps": [
            say(language, "interview.partly", need=needed.text) if needed.partly else needed.text
            for needed in requirements
            if needed.is_gap
        ],
        "risks": steps.match.risks if steps.match else [],
        "facts": [[fact.text, fact.url] for fact in steps.research.facts] if steps.research else [],
        "letter": [" ".join(sentence.text for sentence in part) for part in sent.paragraphs] if sent else [],
        "notice": say(language, "interview.recorded") if recorded else "",
        **questions(Preparation(), []),
    }


def questions(preparation: Preparation, answers: list[FormAnswer]) -> dict[str, Any]:
    answered = [[answer.question, answer.text] for answer in answers]
    return preparation.model_dump(include={"likely", "to_ask"}) | {"answered": answered}


def as_pdf(content: dict[str, Any]) -> bytes:
    from job_radar_crew.outputs.documents import typeset

    return typeset(TEMPLATE, content)

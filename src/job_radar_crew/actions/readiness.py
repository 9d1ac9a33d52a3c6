"""The job's one list: what the application needs and the ad asks for, what is ready, and what is missing."""

from dataclasses import dataclass, replace
from typing import Literal

from job_radar_crew.actions.cv import CvStatus
from job_radar_crew.actions.letters import doubts
from job_radar_crew.forms.answers import answers_of
from job_radar_crew.forms.asked import unread_form
from job_radar_crew.guardrails.form import links_in, word_count
from job_radar_crew.language.tables import say
from job_radar_crew.language.words import mentions
from job_radar_crew.letters.head import address_lines
from job_radar_crew.letters.versions import wording
from job_radar_crew.models import Ask, Job, Letter, Research
from job_radar_crew.outputs.documents.page import paragraphs_of
from job_radar_crew.radar import Radar
from job_radar_crew.store import applications, jobs
from job_radar_crew.store.forms import FormAnswer

# "yours" is what Python cannot see, such as an attachment, or whether a question was answered well.
State = Literal["done", "open", "yours"]


@dataclass(frozen=True)
class Item:
    kind: str
    ad_says: str
    state: State
    note: str


def checklist(research: Research | None, letter: Letter | None, language: str) -> list[Item]:
    return [_item(ask, research, letter, language) for ask in research.asks] if research else []


def _item(ask: Ask, research: Research, letter: Letter | None, language: str) -> Item:
    if letter is None:
        return Item(ask.kind, ask.text, "yours", "")
    body = "\n".join(paragraphs_of(letter))
    words, links = word_count(letter), links_in(" ".join([body, *letter.signature]))
    met = None
    if ask.kind == "length" and research.max_words and ask.value.isdigit():
        in_characters = int(ask.value) > 2 * research.max_words
        met = (len(body) if in_characters else words) <= int(ask.value)
    elif ask.kind == "reference":
        met = mentions(wording(letter), ask.value)
    elif ask.kind == "address" and (lines := address_lines(ask.value)):
        met = mentions(" ".join(letter.recipient), lines[-1])
    elif ask.kind == "portfolio" and not links:
        met = False
    state: State = "yours" if met is None else "done" if met else "open"
    values = {"value": ask.value, "words": words, "characters": len(body), "link": next(iter(links), "")}
    return Item(ask.kind, ask.text, state, say(language, f"checklist.{ask.kind}_{state}", **values))


def readiness(radar: Radar, job: Job, papers: CvStatus, language: str) -> list[Item]:
    """Empty while there is neither a letter nor anything that is asked."""
    steps, answers = jobs.steps(radar.db, job), answers_of(radar, job)
    sent = applications.sent_letter(radar.db, applications.of_job(radar.db, job))
    letter = sent.letter if sent else steps.letter
    asks = checklist(steps.research, letter, language)
    if not (letter or asks or answers):
        return []

    def item(kind: str, state: State, note: str, **values: object) -> Item:
        return Item(kind, say(language, f"readiness.{kind}"), state, say(language, f"readiness.{note}", **values))

    if not sent and job.status == "letter" and doubts(radar, job, letter):
        items = [item("letter", "yours", "letter_doubted")]
    elif sent or job.status == "letter":
        items = [item("letter", "done", "sent" if sent else "letter_ready")]
    else:
        items = [item("letter", "open", "letter_draft" if letter else "letter_none")]
    if papers.cv:
        items.append(item("cv", "done", "sent" if papers.sent else "cv_ready"))
    else:
        items.append(item("cv", "open", "because" if papers.failure else "cv_none", why=papers.failure))
    if papers.dossier_failure:
        items.append(item("dossier", "open", "because", why=papers.dossier_failure))
    elif papers.attachments and papers.dossier_ready:
        state: State = "yours" if papers.dossier_warning else "done"
        items.append(
            item("dossier", state, "dossier_with", names=", ".join(papers.attachments), why=papers.dossier_warning)
        )
    items += [_with_attachments(ask, papers, language) for ask in asks]
    if not sent and unread_form(radar, job):
        items.append(item("form", "open", "form_unread"))
    needed = [answer for answer in answers if answer.text or not answer.optional]
    return items + [_form_item(answer, language) for answer in needed]


def _with_attachments(ask: Item, papers: CvStatus, language: str) -> Item:
    """Python cannot tell whether the files are the right ones, but it can tell that there are none."""
    if ask.kind != "documents" or not papers.cv or papers.sent or papers.attachments:
        return ask
    return replace(ask, state="open", note=say(language, "readiness.no_attachments"))


def _form_item(answer: FormAnswer, language: str) -> Item:
    state: State = "done" if answer.state == "ready" else "yours" if answer.state == "yours" else "open"
    return Item("form", answer.question, state, say(language, f"readiness.form_{answer.state}"))

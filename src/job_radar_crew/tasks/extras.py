"""Two small prompts outside the eight tasks: an alert in an unknown layout, and the doctor's test of a model."""

from contextlib import closing

from pydantic import BaseModel

from job_radar_crew.errors import ModelError, UsageError
from job_radar_crew.llm.endpoints import endpoints, has_model
from job_radar_crew.radar import Radar
from job_radar_crew.tasks.answers import Rejected, read_answer
from job_radar_crew.tasks.briefs import as_data
from job_radar_crew.tasks.prompter import TOKENS_PER_ANSWER, Extra, Prompter
from job_radar_crew.tasks.shapes import schema_of


class Card(BaseModel):
    link: int
    title: str
    company: str = ""
    place: str = ""


class AlertAnswer(BaseModel):
    jobs: list[Card]


class ProbeAnswer(BaseModel):
    ok: bool


ALERT = Extra("alert", AlertAnswer, 3000, retries=0)  # the next run tries again


def read_alert(prompter: Prompter, text: str) -> list[tuple[int, str, str, str]]:
    """Link number, title, company and place of each job. The model picks among numbered links and cannot invent one."""
    cards = prompter.ask(ALERT, f"<mail>\n{as_data(text)}\n</mail>", lambda answer: answer.jobs)
    return [(card.link, card.title, card.company, card.place) for card in cards]


def probe(radar: Radar) -> list[str]:
    """One structured call to each model that is set."""
    if not has_model(radar.settings):
        raise UsageError(f"No model is set. Put MODEL and its key into {radar.folder.env}.")
    agents = {endpoint: agent for agent, endpoint in endpoints(radar.settings).items()}
    with closing(Prompter(radar)) as prompter:
        schema = schema_of(ProbeAnswer)
        messages = [{"role": "user", "content": f"{prompter.words('probe', 'description')}\n{prompter.shape(schema)}"}]
        for agent in agents.values():
            _, reply = prompter.call("probe", agent, messages, TOKENS_PER_ANSWER, schema=schema)
            try:
                read_answer(reply.text, ProbeAnswer)
            except Rejected as rejected:
                raise ModelError(f"The model did not answer in JSON. {prompter.complaint(rejected)}") from None
    return [f"{endpoint.model} answers in JSON" for endpoint in agents]

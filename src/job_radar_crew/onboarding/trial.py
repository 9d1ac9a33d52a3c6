"""The doctor's test of a model: a real match, through the real crew, on one of the sample's ads."""

import time
from contextlib import closing, suppress
from typing import Any

from job_radar_crew.crew import JobRadarCrew
from job_radar_crew.errors import ModelError, UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.load import Knowledge, load_knowledge
from job_radar_crew.language.tables import said
from job_radar_crew.llm import provider
from job_radar_crew.llm.budget import Budget, unknown_price
from job_radar_crew.llm.endpoints import Endpoint, endpoints
from job_radar_crew.models import Job, Steps, Value
from job_radar_crew.radar import Radar
from job_radar_crew.sample import SAMPLE
from job_radar_crew.sources.ads import read_page
from job_radar_crew.tasks.batch import Batch
from job_radar_crew.tasks.case import Case
from job_radar_crew.tasks.prompter import Prompter


class UnstoredCase(Case):
    def update(self, **columns: object) -> None:
        self.job = self.job.model_copy(update=columns)

    def close(self, *_: Any, **__: Any) -> None:
        self.closed = True

    def save(self, name: str, result: Value) -> None:
        setattr(self.steps, name, result)

    def write_file(self, name: str, result: Value) -> None:
        pass


class Understudy(Prompter):
    """Has `agent`'s model stand in for the matcher's. Its calls count against the budget, but belong to no job."""

    agent = "matcher"

    def call(self, task: str, agent: str, messages: list[dict[str, Any]], tokens: int, **options: Any) -> Any:
        asked = self.agent if agent == "matcher" else agent
        return super().call("probe", asked, messages, tokens, **options | {"jobs": ()})


def try_models(own: Radar) -> list[str]:
    """What each model that is set did. Raises a RadarError for the first that would fail in the morning."""
    radar = Radar(own.folder, own.settings, own.now)
    radar.knowledge = _larger_applicant(own)
    agents = {endpoint: agent for agent, endpoint in endpoints(radar.settings).items()}
    seen: list[str] = []
    with closing(radar), closing(Understudy(radar)) as prompter:
        for endpoint, agent in agents.items():
            prompter.agent, started = agent, time.monotonic()
            _match(prompter, endpoint)
            seen.append(
                said("errors.trial_passed", model=endpoint.model, seconds=format(time.monotonic() - started, ".0f"))
            )
            seen += _about_price(radar, endpoint)
    return seen


def _larger_applicant(radar: Radar) -> Knowledge:
    """The prompt must be as long as a real one, also while the user's CV is a stub or their profile is broken."""
    invented = load_knowledge(Folder(SAMPLE))
    with suppress(UsageError):
        return max(invented, radar.knowledge, key=lambda knowledge: len(knowledge.cv))
    return invented


def _match(prompter: Prompter, endpoint: Endpoint) -> None:
    radar = prompter.radar
    ad = read_page((SAMPLE / "pages" / "aaretal-energie.html").read_bytes())
    job = Job(id=0, key="a1b2c3", title=ad.title, company=ad.company, first_seen=radar.today, wanted=True)
    case = UnstoredCase(radar, radar.today, job, Steps(ad=ad))
    JobRadarCrew(Batch(prompter, ["match"], [case]), radar.settings.process).crew().kickoff()
    if prompter.stopped:
        raise prompter.stopped
    if not case.steps.match:
        why = case.failure.why if case.failure else ""
        raise ModelError(
            said("errors.trial_failed", model=endpoint.model, cause=why.removeprefix(f"{endpoint.model}: "))
        )


def _about_price(radar: Radar, endpoint: Endpoint) -> list[str]:
    if provider.list_price(endpoint, radar.settings) or Budget(radar.db, radar.today, radar.settings).bills(endpoint):
        return []
    return [said("errors.trial_local") if endpoint.is_local else unknown_price(provider.assumed_price(endpoint))]

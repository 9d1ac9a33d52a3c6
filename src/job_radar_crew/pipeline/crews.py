"""The part of a run that needs a model. Importing this loads CrewAI and litellm, which takes seconds."""

from collections.abc import Callable

from job_radar_crew.crew import SCOPES, JobRadarCrew
from job_radar_crew.errors import ModelError
from job_radar_crew.intake.collecting import settle_alert
from job_radar_crew.llm.extras import ask_extra
from job_radar_crew.llm.gateway import Gateway
from job_radar_crew.models import Problem
from job_radar_crew.pipeline.board import Board, Case
from job_radar_crew.pipeline.work import CrewWork
from job_radar_crew.sources.alerts import NumberedMail
from job_radar_crew.store import prompt_versions
from job_radar_crew.tasks import briefs
from job_radar_crew.tasks.prompts import Prompts
from job_radar_crew.tasks.schemas import AlertAnswer
from job_radar_crew.tracker.history import recent_dislikes

ALERT_TOKENS = 3000


class Crews:
    def __init__(self, board: Board, prompts: Prompts, free: bool) -> None:
        radar = board.radar
        self._board, self._prompts, self._free = board, prompts, free
        self._inputs = briefs.inputs(radar.knowledge, prompts, recent_dislikes(radar), board.day)
        self._alive: list[JobRadarCrew] = []
        prompt_versions.keep(radar.db, prompts.version, prompts.files, radar.now())
        self.gateway = Gateway(radar, board.day, board.run_id, prompts.version)

    def kickoff(self, name: str, cases: list[Case], prepare: Callable[[str], None]) -> None:
        settings = self._board.radar.settings
        work = CrewWork(self._board, self.gateway, cases, prepare)
        crew = JobRadarCrew(work, self._prompts, settings.process, SCOPES[settings.scope][name], self._free)
        # CrewAI 1.15.30 caches tasks under id(instance), so a dropped instance could pass its job on to a new one.
        self._alive.append(crew)
        crew.crew().kickoff(inputs=self._inputs)

    def read_alert(self, mail_id: str, mail: NumberedMail) -> Problem | None:
        """For a layout that we could not make out. The model picks among numbered links and cannot invent one."""
        prompt = f"{self._prompts.extra('alert')}\n<mail>\n{briefs.as_data(mail.text)}\n</mail>"
        try:
            answer = ask_extra(self.gateway, "alert", "prefilter", prompt, AlertAnswer, ALERT_TOKENS)
        except ModelError as error:
            return Problem(message=f"An alert in an unknown layout could not be read, and is tried again. {error}")
        cards = [(card.link, card.title, card.company, card.place) for card in answer.jobs]
        return settle_alert(self._board.radar, mail_id, mail.postings(cards))

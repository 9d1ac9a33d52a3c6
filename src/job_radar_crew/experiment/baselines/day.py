"""A baseline's day. It leaves the same rows as the pipeline's, so that both are measured alike."""

from contextlib import closing

from job_radar_crew.errors import RadarError
from job_radar_crew.experiment.baselines import Baseline
from job_radar_crew.experiment.baselines.single_agent import SingleAgent
from job_radar_crew.experiment.baselines.tutorial import TutorialCrew
from job_radar_crew.llm.endpoints import is_recorded
from job_radar_crew.models import Problem
from job_radar_crew.pipeline.run import Run
from job_radar_crew.radar import Radar
from job_radar_crew.store import runs
from job_radar_crew.tasks.prompter import Prompter


def run_baseline(radar: Radar, baseline: Baseline) -> None:
    settings = radar.settings
    run_id = runs.start(radar.db, radar.now(), settings.process, settings.scope, is_recorded(settings))
    run = Run(radar, radar.today, run_id, trial=True)
    run.load()
    with closing(Prompter(radar, run.day, run_id)) as prompter:
        try:
            (TutorialCrew if baseline == "tutorial" else SingleAgent)(run, prompter).work()
        except RadarError as error:
            prompter.stop(error)
        if prompter.stopped:
            run.problems.append(Problem(message=settings.redact(str(prompter.stopped))))
    runs.end(radar.db, run_id, radar.now(), run.problems)

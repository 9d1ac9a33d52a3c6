"""A baseline's day. It leaves the same rows as the pipeline's, so that both are measured alike."""

from job_radar_crew.errors import RadarError
from job_radar_crew.experiment.baselines import Baseline
from job_radar_crew.experiment.baselines.single_agent import SingleAgent
from job_radar_crew.experiment.baselines.tutorial import TutorialCrew
from job_radar_crew.models import Problem
from job_radar_crew.pipeline.failures import explained
from job_radar_crew.pipeline.run import Run
from job_radar_crew.radar import Radar


def run_baseline(radar: Radar, baseline: Baseline) -> None:
    with Run(radar, radar.today, trial=True).stored() as run, run.prompter() as prompter:
        run.load()
        try:
            (TutorialCrew if baseline == "tutorial" else SingleAgent)(run, prompter).work()
        except RadarError as error:
            prompter.stop(error)
        if prompter.stopped:
            run.problems.append(Problem(message=explained(radar, prompter.stopped)))

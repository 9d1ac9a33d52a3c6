"""What `ask` and `prepare` share: having the model do now what the user asked for."""

from job_radar_crew.radar import Radar


def work_now(radar: Radar) -> None:
    from job_radar_crew.cli.report import live_progress
    from job_radar_crew.pipeline.day import run_errands
    from job_radar_crew.sample.play import with_a_model

    with with_a_model(radar), live_progress() as on_progress:
        run_errands(radar, on_progress)

"""One tiny structured call to each configured model."""

from contextlib import closing

from job_radar_crew.errors import UsageError
from job_radar_crew.llm.endpoints import endpoints, has_model
from job_radar_crew.radar import Radar
from job_radar_crew.tasks.prompts import load_prompts
from job_radar_crew.tasks.schemas import TOKENS_PER_ANSWER, ProbeAnswer


def probe(radar: Radar) -> list[str]:
    if not has_model(radar.settings):
        raise UsageError(f"No model is set. Put MODEL and its key into {radar.folder.env}.")
    from job_radar_crew.llm.extras import ask_extra
    from job_radar_crew.llm.gateway import Gateway

    prompts = load_prompts(radar.folder)
    agents = {endpoint: agent for agent, endpoint in endpoints(radar.settings).items()}
    with closing(Gateway(radar, radar.today, None, prompts.version)) as gateway:
        for agent in agents.values():
            ask_extra(gateway, "probe", agent, prompts.extra("probe"), ProbeAnswer, TOKENS_PER_ANSWER)
    return [f"{endpoint.model} answers in JSON" for endpoint in agents]

"""Asks one of the prompts in `extras.yaml`, which need no crew."""

from job_radar_crew.errors import ModelError
from job_radar_crew.guardrails.answers import Rejected, Shape, read_answer
from job_radar_crew.llm.gateway import Call, Gateway


def ask_extra(gateway: Gateway, name: str, agent: str, prompt: str, shape: type[Shape], max_tokens: int) -> Shape:
    _, reply = gateway.ask(Call(name, agent, [{"role": "user", "content": prompt}], max_tokens, shape=shape))
    try:
        return read_answer(reply.text, shape)
    except Rejected as complaint:
        raise ModelError(f"The model did not answer in the JSON asked for. {complaint}") from None

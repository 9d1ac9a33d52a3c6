"""Asks one of the prompts in `extras.yaml`, which need no crew."""

from job_radar_crew.errors import ModelError
from job_radar_crew.guardrails.answers import Rejected, Shape, read_answer
from job_radar_crew.llm.gateway import Call, Gateway


def ask_extra(gateway: Gateway, name: str, agent: str, prompt: str, shape: type[Shape], max_tokens: int) -> Shape:
    call = Call(name, agent, [{"role": "user", "content": prompt}], max_tokens, shape=shape)
    call_id, reply = gateway.ask(call)
    try:
        answer = read_answer(reply.text, shape)
    except Rejected as complaint:
        gateway.judge(call, call_id, str(complaint), readable=False)
        raise ModelError(f"The model did not answer in the JSON asked for. {complaint}") from None
    gateway.judge(call, call_id, None, readable=True)
    return answer

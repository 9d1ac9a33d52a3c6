"""Asks the gateway directly."""

from contextlib import closing

from job_radar_crew.llm.gateway import Call, Gateway
from support.model import Http

SCHEMA = {
    "type": "object",
    "properties": {"ok": {"type": "boolean"}, "maximum": {"type": "integer", "minimum": 0}},
    "required": ["ok", "maximum"],
    "additionalProperties": False,
}
CALL = Call("probe", "matcher", [{"role": "user", "content": 'Say {"ok":true}'}], 100, schema=SCHEMA)


def ask(radar, call=CALL):
    """In a run of its own."""
    with closing(Gateway(radar, radar.today, None, "version")) as gateway:
        return gateway.ask(call)[1]


def error(status, message, details=None, **headers):
    return Http(status, {"error": {"message": message, **(details or {})}}, headers)

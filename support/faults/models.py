"""Faults of the model."""

from datetime import timedelta
from functools import partial
from itertools import count

from job_radar_crew.sample.recording import Request
from support.faults.invariants import State, no_job_is_blamed
from support.faults.scene import KEY, MAILS, Scene
from support.faults.trial import Aftermath, Fault, Usual
from support.model import CutOff, Hang, Http, answer

CALL_SECONDS = "4"  # only where a call hangs
BAD_DAYS = 3  # as many as a job has tries
SPREADS = ("every call", "from some call on", "one job", "one call")


def error(status: int, message: str, **headers: str) -> Http:
    return Http(status, {"error": {"code": status, "message": message}}, headers)


def wrong_key(request: Request) -> dict:
    usual = answer(request)
    return usual | {"jobs": [entry | {"job": "0f0f0f"} for entry in usual["jobs"]]}


def repeated_key(request: Request) -> dict:
    usual = answer(request)
    return usual | {"jobs": usual["jobs"] * 2}


UNUSABLE = "exactly once|not the JSON asked for"
# Each reply with what the message must say.
REPLIES = {
    "401": (error(401, f"Incorrect API key provided: {KEY}"), "key .* was refused"),
    "402": (error(402, "Insufficient credits"), "no credit"),
    "429": (error(429, "Rate limit exceeded", **{"Retry-After": "0.05"}), "429"),
    "500": (error(500, "Internal Server Error"), "500"),
    "hang": (Hang(8), "no answer"),
    "dripped white space": (Hang(8, drip=True), "no answer"),
    "error inside a 200": (Http(200, {"error": {"code": 502, "message": "Upstream overloaded"}}), "overloaded"),
    "cut-off answer": (CutOff('{"jobs": [{"job": "'), "cut off"),
    "empty answer": ("", "empty"),
    "100,000 tabs": ('{"jobs": [' + "\t" * 100_000, "not valid JSON|not the JSON asked for"),
    "wrong job key": (wrong_key, UNUSABLE),
    "repeated job key": (repeated_key, UNUSABLE),
    "context overflow": (error(400, "This model's maximum context length is 4096 tokens."), "context length"),
}


def misbehave(name: str, scene: Scene, usual: Usual, spread: str = "") -> Aftermath:
    (reply, cause), chance, calls = REPLIES[name], scene.chance, count()
    spread = spread or chance.choice(SPREADS)
    task, key = chance.choice(sorted(asked for asked in usual.state.answered() if asked[0] != "select"))
    first = chance.randrange(1, 6 if scene.environ["SCOPE"] == "day" else len(usual.state.books) - 2)

    def concerns(request: Request) -> bool:
        return request.task == task and any(job["key"] == key for job in request.jobs)

    strikes = {
        "every call": lambda request: True,
        "from some call on": lambda request: next(calls) >= first,
        "one job": concerns,
        "one call": lambda request: concerns(request) and not next(calls),
    }[spread]
    scene.model.spoil = lambda request: (reply(request) if callable(reply) else reply) if strikes(request) else None
    ended = scene.run(**{"CALL_SECONDS": CALL_SECONDS} if isinstance(reply, Hang) else {})
    scene.model.spoil = lambda request: None
    aftermath = Aftermath(spread, cause if ended.code else "", pushed=True, model_down=spread == "every call")
    aftermath.expect(not all(entry.sound for entry in scene.model.books), "the fault never struck")
    return aftermath.expect(ended.code == 1 or (spread == "one call" and not ended.code), f"exit code {ended.code}")


def bad_at_one_task(name: str, scene: Scene, usual: Usual) -> Aftermath:
    """Day after day new mail is prefiltered well, and then a later task fails for every job."""
    task, (reply, cause) = scene.chance.choice(["match", "match", "write", "review"]), REPLIES[name]
    scene.model.spoil = lambda request: reply if request.task == task else None
    aftermath = Aftermath(task, cause, pushed=True)
    for day in range(BAD_DAYS):
        scene.put_in_inbox(*MAILS[day : day + 1 if day < BAD_DAYS - 1 else None])
        scene.run(**{"CALL_SECONDS": CALL_SECONDS} if isinstance(reply, Hang) else {})
        aftermath.violations += no_job_is_blamed(State.of(scene))
        scene.clock += timedelta(1)
    scene.model.spoil = lambda request: None
    return aftermath.expect(not all(entry.sound for entry in scene.model.books), "the fault never struck")


def small_budget(scene: Scene, usual: Usual) -> Aftermath:
    """Each answer costs the most that it can, so a reservation has no slack to hide behind."""
    budget = round(sum(entry.usd for entry in usual.state.books) * scene.chance.uniform(0.1, 0.9), 6)
    scene.model.wordy = True
    ended = scene.run(DAILY_BUDGET_USD=f"{budget:f}")
    aftermath = Aftermath(f"${budget}", "budget .* is spent", pushed=True, budget=budget)
    return aftermath.expect(ended.code == 1, f"exit code {ended.code}")


FAULTS = [
    *(Fault(f"model: {name}", partial(misbehave, name)) for name in REPLIES),
    Fault("model: days of hanging at one task", partial(bad_at_one_task, "hang"), own_mail=True),
    Fault("model: days of empty answers to one task", partial(bad_at_one_task, "empty answer"), own_mail=True),
    Fault("model: budget spent", small_budget, tight=True),
]

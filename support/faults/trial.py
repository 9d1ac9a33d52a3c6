"""A trial: a run with one fault, the checks, a healthy run, and the checks again."""

import random
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from support.faults import invariants
from support.faults.invariants import State
from support.faults.scene import MAILS, SNUG, TIGHT, Caps, Scene


class TooLate(Exception):
    """The run was over before the fault's moment came. That is no trial, so another moment is drawn."""


@dataclass(frozen=True)
class Usual:
    """An undisturbed day."""

    state: State
    cpu_seconds: float


@dataclass
class Aftermath:
    """What a fault has done, and so what must be seen."""

    note: str = ""
    cause: str = ""  # a pattern that the message must match
    pushed: bool = False  # the run failed, and a push must name the cause too
    died: bool = False  # calls in flight may be paid for again
    model_down: bool = False
    rewritten: str = ""  # the job whose letter was asked for anew
    budget: float = 0.5
    violations: list[str] = field(default_factory=list)

    def expect(self, holds: object, otherwise: str) -> "Aftermath":
        self.violations += [] if holds else [otherwise]
        return self


@dataclass(frozen=True)
class Fault:
    name: str
    strike: Callable[[Scene, Usual], Aftermath]  # makes the faulty run, then takes the fault away
    # Where single jobs fail, others rightly take their place under a cap. So only other faults meet tight caps.
    tight: bool = False
    own_mail: bool = False


@dataclass(frozen=True)
class Result:
    fault: str
    seed: str
    note: str
    violations: list[str]
    repeated: int  # jobs' calls that were in flight and paid for again


_usual: dict[Caps, Usual] = {}
_first_time = threading.Lock()


def usual(caps: Caps) -> Usual:
    with _first_time:
        if caps not in _usual:
            with Scene(random.Random(0), caps) as scene:
                scene.post(in_folder=2)
                ended, state = scene.run(), State.of(scene)
            assert ended.code == 0 and len(state.files) == caps.letters, ended.output
            _usual[caps] = Usual(state, ended.cpu_seconds)
        return _usual[caps]


def play(fault: Fault, seed: str) -> Result:
    chance = random.Random(seed)
    while True:
        with suppress(TooLate):
            return _play(fault, seed, chance)


def _play(fault: Fault, seed: str, chance: random.Random) -> Result:
    caps = TIGHT if fault.tight and chance.random() < 0.5 else SNUG
    undisturbed = usual(caps)
    with Scene(chance, caps) as scene:
        scene.environ["SCOPE"] = scope = chance.choice(["job", "job", "job", "day"])
        if not fault.own_mail:
            scene.post(in_folder=chance.randint(0, len(MAILS)))
        aftermath = fault.strike(scene, undisturbed)
        struck = State.of(scene)
        found = [*aftermath.violations, *invariants.after_any_run(scene, struck, aftermath.budget)]
        if aftermath.cause:
            found += invariants.cause_is_named(scene, struck, aftermath.cause, aftermath.pushed)
        if aftermath.model_down:
            found += invariants.model_was_given_up(struck)

        if (healthy := scene.run()).code:
            found.append(f"the healthy run exits with {healthy.code}: {healthy.output[-600:]}")
        healed = State.of(scene)
        found += invariants.after_any_run(scene, healed, float(scene.environ["DAILY_BUDGET_USD"]))
        found += invariants.ends_as_undisturbed(scene, healed, undisturbed.state, aftermath.rewritten)
        found += invariants.files_are_current(scene, healed)
        found += invariants.nothing_is_swallowed(healed)
        found += invariants.runs_are_clean(scene)
        found += invariants.private_mail_stays_out(scene)
        repeated = invariants.paid_twice(struck, healed)
        if needless := repeated - (invariants.in_flight(struck, aftermath.rewritten) if aftermath.died else set()):
            found.append(f"paid again for {sorted(needless)}")
    note = f"{aftermath.note}; scope {scope}, {'tight' if caps is TIGHT else 'snug'} caps".removeprefix("; ")
    return Result(fault.name, seed, note, list(dict.fromkeys(found)), len(repeated))

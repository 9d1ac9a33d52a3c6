"""Which fault each run gets."""

import re
from itertools import cycle

from support.faults import letters, machine, models, network
from support.faults.trial import Fault

OTHERS = [*models.FAULTS, *letters.FAULTS, *network.FAULTS, *machine.FAULTS]


def plan(runs: int, only: str) -> list[Fault]:
    others = cycle(OTHERS)
    usual = (machine.KILL if number % 3 == 2 else next(others) for number in range(runs * 3 * len(OTHERS)))
    return [fault for fault in usual if re.search(only, fault.name)][:runs]

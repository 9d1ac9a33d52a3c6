"""Plays the sample day again and again, each time with one fault, and checks what must hold afterwards.

    python -m benchmarks.faults [--runs N] [--seed S] [--only PATTERN]

A third of the runs are killed; the others take the remaining faults in turn. Each is followed by a healthy run.
The seed fixes the faults and their moments, but not how threads interleave.
"""

import argparse
import sys
import time
import traceback
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from support.faults import machine
from support.faults.plans import OTHERS, plan
from support.faults.trial import Fault, Result, play

SIDE_BY_SIDE = 3


def attempt(fault: Fault, seed: str) -> Result:
    try:
        result = play(fault, seed)
    except Exception:
        result = Result(fault.name, seed, "", [f"the checks could not be made: {traceback.format_exc()}"], 0)
    for violation in result.violations:
        print(f"{result.fault} ({result.note}; run {result.seed}): {violation}", file=sys.stderr)
    return result


def report(results: list[Result], seconds: float) -> None:
    print(f"{'fault':44}runs  violations")
    for name in (fault.name for fault in [*OTHERS, machine.KILL]):
        if own := [result for result in results if result.fault == name]:
            print(f"{name:44}{len(own):4}{sum(len(result.violations) for result in own):12}")
    if kills := [result for result in results if result.fault == machine.KILL.name]:
        stages = Counter(result.note.partition(";")[0] for result in kills)
        print("killed during:", ", ".join(f"{stage} {count}" for stage, count in stages.most_common()))
        print(f"jobs' answers in flight that were paid for again: {sum(result.repeated for result in kills)}")
    violations = sum(len(result.violations) for result in results)
    print(f"{violations} violations in {len(results)} runs, {len(kills)} killed at a random moment ({seconds:.0f} s)")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=300)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--only", default="", help="the faults whose name matches this pattern")
    args, started = parser.parse_args(), time.monotonic()
    faults = plan(args.runs, args.only)
    with ThreadPoolExecutor(SIDE_BY_SIDE) as pool:
        results = list(pool.map(attempt, faults, (f"{args.seed}.{number}" for number in range(len(faults)))))
    report(results, time.monotonic() - started)
    return int(any(result.violations for result in results))


if __name__ == "__main__":
    sys.exit(main())

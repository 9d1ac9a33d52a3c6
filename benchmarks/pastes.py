"""Scores the reader of pasted ads: python -m benchmarks.pastes [FOLDER]

The folder has `NN.txt` files and a `labels.json` that gives each file's `title`, `company` and `place`, or null where
the text names none. The visible text of the shared pages is scored too. An empty answer is no wrong one.
"""

import sys
from pathlib import Path

from support.ad_scores import CASES
from support.paste_scores import pages, pastes, score


def main() -> None:
    sets = {"The visible text of the shared pages": pages(CASES)} | {arg: pastes(Path(arg)) for arg in sys.argv[1:]}
    for name, cases in sets.items():
        counts, notes = score(cases)
        print(name if counts else f"{name}: nothing was found")
        for field, count in sorted(counts.items(), reverse=True):
            share = count["right"] / count.total()
            print(f"  {field}: {count['right']} of {count.total()} right ({share:.0%}), {count['wrong']} wrong")
        print(*(f"    {note}" for note in notes), sep="\n")


if __name__ == "__main__":
    main()

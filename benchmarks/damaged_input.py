"""Feeds damaged copies of the sample to the mail, page, pay and claim readers, which may refuse but not crash or stall.

python -m benchmarks.damaged_input [--seconds N] [--seed S]
"""

import argparse
import random
import sys
import time
import traceback
from collections.abc import Callable
from itertools import count

from job_radar_crew.errors import InputError
from job_radar_crew.folder import Folder
from job_radar_crew.guardrails.facts import check_facts
from job_radar_crew.knowledge.load import load_knowledge
from job_radar_crew.letters.citations import cited_sentences
from job_radar_crew.letters.evidence import sources_for
from job_radar_crew.sample import SAMPLE
from job_radar_crew.sources.ads import read_page, read_text
from job_radar_crew.sources.alerts import read_alert
from job_radar_crew.sources.mail.mime import read_mails
from support.faults.scene import MAILS, MORNING

STALLED = 3  # seconds of CPU for one input
SPLINTERS = [
    *"<>\"'{}[]-–.,%&\\\t\0 0²½٣İß\u202e",
    *("</", "<a href=", "<table>", "<!--", "null", "&#", "=?", "?=", "=\n", "\n\n", "http://[", "1e999", "9" * 30),
    *("1'0", "2026-13-45", "31.02.", "CHF ", "k ", " to ", " million ", " years "),
]
PAY = [b"Salary: CHF 120'000 - 140'000 per year, 80-100 %. Apply by 31 March 2027.", b"Gehalt: 4.500,50 EUR x 14"]


def damaged(content: bytes, chance: random.Random) -> bytes:
    for _ in range(chance.choice([1, 3, 10])):
        start = chance.randrange(len(content) + 1)
        end = start + chance.choice([0, 1, 8, 200])
        piece = chance.choice([chance.choice(SPLINTERS).encode(), content[start:end], chance.randbytes(2), b""])
        content = content[:start] + piece * chance.choice([1, 1, 1, 2, 50, 3000 // (len(piece) + 1)]) + content[end:]
    return content


def readers() -> dict[str, tuple[Callable[[bytes], object], list[bytes]]]:
    today, knowledge = MORNING.date(), load_knowledge(Folder(SAMPLE))
    pages = [path.read_bytes() for path in sorted((SAMPLE / "pages").iterdir())]
    sources = sources_for(knowledge, read_page(pages[0], today=today), None)
    claims = [f"I {line}".encode() for line in sources.applicant.values()]
    return {
        "mail": (lambda raw: list(map(read_alert, read_mails(raw))), MAILS),
        "page": (lambda raw: read_page(raw, today=today), pages),
        "pay": (lambda raw: read_text(raw.decode(errors="replace"), today), PAY),
        "claim": (lambda raw: check_facts(cited_sentences(raw.decode(errors="replace")), sources, today), claims),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=float, default=15, help="of CPU for each reader")
    parser.add_argument("--seed", default="1")
    args, failed = parser.parse_args(), False
    for name, (read, examples) in readers().items():
        end, found = time.process_time() + args.seconds, {}
        for number in count(1):
            chance, started = random.Random(f"{args.seed}.{number}"), time.process_time()
            try:
                read(damaged(chance.choice(examples), chance))
            except InputError:
                pass
            except Exception as error:
                place = traceback.extract_tb(error.__traceback__)[-1]
                found.setdefault(f"{type(error).__name__} at {place.filename}:{place.lineno}", number)
            if time.process_time() - started > STALLED:
                found[f"stalled on input {number}"] = number
            if time.process_time() > end:
                break
        print(
            f"{name}: {len(found)} faults in {number} inputs", *(f"\n  {what} (input {n})" for what, n in found.items())
        )
        failed |= bool(found)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())

"""`job-radar efforts`."""

import argparse
import sys

from job_radar_crew.cli.terminal import plain
from job_radar_crew.folder import write_atomically
from job_radar_crew.outputs.efforts import as_csv, as_pdf, parse_month, proof_for
from job_radar_crew.radar import open_radar
from job_radar_crew.tracker.history import badly_dated, efforts_in


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--month", metavar="YYYY-MM", help="this month unless given")
    parser.add_argument(
        "--format", choices=["csv", "pdf"], default="csv", help="CSV goes to standard output, a PDF to data/efforts/"
    )


def run(args: argparse.Namespace) -> int:
    radar = open_radar()
    radar.knowledge.listed.require_whole()
    month = parse_month(args.month, radar.today)
    proof = proof_for(month, efforts_in(radar, month), radar.profile, radar.folder)
    target = radar.profile.efforts.monthly_target
    summary = f"Efforts in {proof.month:%Y-%m}: {len(proof.efforts)}{f' of {target}' if target else ''}."
    if args.format == "csv":
        sys.stdout.buffer.write(as_csv(proof).encode())
    else:
        path, pdf = radar.folder.data / "efforts" / proof.file_name("pdf"), as_pdf(proof)
        write_atomically(path, pdf)
        summary += f" Saved as {path}"
        if not sys.stdout.isatty():
            sys.stdout.buffer.write(pdf)
    sys.stdout.flush()
    undated = badly_dated(radar).values()
    print(summary, *map(plain, undated), sep="\n", file=sys.stderr)
    return 2 if undated else 0  # the proof may lack a line

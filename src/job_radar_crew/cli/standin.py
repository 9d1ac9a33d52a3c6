"""`job-radar standin`."""

from argparse import ArgumentParser, Namespace

from job_radar_crew.errors import UsageError
from job_radar_crew.experiment.baselines.replay import Baselines
from job_radar_crew.llm.endpoints import STANDIN
from job_radar_crew.sample.standin import HOSTED, INSTANT, StandIn


def standin_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8099, metavar="N", help="on 127.0.0.1 (default: %(default)s)")
    parser.add_argument("--slow", action="store_true", help="0.8 s to the first token, then 60 tokens a second")


def standin_command(args: Namespace) -> None:
    try:
        server = StandIn(args.port, HOSTED if args.slow else INSTANT, Baselines().reply_to)
    except (OSError, OverflowError) as error:
        raise UsageError(f"Port {args.port} cannot be used ({error}). Choose another with --port.") from error
    with server:
        print(f"Replaying the sample's recorded answers. Use MODEL={STANDIN} BASE_URL={server.base_url}", flush=True)
        server.serve_forever()

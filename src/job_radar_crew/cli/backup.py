"""`job-radar backup`"""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from job_radar_crew.errors import UsageError
from job_radar_crew.pipeline.backup import make_backup
from job_radar_crew.radar import open_radar


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "Prints the path of the new archive. Keys, passwords and the Google sign-in are left out."


def run(args: Namespace) -> int:
    with closing(open_radar()) as radar:
        if not radar.folder.knowledge.is_dir() and not radar.folder.database.exists():
            raise UsageError(f"{radar.folder.root} is not a radar folder. Set JOB_RADAR_HOME to yours.")
        print(make_backup(radar))
    return 0

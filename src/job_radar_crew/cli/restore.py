"""`job-radar restore`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from job_radar_crew.actions.restore import restore
from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.onboarding.checkout import refuse_inside_checkout
from job_radar_crew.pipeline.backup import archives
from job_radar_crew.radar import local_now
from job_radar_crew.settings import find_folder


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, nargs="?", help="a .zip or .db backup (default: the newest)")
    parser.add_argument("dir", metavar="DIR", type=Path, nargs="?", help="where to (default: the radar folder)")


def run(args: Namespace) -> int:
    folder = Folder(args.dir.expanduser().resolve()) if args.dir else find_folder()
    refuse_inside_checkout(folder)
    backup = args.file or max(archives(folder), default=None)
    if backup is None:
        raise UsageError(f"There is no backup in {folder.backups}. Name one: `job-radar restore FILE`.")
    restored = restore(backup, folder, local_now())
    print(f"Restored {backup.name} into {folder.root}: the database and {restored.files} other files.")
    if restored.set_aside:
        print(f"What was there before is kept in {restored.set_aside}.")
    if not folder.env.exists():
        print(f"A backup holds no secrets. `job-radar init {folder.root}` asks for the model and mailbox again.")
    return 0

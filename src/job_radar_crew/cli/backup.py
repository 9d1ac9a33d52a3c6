"""Making a backup, and bringing one back."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from job_radar_crew.actions.restore import newest_backup, restore, start_afresh
from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.onboarding.checkout import refuse_inside_checkout
from job_radar_crew.pipeline.backup import make_backup
from job_radar_crew.radar import Radar, local_now
from job_radar_crew.settings import find_folder


def backup_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Prints the path of the new archive. Keys, passwords and the Google sign-in are left out."


def backup_command(radar: Radar, args: Namespace) -> None:
    print(make_backup(radar))


def restore_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, nargs="?", help="a .zip, .changes or .db backup (default: the newest)"
    )
    parser.add_argument("dir", metavar="DIR", type=Path, nargs="?", help="where to (default: the radar folder)")
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--all", action="store_true", help="replace your files too where only the database is damaged")
    how.add_argument("--afresh", action="store_true", help="restore nothing: set jobs, letters and backups aside")


def restore_command(args: Namespace) -> None:
    folder = Folder(args.dir.expanduser().resolve()) if args.dir else find_folder()
    if args.afresh:
        _afresh(folder, args)
        return
    refuse_inside_checkout(folder)
    backup = args.file or newest_backup(folder)
    if backup is None:
        raise UsageError(
            f"There is no backup in {folder.backups}. Name one with `job-radar restore FILE`, "
            "or begin again with `job-radar restore --afresh`."
        )
    restored = restore(backup, folder, local_now(), everything=args.all)
    print(f"Restored {backup.name} into {folder.root}: the database and {restored.files} other files.")
    if restored.kept:
        print(f"{restored.kept} of your files differ from the backup's and stay as they are. --all replaces them too.")
    if restored.set_aside:
        print(f"What was there before is kept in {restored.set_aside}.")
    if not folder.env.exists():
        print(f"A backup holds no secrets. `job-radar init {folder.root}` asks for the model and mailbox again.")


def _afresh(folder: Folder, args: Namespace) -> None:
    if args.file:
        raise UsageError("--afresh restores nothing, so it takes no FILE.")
    if not folder.knowledge.is_dir():
        raise UsageError(f"{folder.root} is no radar folder. Set JOB_RADAR_HOME to yours.")
    aside = start_afresh(folder, local_now())
    print("The next run begins with no jobs, and pays to judge those that it finds. Your profile and settings stay.")
    if aside:
        print(f"What was there before is kept in {aside}.")

"""`senders.txt`: the user's word on who sends job alerts."""

import re
from pathlib import Path

from job_radar_crew.errors import InputError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.text import save_text, saved_text
from job_radar_crew.language.tables import said

HEADER = """\
# Who sends job alerts: one sender a line, such as "yes alerts@portal.example" or "no info@bank.example".
# yes: a model may read its alerts where the radar cannot. no: its mail is never taken for an alert.
"""
ANSWERS = {"yes": True, "ja": True, "oui": True, "no": False, "nein": False, "non": False}
ADDRESS = r"[^\s@<>\"“”,;:=]*@[\w-]+(?:\.[\w-]+)*"
SENDER = re.compile(rf"{ADDRESS}(?: via {ADDRESS})?")
COMMENT = re.compile(r"(?:^|\s)#.*")


def senders_file(folder: Folder) -> Path:
    return folder.knowledge_file("senders.txt")


def read_answers(folder: Folder) -> dict[str, bool]:
    answers: dict[str, bool] = {}
    for _, sender, answer in _lines(folder):
        if sender:
            answers[sender] = answer and answers.get(sender, True)  # in doubt, the mail stays private
    return answers


def answer_for(sender: str, answers: dict[str, bool]) -> bool | None:
    """`@portal.example` stands for every address there, but not for what is forwarded."""
    return answers.get(sender, None if " via " in sender else answers.get(f"@{sender.partition('@')[2]}"))


def write_answer(folder: Folder, sender: str, answer: bool | None) -> None:
    """None takes the answer back. The user's other lines and comments stay."""
    kept = [line for line, named, _ in _lines(folder) if named != sender] or HEADER.splitlines()
    new = [] if answer is None else [f"{'yes' if answer else 'no'} {sender}"]
    save_text(senders_file(folder), "".join(f"{line}\n" for line in kept + new))


def sender_in(text: str) -> str:
    """The one sender that a line or an argument names, or ""."""
    found = SENDER.findall(" ".join(text.lower().split()))
    return found[0] if len(found) == 1 else ""


def _lines(folder: Folder) -> list[tuple[str, str, bool]]:
    path = senders_file(folder)
    return lines_in(saved_text(path), path)


def lines_in(text: str, path: Path) -> list[tuple[str, str, bool]]:
    """Each line with the sender that it names and its answer."""
    lines = []
    for number, line in enumerate(text.splitlines(), 1):
        written = " ".join(COMMENT.sub("", line).lower().split())
        sender, words = sender_in(written), re.findall(r"\w+", SENDER.sub(" ", written))
        answers = {ANSWERS[word] for word in words[:1] + words[-1:] if word in ANSWERS}
        if written and not (sender and len(answers) == 1):
            raise InputError(said("errors.sender_line", path=path, line=number))
        lines.append((line, sender, True in answers))
    return lines

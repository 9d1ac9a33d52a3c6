"""The files of `knowledge/` that are edited as text, and facts and bans as two lists."""

from dataclasses import dataclass
from pathlib import Path

from job_radar_crew.folder import Folder, write_atomically
from job_radar_crew.knowledge import facts
from job_radar_crew.knowledge.load import parse_yaml, profile_of
from job_radar_crew.knowledge.senders_file import lines_in
from job_radar_crew.knowledge.text import as_saved, read_markdown, read_text, without_comments
from job_radar_crew.language.tables import said
from job_radar_crew.onboarding import create
from job_radar_crew.onboarding.editing.editor import Field, Refused, Typed, differing
from job_radar_crew.radar import Radar


def saved_text(path: Path) -> str:
    return read_text(path) if path.exists() else ""


def cv_of(folder: Folder) -> str:
    return read_markdown(as_saved(folder.knowledge / "cv.md"))


@dataclass(frozen=True)
class Text:
    file: str

    def path(self, folder: Folder) -> Path:
        return as_saved(folder.knowledge / self.file)

    def fields(self, folder: Folder) -> list[Field]:
        return [Field("text", "text", saved_text(self.path(folder)).removeprefix(self._advice(folder)))]

    def changes(self, folder: Folder, typed: Typed) -> Typed:
        return differing(self.fields(folder), typed)

    def write(self, radar: Radar, changes: Typed, typed: Typed) -> None:
        folder, text = radar.folder, changes["text"] + "\n"
        self._check(folder, text)
        write_atomically(self.path(folder).resolve(), self._advice(folder) + text)

    def _advice(self, folder: Folder) -> str:
        """The comment that `init` puts on top. The page says the same, in the user's language."""
        advice = create.template(self.file) if self.file in create.WITH_ADVICE else ""
        return advice if saved_text(self.path(folder)).startswith(advice) else ""

    def _check(self, folder: Folder, text: str) -> None:
        path = self.path(folder)
        if self.file == "cv.md" and not without_comments(text).strip():
            raise Refused(said("errors.empty_cv"), "text")
        if self.file == "profile.yaml":
            profile_of(parse_yaml(text, path), cv_of(folder), path)
        elif self.file == "facts.md":
            facts.entries_in(text, path)
        elif self.file == "senders.txt":
            lines_in(text, path)


class Facts:
    def path(self, folder: Folder) -> Path:
        return as_saved(folder.knowledge / "facts.md")

    def fields(self, folder: Folder) -> list[Field]:
        saved = zip(facts.HEADINGS, facts.read_facts(folder), strict=True)
        return [Field(section, "lines", "\n".join(lines)) for section, lines in saved]

    def changes(self, folder: Folder, typed: Typed) -> Typed:
        return differing(self.fields(folder), typed)

    def write(self, radar: Radar, changes: Typed, typed: Typed) -> None:
        """A line that stays keeps its place, its date and its comment."""
        folder = radar.folder
        old = {field.name: field.value.splitlines() for field in self.fields(folder)}
        new = old | {
            name: [entry for line in text.splitlines() if (entry := _entry(line))] for name, text in changes.items()
        }
        if both := [ban for ban in new["bans"] if ban.casefold() in map(str.casefold, new["facts"])]:
            raise Refused(said("errors.fact_and_ban", line=both[0]), "bans")
        folder.data.mkdir(exist_ok=True)
        facts.remove_entries(folder, [line for name in old for line in old[name] if line not in new[name]])
        for name, add in (("facts", facts.add_fact), ("bans", facts.add_ban)):
            for line in new[name]:
                if line not in old[name]:
                    add(folder, line, radar.today)


def _entry(line: str) -> str:
    text = " ".join(facts.BULLET.sub("", without_comments(line)).split())
    return text if any(map(str.isalnum, text)) else ""

"""The files of `knowledge/` as forms: as text, facts and bans as two lists, and `profile.yaml` key by key."""

from dataclasses import dataclass
from functools import reduce
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from pydantic import ValidationError

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge import facts
from job_radar_crew.knowledge.cv_text import EMAIL
from job_radar_crew.knowledge.load import name_in_cv, profile_of, read_language, read_profile
from job_radar_crew.knowledge.profile import BLANK, Feed, Profile, key_name, split_list
from job_radar_crew.knowledge.senders_file import lines_in
from job_radar_crew.knowledge.text import save_text, saved_text, without_comments
from job_radar_crew.knowledge.yaml_file import parse_yaml, with_value
from job_radar_crew.language.tables import said
from job_radar_crew.onboarding import create
from job_radar_crew.onboarding.editing.editor import Editor, Field, Kind, Refused, Typed
from job_radar_crew.onboarding.searches import propose_searches
from job_radar_crew.radar import Radar

DEFAULTS = Profile(name="anyone")


@dataclass(frozen=True)
class Text(Editor):
    file: str

    def fields(self, folder: Folder) -> list[Field]:
        return [Field("text", "text", saved_text(self.path(folder)).removeprefix(self._advice(folder)))]

    def write(self, radar: Radar, changes: Typed, typed: Typed) -> None:
        folder, text = radar.folder, changes["text"] + "\n"
        self._check(folder, text)
        save_text(self.path(folder), self._advice(folder) + text)

    def _advice(self, folder: Folder) -> str:
        """The comment that `init` puts on top. The page says the same, in the user's language."""
        advice = create.template(self.file) if self.file in create.WITH_ADVICE else ""
        return advice if saved_text(self.path(folder)).startswith(advice) else ""

    def _check(self, folder: Folder, text: str) -> None:
        path = self.path(folder)
        if self.file == "cv.md" and not without_comments(text).strip():
            raise Refused(said("errors.empty_cv"), "text")
        if self.file == "profile.yaml":
            profile_of(parse_yaml(text, path), folder)
        elif self.file == "facts.md":
            facts.entries_in(text, path)
        elif self.file == "senders.txt":
            lines_in(text, path)


class Facts(Editor):
    file = "facts.md"

    def fields(self, folder: Folder) -> list[Field]:
        saved = zip(facts.HEADINGS, facts.read_facts(folder), strict=True)
        return [Field(section, "lines", "\n".join(lines)) for section, lines in saved]

    def write(self, radar: Radar, changes: Typed, typed: Typed) -> None:
        """A line that stays keeps its place, its date and its comment."""
        folder = radar.folder
        old = {field.name: field.value.splitlines() for field in self.fields(folder)}
        new = old | {
            name: [entry for line in text.splitlines() if (entry := _entry(line))] for name, text in changes.items()
        }
        if both := [ban for ban in new["bans"] if ban.casefold() in map(str.casefold, new["facts"])]:
            raise Refused(said("errors.fact_and_ban", line=both[0]), "bans")
        facts.remove_entries(folder, [line for name in old for line in old[name] if line not in new[name]])
        for section in facts.HEADINGS:
            for line in new[section]:
                if line not in old[section]:
                    facts.add_entry(folder, section, line, radar.today)


def _entry(line: str) -> str:
    text = " ".join(facts.BULLET.sub("", without_comments(line)).split())
    return text if any(map(str.isalnum, text)) else ""


class InProfile(Editor):
    file = "profile.yaml"

    def _save(self, folder: Folder, values: dict[str, Any]) -> None:
        path = self.path(folder)
        text = saved_text(path) or create.template("profile.yaml")
        meant = _flat(parse_yaml(text, path)) | _flat(values)
        for name, value in values.items():
            text = with_value(text, name, value)
        try:
            given = parse_yaml(text, path)
        except UsageError:
            given = {}
        if _filled(_flat(given)) != _filled(meant):  # anchors, or the whole file in braces
            raise UsageError(said("errors.odd_yaml", path=path))
        try:
            profile_of(given, folder)
        except UsageError as error:
            raise _blamed(error, list(values)) from error
        save_text(path, text)


@dataclass(frozen=True)
class ProfileKeys(InProfile):
    names: str

    def fields(self, folder: Folder) -> list[Field]:
        """From the file's own words, so that a value which is wrong can be mended here."""
        path = self.path(folder)
        saved, fields = _flat(parse_yaml(saved_text(path), path)), []
        for name in self.names.split():
            default = reduce(getattr, name.split("."), DEFAULTS)
            value, kind = saved.get(name, ""), _kind(name, default)
            if kind == "language":
                value = _language(folder)
            shown = _as_text(split_list(value) if kind == "lines" else value)
            fields.append(Field(name, kind, shown, name_in_cv(folder) if name == "name" else _as_text(default)))
        return fields

    def write(self, radar: Radar, changes: Typed, typed: Typed) -> None:
        if changes.get("email") and not EMAIL.fullmatch(changes["email"]):  # it would stand in every letter
            raise Refused(said("errors.bad_value"), "email")
        kinds = {field.name: field.kind for field in self.fields(radar.folder)}
        self._save(radar.folder, {name: _value(text, kinds[name]) for name, text in changes.items()})


class Feeds(InProfile):
    """Three fields for each feed and for a new one, and a choice for each search that could be added."""

    def fields(self, folder: Folder) -> list[Field]:
        profile, fields = read_profile(folder), []
        for number, feed in enumerate([*profile.feeds, Feed.model_construct(url="")], 1):
            values = {"url": feed.url, "feed_name": feed.name, "include": ", ".join(feed.include)}
            fields += [Field(f"{name}-{number}", value=value) for name, value in values.items()]
        new = [feed.url for feed in propose_searches(profile) if feed.url not in (own.url for own in profile.feeds)]
        return [
            Field(f"search-{number}", "choice", default=url, label=_about(url)) for number, url in enumerate(new, 1)
        ] + fields

    def write(self, radar: Radar, changes: Typed, typed: Typed) -> None:
        values = {field.name: field.value for field in self.fields(radar.folder)} | changes
        feeds: list[Any] = []
        for number in (name.removeprefix("url-") for name, url in values.items() if name.startswith("url-") and url):
            url, name, include = (values[f"{part}-{number}"] for part in ("url", "feed_name", "include"))
            if f"url-{number}" in changes and not _is_address(url):
                raise Refused(said("errors.bad_value"), f"url-{number}")
            extras = {key: value for key, value in (("name", name), ("include", split_list(include))) if value}
            feeds.append({"url": url, **extras} if extras else url)
        feeds += [url for name, url in changes.items() if name.startswith("search-") and _is_address(url)]
        self._save(radar.folder, {"feeds": feeds})


def _about(search: str) -> str:
    address = urlsplit(search)
    asked = (value.replace(",", ", ") for _, value in parse_qsl(address.query) if not value.isdecimal())
    return f"{address.netloc.removeprefix('www.')}: {' · '.join(asked)}"


def _is_address(url: str) -> bool:
    return len(url.split()) == 1 and Feed(url=url).url.lower().startswith(("http://", "https://"))


def _kind(name: str, default: object) -> Kind:
    kinds: dict[type, Kind] = {list: "lines", int: "number"}
    return "language" if name == "language" else kinds.get(type(default), "line")


def _language(folder: Folder) -> str:
    try:
        return read_language(folder)
    except UsageError:
        return ""


def _as_text(value: object) -> str:
    return "\n".join(map(str, value)) if isinstance(value, list) else "" if value in BLANK else str(value)


def _value(text: str, kind: Kind) -> object:
    if kind == "lines":
        return [" ".join(item.split()) for item in split_list(text)]
    return int(text) if kind == "number" and text.isdecimal() and len(text) < 10 else " ".join(text.split())


def _flat(given: dict[str, Any]) -> dict[str, Any]:
    """With keys such as `rules.min_score`."""
    flat: dict[str, Any] = {}
    for key, value in given.items():
        name = ".".join(map(key_name, key.split(".")))
        inner = {f"{name}.{key_name(part)}": each for part, each in value.items()} if isinstance(value, dict) else {}
        flat |= inner or {name: value}
    return flat


def _filled(values: dict[str, Any]) -> dict[str, str]:
    return {name: str(value) for name, value in values.items() if value not in ("", [], {})}


def _blamed(error: UsageError, changed: list[str]) -> UsageError:
    """The fault beside its field, if it is one that the user has just typed."""
    cause = error.__cause__
    where = ".".join(map(str, cause.errors()[0]["loc"])) if isinstance(cause, ValidationError) else ""
    if where == "name" or where in changed:
        is_number = isinstance(reduce(getattr, where.split("."), DEFAULTS), int)
        return Refused(said("errors.bad_number" if is_number else "errors.bad_value"), where)
    if where == "rules" and (words := [name for name in changed if name.endswith("_words")]):
        return Refused(said("errors.word_range"), words[0])
    return error

"""`.env` as forms. A secret can be set and removed but never read, and it stays with the address it was given for."""

import os
from dataclasses import dataclass
from datetime import time
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import ValidationError

from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.env_file import set_variables
from job_radar_crew.language.tables import said
from job_radar_crew.llm.endpoints import OWN_SERVERS, SERVICES, Endpoint, endpoint_for
from job_radar_crew.models import AGENTS
from job_radar_crew.onboarding import create, questions
from job_radar_crew.onboarding.editing.editor import Editor, Field, Refused, Typed
from job_radar_crew.radar import Radar
from job_radar_crew.settings import PER_AGENT, SECRET_NAME, URL_PASSWORD, Settings, parse_settings, variables_in_force

# Without a key of ours, litellm sends the provider's own variable, such as OPENAI_API_KEY, to any address.
NO_KEY = "none"
# These send no credential but the key that they are given. Others sign in by the machine's cloud account.
BY_KEY_ALONE = ("", "openai", *OWN_SERVERS, *SERVICES)
HIDDEN = "•••"


@dataclass(frozen=True)
class Variables(Editor):
    names: str

    def path(self, folder: Folder) -> Path:
        return folder.env

    def fields(self, folder: Folder) -> list[Field]:
        saved = variables_in_force(folder)
        return [_field(name, saved.get(name, "")) for name in self._names(saved)]

    def changes(self, folder: Folder, typed: Typed) -> Typed:
        saved, changes = variables_in_force(folder), super().changes(folder, typed)
        for field in self.fields(folder):
            if field.is_set and not field.is_fixed and typed.get(f"remove-{field.name}"):
                changes.setdefault(field.name, "")
        return {name: value for name, value in changes.items() if value != saved.get(name, "")}

    def write(self, radar: Radar, changes: Typed, typed: Typed) -> None:
        folder, before = radar.folder, variables_in_force(radar.folder)
        for name, value in changes.items():
            _check(name, value)
        retyped = {name for name in self._names(before) if typed.get(name, "").strip() and name not in os.environ}
        set_variables(folder.env, self._completed(before, changes, retyped), create.template("settings.txt"))

    def _names(self, saved: Typed) -> list[str]:
        return self.names.split()

    def _completed(self, before: Typed, changes: Typed, retyped: set[str]) -> Typed:
        """The changes with what follows from them. Refuses those that would send a stored secret somewhere new."""
        return changes


class Mailbox(Variables):
    def _completed(self, before: Typed, changes: Typed, retyped: set[str]) -> Typed:
        after = before | changes
        if questions.takes_no_password(changes.get("IMAP_USER", "")):
            raise Refused(said("errors.no_imap_password"), "IMAP_USER")
        if changes.get("IMAP_USER") and not after.get("IMAP_HOST"):
            changes = changes | {"IMAP_HOST": questions.imap_host_of(changes["IMAP_USER"])}
            after |= changes
        if changes.get("IMAP_USER") == "" and "IMAP_HOST" not in changes:  # without a user, the mailbox is off
            return changes | {"IMAP_HOST": ""}
        if after.get("IMAP_USER") and not after.get("IMAP_HOST"):
            raise Refused(said("errors.bad_value"), "IMAP_HOST")
        # Another certificate lets another machine answer under the same name.
        moved = changes.keys() & {"IMAP_HOST", "IMAP_PORT", "IMAP_USER", "IMAP_CA_FILE"}
        if moved and after.get("IMAP_HOST") and after.get("IMAP_PASSWORD") and "IMAP_PASSWORD" not in retyped:
            raise _stays("IMAP_PASSWORD")
        return changes


class Model(Variables):
    def _names(self, saved: Typed) -> list[str]:
        return list(dict.fromkeys([*self.names.split(), *filter(saved.get, PER_AGENT)]))

    def _completed(self, before: Typed, changes: Typed, retyped: set[str]) -> Typed:
        agents = (*AGENTS, "manager")
        known = [_endpoint(agent, before) for agent in agents]
        trusted = {(_destination(endpoint), endpoint.api_key) for endpoint in known}
        changes = dict(changes)
        for agent in agents:
            new = _endpoint(agent, before | changes)
            if not new.model or new in known:
                continue
            own_key = f"API_KEY_{agent.upper()}"
            shares = _endpoint(agent, before | changes | {"API_KEY": HIDDEN}).api_key == HIDDEN
            holder = "API_KEY" if shares else own_key
            is_stored = new.api_key not in ("", NO_KEY) and holder not in retyped
            if new.base_url and new.provider not in BY_KEY_ALONE:
                raise Refused(said("errors.own_server_model", model=new.model), "MODEL")
            if new.api_key == NO_KEY and not new.base_url:
                changes[holder] = ""
            elif new.base_url and not new.api_key:
                changes[holder] = NO_KEY
            elif is_stored and (_destination(new), new.api_key) not in trusted:
                raise _stays(holder)
        return changes


def _endpoint(agent: str, variables: Typed) -> Endpoint:
    """Whatever else in `.env` may be wrong."""
    shared = {name: variables.get(name.upper(), "") for name in ("model", "base_url", "api_key")}
    return endpoint_for(agent, Settings().model_copy(update={"variables": variables, **shared}))


def _destination(endpoint: Endpoint) -> str:
    return endpoint.base_url or endpoint.provider or endpoint.model


def _stays(name: str) -> Refused:
    return Refused(said("errors.secret_fixed" if os.environ.get(name) else "errors.secret_stays", name=name), name)


def _field(name: str, value: str) -> Field:
    is_fixed = name in os.environ
    if SECRET_NAME.search(name):
        return Field(name, "secret", is_set=value not in ("", NO_KEY), is_fixed=is_fixed)
    default = getattr(Settings(), name.lower(), "")
    if isinstance(default, time):
        return Field(name, "time", _clock(name, value), is_fixed=is_fixed)
    shown = URL_PASSWORD.sub(lambda found: found[0].removesuffix(f"{found[1]}@") + f"{HIDDEN}@", value)
    return Field(name, "line", shown, str(default), is_fixed=is_fixed)


def _clock(name: str, value: str) -> str:
    try:
        return f"{getattr(parse_settings({name: value}), name.lower()):%H:%M}"
    except ValidationError:
        return ""


def _check(name: str, value: str) -> None:
    is_address = name.startswith("BASE_URL")
    try:
        parse_settings({"BASE_URL" if is_address else name: value})
        urlsplit(value if is_address else "")
    except ValueError:
        raise Refused(
            said("errors.bad_number" if name.endswith(("_USD", "_PORT")) else "errors.bad_value"), name
        ) from None
    if not value.isprintable() or HIDDEN in value or (name == "NOTIFY_URL" and value and "://" not in value):
        raise Refused(said("errors.bad_value"), name)

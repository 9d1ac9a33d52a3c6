"""The environment and `.env`, read once and validated. A field's name in capitals is its variable."""

import os
import re
from collections.abc import Iterator, Mapping
from datetime import time
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, get_args, get_origin
from urllib.parse import quote, unquote

from pydantic import ConfigDict, Field, NonNegativeFloat, PositiveFloat, PositiveInt, ValidationError, field_validator

from job_radar_crew.config import models_named
from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.env_file import read_env
from job_radar_crew.language.tables import said
from job_radar_crew.models import AGENTS, Process, Scope, Value

HOME = "JOB_RADAR_HOME"

PER_AGENT = [f"{name}_{agent.upper()}" for name in ("MODEL", "BASE_URL", "API_KEY") for agent in (*AGENTS, "manager")]
OUR_PREFIXES = ("MODEL_", "BASE_URL_", "API_KEY_", "IMAP_", "GMAIL_", "DASHBOARD_", "NOTIFY_", "DAILY_", "PRICE_")

SECRET_NAME = re.compile(r"(?:^|_)(?:KEY|PASSWORD|SECRET|TOKEN|HEADERS)(?:_|$)|^NOTIFY_URL$")
URL_PASSWORD = re.compile(r"://[^/:@\s]*:([^/@\s]{4,})@")
SHORTEST_KEY = 8  # anything shorter is a placeholder for a local server, such as "ollama"
YES_AND_NO = {"ja": "yes", "oui": "yes", "wahr": "yes", "nein": "no", "non": "no", "falsch": "no"}


class Settings(Value):
    model_config = ConfigDict(allow_inf_nan=False)

    # Every variable as given: MODEL_SKEPTIC and its kin, and the providers' own keys.
    variables: dict[str, str] = Field(default={}, repr=False)

    model: str = ""
    base_url: str = ""
    api_key: str = Field(default="", repr=False)
    process: Process = "sequential"
    scope: Scope = "job"
    concurrency: PositiveInt | None = None
    call_seconds: PositiveFloat | None = None
    max_tokens: PositiveInt | None = None
    context_window: PositiveInt | None = None
    reasoning: Literal["none", "minimal", "low", "medium", "high"] = "none"
    temperature: NonNegativeFloat | None = None
    daily_budget_usd: NonNegativeFloat = 0.50
    daily_tokens: PositiveInt = 400_000
    price_input: NonNegativeFloat | None = None
    price_output: NonNegativeFloat | None = None
    allow_data_collection: bool = False

    imap_host: str = ""
    imap_port: int = Field(default=993, gt=0, le=65535)
    imap_user: str = ""
    imap_password: str = Field(default="", repr=False)
    imap_folder: str = "INBOX"
    imap_ca_file: str = ""
    gmail: bool = False
    gmail_query: str = ""
    mail_days: PositiveInt = 14

    serper_api_key: str = Field(default="", repr=False)
    searxng_url: str = ""

    google_drive: bool = False
    notify_url: str = Field(default="", repr=False)

    run_at: time = time(7)
    dashboard_host: str = "127.0.0.1"
    dashboard_secret: str = Field(default="", repr=False)
    dashboard_url: str = ""
    backups_kept: PositiveInt = 14
    trace_days: PositiveInt = 90
    eval_nightly: bool = False
    otel_exporter_otlp_endpoint: str = ""

    @field_validator("base_url", "searxng_url", "dashboard_url", "otel_exporter_otlp_endpoint")
    @classmethod
    def _is_web_address(cls, url: str) -> str:
        if url and not url.lower().startswith(("http://", "https://")):
            raise ValueError("should begin with http:// or https://")
        return url

    def redact(self, text: str) -> str:
        """The text with every key, password and push address blanked, also where it is URL-encoded."""
        forms = {form for secret in self._secrets() for form in (secret, quote(secret, safe=""), unquote(secret))}
        for form in sorted(forms, key=len, reverse=True):
            text = text.replace(form, "[secret]")
        return text

    def _secrets(self) -> Iterator[str]:
        own = [(name.upper(), value) for name, value in self if isinstance(value, str)]
        for name, value in [*self.variables.items(), *own]:
            yield from URL_PASSWORD.findall(value)
            if SECRET_NAME.search(name) and len(value) >= (4 if name == "IMAP_PASSWORD" else SHORTEST_KEY):
                yield value
        # A push library quotes single parts of an address, and a topic's name or a token is all that protects it.
        for address in re.findall(r"://([^\s,]+)", self.notify_url):
            parts = re.split(r"[/@?&]|\b\w+=", address)
            yield from (part for part in parts if len(part) >= SHORTEST_KEY and "." not in part)


def variable_names() -> list[str]:
    return [name.upper() for name in Settings.model_fields if name != "variables"] + PER_AGENT + [HOME]


def find_folder(environ: Mapping[str, str] = os.environ) -> Folder:
    """`JOB_RADAR_HOME`, from the environment or the working directory's `.env`; else the working directory."""
    home = environ.get(HOME) or read_env(Folder(Path.cwd()).env).get(HOME, ".")
    return Folder(Path(os.path.expandvars(home)).expanduser().resolve())


def load_settings(folder: Folder, environ: Mapping[str, str] = os.environ) -> Settings:
    for name in read_env(folder.env):
        if meant := _meant(name):
            raise UsageError(said("errors.no_setting", path=folder.env, name=name, meant=meant))
    variables = variables_in_force(folder, environ)
    if ("PRICE_INPUT" in variables) != ("PRICE_OUTPUT" in variables):
        raise UsageError(said("errors.both_prices", path=folder.env))
    try:
        return parse_settings(variables)
    except ValidationError as error:
        fault = error.errors()[0]
        name, reason = str(fault["loc"][0]).upper(), re.sub("^(Input|Value error,) ", "", fault["msg"])
        reason = "should be a time such as 07:00" if name == "RUN_AT" else reason
        where = "the environment" if name in environ else folder.env
        raise UsageError(said("errors.bad_setting", name=name, reason=reason, where=where)) from None


def variables_in_force(folder: Folder, environ: Mapping[str, str] = os.environ) -> dict[str, str]:
    """The environment overrides `.env`, and both override an `llm` in the user's `agents.yaml`."""
    given = {**read_env(folder.env), **environ}
    return models_named(folder) | {name: value for name, value in given.items() if value}


def parse_settings(variables: dict[str, str]) -> Settings:
    """An empty variable keeps its default."""
    given = {name.lower(): _spelled_out(name, value) for name in variable_names() if (value := variables.get(name))}
    return Settings.model_validate({**given, "variables": variables})


def _meant(name: str) -> str | None:
    """The setting that this name is a slip for. Other names may stand in `.env` too: providers have their own."""
    names = variable_names()
    if name in names or name.endswith("_API_KEY") or name.startswith("OTEL_"):
        return None
    reordered = [known for known in names if sorted(known.split("_")) == sorted(name.split("_"))]
    close = get_close_matches(name, names, n=1, cutoff=0 if name.startswith(OUR_PREFIXES) else 0.8)
    return next(iter(reordered + close), None)


def _spelled_out(name: str, value: str) -> str:
    """A value as people write it, in the spelling that Pydantic reads."""
    field = Settings.model_fields.get(name.lower())
    if field is None or field.annotation is str:
        return value
    value = value.strip().lower()
    if field.annotation is time:
        clock = re.fullmatch(r"(\d{1,2})(?:[:.h](\d\d)?)?", value)
        return f"{clock[1]:0>2}:{clock[2] or '00'}" if clock else value
    if field.annotation is bool or get_origin(field.annotation) is Literal:
        return YES_AND_NO.get(value, value)
    if int in (field.annotation, *(kind for option in get_args(field.annotation) for kind in get_args(option))):
        return re.sub(r"[.,'’ ](?=\d{3}\b)", "", value)  # Pydantic would read 400.000 as 400
    return re.sub(r"(?<=^0),|,(?=\d\d?$)", ".", value.strip("$ "))

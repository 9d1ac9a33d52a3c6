"""The environment and `.env`, read once and validated. A field's name in capitals is its variable."""

import os
from collections.abc import Mapping
from datetime import time
from pathlib import Path
from typing import Literal

from dotenv import dotenv_values
from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, ValidationError

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.models import Process, Scope, Value


class Settings(Value):
    # Every variable as given: MODEL_SKEPTIC and its kin, and the providers' own keys.
    variables: dict[str, str] = Field(default={}, repr=False)

    model: str = ""
    base_url: str = ""
    api_key: str = Field(default="", repr=False)
    process: Process = "sequential"
    scope: Scope = "job"
    concurrency: PositiveInt | None = None
    call_seconds: PositiveFloat = 120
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
    imap_port: PositiveInt = 993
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


def find_folder(environ: Mapping[str, str] = os.environ) -> Folder:
    """`JOB_RADAR_HOME`, from the environment or the working directory's `.env`; else the working directory."""
    home = environ.get("JOB_RADAR_HOME") or dotenv_values(Path.cwd() / ".env").get("JOB_RADAR_HOME")
    return Folder(Path(home or ".").expanduser().resolve())


def load_settings(folder: Folder, environ: Mapping[str, str] = os.environ) -> Settings:
    variables = {name: value for name, value in {**dotenv_values(folder.env), **environ}.items() if value}
    given = {name: variables[name.upper()] for name in Settings.model_fields if name.upper() in variables}
    try:
        return Settings.model_validate({**given, "variables": variables})
    except ValidationError as error:
        first = error.errors()[0]
        raise UsageError(f"{str(first['loc'][0]).upper()}: {first['msg']}. Mend it in {folder.env}.") from error

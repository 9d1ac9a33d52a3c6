"""Each market's letter conventions and the clichés, with the user's changes from the folder's `config/`."""

import re
from datetime import date
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import AfterValidator, ConfigDict, Field, ValidationError, model_validator

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.knowledge.text import read_text
from job_radar_crew.language.dates import write_date
from job_radar_crew.language.tables import table
from job_radar_crew.models import Language, Value

Side = Literal["left", "right"]
POSTCODE_AND_TOWN = re.compile(r"(?:[A-Z]{1,2}-)?\d{4,5} +(\D+?)(?:,.*)?$")


def _filled_with(*names: str) -> AfterValidator:
    def check(wording: str) -> str:
        for _, name, _, _ in Formatter().parse(wording):
            if name is not None and name not in names:
                raise ValueError(f"{{{name}}} is unknown here; use {', '.join(f'{{{known}}}' for known in names)}")
        return wording

    return AfterValidator(check)


Greeting = Annotated[str, _filled_with("name", "given", "surname")]
Farewell = Annotated[str, _filled_with("salutation")]


class Strict(Value):
    model_config = ConfigDict(extra="forbid")


class Salutations(Strict):
    female: Greeting
    male: Greeting
    named: Greeting
    unnamed: Greeting
    titled: Greeting = ""  # for a doctor or professor, where the title takes the place of Ms or Mr
    informal: Greeting = ""
    informal_unnamed: Greeting = ""


class Closings(Strict):
    named: Farewell
    unnamed: Farewell
    informal: Farewell = ""


class CvCustoms(Strict):
    photo: bool
    personal: list[Literal["birth", "family", "origin"]]
    pages: int = Field(ge=1)
    file_name: str
    dossier_name: str


class Market(Strict):
    language: Language
    language_name: str
    salutation: Salutations
    closing: Closings
    subject: Annotated[str, _filled_with("title")]
    subject_for_anyone: Annotated[str, _filled_with("title")] = ""  # for a title that was written as "Leiter/in"
    reference: Annotated[str, _filled_with("number")]  # follows the subject
    dateline: Annotated[str, _filled_with("day", "month", "year")]
    place_in_dateline: Annotated[str, _filled_with("place", "date")] = "{date}"
    first_day: str = "1"
    locale: Literal["de-AT"] | None = None  # where months have other names than elsewhere in the language
    months: list[str] | None = Field(None, min_length=12, max_length=12)
    quotes: str = Field(min_length=2, max_length=2)
    double_s: bool = False
    starts_lower_case: bool = False
    french_spacing: bool = False
    paper: Literal["a4", "us-letter"] = "a4"
    recipient_side: Side = "left"
    date_side: Side = "left"
    file_name: str
    cv: CvCustoms


class Country(Strict):
    names: list[str] = Field(default_factory=list)
    towns: list[str] = Field(default_factory=list)
    domain: str = ""
    signs: list[str] = Field(default_factory=list)


class Conventions(Strict):
    markets: dict[str, Market]
    choice: dict[Language, dict[str, str]]
    countries: dict[str, Country]

    @model_validator(mode="after")
    def _chooses_known_markets(self) -> Self:
        if unknown := set(self.markets) - set(table("conventions")["markets"]):
            raise ValueError(f"there is no market {min(unknown)}")
        for language, by_country in self.choice.items():
            for name in by_country.values():
                if name not in self.markets or self.markets[name].language != language:
                    raise ValueError(f"choice.{language} names {name}, which is no market of that language")
        return self


class Cliches(Strict):
    en: list[str]
    de: list[str]
    fr: list[str]


def conventions(folder: Folder | None = None) -> Conventions:
    return _load(Conventions, "conventions", folder)


def cliches(language: str, folder: Folder | None = None) -> list[str]:
    return getattr(_load(Cliches, "cliches", folder), language)


def written_date(day: date, market: Market) -> str:
    number = market.first_day if day.day == 1 else day.day
    month = market.months[day.month - 1] if market.months else write_date(day, "MMMM", market.locale or market.language)
    return market.dateline.format(day=number, month=month, year=day.year)


def dateline(day: date, profile: Profile, market: Market) -> str:
    written = written_date(day, market)
    towns = [found[1] for line in profile.address if (found := POSTCODE_AND_TOWN.search(line))]
    return market.place_in_dateline.format(place=towns[-1], date=written) if towns else written


def _load(shape: type[Strict], name: str, folder: Folder | None) -> Any:
    path = folder.config / f"{name}.yaml" if folder else None
    return _merged(shape, name, path, read_text(path) if path and path.exists() else "")


@cache
def _merged(shape: type[Strict], name: str, path: Path | None, changes: str) -> Strict:
    try:
        return shape.model_validate(_overlay(table(name), yaml.load(changes, yaml.CSafeLoader) or {}))
    except yaml.YAMLError as error:
        raise UsageError(f"{path} is not valid YAML: {error}") from error
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(map(str, fault["loc"])) or "the file"
        raise UsageError(f"{path}: {key}: {fault['msg']}. Mend or remove it.") from error


def _overlay(base: Any, changes: Any) -> Any:
    if isinstance(base, dict) and isinstance(changes, dict):
        return base | {key: _overlay(base.get(key), value) for key, value in changes.items()}
    return changes

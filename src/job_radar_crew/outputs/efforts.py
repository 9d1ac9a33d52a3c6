"""The month's proof of job-search efforts, as a table, a CSV file or a PDF."""

import csv
import io
import re
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, Field

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.knowledge.text import read_text
from job_radar_crew.language.tables import table
from job_radar_crew.language.text import clean
from job_radar_crew.store.applications import Effort

TEMPLATE = Path(__file__).parent / "templates" / "efforts.typ"
FORMULA_STARTS = tuple("=+-@＝＋－＠")

Column = Literal[
    "date", "company", "address", "contact", "phone", "title", "assigned", "workload", "method", "result", "note"
]


class Form(BaseModel):
    columns: list[Column] = Field(min_length=1)
    number: str = "number"
    due_day: int | None = Field(default=None, ge=1, le=28)
    date_format: str = "%Y-%m-%d"


class Forms(BaseModel):
    forms: dict[str, Form] = {}
    words: dict[str, dict[str, str]] = {}


@dataclass(frozen=True)
class Proof:
    month: date  # its first day
    profile: Profile
    form: Form
    words: dict[str, str]
    efforts: list[Effort]

    @property
    def headings(self) -> list[str]:
        return [self.words[column] for column in self.form.columns]

    @property
    def rows(self) -> list[list[str]]:
        return [[self._cell(effort, column) for column in self.form.columns] for effort in self.efforts]

    @property
    def due(self) -> date | None:
        return next_month(self.month).replace(day=self.form.due_day) if self.form.due_day else None

    def file_name(self, suffix: str) -> str:
        return f"efforts-{self.month:%Y-%m}.{suffix}"

    def _cell(self, effort: Effort, column: Column) -> str:
        match column:
            case "date":
                return effort.sent.strftime(self.form.date_format) if effort.sent else ""
            case "assigned":
                return self.words["assigned_yes" if effort.assigned else "assigned_no"]
            case "method" | "result":
                return self.words[f"{column}_{getattr(effort, column)}"]
            case _:
                return clean(getattr(effort, column))


def parse_month(given: str | None, today: date) -> date:
    if not given:
        return today.replace(day=1)
    if found := re.fullmatch(r"((?:19|20)\d\d)-(0?[1-9]|1[0-2])", given.strip(), re.ASCII):
        return date(int(found[1]), int(found[2]), 1)
    raise UsageError(f"{given[:40]!r} is no month. Write it as YYYY-MM, such as {today:%Y-%m}.")


def next_month(month: date) -> date:
    return (month.replace(day=1) + timedelta(32)).replace(day=1)


def proof_for(month: date, efforts: list[Effort], profile: Profile, folder: Folder) -> Proof:
    packaged, own = Forms.model_validate(table("efforts")), _own_forms(folder.config / "efforts.yaml")
    forms = packaged.forms | own.forms
    words = {
        key: wordings.get(profile.language) or next(iter(wordings.values()), key)
        for key, wordings in (packaged.words | own.words).items()
    }
    return Proof(month, profile, forms.get(profile.country.upper(), forms["elsewhere"]), words, efforts)


def as_csv(proof: Proof) -> str:
    out = io.StringIO()
    # A spreadsheet set to semicolons would start a new cell at an unquoted one.
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    writer.writerows([_as_text(cell) for cell in row] for row in [proof.headings, *proof.rows])
    return out.getvalue()


def as_pdf(proof: Proof) -> bytes:
    from job_radar_crew.outputs.documents import typeset

    words, profile = proof.words, proof.profile
    header = [
        [words["name"], profile.name],
        [words.get(proof.form.number, proof.form.number), profile.efforts.number],
        [words["month"], f"{proof.month:%m/%Y}"],
    ]
    table_data = {"columns": proof.form.columns, "headings": proof.headings, "rows": proof.rows}
    return typeset(TEMPLATE, {"language": profile.language, "words": words, "header": header, **table_data})


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.startswith(FORMULA_STARTS) else cell


def _own_forms(path: Path) -> Forms:
    if not path.exists():
        return Forms()
    try:
        return Forms.model_validate(yaml.load(read_text(path), yaml.CSafeLoader) or {})
    except (yaml.YAMLError, ValueError) as error:
        raise UsageError(f"{path} cannot be used. Mend or delete it.\n{error}") from error

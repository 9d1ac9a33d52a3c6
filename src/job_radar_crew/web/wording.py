"""Words, dates and numbers in the dashboard's three languages."""

from dataclasses import dataclass
from datetime import date, datetime

from job_radar_crew.language.amounts import write_number
from job_radar_crew.language.dates import write_date
from job_radar_crew.language.tables import say, table


@dataclass(frozen=True)
class Wording:
    language: str

    def __call__(self, phrase: str, /, **values: object) -> str:
        """Phrase `PAGE.KEY` of `data/phrases/web/`. With `n=1`, `KEY_one` is used where there is one."""
        page, key = phrase.split(".", 1)
        count = values.get("n")
        if count == 1 and f"{key}_one" in table(f"phrases/web/{page}"):
            phrase += "_one"
        if isinstance(count, int):
            values["n"] = self.number(count)
        return say(self.language, f"web/{phrase}", **values)

    def has(self, phrase: str) -> bool:
        page, key = phrase.split(".", 1)
        return key in table(f"phrases/web/{page}")

    def progress(self, note: str) -> str:
        """A run notes "STAGE" or "TASK: subject" in English."""
        stage, colon, subject = note.partition(":")
        phrase = f"progress.{stage}"
        return f"{self(phrase)}{colon}{subject}" if self.has(phrase) else note

    def task(self, name: str) -> str:
        return self(f"runs.task_{name}") if self.has(f"runs.task_{name}") else name

    def day(self, day: date) -> str:
        return write_date(day, self("common.day"), self.language)

    def long_day(self, day: date) -> str:
        return write_date(day, self("common.long_day"), self.language)

    def month(self, day: date) -> str:
        return write_date(day, "MMMM y", self.language)

    def moment(self, moment: datetime) -> str:
        return f"{self.day(moment)}, {moment:%H:%M}"

    def number(self, value: float | None, decimals: int = 0) -> str:
        return "–" if value is None else write_number(value, self.language, decimals)

    def dollars(self, value: float | None) -> str:
        if value is None:
            return self("common.no_price")
        return f"${self.number(value, 4 if 0 < value < 0.1 else 2)}"

    def seconds(self, value: float | None) -> str:
        if value is None:
            return "–"
        if value < 60:
            return f"{self.number(value, 2 if value < 1 else 1)}\xa0s"
        return f"{value // 60:.0f}\xa0min\xa0{int(value % 60)}\xa0s"

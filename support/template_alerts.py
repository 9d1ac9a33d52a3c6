"""Invented alerts, each a frame, a card and its jobs, so that one mail can also be built with fewer jobs."""

import zlib
from html import escape
from pathlib import Path

import yaml
from pydantic import BaseModel, Field

from job_radar_crew.sources.alerts import read_alert
from support.alert_layouts import mail
from support.inbox import read_mail
from support.labelled_mails import Score


class Template(BaseModel):
    name: str
    sender: str = Field(alias="from")
    subject: str
    part: str = "html"
    frame: str  # with {cards}
    card: str  # with {title}, {company}, {place}, {url}, {extra} and {number}
    url: str  # with {id}
    extras: list[str] = [""]  # taken in turn
    jobs: list[str]  # "title | company | place"
    is_alert: bool = True  # else the cards only look like jobs

    def score(self, score: Score, count: int | None = None) -> Score:
        """Adds how the mail with its first `count` jobs is read."""
        left = read_alert(read_mail(self.raw(count))).postings
        for mark, (title, company, place) in self._jobs(count).items() if self.is_alert else ():
            score.jobs += 1
            found = next((job for job in left if mark in job.url and job.title == title), None)
            if found:
                left.remove(found)
            if not found or found.company != company:
                score.missed.append(f"{self.name}: {title} | {company}")
            elif found.location != place:
                score.wrong_place.append(f"{self.name}: {found.location!r}, not {place!r}")
        score.false += [f"{self.name}: {job.title} | {job.company}" for job in left]
        return score

    def raw(self, count: int | None = None) -> bytes:
        cards = "".join(self._card(number, mark, *job) for number, (mark, job) in enumerate(self._jobs(count).items()))
        return mail(self.subject, self.frame.format(cards=cards), self.part, self.sender)

    def _jobs(self, count: int | None) -> dict[str, list[str]]:
        return {self._id(job): job.split(" | ") for job in self.jobs[:count]}

    def _id(self, job: str) -> str:
        return str(1_000_000 + zlib.crc32(job.encode()) % 9_000_000)

    def _card(self, number: int, mark: str, title: str, company: str, place: str) -> str:
        values = {"title": title, "company": company, "place": place, "url": self.url.format(id=mark)}
        if self.part == "html":
            values = {name: escape(value) for name, value in values.items()}
        return self.card.format(**values, number=number, extra=self.extras[number % len(self.extras)])


def templates_in(path: Path) -> list[Template]:
    return [Template.model_validate(entry) for entry in yaml.safe_load(path.read_bytes())]

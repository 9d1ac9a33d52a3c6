"""The prompt for an alert in an unknown layout."""

from job_radar_crew.tasks.answers import Lenient
from job_radar_crew.tasks.briefs import as_data
from job_radar_crew.tasks.prompter import Extra, Prompter


class ListedJob(Lenient):
    telling = ("company", "place")

    link: int
    title: str
    company: str = ""
    place: str = ""


class AlertAnswer(Lenient):
    jobs: list[ListedJob]


ALERT = Extra("alert", AlertAnswer, 3000, retries=0)  # the next run tries again


def read_alert(prompter: Prompter, text: str) -> list[tuple[int, str, str, str]]:
    """Link number, title, company and place of each job. The model picks among numbered links and cannot invent one."""
    listed = prompter.ask(ALERT, [f"<mail>\n{as_data(text)}\n</mail>"], lambda answer: answer.jobs)
    return [(job.link, job.title, job.company, job.place) for job in listed]

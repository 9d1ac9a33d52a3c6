"""What stands above the salutation: the employer's address, the date and the subject."""

import re
from collections.abc import Sequence
from datetime import date

from job_radar_crew.knowledge.conventions import Market, written_date
from job_radar_crew.language.lists import pattern
from job_radar_crew.language.text import clean
from job_radar_crew.language.words import mentions, phrase
from job_radar_crew.letters.job_title import without_gender_marks, without_tags
from job_radar_crew.letters.mend import spaced_for
from job_radar_crew.letters.salutation import Person
from job_radar_crew.models import Ad, Ask, Job, Letter

REMOTE = re.compile(
    r"remote|hybrid|home.?office|télétravail|on.?site|vor ort|anywhere|\b(?:area|region|umgebung)\b", re.IGNORECASE
)
POSTCODE = re.compile(r"^(?:[A-Z]{1,2}-)?\d{4,5} +\D|\b[A-Z]{2} \d{5}\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b")


def recipient_of(job: Job, ad: Ad, person: Person | None, asks: Sequence[Ask]) -> list[str]:
    company = job.company if "company" in job.corrected else ad.agency or job.company or ad.company or ""
    town = re.split(r"[,;(/|·]", job.location or ad.location or "")[0].strip()
    lines = [company, person.address_line if person else "", "" if ad.agency or REMOTE.search(town) else town]
    recipient = [clean(line) for line in lines if line] if company or person else []
    postal = address_lines(next((ask.value for ask in asks if ask.kind == "address"), ""))
    named = [company, *(person.names[-1:] if person else [])]
    added = [line for line in postal if _has_number(line) or not any(mentions(line, name) for name in named)]
    if any(map(POSTCODE.search, added)):  # the office that takes applications may be in another town than the job
        recipient = [line for line in recipient if line != clean(town)]
    return with_street(recipient, added, town)


def address_lines(address: str) -> list[str]:
    """An address as an ad writes it, on one line. A mail or web address has no place on an envelope."""
    parts = (part.strip(" .") for part in re.split(r"[,;|·\n](?! ?[A-Z]{2} \d{5})", address))
    lines = [line for line in parts if line and not re.search(r"@|://|www\.", line)]
    for at in reversed(range(1, len(lines))):
        if re.fullmatch(r"\d+ ?\w{0,3}", lines[at - 1]):  # "12, rue du Lac"
            lines[at - 1 : at + 1] = [f"{lines[at - 1]}, {lines[at]}"]
    return lines if any(map(_has_number, lines)) else []


def _has_number(line: str) -> bool:
    return any(map(str.isdigit, line))


def with_street(recipient: list[str], added: list[str], place: str) -> list[str]:
    """The address with further lines. They go above its town, or in its place if they name one."""
    added = [line for line in added if phrase(line) not in map(phrase, recipient)]
    last = recipient[-1] if len(recipient) > 1 else ""
    if not (last and (POSTCODE.search(last) or mentions(place, last))):
        return [*recipient, *added]
    names_town = any(POSTCODE.search(line) or phrase(line).endswith(f" {phrase(last)}") for line in added)
    return [*recipient[:-1], *added, *([] if names_town else [last])]


def subject_of(job: Job, market: Market, asks: Sequence[Ask]) -> str:
    title = without_tags(job.title)
    for_anyone = without_gender_marks(title, market.language)
    wording = market.subject if for_anyone == title else market.subject_for_anyone or market.subject
    subject = wording.format(title=for_anyone)
    if market.language == "fr":
        subject = re.sub(r"(?<=poste )de (?=[AEIOUÉÈ])", "d’", subject, flags=re.IGNORECASE)
    subject = subject.replace("ß", "ss") if market.double_s else subject
    reference = next((ask.value for ask in asks if ask.kind == "reference"), "")
    if not mentions(subject, reference) and reference:
        is_labelled = pattern("letter_cues.reference").match(reference)
        subject += f", {reference if is_labelled else market.reference.format(number=reference)}"
    return spaced_for(market, subject)


def dated(letter: Letter, day: date, market: Market) -> Letter:
    """The letter with this day's date, unless the user has chosen another."""
    printed = rf"(?<!\d){re.escape(written_date(letter.dated, market))}"
    dateline, found = re.subn(printed, lambda _: written_date(day, market), letter.dateline)
    return letter.model_copy(update={"dated": day, "dateline": dateline}) if found or not dateline else letter

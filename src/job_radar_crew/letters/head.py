"""What stands above the salutation: the employer's address, the date, and the subject with the job's title."""

import re
from collections.abc import Sequence
from datetime import date

from job_radar_crew.knowledge.conventions import Market, written_date
from job_radar_crew.language.lists import pattern
from job_radar_crew.language.tables import table
from job_radar_crew.language.text import clean
from job_radar_crew.language.words import mentions, phrase
from job_radar_crew.letters.conventions import spaced_for
from job_radar_crew.letters.salutation import Person
from job_radar_crew.models import Ad, Ask, Job, Letter

REMOTE = re.compile(
    r"remote|hybrid|home.?office|télétravail|on.?site|vor ort|anywhere|\b(?:area|region|umgebung)\b", re.IGNORECASE
)
POSTCODE = re.compile(r"^(?:[A-Z]{1,2}-)?\d{4,5} +\D|\b[A-Z]{2} \d{5}\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b")

GENDER_TAG = r"\b(?:[mwfdhxi](?: ?[/|] ?[mwfdhxi]){1,3}\b\*?|all genders?\b)|(?<=\()(?:gn|a|alle)\*?(?=\))"
WORKLOAD = r"\b(?:(?:à|de|zu|mit|at) )?\d{2,3} ?%?(?: ?(?:[-–]|bis|à|to) ?\d{2,3})? ?%"
TAG = re.compile(rf"[ ,|–-]*(?:{GENDER_TAG}|{WORKLOAD})", re.IGNORECASE)
# "Leiter/Leiterin" either way round, and "LeiterIn".
TWO_FORMS = r"\b(\w{3,})(?: ?/ ?\1in|in ?/ ?\1)\b|\b(\w+(?:er|eur|or|ent|ant|ist))In\b"
STEM = r"[^\W\d_]{2,}(?:-[^\W\d_]{2,})*?"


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


def without_tags(title: str) -> str:
    """Without "(m/w/d)" and the workload."""
    return clean(re.sub(r"[(\[]\W*[)\]]|(?<=\()[ ,]+", "", TAG.sub("", title))).strip(" ,|–-") or title


def without_gender_marks(title: str, language: str) -> str:
    """Makes "Leitung" of "Leiter/in". Where no word serves for anyone, both are written out: no gender is picked."""
    forms = table("gender_forms").get(language)
    if forms is None:
        return title
    title = re.sub(TWO_FORMS, lambda found: f"{found[1] or found[2]}/in", title) if language == "de" else title
    endings = "|".join(forms["endings"])
    marked = rf"({STEM})(?:(?:{forms['marks']})({endings})|\(-?({endings})\))(?![\w'’-])"

    def both(run: re.Match[str]) -> str:
        def written(gender: int) -> str:
            return re.sub(marked, lambda word: _forms(word[1], word[2] or word[3], forms["endings"])[gender], run[0])

        feminine, masculine = written(0), written(1)
        for noun, neutral in forms["neutral"].items():
            if found := re.search(f"{noun}$", feminine, re.IGNORECASE):
                return feminine[: found.start()] + (neutral.capitalize() if found[0].istitle() else neutral)
        # A title that names both forms already would not be readable with a second pair.
        return run[0] if forms["or"] in title.split() else f"{feminine} {forms['or']} {masculine}"

    return re.sub(rf"\b{marked}(?: {marked})*", both, title)


def _forms(stem: str, ending: str, endings: dict[str, list[str]]) -> tuple[str, str]:
    """The feminine and the masculine form. The stem is whichever of them the ad wrote in full."""
    feminine, masculine = endings[ending]
    if masculine and stem.endswith(masculine):
        return stem.removesuffix(masculine) + feminine, stem
    if masculine and stem.endswith(feminine):
        return stem, stem.removesuffix(feminine) + masculine
    if ending != "in":
        return stem + ending, stem
    for irregular, (feminine, masculine) in table("gender_forms")["de"]["irregular"].items():
        if found := re.search(f"(?:{irregular})$", stem, re.IGNORECASE):
            start, case = stem[: found.start()], str.capitalize if found[0].istitle() else str
            return start + case(feminine), start + case(masculine)
    return stem.removesuffix("e") + "in", stem

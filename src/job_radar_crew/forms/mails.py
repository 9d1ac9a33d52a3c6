"""Short mails about an application, from templates: they claim nothing, so they need neither model nor check."""

import re
from dataclasses import dataclass
from typing import Literal
from urllib.parse import quote, urlencode

from job_radar_crew.knowledge.conventions import Market, conventions, written_date
from job_radar_crew.knowledge.cv_text import EMAIL
from job_radar_crew.language.tables import table
from job_radar_crew.letters.conventions import convention_for, market_for, spelled_for
from job_radar_crew.letters.head import subject_of, without_gender_marks, without_tags
from job_radar_crew.letters.salutation import person_in, salutation_and_closing
from job_radar_crew.models import Ad, Contact, Job, Letter, SourcedLine, Steps
from job_radar_crew.radar import Radar
from job_radar_crew.store.applications import Effort

Kind = Literal["follow-up", "thanks", "withdraw"]
SUBJECT_WORD = re.compile(r"(?i)^(?:objet|betreff|subject|re)\s?:\s*")


@dataclass(frozen=True)
class ShortMail:
    to: str  # empty where the user has to fill it in
    subject: str
    body: str
    market: str

    @property
    def mailto(self) -> str:
        fields = {"subject": self.subject, "body": self.body.replace("\n", "\r\n")}
        return f"mailto:{quote(self.to, '@')}?{urlencode(fields, quote_via=quote)}"


def short_mail(
    radar: Radar, kind: Kind, job: Job, steps: Steps, letter: Letter | None, effort: Effort | None
) -> ShortMail:
    name, informal = (letter.market, letter.informal) if letter else _convention(radar, job, steps.ad)
    market = conventions(radar.folder).markets[name]
    wording = table("mails")[market.language]
    template = wording["after_interview" if kind == "follow-up" and effort and effort.interviewed else kind]
    contact = job.contact_given(steps.research.contact if steps.research else None)
    salutation, closing = _formulas(market, informal, contact, letter, effort)

    title = without_gender_marks(without_tags(job.title), market.language)
    post = wording["post"].format(title=title) if title else wording["no_post"]
    on = wording["on_day"].format(day=written_date(effort.sent, market)) if effort and effort.sent else ""
    text = ((informal and template.get("informal")) or template["body"]).format(post=post, on=on)
    text = spelled_for(market, text if market.starts_lower_case else text[0].upper() + text[1:], job.company)

    about = (letter and letter.subject) or (subject_of(job, market, []) if title else wording["no_subject"])
    subject = template["subject"].format(subject=SUBJECT_WORD.sub("", about))
    signature = "\n".join(filter(None, (radar.profile.name, radar.profile.phone)))
    # The French closing is a sentence, and the name stands apart from it.
    ending = f"{closing}\n\n{signature}" if closing.endswith(".") else f"{closing}\n{signature}"
    return ShortMail(
        _address(steps.ad, contact, effort), " ".join(subject.split()), f"{salutation}\n\n{text}\n\n{ending}", name
    )


def _convention(radar: Radar, job: Job, ad: Ad | None) -> tuple[str, bool]:
    if ad:
        convention = convention_for(ad, job, radar.profile, radar.folder)
        return convention.market, convention.informal
    return market_for(radar.profile.language, Ad(state="empty"), job, radar.profile, radar.folder), False


def _formulas(
    market: Market, informal: bool, found: Contact | None, letter: Letter | None, effort: Effort | None
) -> tuple[str, str]:
    """Those of the letter, unless the user has since noted another contact."""
    noted = EMAIL.sub("", effort.contact).strip(" ,;<>()") if effort else ""
    person = person_in(Contact(name=noted, source=SourcedLine(text=noted)), market.language) if noted else None
    if person and found and person.names[-1] in found.name.split():
        person = None
    if letter and letter.salutation and letter.closing and not person:
        return letter.salutation, letter.closing
    return salutation_and_closing(person or person_in(found, market.language), market, informal)


def _address(ad: Ad | None, contact: Contact | None, effort: Effort | None) -> str:
    """From the user's entry, the line that names the contact, or an ad that has only one."""
    entered = f"{effort.contact} {effort.address}" if effort else ""
    for text in (entered, contact.source.text if contact else "", ad.text if ad else ""):
        if len(found := set(EMAIL.findall(text))) == 1:
            return str(found.pop())
    return ""

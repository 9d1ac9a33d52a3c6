"""Notices that an alert was read only in part: it announces more jobs, or links to some that no card took."""

from dataclasses import dataclass

from job_radar_crew.language.lists import pattern, whole_words
from job_radar_crew.language.text import fold
from job_radar_crew.sources import links
from job_radar_crew.sources.alerts.cards import Card
from job_radar_crew.sources.alerts.kinds import BUTTONS, has_marker, sounds_like_title
from job_radar_crew.sources.alerts.lines import MailLine

OPENING_LINES = 4


@dataclass
class Leftovers:
    announced: int  # 0 unless the mail should list this many, and fewer were found
    links: int

    def __bool__(self) -> bool:
        return bool(self.announced or self.links)


def announced_in(lines: list[MailLine], subject: str) -> int:
    opening = fold("\n".join([subject, *(line.text[:200] for line in lines[:OPENING_LINES])]))
    count = pattern("alerts.count").search(opening)
    return int(count[1]) if count else 0


def leftovers(lines: list[MailLine], cards: list[Card], subject: str) -> Leftovers:
    announced = announced_in(lines[: cards[0].at] if cards else lines, subject)
    spare = _spare_links(lines, cards, by_words=announced != len(cards))
    # "38 new jobs" above the best six and a link to the rest is a whole mail.
    is_excerpt = bool(cards) and not spare and any(map(_leads_to_the_rest, lines))
    return Leftovers(announced if announced > len(cards) and not is_excerpt else 0, len(spare))


def _spare_links(lines: list[MailLine], cards: list[Card], by_words: bool) -> set[str]:
    """Behind a click counter only its words tell a job from anything else. `by_words` lets those count."""
    taken = {line.url for card in cards for line in (card.title, card.link, card.first_link)}
    ids = set(map(links.portal_id, taken)) - {""}
    in_cards = {id(line) for card in cards for line in (*card.before, *card.after)}
    titles = {card.title.text for card in cards}
    # A heading or a sentence may link to the job that the list is about, or to one that has a card too.
    named = {line.url for line in lines if line.kind == "navigation" or line.text in titles}
    buttons = {card.first_link.text for card in cards if card.first_link.kind == "view"}
    # Beside a linked title, a button may have an address of its own.
    seconds = {line.url for card in cards if card.title.url for line in card.after if line.kind in BUTTONS}
    spare = set()
    for at, line in enumerate(lines):
        if not line.may_lead_to_job or line.image or any(line.url in urls for urls in (taken, named, seconds)):
            continue
        if line.purpose == "job":
            is_job = links.portal_id(line.url) not in ids and not (line.kind == "apply" and id(line) in in_cards)
        else:
            is_like_a_card = _is_title(lines, cards, at) or (line.text in buttons and len(cards) > 1)
            is_job = by_words and is_like_a_card and id(line) not in in_cards
        if is_job:
            spare.add(line.url)
    return spare


def _is_title(lines: list[MailLine], cards: list[Card], at: int) -> bool:
    """Saved searches and articles are named after occupations too, but no employer follows them."""
    line = lines[at]
    if line.kind != "name" or not sounds_like_title(line.text):
        return False
    has_name = any(not below.url and below.kind == "name" for below in lines[at + 1 : at + 2])
    return has_marker(line.text) or (has_name and bool(cards) and at > cards[0].at)


def _leads_to_the_rest(line: MailLine) -> bool:
    return bool(line.url) and line.kind == "navigation" and bool(whole_words("alerts.see_all").search(fold(line.text)))

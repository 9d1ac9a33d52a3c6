"""Finds the job cards among a mail's lines.

A card is a title and its link. The widest gap between two titles parts their cards.
"""

from dataclasses import dataclass, field
from itertools import pairwise

from job_radar_crew.language.legal_forms import has_legal_form
from job_radar_crew.language.lists import pattern, whole_words
from job_radar_crew.language.text import fold
from job_radar_crew.sources.alerts.kinds import BUTTONS, has_marker, sounds_like_title
from job_radar_crew.sources.alerts.lines import MailLine
from job_radar_crew.sources.alerts.titles import Titles
from job_radar_crew.sources.markup import BLANK_LINE, SAME_LINE

REACH = 60  # lines between a title and its button; a single job may have its whole description there
CARD_LINES = 14
FAINT = 0.6  # the evidence of a link among whose likes one in five names an occupation


@dataclass
class Card:
    at: int  # the title's line
    title: MailLine
    first_link: MailLine
    link: MailLine  # the first of its safest links
    last: int  # the line of its last link
    heading: MailLine | None = None  # the last heading between the cards above
    owns_before: bool = False  # False if the line above may as well end the previous card
    in_footer: bool = False
    before: list[MailLine] = field(default_factory=list)
    after: list[MailLine] = field(default_factory=list)


def find_cards(lines: list[MailLine], titles: Titles) -> list[Card]:
    cards = _linked_titles(lines, titles)
    cards = sorted(cards + _titles_beside_links(lines, titles, cards), key=lambda card: card.at)
    cards = [card for card in cards if not _is_signature(lines, card)]
    _surround(lines, cards)
    footer = _footer_start(lines)
    for card in cards:
        card.in_footer = card.at > footer
    return cards


def _footer_start(lines: list[MailLine]) -> int:
    """The last offer to unsubscribe, unless it stands at the top of the mail."""
    for at in range(len(lines) - 1, len(lines) // 3, -1):
        if lines[at].kind == "navigation" and whole_words("alerts.footer").search(fold(lines[at].text)):
            return at
    return len(lines)


def _is_signature(lines: list[MailLine], card: Card) -> bool:
    """The sender's own title, company and website, under "Kind regards"."""
    above = lines[max(card.at - 3, 0) : card.at]
    return not card.title.url and any(pattern("cards.farewell").match(fold(line.text)) for line in above)


def _linked_titles(lines: list[MailLine], titles: Titles) -> list[Card]:
    """Cards whose title is itself a link."""
    runs: list[list[int]] = []
    for at, line in enumerate(lines):
        if line.may_lead_to_job:
            if runs and lines[runs[-1][-1]].url == line.url and at - runs[-1][-1] <= CARD_LINES:
                runs[-1].append(at)
            else:
                runs.append([at])
    cards: list[Card] = []
    for run in runs:
        best = titles.best(run)
        if best is None or _is_in_a_sentence(lines, best) or _is_under_a_title(lines, titles, best):
            continue
        title = lines[best]
        has_own_page = title.purpose == "job" and titles.own[best] >= 0
        if titles.evidence(best) > FAINT or has_own_page:
            cards.append(Card(best, title, first_link=title, link=title, last=run[-1]))
    # A company's name can be a link too, and can sound like an occupation.
    echoes = {
        below.at
        for above, below in pairwise(cards)
        if below.at == above.at + 1
        and titles.evidence(below.at) <= titles.evidence(above.at)
        and below.title.gap < above.title.gap
        and (below.title.look != above.title.look or titles.own[below.at] < 0 or _has_details(lines, below.at))
    }
    return [card for card in cards if card.at not in echoes]


def _has_details(lines: list[MailLine], at: int) -> bool:
    return any(not line.url and line.gap <= lines[at].gap for line in lines[at + 1 : at + 2])


def _is_under_a_title(lines: list[MailLine], titles: Titles, at: int) -> bool:
    """The company's name links to its profile, and the title above it is no link."""
    above = at - 1
    return (
        above in titles.own
        and not lines[above].url
        and lines[at].purpose != "job"
        and lines[at].gap < lines[above].gap
        and titles.evidence(above) > titles.evidence(at)
    )


def _is_in_a_sentence(lines: list[MailLine], at: int) -> bool:
    before = lines[at - 1] if at and lines[at].gap == SAME_LINE else None
    return (
        before is not None
        and not before.url
        and (before.kind == "prose" or len(before.text.split()) > 5)
        and not has_legal_form(before.text)
        and not (lines[at].purpose == "job" and sounds_like_title(lines[at].text))
    )


def _titles_beside_links(lines: list[MailLine], titles: Titles, linked: list[Card]) -> list[Card]:
    """Cards whose link is a button, a picture or a written-out address."""
    taken = {card.link.url for card in linked}
    by_title = {card.at: card for card in linked}
    found: list[Card] = []
    previous: Card | None = None
    start = 0
    for at, line in enumerate(lines):
        if at in by_title:
            previous, start = by_title[at], at + 1
        elif _may_be_card_link(line):
            title = titles.best(list(range(max(start, at - REACH), at)))
            title = _title_below(lines, titles, at, title, previous) or title
            is_known = line.url in taken or (previous is not None and previous.link.url == line.url)
            if title is not None and not is_known and _is_new_card(lines, titles, title, line, previous):
                previous = Card(title, lines[title], first_link=line, link=line, last=at)
                found.append(previous)
            elif previous and at - previous.last <= CARD_LINES:
                previous.link = max(previous.link, line, key=_safety)
                previous.last = at
            start = max(at, previous.at if previous else 0) + 1
    return found


def _may_be_card_link(line: MailLine) -> bool:
    if line.kind == "bare":
        return line.may_lead_to_job and (line.purpose == "job" or not line.image)  # any other picture is a logo
    return bool(line.url) and line.kind in BUTTONS and (line.may_lead_to_job or line.kind == "instant")


def _title_below(
    lines: list[MailLine], titles: Titles, link: int, above: int | None, previous: Card | None
) -> int | None:
    """The title of a card that begins with its link."""
    if previous is None:
        opens_block = link + 1 < len(lines) and lines[link + 1].gap < lines[link].gap
        leads = (lines[link].purpose == "job" or opens_block) and (above is None or titles.evidence(above) <= 0)
    else:
        leads = previous.last < previous.at and previous.first_link.kind == lines[link].kind
    if lines[link].kind != "bare" and not leads:
        return None
    following: list[int] = []
    for at in range(link + 1, min(link + 5, len(lines))):
        stands_apart = lines[at].gap >= lines[link].gap + leads
        if lines[at].url or lines[at].kind == "prose" or stands_apart:
            break
        following.append(at)
    below = titles.best(following)
    return below if below is not None and (titles.evidence(below) > 0 or (leads and previous is not None)) else None


def _is_new_card(lines: list[MailLine], titles: Titles, title: int, link: MailLine, previous: Card | None) -> bool:
    """Otherwise the link is one more button of the card above, and the supposed title one of its details."""
    evidence = titles.evidence(title)
    if previous is None:
        return evidence > 0 or link.purpose == "job"
    model = previous.first_link
    if link.purpose == "job" == model.purpose and link.kind == model.kind:
        return True
    is_alike = lines[title].setting == previous.title.setting
    if link.kind == model.kind and is_alike:
        return evidence > 0 or fold(link.text) == fold(model.text) != ""
    stands_apart = (
        max(line.gap for line in lines[max(previous.at + 1, title - REACH) : title + 1]) >= previous.title.gap
    )
    if link.kind == model.kind and link.purpose == model.purpose and not previous.title.url:
        return evidence >= 2 or (evidence > 0 and stands_apart)
    return evidence >= 3 and stands_apart and (link.purpose == "job" or is_alike or has_marker(lines[title].text))


def _safety(link: MailLine) -> int:
    if link.kind == "instant":
        return 0
    return 1 if link.purpose == "apply" or (link.kind == "apply" and link.purpose != "job") else 2


def _surround(lines: list[MailLine], cards: list[Card]) -> None:
    """Gives each card the lines before and after its title."""
    widths = [max(line.gap for line in lines[above.at + 1 : below.at + 1]) for above, below in pairwise(cards)]
    starts = []
    for number, card in enumerate(cards):
        floor = cards[number - 1].at + 1 if number else 0
        inner = max((line.gap for line in lines[card.at + 1 : card.at + 3]), default=0)
        width = min(widths[max(number - 1, 0) : number + 1], default=inner + 1)
        start = card.at
        while start > max(floor, card.at - 8) and (lines[start].gap < width or lines[start - 1].url == card.link.url):
            start -= 1
        starts.append(start)
        headings = [
            line for line in lines[floor : card.at] if line.kind == "name" and line.strong and line.gap >= width
        ]
        card.heading = headings[-1] if headings else cards[number - 1].heading if number else None
        card.owns_before = start < card.at
        # With even spacing, the line above may belong to either card. The fields of all cards decide together.
        is_between = not card.owns_before and lines[card.at - 1].gap >= min(width, BLANK_LINE)
        card.before = lines[max(floor, start - is_between) : card.at]
        card.after = _until_gap(lines[card.at + 1 : card.at + 1 + CARD_LINES], width)
    for card, next_start in zip(cards, starts[1:], strict=False):
        del card.after[max(next_start - card.at - 1, 0) :]


def _until_gap(lines: list[MailLine], width: int) -> list[MailLine]:
    first = next((line for line in lines if line.gap and line.kind != "bare"), None)
    evenly_spaced = first is not None and first.gap >= width
    for count, line in enumerate(lines):
        if line.gap > width or (line.gap == width and not evenly_spaced):
            return lines[:count]
    return lines

"""Finds the job cards among a mail's lines.

A card is a title and its link. Words such as "engineer" or "(m/w/d)" reveal some titles; the rest are found
because the mail's template sets them in the same way. The widest gap between two titles parts their cards.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean

from job_radar_crew.sources.alerts.lines import Line
from job_radar_crew.sources.alerts.words import BUTTONS, has_legal_form, has_marker, has_role, is_place
from job_radar_crew.sources.markup import NEW_LINE, SAME_LINE
from job_radar_crew.text import fold

REACH = 60  # lines between a title and its button; a single job may have its whole description there
CARD_LINES = 14


@dataclass
class Card:
    at: int  # the title's line
    title: Line
    links: list[Line]
    last: int  # the line of its last link
    owns_before: bool = False  # False if the line above may as well end the previous card
    before: list[Line] = field(default_factory=list)
    after: list[Line] = field(default_factory=list)

    @property
    def link(self) -> Line:
        """The first of its safest links."""
        return max(self.links, key=_safety)


def find_cards(lines: list[Line], subject: str) -> list[Card]:
    titles = Titles(lines, fold(subject))
    cards = _linked_titles(lines, titles)
    cards = sorted(cards + _titles_beside_links(lines, titles, cards), key=lambda card: card.at)
    _surround(lines, cards)
    return cards


class Titles:
    """How much each line looks like a job title."""

    def __init__(self, lines: list[Line], subject: str) -> None:
        self.lines = lines
        self.subject = subject
        self.own = {at: _title_words(line) for at, line in enumerate(lines) if line.kind == "name"}
        self.rows = [0] * len(lines)  # how many lines of the same look run on directly above
        for at, (above, line) in enumerate(pairwise(lines), 1):
            if above.look == line.look and above.kind == "name" and line.gap <= above.gap:
                self.rows[at] = self.rows[at - 1] + 1
        self.scores: dict[tuple[object, ...], list[float]] = defaultdict(list)
        for at, score in self.own.items():
            for setting in self._settings(at):
                self.scores[setting].append(score)
        self.shared = {setting: fmean(scores) for setting, scores in self.scores.items()}

    def evidence(self, at: int) -> float:
        """Above 0 if the line, or the lines that are set like it, read like titles."""
        exact, rough = self._settings(at)
        if len(self.scores[exact]) > 1:
            return self.own[at] + 1.5 * self.shared[exact]
        return self.own[at] + 1.5 * max(self.shared[rough], 0)

    def best(self, candidates: list[int]) -> int | None:
        names = [at for at in candidates if at in self.own]
        if not names:
            return None
        widest = max(self.lines[at].gap for at in candidates)
        opener = max((at for at in candidates if self.lines[at].gap == widest and at <= names[-1]), default=names[0])
        if all(self.lines[at].gap in (widest, SAME_LINE) for at in candidates):
            opener = names[0]
        first = next(at for at in names if at >= opener)

        def score(at: int) -> float:
            line = self.lines[at]
            in_subject = len(line.text) > 8 and fold(line.text) in self.subject and self.own[at] > 0
            is_followed = any(near in self.own for near in (at + 1, at + 2))
            return (
                self.evidence(at) + line.strong + (at == first) + 0.5 * (in_subject + is_followed) - 1.5 * (at < opener)
            )

        return max(names, key=score)

    def _settings(self, at: int) -> tuple[tuple[object, ...], tuple[object, ...]]:
        """A plain template sets all fields alike. Then only spacing and neighbours tell them apart."""
        line, above = self.lines[at], self.lines[max(at - 1, 0)]
        below = self.lines[min(at + 1, len(self.lines) - 1)]
        rough = line.setting
        return (*rough, line.gap, self.rows[at], line.gap == NEW_LINE and above.gap, below.kind == "bare"), rough


def _title_words(line: Line) -> float:
    if line.label:
        return 6 if line.label == "title" else -6
    if is_place(line.text):
        return -2
    score = 2 * has_role(line.text) + 2 * has_marker(line.text)
    # A line with all three fields has a legal form too, but further back.
    return score - 2.5 * (has_legal_form(line.text) and (not score or len(line.text.split()) <= 4))


def _linked_titles(lines: list[Line], titles: Titles) -> list[Card]:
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
        at = titles.best(run)
        if at is None or _is_in_a_sentence(lines, at):
            continue
        has_own_page = lines[at].purpose == "job" and titles.own[at] >= 0
        if titles.evidence(at) > 0.6 or has_own_page:
            cards.append(Card(at, lines[at], [lines[at]], run[-1]))
    # A company's name can be a link too, and can sound like an occupation.
    echoes = {
        below.at
        for above, below in pairwise(cards)
        if below.at == above.at + 1
        and titles.evidence(below.at) <= titles.evidence(above.at)
        and below.title.gap < above.title.gap
        and (below.title.look != above.title.look or titles.own[below.at] < 0)
    }
    return [card for card in cards if card.at not in echoes]


def _is_in_a_sentence(lines: list[Line], at: int) -> bool:
    before = lines[at - 1] if at and lines[at].gap == SAME_LINE else None
    return before is not None and not before.url and (before.kind == "prose" or len(before.text.split()) > 5)


def _titles_beside_links(lines: list[Line], titles: Titles, linked: list[Card]) -> list[Card]:
    """Cards whose link is a button, a picture or a written-out address."""
    taken = {card.link.url for card in linked}
    by_title = {card.at: card for card in linked}
    found: list[Card] = []
    previous: Card | None = None
    start = 0
    for at, line in enumerate(lines):
        if at in by_title:
            previous, start = by_title[at], at + 1
        elif line.url and line.kind in (*BUTTONS, "bare") and (line.may_lead_to_job or line.kind == "instant"):
            if line.image and line.kind == "bare" and line.purpose != "job":
                continue  # a logo
            title = _title_for(lines, titles, start, at)
            is_known = line.url in taken or (previous is not None and previous.link.url == line.url)
            if title is not None and not is_known and _is_new_card(lines, titles, title, line, previous):
                previous = Card(title, lines[title], [line], at)
                found.append(previous)
            elif previous and at - previous.last <= CARD_LINES:
                previous.links.append(line)
                previous.last = at
            start = max(at, previous.at if previous else 0) + 1
    return found


def _title_for(lines: list[Line], titles: Titles, start: int, link: int) -> int | None:
    following = []
    if lines[link].kind == "bare":
        for at in range(link + 1, min(link + 5, len(lines))):
            if lines[at].url or lines[at].gap >= lines[link].gap or lines[at].kind == "prose":
                break
            following.append(at)
    below = titles.best(following)
    if below is not None and titles.evidence(below) > 0:
        return below
    above = [at for at in range(max(start, link - REACH), link) if not lines[at].may_lead_to_job or lines[at].text]
    return titles.best(above)


def _is_new_card(lines: list[Line], titles: Titles, title: int, link: Line, previous: Card | None) -> bool:
    """Otherwise the link is one more button of the card above, and the supposed title one of its details."""
    evidence = titles.evidence(title)
    if previous is None:
        return evidence > 0 or link.purpose == "job"
    model = previous.links[0]
    if link.purpose == "job" == model.purpose and link.kind == model.kind:
        return True
    is_alike = lines[title].setting == previous.title.setting
    if link.kind == model.kind and is_alike:
        return evidence > 0 or fold(link.text) == fold(model.text) != ""
    stands_apart = max(line.gap for line in lines[previous.at + 1 : title + 1]) >= previous.title.gap
    if link.kind == model.kind and link.purpose == model.purpose and not previous.title.url:
        return evidence >= 2 or (evidence > 0 and stands_apart)
    return evidence >= 3 and stands_apart and (link.purpose == "job" or is_alike or has_marker(lines[title].text))


def _safety(link: Line) -> int:
    if link.kind == "instant":
        return 0
    return 1 if link.purpose == "apply" or (link.kind == "apply" and link.purpose != "job") else 2


def _surround(lines: list[Line], cards: list[Card]) -> None:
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
        card.owns_before = start < card.at
        # With even spacing, the line above may belong to either card. The fields of all cards decide together.
        card.before = lines[start if card.owns_before else max(floor, card.at - 1) : card.at]
        card.after = _until_gap(lines[card.at + 1 : card.at + 1 + CARD_LINES], width)
    for card, next_start in zip(cards, starts[1:], strict=False):
        del card.after[max(next_start - card.at - 1, 0) :]


def _until_gap(lines: list[Line], width: int) -> list[Line]:
    first = next((line for line in lines if line.gap and line.kind != "bare"), None)
    evenly_spaced = first is not None and first.gap >= width
    for count, line in enumerate(lines):
        if line.gap > width or (line.gap == width and not evenly_spaced):
            return lines[:count]
    return lines

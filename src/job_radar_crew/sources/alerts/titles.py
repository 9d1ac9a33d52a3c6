"""How much each line of a mail looks like a job title.

Words such as "engineer" or "(m/w/d)" reveal some titles. The rest are found because the mail's template sets them
in the same way.
"""

from collections import defaultdict
from itertools import pairwise
from statistics import fmean

from job_radar_crew.language.legal_forms import has_legal_form
from job_radar_crew.language.lists import pattern
from job_radar_crew.language.text import fold
from job_radar_crew.sources.alerts.kinds import has_marker, has_role, is_place, sounds_like_title
from job_radar_crew.sources.alerts.lines import MailLine
from job_radar_crew.sources.markup import NEW_LINE, SAME_LINE

Setting = tuple[object, ...]


class Titles:
    def __init__(self, lines: list[MailLine], subject: str, by_shape: bool) -> None:
        self.lines = lines
        self.subject = fold(subject)
        # Each name's points for its own words; `shared` has their mean for each setting.
        self.own = {at: _title_words(line) for at, line in enumerate(lines) if line.kind == "name"}
        if by_shape:
            title_looks = {lines[at].look for at, points in self.own.items() if points > 0}
            for at in self.own:
                self.own[at] += 0.5 * _heads_names(lines, at, title_looks)
        self.rows = [0] * len(lines)  # how many lines of the same look run on directly above
        for at, (above, line) in enumerate(pairwise(lines), 1):
            if above.look == line.look and above.kind == "name" and line.gap <= above.gap:
                self.rows[at] = self.rows[at - 1] + 1
        self.scores: dict[Setting, list[float]] = defaultdict(list)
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
        # A card begins after the last of the widest gaps, and its title tends to come first.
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
                self.evidence(at)
                + self._habit(at)
                + line.strong * (4 if at == first and self.evidence(at) > 1 else 1.5)
                + (at == first)
                + 1.5 * _opens_with_address(self.lines, at)
                + 0.5 * (in_subject + is_followed)
                - 1.5 * (at < opener)
                - 6 * self._is_tag(at, names)
            )

        return max(names, key=score)

    def _is_tag(self, at: int, names: list[int]) -> bool:
        """One word such as "Manager" below a fuller title in the same link gives the job's level or kind."""
        line = self.lines[at]
        if " " in line.text or line.strong or not line.url:
            return False
        return any(above < at and self.own[above] >= 2 and " " in self.lines[above].text for above in names)

    def _habit(self, at: int) -> float:
        """Within one card, the place where most other cards have their title outweighs a single word."""
        exact, _ = self._settings(at)
        return self.shared[exact] if len(self.scores[exact]) > 2 else 0

    def _settings(self, at: int) -> tuple[Setting, Setting]:
        """A plain template sets all fields alike. Then only spacing and neighbours tell them apart."""
        line, above = self.lines[at], self.lines[max(at - 1, 0)]
        below = self.lines[min(at + 1, len(self.lines) - 1)]
        rough = line.setting
        return (*rough, line.gap, self.rows[at], line.gap == NEW_LINE and above.gap, below.kind == "bare"), rough


def _heads_names(lines: list[MailLine], at: int, title_looks: set[int]) -> bool:
    """Whatever stands out above a name may be a title, unless that name is one."""
    line, above = lines[at], lines[max(at - 1, 0)]
    below = next((other for other in lines[at + 1 : at + 3] if other.kind == "name"), None)
    if below is None or _weight(below) > _weight(line):
        return False
    if _weight(line) == 2 and _weight(below) == 0:
        return True
    if sounds_like_title(below.text) or below.look in title_looks - {line.look}:
        return False
    gap = max(line.gap, above.gap) if above.kind == "badge" else line.gap
    is_detail = above.kind == "name" and above.gap > line.gap and _weight(above) >= _weight(line)
    stands_out = line.look != below.look and _weight(line) > 0 and not is_detail and line.strong >= below.strong
    return stands_out or gap > below.gap or _opens_with_address(lines, at)


def _opens_with_address(lines: list[MailLine], at: int) -> bool:
    """A paragraph's first line, badges aside, with a written-out address right under it."""
    opens = lines[at].gap > NEW_LINE or lines[at - 1].kind == "badge"
    return opens and any(line.kind == "bare" and line.gap == NEW_LINE for line in lines[at + 1 : at + 2])


def _weight(line: MailLine) -> int:
    return line.strong + bool(line.url)


def _title_words(line: MailLine) -> float:
    if line.label:
        return 6 if line.label == "title" else -6
    if is_place(line.text) or pattern("cards.network").fullmatch(fold(line.text)):
        return -2
    score = 2 * has_role(line.text) + 2 * has_marker(line.text)
    # A line with all three fields has a legal form too, but further back.
    return score - 2.5 * (
        has_legal_form(line.text) and not has_marker(line.text) and (not score or len(line.text.split()) <= 4)
    )

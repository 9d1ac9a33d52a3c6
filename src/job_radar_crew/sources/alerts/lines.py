"""What each piece of a mail is: a name, a fact, a button, a label's value, running text."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from job_radar_crew.language.legal_forms import has_legal_form, is_legal_form
from job_radar_crew.language.lists import pattern, whole_words
from job_radar_crew.language.text import fold
from job_radar_crew.sources import links
from job_radar_crew.sources.alerts.kinds import (
    ARTICLE,
    BUTTONS,
    FIELDS,
    HIRES,
    Kind,
    has_marker,
    has_role,
    is_place,
    kind_of,
    label_of,
    sounds_like_title,
    without_label,
)
from job_radar_crew.sources.links import Purpose
from job_radar_crew.sources.links.addresses import APPLY_MARK
from job_radar_crew.sources.mail.mime import QUOTED_HEADER
from job_radar_crew.sources.markup import BLANK_LINE, NEW_LINE, SAME_LINE, Piece

BRACKETED = re.compile(r"\([^()]*\)(?: ?\d[\d –-]*%)?")
SENTENCE_TAIL = re.compile(r"(?:at|bei|chez) [A-Z\d].{1,60}[.!]")
UNFINISHED = re.compile(r"(?:\([^)]*|\s(?:and|of|for|und|für|im|mit|et|de|du|des|en))$")
PREDICATE = re.compile(rf"{HIRES}:? (?:{ARTICLE} )?(?!(?:{ARTICLE}|for)$)\w")
MAIL_ADDRESS = re.compile(r"[\w.+-]+@[\w-]+\.[\w.-]+")
COVER_LINES = 40


@dataclass(slots=True)
class MailLine:
    text: str
    kind: Kind
    url: str  # clean
    purpose: Purpose | None  # None without a link
    gap: int
    look: int
    strong: bool
    image: bool
    label: str = ""  # the field that the mail says this is
    written: str = ""  # the text with its label and punctuation

    @property
    def setting(self) -> tuple[int, int, bool]:
        return self.look, min(self.gap, BLANK_LINE), bool(self.url)

    @property
    def may_lead_to_job(self) -> bool:
        return self.purpose in ("job", "unknown", "apply") and self.kind not in ("navigation", "instant")

    @property
    def safe_url(self) -> str:
        """The address to store for a job that has no better link than this."""
        if self.purpose == "job":
            return self.url
        if self.kind == "instant":
            return ""
        # Nothing shows whether such a link leads to the ad or sends an application.
        return f"{self.url.partition('#')[0]}#{APPLY_MARK}" if self.kind == "apply" else self.url


def read_lines(pieces: list[Piece]) -> list[MailLine]:
    pieces = _with_whole_sentences(_without_forwarding(pieces))
    addresses = {href: _address(href) for href in {piece.href for piece in pieces}}
    lines: list[MailLine] = []
    for piece, following in pairwise([*pieces, Piece("")]):
        line = _line(piece, *addresses[piece.href], runs_on=following.gap == SAME_LINE)
        if lines and _is_address_of(lines[-1], line):
            _give_address(lines[-1], line)
        elif lines and _continues_title(lines[-1], line):
            lines[-1].text += f" {line.text}"
            lines[-1].written += f" {line.written}"
            lines[-1].url, lines[-1].purpose = line.url or lines[-1].url, line.purpose or lines[-1].purpose
        else:
            lines.append(line)
    _attach_labels(lines)
    _find_unknown_buttons(lines)
    _condemn_shared_links(lines)
    return lines


def _without_forwarding(pieces: list[Piece]) -> list[Piece]:
    """Drops the headers that a mail program quotes above a forwarded mail, and the note and signature above them."""
    starts = [at for at, piece in enumerate(pieces[:COVER_LINES]) if piece.gap != SAME_LINE]
    own = 0
    rows = [(" ".join(piece.text for piece in pieces[start:end]), end) for start, end in pairwise(starts)]
    for is_header, group in groupby(rows, key=lambda row: bool(QUOTED_HEADER.match(row[0]))):
        block = list(group)
        if is_header and len(block) > 2 and any("@" in text for text, _ in block):
            own = block[-1][1]
    return pieces[own:]


def _with_whole_sentences(pieces: list[Piece]) -> list[Piece]:
    """A company in bold or as a link, and "is hiring a Head of Data" after it, are one line."""
    joined: list[Piece] = []
    for piece in pieces:
        if joined and piece.gap == SAME_LINE and not joined[-1].image and PREDICATE.match(piece.text):
            joined[-1] = replace(joined[-1], text=f"{joined[-1].text} {piece.text}", href=piece.href)
        else:
            joined.append(piece)
    return joined


def _address(href: str) -> tuple[str, Purpose | None]:
    url = links.clean_url(href) if href else ""
    return url, links.purpose(url) if url else None


def _line(piece: Piece, url: str, purpose: Purpose | None, runs_on: bool) -> MailLine:
    label, text = without_label(piece.text)
    if runs_on or len(text.split()) <= 3 or kind_of(text.rstrip(": ")) in BUTTONS:  # else a colon ends a heading
        text = text.rstrip(": ")
    if piece.gap == SAME_LINE and SENTENCE_TAIL.fullmatch(text) and not is_legal_form(text.rpartition(" ")[2]):
        text = text[:-1]
    kind = "fact" if label == "other" else "name" if label else kind_of(text)
    if piece.image and kind not in (*BUTTONS, "navigation"):
        text, label, kind = "", "", "badge"
    if url and not text:
        kind = "bare"
    if (kind == "navigation" or (kind == "prose" and purpose == "job")) and _is_title_after_all(text):
        kind = "name"
    return MailLine(text, kind, url, purpose, piece.gap, piece.look, piece.strong, piece.image, label, piece.text)


def _is_title_after_all(text: str) -> bool:
    """Such as "Change Manager" or "Share Plans Administrator"."""
    folded = fold(text)
    about_the_mail = whole_words("cards.never_in_title").search(folded) or whole_words("alerts.footer").search(folded)
    return has_role(text) and len(text.split()) <= 12 and not about_the_mail and not text[0].isdigit()


def _is_address_of(above: MailLine, line: MailLine) -> bool:
    """A written-out address under the words of a button, as in "View job" / "https://..."."""
    if line.kind != "bare" or line.image or line.gap > NEW_LINE or above.url:
        return False
    return above.kind == "view" or (above.kind in (*BUTTONS, "navigation") and line.purpose != "job")


def _give_address(button: MailLine, address: MailLine) -> None:
    button.url, button.purpose = address.url, address.purpose
    if pattern("cards.easy_apply_badge").fullmatch(fold(button.text)):  # it may just end the card
        button.kind = "apply"


def _continues_title(above: MailLine, line: MailLine) -> bool:
    if above.kind != "name" or line.kind != "name" or line.gap > NEW_LINE or line.label:
        return False
    if above.url and line.url not in ("", above.url):
        return False
    if BRACKETED.fullmatch(line.text):
        return has_marker(line.text) or (
            line.gap == NEW_LINE and len(above.text) > 45 and not is_place(line.text[1:-1])
        )
    return len(above.text) > 45 and bool(UNFINISHED.search(above.text)) and has_role(above.text)


def _attach_labels(lines: list[MailLine]) -> None:
    """A label in a cell of its own names the next cell. Labels side by side name their columns."""
    labels = ["" if line.label or line.url or has_role(line.text) else label_of(line.text) for line in lines]
    at = 0
    while at < len(lines):
        end = at
        while end < len(lines) and labels[end]:
            lines[end].kind = "badge"
            end += 1
        if end - at > 1:
            _label_columns(lines, end, labels[at:end])
        elif at < end < len(lines):
            value = lines[end]
            if labels[at] in FIELDS:
                value.label = labels[at]
            elif value.kind == "name" and not value.url and (value.gap == SAME_LINE or value.gap < lines[at].gap):
                value.kind = "fact"
        at = end + 1


def _label_columns(lines: list[MailLine], start: int, labels: list[str]) -> None:
    cell_gap = lines[start - 1].gap
    while start < len(lines) and lines[start].gap > cell_gap:
        end = start + 1
        while end < len(lines) and lines[end].gap <= cell_gap:
            end += 1
        cells = [line for line in lines[start:end] if line.gap >= cell_gap and line.kind not in (*BUTTONS, "bare")]
        if len(cells) != len(labels):  # an empty cell, or the table's end; the order of the fields decides
            return
        for cell, label in zip(cells, labels, strict=True):
            cell.label = label
        start = end


def _find_unknown_buttons(lines: list[MailLine]) -> None:
    """A link that ends each card with the same words is a button, in any language. What it does is unknown."""
    texts_of, urls_of = defaultdict(set), defaultdict(set)
    for line in lines:
        if line.url and line.text:
            texts_of[line.url].add(line.text)
            urls_of[line.text].add(line.url)
    settings = Counter(line.setting for line in lines if line.kind == "name")
    only_job = len({line.url for line in lines if line.purpose == "job"}) == 1
    for at, line in enumerate(lines):
        if at < 2 or line.kind != "name" or not line.may_lead_to_job or len(texts_of[line.url]) > 1 or line.label:
            continue
        if has_role(line.text) or has_marker(line.text) or has_legal_form(line.text) or is_place(line.text):
            continue
        above, repeats = lines[at - 1], len(urls_of[line.text])
        if only_job and line.purpose == "job":
            ends_card = any(_is_plain_title(earlier) for earlier in lines[max(at - 8, 0) : at])
        else:
            ends_card = repeats > 1 and 2 * repeats > settings[line.setting] and not _is_plain_title(above)
        if ends_card and not above.url:
            line.kind = "apply"


def _is_plain_title(line: MailLine) -> bool:
    return line.kind == "name" and not line.url and sounds_like_title(line.text)


def _condemn_shared_links(lines: list[MailLine]) -> None:
    """One sighting of an opaque address under "Unsubscribe" or "1-Click Apply" counts for all, except on a title."""
    names = [line for line in lines if line.kind == "name"]
    opaque = [line for line in lines if line.purpose == "unknown"]
    unsafe = {line.url for line in opaque if line.kind == "instant"} - {line.url for line in names}
    unsafe |= {line.url for line in opaque if line.kind == "navigation"}
    unsafe -= {line.url for line in names if has_role(line.text)}
    for line in lines:
        if line.url in unsafe:
            line.purpose = "other"

"""A mail's body, HTML or text, as one flat list of pieces. All later steps work on that list alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from job_radar_crew.errors import InputError
from job_radar_crew.language.text import clean
from job_radar_crew.sources.markup.tree import MAX_TAGS, parse, walk

MAX_PIECES = 20_000
MAX_PIECE = 2000

# How far a piece stands from the one before it. Between two HTML blocks it is BLOCK minus the depth of their
# common ancestor, so the widest gaps are those between cards, whatever the cards are made of.
SAME_LINE, NEW_LINE, BLANK_LINE, RULE, BLOCK = 0, 1, 2, 3, MAX_TAGS

INLINE = frozenset({"a", "span", "font", "b", "strong", "i", "em", "u", "mark", "small", "big", "sup", "sub", "wbr"})
HIGHLIGHT = frozenset({"b", "strong", "em", "mark"})
STRONG = frozenset({"b", "strong", "h1", "h2", "h3", "h4", "h5", "h6", "dt"})
OWN_LINE = re.compile(r"display\s*:\s*(?:block|flex|table)")
BOLD = re.compile(r"font-weight\s*:\s*(?:bold|[6-9]00)")
TYPE = re.compile(r"(?:font-size|font-weight|(?<!-)color)\s*:\s*([^;]+)")

URL = re.compile(r"https?://[^\s<>\"]+")
MARKDOWN_LINK = re.compile(r"\[([^\[\]]{1,300})\]\((https?://[^\s)]+)\)")
FOOTNOTE = re.compile(r"^[ \t]*\[(\d{1,3})\]:?[ \t]+(https?://\S+)[ \t]*$", re.M)
RULED = re.compile(r"(?:[-=_~*#.·–—─━═+] ?){3,}")
BULLET = re.compile(r"(?:[-*•·▪►▸»→+#]{1,3}|\(?\d{1,3}[.)]|\[\d{1,3}\])(?: |$)")
COLUMN_GAP = re.compile(r"(?<=[^\s:|·•–-])(?: *\t\s*| {3,})(?=[^\s:|·•–-])")
NARROW_GAP = re.compile(r"(?<=[^\s:|·•–.!?,-]) {2}(?:[|/] +|\|$|(?=[^\s:|·•–-]))")
AROUND_LINK = " <>[]=:-–—|→»"


@dataclass(slots=True)
class Piece:
    """A run of text with at most one link. A link without any text is a piece too."""

    text: str
    href: str = ""
    gap: int = NEW_LINE
    look: int = 0  # equal for pieces that the mail's template sets in the same way
    strong: bool = False
    image: bool = False  # the text is an image's description


def visible_text(markup: str) -> str:
    pieces = (piece for piece in html_pieces(markup) if not piece.image)
    return "".join(("\n" if piece.gap else " ") + piece.text for piece in pieces).strip()


def text_pieces(text: str) -> list[Piece]:
    footnotes = dict(FOOTNOTE.findall(text))
    if footnotes:
        text = re.sub(r"\[(\d{1,3})\]", lambda mark: f" {footnotes.get(mark[1], '')} ", FOOTNOTE.sub("", text))
    pieces: list[Piece] = []
    gap, row = RULE, 0
    for raw in text.splitlines():
        line = raw.lstrip("> \t").rstrip()
        if not line or RULED.fullmatch(line[:200]):
            # Dashes right under a single line underline it.
            underlines = bool(line) and gap == NEW_LINE and row == 1 and abs(len(line) - len(pieces[-1].text)) < 4
            if not underlines:
                gap = max(gap, RULE if line else BLANK_LINE)
            continue
        row = 0 if gap > NEW_LINE else row
        bullet = BULLET.match(line)
        indent = min(len(raw) - len(raw.lstrip()), 4)
        for piece in _line_pieces(_with_columns(line[bullet.end() :] if bullet else line)):
            piece.gap, piece.look = gap, hash((indent, bool(bullet)))
            _add(pieces, piece)
            gap = SAME_LINE
        if gap == SAME_LINE:
            gap, row = NEW_LINE, row + 1
    return pieces


def _with_columns(line: str) -> str:
    """Two spaces once are a slip. Twice in a line they part its fields."""
    line = COLUMN_GAP.sub(" | ", line)
    return NARROW_GAP.sub(" | ", line).rstrip(" |") if len(NARROW_GAP.findall(line)) > 1 else line


def html_pieces(markup: str) -> list[Piece]:
    flattener = _Flattener()
    for node, starts in walk(parse(markup).body):
        flattener.take(node, starts)
    return flattener.pieces


def _add(pieces: list[Piece], piece: Piece) -> None:
    if len(pieces) >= MAX_PIECES:
        raise InputError(f"The mail has more than {MAX_PIECES:,} lines. Split it, or narrow the alert.")
    pieces.append(piece)


def _line_pieces(line: str) -> Iterator[Piece]:
    """A written-out address belongs to the words before it."""
    start = 0
    if "http" in line:
        line = MARKDOWN_LINK.sub(r"\1 <\2>", line)
        for found in URL.finditer(line):
            url = found[0].rstrip(".,;]*")
            if url.count(")") > url.count("("):
                url = url.rstrip(").,")
            label = line[start : found.start()].lstrip(AROUND_LINK + ")").rstrip(AROUND_LINK + "(")
            yield _plain_piece(label, url)
            start = found.end()
    rest = _plain_piece(line[start:].lstrip(AROUND_LINK + ")") if start else line)
    if rest.text:
        yield rest


def _plain_piece(text: str, href: str = "") -> Piece:
    text = clean(text[:MAX_PIECE])
    starred = re.fullmatch(r"(\*{1,2}|_{1,2}|={2,3}) ?(.+?) ?\1", text)
    return Piece(starred[2] if starred else text, href, strong=bool(starred))


class _Style(NamedTuple):
    own_line: bool
    bold: bool
    type: tuple[str, ...]  # only the type counts: margins and stripes differ from one card to the next


def _read_style(style: str) -> _Style:
    style = style.lower()
    return _Style(bool(OWN_LINE.search(style)), bool(BOLD.search(style)), tuple(TYPE.findall(style)))


@dataclass(slots=True)
class _Element:
    """An open element, with what its text inherits."""

    tag: str = ""
    href: str = ""
    look: int = 0
    strong: bool = False
    block: bool = True
    pieces_before: int = 0
    alt: str = ""


class _Flattener:
    """Gathers the pieces while the tree is walked."""

    def __init__(self) -> None:
        self.pieces: list[Piece] = []
        self.open = [_Element()]
        self.words: list[str] = []  # of the piece being gathered
        self.owner = _Element()  # the element in which that piece began
        self.closed = ""  # the inline element that has just ended, if no text has followed it
        self.gap = BLOCK
        self._style = cache(_read_style)  # a mail repeats a few styles hundreds of times

    def take(self, node: LexborNode, starts: bool) -> None:
        if not starts:
            if node.tag not in ("br", "img"):
                self._leave()
        elif node.is_text_node:
            self._text(node.text_content or "")
        elif (tag := node.tag or "") == "br":
            self._flush()
            self.gap = max(self.gap, min(self.gap + 1, BLANK_LINE))
        elif tag == "img":
            self._image(node.attrs.get("alt") or "")
        else:
            self._enter(node, tag)

    def _enter(self, node: LexborNode, tag: str) -> None:
        parent, attributes = self.open[-1], node.attrs
        style = self._style(attributes.get("style") or "")
        href = (attributes.get("href") or "").strip() if tag == "a" else ""
        block = tag not in INLINE or style.own_line
        if block:
            self._edge(len(self.open) - (tag == "hr"))
        elif (
            href
            or _is_set_apart(parent, style)
            or (self.closed and not self._runs_on(tag, style, attributes.get("class")))
        ):
            self._flush()
        # A search word set in bold does not change the look of a title.
        look = parent.look if tag in HIGHLIGHT and parent.href else hash((parent.look, tag, style.type))
        strong = parent.strong or tag in STRONG or style.bold
        self.open.append(_Element(tag, href or parent.href, look, strong, block, len(self.pieces)))

    def _runs_on(self, tag: str, style: _Style, css_class: str | None) -> bool:
        """Two inline elements side by side are two fields, unless they are just words of one."""
        if tag == "wbr" or (tag in HIGHLIGHT and self.closed in HIGHLIGHT) or self._ends_with(":"):
            return True
        is_unstyled = tag == self.closed and not css_class and not style.type
        return bool(self.open[-1].href) and is_unstyled and self.words[-1].endswith(" ") and "\n" not in self.words[-1]

    def _ends_with(self, mark: str) -> bool:
        return "".join(self.words[-2:]).rstrip().endswith(mark)

    def _leave(self) -> None:
        element = self.open.pop()
        is_link = element.tag == "a" and bool(element.href)
        if element.block or is_link:
            self._flush()
        if is_link and len(self.pieces) == element.pieces_before:
            self._emit(Piece(clean(element.alt[:MAX_PIECE]), element.href, look=element.look, image=True))
        if element.block:
            self._edge(len(self.open))
        elif self.words:
            self.closed = element.tag

    def _image(self, alt: str) -> None:
        if self.closed or not self.open[-1].href:  # an icon stands between two fields
            self._flush()
        for element in reversed(self.open):
            if not element.href:
                break
            element.alt = element.alt or alt

    def _text(self, text: str) -> None:
        element = self.open[-1]
        if not text or text.isspace():
            if self.words and "pre" not in (element.tag, self.owner.tag):
                self.words.append(text)
            return
        if element.tag == "pre":
            self._flush()
            for piece in text_pieces(text):
                self.gap = max(self.gap, piece.gap)
                self._emit(piece)
            return
        # "<b>Title</b> Company" is two fields, but inside a link bold marks the search word.
        leaves_bold = self.closed and self.owner.strong and not element.strong and not element.href
        if leaves_bold and not (text.lstrip().startswith(":") or self._ends_with(":")):
            self._flush()
        if not self.words:
            self.owner = element
        self.words.append(text)
        self.closed = ""

    def _edge(self, depth: int) -> None:
        self._flush()
        self.gap = max(self.gap, BLOCK - depth)

    def _flush(self) -> None:
        if not self.words:
            return
        text, owner = "".join(self.words), self.owner
        self.words, self.closed = [], ""
        if owner.href:
            found = [Piece("" if URL.match(text.strip()) else clean(text[:MAX_PIECE]), owner.href)]
        else:
            found = list(_line_pieces(text.strip()))
        for piece in found:
            if piece.href or piece.text:
                piece.look, piece.strong = owner.look, owner.strong
                self._emit(piece)

    def _emit(self, piece: Piece) -> None:
        piece.gap, self.gap = self.gap, SAME_LINE
        _add(self.pieces, piece)


def _is_set_apart(parent: _Element, style: _Style) -> bool:
    """Smaller or paler words after a name are a badge or another field. Bold ones may be the search word."""
    return not parent.href and bool(style.type) and not style.bold

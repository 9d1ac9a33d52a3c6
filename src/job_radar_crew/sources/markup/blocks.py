"""HTML to lines of text, with what a reader of the page can tell about each line."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass

from selectolax.lexbor import LexborNode

from job_radar_crew.language.text import clean
from job_radar_crew.sources.markup.tree import parse, walk

MAX_LINES = 5_000
MAX_LINE = 20_000
HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
BLOCKS = HEADINGS | {
    *("address", "article", "aside", "blockquote", "br", "dd", "details", "div", "dl", "dt", "fieldset", "figure"),
    *("footer", "form", "header", "hr", "li", "main", "nav", "ol", "p", "pre", "section", "summary", "table", "tr"),
    "ul",
}
BULLET = re.compile(r"^[•·▪●◦■►‣–*-]\s+|^[•▪●◦■►‣]")
KEEPS_BREAKS = re.compile(r"white-?space(?::\s*|-)pre")
TAG = re.compile(r"</?(?:p|br|div|ul|li|h\d|strong|b|span)\b[^<>]*>", re.IGNORECASE)


@dataclass(frozen=True)
class PageLine:
    text: str
    node: LexborNode  # the block that holds it
    linked: bool  # mostly the text of links or buttons

    @property
    def is_heading(self) -> bool:
        return self.node.tag in HEADINGS


def lines_in(root: LexborNode | None) -> list[PageLine]:
    """One line for each block. What is hidden counts too, since ads fold their sections away."""
    lines: list[PageLine] = []
    pieces: list[tuple[str, bool]] = []  # of the line being gathered, each with whether it is linked
    blocks: list[LexborNode] = []
    controls, bullet = 0, False
    for node, starts in walk(root, with_hidden=True):
        if len(lines) >= MAX_LINES:
            break
        if node.is_text_node:
            pieces.append((node.text_content or "", controls > 0))
            continue
        controls += _is_control(node) * (1 if starts else -1)
        if node.tag in BLOCKS or not blocks or node.mem_id == blocks[0].mem_id:
            in_links = sum(len(piece.strip()) for piece, is_link in pieces if is_link)
            for text in _texts(pieces, blocks[-1]) if pieces else ():
                text = f"- {BULLET.sub('', text)}" if bullet or BULLET.match(text) else text
                lines.append(PageLine(text, blocks[-1], in_links > 0.7 * len(text.removeprefix("- "))))
                bullet = False
            pieces.clear()
            bullet = starts if node.tag == "li" else bullet
            blocks = [*blocks, node] if starts else blocks[:-1]
        elif starts and (node.tag in ("td", "th") or _follows_its_like(node)):
            pieces.append((" ", False))
    return lines[:MAX_LINES]


def _texts(pieces: list[tuple[str, bool]], block: LexborNode) -> list[str]:
    """One line, unless the block shows the line breaks of its source."""
    whole = "".join(piece for piece, _ in pieces)[:MAX_LINE]
    if not whole.strip():
        return []
    keeps_breaks = block.tag == "pre" or KEEPS_BREAKS.search(f"{block.attrs.get('style')} {block.attrs.get('class')}")
    return list(filter(None, map(clean, whole.split("\n") if keeps_breaks else [whole])))


def _follows_its_like(node: LexborNode) -> bool:
    """Styled spans and links in a row are set apart by CSS, with no space in the markup."""
    before = node.prev
    is_tag = node.tag == "a" or (node.tag == "span" and "class" in node.attrs and "style" not in node.attrs)
    return is_tag and before is not None and before.tag == node.tag


def _is_control(node: LexborNode) -> bool:
    if node.tag == "a":
        target = node.attrs.get("href") or "#"
        unfolds = target.startswith("#") and node.parent is not None and node.parent.tag in HEADINGS
        return "href" in node.attrs and not (unfolds or target.startswith(("mailto:", "tel:")))
    return node.tag in ("button", "label") and "aria-expanded" not in node.attrs


def as_text(lines: Iterable[PageLine]) -> str:
    """One line for each paragraph or list item, and an empty one before a heading."""
    written: list[str] = []
    last = ""
    for line in lines:
        if line.text != last and any(character.isalnum() for character in line.text):
            written.append(f"\n{line.text}" if line.is_heading else line.text)
            last = line.text  # responsive pages repeat a line once for each screen size
    return "\n".join(written).strip()


def fragment_text(fragment: object) -> str:
    """The text of a description, which feeds and JSON-LD give as HTML, as escaped HTML or as plain text."""
    if not isinstance(fragment, str):
        return ""
    if not TAG.search(fragment):
        fragment = html.unescape(fragment)
    return as_text(lines_in(parse(fragment).body)) if TAG.search(fragment) else plain_text(fragment)


def plain_text(text: str) -> str:
    return re.sub(
        r"\n{3,}", "\n\n", "\n".join(clean(line[:MAX_LINE]) for line in text.splitlines()[:MAX_LINES])
    ).strip()

"""HTML to lines of text, with what a reader of the page can tell about each line."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ftfy import guess_bytes
from selectolax.lexbor import LexborHTMLParser, LexborNode

from job_radar_crew.errors import InputError
from job_radar_crew.language.text import clean

MAX_BYTES = 5 * 1024 * 1024
MAX_TAGS = 200_000
MAX_DEPTH = 2_000
MAX_ATTRIBUTES = 2_000
MAX_LINES = 5_000
MAX_LINE = 20_000
HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
BLOCKS = HEADINGS | {
    *("address", "article", "aside", "blockquote", "br", "dd", "details", "div", "dl", "dt", "fieldset", "figure"),
    *("footer", "form", "header", "hr", "li", "main", "nav", "ol", "p", "pre", "section", "summary", "table", "tr"),
    "ul",
}
UNSEEN = frozenset({"script", "style", "noscript", "template", "svg", "iframe", "select", "textarea", "title", "head"})
NEED_NO_END = {
    *("p", "li", "dt", "dd", "td", "th", "tr", "option", "br", "hr", "wbr", "img", "input", "link", "meta", "source"),
    *("path", "circle", "rect", "line", "polygon", "polyline", "ellipse", "stop", "use"),
}
TOKEN = re.compile(
    r"<!--.*?(?:-->|\Z)|<(?P<raw>script|style)\b.*?(?:</(?P=raw)|\Z)"
    r"|<(?P<end>/?)(?P<name>[a-z][^\s/>]*)(?P<attributes>[^>]*)",
    re.IGNORECASE | re.DOTALL,
)
QUOTED = re.compile(r""""[^"]*"|'[^']*\'""")
BULLET = re.compile(r"^[•·▪●◦■►‣–*-]\s+|^[•▪●◦■►‣]")
KEEPS_BREAKS = re.compile(r"white-?space(?::\s*|-)pre")
TAG = re.compile(r"</?(?:p|br|div|ul|li|h\d|strong|b|span)\b[^<>]*>", re.IGNORECASE)


@dataclass(frozen=True)
class Line:
    text: str
    node: LexborNode  # the block that holds it
    linked: bool  # mostly the text of links or buttons

    @property
    def is_heading(self) -> bool:
        return self.node.tag in HEADINGS


def parse(content: bytes) -> LexborHTMLParser:
    if len(content) > MAX_BYTES:
        raise InputError("The page is larger than 5 MB. Paste the text of the ad instead.")
    try:
        # Not by the declared charset: saved pages often no longer have it, and fragments declare none.
        return _tree(guess_bytes(content)[0].removeprefix("\ufeff"))
    except UnicodeDecodeError as error:
        raise InputError("The page is cut off or damaged. Save it again.") from error


def _tree(source: str) -> LexborHTMLParser:
    if _is_too_intricate(source):
        raise InputError("The page has too many or too deeply nested elements. Paste the text of the ad instead.")
    return LexborHTMLParser(source, scripting=True)


def _is_too_intricate(source: str) -> bool:
    """The parser takes quadratic time in the depth of nesting and in the attributes of one element."""
    open_tags: Counter[str] = Counter()
    depth = 0
    for number, found in enumerate(TOKEN.finditer(source)):
        name, attributes = (found["name"] or "p").lower(), found["attributes"] or ""
        if name not in NEED_NO_END and not (found["end"] and not open_tags[name]):
            step = -1 if found["end"] else 1
            open_tags[name] += step
            depth += step
        is_crowded = len(attributes) > MAX_ATTRIBUTES and len(QUOTED.sub(" ", attributes).split()) > MAX_ATTRIBUTES
        if number > MAX_TAGS or depth > MAX_DEPTH or is_crowded:
            return True
    return False


def lines_in(root: LexborNode) -> list[Line]:
    lines: list[Line] = []
    pieces: list[tuple[str, bool]] = []
    bullet = False
    for kind, node, linked in _walk(root):
        if len(lines) == MAX_LINES:
            break
        if kind == "text":
            pieces.append((node.text_content or "", linked))
        elif kind == "gap":
            pieces.append((" ", False))
        else:
            for text in _texts(pieces, node)[: MAX_LINES - len(lines)]:
                in_links = sum(len(piece.strip()) for piece, is_link in pieces if is_link)
                text = f"- {BULLET.sub('', text)}" if bullet or BULLET.match(text) else text
                lines.append(Line(text, node, in_links > 0.7 * len(text.removeprefix("- "))))
                bullet = False
            pieces.clear()
            bullet = kind == "item" or (bullet and not (kind == "end" and node.tag == "li"))
    return lines


def _texts(pieces: list[tuple[str, bool]], block: LexborNode) -> list[str]:
    """One line, unless the block shows the line breaks of its source."""
    whole = "".join(piece for piece, _ in pieces)[:MAX_LINE]
    if not whole.strip():
        return []
    keeps_breaks = block.tag == "pre" or KEEPS_BREAKS.search(f"{block.attrs.get('style')} {block.attrs.get('class')}")
    return list(filter(None, map(clean, whole.split("\n") if keeps_breaks else [whole])))


def _walk(root: LexborNode) -> Iterator[tuple[str, LexborNode, bool]]:
    """Text, gaps and line breaks in reading order. A break comes with the block that held the text before it."""
    stack: list[tuple[LexborNode | None, LexborNode, bool]] = [(None, root, False), (root, root, False)]
    while stack:  # not recursive, since pages nest deeper than Python may
        node, block, linked = stack.pop()
        if node is None:
            yield "end", block, linked
        elif node.is_text_node:
            yield "text", node, linked
        elif node.is_element_node and node.tag not in UNSEEN:
            if node.tag in BLOCKS:
                yield "item" if node.tag == "li" else "start", block, linked
                block = node
                stack.append((None, block, linked))
            elif node.tag in ("td", "th") or _follows_its_like(node):
                yield "gap", node, linked
            linked = linked or _is_control(node)
            stack.extend((child, block, linked) for child in reversed(list(node.iter(include_text=True))))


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


def as_text(lines: Iterable[Line]) -> str:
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
    if not TAG.search(fragment):
        return plain_text(fragment)
    body = _tree(fragment).body
    return as_text(lines_in(body)) if body else ""


def plain_text(text: str) -> str:
    return re.sub(
        r"\n{3,}", "\n\n", "\n".join(clean(line[:MAX_LINE]) for line in text.splitlines()[:MAX_LINES])
    ).strip()


def first_text(tree: LexborHTMLParser | LexborNode, selectors: Iterable[str]) -> str:
    """The text, or a meta element's content, of the first selector that has any."""
    nodes = (tree.css_first(selector) for selector in selectors)
    values = (clean((node.attrs.get("content") or node.text(separator=" "))[:500]) for node in nodes if node)
    return next(filter(None, values), "")

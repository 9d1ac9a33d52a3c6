"""Decodes, parses and walks HTML, for mails, pages, feeds and research alike."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections import Counter
from collections.abc import Iterable, Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

from job_radar_crew.errors import InputError
from job_radar_crew.language.text import clean

MAX_BYTES = 5 * 1024 * 1024
MAX_TAGS = 200_000
MAX_DEPTH = 5_000
MAX_ATTRIBUTES = 2_000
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
LONG_TAG = re.compile(rf"<[^>]{{{MAX_ATTRIBUTES}}}")
QUOTED = re.compile(r""""[^"]*"|'[^']*\'""")
NOT_DISPLAYED = re.compile(r"display\s*:\s*none")


def decode(content: bytes, charset: str | None = None) -> str:
    """The text of a page or of a mail's part. `charset` is the one in its header."""
    from bs4.dammit import EncodingDetector, UnicodeDammit

    meta = EncodingDetector.find_declared_encoding(content, is_html=True)
    # Left to itself, the library would go by statistics, which read "Genève" as Czech.
    text = content and UnicodeDammit(content, [charset or ""], user_encodings=["utf-8", meta or "", "cp1252"])
    # Odd codecs such as UTF-7 can yield lone surrogates, which no database or JSON takes.
    return (text.unicode_markup or "").encode(errors="replace").decode() if text else ""


def parse_page(content: bytes, charset: str | None = None) -> LexborHTMLParser:
    if len(content) > MAX_BYTES:
        raise InputError("The page is larger than 5 MB. Paste the text of the ad instead.")
    if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) and len(content) % 2:
        raise InputError("The page is cut off or damaged. Save it again.")
    return parse(decode(content, charset))


def parse(source: str) -> LexborHTMLParser:
    """Counts first, since the parser takes quadratic time in the nesting and in the attributes of one element."""
    open_tags: Counter[str] = Counter()
    depth = 0
    is_small = source.count("<") < MAX_DEPTH and not LONG_TAG.search(source)  # as nearly every mail is
    for number, found in enumerate(() if is_small else TOKEN.finditer(source)):
        name, attributes = (found["name"] or "p").lower(), found["attributes"] or ""
        if name not in NEED_NO_END and not (found["end"] and not open_tags[name]):
            step = -1 if found["end"] else 1
            open_tags[name] += step
            depth += step
        is_crowded = len(attributes) > MAX_ATTRIBUTES and len(QUOTED.sub(" ", attributes).split()) > MAX_ATTRIBUTES
        if number > MAX_TAGS or depth > MAX_DEPTH or is_crowded:
            raise InputError("The HTML has too many elements, or nests too deeply. Paste the text of the ad instead.")
    return LexborHTMLParser(source, scripting=True)


def walk(root: LexborNode | None, with_hidden: bool = False) -> Iterator[tuple[LexborNode, bool]]:
    """Texts and elements in reading order. An element comes twice: with True at its start, with False at its end."""
    stack = [(root, True)] if root else []
    while stack:  # not recursive, since HTML nests deeper than Python may
        node, starts = stack.pop()
        if not starts or node.is_text_node:
            yield node, starts
        elif node.is_element_node and node.tag not in UNSEEN and (with_hidden or not is_hidden(node)):
            yield node, True
            stack.append((node, False))
            child = node.last_child
            while child is not None:
                stack.append((child, True))
                child = child.prev


def is_hidden(node: LexborNode) -> bool:
    attributes = node.attrs
    style = (attributes.get("style") or "").lower()
    return ("hidden" in attributes or bool(style and NOT_DISPLAYED.search(style))) and node.tag != "body"


def first_text(tree: LexborHTMLParser | LexborNode, selectors: Iterable[str]) -> str:
    """The text, or a meta element's content, of the first selector that has any."""
    nodes = (tree.css_first(selector) for selector in selectors)
    values = (clean((node.attrs.get("content") or node.text(separator=" "))[:500]) for node in nodes if node)
    return next(filter(None, values), "")

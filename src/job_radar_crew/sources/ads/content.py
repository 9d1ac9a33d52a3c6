"""Finds a page's own text among its menus, banners, forms and teasers."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from selectolax.lexbor import LexborHTMLParser, LexborNode

from job_radar_crew.language.lists import any_of, word_start
from job_radar_crew.sources.ads.line_kinds import ends_ad, heads_requirements, is_control, reads_as_title
from job_radar_crew.sources.markup.blocks import PageLine, as_text, lines_in

CLUTTER_TAGS = frozenset({"nav", "footer", "dialog"})
CLUTTER_ROLES = frozenset({"navigation", "contentinfo", "dialog", "alertdialog", "search", "menu"})
NAMING_ATTRIBUTES = ("class", "id", "data-framer-name")
# The others are conditions in a template that no script has run yet.
HIDING_ATTRIBUTES = frozenset({"hidden", "v-if", "v-show", "v-cloak", "x-cloak", "ng-cloak"})
HIDING_CLASSES = frozenset({"hidden", "hide", "d-none", "is-hidden", "ng-hide", "u-hidden", "w-condition-invisible"})
HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
FOLDED = re.compile(r"accordion|collaps|panel|tab-|toggle", re.IGNORECASE)
SHOWN_WHEN_WIDE = re.compile(r"\b(?:sm|md|lg|xl)[:-](?:block|flex|grid|inline)")
WORD_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z])|_")  # in the name of a class
SENTENCE = 40  # characters from which a line counts as prose
MOST = 0.9  # of the prose lies in the element that counts as the content
MAX_ANCESTORS = 100
BANNER = 60  # words


def visible_lines(tree: LexborHTMLParser, every_line: list[PageLine] | None = None) -> list[PageLine]:
    """What a reader sees, up to where other jobs begin. Takes the clutter out of the tree.

    `every_line` is `lines_in` of the body, for a caller that has read it already.
    """
    if tree.body is None:
        return []
    prose = _prose_by_element(every_line or lines_in(tree.body))
    # Some sites wrap everything in one form, or in a class such as "has-menu".
    wrapper = max(0.6 * prose[tree.body.mem_id], 1)
    clutter = list(_clutter_in(tree.body, prose, wrapper))
    # The ad may be behind "show more" or open in a pop-up. Several such elements are a list of ads.
    holders = [node for node in clutter if prose[node.mem_id] and _holds_ad(node)]
    if len(holders) == 1:
        clutter = [node for node in clutter if node is not holders[0]] + list(_clutter_in(holders[0], prose, wrapper))
    for node in clutter:
        node.decompose()
    return _before_trailer(lines_in(tree.body))


def _clutter_in(root: LexborNode, prose: Counter[int], wrapper: float) -> Iterator[LexborNode]:
    stack = [root]
    while stack:
        for node in filter(lambda node: node.is_element_node, stack.pop().iter()):
            if _is_clutter(node) and not (prose[node.mem_id] >= wrapper and _may_wrap_the_page(node)):
                yield node
            else:
                stack.append(node)


def main_lines(lines: list[PageLine], title: str = "") -> list[PageLine]:
    """The lines of the smallest element that holds most of the prose, and those between the title and it."""
    prose = _prose_by_element(lines)
    if not prose:
        return [line for line in lines if _is_wording(line)]
    enough = MOST * max(prose.values())
    holders = (node for line in lines for node in _ancestry(line.node) if prose[node.mem_id] >= enough)
    content = max({node.mem_id: node for node in holders}.values(), key=lambda node: len(_ancestry(node)))
    inside = [at for at, line in enumerate(lines) if _lies_in(line, content)]
    start, end = _from_title(lines, inside[0], title), _with_last_sections(lines, inside[-1] + 1)
    main = [line for line in lines[start:end] if _is_wording(line)]
    while main and main[-1].is_heading:  # it headed links or a form
        main.pop()
    return main


def _from_title(lines: list[PageLine], start: int, title: str) -> int:
    """An ad begins at its title, or at an opening right above it: "For our client we are looking for a"."""
    opening = (1 - MOST) * sum(map(_prose, lines[start:]))
    for at in [at for at, line in enumerate(lines) if line.text.casefold() == title.casefold()][:10]:
        if sum(map(_prose, lines[start:at])) <= opening or (_are_teasers(lines[start:at]) and lines[at].is_heading):
            return _with_opening(lines, at)
    return start


def _with_opening(lines: list[PageLine], start: int) -> int:
    parent = lines[start].node.parent
    while start and _prose(lines[start - 1]) and parent and _lies_in(lines[start - 1], parent):
        start -= 1
    return start


def _lies_in(line: PageLine, element: LexborNode) -> bool:
    return any(node.mem_id == element.mem_id for node in _ancestry(line.node))


def _with_last_sections(lines: list[PageLine], end: int) -> int:
    """A contact box or a short last section often stands beside the content."""
    later = [at for at, line in enumerate(lines[end : end + 25], end) if line.is_heading]
    for heading, following in zip(later, [*later[1:], end + 25], strict=False):
        if word_start("ads.side_sections").search(lines[heading].text):
            end = following
    return end


def _is_wording(line: PageLine) -> bool:
    return not line.linked and not is_control(line.text)


def _prose(line: PageLine) -> int:
    is_prose = len(line.text) >= SENTENCE or line.text.startswith("- ")
    return len(line.text) if is_prose and _is_wording(line) else 0


def _prose_by_element(lines: list[PageLine]) -> Counter[int]:
    prose: Counter[int] = Counter()
    for line in lines:
        if amount := _prose(line):
            for node in _ancestry(line.node):
                prose[node.mem_id] += amount
    return prose


def _ancestry(node: LexborNode) -> list[LexborNode]:
    nodes = [node]
    while len(nodes) < MAX_ANCESTORS and (parent := nodes[-1].parent) is not None:
        nodes.append(parent)
    return nodes


def _is_clutter(node: LexborNode) -> bool:
    attributes = node.attributes
    if node.tag in CLUTTER_TAGS or attributes.get("role") in CLUTTER_ROLES:
        return True
    if node.tag == "form" and node.css_first("input, select, textarea, button"):  # else a notice took its place
        return True
    classes = attributes.get("class") or ""
    if (
        not HIDING_ATTRIBUTES.isdisjoint(attributes)
        or HIDING_STYLE.search(attributes.get("style") or "")
        or (HIDING_CLASSES.intersection(classes.split()) and not SHOWN_WHEN_WIDE.search(classes))
    ):
        return not FOLDED.search(f"{classes} {attributes.get('role')}")
    return bool(_clutter_names(node))


def _holds_ad(node: LexborNode) -> bool:
    if node.css_first("input") or not _may_wrap_the_page(node):
        return False
    lines = lines_in(node)
    return has_requirements(lines) and sum(map(bool, map(_prose, lines))) >= 2


def _clutter_names(node: LexborNode) -> list[str]:
    names = [node.tag or "", *(node.attrs.get(attribute) or "" for attribute in NAMING_ATTRIBUTES)]
    return _clutter_among(" ".join(names)[:1000])


@lru_cache(64)  # neighbours mostly have the same names
def _clutter_among(names: str) -> list[str]:
    return re.findall(rf"\b{any_of('ads.clutter_names')}(?![a-z])", WORD_JOINT.sub("-", names).lower())


def _may_wrap_the_page(node: LexborNode) -> bool:
    """A long consent text or list of other jobs outweighs a short notice, and is clutter all the same."""
    is_named = any(map(word_start("ads.never_content").match, _clutter_names(node)))
    return bool(node.css_first("h1, main")) or not (is_named or node.tag in ("nav", "footer"))


def _before_trailer(lines: list[PageLine]) -> list[PageLine]:
    """A side bar of other jobs may also come before the ad, so the search begins at the main heading."""
    start = next((at for at, line in enumerate(lines) if line.node.tag == "h1"), 0)
    has_begun = has_asked = False
    for at, line in enumerate(lines[start:], start):
        if has_begun and not line.linked and ends_ad(line.text):
            return lines if has_requirements(lines[at:]) and not has_requirements(lines[:at]) else lines[:at]
        if has_asked and _links_job(line) and _are_teasers(lines[at : at + 20]):
            return lines[:at]  # other jobs under a heading that no list knows, or none
        has_begun = has_begun or bool(_prose(line))
        has_asked = has_asked or has_requirements([line])
    return lines


def is_banner(line: PageLine) -> bool:
    """Whether the markup sets the line apart: as the main heading, or in a small box such as an alert."""
    for node in _ancestry(line.node)[:4]:
        if node.tag != "h1" and (node.css_first("h1, main, body") or len(node.text().split()) > BANNER):
            break
        names = WORD_JOINT.sub("-", f"{node.attrs.get('class')} {node.attrs.get('role')}")
        if node.tag in ("h1", "dialog", "form") or word_start("closed.banners").search(names):
            return True
    return False


def is_teaser(line: PageLine) -> bool:
    return (line.linked and line.is_heading) or _links_job(line)


def _links_job(line: PageLine) -> bool:
    return line.linked and reads_as_title(line.text)


def _are_teasers(lines: list[PageLine]) -> bool:
    """Three links to jobs, or two that are headings. Fewer may be buttons such as "Apply as Engineer"."""
    return sum({line.text: 1 + line.is_heading for line in lines if _links_job(line)}.values()) >= 3


def has_requirements(lines: list[PageLine]) -> bool:
    return any(heads_requirements(line.text) for line in lines if not line.linked)


def unlinked_text(lines: list[PageLine]) -> str:
    return as_text(line for line in lines if not line.linked)

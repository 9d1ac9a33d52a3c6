"""The title of a page that has no structured data."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from job_radar_crew.language.legal_forms import ends_in_legal_form
from job_radar_crew.language.lists import any_of, word_start
from job_radar_crew.language.tables import table
from job_radar_crew.language.text import clean
from job_radar_crew.sources.ads import employer
from job_radar_crew.sources.markup.tree import first_text

SEPARATOR = re.compile(r" [|–—·•»›:-]+ |: ")
HEADING_POINTS = {"h1": 8, "h2": 2, "h3": 1, "b, strong": -2}
# What the words of a candidate add, by their list in `data/ads.yaml`.
WORD_POINTS = {"occupations": 5, "title_marks": 4, "slogans": -6}


def page_title(tree: LexborHTMLParser) -> str:
    return first_text(tree, ["title", 'meta[property="og:title"]'])


def page_titles(tree: LexborHTMLParser) -> list[str]:
    """The title for the browser's tab and the one for sharing. Either may be the same on every page of a site."""
    found = (first_text(tree, [selector]) for selector in ("title", 'meta[property="og:title"]'))
    return list(dict.fromkeys(filter(None, found)))


def title_of(tree: LexborHTMLParser) -> str:
    """Of the headings and the parts of the page's title, the one that looks most like the name of one job."""
    if marked := first_text(tree, table("ads")["selectors"]["title"]):
        return marked
    titles = page_titles(tree)
    points: dict[str, int] = {}
    for tag, worth in HEADING_POINTS.items():
        for node in tree.css(tag)[:20]:
            text = _own_text(node)
            is_repeated = worth > 0 and any(text in whole for whole in titles)
            if is_repeated or not (_is_link(node) or (worth < 0 and not names_a_job(text))):
                points.setdefault(text, worth + 7 * is_repeated)
    for whole in titles:
        for at, part in enumerate(SEPARATOR.split(stated_in(whole, "title") or whole)):
            points[part] = max(points.get(part, 0), 4 if at == 0 else 3)
    site = [first_text(tree, [selector]) for selector in ('meta[property="og:site_name"]', 'h1 a[href="/"]')]
    candidates = [text for text in points if text not in ("", *site) and not _is_no_title(text)]
    return max(candidates, key=lambda text: points[text] + _word_points(text), default="")


def _own_text(heading: LexborNode) -> str:
    """Without a label before it or the employer's link after it."""
    text = re.sub(
        rf"^{any_of('ads.label_title')} ?: ", "", clean(heading.text(separator=" ")[:300]), flags=re.IGNORECASE
    )
    return text.removesuffix(f" {first_text(heading, ['a[href]'])}")


def _is_link(heading: LexborNode) -> bool:
    """A logo, or the teaser of another job."""
    return bool(heading.css_first('a[href]:not([href^="#"])') or (heading.parent and heading.parent.tag == "a"))


def _word_points(text: str) -> int:
    return sum(worth for name, worth in WORD_POINTS.items() if word_start(f"ads.{name}").search(text))


def _is_no_title(text: str) -> bool:
    is_name = employer.is_placeholder(text) or (ends_in_legal_form(text) and not stated_in(text, "title"))
    is_section = len(text) < 50 and word_start("ads.sections").match(text) and _word_points(text) <= 0
    return bool(is_name or is_section or is_general(text))


def names_a_job(text: str) -> bool:
    return len(text) < 120 and _word_points(text) > 0


def is_general(heading: str) -> bool:
    return bool(word_start("ads.listing").fullmatch(heading))


def stated_in(whole: str, part: str) -> str:
    """The `title` or `company` in a page's title that says which is which, such as "Cook at Acme"."""
    found = (re.match(pattern, whole, re.IGNORECASE) for pattern in table("ads")["page_titles"])
    return next((match.groupdict().get(part, "") for match in found if match and not is_general(match["title"])), "")

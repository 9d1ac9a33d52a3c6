"""Reads a page, or what the bookmarklet sends of one: first its state, then the ad without the clutter around it."""

import re
from datetime import date
from html import escape

from selectolax.lexbor import LexborHTMLParser

from job_radar_crew.language.lists import word_start
from job_radar_crew.language.tables import table
from job_radar_crew.language.words import phrase
from job_radar_crew.models import Ad, Salary
from job_radar_crew.sources.ads import content as layout
from job_radar_crew.sources.ads import heading, structured
from job_radar_crew.sources.ads.employer import is_placeholder
from job_radar_crew.sources.ads.line_kinds import heads_requirements, is_general
from job_radar_crew.sources.ads.prose import build_ad, read_text
from job_radar_crew.sources.ads.state import MAX_LINES, SUBSTANTIAL, is_whole_ad, page_is_closed, says_closed, state_of
from job_radar_crew.sources.ads.values import Json
from job_radar_crew.sources.links import host_of
from job_radar_crew.sources.markup.blocks import PageLine, as_text, fragment_text, lines_in
from job_radar_crew.sources.markup.tree import first_text, parse_page

__all__ = ["LONGEST_AD", "read_capture", "read_page", "read_text"]

LONGEST_AD = 40_000  # characters; a longer text would be paid for in several prompts

SAVED_FROM = re.compile(rb"<!--\s*(?:saved from url=\(\d+\)|Page saved with SingleFile\s+url: )(https?://[!-~]+)")
MANY_TEASERS = 5
WHOLE_AD = 1500  # characters; a shorter description may be only the opening


def read_capture(url: str, text: str, data: str, today: date) -> Ad:
    """`data` is the page's JSON-LD. Portals leave that of an earlier job in place, so the text must show its title."""
    script = '<script type="application/ld+json">{}</script>'.format(data.replace("<", "\\u003c"))
    paragraphs = "".join(f"<p>{escape(line)}</p>" for line in text.splitlines())
    page = f"<!doctype html><head>{script}</head><body>{paragraphs}</body>".encode("utf-8-sig", "replace")
    seen = read_text(text, today).model_copy(update={"url": url or None})
    if data and seen.state != "expired" and len(structured.job_postings(parse_page(page, None))) == 1:
        stated = read_page(page, url, today=today)
        if stated.title and phrase(stated.title) in phrase(seen.title or text):
            return stated
    return seen


def read_page(
    content: bytes, url: str = "", status: int = 200, today: date | None = None, charset: str | None = None
) -> Ad:
    """A page that shows no ad gives its state and nothing else. `today` places a closing date without a year."""
    tree = parse_page(content, charset)
    posting = _own_posting(tree)
    addresses, title = _names(content, tree, posting)
    url = url or next(iter(addresses), "")
    marked = structured.description(posting) or _marked_description(tree)
    every_line = lines_in(tree.body)
    company = structured.company(posting, tree)
    if is_placeholder(company):
        company = heading.company_of(tree, title, every_line, url)
    location = structured.location(posting) or first_text(tree, table("ads")["selectors"]["location"])
    links = [node.attrs.get("href") or "" for node in tree.css('a[href^="http"]')[:300]]
    page_title = first_text(tree, heading.PAGE_TITLES)
    # A bot check in a frame and a password field have no text.
    gates = [node.html or "" for node in tree.css("iframe[src], input[type=password]")[:20]]
    whole_page = "\n".join([as_text(every_line), *gates])

    notices = [line.text for node in tree.css("dialog[open]")[:3] for line in lines_in(node)[:5]]
    lines = layout.visible_lines(tree, every_line)
    main = layout.main_lines(lines, title)
    text = _fuller(marked, as_text(main)) if posting.value else marked or as_text(main)
    state = state_of(status, page_title, [line.text for line in lines], text, bool(marked), whole_page)
    if says_closed([page_title, *notices]) or page_is_closed(lines, title, marked):
        state = "expired"
    if state == "live" and not marked and _lists_jobs(page_title, title, lines):
        state = "empty"
    if state != "live" and not (state == "expired" and marked):
        return Ad(state=state, url=url or None)
    # What sounds like a notice but proves nothing is left for the matcher to judge.
    doubts = [line.text for line in lines[:MAX_LINES] if line.text not in text and says_closed([line.text])]
    # Boxes with pay, workload and closing date stand anywhere from the title on.
    start = next((at for at, line in enumerate(lines) if line.text == title or line in main[:1]), 0)
    ad = build_ad(
        "\n".join([*doubts, text]) if state == "live" else text,
        title=title,
        company=company,
        location=location,
        url=url,
        salary=_stated_salary(posting, url, lines),
        employment=" ".join(posting.texts("employmentType")),
        deadline=structured.deadline(posting),
        posted=posting.day("datePosted") or today,
        beside=layout.unlinked_text(lines[start:]),
        stated_sites=posting.texts("hiringOrganization.sameAs") + posting.texts("hiringOrganization.url"),
        seen_links=links,
    )
    return ad.model_copy(update={"state": state})


def own_names(content: bytes) -> tuple[list[str], str]:
    """The addresses that a page gives as its own or that the browser noted when saving it, and the job's title."""
    tree = parse_page(content)
    return _names(content, tree, _own_posting(tree))


def _names(content: bytes, tree: LexborHTMLParser, posting: Json) -> tuple[list[str], str]:
    nodes = [*tree.css("link[rel=canonical]"), *tree.css('meta[property="og:url"]')]
    stated = ((node.attrs.get("href") or node.attrs.get("content") or "").strip() for node in nodes)
    noted = map(bytes.decode, SAVED_FROM.findall(content[:2000]))
    addresses = list(filter(host_of, [*stated, *noted, posting.text("url")]))
    return addresses, posting.text("title", "name") or heading.title_of(tree)


def _own_posting(tree: LexborHTMLParser) -> Json:
    """Among several, the one that the page is headed with. A page that lists jobs has none."""
    postings = structured.job_postings(tree) or _scripted_postings(tree)
    if len({posting.text("title") for posting in postings}) <= 1:
        return postings[0] if postings else Json()
    headed = f"{first_text(tree, heading.PAGE_TITLES)} {first_text(tree, ['h1'])}"
    own = [posting for posting in postings if posting.text("title") in headed]
    return max(own, key=lambda posting: len(posting.text("title")), default=Json())


def _scripted_postings(tree: LexborHTMLParser) -> list[Json]:
    """What scripts would show on a page that has no ad in it yet."""
    if not tree.css_first('script[type="application/json"]') or is_whole_ad(layout.unlinked_text(lines_in(tree.body))):
        return []
    return [posting for posting in structured.script_postings(tree) if is_whole_ad(structured.description(posting))]


def _marked_description(tree: LexborHTMLParser) -> str:
    nodes = (tree.css_first(selector) for selector in table("ads")["selectors"]["description"])
    without_scripts = (fragment_text(node.text()) for node in tree.css("noscript")[:10])
    return (
        structured.description(structured.microdata(tree))
        or next(filter(None, (as_text(lines_in(node)) for node in nodes)), "")
        or next(filter(is_whole_ad, without_scripts), "")
    )


def _fuller(marked: str, shown: str) -> str:
    """Structured data is free of clutter, but some portals put only a part of the ad there, or flatten it."""
    if len(shown) < SUBSTANTIAL:
        return marked or shown
    is_opening = len(marked) < WHOLE_AD and len(shown) > 1.5 * len(marked)
    shown_asks, marked_asks = (any(map(heads_requirements, text.splitlines())) for text in (shown, marked))
    lacks_requirements = len(shown) > len(marked) and shown_asks and not marked_asks
    is_flattened = marked.count("\n") < 2 and len(shown) > 0.9 * len(marked) and shown.count("\n") > 5
    return shown if is_opening or lacks_requirements or is_flattened else marked


def _lists_jobs(page_title: str, title: str, lines: list[PageLine]) -> bool:
    """No requirements, and a general heading or many teasers. With a list of tasks it takes both."""
    if layout.has_requirements(lines):
        return False
    tasks = sum(not line.linked and line.text.startswith("- ") and len(line.text) > layout.SENTENCE for line in lines)
    first_heading = next((line.text for line in lines if line.node.tag == "h1"), title)
    names = [name for name in (first_heading, heading.SEPARATOR.split(page_title)[0]) if name]
    has_teasers = sum(map(layout.is_teaser, lines)) >= MANY_TEASERS
    has_general_heading = bool(names) and all(map(is_general, names))
    return has_teasers + has_general_heading > (tasks >= 3)


def _stated_salary(posting: Json, url: str, lines: list[PageLine]) -> Salary | None:
    """Some portals fill in their own estimate where the ad names no pay. There only the ad's words count."""
    is_guessed = word_start("ads.estimating_portals").search(host_of(url)) or any(
        len(line.text) < 80 and not line.linked and word_start("pay.estimate").search(line.text) for line in lines
    )
    return None if is_guessed else structured.salary(posting)

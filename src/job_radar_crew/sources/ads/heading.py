"""The title and the company of a page that has no structured data.

A company takes two signs, since a lone name may be a town or a team.
"""

import re
from collections.abc import Sequence
from itertools import filterfalse, pairwise

from selectolax.lexbor import LexborHTMLParser, LexborNode

from job_radar_crew.language.employers import employer_key, same_employer
from job_radar_crew.language.legal_forms import ends_in_legal_form
from job_radar_crew.language.lists import any_of, word_start
from job_radar_crew.language.tables import table
from job_radar_crew.language.text import clean
from job_radar_crew.sources import links
from job_radar_crew.sources.ads import employer, structured
from job_radar_crew.sources.ads.employer import NAME
from job_radar_crew.sources.ads.line_kinds import has_mark, has_role, is_general, is_one_of, is_slogan, reads_as_title
from job_radar_crew.sources.markup.blocks import PageLine, as_text
from job_radar_crew.sources.markup.tree import first_text

SEPARATOR = re.compile(r" [|–—·•»›:-]+ |: ")
HEADING_POINTS = {"h1": 8, "h2": 2, "h3": 1, "b, strong": -2}
# The title for the browser's tab and the one for sharing. Either may be the same on every page of a site.
PAGE_TITLES = ("title", 'meta[property="og:title"]')
SITE_NAME = 'meta[property="og:site_name"]'

NEAR = 4  # lines above and below the title in which a page says whose job it is
MAIL_HOST = re.compile(r"@([\w-]+(?:\.[\w-]+)+)")
LOGO = re.compile(r"\W*\blogo\b(?: (?:of|von|der|de))?\W*", re.IGNORECASE)
COPYRIGHT = re.compile(rf"(?:©|Copyright)[ ©]*(?:[\d –-]{{4,11}},? )?({NAME})")


def title_of(tree: LexborHTMLParser) -> str:
    """Of the headings and the parts of the page's title, the one that looks most like the name of one job."""
    if marked := first_text(tree, table("ads")["selectors"]["title"]):
        return marked
    titles = _texts(tree, *PAGE_TITLES)
    points: dict[str, int] = {}
    for tag, worth in HEADING_POINTS.items():
        for node in tree.css(tag)[:20]:
            text = _own_text(node)
            is_repeated = worth > 0 and any(text in whole for whole in titles)
            if is_repeated or (not _is_link(node) and (worth > 0 or reads_as_title(text))):
                points.setdefault(text, worth + 7 * is_repeated)
    for whole in titles:
        for at, part in enumerate(SEPARATOR.split(_stated_in(whole, "title") or whole)):
            points[part] = max(points.get(part, 0), 4 if at == 0 else 3)
    site = _texts(tree, SITE_NAME, 'h1 a[href="/"]')
    return max(
        (text for text in points if text and text not in site and not _is_no_title(text)),
        key=lambda text: points[text] + 5 * has_role(text) + 4 * has_mark(text) - 6 * is_slogan(text),
        default="",
    )


def _texts(tree: LexborHTMLParser, *selectors: str) -> list[str]:
    return [text for selector in selectors if (text := first_text(tree, [selector]))]


def _own_text(heading: LexborNode) -> str:
    """Without a label before it or the employer's link after it."""
    text = clean(heading.text(separator=" ")[:300]).removesuffix(f" {first_text(heading, ['a[href]'])}")
    return re.sub(rf"^{any_of('ads.label_title')} ?: ", "", text, flags=re.IGNORECASE)


def _is_link(heading: LexborNode) -> bool:
    """A logo, or the teaser of another job."""
    return bool(heading.css_first('a[href]:not([href^="#"])') or (heading.parent and heading.parent.tag == "a"))


def _is_no_title(text: str) -> bool:
    is_name = employer.is_placeholder(text) or (ends_in_legal_form(text) and not _stated_in(text, "title"))
    is_section = len(text) < 50 and word_start("ads.sections").match(text) and not reads_as_title(text)
    return bool(is_name or is_section or is_general(text))


def _stated_in(whole: str, part: str) -> str:
    """The `title` or `company` in a page's title that says which is which, such as "Cook at Acme"."""
    found = (re.match(pattern, whole, re.IGNORECASE) for pattern in table("ads")["page_titles"])
    return next((match.groupdict().get(part, "") for match in found if match and not is_general(match["title"])), "")


def company_of(tree: LexborHTMLParser, title: str, lines: list[PageLine], url: str) -> str:
    """`lines` are those of the whole page."""
    titles = _texts(tree, *PAGE_TITLES)
    stated = (name for whole in titles if (name := _stated_in(whole, "company")) not in title)
    if name := first_text(tree, table("ads")["selectors"]["company"]) or next(stated, ""):
        return name
    text = as_text(lines)
    parts = [part for whole in titles for part in reversed(SEPARATOR.split(whole.replace(title, "")))]
    site = [*_texts(tree, SITE_NAME), *structured.site_owners(tree)]
    holders = COPYRIGHT.findall(text)[-1:]
    logos = [LOGO.sub(" ", clean(node.attrs.get("alt") or "")) for node in tree.css("img[alt]")[:5]]
    at = next((at for at, line in enumerate(lines) if title and line.text.startswith(title)), 0)
    below, above = lines[at + 1 : at + NEAR], lines[max(0, at - NEAR) : at]
    beside = _firm_in(below) or _under_label(lines)
    if _is_portal([*parts[:1], *site], lines, url):
        own, linked = _names([*site, *holders]), [line.text for line in below + above if line.linked]
        signs = [_names(sign, but=own) for sign in (parts, logos, linked)]
        near = lines[at : at + NEAR] + above
        return beside or _borne_out(signs, text, []) or _profile_link(near) or _firm_in(above[-2:])
    addresses = [url, *(f"https://{host}" for host in MAIL_HOST.findall(text)[:10])]
    owner = _borne_out([_names(sign) for sign in (parts, site, holders, logos)], text, addresses)
    # A site with a mere brand name may be a portal all the same.
    is_firm = ends_in_legal_form(owner) or employer.is_known_agency(owner)
    return owner if is_firm else beside or owner or _firm_in(lines[:at])


def _is_portal(names: list[str], lines: list[PageLine], url: str) -> bool:
    """An unknown portal shows by a name such as "Jobwelt", or by selling ads to employers."""
    sells_ads = any(line.linked and is_one_of(line.text.removeprefix("- "), "ads.portal_menu") for line in lines)
    named = (word_start("ads.portals").match(it) or word_start("ads.portal_like").search(_bare(it)) for it in names)
    return links.is_portal(url) or sells_ads or any(named)


def _borne_out(signs: list[list[str]], text: str, addresses: list[str]) -> str:
    """`signs` holds the names that each part of the page gives, the most telling part first."""
    for name in (name for sign in signs[:-1] for name in sign):
        agreeing = sum(any(same_employer(name, other) for other in sign) for sign in signs)
        has_address = any(employer.bears_name(address, name) for address in addresses)
        if agreeing > 1 or has_address or ends_in_legal_form(name) or employer.is_spoken_of(name, text):
            return name
    return ""


def _names(texts: list[str], but: Sequence[str] = ()) -> list[str]:
    """Those that could be an employer's, with a legal form first."""
    bare = filterfalse(word_start("ads.portal_like").search, (_bare(text) for text in texts if len(text) < 80))
    names = (name for name in bare if not (employer.is_placeholder(name) or is_general(name)))
    others = (name for name in names if not any(same_employer(name, it) for it in but))
    return sorted(others, key=ends_in_legal_form, reverse=True)


def _bare(name: str) -> str:
    """Without what makes it the name of a site: "Acme Careers" is Acme's."""
    general = any_of("ads.site_words")
    return re.sub(rf"^{general}(?: |$)| {general}$| \(.*\)$", "", name.strip(), flags=re.IGNORECASE).strip()


def _profile_link(lines: list[PageLine]) -> str:
    """Portals link the employer's name to its profile."""
    near = (link for line in lines for link in (*line.node.css("a[href]")[:5], line.node.parent) if link)
    profiles = (link for link in near if word_start("ads.profile_paths").search(link.attrs.get("href") or ""))
    names = (clean(link.text()[:80]) for link in profiles)
    return next((name for name in names if employer_key(name) and any(name in line.text for line in lines)), "")


def _under_label(lines: list[PageLine]) -> str:
    pairs = ((label.text, line.text) for label, line in pairwise(lines) if not (label.linked or line.linked))
    return next((name for label, name in pairs if is_one_of(label, "ads.employer") and re.fullmatch(NAME, name)), "")


def _firm_in(lines: list[PageLine]) -> str:
    """A name with a legal form, in a line such as "Seeland Robotik AG · Biel"."""
    captions = (line.text for line in lines if len(line.text) < 120 and not word_start("ads.client").search(line.text))
    parts = (part.strip("*_ ") for line in captions for part in re.split(r", | [|·•–—-] ", line))
    return next((part for part in parts if ends_in_legal_form(part) and re.fullmatch(NAME, part)), "")

"""The title and the company of a page that has no structured data.

A company takes two signs, since a lone name may be a town or a team.
"""

import re
from itertools import filterfalse, pairwise

from selectolax.lexbor import LexborHTMLParser, LexborNode

from job_radar_crew.language.employers import employer_key, same_employer
from job_radar_crew.language.legal_forms import ends_in_legal_form
from job_radar_crew.language.lists import any_of, word_start
from job_radar_crew.language.tables import table
from job_radar_crew.language.text import clean
from job_radar_crew.sources import links
from job_radar_crew.sources.ads import employer, structured
from job_radar_crew.sources.markup.blocks import PageLine, as_text
from job_radar_crew.sources.markup.tree import first_text

SEPARATOR = re.compile(r" [|–—·•»›:-]+ |: ")
HEADING_POINTS = {"h1": 8, "h2": 2, "h3": 1, "b, strong": -2}
# What the words of a candidate add, by their list in `data/ads.yaml`.
WORD_POINTS = {"occupations": 5, "title_marks": 4, "slogans": -6}

NEAR = 4  # lines above and below the title in which a page says whose job it is
MAIL_HOST = re.compile(r"@([\w-]+(?:\.[\w-]+)+)")
LOGO = re.compile(r"\W*\blogo\b(?: (?:of|von|der|de))?\W*", re.IGNORECASE)
COPYRIGHT = re.compile(rf"(?:©|Copyright)[ ©]*(?:[\d –-]{{4,11}},? )?({employer.NAME})")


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


def company_of(tree: LexborHTMLParser, title: str, lines: list[PageLine], url: str) -> str:
    """`lines` are those of the whole page."""
    if marked := first_text(tree, table("ads")["selectors"]["company"]):
        return marked
    titles = page_titles(tree)
    if stated := [name for whole in titles if (name := stated_in(whole, "company")) and name not in title]:
        return stated[0]
    text = as_text(lines)
    parts = [part for whole in titles for part in reversed(SEPARATOR.split(whole.replace(title, "")))]
    site = [first_text(tree, ['meta[property="og:site_name"]']), *structured.site_owners(tree)]
    holders = COPYRIGHT.findall(text)[-1:]
    at = next((at for at, line in enumerate(lines) if title and line.text.startswith(title)), 0)
    below, above = lines[at + 1 : at + NEAR], lines[max(0, at - NEAR) : at]
    beside = _name_in(below) or _under_label(lines)
    if _is_portal([*parts[:1], *site], lines, url):
        own = _names([*site, *holders])
        signs = [_names(parts), _names(_logos(tree)), _names([line.text for line in below + above if line.linked])]
        signs = [[name for name in sign if not any(same_employer(name, it) for it in own)] for sign in signs]
        return (
            beside
            or _borne_out(signs, text, [])
            or _profile_link(lines[at : at + NEAR] + above)
            or _name_in(above[-2:])
        )
    addresses = [url, *(f"https://{host}" for host in MAIL_HOST.findall(text)[:10])]
    signs = [_names(parts), _names(site), _names(holders), _names(_logos(tree))]
    owner = _borne_out(signs, text, addresses)
    # A site with a mere brand name may be a portal all the same.
    is_firm = ends_in_legal_form(owner) or employer.is_known_agency(owner)
    return owner if is_firm else beside or owner or _name_in(lines[:at])


def _is_portal(names: list[str], lines: list[PageLine], url: str) -> bool:
    """An unknown portal shows by a name such as "Jobwelt", or by selling ads to employers."""
    return (
        links.is_portal(url)
        or any(
            word_start("ads.portals").match(name) or word_start("ads.portal_like").search(_bare(name)) for name in names
        )
        or any(line.linked and word_start("ads.portal_menu").fullmatch(line.text.removeprefix("- ")) for line in lines)
    )


def _borne_out(signs: list[list[str]], text: str, addresses: list[str]) -> str:
    """`signs` holds the names that each part of the page gives, the most telling part first."""
    for name in (name for sign in signs[:-1] for name in sign):
        agreeing = sum(any(same_employer(name, other) for other in sign) for sign in signs)
        is_spoken_of = employer.is_spoken_of(name, text) or any(
            employer.bears_name(address, name) for address in addresses
        )
        if agreeing > 1 or is_spoken_of or ends_in_legal_form(name):
            return name
    return ""


def _names(texts: list[str]) -> list[str]:
    bare = (_bare(text) for text in texts if len(text) < 80)
    names = (name for name in bare if not (employer.is_placeholder(name) or is_general(name)))
    return sorted(filterfalse(word_start("ads.portal_like").search, names), key=ends_in_legal_form, reverse=True)


def _bare(name: str) -> str:
    """Without what makes it the name of a site: "Acme Careers" is Acme's."""
    general = any_of("ads.site_words")
    return re.sub(rf"^{general}(?: |$)| {general}$| \(.*\)$", "", name.strip(), flags=re.IGNORECASE).strip()


def _logos(tree: LexborHTMLParser) -> list[str]:
    return [LOGO.sub(" ", clean(node.attrs.get("alt") or "")) for node in tree.css("img[alt]")[:5]]


def _profile_link(lines: list[PageLine]) -> str:
    """Portals link the employer's name to its profile."""
    near = (link for line in lines for link in (*line.node.css("a[href]")[:5], line.node.parent) if link)
    names = (
        clean(link.text()[:80]) for link in near if word_start("ads.profile_paths").search(link.attrs.get("href") or "")
    )
    return next((name for name in names if employer_key(name) and any(name in line.text for line in lines)), "")


def _under_label(lines: list[PageLine]) -> str:
    labelled = (
        line for label, line in pairwise(lines) if not label.linked and word_start("ads.employer").fullmatch(label.text)
    )
    return next((line.text for line in labelled if not line.linked and re.fullmatch(employer.NAME, line.text)), "")


def _name_in(lines: list[PageLine]) -> str:
    return employer.name_among([line.text for line in lines])

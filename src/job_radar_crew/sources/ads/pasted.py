"""Finds title, employer and place in plain text, such as a copied page. What is not sure stays empty."""

import re
from itertools import pairwise, takewhile
from typing import NamedTuple

from job_radar_crew.language.amounts import find_amounts
from job_radar_crew.language.employers import same_employer
from job_radar_crew.language.legal_forms import ends_in_legal_form, legal_form_pattern
from job_radar_crew.language.lists import any_of, word_start
from job_radar_crew.sources.ads import employer
from job_radar_crew.sources.ads import line_kinds as kinds
from job_radar_crew.sources.ads.line_kinds import PARTS, is_fact, is_name, is_place, is_prose, matched, names_job

MAX_LINES = 600
NEAR = 4  # lines under a title in which the facts about the job begin
STARS = re.compile(r"[ ·]*\d[.,]\d ?[★☆]?$")


class Heading(NamedTuple):
    title: str
    company: str
    place: str
    own: slice  # the lines that are about this job, without the menus above and the other jobs below


def read_heading(lines: list[str]) -> Heading:
    """`lines` are those with any text."""
    lines = lines[:MAX_LINES]
    first = lines[: _end_of_ad(lines, 0)]
    title, company, at = _stated(first) or _headline(first) or ("", "", 0)
    own = slice(at - (at > 0 and is_prose(lines[at - 1])), _end_of_ad(lines, at))  # from "Acme is looking for a"
    lines, text = lines[: own.stop], "\n".join(lines[own])
    if not company:
        title, company = _parted(title, lines)
    head = [line for line in _before_body(lines[at + 1 : at + 6 * NEAR]) if title and line != lines[at]]
    company = company or labelled_company(text) or (title and _name_beside(lines, at, head, text))
    company = company or company_in_prose(text) or _signed(lines, at)
    return Heading(_without_pay(title), company, _place(head, company, text), own)


def labelled_company(text: str) -> str:
    """Not what follows the label in "Company: a firm of 50 people"."""
    name = _first_part(_labelled(text, "company"))
    return name if is_name(name) and not re.search(r"\d+ [a-z]", name) else ""


def labelled_place(text: str) -> str:
    """Not what follows the label in "Location: on site"."""
    return "" if is_fact(place := _labelled(text, "location")) and not is_place(place) else place


def company_in_prose(text: str) -> str:
    """The one company that an ad presents: "Die Acme AG baut", or "At Acme, we" with the name used again."""
    no_name, is_a, is_hiring = (any_of(f"ads.{key}") for key in ("no_name", "is_a", "is_hiring"))
    opening = rf"^(?:(?:Die|Bei der|Bei|The|At|Chez|La société) )?(?!{no_name} )"
    firms = re.findall(rf"{opening}({employer.NAME}? {legal_form_pattern()}),? [a-z]", text, re.MULTILINE)
    name = rf"(?!{no_name} |(?:The|Die|This|It|There|Es|Il|Le|La) )({employer.NAME})"
    introduced = rf"(?i:{any_of('pasted.before_name')}) {name}(?=[,:?!]|$| (?:we|on|nous)\b)"
    described = rf"^(?={name} {is_a}\b)[^.\n]{{0,120}}?\b(?i:{any_of('pasted.firm_words')})"
    found = re.findall(rf"{introduced}|{described}|^{name} {is_hiring}\b", text, re.MULTILINE)
    brands = filter(kinds.is_employer_name, map("".join, found))
    names = [it for it in brands if len(re.findall(rf"\b{re.escape(it.split()[0])}\b", text)) > 1] + firms
    longest = max(names, key=len, default="")
    return longest if all(same_employer(longest, it) or longest.startswith(it) for it in names) else ""


def _labelled(text: str, field: str) -> str:
    """The value of a line such as "Arbeitsort: Bern" or "**Company:** Acme"."""
    line = rf"^[-* ]*{any_of(f'ads.label_{field}')}\** ?:\** *\n?([^\n|·]{{2,80}}?) *(?:[|·]|$)"
    found = re.search(line, text, re.IGNORECASE | re.MULTILINE)
    return found[1].strip("*_ ") if found else ""


def _end_of_ad(lines: list[str], at: int) -> int | None:
    """Where other jobs begin, below the ad's first section or else its first prose."""
    below = range(at, len(lines))
    starts = (n for is_start in (kinds.heads_section, is_prose) for n in below if n and is_start(lines[n]))
    return next((end for end in range(next(starts, len(lines)), len(lines)) if kinds.ends_ad(lines[end])), None)


def _before_body(lines: list[str]) -> list[str]:
    return list(takewhile(lambda line: not (is_prose(line) or kinds.heads_section(line)), lines))


def _stated(lines: list[str]) -> tuple[str, str, int] | None:
    """Title, employer and the title's line, where the portal says which job is open."""
    found = [(match, at) for at, line in enumerate(lines) if (match := matched("statements", line))]
    found = [(it, at) for it, at in found if "company" not in it.groupdict() or it["title"] in lines[:at]]
    if len({match["title"] for match, _ in found}) != 1:
        return None
    match, at = max(found, key=lambda each: "company" in each[0].groupdict())
    if company := match.groupdict().get("company", ""):
        at = max(above for above, line in enumerate(lines[:at]) if line == match["title"])
    return match["title"], company if company in lines else company.removesuffix("."), at


def _headline(lines: list[str]) -> tuple[str, str, int] | None:
    """The one line above the ad's sections that names a job and has the job's facts under it."""
    found: list[int] = []
    for at, line in enumerate(lines):
        is_body = is_prose(line) and any(map(is_prose, lines[at + 1 : at + 2]))
        opens_section = kinds.heads_section(line) and any(len(each.split()) > 4 for each in lines[at + 1 : at + 3])
        if opens_section or (found and (is_body or kinds.is_one_of(line, "closed.openings") or kinds.ends_ad(line))):
            break
        has_button = len(found) == 1 and any(map(kinds.is_apply, lines[found[0] : at]))
        if kinds.is_one_of(line, "pasted.restarts") and not has_button:
            found = []
        elif title := _labelled(line, "title"):
            if names_job(title) or not at:
                return title, "", at
        elif found and at - found[-1] <= 2 * NEAR and not names_job(line):
            continue  # the employer, its trade or its town
        elif kinds.may_be_title(line) and _heads_job(lines, at):
            found.append(at)
    if len({lines[at].casefold() for at in found}) > 1:
        # Beside a list of results, the open job is the last, and stands in the list too.
        is_listed = lines[found[-1]] in lines[: found[-1]]
        marked = [at for at in found if kinds.has_mark(lines[at])]
        found = found[-1:] if is_listed else marked if len(marked) == 1 and found[-1] - found[0] < NEAR else []
    return (lines[found[-1]], "", found[-1]) if found and not _has_rival(lines[found[-1] + 1 :]) else None


def _heads_job(lines: list[str], at: int) -> bool:
    line, below = lines[at], [each for each in lines[at + 1 : at + 1 + 2 * NEAR] if each != lines[at]][:NEAR]
    above = [each for each in lines[max(0, at - NEAR) : at] if not kinds.is_trimming(each)][-2:]
    has_facts = any(_is_key_fact(each) or is_place(each) for each in _before_body(below))
    if "%" in line and sum(map(is_prose, lines[:at])) > 1 and not any(map(is_place, below)):
        return False  # below the ad's prose, a percentage belongs to a perk
    if names_job(line):
        opens_ad = not above or kinds.has_mark(line) or (is_prose(above[-1]) and not above[-1].endswith("."))
        leads_body = _before_body(lines[at + 1 : at + 3]) != lines[at + 1 : at + 3]
        return has_facts or opens_ad or (leads_body and not any(map(is_prose, lines[max(0, at - 3 * NEAR) : at])))
    # A title in words that no list knows takes an employer right beside it that is known as one.
    if not has_facts or is_place(line) or kinds.is_one_of(line, "pasted.departments") or _is_employer(line, lines):
        return False
    if any(map(_is_job_title, above + below)):
        return False
    is_on_top = not at and (is_fact(below[0]) or is_place(below[0]))
    return is_on_top or any(_is_employer(name, lines) for name in filter(is_name, [_first_part(below[0]), *above[-1:]]))


def _is_job_title(line: str) -> bool:
    return kinds.may_be_title(line) and names_job(line)


def _is_key_fact(line: str) -> bool:
    return is_fact(line) or kinds.is_apply(line)


def _has_rival(lines: list[str]) -> bool:
    """Whether another job is headed, in unknown words, between a title and the first button. It may be the open one."""
    head = lines[: next((at for at, line in enumerate(lines) if kinds.is_apply(line)), 0)]
    head = _before_body([line for line in head if not kinds.is_trimming(line)])
    cards = zip(head, head[1:], head[2:], head[3:], strict=False)
    has_card = any(is_fact(fact) and is_name(a) and is_name(b) and is_place(place) for fact, a, b, place in cards)
    return has_card and any(map(is_place, head[:3]))


def _without_pay(title: str) -> str:
    """Agencies append the pay, and other lures before it. Which part is the title is then not sure."""
    parts = re.split(r" [|–—-] ", title)
    if len(parts) == 1 or not any(amount.currency for amount in find_amounts(parts[-1])):
        return title
    return parts[0] if len(parts) == 2 else ""


def _parted(title: str, lines: list[str]) -> tuple[str, str]:
    """A title and the employer that follows it in the same line."""
    others = [line for line in lines if title not in line]
    for joint in re.finditer(r",? (?:(?P<word>at|bei der|bei|chez|@) |[|–—-] )?", title):
        name = _first_part(title[joint.end() :])
        is_known = joint["word"] or name in others or (joint[0] != " " and _is_employer(name, others))
        if is_known and kinds.is_employer_name(name):
            return title[: joint.start()], name
    return title, ""


def _name_beside(lines: list[str], at: int, head: list[str], text: str) -> str:
    above = [line for line in lines[max(0, at - 2 * NEAR) : at] if not kinds.is_trimming(line) and line != lines[at]]
    above, below = above[-2:], [line for line in head if not kinds.is_trimming(line)]
    # Further up, or with a name under the title too, a name may belong to the last job of a list.
    if above[1:] and not (is_fact(above[1]) or is_place(above[1]) or above[0].lower() == above[1].lower()):
        above = [line for line in above if line == above[1] or matched("captions", line)]
    if below and kinds.is_free(below[0]) and not is_place(below[0]) and lines[at] in lines[: max(0, at - 2)]:
        above = []
    after_facts = [line for line in below[:3] if not is_fact(line) and not names_job(line)][:1]
    for line in [*below[:1], *reversed(above), *after_facts]:
        name = caption["name"] if (caption := matched("captions", line)) else _first_part(line)
        if is_name(name) and _is_employer(name, lines):
            return name
    # A board may name the employer above the title and again further down.
    repeated = (name for name in above[-1:] if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE))
    return _name_before_place(below) or next(filter(kinds.is_employer_name, repeated), "")


def _name_before_place(below: list[str]) -> str:
    """Title, employer, place is the order of nearly every portal."""
    if not below or is_place(_first_part(below[0])):
        return ""
    following = (part for line in below[1:3] for part in PARTS.split(line))
    name, place, fact, *_ = [*re.split(r" [|·•–—-] ", below[0]), *following, "", ""]
    name = STARS.sub("", name)
    is_town = is_place(place) or (is_name(place) and " " in name and _is_key_fact(fact))
    return name if is_town and "," not in name and kinds.is_employer_name(name) else ""


def _signed(lines: list[str], at: int) -> str:
    """The name in a hiring system's own phrases, or at the very top of an employer's site."""
    signed = [found["name"] for line in lines[at:] if (found := matched("signatures", line))]
    signed += [name for line in lines[:at] if (name := line.removeprefix(f"{lines[at]} ")) != line and name in lines]
    if at and not any(map(_is_job_title, lines[:at])):
        signed += filter(_sounds_like_employer, lines[0].split(" | "))
    return next(filter(is_name, signed), "")


def _first_part(line: str) -> str:
    """Of "Acme AG, Bern" or "Acme · Bern", the name."""
    part = STARS.sub("", PARTS.split(line)[0]).strip("*_ ")
    name, _, rest = re.sub(r" (?:[–—-]|in|à) ", ", ", part).partition(", ")
    return name if rest and is_place(rest) else part


def _is_employer(name: str, lines: list[str]) -> bool:
    """By its legal form, its logo, its rating, or the way in which the ad speaks of it."""
    text = "\n".join(lines)
    named = (matched("captions", line) or matched("signatures", line) for line in lines if name in line)
    ratings = re.findall(rf"(?m)^{re.escape(name)}[ ·\n]+(.+)", text)
    is_rated = any(kinds.is_one_of(rating, "pasted.rating") for rating in ratings)
    is_named = any(found["name"] == name for found in named if found)
    return is_rated or is_named or _sounds_like_employer(name) or employer.is_spoken_of(name, text)


def _sounds_like_employer(name: str) -> bool:
    return ends_in_legal_form(name) or bool(word_start("pasted.kinds").search(name) and not names_job(name))


def _place(head: list[str], company: str, text: str) -> str:
    for label, value in pairwise(head):
        if kinds.is_one_of(label.rstrip(" :"), "ads.label_location") and not is_fact(value):
            return value
    rest = (line.removeprefix(company).lstrip(" ,·|•–—-") for line in head if ":" not in line)
    parts = [part for line in rest for part in PARTS.split(line) if part and not kinds.is_trimming(part)]
    # A small town is known by its position: first after the names, and right above the other facts.
    is_town = company and parts[1:] and is_name(parts[0]) and len(parts[0].split()) < 3 and _is_key_fact(parts[1])
    return next(filter(is_place, parts), "") or labelled_place(text) or (parts[0] if is_town else "")

"""Finds title, employer and place in text that was copied from a page. What is not sure stays empty."""

import re
from dataclasses import dataclass

from job_radar_crew.language.amounts import find_amounts
from job_radar_crew.language.employers import same_employer
from job_radar_crew.language.legal_forms import ends_in_legal_form
from job_radar_crew.language.lists import any_of, pattern, word_start
from job_radar_crew.sources.ads import employer
from job_radar_crew.sources.ads.line_kinds import (
    PARTS,
    has_button,
    heads_section,
    is_fact,
    is_free,
    is_name,
    is_one_of,
    is_place,
    is_prose,
    is_trimming,
    matched,
    may_be_title,
    names_job,
)

MAX_LINES = 600
NEAR = 4  # lines under a title in which the facts about the job begin
STARS = re.compile(r"[ ·]*\d[.,]\d ?[★☆]?$")


@dataclass(frozen=True)
class Heading:
    title: str
    company: str
    place: str
    own: slice  # the lines that are about this job, without the menus above and the other jobs below


def read_heading(lines: list[str]) -> Heading:
    """`lines` are those with any text."""
    whole, lines = len(lines), lines[:MAX_LINES]
    first = lines[: _end_of_ad(lines, 0) or None]
    title, company, at = _stated(first) or _headline(first) or ("", "", 0)
    end = _end_of_ad(lines, at) or whole
    start = at - (at > 0 and is_prose(lines[at - 1]))  # "Acme is looking for a"
    lines, text = lines[:end], "\n".join(lines[start:end])
    if not company:
        title, company = _parted(title, lines)
    head = _head(lines, at) if title else []
    company = company or _labelled_name(text) or (title and _name_beside(lines, at, head, text))
    company = company or _name_in_prose(text) or _signed(lines, at)
    return Heading(_without_pay(title), company, _place(head, company, text), slice(start, end))


def _without_pay(title: str) -> str:
    """Agencies append the pay, and other lures before it. Which part is the title is then not sure."""
    parts = re.split(r" [|–—-] ", title)
    if len(parts) == 1 or not any(amount.currency for amount in find_amounts(parts[-1])):
        return title
    return parts[0] if len(parts) == 2 else ""


def labelled(text: str, field: str) -> str:
    """The value of a line such as "Arbeitsort: Bern" or "**Company:** Acme"."""
    line = rf"^[-* ]*{any_of(f'ads.label_{field}')}\** ?:\** *\n?([^\n|·]{{2,80}}?) *(?:[|·]|$)"
    found = re.search(line, text, re.IGNORECASE | re.MULTILINE)
    return found[1].strip("*_ ") if found else ""


def _stated(lines: list[str]) -> tuple[str, str, int] | None:
    """Title, employer and the title's line, where the portal says which job is open."""
    found = [(match, at) for at, line in enumerate(lines) if (match := matched("statements", line))]
    found = [(it, at) for it, at in found if "company" not in it.groupdict() or it["title"] in lines[:at]]
    if len({match["title"] for match, _ in found}) != 1:
        return None
    match, at = max(found, key=lambda each: "company" in each[0].groupdict())
    company = match.groupdict().get("company", "")
    if company:
        at = max(above for above, line in enumerate(lines[:at]) if line == match["title"])
    return match["title"], company if company in lines else company.removesuffix("."), at


def _headline(lines: list[str]) -> tuple[str, str, int] | None:
    """The one line above the ad's sections that names a job and has the job's facts under it."""
    found: list[int] = []
    for at, line in enumerate(lines):
        is_body = is_prose(line) and any(map(is_prose, lines[at + 1 : at + 2]))
        opens_section = heads_section(line) and any(len(each.split()) > 4 for each in lines[at + 1 : at + 3])
        if opens_section or (found and (is_body or is_one_of("closed.openings", line) or _ends_ad(line))):
            break
        if is_one_of("pasted.restarts", line) and not (found and has_button(lines[found[-1] : at]) and len(found) == 1):
            found = []
        elif title := labelled(line, "title"):
            if names_job(title) or not (found or at):
                return title, "", at
        elif found and at - found[-1] <= 2 * NEAR and not names_job(line):
            continue  # the employer, its trade or its town
        elif may_be_title(line) and _heads_job(lines, at):
            found.append(at)
    titles = {lines[at].casefold() for at in found}
    if len(titles) > 1:
        # Beside a list of results, the open job is the last, and stands in the list too.
        is_listed = lines[: found[-1]].count(lines[found[-1]]) > 0
        marked = [at for at in found if word_start("pasted.marks").search(lines[at])]
        found = found[-1:] if is_listed else marked if len(marked) == 1 and found[-1] - found[0] < NEAR else []
    return (lines[found[-1]], "", found[-1]) if found and not _has_rival(lines[found[-1] + 1 :]) else None


def _heads_job(lines: list[str], at: int) -> bool:
    line, below = lines[at], [each for each in lines[at + 1 : at + 1 + 2 * NEAR] if each != lines[at]][:NEAR]
    before = [each for each in lines[max(0, at - NEAR) : at] if not is_trimming(each)]
    above = before[-1:]
    has_facts = any(is_fact(each) or is_place(each) or is_one_of("pasted.apply", each) for each in _before_body(below))
    if "%" in line and sum(map(is_prose, lines[:at])) > 1 and not any(map(is_place, below)):
        return False  # below the ad's prose, a percentage belongs to a perk
    if names_job(line):
        opens_ad = not above or word_start("pasted.marks").search(line) or (is_prose(above[0]) and above[0][-1] != ".")
        return bool(
            has_facts
            or opens_ad
            or (not any(map(is_prose, lines[max(0, at - 3 * NEAR) : at])) and _leads_body(lines, at))
        )
    # A title in words that no list knows takes an employer right beside it that is known as one.
    text = "\n".join(lines)
    if _is_employer(line, lines, text) or not has_facts or is_place(line) or is_one_of("pasted.departments", line):
        return False
    if any(may_be_title(each) and names_job(each) for each in before[-2:] + below):
        return False
    names = [_first_part(below[0]), *above]
    is_on_top = not at and (is_fact(below[0]) or is_place(below[0]))
    return is_on_top or any(is_name(name) and _is_employer(name, lines, text) for name in names)


def _has_rival(lines: list[str]) -> bool:
    """Whether another job is headed, in unknown words, between a title and the first button. It may be the open one."""
    head = lines[: next((at for at, line in enumerate(lines) if is_one_of("pasted.apply", line)), 0)]
    head = _before_body([line for line in head if not is_trimming(line)])
    blocks = zip(head, head[1:], head[2:], head[3:], strict=False)
    return any(map(is_place, head[:3])) and any(
        is_fact(fact) and is_name(first) and is_name(second) and is_place(place)
        for fact, first, second, place in blocks
    )


def _leads_body(lines: list[str], at: int) -> bool:
    return any(is_prose(line) or heads_section(line) for line in lines[at + 1 : at + 3])


def _parted(title: str, lines: list[str]) -> tuple[str, str]:
    """A title and the employer that follows it in the same line."""
    text = "\n".join(line for line in lines if title not in line)
    for joint in re.finditer(r",? (?:(?P<word>at|bei der|bei|chez|@) |[|–—-] )?", title):
        name = _first_part(title[joint.end() :])
        is_known = name in lines or (joint[0] != " " and _is_employer(name, lines, text))
        if is_name(name) and not names_job(name) and (is_known or joint["word"]):
            return title[: joint.start()], name
    return title, ""


def _head(lines: list[str], at: int) -> list[str]:
    return [line for line in _before_body(lines[at + 1 : at + 6 * NEAR]) if line != lines[at]]


def _before_body(lines: list[str]) -> list[str]:
    return lines[: next((at for at, line in enumerate(lines) if is_prose(line) or heads_section(line)), None)]


def _end_of_ad(lines: list[str], at: int) -> int:
    body = next((below for below in range(at, len(lines)) if heads_section(lines[below])), 0) or next(
        (below for below in range(at, len(lines)) if is_prose(lines[below])), len(lines)
    )
    ends = (end for end in range(body, len(lines)) if _ends_ad(lines[end]))
    return next(ends, 0)


def _ends_ad(line: str) -> bool:
    return len(line) < 70 and bool(pattern("ads.trailer").match(line))


def _name_beside(lines: list[str], at: int, head: list[str], text: str) -> str:
    above = [line for line in lines[max(0, at - 2 * NEAR) : at] if not is_trimming(line) and line != lines[at]][-2:]
    below = [line for line in head if not is_trimming(line)]
    # Further up, or with a name under the title too, a name may belong to the last job of a list.
    if above[1:] and not (is_fact(above[1]) or is_place(above[1]) or above[0].lower() == above[1].lower()):
        above = [line for line in above if line == above[1] or matched("captions", line)]
    if below and is_free(below[0]) and not is_place(below[0]) and lines[at] in lines[: max(0, at - 2)]:
        above = []
    for line in below[:1] + above[::-1]:
        caption = matched("captions", line)
        name = caption["name"] if caption else _first_part(line)
        if is_name(name) and (caption or _is_employer(name, lines, text) or _stands_in(name, text)):
            return name
    # Pay or workload may come first, and a board may name the employer above the title and again further down.
    later = [_first_part(line) for line in below[:3] if not is_fact(line)][:1]
    names = [name for name in later if _is_employer(name, lines, text)]
    names += [name for name in above[-1:] if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE)]
    return _name_before_place(below) or next((name for name in names if is_name(name) and not names_job(name)), "")


def _name_before_place(below: list[str]) -> str:
    """Title, employer, place is the order of nearly every portal."""
    first = re.split(r" [|·•–—-] ", below[0]) if below and not is_place(_first_part(below[0])) else []
    name, place, fact, *_ = [*(first or [""]), *(part for line in below[1:3] for part in PARTS.split(line)), "", ""]
    name = STARS.sub("", name)
    is_small_town = is_name(place) and " " in name and (is_fact(fact) or is_one_of("pasted.apply", fact))
    return (
        name if is_name(name) and "," not in name and not names_job(name) and (is_place(place) or is_small_town) else ""
    )


def _signed(lines: list[str], at: int) -> str:
    """The name in a hiring system's own phrases, or at the very top of an employer's site."""
    signed = [found["name"] for line in lines[at:] if (found := matched("signatures", line))]
    signed += [name for line in lines[:at] if (name := line.removeprefix(f"{lines[at]} ")) != line and name in lines]
    top = [part for part in lines[0].split(" | ") if at and _sounds_like_one(part) and not names_job(part)]
    is_list = any(may_be_title(line) and names_job(line) for line in lines[:at])
    return next(filter(is_name, signed + ([] if is_list else top)), "")


def _first_part(line: str) -> str:
    """Of "Acme AG, Bern" or "Acme · Bern", the name."""
    part = STARS.sub("", PARTS.split(line)[0]).strip("*_ ")
    name, _, rest = re.sub(r" (?:[–—-]|in|à) ", ", ", part).partition(", ")
    return name if rest and is_place(rest) else part


def _is_employer(name: str, lines: list[str], text: str) -> bool:
    """By its legal form, its logo, its rating, or the way in which the ad speaks of it."""
    if _sounds_like_one(name) or employer.is_spoken_of(name, text):
        return True
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        if name in line:
            named = matched("captions", line) or matched("signatures", line)
            is_rated = (line == name and is_one_of("pasted.rating", following)) or (line != name == STARS.sub("", line))
            if is_rated or (named and named["name"] == name):
                return True
    return False


def _sounds_like_one(name: str) -> bool:
    return ends_in_legal_form(name) or bool(word_start("pasted.kinds").search(name) and not names_job(name))


def _stands_in(name: str, text: str) -> bool:
    """Whether the prose has the name as a subject. A town comes after "in" or "à"."""
    subject = rf"(?:^|[.,!?] )(?:Die |Das |The |Le |La )?{re.escape(name)} [a-zé]"
    return any(re.search(subject, line) for line in text.splitlines() if is_prose(line))


def _labelled_name(text: str) -> str:
    name = labelled(text, "company")
    return name if is_name(name) and not re.search(r"\d+ [a-z]", name) else ""


def _name_in_prose(text: str) -> str:
    """The one name that the ad brings up as its company's, and uses again."""
    before, after = any_of("pasted.before_name"), any_of("ads.after_company")
    name = rf"(?!{any_of('ads.no_name')} |(?:The|Die|This|It|There|Es|Il|Le|La) )({employer.NAME})"
    found = re.findall(rf"(?i:{before}) {name}(?=[,:?!]|$| (?:we|on|nous)\b)|^{name} {after}\b", text, re.MULTILINE)
    names = [it for it in (first or second for first, second in found) if is_name(it) and not names_job(it)]
    names = [it for it in names if len(re.findall(rf"\b{re.escape(it.split()[0])}\b", text)) > 1]
    longest = max(names, key=len, default="")
    return longest if all(same_employer(longest, it) or longest.startswith(it) for it in names) else ""


def _place(head: list[str], company: str, text: str) -> str:
    for line, following in zip(head, [*head[1:], ""], strict=False):
        if pattern("ads.label_location").fullmatch(line.rstrip(" :")) and following and not is_fact(following):
            return following
    rest = (line.removeprefix(company).lstrip(" ,·|•–—-") for line in head if ":" not in line)
    parts = [part for line in rest for part in PARTS.split(line) if part and not is_trimming(part)]
    stated = labelled(text, "location")
    places = [*filter(is_place, parts), *([] if is_fact(stated) else [stated])]
    # A small town is known by its position: first after the names, and right above the other facts.
    if company and len(parts) > 1 and is_name(parts[0]) and (is_fact(parts[1]) or is_one_of("pasted.apply", parts[1])):
        places.append(parts[0] if len(parts[0].split()) < 3 else "")
    return next(filter(None, places), "")

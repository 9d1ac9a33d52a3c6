"""What a card says beside title, company and place: teaser, pay and workload, and sometimes the whole ad."""

import re
import textwrap
from functools import cache
from itertools import takewhile

from job_radar_crew.language.amounts import currency_pattern
from job_radar_crew.language.lists import any_of, pattern, whole_words
from job_radar_crew.language.text import fold
from job_radar_crew.models import Ad, Posting
from job_radar_crew.sources.alerts.cards import Card
from job_radar_crew.sources.alerts.kinds import BUTTONS, is_courtesy
from job_radar_crew.sources.alerts.lines import MAIL_ADDRESS, MailLine
from job_radar_crew.sources.alerts.names import DOT
from job_radar_crew.sources.markup import SAME_LINE
from job_radar_crew.sources.markup.pieces import MAX_PIECE

LONE_CARD_LINES = 24
MAX_FACT = 80
SHORTEST_TEASER, LONGEST_TEASER = 30, 300
WHOLE_AD = 1000  # characters
AD_LINES = 6
AFTERWORD = 400  # characters below the last button that are the portal's and no longer the ad's
PERCENT_RANGE = re.compile(r"\d\d ?%? ?[-–] ?\d{2,3} ?%")  # a single figure may say how well the job fits
CUT_OFF = ("...", "…")


def with_details(postings: list[Posting], cards: list[Card], lines: list[MailLine]) -> list[Posting]:
    """One posting for each card, repeats included."""
    reader = _reader_of(lines)
    ends = [*(card.at - len(card.before) * card.owns_before for card in cards[1:]), len(lines)]
    detailed = []
    for posting, card, end in zip(postings, cards, ends, strict=False):
        below = list(takewhile(lambda line: not _ends_the_jobs(line), lines[card.at + 1 : end]))
        # With no second card, nothing shows where the first ends.
        own = below[:LONE_CARD_LINES] if len(cards) == 1 else below[: len(card.after)]
        pay = _pay([*own, card.title])
        values = {"teaser": _teaser(own, posting, reader), "workload": _workload(own), "pay": pay}
        found = posting.model_copy(update=values | {"pay_estimated": _is_estimate(pay)})
        found.ad = _whole_ad(below, found, reader)
        detailed.append(found)
    if len(detailed) > 1 and not any(posting.teaser for posting in detailed[:-1]):
        detailed[-1].teaser = ""  # it is the mail's closing word
    return detailed


def without_text(posting: Posting) -> Posting:
    return posting.model_copy(update={"teaser": "", "ad": None})


def without_reader(posting: Posting, names: list[str]) -> Posting:
    """Drops each line of teaser and ad that holds one of these, such as the user's full name or mail address."""

    def kept(text: str) -> str:
        return "\n".join(line for line in text.splitlines() if not any(fold(name) in fold(line) for name in names))

    ad = posting.ad and posting.ad.model_copy(update={"text": kept(posting.ad.text)})
    return posting.model_copy(update={"teaser": kept(posting.teaser), "ad": ad})


def _reader_of(lines: list[MailLine]) -> re.Pattern[str] | None:
    """The name by which the mail greets its reader."""
    for line in lines[:12]:
        greeting = rf"{any_of('cards.greeting')}(?: (?:Tag|Morgen|Frau|Herr|Mrs?|Ms|Madame|Monsieur)\b\.?)*"
        if found := re.match(rf"(?i:{greeting}),? (?P<name>[A-ZÀ-Ý][\w'-]+(?: [A-ZÀ-Ý][\w'-]+)?)", line.text):
            return re.compile(rf"\b(?i:{'|'.join(map(re.escape, found['name'].split()))})\b")
    return None


def _ends_the_jobs(line: MailLine) -> bool:
    folded = fold(line.text[:300])
    return bool(whole_words("alerts.footer").search(folded) or whole_words("alerts.small_print").search(folded))


def _is_for_the_reader(line: MailLine, reader: re.Pattern[str] | None) -> bool:
    # Only as a form of address: "Will" or "Mark" may be any word, or the name of the employer's contact.
    addressed = reader and re.search(rf"(?:^|, ){reader.pattern}(?: \w+)?[,!.?:]", line.written)
    return bool(addressed or (pattern("cards.greeting").match(fold(line.text)) and len(line.text) < 60))


def _facts(lines: list[MailLine]) -> list[str]:
    short = (line for line in lines if line.kind in ("fact", "name") and not line.image)
    return [part for line in short for part in DOT.split(line.text) if 0 < len(part) <= MAX_FACT]


@cache
def _money() -> re.Pattern[str]:
    currency = currency_pattern()
    return re.compile(rf"(?<![a-z]){currency} ?\d|\d ?[kK]? ?{currency}(?![a-z])|\b\d+k ?[-–] ?\d+k\b", re.IGNORECASE)


def _pay(lines: list[MailLine]) -> str:
    for at, line in enumerate(lines):
        for part in _facts([line]):
            if _money().search(part) and (line.kind == "fact" or part != line.text or len(part.split()) < 7):
                # Who estimated it may stand in a label or a badge of its own.
                notes = [near.written for near in lines[max(at - 1, 0) : at + 2] if len(near.written) < MAX_FACT]
                note = next(filter(whole_words("cards.estimate").search, map(str.strip, notes)), "")
                if not note or whole_words("cards.estimate").search(part):
                    return part
                return note if part in note else f"{part} ({note.strip('():')})"
    return ""


def _is_estimate(pay: str) -> bool:
    return bool(whole_words("cards.estimate").search(pay)) and not whole_words("cards.employers_word").search(pay)


def _workload(lines: list[MailLine]) -> str:
    facts = [part for part in _facts(lines) if not _money().search(part)]
    facts += [line.text for line in lines if line.kind == "badge" and PERCENT_RANGE.fullmatch(line.text)]
    stated = [part for part in facts if pattern("cards.workload").fullmatch(fold(part))]
    return ", ".join(list(dict.fromkeys(stated))[:3])


def _teaser(lines: list[MailLine], posting: Posting, reader: re.Pattern[str] | None) -> str:
    prose = [
        line.written
        for line in takewhile(lambda line: not is_courtesy(line.text) or len(line.text) > 60, lines)
        if (line.kind == "prose" or (line.kind in ("name", "view") and line.text.endswith(CUT_OFF)))
        and len(line.text) >= SHORTEST_TEASER
        and line.text not in (posting.company, posting.location)
        and not _is_for_the_reader(line, reader)
    ]
    return textwrap.shorten(
        MAIL_ADDRESS.sub("", " ".join(prose[:3]).replace("*", "")), LONGEST_TEASER, placeholder=" …"
    )


def _whole_ad(below: list[MailLine], posting: Posting, reader: re.Pattern[str] | None) -> Ad | None:
    if sum(len(line.text) for line in below) < WHOLE_AD:
        return None
    from job_radar_crew.sources.ads.line_kinds import heads_requirements
    from job_radar_crew.sources.ads.prose import build_ad

    rows = _rows(_without_afterword(below))
    texts = [
        " ".join(line.written for line in row if not line.image).strip()
        for at, row in enumerate(rows)
        if not _is_the_portals(rows, at) and not any(_is_for_the_reader(line, reader) for line in row)
    ]
    texts = [text for text in texts if text and not (_money().search(text) and _is_estimate(text[:200]))]
    if posting.pay_estimated:
        texts = [text for text in texts if text not in posting.pay]
    body = "\n".join(texts)
    prose = [text for text in texts if len(text) > MAX_FACT]
    is_cut = any(text.endswith(CUT_OFF) for text in prose) or any(len(line.written) > MAX_PIECE - 10 for line in below)
    if is_cut or len(body) < WHOLE_AD or len(texts) < AD_LINES or not any(map(heads_requirements, texts)):
        return None
    return build_ad(f"{posting.title}\n{body}", title=posting.title, company=posting.company, location=posting.location)


def _without_afterword(lines: list[MailLine]) -> list[MailLine]:
    end, left = len(lines), 0
    for at in reversed(range(len(lines))):
        if lines[at].kind in BUTTONS or pattern("cards.farewell").match(fold(lines[at].text)):
            end = at
        elif (left := left + len(lines[at].text)) > AFTERWORD:
            break
    return lines[:end]


def _rows(lines: list[MailLine]) -> list[list[MailLine]]:
    rows: list[list[MailLine]] = []
    for line in lines:
        if rows and line.gap == SAME_LINE:
            rows[-1].append(line)
        else:
            rows.append([line])
    return rows


def _is_the_portals(rows: list[list[MailLine]], at: int) -> bool:
    """A button, a badge, or an advert: lines about the portal that end in a link. "Your profile" alone is the ad's."""
    row = rows[at]
    if all(line.url or line.kind in BUTTONS for line in row) or (row[0].kind == "badge" and not row[0].strong):
        return True
    if any(line.kind == "badge" for line in row) and row[0].kind == "fact":
        return True
    advert = takewhile(lambda later: later[0].kind == "navigation", rows[at : at + 4])
    return any(later[0].url for later in advert)

"""Works out from the CV's dates whether "seven years of leadership" or "since 2019" is true."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from job_radar_crew.guardrails.facts.fault import Context, Fault
from job_radar_crew.guardrails.facts.quantities import IN_YEARS, Quantity
from job_radar_crew.guardrails.facts.reading import Reading, is_content
from job_radar_crew.guardrails.facts.record import Line, Period, Record, Station
from job_radar_crew.guardrails.facts.vocabulary import group, is_in, is_place, lexicon, meanings, meanings_of
from job_radar_crew.guardrails.facts.words import Word, text_of

NEAR = 14  # words on either side that can say what a number belongs to
ROUNDING = 0.5  # years


def stations_named(reading: Reading, position: int, record: Record) -> list[Station]:
    """The jobs at the employer that the clause names as the place of the deed: "at Acme", "bei der Acme AG"."""
    clause = reading.clause_at[position]
    first = clause.start
    if first and not reading.clause_at[first - 1].tags & {"self", "past"}:
        first = reading.clause_at[first - 1].start
    for near in range(max(first, position - NEAR), min(clause.start + len(clause.words), position + NEAR)):
        word = reading.words[near]
        if _follows_at(reading, near) and _is_distinctive(word, reading.language):
            name = [word.key for word in reading.words[near : near + 2] if word.capitalised and word.follows_closely]
            named = [job for job in record.jobs if word.key in job.heading_keys]
            if named:
                return [job for job in named if job.heading_keys.issuperset(name)] or named
    return []


def _follows_at(reading: Reading, position: int) -> bool:
    for word in reversed(reading.words[max(0, position - 4) : position]):
        if "at" in word.tags or not (word.capitalised or word.tags & {"generic", "refers"}):
            return "at" in word.tags or (word.key == "in" and reading.words[position - 1].key == "the")
    return False


def _is_distinctive(word: Word, language: str) -> bool:
    common = meanings_of(word.text, "en" if language == "de" else language) or is_in("names.ordinary", word)
    return word.capitalised and is_content(word) and not (common or is_place(word))


def duration_fault(reading: Reading, number: Quantity, record: Record) -> Fault | None:
    said = text_of(reading.words[number.start : number.end])
    years = replace(number, value=number.value * IN_YEARS[number.unit])
    lead_in = number.start - bool(number.bound)
    # In "my 14 years began at Acme" the employer stands for the start alone.
    only_start = any(word.tags >= {"start", "past"} for word in reading.words[number.end : number.end + 5])
    named = [] if only_start else stations_named(reading, number.start, record)
    if (
        reading.preceded_by(lead_in, "ago")
        or "ago" in reading.tags_at(number.end)
        or "ago" in reading.tags_at(lead_in - 3)
    ):
        dates = record.numbers_between(record.now - years.value - 1.5, record.now - years.value + 0.5)
        return None if dates else Fault("not_in_cv", said=said)
    if number.unit == "month":
        lengths = (abs(station.period.years - years.value) - station.period.slack for station in record.stations)
        return None if any(gap < 0.1 for gap in lengths) else Fault("not_in_cv", said=said)
    stations = named or _stations_meant(reading, number, record)
    if not stations:
        stated = (source for source, _ in record.numbers if source.unit == "year" and source.value >= years.value)
        return None if any(stated) else Fault("not_in_cv", said=said)
    total = _joined([station.period for station in stations])
    if named and not reading.preceded_by(number.start, "recent") and not reading.preceded_by(lead_in, "within"):
        fits = any(_is_as_long(years, period) for period in (total, *(station.period for station in named)))
    else:
        fits = _least(years) <= total.years + total.slack
    return None if fits else Fault("duration", said=said, years=f"{total.years:.1f}")


def _least(years: Quantity) -> float:
    """The shortest time of which this may fairly be said."""
    return years.value if years.bound == "over" else min(years.admitted[0], years.value - ROUNDING)


def _is_as_long(years: Quantity, period: Period) -> bool:
    most = max(years.admitted[1], years.value + 1 - 1 / 24)
    return _least(years) <= period.years + period.slack and period.years - period.slack <= most


def _joined(periods: Sequence[Period]) -> Period:
    """A period as long as all of them together, with overlaps counted once."""
    ordered = sorted(periods, key=lambda period: period.start)
    reached = accumulate((period.end for period in ordered), max, initial=0.0)
    years = sum(max(0.0, period.end - max(period.start, end)) for period, end in zip(ordered, reached, strict=False))
    return Period(ordered[0].start, ordered[0].start + years, max(period.slack for period in periods))


def _stations_meant(reading: Reading, number: Quantity, record: Record) -> list[Station]:
    """The stations that count towards the years: those with the tool, the title or the lead that the clause names."""
    clause = reading.clause_at[number.start]
    words = reading.words[
        max(clause.start, number.start - NEAR) : min(clause.start + len(clause.words), number.end + NEAR)
    ]
    if lexicon("qualifications.degrees").labels(words):
        return record.stations
    for product in lexicon("names.products").find(words):
        lines = record.lines_with.get(words[product.start].key, [])
        if lines and all(line.station for line in lines):
            # The CV tells when a tool was first used, but seldom that it was used in later jobs too.
            since = min(line.station.period.start for line in lines if line.station)
            return [station for station in record.stations if station.period.start >= since]
    if titled := list(_with_title(words, record)):
        return titled
    return (
        [job for job in record.jobs if is_leading(job)] if "lead" in meanings(words, reading.language) else record.jobs
    )


def is_leading(job: Station) -> bool:
    """Its title says so, or one of its lines opens with leading people."""
    openings = (line.reading.clause_at[0].senses for line in job.lines)
    titled = any("lead" in line.reading.senses for line in job.heading)
    return titled or any("lead" in opening and opening & {"staff", "unit"} for opening in openings)


def _with_title(words: list[Word], record: Record) -> Iterator[Station]:
    """The jobs with the title of two words that follows "as" or "was"."""
    for position, word in enumerate(words):
        if "as" in word.tags:
            title = [part for part in words[position + 1 : position + 4] if not part.tags & {"of", "generic"}][:2]
            if len(title) == 2 and all(is_content(part) and "past" not in part.tags for part in title):
                yield from (job for job in record.jobs if job.heading_keys.issuperset(part.key for part in title))


def date_fault(reading: Reading, number: Quantity, context: Context) -> Fault | None:
    record, year = context.applicant, int(number.value)
    if year > record.now - 1 / 12 or (year == int(record.now) and "past" not in reading.tags):
        return None  # a start date
    lines = _lines_dated(reading, number, record)
    titled = list(_with_title(reading.clause_at[number.start].words[: 4 * NEAR], record))
    named = [] if lines else stations_named(reading, number.start, record) or titled
    begins = reading.preceded_by(number.start, "start", within=6 if named else 2) and not reading.tags & {"use"}
    if lines:
        fits = any(str(year) in line.keys or (line.station and _covers(line.station, year)) for line in lines)
    elif named:
        fits = any(str(year) in job.keys or (_covers(job, year) and not begins) for job in named)
    else:
        stated = record.numbers_between(year, year)
        fits = bool(stated) or any(_covers(station, year) for station in record.stations)
    if fits and begins and not (lines or named) and "lead" in reading.clause_at[number.start].senses:
        fits = any(is_leading(job) and int(job.period.start) <= year for job in record.jobs)
    if fits:
        return None
    if shown := lines or (named and named[0].heading):
        return Fault("other_number", said=year, label=shown[0].label, line=shown[0].text)
    return Fault("not_in_cv", said=year)


def _covers(station: Station, year: int) -> bool:
    return int(station.period.start) <= year <= station.period.end


def _lines_dated(reading: Reading, number: Quantity, record: Record) -> list[Line]:
    """The dated lines of the degree that the clause names."""
    clause = reading.clause_at[number.start]
    degrees = lexicon("qualifications.degrees").labels(clause.words[: 4 * NEAR]) - {"studies", "apprenticeship"}
    held = record.labelled("qualifications.degrees")
    lines = [line for degree in sorted(degrees & group("qualifications.degrees")) for line in held.get(degree, [])]
    return [line for line in lines if any(len(key) == 4 and key.isdigit() for key in line.keys)]

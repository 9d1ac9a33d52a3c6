"""Makes one job's CV from the user's files, the job's stored results and the user's choices."""

from collections import Counter
from pathlib import Path

from pydantic import Field

from job_radar_crew.errors import UsageError
from job_radar_crew.knowledge.conventions import conventions
from job_radar_crew.knowledge.cv_text import language_of_cv
from job_radar_crew.knowledge.text import read_markdown
from job_radar_crew.language.tables import say
from job_radar_crew.language.words import phrase
from job_radar_crew.letters.conventions import convention_for
from job_radar_crew.models import Job, Requirement, Steps, Value
from job_radar_crew.outputs.cv.formats import CvPage
from job_radar_crew.radar import Radar
from job_radar_crew.tailoring import layout, selection
from job_radar_crew.tailoring.markup import spans_of
from job_radar_crew.tailoring.outline import CvSection, OwnLine, name_lines, outline_of
from job_radar_crew.tailoring.selection import Mark, Wishes, select

LONGEST_CV = 60_000  # characters; some twenty pages


class Choices(Value):
    """What the user decided about one job's CV. The tailored and the untailored CV each keep their own marks."""

    tailored: bool = True
    marks_tailored: dict[str, Mark] = Field(default_factory=dict)
    marks_untailored: dict[str, Mark] = Field(default_factory=dict)

    @property
    def marks(self) -> dict[str, Mark]:
        return self.marks_tailored if self.tailored else self.marks_untailored


class Placed(Value):
    """A line of the CV or of facts.md, and what became of it."""

    id: str
    text: str
    under: str  # its post or section
    shown: bool
    why: str = ""  # of a line that is left out: a `Why`
    moved_up: bool = False
    mark: Mark | None = None
    essential: bool = False
    is_fact: bool = False


class TailoredCv(Value):
    source: str  # the file's name in knowledge/
    market: str
    tailored: bool
    page: CvPage
    lines: list[str]  # the user's lines on the page, in order
    placed: list[Placed]  # those shown, in order, then the rest
    missing: list[str]  # the ad's needs that it does not show
    notes: list[str]

    @property
    def moved_up(self) -> list[Placed]:
        return [line for line in self.placed if line.moved_up]

    @property
    def left_out(self) -> list[Placed]:
        return [line for line in self.placed if not line.shown and not line.is_fact]

    @property
    def facts(self) -> list[Placed]:
        return [line for line in self.placed if line.is_fact]


def market_of(radar: Radar, job: Job, steps: Steps) -> str:
    if steps.letter:
        return steps.letter.market
    if steps.ad is None:
        raise UsageError(say(radar.profile.language, "cv.no_ad", key=job.key))
    return convention_for(steps.ad, job, radar.profile, radar.folder).market


def source_for(radar: Radar, language: str) -> tuple[Path, str]:
    """The CV in the ad's language where there is one, with its text."""
    variant = radar.folder.knowledge_file(f"cv.{language}.md")
    text = read_markdown(variant)
    return (variant, text) if text else (radar.folder.knowledge_file("cv.md"), radar.knowledge.cv)


def tailor(radar: Radar, job: Job, steps: Steps, choices: Choices) -> TailoredCv:
    profile, market_name = radar.profile, market_of(radar, job, steps)
    market = conventions(radar.folder).markets[market_name]
    path, text = source_for(radar, market.language)
    outline = _outline(radar, path, text)
    name = layout.take_name(outline[0], profile)
    lines = [line for section in outline for line in section.lines]
    facts = _facts(radar, lines)
    finder = _Finder(radar.knowledge.cv, text, lines, facts)
    needs = steps.match.requirements if steps.match else []
    wishes = Wishes(
        marks=choices.marks,
        evidence=Counter(line.id for need in needs for line in finder.lines_for(need.evidence)),
        cited=frozenset(line.id for line in finder.lines_for(steps.letter.evidence if steps.letter else {})),
        shared=selection.shared_with(f"{job.title}\n{steps.ad.text if steps.ad else ''}", lines),
        personal=frozenset(market.cv.personal),
        bans=frozenset(map(phrase, radar.knowledge.bans)),
        tailored=choices.tailored,
    )
    selected = select(outline, wishes)
    top, *sections = selected.sections
    headline, contact, opening = layout.letterhead(top)
    language = language_of_cv(text) or market.language
    added = [fact for fact in facts if choices.marks.get(fact.id) == "pin"]
    body = [CvSection("", lines=opening)] * bool(opening) + sections
    more = [CvSection(say(language, "cv.more"), lines=added)] * bool(added)
    shown = [*headline, *contact, *(line for section in body for line in section.lines), *added]
    on_top = [name] * (name in text) + [line.text for line in headline + contact]
    in_body = (said for section in body for said in (section.title, *(line.text for line in section.lines)) if said)
    notes = [
        say(profile.language, "cv.other_detail", file=path.name, detail=detail)
        for detail in layout.details_that_differ(selected.sections, profile)
    ]
    if language != market.language:
        notes.append(say(profile.language, "cv.other_language", file=f"cv.{market.language}.md"))
    return TailoredCv(
        source=path.name,
        market=market_name,
        tailored=choices.tailored,
        page=CvPage(
            name=name,
            headline=[line.text for line in headline],
            contact=[*(line.text for line in contact), *layout.details_to_add(selected.sections, profile)],
            sections=[layout.page_section(section.title, section.lines) for section in body + more],
            title=f"{market.cv.file_name} {profile.name}",
            language=language,
            region=market_name.partition("-")[2] if language == market.language else "",
            paper=market.paper,
        ),
        lines=[*on_top, *in_body, *(fact.text for fact in added)],
        placed=[
            Placed(
                id=line.id,
                text=line.text,
                under=line.under,
                shown=line in shown,
                why=selected.left_out.get(line, ""),
                moved_up=line in selected.moved_up,
                mark=choices.marks.get(line.id),
                essential=line.essential,
                is_fact=line in facts,
            )
            for line in dict.fromkeys([*shown, *selected.left_out, *facts])
        ],
        missing=[need.text for need in needs if not finder.is_shown(need, shown)],
        notes=notes,
    )


def _outline(radar: Radar, path: Path, text: str) -> list[CvSection]:
    if len(text) > LONGEST_CV:
        raise UsageError(say(radar.profile.language, "cv.too_long", path=path, most=LONGEST_CV))
    outline = outline_of(text)
    if not any(section.lines for section in outline[1:]):
        raise UsageError(say(radar.profile.language, "cv.no_sections", path=path))
    return outline


def _facts(radar: Radar, lines: list[OwnLine]) -> list[OwnLine]:
    said = {phrase(line.text) for line in lines}
    facts = [OwnLine(spans_of(fact), "bullet") for fact in radar.knowledge.facts if phrase(fact) not in said]
    name_lines(facts, prefix="fact")
    return facts


class _Finder:
    """Finds cited lines. They were cited from cv.md and facts.md, whichever file this CV is made from."""

    def __init__(self, main: str, source: str, lines: list[OwnLine], facts: list[OwnLine]) -> None:
        originals = lines if source == main else [line for section in outline_of(main)[1:] for line in section.lines]
        in_sections = [line for line in lines if line.under]
        self.citable = {"C": originals, "F": [*facts, *originals]}
        self.translated = {} if source == main else selection.counterparts(originals, in_sections)

    def lines_for(self, cited: dict[str, str]) -> list[OwnLine]:
        return [other for line in self._originals(cited) for other in self.translated.get(line.id, [line])]

    def is_shown(self, need: Requirement, shown: list[OwnLine]) -> bool:
        """A line that cannot be recognised in a translation is taken to be there."""
        found = (self.translated.get(line.id, [line]) for line in self._originals(need.evidence))
        return any(not lines or lines[0] in shown for lines in found)

    def _originals(self, cited: dict[str, str]) -> list[OwnLine]:
        found = (selection.lines_quoted([text], self.citable.get(label[0], [])) for label, text in cited.items())
        return list(dict.fromkeys(line for lines in found for line in lines))

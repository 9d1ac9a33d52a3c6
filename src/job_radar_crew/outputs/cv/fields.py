"""What stands on a CV's pages, whatever the format."""

from typing import Literal

from job_radar_crew.models import Value


class Span(Value):
    text: str
    bold: bool = False
    italic: bool = False


class CvPageLine(Value):
    kind: Literal["entry", "text", "bullet"]  # an entry heads a post, a degree or a project
    text: str
    spans: list[Span]  # the same text, with its emphasis
    depth: int = 0  # 1 for a bullet point below another


class CvPageSection(Value):
    title: str  # empty for what stands before the first heading
    lines: list[CvPageLine]


class CvPage(Value):
    """The fields that a template can use, besides `photo`."""

    name: str
    headline: list[str]  # such as the occupation
    contact: list[str]
    sections: list[CvPageSection]
    title: str  # of the document
    language: str
    region: str
    paper: str

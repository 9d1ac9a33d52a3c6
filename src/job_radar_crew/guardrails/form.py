"""The shape of a letter. Each reason tells its writer, model or person, what to mend."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from job_radar_crew.knowledge.conventions import conventions
from job_radar_crew.knowledge.profile import Profile, Rules
from job_radar_crew.language.detection import DU, SIE, language_of
from job_radar_crew.language.formulas import is_closing, leading_salutation
from job_radar_crew.language.lists import pattern
from job_radar_crew.language.tables import say
from job_radar_crew.language.text import fold
from job_radar_crew.models import Finding, Letter

MARKDOWN = re.compile(
    r"^(?:#{1,6}|[-*+•>])\s|^[-=_*]{3,}|\s(?:•|#{2,6})\s"  # headings, lists, rules
    r"|\*\*|(?<!\w)\*\w[^*]{0,200}\*(?!\w)|`|\]\(|^\|.+\||</\w+>|<br ?/?>"  # emphasis, links, tables, HTML
)
LINK_REST = r"[^\s<>\"»“”)\]]"
LINK = re.compile(
    rf"(?<![\w.+@-])(?:[\w.+-]+@[\w-]+(?:\.[\w-]+)+|(?:https?://|www\.){LINK_REST}+|(?:[\w-]+\.)+"
    rf"(?:com|org|net|io|dev|ai|app|me|co|info|biz|xyz|example|ch|li|de|at|fr|be|eu|uk|us|ca)\b(?:/{LINK_REST}*)?)"
)
SURE_LANGUAGE_WORDS = 20
LEAST_OF_LIMIT = 0.5
PARAGRAPH_WORDS = 60


@dataclass(frozen=True)
class Teller:
    """Words the findings in one language."""

    language: str

    def __call__(self, kind: Literal["fact", "form", "style"], quote: str, fault: str, **values: object) -> Finding:
        return Finding(kind=kind, quote=quote, reason=say(self.language, f"letter_faults.{fault}", **values))


def word_count(letter: Letter) -> int:
    """Of the body. A dash or a spaced French colon is no word."""
    return sum(any(map(str.isalnum, word)) for sentence in letter.sentences for word in sentence.text.split())


def links_in(text: str) -> list[str]:
    return [_bare(link) for link in LINK.findall(text)]


def limits(rules: Rules, max_words: int | None) -> Rules:
    """The profile's rules under an ad's limit. A short letter also needs fewer words and paragraphs at least."""
    if not max_words or max_words >= rules.max_words:
        return rules
    least = min(rules.min_words, round(max_words * LEAST_OF_LIMIT))
    paragraphs = min(rules.min_paragraphs, max(least // PARAGRAPH_WORDS, 1))
    return rules.model_copy(update={"min_words": least, "max_words": max_words, "min_paragraphs": paragraphs})


def check_shape(letter: Letter, profile: Profile, tell: Teller, max_words: int | None = None) -> Iterator[Finding]:
    """What can be asked only of a whole letter."""
    rules, words, count = limits(profile.rules, max_words), word_count(letter), len(letter.paragraphs)
    if letter.instruction:
        rules = rules.model_copy(update={"min_words": 1, "min_paragraphs": 1})
    if not letter.salutation:
        yield tell("form", "", "no_salutation")
    if not rules.min_words <= words <= rules.max_words:
        fault = "too_short" if words < rules.min_words else "too_long"
        yield tell("form", "", fault, words=words, least=rules.min_words, most=rules.max_words)
    if not rules.min_paragraphs <= count <= rules.max_paragraphs:
        yield tell("form", "", "paragraphs", count=count, least=rules.min_paragraphs, most=rules.max_paragraphs)
    if profile.website and not any(_bare(profile.website) in sentence.text.lower() for sentence in letter.sentences):
        yield tell("form", "", "no_website", website=profile.website)
    market = conventions().markets[letter.market]
    for number, paragraph in enumerate([] if letter.edited else letter.paragraphs, 1):
        text = " ".join(sentence.text for sentence in paragraph)
        if len(text.split()) > SURE_LANGUAGE_WORDS and language_of(text) not in (None, market.language):
            yield tell("form", "", "other_language", number=number, name=market.language_name)
            break


def check_text(letter: Letter, known: str, tell: Teller) -> Iterator[Finding]:
    """What no sentence may hold. `known` is the text of the sources, whose own brackets are no placeholders."""
    sentences = [sentence.text for sentence in letter.sentences]
    for text in [*letter.recipient, letter.subject, letter.salutation, *sentences, *letter.signature]:
        gaps = (
            gap[0] for gap in pattern("letter_cues.placeholder").finditer(text) if not text.startswith("(", gap.end())
        )
        if gap := next((gap for gap in gaps if fold(gap) not in fold(known)), None):
            yield tell("form", text, "placeholder", gap=gap)
    if sentences and letter.salutation and leading_salutation(sentences[0]):
        yield tell("form", sentences[0], "second_salutation")
    for text in sentences:
        if MARKDOWN.search(text):
            yield tell("form", text, "markdown")
        if is_closing(text):
            yield tell("form", text, "closing")
        if letter.market.startswith("de") and (SIE if letter.informal else DU).search(text):
            yield tell("form", text, "says_du" if letter.informal else "says_sie")


def _bare(link: str) -> str:
    """Without what may differ between two spellings of one address."""
    return re.sub(r"^(?:https?://)?(?:www\.)?", "", link.lower()).rstrip("/.,;:!?'")

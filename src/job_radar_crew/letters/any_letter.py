"""Checks a letter that comes as mere text, from anybody."""

from job_radar_crew.guardrails.context import LetterContext
from job_radar_crew.guardrails.form import Teller, check_shape, word_count
from job_radar_crew.guardrails.letter import check_letter
from job_radar_crew.language.detection import language_of
from job_radar_crew.letters.conventions import market_for
from job_radar_crew.letters.edits import with_text
from job_radar_crew.models import Finding, Letter

EXCERPT_SENTENCES, EXCERPT_WORDS = 3, 150


def check_any_letter(text: str, context: LetterContext, any_shape: bool = False) -> list[Finding]:
    """A few sentences with no salutation are an excerpt, which is not faulted for being short."""
    ad, today, profile = context.ad, context.today, context.profile
    market = market_for(language_of(text) or language_of(ad.text) or "en", ad, context.job, profile, context.folder)
    blank = Letter(market=market, dated=today, recipient=[], subject="", salutation="", paragraphs=[], closing="")
    letter = with_text(blank, text, context.sources.lines)
    is_short = len(letter.sentences) <= EXCERPT_SENTENCES and word_count(letter) <= EXCERPT_WORDS
    is_excerpt = is_short and not letter.salutation and len(letter.paragraphs) == 1
    excused = (
        list(check_shape(letter, profile, Teller("en"), context.sources.max_words)) if is_excerpt or any_shape else []
    )
    return [finding for finding in check_letter(letter, context, strict=True) if finding not in excused]

"""Checks a letter that comes as mere text, from anybody."""

from datetime import date

from job_radar_crew.folder import Folder
from job_radar_crew.guardrails.form import Teller, check_shape, word_count
from job_radar_crew.guardrails.letter import check_letter
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.language.detection import language_of
from job_radar_crew.letters.conventions import market_for
from job_radar_crew.letters.edits import with_text
from job_radar_crew.models import Ad, Finding, Job, Letter, Sources

EXCERPT_SENTENCES, EXCERPT_WORDS = 3, 150


def check_any_letter(
    text: str, *, job: Job, ad: Ad, sources: Sources, profile: Profile, today: date, folder: Folder | None
) -> list[Finding]:
    """A few sentences with no salutation are an excerpt, which is not faulted for being short."""
    market = market_for(language_of(text) or language_of(ad.text) or "en", ad, job, profile, folder)
    blank = Letter(market=market, dated=today, recipient=[], subject="", salutation="", paragraphs=[], closing="")
    letter = with_text(blank, text, sources.lines)
    findings = check_letter(
        letter, job=job, sources=sources, profile=profile, today=today, folder=folder, spare_own_text=False
    )
    is_short = len(letter.sentences) <= EXCERPT_SENTENCES and word_count(letter) <= EXCERPT_WORDS
    is_excerpt = is_short and not letter.salutation and len(letter.paragraphs) == 1
    excused = list(check_shape(letter, profile, Teller("en"), sources.max_words)) if is_excerpt else []
    return [finding for finding in findings if finding not in excused]

"""Decides whether a page still shows an ad. Words alone prove little: live ads mention captchas and filled forms."""

from job_radar_crew.language.lists import word_start
from job_radar_crew.models import AdState
from job_radar_crew.sources.ads.content import heads_requirements
from job_radar_crew.sources.ads.heading import names_a_job
from job_radar_crew.sources.ads.pay import find_pay

GONE = (404, 410)
REFUSED = (401, 403, 407, 429, 451, 999)  # 999 is LinkedIn's
SUBSTANTIAL = 300  # characters from which a text can be judged by its words


def state_of(status: int, heading: str, lines: list[str], text: str, marked: bool, whole_page: str) -> AdState:
    """`lines` are all visible ones, `text` the would-be ad, and `marked` says that the markup calls it an ad."""
    if status in GONE:
        return "expired"
    if status in REFUSED:
        return "blocked"
    signs = ad_signs(text)
    # A sign-in page also praises jobs and applying, but it asks for no qualifications.
    is_wall = word_start("ads.wall").search(heading) and not any(map(heads_requirements, lines))
    if status < 400 and (marked or (is_whole_ad(text) and not is_wall)):
        return "live"
    if is_wall or word_start("ads.wall").search(text[:1500] if signs < 2 else ""):
        return "blocked"
    is_about_work = not heading or names_a_job(heading) or _speaks_of_work(f"{heading} {text}", whole_page)
    if status < 400 and is_about_work and _reads_as_ad(text, signs + names_a_job(heading)):
        return "live"
    return "blocked" if not text and word_start("ads.consent_wall").search(whole_page) else "empty"


def is_whole_ad(text: str) -> bool:
    return len(text) >= SUBSTANTIAL and ad_signs(text) >= 3


def ad_signs(text: str) -> int:
    return len({found[0].lower() for found in word_start("ads.ad_words").finditer(text[:20_000])})


def _speaks_of_work(text: str, whole_page: str) -> bool:
    """Every site has "Careers" in its menu, but only an ad has "Apply" there."""
    return bool(word_start("ads.job_words").search(text) or word_start("ads.ad_words").search(f"{text} {whole_page}"))


def _reads_as_ad(text: str, signs: int) -> bool:
    if len(text) >= SUBSTANTIAL:
        return signs >= 2
    has_sentence = any(len(line.split()) >= 7 for line in text.splitlines())
    return bool(has_sentence or signs >= 2 or find_pay(text)) and not word_start("ads.excuses").search(text)

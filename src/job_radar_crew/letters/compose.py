"""Builds a letter around the writer's paragraphs."""

import re
from itertools import count

from job_radar_crew.guardrails.letter import LetterContext
from job_radar_crew.knowledge.conventions import Market, conventions, dateline
from job_radar_crew.language.detection import DU, SIE
from job_radar_crew.language.formulas import leading_salutation
from job_radar_crew.language.text import clean
from job_radar_crew.language.words import phrase
from job_radar_crew.letters.citations import cited_sentences
from job_radar_crew.letters.conventions import convention_for, opened_for, spelled_for, without_markup
from job_radar_crew.letters.evidence import relabelled, with_paragraphs
from job_radar_crew.letters.head import recipient_of, subject_of
from job_radar_crew.letters.parse import parse_letter
from job_radar_crew.letters.salutation import person_in, salutation_and_closing
from job_radar_crew.models import Contact, Letter, Sentence, Sources

FIGURE = re.compile(r"\d+(?:[.,'’]\d+)*")


def compose(paragraphs: list[str], context: LetterContext, contact: Contact | None = None) -> Letter:
    job, ad, profile, today, folder = context.job, context.ad, context.profile, context.today, context.folder
    convention = convention_for(ad, job, profile, folder)
    market = conventions(folder).markets[convention.market]
    person = person_in(job.contact_given(contact), convention.language)
    body = _body(paragraphs, profile.name)
    text = " ".join(body)
    # Sie is never wrong, so a writer that kept to it gets the formal salutation instead of a retry.
    informal = convention.informal and not (SIE.search(text) and not DU.search(text))
    salutation, closing = salutation_and_closing(person, market, informal)
    letter = Letter(
        market=convention.market,
        informal=informal,
        dated=today,
        dateline=dateline(today, profile, market),
        recipient=recipient_of(job, ad, person, context.sources.asks),
        subject=subject_of(job, market, context.sources.asks),
        salutation=salutation,
        paragraphs=[cited_sentences(paragraph) for paragraph in body],
        closing=closing,
    )
    return _mended(letter, market, context.sources)


def replace_sentences(letter: Letter, replacements: dict[int, str], context: LetterContext) -> Letter:
    """Numbers count `letter.sentences` from 1, and "" deletes a sentence."""
    letter, numbers = relabelled(letter, context.sources), count(1)

    def replaced(sentence: Sentence) -> list[Sentence]:
        new = replacements.get(next(numbers))
        return [sentence] if new is None else cited_sentences(clean(without_markup(new)))

    letter.paragraphs = [[new for old in paragraph for new in replaced(old)] for paragraph in letter.paragraphs]
    return _mended(letter, conventions(context.folder).markets[letter.market], context.sources)


def _body(paragraphs: list[str], applicant: str) -> list[str]:
    """The paragraphs without the subject, salutation, closing and name that a model adds out of habit."""
    text = "\n\n".join(without_markup(paragraph).replace("\\n", "\n").strip() for paragraph in paragraphs)
    parts = parse_letter(text)
    body = list(parts.paragraphs)
    if body:
        body[0] = body[0].removeprefix(leading_salutation(body[0]))
    return [paragraph for paragraph in body if phrase(paragraph) not in ("", phrase(applicant))]


def _mended(letter: Letter, market: Market, sources: Sources) -> Letter:
    """Spelling, citations and the first letter's case. The user's own sentences are not ours to mend."""
    names = " ".join([*letter.recipient, letter.salutation])
    letter = letter.model_copy(deep=True)
    for sentence in letter.sentences:
        if not sentence.own:
            sentence.text, sentence.cites = spelled_for(market, sentence.text, names), _completed(sentence, sources)
    if letter.sentences and not (first := letter.sentences[0]).own:
        usage = " ".join([*(sentence.text for sentence in letter.sentences), *sources.lines.values()])
        first.text = opened_for(market, first.text, "".join(letter.recipient[:1]), usage)
    return with_paragraphs(letter, letter.paragraphs, sources.lines)


def _completed(sentence: Sentence, sources: Sources) -> list[str]:
    """Models often cite the line beside the right one. A figure that stands in one line of the CV leads to it."""
    cites, lines = list(sentence.cites), sources.lines
    if any(name in sources.applicant for name in cites):
        for figure in FIGURE.findall(sentence.text):
            holders = [name for name, line in lines.items() if figure in FIGURE.findall(line)]
            if len(holders) == 1 and holders[0] in sources.applicant and holders[0] not in cites:
                cites += holders
    return cites

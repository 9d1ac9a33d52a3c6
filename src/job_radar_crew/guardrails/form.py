"""The shape of a letter. Each reason tells its writer, model or person, what to mend."""

import re
from collections.abc import Iterator

from job_radar_crew.knowledge.profile import Profile, Rules
from job_radar_crew.letters.language import DU, SIE, language_of
from job_radar_crew.letters.parse import is_closing, leading_salutation
from job_radar_crew.letters.wording import conventions, cue
from job_radar_crew.models import Finding, Letter
from job_radar_crew.text import fold

MARKDOWN = re.compile(
    r"^(?:#{1,6}|[-*+•>])\s|\s[•*]\s|\s#{2,6}\s|\*\*|(?<!\w)\*\w[^*]{0,200}\*|`|\]\(|^[-=_*]{3,}|\|.+\||</\w+>|<br ?/?>"
)
LINK = re.compile(
    r"(?<![\w.+@-])(?:[\w.+-]+@[\w-]+(?:\.[\w-]+)+|(?:https?://|www\.)[^\s<>\"»“”)\]]+"
    r"|(?:[\w-]+\.)+(?:com|org|net|io|dev|ai|app|me|co|info|biz|xyz|example|ch|li|de|at|fr|be|eu|uk|us|ca)\b(?:/[^\s<>\"»“”)\]]*)?)"
)


def word_count(letter: Letter) -> int:
    """Of the body. A dash or a spaced French colon is no word."""
    return sum(any(map(str.isalnum, word)) for sentence in letter.sentences for word in sentence.text.split())


def links_in(text: str) -> list[str]:
    """Web and mail addresses, without what may differ between two spellings of one."""
    return [re.sub(r"^(?:https?://)?(?:www\.)?", "", link.lower()).rstrip("/.,;:!?'") for link in LINK.findall(text)]


def check_shape(letter: Letter, profile: Profile) -> list[Finding]:
    """What can be asked only of a whole letter."""
    reasons = [*_size(letter, profile.rules), *_language(letter)]
    if not letter.salutation:
        reasons.insert(0, "There is no salutation on a line of its own. Start with one.")
    website = re.sub(r"^(?:https?://)?(?:www\.)?", "", profile.website.lower()).rstrip("/")
    if website and not any(website in sentence.text.lower() for sentence in letter.sentences):
        reasons.append(f"The applicant's website is missing. Mention {profile.website} once, in the last paragraph.")
    return [Finding(kind="form", quote="", reason=reason) for reason in reasons]


def check_text(letter: Letter, known: str) -> list[Finding]:
    """What no sentence may hold. `known` is the text of the sources, whose own brackets are no placeholders."""
    sentences = [sentence.text for sentence in letter.sentences]
    faults = []
    for text in [*letter.recipient, letter.subject, letter.salutation, *sentences, *letter.signature]:
        gaps = [gap[0] for gap in cue("placeholder").finditer(text) if not text.startswith("(", gap.end())]
        if gaps := [gap for gap in gaps if fold(gap) not in fold(known)]:
            faults.append((text, f"{gaps[0]} is a placeholder. Write the real words, or leave them out."))
    for text in sentences:
        if MARKDOWN.search(text):
            faults.append((text, "This is Markdown. Write plain sentences, with no lists, headings or emphasis."))
        if is_closing(text):
            faults.append((text, "This is a closing formula. Remove it; the template adds one."))
    if sentences and letter.salutation and leading_salutation(sentences[0]):
        faults.append((sentences[0], "This repeats the salutation. Start with the first real sentence."))
    if letter.market.startswith("de"):
        faults += _address(letter)
    return [Finding(kind="form", quote=quote, reason=reason) for quote, reason in faults]


def _size(letter: Letter, rules: Rules) -> Iterator[str]:
    words, paragraphs = word_count(letter), len(letter.paragraphs)
    if words < rules.min_words:
        yield f"{words} words; lengthen to at least {rules.min_words} (at most {rules.max_words})."
    if words > rules.max_words:
        yield f"{words} words; shorten to at most {rules.max_words} (at least {rules.min_words})."
    if not rules.min_paragraphs <= paragraphs <= rules.max_paragraphs:
        counted = "1 paragraph" if paragraphs == 1 else f"{paragraphs} paragraphs"
        yield f"{counted}; write {rules.min_paragraphs} to {rules.max_paragraphs}."


def _language(letter: Letter) -> Iterator[str]:
    market = conventions().markets[letter.market]
    for number, paragraph in enumerate(letter.paragraphs, 1):
        text = " ".join(sentence.text for sentence in paragraph)
        if not letter.edited and len(text.split()) > 20 and language_of(text) not in (None, market.language):
            yield f"Paragraph {number} is in another language than the ad. Write all of it in {market.language_name}."
            return


def _address(letter: Letter) -> list[tuple[str, str]]:
    du = [sentence.text for sentence in letter.sentences if DU.search(sentence.text)]
    sie = [sentence.text for sentence in letter.sentences if SIE.search(sentence.text)]
    if letter.informal:
        return [(text, "The letter says du. Replace Sie, Ihnen and Ihr with du or ihr forms.") for text in sie]
    return [(text, "The letter says Sie. Replace du, dein, euch and euer with Sie forms.") for text in du]

"""Turns an ad's title into one that can stand in a subject line. It never picks a gender for the applicant."""

import re

from job_radar_crew.language.tables import table
from job_radar_crew.language.text import clean

GENDER_TAG = r"\b(?:[mwfdhxi](?: ?[/|] ?[mwfdhxi]){1,3}\b\*?|all genders?\b)|(?<=\()(?:gn|a|alle)\*?(?=\))"
WORKLOAD = r"\b(?:(?:à|de|zu|mit|at) )?\d{2,3} ?%?(?: ?(?:[-–]|bis|à|to) ?\d{2,3})? ?%"
TAG = re.compile(rf"[ ,|–-]*(?:{GENDER_TAG}|{WORKLOAD})", re.IGNORECASE)
# "Leiter/Leiterin" either way round, and "LeiterIn".
TWO_FORMS = r"\b(\w{3,})(?: ?/ ?\1in|in ?/ ?\1)\b|\b(\w+(?:er|eur|or|ent|ant|ist))In\b"
STEM = r"[^\W\d_]{2,}(?:-[^\W\d_]{2,})*?"


def without_tags(title: str) -> str:
    """Without "(m/w/d)" and the workload."""
    return clean(re.sub(r"[(\[]\W*[)\]]|(?<=\()[ ,]+", "", TAG.sub("", title))).strip(" ,|–-") or title


def without_gender_marks(title: str, language: str) -> str:
    """Makes "Leitung" of "Leiter/in". Where no word serves for anyone, both forms are written out."""
    forms = table("gender_forms").get(language)
    if forms is None:
        return title
    title = re.sub(TWO_FORMS, lambda found: f"{found[1] or found[2]}/in", title) if language == "de" else title
    endings = "|".join(forms["endings"])
    marked = rf"({STEM})(?:(?:{forms['marks']})({endings})|\(-?({endings})\))(?![\w'’-])"

    def both(run: re.Match[str]) -> str:
        def written(gender: int) -> str:
            return re.sub(marked, lambda word: _forms(word[1], word[2] or word[3], forms["endings"])[gender], run[0])

        feminine, masculine = written(0), written(1)
        for noun, neutral in forms["neutral"].items():
            if found := re.search(f"{noun}$", feminine, re.IGNORECASE):
                return feminine[: found.start()] + (neutral.capitalize() if found[0].istitle() else neutral)
        # A title that names both forms already would not be readable with a second pair.
        return run[0] if forms["or"] in title.split() else f"{feminine} {forms['or']} {masculine}"

    return re.sub(rf"\b{marked}(?: {marked})*", both, title)


def _forms(stem: str, ending: str, endings: dict[str, list[str]]) -> tuple[str, str]:
    """The feminine and the masculine form. The stem is whichever of them the ad wrote in full."""
    feminine, masculine = endings[ending]
    if masculine and stem.endswith(masculine):
        return stem.removesuffix(masculine) + feminine, stem
    if masculine and stem.endswith(feminine):
        return stem, stem.removesuffix(feminine) + masculine
    if ending != "in":
        return stem + ending, stem
    for irregular, (feminine, masculine) in table("gender_forms")["de"]["irregular"].items():
        if found := re.search(f"(?:{irregular})$", stem, re.IGNORECASE):
            start, case = stem[: found.start()], str.capitalize if found[0].istitle() else str
            return start + case(feminine), start + case(masculine)
    return stem.removesuffix("e") + "in", stem

"""Recognises the legal form in a company's name, such as AG, GmbH or Ltd. The forms are in `data/legal_forms.yaml`."""

import re
from functools import cache, lru_cache

from job_radar_crew.language.tables import entries
from job_radar_crew.language.text import fold
from job_radar_crew.language.words import phrase

STATE_CODE = re.compile(r", (?:AB|CO|NV)\b(?!\.)")  # Alberta, Colorado, Nevada


@cache
def legal_form_pattern() -> str:
    """The source of a pattern for a legal form in prose: as it is usually written, or in capitals."""
    forms = {spelling for form in entries("legal_forms.usual") for spelling in (form, form.upper())}
    return rf"(?-i:g?GmbH & Co\.? KG(?:aA)?|{_alternatives(forms)})"


@cache
def legal_form_words() -> frozenset[str]:
    """Every form, the doubtful ones too, without dots and as `words` gives it."""
    forms = entries("legal_forms.usual") + entries("legal_forms.doubtful")
    return frozenset(phrase(form.replace(".", "")) for form in forms)


@lru_cache(maxsize=4096)
def is_legal_form(word: str) -> bool:
    """In any case. A word such as "Group" counts too."""
    return bool(_any_spelling().fullmatch(fold(word)))


@lru_cache(maxsize=4096)
def has_legal_form(name: str) -> bool:
    """Whether any word but the first is one, as in "Nordlicht AG, Bern"."""
    name = STATE_CODE.sub("", name)
    return any(is_legal_form(word.strip(",()")) for word in name.split()[1:]) or ends_in_legal_form(name)


def ends_in_legal_form(name: str) -> bool:
    """Stricter, for a text that may as well be a heading or a sentence."""
    return bool(re.search(rf" {legal_form_pattern()}$", name))


@cache
def _any_spelling() -> re.Pattern[str]:
    return re.compile(_alternatives(set(map(fold, entries("legal_forms.usual") + entries("legal_forms.groups")))))


def _alternatives(forms: set[str]) -> str:
    longest_first = sorted(forms, key=lambda form: (-len(form), form))
    inner_dots = (form.removesuffix(".").replace(".", r"\. ?") + r"\.?" * form.endswith(".") for form in longest_first)
    return "|".join(inner_dots).replace(r"à\. ?", r"à[. ]{1,2}")  # S.à r.l.

"""Greets and takes leave. A gender is taken from the source's own Frau, Herr, Ms or Mr, never from a name."""

import re
from dataclasses import dataclass

from job_radar_crew.knowledge.conventions import Market
from job_radar_crew.language.legal_forms import has_legal_form
from job_radar_crew.language.lists import listed, pattern
from job_radar_crew.language.tables import table
from job_radar_crew.models import Contact

TITLE = r"(?:Prof|Dr)\b\.?"
# Stand before a name, but in no salutation.
DEGREE = r"(?:Mag|Dipl|Ing|lic|med|phil|rer|nat|pol|oec|iur)\.[\w.-]*|-Ing\."
NAME_WORD = re.compile(r"[^\W\d_][\w'’.-]*")
MOST_NAME_WORDS = 6


@dataclass(frozen=True)
class Person:
    names: list[str]
    titles: list[str]
    honorific: str  # as the source has it, or ""
    gender: str  # "female", "male" or ""

    @property
    def full_name(self) -> str:
        return " ".join([*self.titles, *self.names])

    @property
    def address_line(self) -> str:
        return f"{self.honorific} {self.full_name}".strip()

    @property
    def given(self) -> str:
        return self.address_line if len(self.names) == 1 and self.honorific else self.names[0]

    @property
    def surname(self) -> str:
        """With its titles. Where a middle name cannot be told from a double surname, the whole name is safe."""
        particles = listed("languages.name_particles")
        after_given = self.names if self.names[0] in particles else self.names[1:]
        plain = [word for word in after_given if not word.endswith(".")]
        sure = sum(word.lower() not in particles for word in plain) == 1
        return " ".join([*self.titles, *(plain if sure else self.names)])


def person_in(contact: Contact | None, language: str) -> Person | None:
    """None for a department, an address or anything else that cannot be greeted."""
    if contact is None:
        return None
    genders = {word: gender for gender, words in table("letter_cues")["honorifics"].items() for word in words}
    if language == "fr":
        genders["M"] = "male"  # elsewhere it is an initial
    honorific = rf"\b(?:{'|'.join(genders)})\b\.?"
    bare = re.sub(rf"^\s*{honorific}\s|\b{TITLE}|(?<![^\s.])(?:{DEGREE})", " ", re.split(r"[,(|]", contact.name)[0])
    names = bare.split()
    if (
        not 0 < len(names) <= MOST_NAME_WORDS
        or not all(map(NAME_WORD.fullmatch, names))
        or pattern("letter_cues.no_person").search(bare)
        or has_legal_form(bare)
    ):
        return None
    # The source may write "Frau Dr. Meier" where the contact is "Anna Meier", or the other way round.
    first_names = "|".join(map(re.escape, names[:-1])) if names[1:] else r"[^\W\d_]+"
    mention = (
        rf"(?:({honorific})\s+)?((?:(?:{TITLE}|{DEGREE})\s*)*)(?:(?:{first_names})\s+)*?{re.escape(names[-1])}(?!\w)"
    )
    mentions = re.findall(mention, contact.source.text)
    words = {word for word, _ in mentions if word}
    found = {genders[word.rstrip(".")] for word in words}
    titles = max((re.findall(TITLE, between) for _, between in mentions), key=len, default=[])
    if len(found) != 1:
        return Person(names, titles, "", "")
    return Person(names, titles, min(words, key=len), found.pop())


def salutation_and_closing(person: Person | None, market: Market, informal: bool) -> tuple[str, str]:
    forms, closings = market.salutation, market.closing
    if informal and forms.informal:
        form, closing = forms.informal if person else forms.informal_unnamed, closings.informal or closings.named
    elif person and person.titles and forms.titled:
        form, closing = forms.titled, closings.named
    elif person and person.gender:
        form, closing = getattr(forms, person.gender), closings.named
    elif person and len(person.names) > 1:
        form, closing = forms.named, closings.named
    else:
        form, closing = forms.unnamed, closings.unnamed
    name, given, surname = (person.full_name, person.given, person.surname) if person else ("", "", "")
    salutation = (form or forms.unnamed).format(name=name, given=given, surname=surname)
    return salutation, closing.format(salutation=salutation)

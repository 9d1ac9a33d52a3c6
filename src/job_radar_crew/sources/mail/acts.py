"""What each sentence of a reply does: suppose, promise, refuse, propose a meeting or acknowledge.

An act is a combination of plain signs, such as a request together with a time. The words are in `data/replies.yaml`.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise

from job_radar_crew.language.lists import in_folded
from job_radar_crew.language.tables import entries

# A full stop after a number or a short word may belong to a date or an abbreviation.
SENTENCE_END = re.compile(
    r"(?<=[a-z)]{3}[.;])(?<!\b(?:jan|feb|nov|dez|dec|bzw|mrs|mme)\.)\s|(?<=[!?])\s|\n"
    r"|(?:(?<=:\d\d\.)|(?<=\d{4}\.)|(?<=\d[ap]m\.)|(?<=\d h\.)|(?<=\dh\.)|(?<=\s(?:us|up|it|zu|an|ab|in|on|me|cv)\.))\s"
)
STEM = 6  # letters
FUTURE = re.compile(r"\b(?:will|'ll|werden|wird|\w+rons|\w{3,}era)\b")


def says(key: str, text: str) -> bool:
    return bool(in_folded(f"replies.{key}").search(text))


def without(key: str, text: str) -> str:
    return in_folded(f"replies.{key}").sub(" ", text)


@dataclass
class Statement:
    """A sentence in lower case, without what it only supposes."""

    text: str
    supposed: str = ""  # the rest of the sentence

    @property
    def signs(self) -> set[str]:
        """Its words and their pairs, the general signs and their pairs, and apart from them the supposed words."""
        text = self.on_the_merits if self.has("side_matter", "no_refusal") else self.text
        stems = _stems(text)
        general = [key for key in entries("replies.of_a_sentence") if says(key, text)] + ["question"] * ("?" in text)
        return {
            *stems,
            *map(" ".join, pairwise(stems)),
            *(f"if:{stem}" for stem in _stems(self.supposed)),
            *(f"sign:{key}" for key in general + ["supposes"] * bool(self.supposed) + ["aside"] * (text != self.text)),
            *(f"both:{one}+{other}" for one, other in combinations(general, 2)),
        }

    def has(self, *keys: str) -> bool:
        return any(says(key, self.text) for key in keys)

    @cached_property
    def when(self) -> int:
        """How many of day and hour it names. A deadline is no appointment."""
        text = without("deadline", self.text)
        return says("day", text) + says("hour", text)

    @cached_property
    def on_the_merits(self) -> str:
        """Without the clauses that regret a side matter, such as travel costs, or that speak of a date."""
        clauses = in_folded("replies.turn").split(without("no_refusal", self.text))
        return ", ".join(clause for clause in clauses if not _is_aside(Statement(clause)))

    @cached_property
    def refuses(self) -> bool:
        text = self.on_the_merits
        picks_another = says("chosen", text) and says("somebody_else", text) and not says("weighing", text)
        return (says("rejection", text) or picks_another) and not says("in_general", text)

    @cached_property
    def denies(self) -> bool:
        """Says no to something about the reader, and not for the time being."""
        merits = Statement(self.on_the_merits)
        is_judged = merits.has("negation") and merits.has("reader", "onward", "fitting")
        return is_judged and not merits.has("delay", "still", "request")

    @cached_property
    def is_about_now(self) -> bool:
        """Not a promise to write again, a description of the procedure, or thanks for a talk that is over."""
        if self.has("procedure", "looking_back"):
            return False
        if self.has("no_appointment") and (self.has("thanks") or not self.has("meeting", "attending")):
            return self.has("availability") and self._asks
        return self.when == 2 or not self.has("later", "no_appointment") or (self.has("availability") and self._asks)

    @cached_property
    def proposes_meeting(self) -> bool:
        if not self.is_about_now or (self.refuses and not self.when):
            return False
        meets, is_question = self.has("meeting"), self.text.rstrip().endswith("?")
        if self.has("negation") and not is_question and (not self.has("interview") or says("not_inviting", self.text)):
            return False
        asks_for_time = self._asks and (self.has("availability") or bool(self.when and self.has("suits")))
        names_time = self.when and (is_question or (self._asks and self.has("meeting", "attending")))
        fixes_time = self.when == 2 and not self.has("receipt", "papers")
        wants_to_meet = meets and (self.has("wish") or (is_question and self.has("request", "availability")))
        return bool(asks_for_time or names_time or fixes_time or wants_to_meet) or self.has("interview")

    @cached_property
    def _asks(self) -> bool:
        return "?" in self.text or self.has("request")


def statements(text: str) -> list[Statement]:
    """The sentences without what they merely suppose, as in "If you are not selected, ..."."""
    found = []
    for sentence in filter(str.strip, SENTENCE_END.split(text)):
        sentence = without("politeness", sentence)
        stated = _stated(sentence)
        found.append(Statement(stated, sentence.replace(stated, "", 1)))
    return found


def _stems(text: str) -> list[str]:
    return [word[:STEM] for word in re.findall(r"\w+|\?", re.sub(r"\d+", "0", text))]


def _stated(sentence: str) -> str:
    if says("unreal", sentence):  # "I would have loved to call you, but ..."
        sentence = "".join(in_folded("replies.turn").split(sentence, maxsplit=1)[1:])
    if condition := in_folded("replies.condition").search(sentence):
        before = sentence[: condition.start()]
        # "We will invite you if you fit" promises nothing; "We chose someone else, but if ..." stands.
        sentence = "" if FUTURE.search(re.split(r"[,:]|\b(?:but|and|und|et)\b", before.rstrip(", "))[-1]) else before
    if possibility := in_folded("replies.possibility").search(sentence):
        sentence = sentence[: sentence.rfind(",", 0, possibility.start()) + 1]
    return sentence


def _is_aside(clause: Statement) -> bool:
    is_off = clause.has("called_off") and (clause.when or clause.has("appointment"))
    return (clause.has("side_matter") or bool(is_off)) and not clause.has("the_post")

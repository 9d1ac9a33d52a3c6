"""The signs in a mail's wording that the reply reader weighs: words, pairs of words, and topics."""

import re
from functools import cache

from job_radar_crew.language.lists import listed
from job_radar_crew.language.tables import entries, table

# A full stop after a number or a short word may belong to a date or an abbreviation.
SENTENCE_END = re.compile(r"(?<=[a-z)]{3}[.;])\s|(?<=[!?])\s|\n")
WORD = re.compile(r"\w+|[?!]")
NUMBER = re.compile(r"\d+")
DOMAIN_END = re.compile(r"(?:\bexample\.)?\w+>?$")  # the mails that it learns from all have example domains
STEM, ENDING = 6, 5  # letters
REACH = 4  # words between "not" and "invite", or "laden" and "ein"
MANY = 4  # more words of one topic say no more


def signs_in(sender: str, subject: str, opening: str) -> set[str]:
    """From folded text. What stands before a sign's colon names its sort, which the learning weighs as a whole."""
    signs: set[str] = set()
    seen: set[str] = set()
    for sentence in [subject, *SENTENCE_END.split(opening)]:
        words = _words(sentence)
        seen.update(words)
        # What follows "if" has not happened, so its words are signs of their own.
        supposed = next((at for at, word in enumerate(words) if word in listed("replies.condition")), len(words))
        stems = ["~" * (at > supposed) + word[:STEM] for at, word in enumerate(words)]
        signs.update(f"stem:{stem}" for stem in stems)
        for at, stem in enumerate(stems):
            signs.update(f"pair:{stem} {other}" for other in stems[at + 1 : at + 2])
            signs.update(f"near:{stem} {other}" for other in stems[at + 2 : at + 1 + REACH])
    signs.update(f"word:{word}" for word in seen if len(word) > STEM)
    signs.update(f"end:{word[-ENDING:]}" for word in seen if len(word) > STEM + 2)  # the head of a German compound
    signs.update(f"subject:{word[:STEM]}" for word in _words(subject))
    signs.update(f"from:{word[:STEM]}" for word in _words(DOMAIN_END.sub("", sender)))
    return signs | _topics(seen)


def _words(text: str) -> list[str]:
    return WORD.findall(NUMBER.sub("0", text))


def _topics(words: set[str]) -> set[str]:
    """With how many words of each there are, so that a word counts which no learned mail holds."""
    counts = {
        topic: sum(word in whole or word.startswith(starts) or word.endswith(ends) for word in words)
        for topic, (whole, starts, ends) in _topic_words().items()
    }
    counts["elsewhere"] = sum(counts.values()) - counts["work"]
    return {f"topic:{topic} {number + 1}" for topic, count in counts.items() for number in range(min(count, MANY))}


@cache
def _topic_words() -> dict[str, tuple[set[str], tuple[str, ...], tuple[str, ...]]]:
    lists = {topic: entries(f"replies.topics.{topic}") for topic in table("replies")["topics"]}
    return {
        topic: (
            {word for word in words if word.isalpha()},
            tuple(word[:-1] for word in words if word.endswith("-")),
            tuple(word[1:] for word in words if word.startswith("-")),
        )
        for topic, words in lists.items()
    }

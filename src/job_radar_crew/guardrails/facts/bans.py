"""What the applicant said that no letter may claim, found in its own words or plainly reworded."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from job_radar_crew.guardrails.facts.comparison import Comparison, Fault
from job_radar_crew.guardrails.facts.quantities import quantities
from job_radar_crew.guardrails.facts.reading import LANGUAGES, STRONGER, Reading, Topic
from job_radar_crew.guardrails.facts.senses import give_senses, language_to_read
from job_radar_crew.guardrails.facts.words import Stance, Word, plain, words_of


class Ban(Reading):
    def __init__(self, text: str) -> None:
        super().__init__(text, language_to_read(text))
        self.numbers = quantities(self)
        telling = {word for word in self.words if word.is_checkable and "ban_wording" not in word.senses}
        # The words that a rewording has to bear out, and how many of them it may lack.
        self.points = (telling | self.listed(STRONGER)).difference(*(number.words for number in self.numbers))
        self.spare = len(self.points) // 5


read_ban = lru_cache(maxsize=64)(Ban)


def ban_faults(compared: Comparison, bans: Sequence[Ban]) -> Iterator[Fault]:
    sentence, told = compared.sentence, Topic(compared.sentence.having(Stance.CLAIM))
    for ban in bans:
        spoken = (ban.listed(LANGUAGES, label=match.label) for match in sentence.claims(LANGUAGES))
        met = set(filter(told.bears, ban.points)).union(*spoken)
        # Where a ban overstates a line of the CV, the line may still be told. What sets the ban apart must be there.
        unmet = [{word for word in ban.points if not line.topic.bears(word)} for line in compared.cv.lines]
        fewest = min(map(len, unmet or [ban.points]))
        apart = {word for words in unmet or [ban.points] if len(words) == fewest for word in words}
        missing = {word for word in ban.points - met if "past" not in word.tags or (word in apart and fewest < 3)}
        same_numbers = {own.value for own in ban.numbers} <= {own.value for own in compared.numbers}
        is_reworded = met and same_numbers and len(missing) <= ban.spare and not (missing & apart)
        if is_reworded or [word.key for word in ban.words] == [word.key for word in sentence.words]:
            yield Fault("banned", ban.text, proven=True)


def may_state(sentences: Sequence[str], bans: Sequence[str]) -> bool:
    """A quick test that errs towards yes, so that a new ban need not have every letter checked.

    Unlike `ban_faults`, it counts every word of a sentence, also a wished or denied one.
    """
    language = language_to_read(" ".join(sentences))
    needs = [(_always_needed(ban), ban.spare) for ban in map(read_ban, bans)]
    for text in sentences:
        give_senses(words := words_of(plain(text)), language)
        topic = Topic(words)
        if any(sum(not topic.bears(word) for word in needed) <= spare for needed, spare in needs):
            return True
    return False


def _always_needed(ban: Ban) -> list[Word]:
    return [word for word in ban.points - ban.listed(LANGUAGES) if "past" not in word.tags]

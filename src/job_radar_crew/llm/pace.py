"""How quickly requests may follow each other to a server that limits their rate. The caller brings the clock."""

import math
from dataclasses import dataclass

MOST_STRIKES = 9  # about four minutes of refusals, which outlasts any limit by the minute
LONGEST_GAP = 60  # times the first
FIRST_MARGIN = 1.1  # "one a second" is not met by requests that leave exactly a second apart
RECOVERY = 0.9  # of the gap is left after each answer


@dataclass
class Pace:
    """Doubles the gap between requests with each 429, and narrows it again with each answer."""

    first_gap: float  # seconds
    gap: float = 0
    strikes: int = 0  # how often it was slowed with no answer in between
    _next_start: float = -math.inf
    _slowed_at: float = -math.inf

    def wait(self, now: float) -> float:
        return max(self._next_start - now, 0)

    def start(self, now: float) -> None:
        self._next_start = now + self.gap

    def refused(self, started: float, now: float, retry_after: float | None) -> None:
        # Requests that left before the last slowing down say nothing about the pace since.
        if started >= self._slowed_at:
            self.strikes, self._slowed_at = self.strikes + 1, now
            self.gap = min(max(2 * self.gap, FIRST_MARGIN * self.first_gap), LONGEST_GAP * self.first_gap)
        self._next_start = max(self._next_start, now + max(self.gap, retry_after or 0))

    def answered(self) -> None:
        # After a long block, such as a minute's quota, the wide gap was the block's length and not the server's pace.
        self.gap = min(self.gap * RECOVERY, 4 * self.first_gap) if self.strikes > 3 else self.gap * RECOVERY
        self.strikes = 0

"""The day's budget. A call starts only if the most that it can cost still fits."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from job_radar_crew.settings import Settings
from job_radar_crew.store import calls
from job_radar_crew.store.db import Database


class Price(NamedTuple):
    """Dollars per token."""

    input: float
    output: float

    def of(self, prompt_tokens: int, completion_tokens: int) -> float:
        return self.input * prompt_tokens + self.output * completion_tokens


# Until a model without a list price has answered once, it is taken to be among the dearest.
DEAREST = Price(15e-6, 75e-6)
OUTPUT_WEIGHT = 5  # output tokens usually cost about five times as much as input tokens
MARGIN = 1.25  # on a price learnt from bills: the next call may miss a cache or go to a dearer provider


@dataclass(frozen=True)
class Reservation:
    usd: float = 0
    tokens: int = 0  # only where the price is unknown
    feared_usd: float = 0  # limits how many untried calls run side by side; never stops a lone one


@dataclass(frozen=True)
class Budget:
    db: Database
    day: date
    settings: Settings

    def reservation(self, model: str, listed: Price | None, prompt_tokens: int, max_tokens: int) -> Reservation:
        answered = calls.recent_bills(self.db, model)
        most = listed.of(prompt_tokens, max_tokens) if listed else None
        if billed := [call for call in answered if call["cost_usd"] is not None]:
            weighed = sum(call["prompt_tokens"] + OUTPUT_WEIGHT * call["completion_tokens"] for call in billed)
            rate = MARGIN * sum(call["cost_usd"] for call in billed) / max(weighed, 1)
            learnt = Price(rate, OUTPUT_WEIGHT * rate).of(prompt_tokens, max_tokens)
            # A learnt price is an estimate, which must not forbid even a day's first call for ever.
            most = max(most or 0, min(learnt, self.settings.daily_budget_usd or learnt))
        if most is not None:
            return Reservation(usd=most)
        feared = 0 if answered else DEAREST.of(prompt_tokens, max_tokens)
        return Reservation(tokens=prompt_tokens + max_tokens, feared_usd=feared)

    def refusal(self, wanted: Reservation, feared_usd: float = 0) -> str | None:
        """Why this call may not start now, if it may not. Calls in flight count with their reservations."""
        usd, tokens = calls.spent_on(self.db, self.day)
        budget, cap = self.settings.daily_budget_usd, self.settings.daily_tokens
        free = wanted == Reservation()
        if not free and (usd >= budget or usd + wanted.usd + feared_usd > budget):
            return (
                f"Today's budget of ${budget:g} is spent: ${usd:.4f} so far, and the next call could pass it. "
                "The other jobs wait for tomorrow, or raise DAILY_BUDGET_USD."
            )
        if wanted.tokens and tokens + wanted.tokens > cap:
            return (
                f"Today's budget of {cap:,} tokens for a model without a known price is spent ({tokens:,} so far). "
                "The other jobs wait for tomorrow, or raise DAILY_TOKENS."
            )
        return None

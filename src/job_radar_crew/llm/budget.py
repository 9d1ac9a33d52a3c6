"""The day's budget. A call starts only if the most that it can cost still fits."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from job_radar_crew.language.tables import said
from job_radar_crew.llm.endpoints import Endpoint
from job_radar_crew.settings import Settings
from job_radar_crew.store import calls
from job_radar_crew.store.db import Database, Row


class Price(NamedTuple):
    """Dollars per token."""

    input: float
    output: float

    def of(self, prompt_tokens: int, completion_tokens: int) -> float:
        return self.input * prompt_tokens + self.output * completion_tokens


CAUTIOUS = Price(5e-6, 25e-6)  # a top model's
OUTPUT_WEIGHT = 5  # output tokens usually cost about five times as much as input tokens
MARGIN = 1.25  # on a price learnt from bills: the next call may miss a cache or go to a dearer provider


@dataclass(frozen=True)
class Reservation:
    usd: float = 0
    tokens: int = 0  # only where the price is unknown
    note: str = ""  # likewise


@dataclass(frozen=True)
class Budget:
    db: Database
    day: date
    settings: Settings

    def reservation(
        self, endpoint: Endpoint, listed: Price | None, assumed: Price, prompt_tokens: int, max_tokens: int
    ) -> Reservation:
        """The assumed price counts against the budget where no other is known. It is never recorded as a cost."""
        most = listed.of(prompt_tokens, max_tokens) if listed else None
        if billed := self.bills(endpoint):
            weighed = sum(call["prompt_tokens"] + OUTPUT_WEIGHT * call["completion_tokens"] for call in billed)
            rate = MARGIN * sum(call["cost_usd"] for call in billed) / max(weighed, 1)
            learnt = Price(rate, OUTPUT_WEIGHT * rate).of(prompt_tokens, max_tokens)
            # A learnt price is an estimate, which must not forbid even a day's first call for ever.
            most = max(most or 0, min(learnt, self.settings.daily_budget_usd or learnt))
        if most is not None:
            return Reservation(usd=most)
        return Reservation(
            assumed.of(prompt_tokens, max_tokens), prompt_tokens + max_tokens, f" {unknown_price(assumed)}"
        )

    def bills(self, endpoint: Endpoint) -> list[Row]:
        return [call for call in calls.recent_bills(self.db, endpoint.model) if call["cost_usd"] is not None]

    def refusal(self, wanted: Reservation) -> str | None:
        """Why this call may not start now, if it may not. Calls in flight count with their reservations."""
        usd, tokens = calls.spent_on(self.db, self.day)
        budget, cap = self.settings.daily_budget_usd, self.settings.daily_tokens
        if wanted.usd and usd + wanted.usd > budget:
            return said("errors.budget_spent", budget=f"{budget:g}", spent=f"{usd:.4f}", note=wanted.note)
        if wanted.tokens and tokens + wanted.tokens > cap:
            return said("errors.tokens_spent", cap=format(cap, ","), tokens=format(tokens, ","))
        return None


def unknown_price(assumed: Price) -> str:
    return (
        f"The model's price is unknown, so it counts at a cautious ${assumed.input * 1e6:g} per million tokens in and "
        f"${assumed.output * 1e6:g} out. Set PRICE_INPUT and PRICE_OUTPUT to the real one."
    )

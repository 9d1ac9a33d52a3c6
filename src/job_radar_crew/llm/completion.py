"""The body of a chat completion, as servers really send it."""

import json
import re
import uuid
from typing import Any

from pydantic import BaseModel, Field, ValidationError, field_validator, model_validator

from job_radar_crew.llm.failures import Failure, read_error

THOUGHT = re.compile(r"(?s)\A<think(?:ing)?>.*?</think(?:ing)?>")


class _Part(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _null_is_missing(cls, given: object) -> object:
        return {name: value for name, value in given.items() if value is not None} if isinstance(given, dict) else given


class Function(_Part, extra="allow"):
    name: str = ""
    arguments: str = ""

    @field_validator("arguments", mode="before")
    @classmethod
    def _as_text(cls, given: object) -> str:
        return given if isinstance(given, str) else json.dumps(given)


class ToolCall(_Part, extra="allow"):  # Gemini wants its signature back
    id: str = Field(default_factory=lambda: uuid.uuid4().hex)
    type: str = "function"
    function: Function


class Message(_Part):
    content: str = ""
    tool_calls: list[ToolCall] = Field(default_factory=list)
    reasoning: Any = None
    reasoning_content: Any = None

    @field_validator("content", mode="before")
    @classmethod
    def _as_text(cls, given: object) -> object:
        if isinstance(given, list):
            given = "".join(str(part.get("text") or "") for part in given if isinstance(part, dict))
        # Half an emoji could not be stored.
        return given.encode(errors="replace").decode() if isinstance(given, str) else given

    @property
    def text(self) -> str:
        return THOUGHT.sub("", self.content)

    @property
    def has_thought(self) -> bool:
        return bool(self.reasoning or self.reasoning_content) or "<think" in self.content


class Choice(_Part):
    message: Message = Field(default_factory=Message)
    finish_reason: str = ""
    native_finish_reason: Any = None
    error: Any = None

    @property
    def failure(self) -> Failure | None:
        """Of a provider that broke off while it answered."""
        if not self.error and "error" not in (self.finish_reason, self.native_finish_reason):
            return None
        details = self.error if isinstance(self.error, dict) else {"message": self.error or ""}
        status = code if isinstance(code := details.get("code"), int) else None
        return read_error(status, f"the provider failed while answering: {details.get('message', '')}")


class Usage(_Part):
    prompt_tokens: int = 0
    completion_tokens: int = 0
    completion_tokens_details: dict[str, Any] = Field(default_factory=dict)
    cost: Any = None

    @property
    def billed_usd(self) -> float | None:
        return self.cost if isinstance(self.cost, int | float) and self.cost >= 0 else None


class Completion(_Part):
    choices: list[Choice] = Field(min_length=1)
    usage: Usage = Field(default_factory=Usage)

    @classmethod
    def of(cls, body: object) -> "Completion":
        try:
            return cls.model_validate(body)
        except ValidationError:
            # The error would quote the answer.
            raise Failure("passing", "the server's reply was no chat completion", billed=True) from None

"""Loads the YAML files under `data/`: tables, word lists and the phrases that users read."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

DATA = Path(__file__).parents[1] / "data"


@cache
def table(name: str) -> Any:
    """The packaged `data/NAME.yaml`."""
    return yaml.load((DATA / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


def entries(name: str) -> list[str]:
    """Word list `FILE.KEY`, or `FILE.KEY.KEY` for one further in. `lists.py` describes the notation."""
    file, *keys = name.split(".")
    found = table(file)
    for key in keys:
        found = found[int(key) if isinstance(found, list) else key]
    return found.split() if isinstance(found, str) else list(found)


def say(language: str, phrase: str, **values: object) -> str:
    """Phrase `FILE.KEY` of `data/phrases/FILE.yaml`, whose entries map languages to format strings."""
    file, key = phrase.split(".", 1)
    wordings: dict[str, str] = table(f"phrases/{file}")[key]
    return wordings.get(language, wordings["en"]).format(**values)


class Said(str):
    """An English message that knows its phrase, for code that cannot know the user's language."""

    phrase: str
    values: dict[str, object]


def said(phrase: str, /, **values: object) -> Said:
    text = Said(say("en", phrase, **values))
    text.phrase, text.values = phrase, values
    return text


def translated(message: object, language: str) -> str:
    """What `said` made, or an error raised with it, in this language. Anything else stays as it is."""
    text = message.args[0] if isinstance(message, Exception) and len(message.args) == 1 else message
    if not isinstance(text, Said):
        return str(message)
    inner = {name: translated(v, language) for name, v in text.values.items() if isinstance(v, Said | Exception)}
    return say(language, text.phrase, **text.values | inner)

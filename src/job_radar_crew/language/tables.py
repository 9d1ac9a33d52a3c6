"""Language and portal knowledge, kept as YAML under `data/`."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

DATA = Path(__file__).parents[1] / "data"


@cache
def table(name: str) -> Any:
    """The packaged `data/NAME.yaml`."""
    return yaml.load((DATA / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


def say(language: str, phrase: str, **values: object) -> str:
    """Phrase `FILE.KEY` of `data/phrases/FILE.yaml`, whose entries map languages to format strings."""
    file, key = phrase.split(".", 1)
    wordings: dict[str, str] = table(f"phrases/{file}")[key]
    return wordings.get(language, wordings["en"]).format(**values)

"""Where the project's own files are."""

import tomllib
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[1]


@cache
def left_out_modules():
    """Of the packages that CrewAI asks for and that pyproject.toml keeps from being installed."""
    packages = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["uv"]["exclude-dependencies"]
    return {{"cel-python": "celpy"}.get(name, name) for name in packages}

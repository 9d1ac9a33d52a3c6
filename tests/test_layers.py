"""Holds every import, lazy ones too, to the tables in docs/architecture.md and to the pins in pyproject.toml."""

import ast
import re
import sys
import tomllib
from collections import defaultdict
from functools import cache
from graphlib import TopologicalSorter
from importlib.metadata import packages_distributions
from itertools import permutations

import pytest

from support.checkout import ROOT

PACKAGE = ROOT / "src" / "job_radar_crew"


def table_under(heading: str) -> list[list[list[str]]]:
    """The names between backticks, by row and cell."""
    section = (
        (ROOT / "docs" / "architecture.md").read_text("utf-8").partition(f"### {heading}\n")[2].partition("\n#")[0]
    )
    rows = re.findall(r"(?m)^\| (`.*) \|$", section)
    assert rows
    return [[re.findall(r"`([^`]+)`", cell) for cell in row.split(" | ")] for row in rows]


@cache
def depths() -> dict[str, int]:
    return {part: depth for depth, (parts, _) in enumerate(table_under("Layers")) for part in parts}


@cache
def imports() -> list[tuple[str, str]]:
    """Each file with each dotted name that it imports."""
    found = []
    for path in PACKAGE.rglob("*.py"):
        file = path.relative_to(PACKAGE).as_posix()
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                found += [(file, module + alias.name) for alias in node.names]
    return found


def part_of(name: str) -> str:
    """The most exact entry of the table for a name such as `store.jobs.get`."""
    path = name.replace(".", "/") + "/"
    parts = [part for part in depths() if path.startswith(part.replace(".py", "/"))]
    assert parts, f"{name} is in no layer"
    return max(parts, key=len)


@cache
def uses() -> set[tuple[str, str]]:
    pairs = {
        (part_of(file.removesuffix(".py")), part_of(name.partition(".")[2]))
        for file, name in imports()
        if name.startswith("job_radar_crew.") and file not in ("__init__.py", "__main__.py")
    }
    return {(user, used) for user, used in pairs if user != used}


def test_the_table_names_exactly_the_parts_that_exist():
    assert [part for part in depths() if not (PACKAGE / part).exists()] == []
    assert {path.stem for path in PACKAGE.glob("[a-z]*")} == {re.split(r"[./]", part)[0] for part in depths()}


def test_no_part_imports_upward_or_in_a_circle():
    assert {(user, used) for user, used in uses() if depths()[user] > depths()[used]} == set()
    graph = defaultdict(set)
    for user, used in uses():
        graph[user].add(used)
    TopologicalSorter(graph).prepare()  # raises CycleError, which names the circle


def test_crew_sources_and_outputs_do_not_know_each_other():
    assert uses() & set(permutations(("crew.py", "sources/", "outputs/"), 2)) == set()


def test_each_library_stays_at_home():
    homes = {library: tuple(home) for libraries, home in table_under("Libraries") for library in libraries}
    used = {(file, name.partition(".")[0]) for file, name in imports()}
    assert {(file, library) for file, library in used if not file.startswith(homes.get(library, ""))} == set()
    assert homes.keys() <= {library for _, library in used}


def test_each_imported_library_is_pinned():
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    pinned = {re.split(r"[\[=]", line)[0] for line in dependencies if "==" in line}
    libraries = {name.partition(".")[0] for _, name in imports()} - sys.stdlib_module_names - {"job_radar_crew"}
    providers = packages_distributions()
    names = {library: {name.lower().replace("_", "-") for name in providers[library]} for library in libraries}
    assert {library for library in libraries if not names[library] & pinned} == set()


@pytest.mark.parametrize(
    ("folder", "others"), [("tests", "benchmarks"), ("benchmarks", "tests"), ("support", "tests|benchmarks")]
)
def test_tests_and_benchmarks_share_only_support(folder, others):
    importing = re.compile(rf"(?m)^\s*(?:from|import) (?:{others})\b")
    assert [path.name for path in (ROOT / folder).rglob("*.py") if importing.search(path.read_text("utf-8"))] == []

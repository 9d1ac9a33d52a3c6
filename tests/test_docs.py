"""Keeps the manual in step with the code."""

import re
import shlex
from pathlib import Path

import pytest

from job_radar_crew.cli.dispatch import COMMANDS, build_parser
from support.checkout import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?ms)^ *```.*?^ *```")
LINK = re.compile(r"\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)")
# What a placeholder stands for, where the parser takes only some values.
EXAMPLES = {"N": "1", "NUMBER": "1", "USD": "1", "VERDICT": "applied", "TASK": "write"}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def commands_in(text: str) -> list[list[str]]:
    """The arguments of each `job-radar` line in a code block or between backticks."""
    lines = [line for block in BLOCK.findall(text) for line in block.replace("\\\n", " ").splitlines()]
    spans = re.findall(r"`([^`]+)`", BLOCK.sub("", text))
    calls = (re.search(r"(?s)(?:job-radar|--rm radar) +(\S.*)", code) for code in lines + spans)
    return [shlex.split(re.split(r"\s(?:>|\||&&)", call[1])[0], comments=True) for call in calls if call]


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"(?m)^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_command_lines_are_found_wherever_they_stand():
    text = "Try `job-radar show\nKEY`.\n```sh\necho x | job-radar check - \\\n  --json > out  # why\n```"
    assert commands_in(text) == [["check", "-", "--json"], ["show", "KEY"]]


@each_page
def test_every_command_line_parses(page, capsys):
    for arguments in commands_in(page.read_text("utf-8")):
        # Prose may name a command without its arguments.
        arguments = [*arguments, "--help"] if len(arguments) == 1 else [EXAMPLES.get(word, word) for word in arguments]
        try:
            build_parser(arguments[0]).parse_args(arguments)
        except SystemExit as stop:
            assert stop.code == 0, f"job-radar {shlex.join(arguments)}: {capsys.readouterr().err}"


@pytest.mark.parametrize("name", COMMANDS)
def test_the_table_has_every_command_with_exactly_its_flags(name, capsys):
    commands = (ROOT / "docs" / "commands.md").read_text("utf-8").partition("\n## ")[0]
    (row,) = re.findall(rf"(?m)^\| `{name}\b[^`]*`", commands)
    with pytest.raises(SystemExit):
        build_parser(name).parse_args([name, "--help"])
    # The flags that answer the questions of `init` are left to its help.
    options = capsys.readouterr().out.partition("\noptions:")[2].partition("\nanswers:")[0]
    assert set(re.findall(r"--[a-z-]+", row)) == set(re.findall(r"(?m)^  (--[a-z-]+)", options))


@each_page
def test_every_relative_link_resolves(page):
    for path, anchor in LINK.findall(BLOCK.sub("", page.read_text("utf-8"))):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), f"{path}#{anchor}"

"""Reads and changes a YAML file that the user edits. A change leaves all other lines and every comment as typed."""

import re
from pathlib import Path
from typing import Any

import yaml

from job_radar_crew.errors import UsageError
from job_radar_crew.knowledge.profile import key_name
from job_radar_crew.language.tables import said


class _TextLoader(yaml.BaseLoader):
    """Every value stays text: YAML's own types would turn 0315550142 into an octal number and NO into false."""

    def construct_scalar(self, node: Any) -> str:
        text = str(super().construct_scalar(node)).strip()
        typographic = re.fullmatch(r"[“„‘]([^“”„‘’]*)[”“’]", text)  # a word processor's quotation marks
        return typographic[1] if typographic else text

    def construct_mapping(self, node: Any, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if key_name(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"`{key.value}` is given twice", problem_mark=key.start_mark)
            seen.add(key_name(key.value))
        return dict(super().construct_mapping(node, deep))


def _with_plain_spaces(text: str) -> str:
    """YAML knows only the plain space, but editors put in tabs and pasted text brings no-break spaces."""
    return text.replace("\t", "  ").replace("\xa0", " ")


def parse_yaml(text: str, path: Path) -> dict[str, Any]:
    try:
        given = yaml.load(_with_plain_spaces(text), _TextLoader) or {}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UsageError(said("errors.yaml_line", path=path, line=line, problem=error.problem)) from error
    except (yaml.YAMLError, RecursionError) as error:
        raise UsageError(said("errors.not_yaml", path=path, problem=str(error).splitlines()[0])) from error
    if not isinstance(given, dict):
        raise UsageError(said("errors.no_keys", path=path))
    return given


def with_value(text: str, name: str, value: object) -> str:
    """`name` is a key, or `section.key`. An empty value leaves the key standing, empty."""
    text = text.rstrip("\n") + "\n" if text.strip() else ""
    plain = _with_plain_spaces(text)
    return "\n".join(_set(text.split("\n"), plain, yaml.compose(plain, _TextLoader), name, value))


def _set(lines: list[str], plain: str, mapping: Any, name: str, value: object) -> list[str]:
    key, _, inner = name.partition(".")
    pairs = mapping.value if isinstance(mapping, yaml.MappingNode) else []
    found, old = next((pair for pair in pairs if key_name(pair[0].value) == key), (None, None))
    if inner and isinstance(old, yaml.MappingNode) and not old.flow_style:
        return _set(lines, plain, old, inner, value)
    if inner:
        siblings = old.value if isinstance(old, yaml.MappingNode) else []
        value = {key_name(sibling.value): node.value for sibling, node in siblings} | {inner: value}
    indent = " " * pairs[0][0].start_mark.column if pairs else ""
    new = [indent + line for line in _written(key, value)]
    if found is None:
        end = _last_line(mapping) + 1 if indent else len(lines) - 1
        return [*lines[:end], *new, *lines[end:]]
    first, end = found.start_mark.line, max(found.start_mark.line, _last_line(old)) + 1
    return [*lines[:first], *_with_comments(new, _code_and_comments(plain)[first:end], indent), *lines[end:]]


def _written(key: str, value: object) -> list[str]:
    if value in ("", []):
        return [f"{key}:"]
    head, *rest = yaml.safe_dump({key: value}, allow_unicode=True, sort_keys=False, width=1 << 30).splitlines()
    return [head, *(f"  {line}" if isinstance(value, list) else line for line in rest)]


def _last_line(node: Any) -> int:
    """A block's own end mark lies at the next key, behind the comments that belong to that key."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return _last_line(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return int(node.end_mark.line - (node.end_mark.column == 0))


def _code_and_comments(text: str) -> list[tuple[str, str]]:
    """Each line in its two parts. Only the scanner knows which # stands inside a value."""
    masked = list(text)
    for token in yaml.scan(text, _TextLoader):
        if isinstance(token, yaml.ScalarToken) and token.start_mark and token.end_mark:
            start = token.start_mark.index
            start = text.index("\n", start) if token.style in ("|", ">") else start
            masked[start : token.end_mark.index] = text[start : token.end_mark.index].replace("#", "_")
    cuts = (len(line.partition("#")[0]) for line in "".join(masked).split("\n"))
    return [(line[:cut], line[cut:]) for line, cut in zip(text.split("\n"), cuts, strict=True)]


def _with_comments(new: list[str], old: list[tuple[str, str]], indent: str) -> list[str]:
    """A comment stays with its item. Where the item is gone, it gets a line of its own."""
    places = {_gist(line): number for number, line in enumerate(new)}
    lines = list(new)
    loose: list[str] = []
    for number, (code, comment) in enumerate(old):
        place = places.pop(_gist(code), None) if number else 0
        if place is not None:
            lines[place] = "\n".join([*loose, lines[place] + (f"  {comment}" if comment else "")])
            loose = []
        elif comment:
            loose.append(f"{indent}  {comment}")
    return lines + loose


def _gist(line: str) -> str:
    return re.sub(r"[\s'\"]", "", line)

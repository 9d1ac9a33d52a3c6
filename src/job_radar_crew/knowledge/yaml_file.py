"""Sets keys in a YAML file that the user also edits. Every other line, and every comment, stays as it was typed."""

import re
from typing import Any

import yaml

from job_radar_crew.knowledge.load import TextLoader, with_plain_spaces
from job_radar_crew.knowledge.profile import key_name


def with_value(text: str, name: str, value: object) -> str:
    """`name` is a key, or `section.key`. An empty value leaves the key standing, empty."""
    text = text.rstrip("\n") + "\n" if text.strip() else ""
    plain = with_plain_spaces(text)
    return "\n".join(_set(text.split("\n"), plain, yaml.compose(plain, TextLoader), name, value))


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
    for token in yaml.scan(text, TextLoader):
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

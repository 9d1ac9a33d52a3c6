"""Finds the JSON in a model's reply, which may wrap it in thoughts, fences or chatter."""

import json
import re
from collections.abc import Iterator
from typing import Any

THINKING = re.compile(r"(?s)\A.*</think(?:ing)?>|<think(?:ing)?>.*\Z")
OPENING = re.compile(r"""(?:\[\s*)?\{\s*["']""")
STRING = re.compile(r'"((?:[^"\\]|\\.)*)"')
PUNCTUATION = re.compile(r"""\\n|[\s{}\[\],"'\\]|\b(?:none|null)\b""")
LONGEST_MENDED = 12_000  # characters: several letters


def values_in(reply: str) -> Iterator[Any]:
    """Each object or list of objects, in order. Where one is broken, the JSONDecodeError stands in its place."""
    text, decoder = THINKING.sub("", reply), json.JSONDecoder(strict=False)
    end, may_mend = 0, True
    for opening in OPENING.finditer(text):
        if opening.start() < end:
            continue
        try:
            found, end = decoder.raw_decode(text, opening.start())
        except json.JSONDecodeError as error:
            if may_mend and (mended := _mended(text[opening.start() :])):
                yield mended
                return
            found, end, may_mend = error, error.pos, False
        except RecursionError:
            return
        yield found


def _mended(text: str) -> Any:
    """A stray comma, single or unescaped quotes, or a forgotten last bracket is not worth a second call.

    The library guesses freely, so its result counts only if it kept every word and nothing can have been cut off.
    """
    from json_repair import repair_json

    end = max(text.rfind("}"), text.rfind("]")) + 1
    broken, rest = text[:end], text[end:]
    unclosed = sum(map(broken.count, "{[")) - sum(map(broken.count, "}]"))
    if len(broken) > LONGEST_MENDED or unclosed > 1 or (rest.strip()[:1] not in ("", "`") and unclosed):
        return None
    try:
        whole = str(repair_json(broken, skip_json_loads=True, ensure_ascii=False))
    except (RecursionError, ValueError):
        return None
    splits_a_quotation = any(len(re.findall('["„“”]', string)) % 2 for string in STRING.findall(whole))
    return None if splits_a_quotation or _words(whole) != _words(broken) else json.loads(whole or "null")


def _words(text: str) -> str:
    return PUNCTUATION.sub("", text.lower())

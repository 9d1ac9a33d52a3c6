"""Mends what is mechanical in a writer's text, so that no retry is spent on it."""

import re

from job_radar_crew.knowledge.conventions import Market
from job_radar_crew.language.lists import listed

NO_BREAK = "\u00a0"
EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=[^\s_*])(.{1,400}?)(?<=[^\s_*])\1(?![\w*])")
MARKDOWN_LINK = re.compile(r"\[([^\]\n]{1,200})\]\(((?:https?://|mailto:|www\.)[^)\s]{1,500})\)")
ANGLED_LINK = re.compile(r"<(https?://[^>\s]+)>")
QUOTED = re.compile(r"[\"„“«]\s?([^\"„“”«»]{1,200}?)\s?[\"“”»]")
ADJECTIVE = re.compile(r"\w{3,}(?:lich|ig|isch|bar|sam|los|voll|haft|iv|ell|iert)e[mnrs]? [A-ZÄÖÜ]")


def without_markup(text: str) -> str:
    text = MARKDOWN_LINK.sub(lambda link: link[1] if link[1] in link[2] else f"{link[1]} ({link[2]})", text)
    return EMPHASIS.sub(r"\2", ANGLED_LINK.sub(r"\1", text))


def spelled_for(market: Market, text: str, names: str) -> str:
    """`names` holds the proper names, which keep their ß in Switzerland too."""
    if market.double_s:
        kept = set(re.findall(r"\w+", names))
        text = re.sub(r"\b\w*ß\w*", lambda word: word[0] if word[0] in kept else word[0].replace("ß", "ss"), text)
    opening, closing = market.quotes[0], market.quotes[1]
    return spaced_for(market, QUOTED.sub(lambda quoted: f"{opening}{quoted[1]}{closing}", text))


def spaced_for(market: Market, text: str) -> str:
    if not market.french_spacing:
        return text
    # Only where a space follows, which spares links, times and "chef:fe".
    text = re.sub(r"(?<=[^\s:;?!])\s?([:;?!]+(?=[\s»]|$)|»)", rf"{NO_BREAK}\1", text)
    return re.sub(r"«\s?", f"«{NO_BREAK}", text)


def opened_for(market: Market, sentence: str, company: str, usage: str) -> str:
    """The first sentence, with the case that follows the market's salutation.

    `usage` is other text in the letter's language. It shows whether a German word is a noun.
    """
    first = re.match(r"[^\W\d_]+(?![\w.@-])", sentence)
    if not first or not (first[0].islower() or first[0].istitle()):
        return sentence
    if company and sentence.split()[:2][: len(company.split())] == company.split()[:2]:
        return sentence
    word = first[0].lower()
    if not market.starts_lower_case:
        return sentence[0].upper() + sentence[1:]
    used = set(re.findall(rf"(?<=[\w,] ){word}\b", usage, re.IGNORECASE))
    polite = word in ("sie", "ihnen") or word.startswith("ihr")
    if not polite and (word in listed("letter_cues.lower_case_openers") or used == {word} or ADJECTIVE.match(sentence)):
        return sentence[0].lower() + sentence[1:]
    return sentence

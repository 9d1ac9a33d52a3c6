"""What Python puts into a prompt: the placeholders' values, and the blocks for jobs and earlier outputs."""

import json
import re
from collections.abc import Callable, Iterable
from datetime import date
from functools import cache
from typing import Any

from job_radar_crew.knowledge.load import Knowledge
from job_radar_crew.knowledge.private import without_known, without_private, without_recognised
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.letters.conventions import Convention
from job_radar_crew.letters.evidence import applicant_lines
from job_radar_crew.models import Job, Lines, Sentence
from job_radar_crew.tasks.prompts import PLACEHOLDER, Prompts

LANGUAGES = {"en": "English", "de": "German", "fr": "French"}
WORDS_PER_SENTENCE = 16  # models misjudge a number of words, and mostly fall short
LONGEST_FIELD = 300  # characters of a title or a name
TAG = re.compile(r"<(?=\s*/?\s*[A-Za-z|])")
# Nothing inside can end such a block early, because `as_data` has been over it.
CV = re.compile(r"(?s)<cv>\n.*?</cv>\n")
LABEL = re.compile(r" *[CFAR]\d{1,4} ")
STRANGERS = r"^<job [^\n]*/>$|^<job [^\n]*>$.*?^</job>|^<mail>.*?^</mail>"
JOB_KEY = re.compile(r'(?m)^<job key="(\w+)"')


def as_data(text: str) -> str:
    """Text that can neither close one of our tags nor name a placeholder, which CrewAI 1.15.30 would fill."""
    return PLACEHOLDER.sub(r"(\1)", TAG.sub("‹", text))


def inputs(knowledge: Knowledge, prompts: Prompts, dislikes: list[str], today: date) -> dict[str, str]:
    profile, rules, headings = knowledge.profile, knowledge.profile.rules, prompts.extras["headings"]
    wishes = {"role": profile.roles, "location": profile.places, "workload": [profile.workload], "pay": [profile.pay]}
    criteria = [f"- {name}: {', '.join(wish)}" for name, wish in wishes.items() if any(wish)]
    values = {
        "cv": labelled(_without_private_lines(applicant_lines(knowledge), profile)),
        "criteria": without_private("\n".join([*criteria, knowledge.criteria]).strip(), profile),
        "criterion_names": ", ".join(profile.criteria),
        "context": without_private(knowledge.context, profile),
        "style": without_private(knowledge.style, profile),
        "dislikes": _listed(headings["dislikes"], dislikes),
        "bans": _listed(headings["bans"], knowledge.bans),
        "language": LANGUAGES[profile.language],
        "today": today,
        "months": rules.months_between_applications,
        "aim_words": (aim := round(rules.min_words + 0.4 * (rules.max_words - rules.min_words))),
        "aim_sentences": round(aim / WORDS_PER_SENTENCE),
        **rules.model_dump(),
    }
    return {name: as_data(str(value)) for name, value in values.items()}


def withholder(knowledge: Knowledge) -> Callable[..., str]:
    """What every prompt passes through last, so that no personal detail leaves, whichever task wrote it.

    An ad or a mail loses only the applicant's own details: the employer's are not private.
    """
    profile, lines = knowledge.profile, applicant_lines(knowledge)
    # A line that is cited by itself loses what it loses in the whole CV, where its neighbours give it away.
    in_the_cv = dict(
        zip(map(as_data, lines.values()), map(as_data, _without_private_lines(lines, profile).values()), strict=True)
    )

    @cache  # most lines recur in each prompt
    def own_line(line: str) -> str:
        label = found[0] if (found := LABEL.match(line)) else ""  # or its digits could pass for part of a number
        text = line[len(label) :]
        return label + (in_the_cv[text] if label and text in in_the_cv else without_recognised(text, profile))

    def withhold(prompt: str, conversation: str = "") -> str:
        # The digits in a job's key would pass for a private number wherever it is named.
        keys = "".join(rf"|\b{key}\b" for key in sorted({*JOB_KEY.findall(conversation or prompt)}))
        parts = enumerate(re.split(rf"(?ms)({STRANGERS}{keys})", prompt))
        return "".join(
            without_known(part, profile) if at % 2 else "\n".join(map(own_line, part.split("\n"))) for at, part in parts
        )

    return withhold


def _without_private_lines(lines: Lines, profile: Profile) -> Lines:
    """As one text and before it is labelled, since "Date of birth" may stand a line above its value."""
    return dict(zip(lines, without_private("\n".join(lines.values()), profile).split("\n"), strict=True))


def cv_first(messages: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Before the persona, so that all agents share one prefix, which a server then reads only once."""
    for at, message in enumerate(messages[:2]):
        if found := CV.search(message.get("content") or ""):
            rest = [*messages[:at], message | {"content": CV.sub("", message["content"], 1)}, *messages[at + 1 :]]
            return [rest[0] | {"content": found[0] + rest[0]["content"]}, *rest[1:]]
    return messages


def labelled(lines: Lines) -> str:
    return "\n".join(f"{label} {line}" for label, line in lines.items())


def job_block(job: Job, lines: Lines | None = None, **fields: str) -> str:
    given = {"key": job.key, "title": job.title, "company": job.company, "place": job.location, **fields}
    shown = " ".join(f"{name}={_quoted(value)}" for name, value in given.items() if value)
    return f"<job {shown}>\n{as_data(labelled(lines))}\n</job>" if lines else f"<job {shown}/>"


def voice(convention: Convention) -> dict[str, str]:
    """The fields of a job's tag that say how to write to this employer."""
    return {"language": convention.language_name, "address": "informal" if convention.informal else "formal"}


def with_labels(sentence: Sentence) -> str:
    return f"{sentence.text} [{', '.join(sentence.cites)}]" if sentence.cites else sentence.text


def jobs_block(task: str, blocks: Iterable[str]) -> str:
    return "\n".join([f'<jobs task="{task}">', *blocks, "</jobs>"])


def output_block(task: str, job: Job, text: str) -> str:
    return f'<output task="{task}" job="{job.key}">\n{as_data(text)}\n</output>' if text else ""


def compact(**values: object) -> str:
    filled = {name: value for name, value in values.items() if value not in ("", [])}
    return json.dumps(filled, ensure_ascii=False, separators=(",", ":"))


def _quoted(value: str) -> str:
    return json.dumps(as_data(value[:LONGEST_FIELD]), ensure_ascii=False)


def _listed(heading: str, items: list[str]) -> str:
    return "\n".join([heading, *(f"- {item}" for item in items)]) if items else ""

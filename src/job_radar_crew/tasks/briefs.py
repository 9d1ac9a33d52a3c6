"""What Python puts into a prompt: the placeholders' values, the jobs, and the stored outputs of earlier tasks."""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from datetime import date

from job_radar_crew.knowledge.load import Knowledge
from job_radar_crew.letters.evidence import Sources, applicant_lines, relabel
from job_radar_crew.models import Job, Letter, Lines, Match, Steps
from job_radar_crew.rules import changed_sentences, faulted_sentences
from job_radar_crew.tasks.prompts import PLACEHOLDER, Prompts

LANGUAGES = {"en": "English", "de": "German", "fr": "French"}
LONGEST_FIELD = 300  # characters of a title or a name
TAG = re.compile(r"<(?=\s*/?\s*[A-Za-z|])")


def as_data(text: str) -> str:
    """Text that can neither close one of our tags nor name a placeholder, which CrewAI 1.15.30 would fill."""
    return PLACEHOLDER.sub(r"(\1)", TAG.sub("‹", text))


def inputs(knowledge: Knowledge, prompts: Prompts, dislikes: list[str], today: date) -> dict[str, str]:
    profile, rules, headings = knowledge.profile, knowledge.profile.rules, prompts.extras["headings"]
    wishes = {"role": profile.roles, "location": profile.places, "workload": [profile.workload], "pay": [profile.pay]}
    criteria = [f"- {name}: {', '.join(wish)}" for name, wish in wishes.items() if any(wish)]
    values = {
        "cv": labelled(applicant_lines(knowledge)),
        "criteria": "\n".join([*criteria, knowledge.criteria]).strip(),
        "criterion_names": ", ".join(profile.criteria),
        "context": knowledge.context,
        "style": knowledge.style,
        "dislikes": _listed(headings["dislikes"], dislikes),
        "bans": _listed(headings["bans"], knowledge.bans),
        "language": LANGUAGES[profile.language],
        "today": today,
        "months": rules.months_between_applications,
        "aim_words": round(rules.min_words + 0.4 * (rules.max_words - rules.min_words)),
        **rules.model_dump(),
    }
    return {name: as_data(str(value)) for name, value in values.items()}


def labelled(lines: Lines) -> str:
    return "\n".join(f"{label} {line}" for label, line in lines.items())


def job_block(job: Job, lines: Lines | None = None, **fields: str) -> str:
    given = {"key": job.key, "title": job.title, "company": job.company, "place": job.location, **fields}
    shown = " ".join(f"{name}={_quoted(value)}" for name, value in given.items() if value)
    return f"<job {shown}>\n{as_data(labelled(lines))}\n</job>" if lines else f"<job {shown}/>"


def jobs_block(task: str, blocks: Iterable[str]) -> str:
    return "\n".join([f'<jobs task="{task}">', *blocks, "</jobs>"])


def output_block(task: str, job: Job, steps: Steps, sources: Sources, reader: str) -> str:
    """The stored output of a context task, as `reader` gets it. It has passed its guardrail, unlike the raw one."""
    text = None
    if task == "prefilter" and steps.prefilter:
        text = _json({"keep": steps.prefilter.keep, "why": steps.prefilter.reason})
    elif task == "match" and steps.match:
        text = _match(steps.match, sources, reader)
    elif task == "select" and steps.select and reader != "research":
        text = _json(steps.select.model_dump())
    elif task == "research" and steps.research:
        text = labelled({label: line for label, line in sources.employer.items() if label.startswith("R")})
    elif task == "write" and steps.write:
        text = _sentences(steps.write, range(1, len(steps.write.sentences) + 1))
    elif task == "review" and steps.write and steps.review:
        faulted = faulted_sentences(steps.write, steps.review).items()
        # After a deletion the numbers have moved, so the second review gets the sentence itself.
        found = [{"sentence": n if reader == "revise" else f.quote, "why": f.reason} for n, fs in faulted for f in fs]
        text = _json({"findings": found})
    elif task == "revise" and steps.write and steps.revise:
        text = _sentences(steps.revise, changed_sentences(steps.write, steps.revise))
    return f'<output task="{task}" job="{job.key}">\n{as_data(text)}\n</output>' if text else ""


def _match(match: Match, sources: Sources, reader: str) -> str:
    shown: dict[str, object] = {"score": match.score}
    if reader == "research":  # all else in a match tells of the CV
        return _json(shown | {"needs": [need.ad_line for need in match.requirements]})
    if reader == "select":
        shown |= {o: [name for name in match.criteria if match.criteria[name] == o] for o in ("failed", "not_stated")}
    else:
        shown["needs"] = {
            need.ad_line: list(relabel(need.evidence, sources.applicant).values()) for need in match.requirements
        }
    return _json(shown | {"risks": match.risks, "reason": match.reason})


def _sentences(letter: Letter, numbers: Collection[int]) -> str:
    return "\n".join(
        f"{number} {sentence.text}" + (f" [{', '.join(sentence.cites)}]" if sentence.cites else "")
        for number, sentence in enumerate(letter.sentences, 1)
        if number in numbers
    )


def _json(values: Mapping[str, object]) -> str:
    filled = {name: value for name, value in values.items() if value not in ("", [])}
    return json.dumps(filled, ensure_ascii=False, separators=(",", ":"))


def _quoted(value: str) -> str:
    return json.dumps(as_data(value[:LONGEST_FIELD]), ensure_ascii=False)


def _listed(heading: str, items: list[str]) -> str:
    return "\n".join([heading, *(f"- {item}" for item in items)]) if items else ""

"""Carries the user's correction of a job to its unsent letter."""

from job_radar_crew.knowledge.conventions import conventions
from job_radar_crew.language.employers import same_employer
from job_radar_crew.language.tables import say
from job_radar_crew.language.words import mentions, phrase
from job_radar_crew.letters import files
from job_radar_crew.letters.head import recipient_of, subject_of, without_tags
from job_radar_crew.letters.salutation import person_in, salutation_and_closing
from job_radar_crew.models import Ad, Finding, Job, Letter, Research
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs, letters, state
from job_radar_crew.store.letters import Change


def with_corrections(radar: Radar, job: Job) -> Job:
    """A run's copy of a job, with what the user has corrected since it was loaded."""
    stored = jobs.get(radar.db, job.key)
    fields = ["corrected", *stored.corrected.split()] if stored.id == job.id else []
    return job.model_copy(update={name: getattr(stored, name) for name in fields})


def readdressed(radar: Radar, letter: Letter, old: Job, new: Job) -> Letter:
    """The letter with the head of the corrected job. What the user has written into the head stays."""
    steps, market = jobs.steps(radar.db, new), conventions(radar.folder).markets[letter.market]
    ad, research = steps.ad or Ad(state="empty"), steps.research or Research()
    was, person = (person_in(job.contact_given(research.contact), market.language) for job in (old, new))
    before, after = recipient_of(old, ad, was, research.asks), recipient_of(new, ad, person, research.asks)
    head: dict[str, object] = {"recipient": _with_lines(letter.recipient, before, after)}
    if letter.subject == subject_of(old, market, research.asks):
        head["subject"] = subject_of(new, market, research.asks)
    elif old.has_title and without_tags(new.title) not in letter.subject:
        head["subject"] = letter.subject.replace(without_tags(old.title), without_tags(new.title))
    if person != was:
        head["salutation"], head["closing"] = salutation_and_closing(person, market, letter.informal)
    return letter.model_copy(update=head)


def _with_lines(present: list[str], before: list[str], after: list[str]) -> list[str]:
    """`present` with the change from `before` to `after`, each new line below the one that it follows there."""
    lines = [line for line in present if line in after or line not in before]
    for at, line in enumerate(after):
        if line not in before and line not in lines:
            above = [lines.index(other) for other in after[:at] if other in lines]
            is_town = at > 0 and at == len(after) - 1 and before[-1:] != after[-2:-1] and before[-1:] != after[-1:]
            lines.insert(len(lines) if is_town else max(above, default=-1) + 1, line)
    return lines


def old_names(radar: Radar, letter: Letter, old: Job, new: Job) -> list[Finding]:
    """The sentences that still use a wrong name. They are asked about, since a title may also be one from the CV."""
    language, found = radar.profile.language, []
    changes = [(without_tags(old.title), without_tags(new.title))]
    changes += [] if same_employer(old.company, new.company) else [(old.company, new.company)]
    for wrong, right in changes:
        if not phrase(wrong) or mentions(right, wrong):
            continue
        reason, question = say(language, "jobs.old_name", name=wrong), say(language, "letters.is_it_true")
        found += [
            Finding(kind="fact", quote=sentence.text, reason=reason, question=question)
            for sentence in letter.sentences
            if mentions(sentence.text, wrong)
        ]
    return found


def withdraw(radar: Radar, job: Job) -> None:
    """Makes the letter due again. It stays as a version, and a letter.md that the user changed is set aside."""
    db, path = radar.db, files.markdown_path(radar, job)
    if files.is_edited(radar, job):
        files.set_aside(radar, path)
    files.remove_documents(radar, job)
    with db.transaction():
        if letter := jobs.steps(db, job).letter:
            letters.add_change(db, job, Change(before=letter, at=radar.now(), cause="rewritten"))
        jobs.drop_steps(db, job, "write", "review", "revise", "recheck", "letter")
        letters.set_request(db, job, None)
        state.put(db, f"letter:{job.key}", {})
    path.unlink(missing_ok=True)
    path.with_name(files.DRAFT_NOTE).unlink(missing_ok=True)

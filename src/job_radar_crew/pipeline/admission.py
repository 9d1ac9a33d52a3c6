"""Rank first, cap later. Lets each job into its next stage as soon as no job still under way could take its place.

A place is stored as a date on the job, so a second run on the same day finds the caps as the first left them.
"""

from job_radar_crew import rules
from job_radar_crew.intake.ranking import place_in_line
from job_radar_crew.language.employers import same_employer
from job_radar_crew.language.tables import say
from job_radar_crew.letters.renaming import with_corrections
from job_radar_crew.llm.endpoints import concurrency
from job_radar_crew.models import Job
from job_radar_crew.pipeline.run import Run
from job_radar_crew.store import jobs
from job_radar_crew.tasks.case import Case, EarlyResearch

NEXT_IN_LINE = 10  # further down the waitlist, the rules are applied again only when a job moves up
LAPSE_DAYS = 21
BEFORE_THE_RULES = ("prefilter", "ad", "match")


def to_prefilter(run: Run) -> list[Case]:
    room = run.profile.rules.prefilters_per_day - jobs.used_on(run.radar.db, "prefiltered_on", run.day)
    admitted = []
    for case in _waiting(run, "prefilter", "prefilter"):
        if case.job.prefiltered_on == run.day or room > 0:
            room -= case.job.prefiltered_on != run.day
            case.update(prefiltered_on=run.day)
            admitted.append(case)
        else:
            case.close("new", case.reason("waiting"))
    return admitted


def to_match(run: Run) -> list[Case]:
    # Any job that is still being prefiltered may turn out more promising.
    admitted, room = [], _room_to_match(run) - sum(case.next_step == "prefilter" for case in run.cases)
    for case in sorted(_waiting(run, "match", "ad", "match"), key=lambda case: place_in_line(case.job, run.day)):
        if case.job.wanted or case.job.matched_on == run.day:
            admitted.append(case)
        elif room > 0:
            room -= 1
            case.update(matched_on=run.day)
            admitted.append(case)
    return admitted


def to_early_research(run: Run) -> list[Case]:
    """The likeliest letters are researched while they are matched, so that their writer need not wait for it."""
    settings = run.radar.settings
    if settings.scope == "day" or concurrency(settings) == 1:
        return []
    room = _room_for_letters(run) - sum("research" in case.admitted for case in run.cases)
    early: list[Case] = []
    for case in _waiting(run, "research", "match"):
        likely = "match" in case.admitted and case.job.promise == 3 and not case.steps.research
        if likely and len(early) < room and not rules.applications_at(case.job, run.applications):
            case.admitted.add("research")
            early.append(EarlyResearch(case))
    return early


def to_briefing(run: Run) -> list[Case]:
    """All the matched jobs at once, when no more will come. If none of them fits, their reasons say it all."""
    if any("select" in case.admitted for case in run.cases) or _unjudged(run):
        return []
    due = [case for case in run.cases if case.is_due("select")]
    rulings = (rules.rule_on(one.job, match, [], run.profile, run.day) for one in due if (match := one.steps.match))
    if not (run.trial or any(ruling.verdict == "letter" for ruling in rulings)):
        return []
    for case in due:
        case.applied_before = rules.applications_at(case.job, run.applications)
    return due


def to_letters(run: Run) -> list[Case]:
    """Applies the rules to every matched job, and gives the day's letters to the best."""
    matched = [case for case in run.cases if case.steps.match and "letter" not in case.admitted and case.next_step]
    if run.trial and run.radar.settings.scope == "day":
        return _as_the_coordinator_says(matched)
    cap, rivals = run.profile.rules.letters_per_day, _unjudged(run)
    room, writing, under_way = _room_for_letters(run), _writing(run), [case.job for case in _under_way(run)]
    placed: list[Case] = []
    in_line = 0
    for case in sorted(matched, key=lambda case: -(case.job.score or 0)):
        has_place = case.job.write_anyway or case.job.letter_on == run.day
        if case.job.status == "waitlist" and in_line >= NEXT_IN_LINE and not has_place:
            continue
        case.recommendation = reason = case.recommendation or _recommend(run, case)
        if not reason:
            continue
        if has_place:
            case.move("new", reason)
        elif sibling := at_same_employer(case, [*run.unsent_letters, *(one.job for one in writing + placed)]):
            case.close("hint", case.reason("one_per_employer", score=case.job.score, title=sibling.title))
            continue
        elif rivals and at_same_employer(case, under_way):
            continue  # that one may score higher
        elif room > rivals:
            room -= 1
            case.move("new", reason, letter_on=run.day)
        else:
            in_line += 1
            if not rivals:
                case.move("waitlist", case.reason("waitlist", score=case.job.score, cap=cap))
            continue
        placed.append(case)
    return [case for case in placed if not case.researching]


def leave_waiting(run: Run, caps_were_used: bool) -> None:
    """Gives a reason to the jobs that this run did not get to. One that the caps have held back for weeks lapses."""
    with run.radar.db.transaction():
        for case in run.cases:
            job = case.job
            since = max(
                filter(None, (job.first_seen, job.due_since, job.prefiltered_on, job.matched_on, job.letter_on))
            )
            passed_over = job.status in ("new", "waitlist") and not (case.admitted or job.wanted or job.write_anyway)
            if caps_were_used and passed_over and (run.day - since).days > LAPSE_DAYS:
                case.close("expired", case.reason("lapsed", days=(run.day - since).days))
            elif case.next_step and job.status == "new" and "letter" not in case.admitted:
                case.move("new", case.reason("waiting"))


def _waiting(run: Run, stage: str, *steps: str) -> list[Case]:
    return [case for case in run.cases if stage not in case.admitted and case.next_step in steps]


def _room_to_match(run: Run) -> int:
    return run.profile.rules.matches_per_day - jobs.used_on(run.radar.db, "matched_on", run.day)


def _room_for_letters(run: Run) -> int:
    return run.profile.rules.letters_per_day - jobs.used_on(run.radar.db, "letter_on", run.day)


def _unjudged(run: Run) -> int:
    """How many jobs may still get a score in this run."""
    early = [case for case in run.cases if case.next_step in BEFORE_THE_RULES]
    under_way = _under_way(run)
    # A job that waits for the cap can only take the place of one under way, or a place that is free again.
    return len(under_way) + min(len(early) - len(under_way), max(_room_to_match(run), 0))


def _under_way(run: Run) -> list[Case]:
    early = (case for case in run.cases if case.next_step in BEFORE_THE_RULES)
    return [case for case in early if case.next_step == "prefilter" or "match" in case.admitted]


def _writing(run: Run) -> list[Case]:
    return [case for case in run.cases if "letter" in case.admitted and case.job.status != "expired"]


def at_same_employer(case: Case, others: list[Job]) -> Job | None:
    """An agency that does not name its client is no employer."""
    if case.steps.ad and case.steps.ad.agency and not case.steps.ad.company:
        return None
    return next((other for other in others if same_employer(other.company, case.job.company)), None)


def _as_the_coordinator_says(matched: list[Case]) -> list[Case]:
    """The experiment's way with scope `day`: the model's verdicts stand, so that its mistakes can be counted."""
    for case in matched:
        if (selection := case.steps.select) and selection.verdict != "letter":
            case.close(selection.verdict, selection.why)
    return [case for case in matched if case.steps.select and not case.closed]


def _recommend(run: Run, case: Case) -> str | None:
    """The reason for a letter. A job that gets none is closed with the rules' verdict."""
    case.job = with_corrections(run.radar, case.job)
    if case.job.write_anyway or not case.steps.match:
        ruling = rules.Ruling("letter", case.reason("write_anyway"))
    else:
        ruling = rules.rule_on(case.job, case.steps.match, run.applications, run.profile, run.day)
    if ruling.verdict != "letter":
        case.close(ruling.verdict, ruling.reason)
    elif not case.job.has_title:
        case.close("needs_you", say(run.profile.language, "jobs.no_title", key=case.job.key))
    return None if case.closed else ruling.reason

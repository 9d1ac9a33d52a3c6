"""Rank first, cap later. Lets each job into its next stage as soon as no job still under way could take its place.

A place is stored as a date on the job, so a second run on the same day finds the caps as the first left them.
"""

from job_radar_crew import rules
from job_radar_crew.models import Job
from job_radar_crew.pipeline.board import Board, Case
from job_radar_crew.store import jobs

FREE_AD_TRIES = 3  # after these, an ad is tried once a day
NEXT_IN_LINE = 10  # further down the waitlist, the rules are applied again only when a job moves up
BEFORE_THE_RULES = ("prefilter", "ad", "match")


def rest_failing_ads(board: Board) -> None:
    for case in board.cases:
        job = case.job
        if case.next_step == "ad" and job.ad_tries >= FREE_AD_TRIES and job.ad_tried_on == board.day:
            case.closed = True


def to_prefilter(board: Board) -> list[Case]:
    room = board.profile.rules.prefilters_per_day - jobs.used_on(board.radar.db, "prefiltered_on", board.day)
    admitted = []
    with board.lock, board.radar.db.transaction():
        for case in board.cases:
            if case.next_step != "prefilter":
                continue
            if case.job.prefiltered_on == board.day or room > 0:
                room -= case.job.prefiltered_on != board.day
                board.update(case, prefiltered_on=board.day)
                case.admitted.add("prefilter")
                admitted.append(case)
            else:
                board.close(case, "new", board.say("waiting"))
    return admitted


def to_match(board: Board) -> list[Case]:
    admitted = []
    with board.lock:
        room = board.profile.rules.matches_per_day - jobs.used_on(board.radar.db, "matched_on", board.day)
        for case in board.cases:
            if case.next_step == "prefilter":
                room -= 1  # it ranks higher and may yet be kept
            elif case.next_step in ("ad", "match") and "match" not in case.admitted:
                if not (case.job.wanted or case.job.matched_on == board.day):
                    if room <= 0:
                        continue
                    room -= 1
                    board.update(case, matched_on=board.day)
                case.admitted.add("match")
                admitted.append(case)
    return admitted


def unjudged(board: Board) -> int:
    """How many jobs may still get a score in this run."""
    early = [case for case in board.cases if case.next_step in BEFORE_THE_RULES]
    under_way = [case for case in early if case.next_step == "prefilter" or "match" in case.admitted]
    room = board.profile.rules.matches_per_day - jobs.used_on(board.radar.db, "matched_on", board.day)
    # A job that waits for the cap can only take the place of one under way, or a place that is free again.
    return len(under_way) + min(len(early) - len(under_way), max(room, 0))


def to_letters(board: Board) -> list[Case]:
    """Applies the rules to every matched job, and gives the day's letters to the best."""
    with board.lock:
        cap, rivals = board.profile.rules.letters_per_day, unjudged(board)
        room = cap - jobs.used_on(board.radar.db, "letter_on", board.day)
        admitted, in_line = [], 0
        for case in sorted(_awaiting_letter(board), key=lambda case: -(case.job.score or 0)):
            has_place = _has_place(board, case.job)
            if case.job.status == "waitlist" and in_line >= NEXT_IN_LINE and not has_place:
                continue
            case.recommendation = reason = case.recommendation or _recommend(board, case)
            if not reason:
                continue
            if has_place:
                board.move(case, "new", reason)
            elif room > rivals:
                room -= 1
                board.move(case, "new", reason, letter_on=board.day)
            else:
                in_line += 1
                if not rivals:
                    board.move(case, "waitlist", board.say("waitlist", score=case.job.score, cap=cap))
                continue
            case.admitted.add("letter")
            admitted.append(case)
    return admitted


def as_the_coordinator_says(board: Board) -> list[Case]:
    """The experiment's way with scope `day`: the model's verdicts stand, so that its mistakes can be counted."""
    admitted = []
    for case in _awaiting_letter(board):
        if selection := case.steps.select:
            if selection.verdict == "letter":
                case.admitted.add("letter")
                admitted.append(case)
            else:
                board.close(case, selection.verdict, selection.why)
    return admitted


def leave_waiting(board: Board) -> None:
    """Gives a reason to the jobs that this run did not get to."""
    with board.radar.db.transaction():
        for case in board.cases:
            if case.next_step and case.job.status == "new" and "letter" not in case.admitted:
                board.move(case, "new", board.say("waiting"))


def _awaiting_letter(board: Board) -> list[Case]:
    return [case for case in board.cases if case.next_step and case.steps.match and "letter" not in case.admitted]


def _recommend(board: Board, case: Case) -> str | None:
    """The reason for a letter. A job that gets none is closed with the rules' verdict."""
    if case.job.write_anyway or not case.steps.match:
        return board.say("write_anyway")
    ruling = rules.rule_on(case.job, case.steps.match, board.applications, board.profile, board.day)
    if ruling.verdict == "letter":
        return ruling.reason
    board.close(case, ruling.verdict, ruling.reason)
    return None


def _has_place(board: Board, job: Job) -> bool:
    return job.write_anyway or job.letter_on == board.day

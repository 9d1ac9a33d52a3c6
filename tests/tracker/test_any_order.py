"""Any order of verdicts, entries, lines, replies and undos counts each real effort once and loses no note."""

import shutil
from copy import deepcopy
from dataclasses import replace
from datetime import date
from itertools import count

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from job_radar_crew.actions import verdicts
from job_radar_crew.folder import Folder
from job_radar_crew.store import applications, jobs
from job_radar_crew.store.applications import Details
from job_radar_crew.tracker import entries, history, replies
from job_radar_crew.tracker.verdicts import VERDICTS
from support.tracking import list_in_file, reply_to

# What really happened: the employer, the ways in which the user words the role, and the method.
REAL = {
    "engineer": ("Nordlicht AG", ["Data Engineer", "Data Engineer (m/w/d)"], "written"),
    "gardener": ("Nordlicht AG", ["Gardener"], "written"),
    "cook": ("Südwind GmbH", ["Cook", "", "Senior Cook"], "written"),
    "call": ("Nordlicht AG", ["Data Engineer", ""], "phone"),
}
JOBS = ["engineer", "gardener", "cook"]
any_effort, any_job, wording = st.sampled_from(list(REAL)), st.sampled_from(JOBS), st.integers(0, 5)
days = st.sampled_from([date(2026, 12, 30), date(2027, 1, 2), date(2027, 1, 4)])
numbers = count()


def name_of(effort):
    if effort.method == "phone" or "Südwind" in effort.company:
        return "call" if effort.method == "phone" else "cook"
    return "gardener" if effort.title == "Gardener" else "engineer"


class Tracker(RuleBasedStateMachine):
    def __init__(self, template):
        super().__init__()
        folder = Folder(template.folder.root.with_name(f"try-{next(numbers)}"))
        shutil.copytree(template.folder.root, folder.root)
        self.radar = replace(template, folder=folder)
        self.keys = {name: f"{at:06x}" for at, name in enumerate(JOBS)}
        self.stored, self.lines, self.trail = {}, {}, []  # the notes by effort; the file; what undo brings back

    def teardown(self):
        self.radar.close()

    def shown(self, name):
        return next((one for one in history.all_efforts(self.radar) if name_of(one) == name), None)

    def typed(self, name, way, day):
        """Without a common role and day, two written records are two efforts. So the user keeps to one of them."""
        company, titles, method = REAL[name]
        title, known = titles[way % len(titles)], self.shown(name)
        if known and (method == "phone" or name == "cook"):
            day = known.sent
        return Details(company=company, title=title, sent=day, method=method, note=f"note {next(numbers)}.")

    def decide(self, name, action, note=""):
        before, last = deepcopy(self.stored), self.last_decision()
        action()
        if self.last_decision() != last:
            self.trail.append((self.last_decision(), before))
            self.stored.setdefault(name, set()).add(note)

    def last_decision(self):
        return self.radar.db.value("SELECT max(id) FROM decisions")

    def forget_if_deleted(self, name):
        if not any(name_of(one) == name for one in applications.efforts(self.radar.db)):
            return self.stored.pop(name, set())
        return set()

    @rule(name=any_job, verdict=st.sampled_from(["applied", "interview", "rejected", "offer"]), with_note=st.booleans())
    def tap(self, name, verdict, with_note):
        note = f"note {next(numbers)}." * with_note
        self.decide(name, lambda: verdicts.give_verdict(self.radar, self.keys[name], verdict, note), note)

    @rule(name=any_job)
    def lose_interest(self, name):
        self.decide(name, lambda: verdicts.give_verdict(self.radar, self.keys[name], "not_interested"))
        assert self.forget_if_deleted(name) <= {""}

    @rule(name=any_job)
    def take_back(self, name):
        if jobs.get(self.radar.db, self.keys[name]).verdict:
            self.decide(name, lambda: verdicts.take_back(self.radar, self.keys[name]))
            self.forget_if_deleted(name)  # it was never sent, and undo brings it back with its notes

    @rule(name=any_effort, way=wording, day=days)
    def enter(self, name, way, day):
        typed = self.typed(name, way, day)

        def answering_that_it_is_the_same():
            try:
                verdicts.enter(self.radar, typed)
            except entries.OnRecordAlready as asked:
                assert name_of(asked.twin) == name
                verdicts.enter(self.radar, typed, is_same=True)

        self.decide(name, answering_that_it_is_the_same, typed.note)

    @rule(name=st.sampled_from(["engineer", "gardener"]), day=days)
    def correct_the_date(self, name, day):
        if effort := self.shown(name):
            typed = Details(**effort.details | {"sent": day})
            self.decide(name, lambda: verdicts.change_entry(self.radar, effort.ref, typed, effort))

    @rule(name=any_effort, way=wording, day=days)
    def list_or_correct_in_the_file(self, name, way, day):
        typed = self.typed(name, way, day)
        self.lines[name] = self.lines[name].model_copy(update={"sent": typed.sent}) if name in self.lines else typed
        rows = [f"{one.sent},{one.company},{one.title},{one.method},{one.note}" for one in self.lines.values()]
        list_in_file(self.radar, *rows, header="date,company,role,method,note")

    @rule(name=any_job, kind=st.sampled_from(["confirmation", "interview", "rejection"]))
    def get_a_reply(self, name, kind):
        company, titles, _ = REAL[name]
        reply_to(self.radar, f"{company} writes about {titles[0]}.", kind, id=f"{name} {next(numbers)}")

    @precondition(lambda self: applications.open_replies(self.radar.db))
    @rule()
    def confirm_a_reply(self):
        reply = replies.waiting(self.radar)[0]
        name = reply.mail_id.split()[0]
        offered = [one.ref for one in reply.candidates if name_of(one) == name]
        (meant,) = offered or [f"job-{self.keys[name]}"]  # its entry was taken back since
        self.decide(name, lambda: verdicts.confirm_reply(self.radar, reply.id, meant))

    @precondition(lambda self: self.trail)
    @rule()
    def undo(self):
        decision, self.stored = self.trail.pop()
        verdicts.undo(self.radar, decision)

    @invariant()
    def each_effort_counts_once_with_all_its_notes(self):
        months = (date(2026, 12, 1), date(2027, 1, 1))
        proof = [effort for month in months for effort in history.efforts_in(self.radar, month)]
        assert sorted(map(name_of, proof)) == sorted(self.stored.keys() | self.lines.keys())
        for effort in proof:
            line = self.lines.get(name_of(effort), Details())
            assert all(note in effort.note for note in {line.note, *self.stored.get(name_of(effort), ())})
            if effort.job_key and effort.result != "rejected":  # "not interested" leaves a rejection as it is
                assert jobs.get(self.radar.db, effort.job_key).verdict == VERDICTS[effort.result]


def test_any_order_counts_each_effort_once_and_loses_no_note(radar, make_job):
    for name in JOBS:
        make_job(REAL[name][0], REAL[name][1][0])
    radar.close()
    quickly = settings(max_examples=60, stateful_step_count=25, phases=[Phase.generate])  # shrinking takes minutes
    run_state_machine_as_test(lambda: Tracker(radar), settings=quickly)

"""Any mix of edits, lost writes and old copies, against the plain rule: the one side that changed wins."""

from copy import deepcopy

from hypothesis import given, settings
from hypothesis import strategies as st

from job_radar_crew.outputs.overview.editions import STAGES, Edition, changed_verdicts, plan
from job_radar_crew.outputs.overview.grid import COLUMNS, Grid, Row, label

KEYS = ["aaa111", "bbb222", "ccc333"]
STEPS = st.tuples(
    st.sampled_from(["in_radar", "in_sheet", "sort", "old_copy"]),
    st.sampled_from(KEYS),
    st.sampled_from(STAGES),
    st.booleans(),
)


class Pair:
    def __init__(self):
        self.store, self.editions, self.values = {}, {}, []

    def sync(self, write_arrives):
        grid = Grid(self.values, "en")
        edition = self.editions.get(grid.stamp, Edition())
        changed = changed_verdicts(grid, edition)
        self.store |= changed
        edition.taken |= changed
        rows = [self.row(key) for key in KEYS]
        changes = plan(grid, edition, rows, "en")
        self.editions[changes.edition.stamp] = changes.edition
        if write_arrives:
            self.values = self.values or [[""] * len(COLUMNS)]
            for row, name, value in changes.cells:
                self.values[row][changes.columns[name]] = value
            self.values += [list(cells.values()) for cells in changes.new_rows]

    def row(self, key):
        verdict = self.store.get(key)
        return Row(
            key, 1, verdict, dict.fromkeys(COLUMNS, "") | {"key": key, "verdict": label("en", "verdict", verdict)}
        )


@settings(max_examples=200)
@given(st.lists(STEPS, max_size=12))
def test_the_last_verdict_set_on_either_side_is_the_one_that_stays(steps):
    pair, wanted, copies = Pair(), {}, {}
    pair.sync(write_arrives=True)
    for action, key, verdict, write_arrives in steps:
        grid = Grid(pair.values, "en")
        copies[grid.stamp] = deepcopy(pair.values)  # as it was last saved under this stamp
        if action == "in_radar":
            pair.store[key] = wanted[key] = verdict
        elif action == "in_sheet" and grid.verdicts(key) != [verdict]:
            pair.values[grid.rows[key][0]][grid.columns["verdict"]] = wanted[key] = verdict
        elif action == "sort":
            pair.values[1:] = pair.values[:0:-1]
        elif action == "old_copy":
            pair.values = deepcopy(next(iter(copies.values())))
        copies[Grid(pair.values, "en").stamp] = deepcopy(pair.values)
        pair.sync(write_arrives)
        assert pair.store == wanted
    pair.sync(write_arrives=True)
    grid = Grid(pair.values, "en")
    assert {key: grid.verdicts(key) for key in KEYS if grid.verdicts(key)} == {k: [v] for k, v in wanted.items()}
    assert len(pair.values) == 1 + len(KEYS)

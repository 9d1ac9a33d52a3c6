"""Changing one value in a file that a person wrote."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.env_file import read_env, set_variables, with_variables
from job_radar_crew.knowledge.yaml_file import parse_yaml, with_value

WORDS = st.text("aü0 #:-'\"[]{},&*!|>%@\\=$", min_size=1, max_size=8).map(str.strip).filter(bool)
PROFILES = [
    "# c1\nname: A  # c2\nroles:\n  # c3\n  - x # c4\n  - 'y # no'\n\n# c5\npay: 1\n",
    "name: A # c1\nRoles: [x,  # c2\n  y]  # c3\n# c4\npay: 1 # c5",
    "---\n# c1\nroles: |  # c2\n  x\n  y\n# c3\nname: A\nrules: # c4\n\ttries: 2 # c5\npay: 1\n",
    "roles: # c1\nrules: {tries: 2} # c2\n# c3\nname: A # c4\npay: 1\n# c5\n",
]


@pytest.mark.parametrize("text", PROFILES)
@given(roles=st.lists(WORDS, max_size=3), value=WORDS)
def test_yaml_keeps_every_other_value_and_every_comment(text, roles, value):
    changed = with_value(with_value(with_value(text, "roles", roles), "rules.min_score", 8), "phone", value)
    before, after = ({k.lower(): v for k, v in parse_yaml(one, Path()).items()} for one in (text, changed))
    rules = before.get("rules", {}) | {"min_score": "8"}
    assert after == before | {"roles": roles or "", "rules": rules, "phone": value}
    assert [changed.count(f"# c{number}") for number in range(1, 6)] == [1] * 5


@pytest.mark.parametrize(
    "line", ["X=old # c2", "export x = 'a # b' # c2", 'X="two\nlines"  # c2', "X=1\nX=2 # c2", "X= # c2", "# X=\n# c2"]
)
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(value=WORDS | st.just(""))
def test_env_keeps_every_other_value_and_every_comment(tmp_path, line, value):
    changed = with_variables(f"# c1\nA=1\n\n{line}\nB=2", {"X": value, "IMAP_PASSWORD": value})
    (tmp_path / ".env").write_text(changed)
    assert read_env(tmp_path / ".env") == {"A": "1", "B": "2"} | ({"X": value, "IMAP_PASSWORD": value} if value else {})
    assert changed.startswith("# c1\nA=1\n\n") and "# c2" in changed


def test_a_key_goes_into_the_env_as_it_was_saved_and_is_never_readable_by_others(tmp_path, monkeypatch):
    (tmp_path / ".env.txt").write_text("MODEL=a/b\n")
    modes, replace = [], Path.replace
    monkeypatch.setattr(Path, "replace", lambda new, old: modes.append(new.stat().st_mode) or replace(new, old))
    set_variables(Folder(tmp_path).env, {"API_KEY": "sk-1"})
    assert read_env(tmp_path / ".env.txt") == {"MODEL": "a/b", "API_KEY": "sk-1"}
    assert [mode & 0o077 for mode in modes] == [0]

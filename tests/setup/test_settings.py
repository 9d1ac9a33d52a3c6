import re
import shutil
from datetime import time

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from job_radar_crew.errors import UsageError
from job_radar_crew.folder import Folder
from job_radar_crew.knowledge.env_file import with_variables
from job_radar_crew.models import AGENTS
from job_radar_crew.onboarding.create import TEMPLATES
from job_radar_crew.onboarding.questions import RECOMMENDED_MODEL
from job_radar_crew.sample import is_unconfigured
from job_radar_crew.settings import PER_AGENT, Settings, find_folder, load_settings, variable_names
from support.checkout import ROOT

EXAMPLE = (ROOT / ".env.example").read_text()
SHOWN = re.compile(r"(?m)^# ([A-Z_]+=.*)$")


@pytest.fixture
def load(tmp_path):
    def load(content, **environ):
        (tmp_path / ".env").write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_settings(Folder(tmp_path), environ)

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_env_reads_the_same_however_it_was_saved(load, encoding):
    settings = load("MODEL=a/b\r\nIMAP_FOLDER=Stellen für mich\r\n".encode(encoding))
    assert (settings.model, settings.imap_folder) == ("a/b", "Stellen für mich")


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("IMAP_PASSWORD=pa$$${HOME}$USER", "imap_password", "pa$$${HOME}$USER"),
        ("IMAP_PASSWORD=#one#two", "imap_password", "#one#two"),
        ("IMAP_PASSWORD='one #two' # mine", "imap_password", "one #two"),
        ("IMAP_PASSWORD=abcd efgh ijkl", "imap_password", "abcd efgh ijkl"),
        ("export model = a/b  # cheap", "model", "a/b"),
        ("MODEL=“a/b”", "model", "a/b"),
        ("PROCESS=Hierarchical", "process", "hierarchical"),
        ("GMAIL=Ja", "gmail", True),
        ("DAILY_BUDGET_USD=0,25", "daily_budget_usd", 0.25),
        ("DAILY_BUDGET_USD=$1.50", "daily_budget_usd", 1.5),
        ("PRICE_INPUT=0,075\nPRICE_OUTPUT=1", "price_input", 0.075),
        ("DAILY_TOKENS=250.000", "daily_tokens", 250_000),
        ("MAX_TOKENS=8.000", "max_tokens", 8000),
        ("DAILY_TOKENS=1'000'000", "daily_tokens", 1_000_000),
        ("RUN_AT=6:30", "run_at", time(6, 30)),
        ("RUN_AT=6h15", "run_at", time(6, 15)),
        ("RUN_AT=8", "run_at", time(8)),
        ("IMAP_PORT=", "imap_port", 993),
    ],
)
def test_values_as_people_write_them(load, line, field, value):
    assert getattr(load(line), field) == value


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("MODLE=a/b", "MODLE is not a setting. Did you mean MODEL?"),
        ("MODEL_SCEPTIC=a/b", "Did you mean MODEL_SKEPTIC?"),
        ("SKEPTIC_MODEL=a/b", "Did you mean MODEL_SKEPTIC?"),
        ("IMAP_PASS=hunter22", "Did you mean IMAP_PASSWORD?"),
        ("MODEL=a/b\n\nIMAP_PASSWORD=hunter22 #2", "line 3: is the # part of the password?"),
        ("\nIMAP_PASSWORD: hunter22", "line 2: write it as NAME=value"),
        ("API_KEY='hunter22", "line 1: write it as NAME=value"),
        ("DAILY_BUDGET_USD=1,000", "DAILY_BUDGET_USD should be a valid number"),
        ("DAILY_BUDGET_USD=nan", "DAILY_BUDGET_USD should be"),
        ("PRICE_INPUT=0.1", "Set both or neither"),
        ("PRICE_INPUT=\nPRICE_OUTPUT=0", "Set both or neither"),
        ("RUN_AT=25:00", "RUN_AT should be a time such as 07:00"),
        ("BASE_URL=localhost:11434", "BASE_URL should begin with http://"),
    ],
)
def test_a_fault_is_named_with_its_file_and_without_the_secret(load, content, message):
    with pytest.raises(UsageError, match=re.escape(message)) as raised:
        load(content)
    assert ".env" in str(raised.value)
    assert "hunter22" not in str(raised.value)


def test_providers_own_variables_pass_and_the_environment_wins(load):
    names = ["OPENAI_BASE_URL", "XAI_API_KEY", "AZURE_API_BASE", "OLLAMA_API_BASE", "HTTPS_PROXY", "AWS_REGION_NAME"]
    settings = load("MODEL=a/b\n" + "".join(f"{name}=x\n" for name in names), MODEL="c/d")
    assert settings.model == "c/d"
    assert set(names) <= set(settings.variables)


@hypothesis_settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text("ab1 $#'\"\\=ü{}", min_size=1))
def test_any_password_survives_being_written(load, password):
    assert load(with_variables(EXAMPLE, {"IMAP_PASSWORD": password})).imap_password == password


def test_the_working_directorys_env_points_at_the_folder(tmp_path):
    (tmp_path / ".env").write_text("JOB_RADAR_HOME=my radar\r\n", "utf-16")
    assert find_folder({}).root == tmp_path / "my radar"
    assert find_folder({"JOB_RADAR_HOME": "other"}).root == tmp_path / "other"


def test_every_secret_is_blanked_and_nothing_else(load):
    settings = load(
        "IMAP_PASSWORD='p@ss wort'\nAPI_KEY=ollama\nAPI_KEY_WRITER=sk-writer-1\nDAILY_TOKENS=12345678\n"
        "NOTIFY_URL=ntfys://ntfy.example/my-topic-77\nBASE_URL=http://me:proxy-pw@box.example/v1",
        OPENROUTER_API_KEY="sk-or-12345",
    )
    for secret in ("p@ss wort", "p%40ss%20wort", "sk-writer-1", "sk-or-12345", "my-topic-77", "proxy-pw"):
        assert settings.redact(f"<{secret}>") == "<[secret]>"
    assert settings.redact("ollama at ntfy.example, 12345678") == "ollama at ntfy.example, 12345678"
    assert Settings(api_key="sk-given-directly").redact("sk-given-directly") == "[secret]"
    assert "sk-" not in repr(settings)


def test_the_example_and_the_manual_show_every_variable():
    wanted = {name for name in variable_names() if name not in PER_AGENT or name.endswith("SKEPTIC")}
    assert {line.partition("=")[0] for line in SHOWN.findall(EXAMPLE)} == wanted
    manual = (ROOT / "docs" / "settings.md").read_text()
    assert [name for name in wanted if f"`{name}`" not in manual] == []
    assert all(agent.upper() in EXAMPLE for agent in (*AGENTS, "manager"))


@pytest.mark.parametrize("text", [EXAMPLE, (TEMPLATES / "settings.txt").read_text()], ids=["example", "init"])
def test_the_values_shown_are_the_defaults(load, text):
    settings = load("\n".join(SHOWN.findall(text)))
    assert settings.model == RECOMMENDED_MODEL
    assert settings.model_copy(update={"model": "", "variables": {}}).model_dump() == Settings().model_dump()


def test_the_example_unchanged_leaves_the_sample_day_to_play(tmp_path):
    shutil.copy(ROOT / ".env.example", tmp_path / ".env")
    folder = find_folder({})
    assert folder.root == tmp_path
    assert is_unconfigured(folder, load_settings(folder, {}))

"""Writes a radar folder. A file that is there already is never touched."""

from pathlib import Path

from job_radar_crew.folder import Folder, write_atomically
from job_radar_crew.knowledge import applications, facts
from job_radar_crew.knowledge.env_file import set_variables
from job_radar_crew.knowledge.yaml_file import with_value
from job_radar_crew.onboarding.questions import SETTINGS, Answers, profile_from

TEMPLATES = Path(__file__).parent / "templates"
WITH_ADVICE = ("criteria.md", "context.md", "style.md")  # their templates are one comment
PRIVATE = 0o700


def make_directories(folder: Folder) -> None:
    ours = (folder.knowledge, folder.inbox, folder.pages, folder.data)
    folder.root.mkdir(mode=PRIVATE, parents=True, exist_ok=True)
    # A directory that also serves something else, such as a home, keeps its own permissions.
    if all(path in (*ours, folder.config, folder.secrets) or path.is_file() for path in folder.root.iterdir()):
        folder.root.chmod(PRIVATE)
    for directory in ours:
        directory.mkdir(exist_ok=True)
        directory.chmod(PRIVATE)


def write_knowledge(folder: Folder, cv: str, answers: Answers) -> None:
    files = {
        "cv.md": cv,
        "profile.yaml": _profile_text(answers),
        "applications.csv": f"{applications.HEADER}\n",
        "facts.md": facts.TEMPLATE,
        **{name: template(name) for name in WITH_ADVICE},
    }
    for name, text in files.items():
        if text and not (path := folder.knowledge_file(name)).exists():
            write_atomically(path, text)


def write_env(folder: Folder, answers: Answers) -> None:
    variables = {each.name.upper(): answers[each.name] for each in SETTINGS if answers.get(each.name)}
    if not folder.env.exists():
        set_variables(folder.env, variables, template("settings.txt"))
    folder.env.chmod(0o600)


def template(name: str) -> str:
    return (TEMPLATES / name).read_text("utf-8")


def _profile_text(answers: Answers) -> str:
    profile = profile_from(answers)
    values = profile.model_dump() | {"feeds": [feed.url for feed in profile.feeds]}
    text = template("profile.yaml")
    for key in filter(answers.get, values):
        text = with_value(text, key, values[key])
    return text

"""What `init` asks. Each question has a flag of the same name, and none needs an answer."""

from collections.abc import Callable
from dataclasses import dataclass

from pydantic import ValidationError

from job_radar_crew.errors import UsageError
from job_radar_crew.knowledge.cv_text import contact_in, language_of_cv
from job_radar_crew.knowledge.profile import Profile, describe
from job_radar_crew.language.tables import said, table
from job_radar_crew.settings import parse_settings

Answers = dict[str, str]

RECOMMENDED_MODEL = "openrouter/deepseek/deepseek-v4.1-flash"


@dataclass(frozen=True)
class Question:
    name: str  # a key of profile.yaml, or a variable of .env in lower case
    text: str
    secret: bool = False
    when: Callable[[Answers], object] = lambda answers: True

    @property
    def flag(self) -> str:
        return f"--{self.name.replace('_', '-')}"


def _only_by_flag(answers: Answers) -> bool:
    return False


def _has_mailbox(answers: Answers) -> bool:
    return bool(answers.get("imap_user"))


def _is_local(answers: Answers) -> bool:
    return answers.get("model", "").startswith("ollama")


CONTACT = [
    Question("name", "Your name"),
    Question("address", "Postal address, with ; or , between its lines"),
    Question("email", "E-mail address for your letters"),
    Question("phone", "Phone"),
    Question("website", "Your own website, which every letter will name"),
    Question("country", "Country, such as CH or DE"),
]
WISHES = [
    Question("roles", "Roles that you look for, with commas"),
    Question("places", "Places, such as Bern, Basel, remote"),
    Question("workload", "Workload, such as 80 to 100 %"),
    Question("pay", "Least pay, such as CHF 90000 a year"),
    Question("language", "Language of reasons and pushes: en, de or fr"),
    Question("feeds", "Careers addresses to read every morning", when=_only_by_flag),
]
SETTINGS = [
    Question("model", "Model, by its litellm name"),
    Question(
        "base_url",
        "Address of your own model server, if any",
        when=lambda answers: _is_local(answers) or answers.get("model", "").startswith(("openai/", "hosted_vllm/")),
    ),
    Question("api_key", "The model's API key", True, lambda answers: answers.get("model") and not _is_local(answers)),
    Question("imap_user", "Mail address that receives your job alerts"),
    Question("imap_host", "Its IMAP server", when=_has_mailbox),
    Question("imap_password", "Its password, or an app password", True, _has_mailbox),
    Question("imap_folder", "Its folder with the alerts", when=_has_mailbox),
    Question("imap_port", "The IMAP port, if not 993", when=_only_by_flag),
    Question("imap_ca_file", "The certificate of an IMAP server that signed its own", when=_only_by_flag),
    Question("notify_url", "Where to push the day's result, as an Apprise address", when=_only_by_flag),
]
QUESTIONS = CONTACT + WISHES + SETTINGS


def proposals_from(cv: str) -> Answers:
    return {**contact_in(cv), "language": language_of_cv(cv) or "en"}


def profile_from(answers: Answers) -> Profile:
    given = {key: answer for key, answer in answers.items() if answer and key in Profile.model_fields}
    return Profile.model_validate({"name": "anyone"} | given)


def imap_host_of(address: str) -> str:
    domain = address.lower().partition("@")[2]
    return str(table("mailboxes")["servers"].get(domain, f"imap.{domain}")) if domain else ""


def takes_no_password(address: str) -> bool:
    return address.lower().partition("@")[2].partition(".")[0] in table("mailboxes")["without_passwords"]


def check(question: Question, answer: str) -> None:
    """Raises UsageError for an answer that the radar could not use."""
    if "\n" in answer.strip() and question in SETTINGS:
        raise UsageError(f"{question.name} should be one line.")
    if question.name == "imap_user" and takes_no_password(answer):
        raise UsageError(said("errors.no_imap_password"))
    try:
        if question in SETTINGS:
            parse_settings({question.name.upper(): answer})
        else:
            profile_from({question.name: answer})
    except ValidationError as error:
        raise UsageError(describe(error)) from None

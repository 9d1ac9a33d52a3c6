"""The settings as forms. The files stay the truth: a form reads its file afresh and changes only what was changed."""

import re

from job_radar_crew.onboarding.editing.editor import Editor
from job_radar_crew.onboarding.editing.knowledge import Facts, Feeds, ProfileKeys, Text
from job_radar_crew.onboarding.editing.variables import Mailbox, Model, Variables

EDITORS: dict[str, Editor] = {
    "cv": Text("cv.md"),
    "profile": ProfileKeys(
        "name address email phone website country language withhold salary_expectation start_date "
        "notice_period work_permit links efforts.monthly_target efforts.number efforts.remind_after_days"
    ),
    "wishes": ProfileKeys(
        "roles places workload pay exclude criteria rules.min_score rules.letters_per_day rules.matches_per_day "
        "rules.months_between_applications rules.min_words rules.max_words"
    ),
    "criteria": Text("criteria.md"),
    "context": Text("context.md"),
    "style": Text("style.md"),
    "facts": Facts(),
    "feeds": Feeds(),
    "model": Model("MODEL API_KEY BASE_URL DAILY_BUDGET_USD MODEL_SKEPTIC API_KEY_SKEPTIC"),
    "mailbox": Mailbox("IMAP_USER IMAP_PASSWORD IMAP_HOST IMAP_FOLDER IMAP_PORT IMAP_CA_FILE"),
    "push": Variables("NOTIFY_URL"),
    "schedule": Variables("RUN_AT"),
    # For what no form has, and to mend a file that its form cannot read.
    "profile_file": Text("profile.yaml"),
    "facts_file": Text("facts.md"),
    "senders_file": Text("senders.txt"),
}
# Few need these, so a form folds them away.
ADVANCED = re.compile(
    r"rules\.|efforts\.|criteria|salary_|start_|notice_|work_|links|IMAP_(PORT|CA)|(MODEL|API_KEY|BASE_URL)_"
)

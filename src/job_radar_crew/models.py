"""The values that pass between the parts. A *posting* is one sighting; a *job* is the deduplicated opening."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict

Status = Literal[
    "new", "filtered", "needs_ad", "expired", "skipped", "hint", "waitlist", "letter", "needs_you", "error"
]
Verdict = Literal["applied", "not_interested", "interview", "rejected", "offer"]
MailKind = Literal["alert", "confirmation", "rejection", "interview", "reply", "other"]
AdState = Literal["live", "expired", "blocked", "empty"]
Route = Literal["saved", "link", "feed", "register", "board", "search"]
Outcome = Literal["met", "failed", "not_stated"]
Language = Literal["en", "de", "fr"]
Process = Literal["sequential", "hierarchical"]
Scope = Literal["job", "day"]
AGENTS = ("prefilter", "matcher", "coordinator", "researcher", "writer", "skeptic")

# Source lines by their label: C for the CV, F for facts.md, A for the ad, W for the web, R for the research.
Lines = dict[str, str]


class Value(BaseModel):
    # Validators are built on first use, so a command pays only for the models that it touches.
    model_config = ConfigDict(defer_build=True)


class Salary(Value):
    min: float | None = None
    max: float | None = None
    currency: str | None = None
    period: Literal["year", "month", "day", "hour"] | None = None


class Ad(Value):
    """A page or feed entry, reduced to the ad itself. What it does not say is None."""

    state: AdState
    title: str | None = None
    company: str | None = None
    agency: str | None = None
    text: str = ""
    salary: Salary | None = None
    location: str | None = None
    workload: str | None = None
    deadline: date | None = None
    url: str | None = None
    employer_site: str | None = None
    route: Route | None = None  # how a run came by it; None if it came with a posting
    found_at: str | None = None  # the address that was asked for it


class Posting(Value):
    title: str
    company: str = ""
    location: str = ""
    url: str = ""  # the clean address where one can be built
    source: str = ""  # the portal, the feed, or "added"
    portal_id: str = ""  # such as "linkedin:4012345678"
    posted: date | None = None
    teaser: str = ""  # a snippet of the ad: enough to rank the job, not to ground a letter
    pay: str = ""  # as written
    pay_estimated: bool = False  # by the portal; never a reason to drop the job
    workload: str = ""  # as written, with the kind of contract
    ad: Ad | None = None  # feeds and pasted text bring it along


class Mail(Value):
    id: str  # stable across mailboxes
    sender: str = ""  # of a forwarded mail the original's, which nothing but the mail's own text vouches for
    forwarded_by: str = ""  # then the real sender
    to_list: bool = False  # its headers say that it went to subscribers
    subject: str = ""
    received: datetime | None = None
    text: str = ""
    html: str = ""

    def day(self, today: date) -> date:
        """When it came. Its Date header may be missing, or lie in the future."""
        return min(self.received.astimezone().date(), today) if self.received else today


class Job(Value):
    id: int
    key: str
    title: str
    company: str = ""
    location: str = ""
    url: str = ""
    status: Status = "new"
    reason: str = ""
    score: int | None = None
    verdict: Verdict | None = None
    first_seen: date
    due_since: date | None = None  # if it became due again after that
    deadline: date | None = None
    promise: int | None = None  # the prefilter's grade, 0 to 3
    closeness: float = 0  # to the wanted roles and the CV, 0 to 1
    wanted: bool = False  # added or brought back by the user: skips the prefilter and the cap on matches
    write_anyway: bool = False  # the user asked for a letter despite the rules
    tries: int = 0  # runs in which it failed
    ad_tries: int = 0
    ad_tried_on: date | None = None
    prefiltered_on: date | None = None  # the three *_on dates below count against the daily caps
    matched_on: date | None = None
    letter_on: date | None = None
    corrected: str = ""  # the fields that the user has set, parted by spaces; no run changes those
    contact: str | None = None  # the user's word on whom to address; empty for nobody
    language: Language | None = None  # likewise on the letter's language
    joined_to: int | None = None

    @property
    def has_title(self) -> bool:
        """A pasted ad may have none yet, and a link that would not load stands in for its title."""
        return self.title not in ("", self.url)

    def contact_given(self, found: "Contact | None") -> "Contact | None":
        """The user's word comes before what the research found."""
        return found if self.contact is None else Contact(name=self.contact, source=SourcedLine(text=self.contact))

    @property
    def deleted(self) -> bool:
        return self.joined_to == self.id


class Application(Value):
    """An earlier application, from applications.csv or the tracker."""

    company: str
    title: str = ""
    sent: date | None = None
    result: str = ""
    job_key: str | None = None


class Prefiltered(Value):
    keep: bool
    promise: int | None = None
    reason: str = ""


class Requirement(Value):
    text: str
    ad_line: str
    evidence: Lines  # the applicant's lines as they read at the time; none means a gap
    partly: bool = False

    @property
    def is_gap(self) -> bool:
        """In whole or in part."""
        return self.partly or not self.evidence


class Match(Value):
    score: int
    criteria: dict[str, Outcome]
    against: dict[str, str] = {}  # for each failed criterion, what the ad says
    requirements: list[Requirement]
    risks: list[str]
    reason: str
    closed_by: str = ""  # the ad's line that says that it takes no more applications
    named: dict[str, str] = {}  # the title, company or location that the job lacked, as they stand in the ad
    guessed_title: str = ""  # one that the ad does not bear out; only the user can confirm it


class Selection(Value):
    """The coordinator's word on a job. In a real run it only explains what the rules decided."""

    verdict: Literal["letter", "waitlist", "hint", "skipped"]
    why: str


class SourcedLine(Value):
    """A line about the employer, word for word, with the address that it stands at."""

    text: str
    url: str = ""


class Contact(Value):
    name: str
    source: SourcedLine  # the only place from which Frau, Herr, Ms or Mr may be taken


class Ask(Value):
    """Something that the ad tells applicants to do."""

    kind: Literal["question", "length", "reference", "portfolio", "documents", "address"]
    ad_line: str
    text: str  # of that line
    value: str = ""


class Research(Value):
    facts: list[SourcedLine] = []
    contact: Contact | None = None
    asks: list[Ask] = []
    max_words: int | None = None  # the ad's limit, which wins over the profile's


@dataclass(frozen=True)
class Sources:
    """Everything that a letter may rest on."""

    applicant: Lines  # C and F lines: the only evidence for a claim about the applicant
    employer: Lines = field(default_factory=dict)  # A and R lines
    bans: list[str] = field(default_factory=list)
    asks: list[Ask] = field(default_factory=list)
    max_words: int | None = None  # the ad's limit

    @property
    def lines(self) -> Lines:
        return self.applicant | self.employer

    def __hash__(self) -> int:
        return hash(tuple(self.lines.values()))


class Sentence(Value):
    text: str
    cites: list[str] = []
    lost: list[str] = []  # lines that it cited, and that the user has since taken out of the CV or facts.md
    own: bool = False  # the user wrote it
    reviewed: bool = True  # False from the user's edit until the skeptic has read it


class Finding(Value):
    """`fact` and `form` findings block a letter. A `doubt` is suspected, not proven: like `style`, it is only shown."""

    kind: Literal["fact", "form", "style", "doubt"]
    quote: str  # the sentence, or "" where it concerns the whole letter
    reason: str
    question: str = ""  # what to ask the applicant if the claim stays open
    correction: str = ""  # the applicant's own words for what is true instead

    @property
    def blocks(self) -> bool:
        return self.kind in ("fact", "form")


class Review(Value):
    findings: list[Finding] = []


class Letter(Value):
    market: str  # de-CH, de-DE, de-AT, fr, en-GB or en-US
    informal: bool = False
    dated: date
    dateline: str = ""  # place and date as printed
    sender: list[str] = []  # only where the user changed it; else it comes from the profile
    recipient: list[str]
    subject: str
    salutation: str
    paragraphs: list[list[Sentence]]
    closing: str
    signature: list[str] = []  # likewise: the name and whatever follows it
    evidence: Lines = {}  # every cited line, as it read when the letter was written
    findings: list[Finding] = []
    edited: bool = False
    instruction: str = ""  # what the user asked for, if this is a rewrite
    recorded: bool = False  # written by the stand-in

    @property
    def sentences(self) -> list[Sentence]:
        return [sentence for paragraph in self.paragraphs for sentence in paragraph]


class Steps(Value):
    """A job's stored results. They alone say what is due next."""

    prefilter: Prefiltered | None = None
    ad: Ad | None = None  # only ever a live one
    match: Match | None = None
    select: Selection | None = None
    research: Research | None = None
    write: Letter | None = None
    review: Review | None = None
    revise: Letter | None = None
    recheck: Review | None = None
    letter: Letter | None = None  # the finished letter, or the draft with its open findings


# The crew's eight tasks, in their order.
TASKS = tuple(name for name in Steps.model_fields if name not in ("ad", "letter"))
REVIEWS = ("review", "recheck")


class Problem(Value):
    """Something that the user must hear about after a run."""

    message: str  # the cause and what to do
    failure: bool = True  # False for a mere warning, which leaves the exit code at 0


class RunReport(Value):
    run_id: int
    day: date
    changed: list[Job] = []  # the jobs that this run found or moved, as they now stand
    counts: dict[str, int] = {}  # all stored jobs by status
    briefing: str = ""
    problems: list[Problem] = []
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cost_usd: float | None = None
    seconds: float = 0
    recorded: bool = False  # the answers came from the stand-in; every output must say so

    @property
    def failed(self) -> bool:
        return any(problem.failure for problem in self.problems)

"""Whether a new posting shows a known job. In doubt it does not: a duplicate costs a cent, a wrong merge a job."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from heapq import nsmallest
from zlib import crc32

from job_radar_crew.intake.addresses import Link, read_link
from job_radar_crew.language.employers import read_employer, same_employer, sounds_like_agency
from job_radar_crew.language.places import Place, read_place
from job_radar_crew.language.roles import provably_other_role
from job_radar_crew.language.titles import Title, read_title
from job_radar_crew.language.words import words
from job_radar_crew.models import Ad, Posting

ANY_TOWN, NO_TOWN = "*", "-"
LAST = "\U0010ffff"

Probe = tuple[str, str]  # a range of marks

PHRASE_WORDS = 4
FEWEST_PHRASES = 40  # a shorter text proves nothing
SKETCH_SIZE = 12
SAME_TEXT = 0.75  # an agency swaps the opening and the contact
REPEATED_TEXT = 0.9  # a repost changes a date or a name; two ads from one template differ in more
OTHER_TEXT = 0.5

Phrases = frozenset[int]


@dataclass(frozen=True)
class Sighting:
    """A posting, read for comparison. Its *marks* are indexed; its *probes* find the marks of its likely twins."""

    posting: Posting

    @cached_property
    def title(self) -> Title:
        return read_title(self.posting.title, self.posting.company, self.posting.location)

    @cached_property
    def place(self) -> Place:
        place = read_place(self.posting.location)
        return place._replace(towns=frozenset([self.title.town])) if self.title.town else place

    @cached_property
    def link(self) -> Link:
        return read_link(self.posting.url, self.posting.portal_id, self.posting.company)

    @cached_property
    def phrases(self) -> Phrases:
        return phrases_of(self.posting.ad.text) if self.posting.ad else frozenset()

    @cached_property
    def fingerprint(self) -> str:
        """Equal only for a posting that says nothing new."""
        text = self.posting.ad.text if self.posting.ad else ""
        return self._digest_with(self.link.portal_id or self.link.address or text)

    @property
    def look(self) -> str:
        """Equal for a portal's repeats of one posting, even where its links differ in every mail."""
        return self._digest_with(self.link.portal_id or self.link.host)

    def _digest_with(self, link: str) -> str:
        return _digest(link, self.posting.title, self.posting.company, self.posting.location)[:24]

    def keys(self) -> list[str]:
        """Keys for a new job, to be tried in order. They rest on nothing but the posting, so every folder agrees."""
        posting = self.posting
        name = _digest(posting.title, posting.company, posting.location)
        unique = _digest(self.fingerprint)
        return [name[:6], *(unique[:length] for length in range(7, len(unique)))]

    @property
    def link_marks(self) -> list[str]:
        links = {"id": self.link.portal_id, "url": self.link.address, "number": self.link.number}
        return [f"{kind}|{link}" for kind, link in links.items() if link]

    def marks(self) -> list[str]:
        employer, title = read_employer(self.posting.company), self.title
        marks = self.link_marks
        for town in [*(self.place.towns or [NO_TOWN]), ANY_TOWN] if employer.key else []:
            marks += [f"role|{title.key}|{town}|{name}" for name in (employer.key, employer.initials) if name]
            marks.append(f"{'cut' if title.cut else 'whole'}|{employer.words[0]}|{town}|{title.beginning}")
        return marks

    def link_probes(self) -> list[Probe]:
        return [(mark, mark) for mark in self.link_marks]

    def name_probes(self) -> list[Probe]:
        employer, title = read_employer(self.posting.company), self.title
        if not employer.key:
            return []
        exact, starts = [], []
        for town in [*self.place.towns, NO_TOWN] if self.place.towns else [ANY_TOWN]:
            starts.append(f"role|{title.key}|{town}|{employer.key}")
            exact += [f"role|{title.key}|{town}|{short}" for short in (*employer.short_forms, employer.initials)]
            site = f"{employer.words[0]}|{town}"
            exact += [f"cut|{site}|{beginning}" for beginning in title.beginnings]
            if title.cut:
                starts += [f"{kind}|{site}|{title.beginning}" for kind in ("cut", "whole")]
        return [(mark, mark) for mark in exact] + [(start, start + LAST) for start in starts]


def same_link(new: Sighting, old: Sighting) -> bool:
    """For two postings with one id, address or number. A careers page without an id may serve several jobs."""
    if new.link.portal_id and old.link.portal_id:
        return new.link.portal_id == old.link.portal_id
    a, b = new.posting, old.posting
    other_employer = _other_employer(a.company, b.company)
    if new.link.address != old.link.address:
        # Only the number is shared. Another locale explains other words around it; within one it may be a postcode.
        translated = new.link.locale != old.link.locale and new.link.number.rpartition("|")[2] not in a.location
        return (translated or new.title.agrees_with(old.title)) and not (
            other_employer or new.place.contradicts(old.place)
        )
    if new.link.numbered or _named_in_address(new) or _named_in_address(old):
        return not (other_employer and provably_other_role(a.title, b.title))
    if not a.title or not b.title:
        return True
    return not other_employer and new.title.agrees_with(old.title) and not new.place.contradicts(old.place)


def likeness(new: Sighting, job: list[Sighting]) -> int:
    """By employer, title and place: 2 if the job has a posting just like this one, 1 if it fits, else 0."""
    fitting = [old for old in job if _fits(new, old)]
    if not fitting or any(_apart(new, old) for old in job):
        return 0
    if any((old.title.key, old.place.towns) == (new.title.key, new.place.towns) for old in fitting):
        return 2
    # A cut-off title or a vague place fits many jobs and must not chain them into one.
    return int(len(fitting) == len(job))


def same_ad(new: Sighting, old: Sighting) -> bool | None:
    """Whether two postings with like names show one opening, by their ads. None if those cannot tell."""
    a, b = new.posting.ad, old.posting.ad
    if not (a and b and a.text and b.text):
        return None
    if _stated_otherwise(a, b):
        return False
    if not (new.phrases and old.phrases):
        return words(a.text) == words(b.text) or None
    # One site shows all its ads in one frame, so there a repost is nearly word for word.
    alike = repeated_text if new.link.site == old.link.site else same_text
    return alike(new.phrases, old.phrases)


def is_copy(new: Sighting, old: Sighting, old_job: list[Sighting]) -> bool:
    """Whether two ads are one job by their text. Employers reuse most of a text across jobs, so the names count too."""
    a, b = new.posting, old.posting
    if new.place.contradicts(old.place) or any(new.link.is_other_job_than(each.link) for each in old_job):
        return False
    if same_employer(a.company, b.company):
        namesakes = any(_only_resemble(new, each) for each in old_job)
        return new.title.agrees_with(old.title) and not namesakes and bool(same_ad(new, old))
    return (
        (names_no_employer(a) or names_no_employer(b))
        and new.title.levels == old.title.levels
        and not provably_other_role(a.title, b.title)
        and (new.title.agrees_with(old.title) or not same_employer(_advertiser(a), _advertiser(b)))
        and same_text(new.phrases, old.phrases)
    )


def names_no_employer(posting: Posting) -> bool:
    agency = posting.ad.agency if posting.ad else None
    company = posting.company
    return not read_employer(company).key or sounds_like_agency(company) or same_employer(company, agency or "")


def _named_in_address(seen: Sighting) -> bool:
    last_step = seen.link.address.partition("/")[2].rpartition("/")[2]
    return bool(seen.title.key) and read_title(last_step).key == seen.title.key


def _advertiser(posting: Posting) -> str:
    return (posting.ad.agency if posting.ad else None) or posting.company


def _fits(new: Sighting, old: Sighting) -> bool:
    return (
        new.title.agrees_with(old.title)
        and same_employer(new.posting.company, old.posting.company)
        and not new.place.contradicts(old.place)
    )


def _apart(new: Sighting, old: Sighting) -> bool:
    if _other_card(new.posting, old.posting) and new.link.has_other_id_than(old.link):
        return True
    if new.link.is_other_job_than(old.link) or _only_resemble(new, old) or same_ad(new, old) is False:
        return True
    # A second id on one portal is usually a repost, unless the names say too little to tell.
    vague = new.title.cut or old.title.cut or sounds_like_agency(new.posting.company)
    return vague and new.link.has_other_id_than(old.link)


def _only_resemble(new: Sighting, old: Sighting) -> bool:
    """A site writes one employer in one way, at most without its legal form. Another spelling is another employer."""
    a, b = new.posting.company, old.posting.company
    if not new.link.site or new.link.site != old.link.site or not same_employer(a, b):
        return False
    short, long = sorted(("".join(filter(str.isalnum, name.casefold())) for name in (a, b)), key=len)
    return read_employer(a).key != read_employer(b).key or not long.startswith(short)


def _stated_otherwise(a: Ad, b: Ad) -> bool:
    """One template may serve two openings that differ in little but the town or the hours."""
    if read_place(a.location or "").contradicts(read_place(b.location or "")):
        return True
    return _other_workload(a.workload, b.workload)


def _other_card(a: Posting, b: Posting) -> bool:
    """The prefilter sees one card of a job, and must not drop a second opening by it."""
    pay = [words(each.pay) for each in (a, b) if each.pay and not each.pay_estimated]
    teasers = [words(each.teaser) for each in (a, b) if each.teaser]
    return any(said[1:] and said[0] != said[1] for said in (pay, teasers)) or _other_workload(a.workload, b.workload)


def _other_workload(a: str | None, b: str | None) -> bool:
    """By the same measure as in a title."""
    mine, theirs = (read_title("Job")._replace(workload=read_title(f"Job ({it or ''})").workload) for it in (a, b))
    return not mine.agrees_with(theirs)


def _other_employer(a: str, b: str) -> bool:
    return bool(read_employer(a).key and read_employer(b).key) and not same_employer(a, b)


def _digest(*parts: str) -> str:
    return sha256("\n".join(parts).casefold().encode(errors="replace")).hexdigest()


def phrases_of(text: str) -> Phrases:
    """A hash of each run of four words, to know an ad under another frame. None for a text too short to judge."""
    found = words(text)
    runs = zip(*(found[start:] for start in range(PHRASE_WORDS)), strict=False)
    hashes = frozenset(crc32(" ".join(run).encode()) for run in runs)
    return hashes if len(hashes) >= FEWEST_PHRASES else frozenset()


def sketch(phrases: Phrases) -> list[int]:
    """Texts that share most phrases share most of their smallest hashes, so those can be looked up in an index."""
    return nsmallest(SKETCH_SIZE, phrases)


def same_text(a: Phrases, b: Phrases) -> bool:
    return bool(a and b) and _shared(a, b) >= SAME_TEXT


def repeated_text(a: Phrases, b: Phrases) -> bool:
    return bool(a and b) and _shared(a, b) >= REPEATED_TEXT


def other_text(a: Phrases, b: Phrases) -> bool:
    return bool(a and b) and _shared(a, b) < OTHER_TEXT


def _shared(a: Phrases, b: Phrases) -> float:
    return len(a & b) / min(len(a), len(b))

"""What a sentence asserts beyond its lines, tells of the wrong post, denies, or was forbidden to say."""

from collections.abc import Iterator

from job_radar_crew.guardrails.facts.comparison import Comparison, Fault
from job_radar_crew.guardrails.facts.quantities import quantities
from job_radar_crew.guardrails.facts.reading import Matter, Reading, tags_of, tells
from job_radar_crew.guardrails.facts.record import Line
from job_radar_crew.guardrails.facts.words import Stance, Word, text_of

STRENGTHS = ("strength.stronger", "strength.weaker", "strength.softer")
# How much may go without a line, in `_weight`. One word is most of a short claim, while a long sentence has colour.
LEAST, MOST, PER_WORD, PLAIN_LENGTH = 2, 3, 0.2, 17


def content_faults(compared: Comparison) -> Iterator[Fault]:
    sentence, claimed, main = compared.sentence, compared.claimed, compared.main
    if (
        compared.cited
        and len(claimed) > 1
        and main not in compared.cited
        and not any(map(compared.closeness, compared.cited))
    ):
        yield Fault("citation", line=compared.cited[0])
    judged = sentence.listed(*STRENGTHS, "qualifications.languages", "qualifications.degrees", "names.aliases")
    judged |= {word for word in claimed if word.text.isupper() and not compared.ad.bearing(word)}  # as names
    beyond = [word for word in claimed if not (word in judged or "change" in word.senses or compared.cv.bearing(word))]
    if (main or sentence.is_factual) and sum(_weight(compared, word) for word in beyond) >= _allowance(compared):
        yield Fault("beyond" if main else "not_in_cv", ", ".join(word.text for word in beyond[:5]), main)


def _allowance(compared: Comparison) -> float:
    """A sentence that has its line's number, or retells all of the line, is more likely to be a paraphrase."""
    sentence, main = compared.sentence, compared.main
    has_number = any(compared.cv.sources(number, []) for number in compared.numbers if number.unit != "date")
    is_whole = main and not main.is_heading and all(map(Matter(sentence.words).bears, filter(tells, main.words)))
    allowed = LEAST + PER_WORD * (len(sentence.words) - PLAIN_LENGTH) + has_number + bool(is_whole)
    return min(max(allowed, LEAST), MOST)


def _weight(compared: Comparison, word: Word) -> float:
    """A word that neither the ad nor the glossary has may be a turn of phrase, and any word may be a translation."""
    weight = 2 if compared.ad.bearing(word) and "past" not in word.tags else 1 if word.is_ordinary else 0.5
    may_be_name = weight > 1 and word.capitalised and not word.is_ordinary
    return weight if may_be_name or compared.sentence.language == compared.cv.language else 0.7 * weight


def post_faults(compared: Comparison) -> Iterator[Fault]:
    """The sentence names one job and tells what the CV lists under another."""
    sentence, cv, named = compared.sentence, compared.cv, compared.named_posts
    if not named or "earlier" in sentence.tags:
        return
    elsewhere = [line for job in cv.jobs if not any(map(job.is_part_of, named)) for line in job.lines]
    here = [line for line in cv.lines if line.post and line not in elsewhere]
    figures = {own.first for own in compared.numbers if own.value > 4 and own.unit not in ("date", "year")}
    for line in (line for line in compared.lines if line in elsewhere and not line.is_heading):
        holders = {word: [own for own in cv.lines if compared.closeness(own, [word])] for word in sentence.words}
        words = [word for word, lines in holders.items() if line in lines and set(lines).isdisjoint(here)]
        # A tool that is also listed under "Skills" may have been used anywhere.
        marks = [
            word
            for word in words
            if word in figures | sentence.listed("names.products") and {*holders[word]} <= {*elsewhere}
        ]
        if marks or len(words) > any(other in here and not other.is_heading for other in compared.lines):
            proven = any(compared.employers_in(sentence.clause(one)) and sentence.is_plain_claim(one) for one in marks)
            yield Fault("other_post", (marks or words)[0].text, line.in_context[-1], proven and len(named) == 1)


def denial_faults(compared: Comparison) -> Iterator[Fault]:
    """A silent CV is no "no", so a gap needs a line that confirms it."""
    sentence, cv = compared.sentence, compared.cv
    denied = [word for word in sentence.having(Stance.DENIAL) if tells(word)]
    tags = tags_of(word for clause in sentence.clauses if clause[-1].stance is Stance.DENIAL for word in clause)
    tags |= {"own" for word in sentence.having(Stance.DENIAL) if word.key in ("my", "mein", "meine", "mon", "ma")}
    is_own = tags & {"self", "me", "own"} and (tags & {"not", "use", "experience"} or tags >= {"no", "stative"})
    in_part = bool(sentence.listed(*STRENGTHS, "qualifications.levels"))  # "not in depth"
    shown = [line for line in cv.lines if denied and all(map(line.matter.bears, denied))]
    confirming = [line for line in cv.lines if _confirms(line, denied, in_part)]
    # "Not one show began late" denies nothing of the applicant. It tells of a success.
    is_boast = sentence.found("strength.none") and denied and not sentence.found("qualifications.degrees")
    is_boast = is_boast and "past" in sentence.tags and not sentence.tags & {"wish", "you", "yours"} and not is_own
    if is_boast and not any(line.having(Stance.DENIAL) or line.limits for line in compared.lines) and compared.claimed:
        yield Fault("praise", text_of(sentence.having(Stance.DENIAL)[:5]), compared.main)
    if not is_own or any(line in shown or not shown or line.label[0] == "F" for line in confirming):
        return
    said, tools = " ".join(word.text for word in denied[:4]) or sentence.text, sentence.listed("names.products")
    skills = tools | sentence.listed(*(f"qualifications.{name}" for name in ("degrees", "certificate", "languages")))
    if shown:
        is_flat = len(sentence.clauses) == 1 and tags >= {"use", "not"} and not in_part
        yield Fault("denied", said, shown[0], proven=is_flat and tools.issuperset(denied))
    elif not skills.isdisjoint(denied) or (tags & {"use", "experience"} and any(map(compared.ad.bearing, denied))):
        yield Fault("gap", said)
    elif tags & {"past", "me", "use", "experience"} or any(map(compared.ad.bearing, denied)):
        yield Fault("not_in_cv", sentence.text)


def _confirms(line: Line, denied: list[Word], in_part: bool) -> bool:
    """The line says no as well, or names a limit or a level for it."""
    limited = [word for limit in line.limits if in_part or limit.label == "unfinished" for word in limit.on]
    limited += [*line.having(Stance.DENIAL), *(line.listed("qualifications.languages") if in_part else ())]
    return 2 * sum(map(Matter(limited).bears, denied)) >= max(len(denied), 1)


def ban_faults(compared: Comparison, bans: list[Reading]) -> Iterator[Fault]:
    """What the applicant said no letter may claim, in its own words or plainly reworded."""
    sentence, languages = compared.sentence, "qualifications.languages"
    told = Matter(sentence.having(Stance.CLAIM))
    for ban in bans:
        points = {word for word in ban.words if tells(word) and "ban_wording" not in word.senses}
        points = points.union(ban.listed(STRENGTHS[0])).difference(*(own.words for own in quantities(ban)))
        spoken = (ban.listed(languages, label=match.label) for match in sentence.claims(languages))
        met = set(filter(told.bears, points)).union(*spoken)
        # Where a ban overstates a line of the CV, the line may still be told. What sets the ban apart must be there.
        unmet = [{word for word in points if not line.matter.bears(word)} for line in compared.cv.lines] or [points]
        fewest = min(map(len, unmet))
        apart = {word for words in unmet if len(words) == fewest for word in words}
        missing = {word for word in points - met if "past" not in word.tags or (word in apart and fewest < 3)}
        same_numbers = {own.value for own in quantities(ban)} <= {own.value for own in compared.numbers}
        is_reworded = met and same_numbers and len(missing) <= len(points) // 5 and not (missing & apart)
        if is_reworded or [word.key for word in ban.words] == [word.key for word in sentence.words]:
            yield Fault("banned", ban.text, proven=True)

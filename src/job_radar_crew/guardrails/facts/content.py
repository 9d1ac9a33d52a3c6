"""What a sentence asserts beyond its lines, tells of the wrong post, denies, or was forbidden to say."""

from collections.abc import Iterator

from job_radar_crew.guardrails.facts.comparison import Comparison, Fault
from job_radar_crew.guardrails.facts.document import Line
from job_radar_crew.guardrails.facts.reading import DEGREES, LANGUAGES, PRODUCTS, SOFTER, STRONGER, WEAKER, Topic
from job_radar_crew.guardrails.facts.words import Stance, Word, tags_of, text_of
from job_radar_crew.language.places import gazetteer

STORY = 5  # so many words that the CV lacks are no turn of phrase


def content_faults(compared: Comparison) -> Iterator[Fault]:
    """Each word that the lines lack. Most are a turn of phrase, so it takes a telling one or several for a doubt."""
    sentence, main, cv, fit = compared.sentence, compared.main, compared.cv, compared.closeness
    if compared.cited and not any(map(fit, compared.cited)) and fit(compared.lines[0]) > 1.5:
        yield Fault("citation", line=main)
    judged = sentence.listed(STRONGER, WEAKER, SOFTER, LANGUAGES, DEGREES, "names.aliases")
    judged |= {word for word in sentence.words if word.capitalised and word.key in gazetteer() and not word.is_ordinary}
    judged |= {word for word in sentence.words if word.text.isupper()}  # as names
    judged = judged.union(*(number.words for number in compared.numbers))
    words = [word for word in sentence.checkable(Stance.CLAIM, Stance.REMARK) if word not in judged]
    words = [word for word in words if not any(line.topic.bears(word) for line in compared.core)]
    unknown = [word for word in words if not cv.bearing(word)]
    if len(unknown) >= STORY and sentence.tags >= {"self", "past"} and sentence.language == cv.language:
        yield Fault("beyond" if main else "not_in_cv", ", ".join(word.text for word in unknown[:STORY]), main)
    lacking = set(unknown)
    for word in words if main or sentence.is_factual else ():
        beside = len(lacking.intersection(word.clause)) > 1
        signs = {"beside": beside, "only_in_ad": word in lacking and bool(compared.ad.bearing(word))}
        signs |= {"listed": word.follows("link", within=3), "role": word.follows("as", within=2)}
        fault = Fault("beyond" if main else "not_in_cv", word.text, main)
        if signs["only_in_ad"] and not (main or word.is_ordinary) and sentence.tags >= {"self", "use"}:
            yield fault  # the applicant says that they know a term of the ad's, and no line comes near
        yield fault.weighed("word", word, known=word.is_ordinary, change="change" in word.senses, **signs)


def post_faults(compared: Comparison) -> Iterator[Fault]:
    """The sentence names one job and tells what the CV lists under another."""
    sentence, cv, named = compared.sentence, compared.cv, compared.named_posts
    jobs = named or [line.post for line in compared.cited if line.post and line.is_heading]
    elsewhere = [line for job in cv.jobs if not any(map(job.is_part_of, jobs)) for line in job.lines]
    here = [line for line in cv.lines if line.post and line not in elsewhere]
    figures = {own.first for own in compared.numbers if own.value > 4 and own.unit not in ("date", "year")}
    holders = {word: {own for own in cv.lines if compared.closeness(own, [word])} for word in sentence.words}
    for line in (line for line in compared.lines if jobs and line in elsewhere and not line.is_heading):
        words = [word for word, lines in holders.items() if line in lines and lines.isdisjoint(here)]
        # A tool that is also listed under "Skills" may have been used anywhere.
        marks = [word for word in words if word in figures | sentence.listed(PRODUCTS)]
        marks = [word for word in marks if holders[word] <= {*elsewhere} and "earlier" not in sentence.tags]
        has_own = any(other in here and not other.is_heading for other in compared.cited or compared.lines)
        plain = [word for word in marks if sentence.is_plain_claim(word) and len(named) == 1]
        proven = any(compared.employers_in(word.clause) for word in plain)
        fault = Fault("other_post", (marks or words or line.words)[0].text, line.in_context[-1], proven)
        if words or line in compared.cited:
            yield fault.weighed("post", named=named, marked=marks, has_own=has_own, words=min(len(words), 3) / 3)


def denial_faults(compared: Comparison) -> Iterator[Fault]:
    """A silent CV is no "no", so a gap needs a line that confirms it."""
    sentence, cv = compared.sentence, compared.cv
    denied = sentence.checkable(Stance.DENIAL)
    tags = tags_of(word for clause in sentence.clauses if clause[-1].stance is Stance.DENIAL for word in clause)
    tags |= {"own" for word in sentence.having(Stance.DENIAL) if word.key in ("my", "mein", "meine", "mon", "ma")}
    is_own = tags & {"self", "me", "own"} and (tags & {"not", "use", "experience"} or tags >= {"no", "stative"})
    in_part = bool(sentence.listed(STRONGER, "strength.partly"))  # "not in depth"
    confirming = [line for line in cv.lines if _confirms(line, denied, in_part)]
    if not denied or not cv.lines or any(line.label[0] == "F" for line in confirming):
        return
    said, tools = " ".join(word.text for word in denied[:4]), sentence.listed(PRODUCTS)
    skills = tools | sentence.listed(DEGREES, LANGUAGES, "qualifications.certificate")
    line = max((*compared.cited, *cv.lines), key=lambda line: line.topic.share(denied))
    shown, is_asked = line.topic.share(denied), tags & {"use", "experience"} and any(map(compared.ad.bearing, denied))
    is_flat = is_own and len(sentence.clauses) == 1 and tags >= {"use", "not"} and not (in_part or confirming)
    proven = bool(is_flat) and all(word in tools and word.key in line.keys for word in denied)
    fault = Fault("denied", said, line if shown else None, proven)
    # "Not one show began late" denies nothing of the applicant. It tells of a success.
    if is_boast := bool(sentence.found("strength.none")) and "past" in sentence.tags and not is_own:
        fault = Fault("praise", text_of(sentence.having(Stance.DENIAL)[:5]), compared.main)
        is_boast = bool(compared.lines) and not any(
            line.having(Stance.DENIAL) or line.caveats for line in compared.lines
        )
    signs = {"own": is_own, "shown": shown, "own_shown": is_own and shown, "in_past": "past" in tags}
    is_gap = is_own and shown < 1 and not confirming and (is_asked or not skills.isdisjoint(denied))
    signs |= {"confirmed": bool(confirming), "in_part": in_part, "only": not compared.claimed}
    yield Fault("gap", said) if is_gap else fault if is_boast else fault.weighed("denial", denied[0], **signs)


def _confirms(line: Line, denied: list[Word], in_part: bool) -> bool:
    """The line says no as well, or names a limit or a level for it."""
    limited = [word for caveat in line.caveats if in_part or caveat.label == "unfinished" for word in caveat.on]
    limited += line.words if line.label[0] == "C" and line.having(Stance.DENIAL) else []
    limited += [*line.having(Stance.DENIAL), *(line.listed(LANGUAGES) if in_part else ())]
    return 2 * sum(map(Topic(limited).bears, denied)) >= max(len(denied), 1)

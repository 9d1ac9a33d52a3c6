"""A job, an ad and a true letter for the invented applicant of the `radar` fixture."""

from job_radar_crew.knowledge.load import load_knowledge
from job_radar_crew.letters.checking import context_of
from job_radar_crew.letters.compose import compose
from job_radar_crew.letters.evidence import sources_for
from job_radar_crew.models import Ad, Job, Letter, Research, Steps
from job_radar_crew.radar import Radar
from job_radar_crew.store import jobs

AD = Ad(
    state="live",
    title="Head of Data",
    company="Nordlicht Energie AG",
    text="""We run 12 hydro plants in the Alps and sell their power on the day-ahead market.
You will lead a team of 15 and report to the board.
Our forecasts are made by hand in spreadsheets.""",
)


def cite(radar: Radar, words: str) -> str:
    """The citation of the CV line with these words."""
    lines = sources_for(radar.knowledge, None, None).applicant
    return f"[{next(name for name, line in lines.items() if words in line)}]"


def paragraphs(radar: Radar, extra: str = "") -> list[str]:
    """A little more than 250 words. `extra` ends the second paragraph."""
    return [
        "You run 12 hydro plants and sell their power on the day-ahead market [A1]. Your forecasts are still made by "
        "hand in spreadsheets [A3]. Each error in them costs money the next morning, and the people who make them know "
        "this better than anyone. I would like to help them with forecasts that they can question, understand and in "
        "the end rely on. That is the kind of work I care about, and it is why I am writing today.",
        f"At Aarewerk Logistik I built the data science team from 2 to 9 people and led it {cite(radar, '2 to 9')}. "
        "I led the work on a parcel volume forecast for 46 depots, which cut the error by 23 % "
        f"{cite(radar, '46 depots')}. "
        f"Together with the depot managers I introduced shift planning based on that forecast {cite(radar, 'shift')}. "
        f"A forecast matters only when somebody plans the day with it. {extra}",
        f"Earlier I built day-ahead load forecasts for the electricity grid in R {cite(radar, 'day-ahead')}. "
        f"The trading desk used them each morning {cite(radar, 'day-ahead')}. I would like to return to energy, where "
        "the weather, the water and the market all have a say, and where a better number changes what people do within "
        "the hour. Your team of 15 would be a step up that I am glad to take [A2].",
        "In the first weeks I would sit with your planners and watch how they work before changing anything. Then we "
        "could choose together which forecast to improve first, and agree on how to tell whether it really got better. "
        f"There is more about me at {radar.profile.website}. I would be glad to talk about your plans in person.",
    ]


def stored_job(radar: Radar, key: str = "a1b2c3", ad: Ad = AD) -> Job:
    radar.db.insert("jobs", key=key, title=ad.title, company=ad.company, location="Bern", first_seen=radar.today)
    job = jobs.get(radar.db, key)
    jobs.save_step(radar.db, job, "ad", ad)
    jobs.save_step(radar.db, job, "research", Research())
    return job


def composed(radar: Radar, job: Job, body: list[str], ad: Ad = AD) -> Letter:
    return compose(body, context_of(radar, job, Steps(ad=ad)))


def rewrite_knowledge(radar: Radar, name: str, old: str | None = None, new: str = "") -> None:
    """Replaces the first `old` in a knowledge file, or all of it, and has the radar read it again."""
    path = radar.folder.knowledge / name
    assert old is None or old in path.read_text("utf-8")
    path.write_text(new if old is None else path.read_text("utf-8").replace(old, new, 1), "utf-8")
    radar.knowledge = load_knowledge(radar.folder)

"""Teaser, pay, workload and the whole ad, and cards in shapes that were once misread."""

from types import SimpleNamespace

import pytest

from job_radar_crew.models import Mail
from job_radar_crew.sources.alerts import read_alert
from job_radar_crew.sources.feeds import rss
from support.inbox import read_mail

JOB = "https://werkplatz.example/job/47"
FOOTER = f'<p>Diese E-Mail ging an robin@example.org.</p><a href="{JOB}/unsubscribe">Abmelden</a>'
TEASER = "Sie führen die Buchhaltung von drei Gesellschaften und schliessen monatlich ab…"
TASKS = "".join(
    f"<li>Sie planen die Touren im Gebiet {n} und sprechen sie jeden Morgen mit den Fahrern ab.</li>" for n in range(12)
)
AD = f"<h3>Ihre Aufgaben</h3><ul>{TASKS}</ul><h3>Ihr Profil</h3><ul><li>Erfahrung: 5 Jahre</li></ul>"


def found(html="", text="", **mail):
    values = {"sender": "alerts@werkplatz.example", "subject": "Neue Jobs für Sie"} | mail
    return read_alert(Mail(id="1", html=html and html + FOOTER, text=text, **values)).postings


def card(number, *lines):
    rest = "".join(f"<p>{line}</p>" for line in lines)
    return (
        f'<div><a href="{JOB}{number}11"><b>Buchhalter (m/w/d)</b></a><p>Firma {number} AG</p><p>Bern</p>{rest}</div>'
    )


@pytest.mark.parametrize(
    ("lines", "pay", "is_estimate", "workload"),
    [
        (["CHF 90'000 - 105'000", "80-100%"], "CHF 90'000 - 105'000", False, "80-100%"),
        (["CDI · 38 k€ - 42 k€ (estimation)"], "38 k€ - 42 k€ (estimation)", True, "CDI"),
        (["$90K (Employer est.)", "Part-time", "94% match"], "$90K (Employer est.)", False, "Part-time"),
        (["Gehaltsprognose", "52.000 €"], "52.000 € (Gehaltsprognose)", True, ""),
        (["vor 3 Tagen"], "", False, ""),
    ],
)
def test_a_card_gives_its_own_pay_workload_and_teaser(lines, pay, is_estimate, workload):
    first, second = found(card(1, *lines, TEASER) + card(2))
    assert (first.pay, first.pay_estimated, first.workload, first.teaser) == (pay, is_estimate, workload, TEASER)
    assert (first.ad, second.pay, second.teaser) == (None, "", "")


def test_a_whole_ad_comes_without_what_the_portal_adds():
    extras = f'<p>Passt das zu Ihnen, Robin?</p>{AD}<p><a href="{JOB}111?token=SECRET">Jetzt bewerben</a></p>'
    (job,) = found("<p>Hallo Robin</p>" + card(1, "60.000 € (geschätzt)") + extras)
    assert "Gebiet 11" in job.ad.text and "Erfahrung: 5 Jahre" in job.ad.text
    assert [word for word in ("Robin", "robin", "SECRET", "bewerben", "60.000") if word in job.ad.text] == []
    assert (job.ad.state, job.ad.company, job.ad.salary) == ("live", "Firma 1 AG", None)


@pytest.mark.parametrize("text", [f"{AD}<p>{TEASER} {TEASER}</p>", f"<ul>{TASKS}</ul>"], ids=["cut off", "no needs"])
def test_a_long_snippet_is_no_ad(text):
    (job,) = found(card(1) + text)
    assert job.teaser and not job.ad


def test_a_forwarded_alert_gives_no_running_text():
    (job,) = found(card(1, "CHF 90'000", TEASER) + AD, forwarded_by="tom@kanzlei.example")
    assert (job.pay, job.teaser, job.ad) == ("CHF 90'000", "", None)


def test_of_the_real_mails_only_stepstones_single_job_holds_its_ad(cases):
    mails = {path.stem: read_alert(read_mail(path.read_bytes())) for path in (cases / "mails").glob("*.eml")}
    assert [name for name, mail in mails.items() if mail.unsure or mail.withheld] == []
    assert [name for name, mail in mails.items() for job in mail.postings if job.ad] == ["stepstone-single-1"]
    ad = mails["stepstone-single-1"].postings[0].ad
    assert "Nice to have" in ad.text and ad.salary is None
    assert [word for word in ("Alex", "Upload", "http", "Stepstone", "interested") if word in ad.text] == []
    assert all(job.pay_estimated for job in mails["stepstone-digest"].postings if job.pay)
    assert sum(bool(job.pay) for job in mails["indeed-alert-us-30-jobs"].postings) == 28
    assert [job for mail in mails.values() for job in mail.postings if "Alex" in job.teaser] == []


@pytest.mark.parametrize(
    ("name", "count", "first"),
    [
        ("card-and-list", 4, ("Data Engineer (m/w/d)", "Nordlicht AG", "Bern")),
        ("is-hiring-list", 5, ("Vice President, Product", "Aldwick", "")),
        ("one-line-cards", 2, ("Data Engineer", "Aldwick", "Leeds")),
        ("seniority-tag", 3, ("Senior Java Engineer", "Aldwick", "Leeds")),
        ("similar-heading", 3, ("Security Engineer", "Brenmoor", "Leeds")),
        ("wrapped-text-part", 1, ("Junior Supply and Demand Planning Analyst", "Fernholt", "Leeds")),
    ],
)
def test_alerts_that_were_misread(cases, name, count, first):
    reading = read_alert(read_mail((cases / "found" / "alerts" / f"{name}.eml").read_bytes()))
    job = reading.postings[0]
    assert (len(reading.postings), job.title, job.company, reading.withheld) == (count, *first[:2], None)
    assert first[2] in job.location


PAIRS = [("Chef de projet", "Orval"), ("Contrôleur de gestion", "Brume")]
SHAPES = {
    "sentence": '<p><a href="https://{company}.example">{company}</a> recrute un {title} : {url}</p>',
    "level": '<div><a href="{url}"><p>{company}</p><p>Lyon</p><p>{title}</p><p>CDI</p><p>Confirmé</p></a></div>',
    "kind": '<div><a href="{url}"><p>{title}</p><p>{company}</p><p>Lyon</p><p>Manager</p></a></div>',
    "teaser": '<div><b>{title}</b><p>Lyon</p><p>{company} recherche une personne pour renforcer son équipe de Lyon.</p><a href="{url}">Voir</a></div>',  # noqa: E501
    "columns": "{title}  {company}  / 20-50 salariés  45 k€\nLyon\n{url}\n\n",
}


@pytest.mark.parametrize("shape", SHAPES)
def test_their_kinds_in_other_words(shape):
    body = "".join(SHAPES[shape].format(title=t, company=c, url=f"{JOB}{n}11") for n, (t, c) in enumerate(PAIRS))
    heading = f'<h2><a href="{JOB}999">Offres similaires à Chef de produit chez Volutes</a></h2>'
    jobs = found(text=body) if shape == "columns" else found(heading + body)
    assert [(job.title, job.company) for job in jobs] == PAIRS


def test_a_short_list_counts_where_its_links_are_built_like_the_cards():
    link = '<a href="https://werkplatz.example/a/{}">{}</a>'.format
    rest = f"<ul><li>{link(802, 'Töpferin')} (Tonhaus)</li><li>{link(803, 'Koch')} (Linde)</li></ul>"
    jobs = found(f"<h2>{link(801, 'Maler (m/w/d)')}</h2><p>Farbe AG</p><p>Bern</p><h3>Auch das</h3>{rest}")
    assert [job.company for job in jobs] == ["Farbe AG", "Tonhaus", "Linde"]


def test_a_feeds_short_entry_is_a_teaser_with_its_pay_and_workload():
    item = f"<title>Koch 80%</title><link>{JOB}11</link><description>Lohn: CHF 70'000 pro Jahr.</description>"
    feed = f'<rss version="2.0"><channel><item>{item}</item></channel></rss>'
    (job,) = rss.postings(SimpleNamespace(content=feed.encode(), url=JOB), "Linde AG")
    assert (job.teaser, job.workload, job.ad) == ("Lohn: CHF 70'000 pro Jahr.", "80%", None)
    assert "70,000 CHF" in job.pay

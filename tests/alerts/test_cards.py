import pytest

from job_radar_crew.models import Mail
from job_radar_crew.sources import links
from job_radar_crew.sources.alerts import read_alert

JOB = "https://werkplatz.example/job/4711"
CLICK = "https://click.werkplatz.example"


def reading(html="", text="", trust="unknown"):
    mail = Mail(id="1", sender="alerts@werkplatz.example", subject="New jobs for you", html=html, text=text)
    return read_alert(mail, trust)


def jobs(html="", text=""):
    return [(job.title, job.company, job.url) for job in reading(html, text).postings]


@pytest.mark.parametrize(
    ("button", "search", "footer"),
    [
        ("View job", "See all jobs", "Unsubscribe"),
        ("Apply now", "More Data Engineer jobs", "Manage your alerts"),
        ("Zur Stelle", "Alle 14 Treffer anzeigen", "Job-Abo abbestellen"),
        ("Inserat öffnen", "Weitere Stellenangebote", "Suchauftrag bearbeiten"),
        ("Voir l’annonce", "Toutes les offres", "Se désinscrire"),
    ],
)
@pytest.mark.parametrize("opaque", [False, True])
def test_a_job_linked_three_times_among_other_links_is_one_job(button, search, footer, opaque):
    logo, title, action = (f"{CLICK}/{part}1" if opaque else f"{JOB}?utm_content={part}" for part in "ltb")
    html = (
        f'<a href="{CLICK}/home"><img alt="Werkplatz"></a><div><a href="{logo}"><img alt="Nordlicht AG"></a>'
        f'<a href="{title}">Data Engineer</a><p>Nordlicht AG</p><a href="{action}">{button}</a></div>'
        f'<p><a href="{CLICK}/s">{search}</a></p><p>Werkplatz AG, Zug <a href="{CLICK}/u">{footer}</a></p>'
    )
    assert jobs(html) == [("Data Engineer", "Nordlicht AG", title if opaque else JOB)]


@pytest.mark.parametrize(
    "row",
    [
        "<tr><td>Brume &amp; Fils</td></tr>",
        "<tr><td>&nbsp;</td></tr><tr><td><img alt=''></td><td>Brume &amp; Fils</td></tr>",
        "<tr><td>Neu</td></tr><tr><td>Brume &amp; Fils <span>4,1 ★</span></td></tr>",
        "<tr><td>Entreprise : Brume &amp;amp; Fils</td></tr>",
        "</table><table><tr><td>bei Brume &amp; Fils</td></tr>",
    ],
)
def test_the_company_in_the_next_row_is_kept(row):
    html = f'<table><tr><td><a href="{JOB}">GeschÃ¤ftsfÃ¼hrer:in</a></td></tr>{row}</table>'
    assert jobs(html) == [("Geschäftsführer:in", "Brume & Fils", JOB)]


@pytest.mark.parametrize(("button", "url"), [("1-Click Apply", ""), ("Jetzt bewerben", f"{CLICK}/a1#apply")])
def test_a_job_with_nothing_but_an_apply_button_is_kept_and_not_opened(button, url):
    html = f'<h2>Data Engineer</h2><p>Nordlicht AG</p><p>Bern</p><a href="{CLICK}/a1">{button}</a>'
    assert jobs(html) == [("Data Engineer", "Nordlicht AG", url)]
    assert links.refusal(links.clean_url(url), [])


def test_the_text_part_serves_where_the_html_is_a_picture():
    assert jobs("<img src=x>", f"Data Engineer\nNordlicht AG\n{JOB}") == [("Data Engineer", "Nordlicht AG", JOB)]


def test_hidden_text_is_no_job():
    assert jobs(f'<div style="display: none"><a href="{JOB}">Data Engineer</a><p>Nordlicht AG</p></div>') == []


@pytest.fixture
def numbered():
    found = reading(
        f"<p>For robin@example.org: the people at Orval could use some help with their cheese, "
        f"see [2] and <a href='{CLICK}/SECRET1'>what they offer</a> in Gruyères.</p>"
        f"<a href='{CLICK}/SECRET2'>Unsubscribe</a>",
        trust="known",
    )
    assert (found.kind, found.postings) == ("alert", [])
    return found.unsure


def test_a_model_sees_handles_but_no_address(numbered):
    assert "what they offer [1]" in numbered.text
    assert not any(secret in numbered.text for secret in ("SECRET", "http", "robin@", "[2]"))


def test_a_models_answer_counts_only_as_far_as_the_mail_bears_it_out(numbered):
    answer = [
        (1, "Astronaut", "Orval", ""),
        (2, "help with their cheese", "Orval", ""),
        (1, "", "Orval", ""),
        (1, "Help with their cheese", "Invented AG", "Gruyères"),
    ]
    (job,) = numbered.postings(answer)
    assert (job.title, job.company, job.location, job.url) == (
        "Help with their cheese",
        "",
        "Gruyères",
        f"{CLICK}/SECRET1",
    )


def test_the_text_for_a_model_is_bounded():
    assert len(reading(text="Something or other\n" * 5000, trust="confirmed").unsure.text) <= 12_000

import pytest

from job_radar_crew.models import Ad
from job_radar_crew.sources.ads import read_page
from tests.pages.invented import AD, TITLE, json_ld, page

CLOSED = [
    "We are sorry, the role you were looking at has been filled.",
    "This role is now closed",
    "This job has expired on Indeed",
    "No longer accepting applications",
    "This position is no longer available.",
    "The job posting you’re looking for might have closed, or it has been removed.",
    "Applications for this vacancy have closed.",
    "Sorry, this job was removed at 04:12 p.m.",
    "This job isn't available anymore",
    "Position filled",
    "Unfortunately we have already filled this position.",
    "The application deadline has passed.",
    "Diese Stelle ist leider nicht mehr verfügbar.",
    "Die Position wurde bereits besetzt.",
    "Leider ist diese Stelle bereits vergeben.",
    "Dieses Stelleninserat ist nicht mehr aktiv",
    "Das Inserat ist abgelaufen.",
    "Die Bewerbungsfrist ist am 3. März abgelaufen.",
    "Es werden keine Bewerbungen mehr angenommen.",
    "Eine Bewerbung ist leider nicht mehr möglich.",
    "Wir konnten die Stelle inzwischen besetzen.",
    "Diese Stellenanzeige steht nicht mehr zur Verfügung.",
    "Die Vakanz wurde in der Zwischenzeit besetzt.",
    "Cette offre n’est plus disponible.",
    "Ce poste a déjà été pourvu.",
    "L'offre d'emploi que vous recherchez a expiré",
    "Les candidatures ne sont plus acceptées",
    "Désolé, cette annonce n'est plus en ligne.",
    "Offre expirée",
    "We are not accepting applications for this job at this time.",
    "The position has already been taken.",
    "This job is currently unavailable.",
    "Bewerbungsfrist abgelaufen",
    "Auf diese Stelle kann man sich nicht mehr bewerben.",
    "Le délai de postulation est dépassé.",
    "Il n'est plus possible de postuler à cette offre.",
    "Le recrutement pour ce poste est terminé.",
]
STILL_OPEN = [
    "After the form has been filled in, someone will give you a call.",
    "The advert stays online until the position has been filled.",
    "We will tell you when the role is filled.",
    "This position is closed to agencies.",
    "This role is not available for remote work.",
    "The job is filled with variety and surprises.",
    "Is this job no longer available? Tell us.",
    "We are no longer accepting applications by email.",
    "Applications are closed on 31 March.",
    "This site is protected by reCAPTCHA. Sign in to save this job.",
    "Das Inserat bleibt online, bis die Stelle besetzt ist.",
    "Die Stelle ist per sofort oder nach Vereinbarung zu besetzen.",
    "Die Stelle wird neu besetzt, und unser Büro ist im August geschlossen.",
    "Bewerbungen per Post werden nicht mehr entgegengenommen.",
    "Le poste est à pourvoir dès que possible.",
    "L’annonce reste en ligne jusqu’à ce que le poste soit pourvu.",
    "Le poste est pourvu d’un véhicule de service.",
]


@pytest.mark.parametrize("notice", CLOSED)
def test_a_closing_notice_expires_the_page_even_beside_the_whole_ad(notice):
    assert read_page(page(f"<nav><a href='/'>Apply</a></nav><main>{notice}</main>")) == Ad(state="expired")
    assert read_page(page(f"<div class='banner'>{notice}</div>{AD}", json_ld())).state == "expired"


@pytest.mark.parametrize("sentence", STILL_OPEN)
def test_similar_words_leave_an_ad_live(sentence):
    assert read_page(page(f"{AD}<p>{sentence}</p>")).state == "live"


@pytest.mark.parametrize(
    "other",
    [
        "<div hidden>This job has expired</div>",
        "<p style='display: none'>Diese Stelle ist nicht mehr verfügbar</p>",
        "<script>const gone = 'This job has expired'</script>",
        "<h2>Ähnliche Stellen</h2><p>Monteur</p><p>Stelle besetzt</p>",
    ],
)
def test_a_notice_that_is_hidden_or_about_another_job_does_not_count(other):
    assert read_page(page(AD + other)).state == "live"


@pytest.mark.parametrize(
    ("title", "body", "state"),
    [
        ("Sign in", "<h1>Sign in</h1><form><input name=user><button>Go</button></form>", "blocked"),
        ("LinkedIn Login, Sign in | LinkedIn", "<p>Stay updated on your professional world and apply.</p>", "blocked"),
        ("Anmelden | Stellenportal", "<p>Bitte melden Sie sich an, um diese Stelle zu sehen.</p>", "blocked"),
        ("Connexion", "<p>Identifiez-vous pour accéder à votre espace candidat.</p>", "blocked"),
        ("Just a moment...", "<p>Enable JavaScript and cookies to continue</p>", "blocked"),
        ("jobs.example", "<p>Bitte bestätigen Sie, dass Sie ein Mensch sind.</p>", "blocked"),
        ("jobs.example", "<p>Merci de confirmer que vous n’êtes pas un robot.</p>", "blocked"),
        ("Portal", f"<div id='cookie-wall'><p>{'Wir und unsere Partner nutzen Cookies. ' * 30}</p></div>", "blocked"),
        (TITLE, "<div id=root></div><noscript>You need to enable JavaScript to run this app.</noscript>", "empty"),
        (TITLE, "<p>Bitte aktivieren Sie JavaScript, um diese Seite anzuzeigen.</p>", "empty"),
        (TITLE, "<nav><a href='/'>Home</a></nav><p>Loading…</p>", "empty"),
        ("Seeland Robotik", f"<p>{'Unsere Greifarme bewegen Zahnräder, Federn und Zeiger. ' * 9}</p>", "empty"),
        (
            "Offene Stellen",
            "<h1>Offene Stellen</h1><p>Wir suchen Sie! Bewerben Sie sich jetzt in Vollzeit.</p>",
            "empty",
        ),
        ("Page not found", "<p>Try the search or go back to our home page.</p>", "expired"),
        ("", "", "empty"),
    ],
)
def test_a_page_that_is_no_ad_gives_nothing_to_overwrite_a_job_with(title, body, state):
    assert read_page(page(body, f"<title>{title}</title>")) == Ad(state=state)


def test_a_list_of_jobs_is_no_ad():
    cards = "".join(
        f"<h3><a href='/{n}'>Monteur {n} (m/w/d)</a></h3><p>Wir suchen Sie in Vollzeit.</p>" for n in range(9)
    )
    assert read_page(page(cards, json_ld(title="Monteur 1") + json_ld(title="Monteur 2"))).state == "empty"


@pytest.mark.parametrize(
    ("status", "state"), [(404, "expired"), (410, "expired"), (403, "blocked"), (999, "blocked"), (503, "empty")]
)
def test_the_status_comes_before_the_words(status, state):
    assert read_page(page(), status=status) == Ad(state=state)


def test_a_passed_valid_through_does_not_close_an_ad():
    assert read_page(page("", json_ld(validThrough="2019-01-01"))).state == "live"

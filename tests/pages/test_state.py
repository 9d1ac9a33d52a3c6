import pytest

from job_radar_crew.models import Ad
from job_radar_crew.sources.ads import read_page, read_text
from job_radar_crew.sources.markup.blocks import fragment_text
from support.invented_ads import AD, DESCRIPTION, TITLE, json_ld, page

CLOSED = [
    "Bewerbungen sind für diese Position nicht mehr möglich.",
    "We've already found someone for this role.",
    "The closing date for this job has now passed.",
    "You can no longer apply for this job.",
    "This role has now been successfully filled.",
    "Applications for the Data Engineer role closed on 4 May.",
    "This job expired 3 days ago.",
    "This post has been put on hold.",
    "Bad luck, this vacancy was filled last week.",
    "The role you're after isn't open any longer.",
    "Leider ist diese Ausschreibung bereits beendet.",
    "Diese Position konnten wir bereits erfolgreich besetzen.",
    "Die Stelle wurde kürzlich besetzt.",
    "Diese Stelle ist nicht mehr frei.",
    "Stellenangebot nicht verfügbar",
    "Die Rekrutierung für diese Stelle ist abgeschlossen.",
    "Diese Stelle ist leider<br>nicht mehr verfügbar",
    "La date limite de candidature est dépassée.",
    "Cette offre n'est plus diffusée.",
    "L'offre a été pourvue en interne.",
    "La mise au concours est terminée.",
    "Questa offerta di lavoro non è più disponibile.",
    "Deze vacature is gesloten.",
    "Expired",
    "<dl><dt>Status</dt><dd>Closed</dd></dl>",
    "[BESETZT] Teamleitung",
    "<dialog open>This job is no longer available.</dialog>",
    "<form>This position is no longer accepting applications.</form>",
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
    "The salary for this job is not listed.",
    "Le poste est fermé aux intérimaires.",
    "Visa sponsorship for this role is not available.",
    "The job is hybrid, and parking is not available.",
    "This position is not open to applicants outside the EU.",
    "Homeoffice ist für diese Stelle nicht verfügbar.",
    "Die Stelleninhaberin ist ab Mai nicht mehr da.",
    "The job involves chasing expired certificates.",
    "Le poste est basé dans un site fermé au public.",
    "Applications close Friday 9th April",
    "The vacancy closes soon.",
    "The position is open to disabled applicants.",
    "Die Stelle ist nur fünf Minuten vom Bahnhof entfernt.",
    "The role is filled by an interim at present.",
    "In this role you ensure that tickets are closed.",
    "This role is no longer available as a remote position, only hybrid.",
    "Job alerts are unavailable in your region.",
    "Incomplete applications are not accepted.",
    "Saved job removed",
    "Nach Ablauf der Frist ist eine Bewerbung nicht mehr möglich.",
    "Die Stelle ist zum nächstmöglichen Zeitpunkt in Vollzeit zu vergeben.",
    "Unser Angebot ist nicht mehr wegzudenken.",
    "Für diese Position haben Sie ein Studium abgeschlossen.",
    "Ein Job, bei dem du nicht mehr pendelst.",
    "Passé ce délai, les candidatures ne sont plus acceptées.",
    "Les candidatures sont closes le 30 juin 2027.",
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
    assert read_page(page(f"<p>{sentence}</p>{AD}")).state == "live"


DOUBTFUL = [
    "This role is not available remotely.",
    "This position is not available part-time.",
    "The deadline has been extended, as the position has not been filled.",
    "Die Stelle ist derzeit durch eine Vertretung besetzt.",
    "Le poste que nous créons remplace une fonction qui a été supprimée.",
    "The position exists because our old plant has closed.",
]


@pytest.mark.parametrize("sentence", DOUBTFUL + [line for line in CLOSED if line.endswith(".") and "<" not in line])
def test_a_sentence_within_the_ad_closes_nothing_and_stays_for_the_matcher(sentence):
    for description in (f"<p>{sentence}</p>{DESCRIPTION}", f"{DESCRIPTION}<p>{sentence}</p>"):
        body = f"<h1>{TITLE}</h1>{description}"
        marked = json_ld(description=description)
        shown = read_page(page(body))
        for ad in (shown, read_page(page(body, marked)), read_page(page("", marked)), read_text(shown.text)):
            assert (ad.state, sentence in ad.text) == ("live", True)


@pytest.mark.parametrize("sentence", DOUBTFUL)
def test_a_doubtful_sentence_above_the_title_closes_nothing(sentence):
    assert read_page(page(f"<p>{sentence}</p>{AD}")).state == "live"
    assert read_page(page(f"<p>{sentence}</p>{AD}", json_ld())).state == "live"
    assert read_text(f"{sentence}\n{read_page(page()).text}").state == "live"


def test_a_doubt_beside_the_marked_description_is_added_to_the_text():
    sentence = "The job that you were looking at has probably been withdrawn."
    ad = read_page(page(f"<p>{sentence}</p>{AD}", json_ld()))
    assert (ad.state, ad.text.splitlines()[0]) == ("live", sentence)


@pytest.mark.parametrize(
    "badge", ["Closed on 14 Dec 2026", "Abgelaufen am 3.11.2026", "Clôturée le 2 mai 2026", "Expired 3 days ago"]
)
def test_a_badge_at_the_title_closes_the_ad(badge):
    assert read_page(page(f"<main><span>{badge}</span>{AD}</main>")).state == "expired"
    assert read_page(page(f"<h1>{TITLE}</h1><div>{badge}</div>{DESCRIPTION}", json_ld())).state == "expired"
    assert read_page(page(f"{AD}<p>{badge}</p>")).state == "live"


@pytest.mark.parametrize(
    "top",
    [
        f"{TITLE}\nBiel\nNo longer accepting applications",
        f"{TITLE}\nBiel\nDiese Stelle ist nicht mehr verfügbar.\nStellenbeschreibung",
        f"Cette offre a expiré.\nDescription du poste\n{TITLE}",
    ],
)
def test_in_pasted_text_a_notice_above_the_ad_closes_it(top):
    assert read_text(f"{top}\n{fragment_text(DESCRIPTION)}").state == "expired"
    assert read_text(top).state == "expired"


def test_a_banner_after_the_ad_closes_it():
    assert read_page(page(f"{AD}<div role=alert>Leider ist diese Stelle bereits vergeben.</div>")).state == "expired"


def test_the_found_badge(cases):
    assert read_page((cases / "found" / "ads" / "closed-on.html").read_bytes()).state == "expired"


@pytest.mark.parametrize(
    "other",
    [
        "<div hidden>This job has expired</div>",
        "<div v-if='closed'>This job has expired</div>",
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
        ("404 | Seeland", "<h1>404</h1><p>Looks like you took a wrong turn somewhere along the way.</p>", "expired"),
        ("jobs.example", "<p>Please enable JS and disable any ad blocker</p>", "blocked"),
        ("jobs.example", "<iframe src='https://check.example/captcha/?id=1'></iframe>", "blocked"),
        ("Jobwelt", "<p>Registriere dich kostenlos, um die ganze Anzeige zu lesen.</p>", "blocked"),
        ("Sign in", f"<p>{'Apply in one click and see the salary of who is hiring full-time. ' * 6}</p>", "blocked"),
        ("502 Bad Gateway", "<p>The proxy server received an invalid response from an upstream server.</p>", "empty"),
        ("Danke", "<p>Wir haben Ihre Nachricht erhalten und melden uns in den nächsten Tagen.</p>", "empty"),
        (TITLE, "<p>Sorry, you have missed the boat on this one, but do come back.</p>", "empty"),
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

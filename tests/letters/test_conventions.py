from datetime import date

import pytest

from job_radar_crew.errors import UsageError
from job_radar_crew.knowledge.conventions import conventions, dateline
from job_radar_crew.knowledge.profile import Profile
from job_radar_crew.letters.conventions import convention_for
from job_radar_crew.letters.salutation import person_in, salutation_and_closing
from job_radar_crew.models import Ad, Contact, Job, SourcedLine
from support.letters import composed, paragraphs, stored_job

GERMAN = "Wir suchen eine Person für die Leitung unseres Teams. Sie arbeiten mit Data Lakes, Machine Learning und CI."
FRENCH = "Nous cherchons une personne pour diriger notre équipe. Vous travaillez avec les responsables des sites."
ENGLISH = "We are looking for somebody to lead our team. You will work with the managers of our sites."
ITALIAN = "Cerchiamo una persona per la guida del nostro gruppo di lavoro, con esperienza nella gestione dei dati."


def convention(text, place="", url="", country=""):
    job = Job(id=1, key="a", title="Senior Data Engineer (m/w/d)", location=place, url=url, first_seen=date(2027, 1, 4))
    return convention_for(Ad(state="live", text=text), job, Profile(name="Kim Berg", country=country))


@pytest.mark.parametrize(
    ("text", "place", "url", "country", "market"),
    [
        (GERMAN, "8005 Zürich", "", "DE", "de-CH"),
        (GERMAN, "Konstanz", "https://portal.example.ch/1", "CH", "de-DE"),
        (GERMAN, "Freiburg, Schweiz", "", "DE", "de-CH"),
        (GERMAN, "Freiburg im Breisgau", "", "CH", "de-DE"),
        (GERMAN, "Bernau", "", "DE", "de-DE"),
        (GERMAN, "Graz", "", "CH", "de-AT"),
        (GERMAN, "Remote", "https://jobs.example.at/1", "DE", "de-AT"),
        (GERMAN + " Lohn ab CHF 90'000.", "Hinterwil", "", "DE", "de-CH"),
        (GERMAN, "Hinterwil", "", "CH", "de-CH"),
        (GERMAN, "", "", "", "de-DE"),
        (FRENCH, "Lausanne", "", "CH", "fr"),
        (ENGLISH, "Basel", "", "US", "en-GB"),
        (ENGLISH, "Vienna, VA", "", "AT", "en-US"),
        (ENGLISH, "Remote", "", "US", "en-US"),
        (ENGLISH + " We match your 401(k).", "Remote", "", "CH", "en-US"),
        (ITALIAN, "Lugano", "", "CH", "en-GB"),
    ],
)
def test_the_market_follows_the_ads_body_and_place(text, place, url, country, market):
    assert convention(text, place, url, country).market == market


@pytest.mark.parametrize(
    ("text", "informal"),
    [
        (GERMAN, False),
        ("Du leitest das Team, und wir bieten dir viel Freiheit. Hinweise zum Datenschutz finden Sie hier.", True),
        ("Das bringst Du mit: Freude an der Arbeit und ein offenes Ohr für die Kunden.", True),
        ("Die Banque du Léman sucht für den Standort Bern eine Leitung der Abteilung.", False),
        ("Vous êtes responsable du projet et du budget pour les sites.", False),
    ],
)
def test_du_only_when_the_ad_says_du(text, informal):
    assert convention(text).informal is informal


@pytest.mark.parametrize(
    ("text", "pay", "start"),
    [
        ("Bitte mit Gehaltsvorstellung und frühestmöglichem Eintrittstermin.", True, True),
        ("Nenne uns deine Lohnvorstellungen.", True, False),
        ("Wir bieten ein gutes Gehalt. Eintritt per sofort oder nach Vereinbarung.", False, False),
        ("Please state your salary expectations and notice period.", True, True),
        ("Competitive salary. Start date: 1 March. You keep our systems at high availability.", False, False),
        ("Merci d’indiquer vos prétentions et votre date de disponibilité.", True, True),
    ],
)
def test_pay_and_start_are_asked_for_and_not_merely_mentioned(text, pay, start):
    found = convention(text)
    assert (found.asks_pay, found.asks_start) == (pay, start)


@pytest.mark.parametrize(
    ("market", "name", "source", "salutation"),
    [
        ("de-CH", "Anna Meier", "Fragen beantwortet Frau Anna Meier.", "Sehr geehrte Frau Meier"),
        ("de-CH", "Anna Meier", "Fragen beantwortet Anna Meier.", "Guten Tag Anna Meier"),
        ("de-CH", "Frau Anna Meier", "Fragen beantwortet Anna Meier.", "Guten Tag Anna Meier"),
        ("de-CH", "Andrea Keller", "Frau Huber oder Andrea Keller helfen.", "Guten Tag Andrea Keller"),
        ("de-CH", "Andrea Keller", "Herr Urs Keller und Andrea Keller helfen.", "Guten Tag Andrea Keller"),
        ("de-CH", "M. Keller", "Auskunft gibt M. Keller.", "Guten Tag M. Keller"),
        ("de-CH", "Eva Roth Brun", "Frau Eva Roth Brun hilft.", "Sehr geehrte Frau Eva Roth Brun"),
        ("de-DE", "Jan von Berg", "Schreiben Sie Herrn Dr. Jan von Berg.", "Sehr geehrter Herr Dr. von Berg,"),
        ("de-DE", "Frau Öztürk", "Frau Öztürk hilft.", "Sehr geehrte Frau Öztürk,"),
        ("de-DE", "Ida Lang, HR", "Frau Dr. med. Lang hilft.", "Sehr geehrte Frau Dr. Lang,"),
        ("de-AT", "Mag. Ida Lang", "Frau Mag. Ida Lang hilft.", "Sehr geehrte Frau Lang,"),
        ("de-DE", "Recruiting Team", "Das Recruiting Team hilft.", "Sehr geehrte Damen und Herren,"),
        ("de-DE", "jobs@example.org", "An jobs@example.org.", "Sehr geehrte Damen und Herren,"),
        ("de-DE", "Anna", "Anna hilft.", "Sehr geehrte Damen und Herren,"),
        ("fr", "Claire Roux", "Contactez Mme Claire Roux.", "Madame,"),
        ("fr", "Luc Roux", "Contactez M. Luc Roux.", "Monsieur,"),
        ("fr", "Claire Roux", "Contactez Claire Roux.", "Madame, Monsieur,"),
        ("en-GB", "Sam O'Neill", "Ask Mr Sam O'Neill.", "Dear Mr O'Neill,"),
        ("en-GB", "Mary Shaw", "Ask Mary Shaw.", "Dear Mary Shaw,"),
        ("en-US", "Drew Lee", "Ask Dr. Drew Lee.", "Dear Dr. Lee,"),
    ],
)
def test_a_gender_comes_only_from_the_source(market, name, source, salutation):
    person = person_in(Contact(name=name, source=SourcedLine(text=source)), market[:2])
    assert salutation_and_closing(person, conventions().markets[market], informal=False)[0] == salutation


@pytest.mark.parametrize(
    ("market", "named", "informal", "expected"),
    [
        ("de-CH", False, False, ("Sehr geehrte Damen und Herren", "Freundliche Grüsse")),
        ("de-CH", True, True, ("Hallo Kim", "Beste Grüsse")),
        ("de-DE", False, True, ("Hallo zusammen,", "Viele Grüße")),
        ("de-DE", True, False, ("Guten Tag Kim Berg,", "Mit freundlichen Grüßen")),
        ("en-GB", False, False, ("Dear Sir or Madam,", "Yours faithfully,")),
        ("en-GB", True, False, ("Dear Kim Berg,", "Yours sincerely,")),
        ("en-US", False, False, ("Dear Hiring Manager,", "Sincerely,")),
    ],
)
def test_the_closing_fits_the_salutation(market, named, informal, expected):
    person = person_in(Contact(name="Kim Berg", source=SourcedLine(text="Kim Berg")) if named else None, market[:2])
    assert salutation_and_closing(person, conventions().markets[market], informal) == expected


@pytest.mark.parametrize(
    ("market", "expected"),
    [
        ("de-CH", "Bern, 1. Januar 2027"),
        ("de-AT", "Bern, 1. Jänner 2027"),
        ("fr", "Bern, le 1er janvier 2027"),
        ("en-GB", "1 January 2027"),
        ("en-US", "January 1, 2027"),
    ],
)
def test_the_date_is_written_as_the_market_has_it(market, expected):
    profile = Profile(name="Kim Berg", address=["Weg 12", "CH-3007 Bern", "Schweiz"])
    assert dateline(date(2027, 1, 1), profile, conventions().markets[market]) == expected


def override(radar, text):
    radar.folder.config.mkdir()
    (radar.folder.config / "conventions.yaml").write_text(text, "utf-8")


def test_the_user_changes_one_convention_and_keeps_the_rest(radar):
    override(radar, "markets:\n  en-GB:\n    closing: {unnamed: 'Kind regards,'}")
    letter = composed(radar, stored_job(radar), paragraphs(radar))
    assert (letter.salutation, letter.closing) == ("Dear Sir or Madam,", "Kind regards,")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("markets: {en-GB: {closng: x}}", "markets.en-GB.closng"),
        ("markets: {en-GB: {subject: 'For {job}'}}", "{job} is unknown"),
        ("choice: {en: {CH: fr}}", "choice.en names fr"),
        ("markets: [", "not valid YAML"),
        ("- a list", "the file"),
    ],
)
def test_a_mistake_in_the_users_conventions_names_file_and_key(radar, text, named):
    override(radar, text)
    with pytest.raises(UsageError, match=r"conventions\.yaml") as error:
        conventions(radar.folder)
    assert named in str(error.value)

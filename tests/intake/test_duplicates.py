from datetime import date, timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from job_radar_crew.actions.jobs import join, split
from job_radar_crew.errors import UsageError
from job_radar_crew.intake.collecting import attach_ad, store_postings
from job_radar_crew.main import main
from job_radar_crew.models import Ad, Posting
from job_radar_crew.store import jobs, postings
from support.inbox import ad_text

A, B, C = "https://portal-a.example/view/901", "https://portal-b.example/job?id=ab12", "https://portal-c.example/s/777"


def posting(url=A, title="Data Engineer", company="Nordlicht AG", location="Bern", **more):
    return Posting(title=title, company=company, location=location, url=url, **more)


def live(text, **more):
    return Ad(state="live", text=text, **more)


def store(radar, *found):
    return store_postings(radar, found)


def count(radar):
    return sum(jobs.counts(radar.db).values())


def wait(radar, days):
    now = radar.now() + timedelta(days)
    radar.now = lambda: now


@pytest.fixture(params=["in order", "reversed"])
def one_job(request, radar):
    def stored_as_one(*found):
        store(radar, *(found if request.param == "in order" else reversed(found)))
        return count(radar) == 1

    return stored_as_one


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("https://jobs.example.com/job/4711", "https://jobs.example.com/job/4711/?language=de&utm_source=mail"),
        ("http://www.stellen.example/de/inserat/4711", "https://stellen.example/fr/inserat/4711#top"),
        ("https://emplois.example/offre?id=4711&lang=fr", "https://EMPLOIS.example/offre?utm_medium=x&id=4711"),
        ("https://www.linkedin.com/comm/jobs/view/4000000001/?trk=a", "https://ch.linkedin.com/jobs/view/x-4000000001"),
        ("https://example.com/jobs/data-engineer", "https://example.com/de/jobs/data-engineer/?utm_source=mail"),
        ("https://example.com/careers?gh_jid=77", "https://boards.greenhouse.io/nordlicht/jobs/77"),
    ],
)
def test_one_address_in_two_spellings_is_one_job_whatever_its_title(one_job, a, b):
    assert one_job(posting(a), posting(b, "Informaticien·ne", location="Köniz"))


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("https://example.com/careers?gh_jid=1", "https://example.com/careers?gh_jid=2"),
        ("https://boards.greenhouse.io/nordlicht/jobs/11", "https://example.com/karriere?gh_jid=12"),
        ("https://jobs.example.com/job/4711", "https://jobs.example.com/job/4712"),
        ("https://www.nordlicht.example/de/stellen/4711", "https://www.nordlicht.example/de/stellen/4712"),
    ],
)
def test_two_ids_on_the_employers_board_are_two_jobs(one_job, a, b):
    assert not one_job(posting(a), posting(b))


def test_a_portals_copy_does_not_chain_two_jobs_of_one_board(radar):
    store(radar, *map(posting, ["https://example.com/careers?gh_jid=1", A, "https://example.com/careers?gh_jid=2"]))
    assert count(radar) == 2


@pytest.mark.parametrize(
    ("names", "same"),
    [
        ({}, True),
        ({"title": "Senior Consultant Digitalisierung im Ber..."}, False),
        ({"company": "Aare Staffing"}, False),
    ],
)
def test_a_second_id_on_a_portal_is_a_repost_unless_the_names_are_vague(one_job, names, same):
    assert one_job(*(posting(f"https://www.linkedin.com/jobs/view/400000000{n}/", **names) for n in (1, 2))) is same


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ("Helvetra", "Helvetra Bank AG", False),
        ("Maison Blanc", "Maison Blanc Traiteur SAS", False),
        ("Soel Ltd", "Sol Ltd", False),
        ("Baer Logistik", "Bar Logistik", False),
        ("Kiesel AG", "Kiesel GmbH", False),
        ("BLB", "Bergland Bahnen (BLB)", False),
        ("Nordlicht AG", "NORDLICHT", True),
    ],
)
@pytest.mark.parametrize(
    "link", ["https://www.linkedin.com/jobs/view/400000000{}/", "https://click.portal.example/t{}"]
)
@pytest.mark.parametrize("ad", [None, live(ad_text(1))])
def test_on_one_portal_a_name_that_only_resembles_is_another_employer(one_job, link, ad, a, b, same):
    assert one_job(posting(link.format(1), company=a, ad=ad), posting(link.format(2), company=b, ad=ad)) is same


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ({"workload": "Teilzeit"}, {"workload": "Vollzeit"}, False),
        ({"workload": "80-100%"}, {"workload": "Full-time"}, True),
        ({"teaser": "Pour notre équipe paiements"}, {"teaser": "Pour notre équipe logistique"}, False),
        ({"teaser": "Pour notre équipe paiements"}, {}, True),
        ({"pay": "£40,000"}, {"pay": "£65,000"}, False),
        ({"pay": "£40,000"}, {"pay": "£65,000", "pay_estimated": True}, True),
    ],
)
def test_two_ids_whose_cards_differ_are_two_jobs(one_job, a, b, same):
    assert one_job(posting(A, **a), posting(f"{A}7", **b)) is same


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ("Externe/job/Berne/Comptable_R-20931", "Partenaires/job/Berne/Comptable_R-20931-2", True),
        ("Externe/job/Berne/Comptable_R-20931", "Externe/job/Berne/Comptable_R-20932", False),
        ("Externe/job/Berne/Comptable_REQ-2027-11", "Externe/job/Berne/Comptable_REQ-2027-12", False),
    ],
)
def test_one_requisition_on_two_workday_sites(one_job, a, b, same):
    assert one_job(*(posting(f"https://nordlicht.wd5.myworkdayjobs.com/{path}") for path in (a, b))) is same


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ("ch/fr/emploi/77120/comptable", "global/en/job/77120/accountant", True),
        ("fr-ch/emplois/77120-comptable", "en-gb/jobs/77120-accountant", True),
        ("fr/emploi/77120/comptable", "en/job/77121/accountant", False),
        ("fr/emploi/3011/comptable", "fr/emploi/3011/accountant", False),
    ],
)
def test_one_number_in_two_locales_of_the_employers_site(one_job, a, b, same):
    site = "https://careers.nordlicht.example"
    assert one_job(posting(f"{site}/{a}", "Comptable"), posting(f"{site}/{b}", "Accountant", location="Berne")) is same


def test_the_shared_duplicates_are_found(day, cases):
    for mail in (cases / "found" / "duplicates" / "inbox").iterdir():
        day.save(mail.name, mail.read_bytes())
    day.run()
    assert len(day.jobs) == 2


def test_a_careers_page_without_ids_serves_several_jobs(radar):
    page = "https://nordlicht.example/jobs-2027"
    store(radar, posting(page), posting(page, "Senior Data Engineer"), posting(page, location="Thun"), posting(page))
    assert count(radar) == 3


def test_one_opening_on_two_portals_keeps_both_links(radar):
    _, job = store(radar, posting(A, ad=live(ad_text(1))), posting(B, ad=live(ad_text(1))))
    assert count(radar) == 1
    assert set(postings.urls(radar.db, job)) == {A, B}


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Data Engineer", "Data Engineer (m/w/d)"),
        ("Data Engineer (all genders)", "DATA ENGINEER w/m/d, 80–100 %"),
        ("Data Engineer (a) 80% - 100%", "Data Engineer (gn) in Vollzeit"),
        ("Data Engineer 80%", "Data Engineer (100%)"),
        ("Data Engineer (m/w/d/) 100%", "Data-Engineer (m|w|x) - Hybrid"),
        ("Data Engineer – Bern", "Data Engineer (100% Remote)"),
        ("Data Engineer | Nordlicht AG", "Data Engineer in Bern"),
        ("Sr. Data Engineer", "Data Engineer (Senior)"),
        ("Full Stack Entwickler:in", "Fullstack-Entwickler*in"),
        ("Sachbearbeiter/-in Einkauf", "SachbearbeiterIn Einkauf"),
        ("Leiterin / Leiter Qualität", "Leiter(in) Qualitaet"),
        ("Pflegefachfrau/-mann HF 60 bis 100%", "Pflegefachmann / Pflegefachfrau HF"),
        ("Pflegefachfrau / -mann HF", "Pflegefachfrau HF (w/m)"),
        ("Ingénieur·e système H/F", "Ingenieur(e) Systeme (f / h) à 100%"),
        ("Animateur-trice socioculturel", "Animatrice socioculturel - CDI"),
        ("Chef / Cheffe de projet", "Chef-fe de projet, 80% ou 100%"),
        ("Un-e infirmier-ère", "Infirmière"),
        ("Wissenschaftliche Mitarbeiterin / Wissenschaftlicher Mitarbeiter", "Wissenschaftliche*r Mitarbeiter*in"),
        ("Koch/Köchin (m-w-d), ca. 80%", "Koch (32-40 Std./Woche)"),
        ("Controller (Job-ID 4711)", "NEU: Controller - Bern, Switzerland"),
        ("Head of M&amp;A", "Head of M&A"),
        ("GeschÃ¤ftsfÃ¼hrer:in", "Geschäftsführer"),
        ("Senior Consultant Change Management (m/w/...", "Senior Consultant Change Management"),
        ("Teamleitung Datenplattform und Ana…", "Teamleitung Datenplattform & Analytics (m/w/d)"),
        ("Responsable de la plateforme de don...", "Responsable de la plateforme de données H/F"),
        ("Engineering Manager Web – Team...", "Engineering Manager Web – Teamleitung Fro..."),
        ("Projektleiterin Hochbau 80-1...", "Projektleiterin Hochbau"),
        ("Softwareentwicklungsinge...", "Softwareentwicklungsingenieur (m/w/d)"),
    ],
)
def test_spellings_of_one_title(one_job, a, b):
    assert one_job(posting(A, a), posting(B, b))


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Data Engineer", "Senior Data Engineer"),
        ("Junior Data Engineer", "Senior Data Engineer"),
        ("Data Engineer", "Lead Data Engineer"),
        ("Data Engineer II", "Data Engineer III"),
        ("Data Engineer", "Data Engineer (Praktikum)"),
        ("Leiter Finanzen", "Stv. Leiter Finanzen"),
        ("Oberärztin Chirurgie", "Assistenzärztin Chirurgie"),
        ("Comptable", "Comptable confirmé(e)"),
        ("Chef de projet", "Chef de projet adjoint"),
        ("C++ Developer", "C# Developer"),
        ("Assistant Manager", "Manager Assistant"),
        ("Remote Sensing Engineer", "Sensing Engineer"),
        ("Developer (m/w/d) - #17", "Developer (m/w/d) - #18"),
        ("Pflegefachfrau HF", "Pflegefachfrau FH"),
        ("Sachbearbeiterin 30%", "Sachbearbeiterin 80-100%"),
        ("Verkäufer Teilzeit", "Verkäufer Vollzeit"),
        ("Verkaufsberater (D/F)", "Verkaufsberater (D/I)"),
        ("Data Engineer Plattform Zahl...", "Data Engineer Plattform Logistik"),
        ("Data Engineer Platt...", "Data Engineer"),
        ("Senior...", "Senior Data Engineer"),
        ("Support DE", "Support EN"),
        ("Controller (Ref. 11)", "Controller (Ref. 12)"),
        ("Aushilfe 10 Std./Woche", "Aushilfe 35 Std./Woche"),
        ("数据工程师", "销售经理"),
    ],
)
def test_other_titles_are_other_jobs(one_job, a, b):
    assert not one_job(posting(A, a), posting(B, b))


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ("Zürich", "Zurich, Zurich, Switzerland", True),
        ("CH-8005 Zuerich", "Greater Zurich Area", True),
        ("Genf", "Genève, Suisse", True),
        ("Biel/Bienne", "2502 Bienne BE", True),
        ("St. Gallen", "Saint-Gall", True),
        ("Berlín, Alemania", "Berlin-Kreuzberg (Hybrid)", True),
        ("München", "Munich, Bavaria, Germany", True),
        ("Frankfurt a. M.", "Frankfurt am Main, Köln, Düsseld...", True),
        ("Paris 9e", "Paris, Île-de-France, France", True),
        ("Immenstaad am Bodensee", "88090 Immenstaad", True),
        ("London, England, United Kingdom", "Londres", True),
        ("Hybrides Arbeiten in 50667 Köln", "Cologne", True),
        ("Télétravail partiel à Lyon", "Lyon (69)", True),
        ("Bahnhofstrasse 1, Bern, Schweiz", "Berne", True),
        ("Bern", "Schweiz", True),
        ("Bern", "", True),
        ("Remote", "Home Office", True),
        ("Bern", "Thun", False),
        ("Winterthur, Zurich, Switzerland", "Zurich, Zurich, Switzerland", False),
        ("Augsburg, Bayern", "Passau, Bayern", False),
        ("Nyon, Vaud", "Vevey, Vaud", False),
        ("Thun, Kanton Bern", "Burgdorf, Kanton Bern", False),
        ("Thun (Bern)", "Burgdorf (Bern)", False),
        ("Ittigen bei Bern", "Muri bei Bern", False),
        ("Frankfurt (Oder)", "Frankfurt am Main", False),
        ("Bad Homburg", "Bad Hersfeld", False),
        ("San Jose, CA", "San Diego, CA", False),
        ("Remote, Germany", "Remote, Spain", False),
        ("United States", "Bern", False),
    ],
)
def test_one_title_in_two_towns_is_two_jobs(one_job, a, b, same):
    assert one_job(posting(A, location=a), posting(B, location=b)) is same


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ("Nordlicht AG", "Nordlicht", True),
        ("Helvetra", "Helvetra Versicherungen AG", True),
        ("Nordlicht AG", "Südwind AG", False),
        ("", "", False),
        ("Vertraulich", "Vertraulich", False),
    ],
)
def test_the_employer_must_be_named_and_the_same(one_job, a, b, same):
    assert one_job(posting(A, company=a), posting(B, company=b)) is same


def test_a_vague_posting_does_not_chain_two_jobs(radar):
    store(radar, posting(A, location=""), posting(B), posting(C, location="Thun"))
    titles = ["Leiterin Kundendienst Reg...", "Leiterin Kundendienst Region Ost", "Leiterin Kundendienst Region West"]
    store(radar, *(posting(f"{url}0", title) for url, title in zip((A, B, C), titles, strict=True)))
    assert count(radar) == 4


def test_alike_postings_with_other_texts_on_one_portal_are_two_jobs(one_job):
    assert not one_job(posting(A, ad=live(ad_text(1))), posting(f"{A}7", ad=live(ad_text(2))))


def test_a_fuller_posting_completes_the_job_and_brings_the_better_link(radar):
    board = "https://boards.greenhouse.io/nordlicht/jobs/77"
    first, job = store(
        radar, posting(A, "Head of Data and Ana...", location=""), posting(board, "Head of Data and Analytics")
    )
    assert (job.key, job.title, job.location, job.url) == (first.key, "Head of Data and Analytics", "Bern", board)


def test_a_dropped_job_that_is_offered_in_more_towns_is_judged_again(radar):
    jobs.update(radar.db, store(radar, posting(A, location="Hamburg"))[0], status="filtered")
    (job,) = store(radar, posting(B, location="Hamburg, Bern"))
    assert (count(radar), job.status, job.location) == (1, "new", "Hamburg, Bern")


def test_a_title_that_its_ad_completed_fits_no_other_ending(radar):
    (job,) = store(radar, posting(A, "Leiterin Kundendienst Reg..."))
    attach_ad(radar, job, live(ad_text(1), title="Leiterin Kundendienst Region Ost"))
    west, east = store(
        radar, posting(B, "Leiter Kundendienst Region West"), posting(C, "Leiter Kundendienst Region Ost")
    )
    assert west.key != job.key == east.key


def test_a_link_that_may_not_be_opened_comes_last(radar):
    *_, job = store(radar, posting(A), posting("https://www.xing.com/m/abcdefghijklmnopqrst1"))
    assert postings.urls(radar.db, job)[0] == job.url == A


def test_keys_rest_on_the_posting_alone_and_grow_on_a_clash(radar):
    first, second = store(radar, *(posting(f"https://example.com/careers?gh_jid={n}") for n in (1, 2)))
    assert (first.key, len(second.key)) == ("d36c67", 7)


class TestTime:
    def test_the_same_names_months_later_are_a_new_job(self, radar):
        (old,) = store(radar, posting(A))
        jobs.update(radar.db, old, status="expired")
        wait(radar, 120)
        (new,) = store(radar, posting(B))
        assert (new.status, new.key != old.key) == ("new", True)

    def test_a_job_that_is_advertised_all_along_stays_one(self, radar):
        for week in range(20):
            store(radar, posting(f"https://click.portal.example/f/a/token{week}"))
            wait(radar, 7)
        assert count(radar) == 1

    def test_an_expired_job_comes_back_with_a_new_link_which_is_tried_first(self, radar):
        (old,) = store(radar, posting("https://boards.greenhouse.io/nordlicht/jobs/77", ad=live(ad_text(1))))
        jobs.update(radar.db, old, status="expired", deadline=date(2027, 1, 1))
        wait(radar, 20)
        (job,) = store(radar, posting(B))
        assert (job.key, job.status, job.url, job.deadline) == (old.key, "new", B, None)
        assert jobs.steps(radar.db, job).ad is None

    @pytest.mark.parametrize(("days", "status"), [(3, "expired"), (90, "new")])
    def test_its_old_link_revives_it_only_after_a_long_pause(self, radar, days, status):
        jobs.update(radar.db, store(radar, posting())[0], status="expired")
        wait(radar, days)
        assert store(radar, posting())[0].status == status


class TestAds:
    TEXT = ad_text(1)
    COPY = f"Für unseren Kunden suchen wir Sie.\n{TEXT[120:]}\nIhre Beraterin freut sich auf Ihren Anruf."

    @pytest.mark.parametrize("page_title", ["Sign in", "Anmelden", "Connexion", "Karriere bei uns"])
    def test_a_page_never_overwrites_what_the_mail_said(self, radar, page_title):
        (job,) = store(radar, posting())
        job = attach_ad(radar, job, live(self.TEXT, title=page_title, company="Portal", location="Dublin"))
        assert (job.title, job.company, job.location) == ("Data Engineer", "Nordlicht AG", "Bern")

    def test_an_ad_fills_in_what_the_mail_lacked(self, radar):
        (job,) = store(radar, posting(A, "Leiterin Datenplattform und Ana...", ""))
        ad = live(
            self.TEXT, title="Leiterin Datenplattform und Analytics", company="Aare AG", deadline=date(2027, 2, 1)
        )
        attach_ad(radar, job, ad)
        job = jobs.get(radar.db, job.key)
        assert (job.title, job.company, job.deadline) == (ad.title, ad.company, ad.deadline)
        assert jobs.steps(radar.db, job).ad == ad

    def test_the_client_that_an_agency_names_is_the_employer(self, radar):
        (job,) = store(radar, posting(company="Talentbrücke"))
        ad = live(self.TEXT, company="Seeland Robotik AG", agency="Talentbrücke GmbH")
        assert attach_ad(radar, job, ad).company == "Seeland Robotik AG"

    @pytest.mark.parametrize("agency_first", [False, True])
    def test_an_agencys_copy_is_joined_under_the_employers_name(self, radar, agency_first):
        own, copy = store(radar, posting(A), posting(B, "Dateningenieur (m/w/d)", "Talentbrücke GmbH", "Region Bern"))
        ads = [(own, live(self.TEXT)), (copy, live(self.COPY, agency="Talentbrücke GmbH"))]
        first, second = (attach_ad(radar, *pair) for pair in (reversed(ads) if agency_first else ads))
        job = jobs.get(radar.db, copy.key)
        assert (second, job.key, job.company, count(radar)) == (None, first.key, "Nordlicht AG", 1)
        assert set(postings.urls(radar.db, job)) == {A, B}

        parts = split(radar, job.key)
        assert {part.company for part in parts} == {"Nordlicht AG", "Talentbrücke GmbH"}
        assert all(attach_ad(radar, *pair) for pair in ads)

    @pytest.mark.parametrize(
        "other",
        [
            posting(B, "Senior Data Engineer"),
            posting(B, "Data Engineer Logistics"),
            posting(B, location="Thun"),
            posting(B, company="Südwind AG"),
            posting(B, "Senior Data Engineer", "Aare Personalberatung"),
            posting(B, "Buchhalter", "Aare Personalberatung"),
        ],
    )
    def test_a_shared_template_does_not_make_two_jobs_one(self, radar, other):
        assert all(attach_ad(radar, job, live(self.TEXT)) for job in store(radar, posting(), other))

    @pytest.mark.parametrize("status", ["filtered", "expired"])
    def test_a_copy_is_not_joined_to_a_job_that_was_dropped(self, radar, status):
        own, copy = store(radar, posting(ad=live(self.TEXT)), posting(B, company="Aare Personalberatung"))
        jobs.update(radar.db, own, status=status)
        assert attach_ad(radar, copy, live(self.COPY))

    def test_a_feed_brings_the_ad_that_would_not_load(self, radar):
        jobs.update(radar.db, store(radar, posting())[0], status="needs_ad")
        (job,) = store(radar, posting(B, ad=live(self.TEXT)))
        assert (job.status, jobs.steps(radar.db, job).ad.text) == ("new", self.TEXT)


class TestTheUsersWord:
    def test_a_join_holds_for_later_postings_of_either_job(self, radar):
        a, b = store(radar, posting(A), posting(B, "Ingénieur données"))
        join(radar, a.key, b.key)
        later = store(radar, posting(B, "Ingénieur données"), posting(C, "Ingénieur données H/F"), posting(f"{A}5"))
        assert {job.key for job in later} == {a.key}

    @pytest.mark.parametrize("further", [{"verdict": "applied"}, {"verdict": "not_interested"}, {"status": "letter"}])
    def test_a_join_keeps_the_job_that_is_further_along(self, radar, further):
        a, b = store(radar, posting(A), posting(B, "Ingénieur données"))
        jobs.update(radar.db, b, **further)
        assert join(radar, a.key, b.key).key == jobs.get(radar.db, a.key).key == b.key

    def test_a_split_undoes_a_join(self, radar):
        before = store(radar, posting(A, company=""), posting(B, "Ingénieur données", ad=live(ad_text(1))))
        join(radar, before[0].key, before[1].key)
        parts = split(radar, before[1].key)
        assert [(job.key, job.company, job.url) for job in parts] == [(job.key, job.company, job.url) for job in before]
        assert jobs.steps(radar.db, before[0]).ad is None

    def test_a_split_holds_when_the_postings_come_again(self, radar):
        store(radar, posting(A), posting(f"{A}2"), posting(B))
        first, second = split(radar, store(radar, posting(A))[0].key)
        again = store(radar, posting(A), posting(B), posting(f"{A}3"), posting(f"{B}3"))
        assert [job.key for job in again] == [first.key, second.key] * 2

    def test_the_job_keeps_the_posting_whose_ad_was_judged(self, radar):
        job, _ = store(radar, posting(A), posting(B))
        attach_ad(radar, job, live(ad_text(1), url=B))
        kept, other = split(radar, job.key)
        assert (kept.key, kept.url, other.url, other.status) == (job.key, B, A, "new")

    def test_what_cannot_be_done_is_said(self, radar):
        (job,) = store(radar, posting())
        with pytest.raises(UsageError, match="only one posting"):
            split(radar, job.key)
        with pytest.raises(UsageError, match="one job already"):
            join(radar, job.key, job.key.upper())

    def test_the_commands(self, radar, capsys):
        a, b = store(radar, posting(A), posting(B, "Ingénieur données"))
        assert (main(["join", a.key, b.key]), count(radar)) == (0, 1)
        assert (main(["split", a.key]), count(radar)) == (0, 2)
        assert f"{b.key} Ingénieur données, Nordlicht AG, Bern {B}" in capsys.readouterr().out
        assert main(["join", a.key, "nope"]) == 2


POSTINGS = st.builds(
    posting,
    st.sampled_from([A, B, C, "", "https://example.com/careers?gh_jid=1", "https://example.com/careers?gh_jid=2"]),
    st.sampled_from(["Data Engineer", "Senior Data Engineer", "Data Engineer (m/w/d)", "Senior Data Engi...", "Koch"]),
    st.sampled_from(["Nordlicht AG", "Nordlicht", "Südwind SA", ""]),
    st.sampled_from(["Bern", "Berne", "Thun", ""]),
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(POSTINGS, max_size=8))
def test_no_link_is_lost_and_a_repeat_changes_nothing(radar, found):
    class Undo(Exception):
        pass

    with pytest.raises(Undo), radar.db.transaction():
        stored = store(radar, *found)
        revision = jobs.revision(radar.db)
        assert [job.key for job in store(radar, *found)] == [job.key for job in stored]
        assert jobs.revision(radar.db) == revision
        assert all(each.url in ["", *postings.urls(radar.db, job)] for each, job in zip(found, stored, strict=True))
        raise Undo

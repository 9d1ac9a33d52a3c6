"""Each real effort counts once, however it was written down."""

import csv
from datetime import date

import pytest

from job_radar_crew.actions import verdicts
from job_radar_crew.errors import UsageError
from job_radar_crew.main import main
from job_radar_crew.store import applications, jobs
from job_radar_crew.store.applications import Details
from job_radar_crew.tracker import entries, history, reminders
from support.days import next_day
from support.tracking import list_in_file, on_record, reply_to

SECOND = date(2027, 1, 2)


def edit(radar, **changes):
    (effort,) = history.all_efforts(radar)
    return verdicts.change_entry(radar, effort.ref, Details(**effort.details | changes))


@pytest.mark.parametrize("role", ["Data Engineer", "", "Senior Data Engineer (m/w/d)", "Dateningenieur"])
@pytest.mark.parametrize("way", ["by hand", "listed", "listed afterwards"])
def test_an_application_on_record_and_a_tap_are_one_effort(radar, make_job, way, role):
    job, line = make_job(letter="Sent."), f"2027-01-02,Nordlicht,{role},"
    if way == "by hand":
        verdicts.enter(radar, Details(company="Nordlicht", title=role, sent=SECOND))
    elif way == "listed":
        list_in_file(radar, line)
    verdicts.give_verdict(radar, job.key, "applied")
    if way == "listed afterwards":
        list_in_file(radar, line)
    assert on_record(radar, "sent", "job_key") == [(SECOND, job.key)]
    assert applications.sent_letter(radar.db, applications.of_job(radar.db, job))
    verdicts.take_back(radar, job.key)
    assert on_record(radar, "sent", "job_key") == [(SECOND, None)]


@pytest.mark.parametrize(
    "line",
    [
        "2027-01-02,Nordlicht AG,Gardener,",
        "2027-01-02,Südwind AG,Data Engineer,",
        "2026-06-01,Nordlicht AG,Data Engineer,",
        "2026-12-10,Nordlicht AG,,rejected",
        ",Nordlicht AG,Data Engineer,rejected",
    ],
)
def test_another_role_employer_or_season_is_another_effort(radar, make_job, line):
    list_in_file(radar, line)
    assert verdicts.give_verdict(radar, make_job().key, "applied").verdict == "applied"
    assert len(history.all_efforts(radar)) == 2


def test_the_user_can_part_an_entry_from_the_line_that_it_was_taken_for(radar, make_job):
    verdicts.give_verdict(radar, make_job().key, "applied")
    list_in_file(radar, "2027-01-02,Nordlicht AG,Senior Data Engineer,")
    verdicts.part_from_line(radar, "1")
    assert on_record(radar, "title", "sent") == [("Data Engineer", radar.today), ("Senior Data Engineer", SECOND)]


def test_an_entry_that_is_on_record_already_is_asked_about(radar, make_job, client):
    verdicts.give_verdict(radar, make_job().key, "applied", "via the portal")
    form = {"company": "Nordlicht", "sent": "2027-01-02", "note": "asked for Mia"}
    asked = client.post("/applications/new", data=form)
    assert (asked.status_code, "on record already" in asked.text, "asked for Mia" in asked.text) == (409, True, True)
    client.post("/applications/new", data=form | {"twin": "same"})
    assert on_record(radar, "sent", "title", "note") == [(SECOND, "Data Engineer", "via the portal; asked for Mia")]
    client.post("/applications/new", data=form | {"twin": "another"})
    assert len(history.all_efforts(radar)) == 2


@pytest.mark.parametrize("changes", [{"sent": date(2026, 10, 30)}, {"company": "Polarlicht AG"}, {"title": "Cook"}])
def test_a_corrected_line_is_one_effort(radar, changes):
    list_in_file(radar, "2027-01-02,Nordlicht AG,Lead,")
    edit(radar, **changes)
    assert on_record(radar, *changes) == [tuple(changes.values())]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("2026-12-02,Nordlicht AG,Lead,", (date(2026, 12, 2), "Nordlicht AG", "interview")),
        ("2026-01-02,Nordlicht AG,Lead,", (date(2026, 1, 2), "Nordlicht AG", "interview")),
        ("2027-01-02,Nordlichter AG,Lead,", (SECOND, "Nordlichter AG", "interview")),
        ("2027-01-02,Nordlicht AG,Lead,Absage", (SECOND, "Nordlicht AG", "rejected")),
    ],
)
def test_a_line_that_is_corrected_in_the_file_stays_with_its_entry(radar, line, expected):
    list_in_file(radar, "2027-01-02,Nordlicht AG,Lead,")
    edit(radar, result="interview", note="bring diplomas")
    list_in_file(radar, line)
    assert on_record(radar, "sent", "company", "result", "note") == [(*expected, "bring diplomas")]


@pytest.mark.parametrize(("written", "corrected"), [("Rohce", "Roche"), ("BLKB", "Bergland Kantonalbank")])
def test_a_short_name_that_is_corrected_in_the_file_counts_once(radar, written, corrected):
    list_in_file(radar, f"2027-01-02,{written},Lead,")
    edit(radar, note="bring diplomas")
    list_in_file(radar, f"2027-01-02,{corrected},Lead,")
    assert on_record(radar, "company", "note") == [(corrected, "bring diplomas")]


def test_a_call_and_a_listed_application_on_one_day_are_two_efforts(radar):
    list_in_file(radar, "2027-01-02,Nordlicht AG,Lead,")
    verdicts.enter(radar, Details(company="Nordlicht AG", title="Lead", sent=SECOND, method="phone"))
    assert sorted(on_record(radar, "method")) == [("phone",), ("written",)]


def test_one_entry_hides_one_line_at_most_and_a_repeated_line_counts_once(radar):
    verdicts.enter(radar, Details(company="Nordlicht AG", sent=SECOND))
    list_in_file(radar, *(f"2027-01-02,Nordlicht AG,{rest}" for rest in ("Cook,", "Gardener,", "Gardener,Absage")))
    assert sorted(on_record(radar, "title", "result")) == [("Cook", "open"), ("Gardener", "rejected")]


def test_a_listed_application_is_neither_deleted_nor_taken_for_a_wrong_tap(radar, make_job):
    list_in_file(radar, "2027-01-04,Nordlicht AG,Data Engineer,")
    job = verdicts.give_verdict(radar, make_job().key, "applied")
    with pytest.raises(UsageError, match="Delete its line"):
        verdicts.delete_entry(radar, "1")
    verdicts.give_verdict(radar, job.key, "not_interested")
    assert on_record(radar, "result") == [("withdrawn",)]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        (
            "Datum;Firma;Adresse;Kontaktperson;Telefon;Stelle;Zuweisung RAV;Pensum;Art der Bewerbung;Ergebnis",
            "02.01.2027;Nordlicht AG;Weg 1, Bern;Mia Frei;031 555 01 42;Koch;ja;80 %;telefonisch;Absage erhalten",
        ),
        (
            "Entreprise,Poste,Date,Lieu,Personne de contact,Tél.,Assignation ORP,Taux,Mode,Résultat,Remarque",
            'Nordlicht AG,Koch,2027-01-02,"Weg 1, Bern",Mia Frei,031 555 01 42,oui,80 %,appel,refus,Absage erhalten',
        ),
        (
            "Datum;Firma;Ort;Kontakt;Tel.;Stelle;RAV;Pensum;persönlich;telefonisch;Absage;Absagegrund",
            "2.1.27;Nordlicht AG;Weg 1, Bern;Mia Frei;031 555 01 42;Koch;x;80 %;;x;x;Absage erhalten",
        ),
    ],
)
def test_the_files_columns_reach_the_proof_and_the_proof_can_be_read_back(radar, capsys, header, row):
    (radar.folder.knowledge / "profile.yaml").write_text("name: Lena Vogt\ncountry: CH\nlanguage: de\n")
    list_in_file(radar, row, header=header)
    for _ in range(2):
        assert main(["efforts", "--month", "2027-01"]) == 0
        proof = capsys.readouterr().out
        assert "|".join(list(csv.reader(proof.splitlines()))[1]) == (
            "02.01.2027|Nordlicht AG|Weg 1, Bern|Mia Frei|031 555 01 42|Koch|ja|80 %|telefonisch|Absage|Absage erhalten"
        )
        list_in_file(radar, header=proof)


@pytest.mark.parametrize(
    ("written", "result"),
    [
        ("Absage nach Gespräch", "rejected"),
        ("not selected, too junior", "rejected"),
        ("réponse négative reçue", "rejected"),
        ("2nd interview on Monday", "interview"),
        ("Angebot abgelehnt (Lohn)", "withdrawn"),
        ("noch keine Absage", "open"),
        ("Absage?", "open"),
        ("waiting for an interview", "open"),
        ("✓", "open"),
    ],
)
def test_a_result_in_the_users_own_words_is_read_and_kept(radar, written, result):
    list_in_file(radar, f'2027-01-02,Nordlicht AG,Lead,"{written}"')
    assert on_record(radar, "result", "note") == [(result, written)]


@pytest.mark.parametrize(
    ("typed", "stored"),
    [("0026-12-30", [(date(2026, 12, 30),)]), ("0202-12-30", []), ("0027-12-30", []), ("1926-12-30", [])],
)
def test_a_short_year_is_completed_and_an_impossible_one_refused_with_the_form_kept(radar, client, typed, stored):
    page = client.post("/applications/new", data={"company": "Seeland AG", "sent": typed})
    assert (on_record(radar, "sent"), page.status_code) == (stored, 200 if stored else 400)
    assert "Seeland AG" in page.text


def test_take_back_undoes_the_verdict_and_not_the_edit(radar, make_job, client):
    job = verdicts.give_verdict(radar, make_job().key, "applied")
    verdicts.give_verdict(radar, job.key, "interview")
    edit(radar, sent=SECOND, note="bring diplomas")
    assert main(["mark", job.key, "undo"]) == 0
    assert on_record(radar, "sent", "result", "note") == [(SECOND, "open", "bring diplomas")]

    assert f"/jobs/{job.key}/take-back" in client.get(f"/jobs/{job.key}").text
    client.post(f"/jobs/{job.key}/take-back", data={"shown": "interview"})  # a second tap on the old page
    assert jobs.get(radar.db, job.key).verdict == "applied"
    client.post(f"/jobs/{job.key}/take-back", data={"shown": "applied"})
    assert (jobs.get(radar.db, job.key).verdict, history.all_efforts(radar)) == (None, [])
    verdicts.give_verdict(radar, job.key, "applied")
    assert on_record(radar, "note") == [("bring diplomas",)]


def test_a_verdict_on_a_state_that_was_not_shown_changes_nothing(radar, make_job, client):
    job = verdicts.give_verdict(radar, make_job().key, "applied")
    page = client.post(f"/jobs/{job.key}/verdict", data={"verdict": "not_interested", "shown": "none"})
    assert "out of date" in page.text
    assert on_record(radar, "result") == [("open",)]


def test_an_entry_that_changed_while_it_was_open_is_not_overwritten(radar, make_job, client):
    verdicts.give_verdict(radar, make_job().key, "applied")
    shown = Details(**history.find(radar, "1").details)
    form = shown.model_dump(mode="json") | {"contact": "Mia Frei", "shown": shown.model_dump_json()}
    verdicts.confirm_reply(radar, reply_to(radar, "Nordlicht regrets.").id)
    page = client.post("/applications/1", data=form)
    assert (page.status_code, on_record(radar, "result", "contact")) == (409, [("rejected", "")])
    for expected in ("changed while you had it open", 'value="Mia Frei"', 'value="rejected" selected'):
        assert expected in page.text


def test_a_follow_up_is_shown(radar, make_job, client):
    job = verdicts.give_verdict(radar, make_job().key, "applied")
    next_day(radar, 15)
    entries.follow_up(radar, "1")
    next_day(radar, 15)
    for path in ("/", "/applications", "/applications/1", f"/jobs/{job.key}"):
        assert "followed up on 19\xa0Jan" in client.get(path).text, path


def test_a_bad_date_blocks_no_page_and_can_be_given_in_the_dashboard(radar, client, capsys):
    list_in_file(radar, "31.02.2026,Nordlicht AG,Lead,", "2027-01-02,Südwind AG,Cook,")
    assert {client.get(path).status_code for path in ("/", "/jobs", "/applications", "/efforts.pdf")} == {200}
    (ref,) = history.badly_dated(radar)
    assert f"/applications/{ref}" in client.get("/efforts").text
    assert "line 2" in reminders.due(radar)[0]
    assert main(["efforts", "--month", "2027-01"]) == 2
    assert "31.02.2026" in capsys.readouterr().err
    client.post(f"/applications/{ref}", data={"company": "Nordlicht AG", "title": "Lead", "sent": "2027-01-03"})
    assert (history.badly_dated(radar), len(history.efforts_in(radar, date(2027, 1, 1)))) == ({}, 2)


def test_a_line_that_cannot_be_read_stops_runs_and_exports_but_no_page_or_verdict(radar, make_job, client, capsys):
    list_in_file(radar, "2027-01-02,,Lead,", "2027-01-02,Südwind AG,Cook,")
    assert client.post(f"/jobs/{make_job().key}/verdict", data={"verdict": "applied"}).status_code == 200
    assert "line 2: the company is missing" in client.get("/applications").text
    assert len(history.all_efforts(radar)) == 2
    assert client.get("/efforts.pdf").status_code == 400
    assert (main(["efforts"]), main(["run", "--offline"])) == (2, 2)
    assert capsys.readouterr().err.count("line 2") == 2


@pytest.mark.parametrize(("days", "month"), [(0, "December 2026"), (1, "December 2026"), (2, "January 2027")])
def test_the_proof_leads_with_the_month_that_is_due(radar, client, days, month):
    list_in_file(radar, "2026-12-02,Nordlicht AG,Lead,")
    next_day(radar, days)
    assert f"<h1>{month}</h1>" in client.get("/efforts").text

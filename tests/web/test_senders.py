from job_radar_crew.actions.senders import overview
from job_radar_crew.intake.collecting import take_in
from support.inbox import SECRET, odd_alert

SENDER = "alerts@odd.example.com"


def test_today_asks_about_a_sender_and_takes_each_answer_back(radar, client):
    radar.folder.inbox.mkdir()
    (radar.folder.inbox / "a.eml").write_bytes(odd_alert(SENDER))
    take_in(radar, None, lambda: None)
    page = client.get("/").text
    assert SENDER in page and "New jobs for your job alert" in page and SECRET not in page

    def answer(word):
        assert client.post("/senders", data={"sender": SENDER, "answer": word}).status_code == 200
        found = overview(radar)
        return list(found.asked), found.confirmed, found.declined

    assert answer("yes") == answer("yes") == ([], [SENDER], [])
    assert answer("no") == ([], [], [SENDER])
    assert answer("undo") == ([SENDER], [], [])


def test_a_mistake_in_the_file_does_not_hide_today(radar, client):
    (radar.folder.knowledge / "senders.txt").write_text("perhaps\n")
    assert client.get("/").status_code == 200

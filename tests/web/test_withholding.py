import re


def test_the_profile_shows_the_cv_as_a_model_gets_it_and_takes_what_else_should_go(radar, client):
    cv = radar.folder.knowledge / "cv.md"
    cv.write_text(cv.read_text() + "\n- AHV 756.1234.5678.97, treated at <b>Klinik Seematt</b>\n")
    page = client.get("/settings/profile").text
    assert "AHV […], treated at &lt;b&gt;Klinik Seematt" in page

    version = re.search(r'name="version" value="([^"]*)"', page)[1]
    client.post("/settings/profile", data={"version": version, "withhold": "klinik seematt"})
    assert "treated at &lt;b&gt;[…]" in client.get("/settings/profile").text

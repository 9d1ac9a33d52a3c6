"""Back, a double tap and a stale form, in a real browser."""

import pytest
from playwright.sync_api import expect

from job_radar_crew.actions.verdicts import confirm_reply, give_verdict
from job_radar_crew.tracker.history import all_efforts
from support.days import job_at
from support.tracking import list_in_file, on_record, reply_to

LEAD = "Machine Learning Lead"


def tapped(radar):
    return [(effort.title, effort.result) for effort in all_efforts(radar) if effort.job_key]


def test_back_shows_a_fresh_page(visit, played):
    page = visit(360)
    page.get_by_role("article", name=LEAD).get_by_role("link", name="Read the letter").click()
    page.get_by_role("button", name="I applied").click()
    expect(page.get_by_role("status")).to_contain_text("Marked as applied")
    page.evaluate("history.go(-2)")
    expect(page.get_by_role("heading", level=1)).to_have_text("One letter is ready.")
    expect(page.get_by_role("article", name=LEAD)).to_have_count(0)


def test_without_scripts_the_stale_card_changes_nothing(visit, played):
    page = visit(360, java_script_enabled=False)
    give_verdict(played, job_at(played, "Nordlys").key, "applied")
    page.get_by_role("article", name=LEAD).get_by_role("button", name="Not interested").press("Enter")
    expect(page.get_by_role("status")).to_contain_text("out of date")
    assert tapped(played) == [(LEAD, "open")]


def spot_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def under(page, spot):
    return page.evaluate("([x, y]) => document.elementFromPoint(x, y).className", spot)


def stop_the_clock(page):
    """So that a second tap follows at once, however slow this computer is."""
    page.clock.install()
    page.clock.pause_at("2099-01-01")


def test_a_double_tap_marks_one_job_and_names_it(visit, played):
    page = visit(1280, has_touch=True)
    title = page.get_by_role("article").first.get_by_role("heading").inner_text()
    spot = spot_of(page.get_by_role("button", name="I applied").first)
    stop_the_clock(page)
    with page.expect_navigation():
        page.touchscreen.tap(*spot)
    page.touchscreen.tap(*spot)
    expect(page.get_by_role("status")).to_contain_text(title)
    assert under(page, spot) == "shield"
    assert tapped(played) == [(title, "open")]
    page.clock.run_for(1000)
    expect(page.locator(".shield")).to_have_count(0)


def test_no_second_tap_reaches_what_a_notice_a_fold_or_a_link_brings_under_the_finger(visit):
    page = visit(360, has_touch=True)
    page.goto("/?done=saved")
    stop_the_clock(page)
    for control, leads_to in ((".toast .close", "/"), (".fold summary", "/"), ("article a.main", "**#letter")):
        page.clock.run_for(1000)
        page.touchscreen.tap(*(spot := spot_of(page.locator(control).first)))
        page.wait_for_url(leads_to)
        assert under(page, spot) == "shield", control


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_page_takes_no_tap_at_first_while_its_script_is_late_or_missing(visit, motion):
    page = visit(1280, has_touch=True, reduced_motion=motion)
    page.route("**/dashboard.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    animations = page.context.new_cdp_session(page)
    animations.send("Animation.enable")
    animations.send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.reload()
    spot = spot_of(page.get_by_role("button", name="I applied").first)
    assert under(page, spot) == ""
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    assert under(page, spot).startswith("button")


def test_an_entry_that_was_open_during_a_reply_warns_and_then_keeps_both(visit, played):
    list_in_file(played, "2027-01-02,Seeland AG,Cook,")
    page = visit(360)
    page.goto(f"/applications/{all_efforts(played)[0].ref}")
    page.get_by_label("Contact person").fill("Mia Frei")
    confirm_reply(played, reply_to(played, "Seeland regrets.").id)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("changed while you had it open")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("status")).to_contain_text("Entry saved")
    assert on_record(played, "result", "contact") == [("rejected", "Mia Frei")]


def test_the_german_proof_fits_every_width(visit, played):
    profile = played.folder.knowledge / "profile.yaml"
    profile.write_text(profile.read_text().replace("language: en", "language: de"))
    row = "2027-01-02;Kantonsspital Graubünden;Loëstrasse 170;Hanspeter Schönenberger;+41 81 555 01 42;Koch;Gespräch"
    list_in_file(played, row, header="Datum;Firma;Adresse;Kontakt;Telefon;Stelle;Ergebnis")
    page = visit(320)
    page.goto("/efforts")
    for width in (320, 768, 1000, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_step_of_the_set_up_can_be_changed_after_back(visit, played):
    page = visit(360)
    page.goto("/settings/profile?setup=1")
    for address in ("Thun", "Thun\nBiel"):
        version = page.locator("[name=version]")
        before = version.input_value()
        page.locator("[name=address]").fill(address)
        page.get_by_role("button", name="Save and go on").press("Enter")
        expect(page.get_by_text("Step 3 of 6")).to_be_visible()
        page.go_back()
        expect(version).not_to_have_value(before)
    expect(page.locator("[name=address]")).to_have_value("Thun\nBiel")

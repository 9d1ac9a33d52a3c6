"""From an empty folder to a letter and an employer's reply, on a phone, with a real `serve` and no file touched."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from datetime import datetime

import pytest
import typst
from playwright.sync_api import expect

from support.dovecot import Dovecot, needs_dovecot
from support.inbox import plain_mail
from tests.web.test_journey import fits

SLOW = 120_000  # milliseconds, for what starts CrewAI
CV = """
= Mira Keller
Bahnhofweg 3, 3011 Bern · mira.keller\\@example.org
== Experience
*Data Analyst, Seeland Energie AG, Biel* (2019 – 2026)
- Built weekly load forecasts in Python and SQL for the grid team
- Trained colleagues in the use of dashbaords
== Education
MSc Statistics, University of Bern, 2018
"""
TASKS = "".join(
    f"<li>You analyse the {what} of our customers in Python and SQL, and explain the results to our teams.</li>"
    for what in (
        "orders",
        "returns",
        "payments",
        "deliveries",
        "questions",
        "reviews",
        "visits",
        "calls",
        "baskets",
        "plans",
    )
)
ALERT = f"""<div><a href="https://jobs.example.com/job/47111"><b>Data Analyst</b></a><p>Talwind AG</p><p>Bern</p></div>
<h3>Your tasks</h3><ul>{TASKS}</ul>
<h3>Your profile</h3><ul><li>A degree in statistics</li><li>Five years of experience with Python and SQL</li></ul>
<h3>We offer</h3><p>A permanent position in a small team, with two days a week at home.</p>
<p><a href="https://jobs.example.com/unsubscribe">Unsubscribe</a></p>"""
INVITATION = """Dear Mira Keller,

Thank you for your application to Talwind AG as Data Analyst. We would like to invite you to an interview next week.
"""
# Python runs this file at the start of `serve` and of every process that it starts.
LOOPBACK_ONLY = """
import socket, sys
def refuse(event, details):
    if event == "socket.getaddrinfo" and details[0] not in ("127.0.0.1", b"127.0.0.1"):
        raise socket.gaierror(socket.EAI_NONAME, "tests reach loopback only")
sys.addaudithook(refuse)
"""
SERVE = """import sys; from job_radar_crew.main import main
main(["serve", "--port", "0"]); print(sorted({"crewai", "litellm"} & set(sys.modules)))"""


@contextmanager
def serve(folder):
    """Yields the link that it prints."""
    if os.name != "posix":
        pytest.skip("Windows cannot send Ctrl-C to one process")
    (folder.parent / "sitecustomize.py").write_text(LOOPBACK_ONLY)
    path = os.pathsep.join(filter(None, (str(folder.parent), os.environ.get("PYTHONPATH"))))
    environ = os.environ | {"JOB_RADAR_HOME": str(folder), "PYTHONPATH": path}
    with subprocess.Popen([sys.executable, "-c", SERVE], env=environ, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(link[0] for line in server.stdout if (link := re.search(r"http://\S+", line)))
        finally:
            server.send_signal(signal.SIGINT)
            server.wait(30)
        assert [server.stdout.readline() for _ in range(2)][-1] == "[]\n"


@needs_dovecot
def test_from_an_empty_folder_to_a_letter_and_a_reply(browser, model, tmp_path):
    def press(name, role="button"):
        assert fits(page)
        page.get_by_role(role, name=name, exact=True).first.click()

    def fill(**fields):
        for name, value in fields.items():
            page.locator(f'[name="{name}"]').fill(value)

    def try_it(outcome):
        press("Save and test")
        expect(page.get_by_role("status")).to_contain_text(outcome, timeout=SLOW)

    now = datetime.now().astimezone()
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
    with Dovecot() as mailbox, serve(tmp_path / "radar") as link, browser.new_context(**phone) as context:
        mailbox.append(plain_mail("A new job for your job alert", ALERT, now, "alerts@jobs.example.com", "html"))
        page = context.new_page()
        page.goto(link)
        expect(page.get_by_text("Your own CV is missing")).to_be_visible()
        press("Set up", "link")

        pdf = {"name": "Mira Keller.pdf", "mimeType": "application/pdf", "buffer": typst.compile(CV.encode())}
        page.get_by_label("Your CV as PDF").set_input_files(pdf)
        press("Read it in")
        expect(page.get_by_alt_text("Page 1")).to_have_js_property("naturalHeight", 1600)
        fill(text=page.get_by_label("Text").input_value().replace("dashbaords", "dashboards"))
        press("Save and go on")

        expect(page.get_by_label("E-mail address")).to_have_value("mira.keller@example.org")
        press("Save and go on")
        fill(roles="Data Analyst", places="Bern")
        press("Save and go on")

        fill(MODEL="openai/scripted", BASE_URL=model.base_url, API_KEY="typed-on-the-phone")
        try_it("judged a sample ad")
        press("Go on", "link")

        page.get_by_text("More", exact=True).click()
        fill(**mailbox.env() | {"IMAP_HOST": "127.0.0.1", "IMAP_PASSWORD": "mistyped"})
        try_it("refused the login")
        press("Change", "link")
        fill(IMAP_PASSWORD=mailbox.password)
        try_it("holds 1 mail")
        press("Go on", "link")

        expect(page.get_by_role("checkbox").first).not_to_be_checked()  # a proposed search
        press("Save and look for jobs")
        expect(page.get_by_role("link", name="Last run")).to_be_visible(timeout=SLOW)
        expect(page.get_by_role("main")).to_contain_text("One letter is ready.")
        expect(page.get_by_text("The set-up is not complete")).to_be_hidden()
        assert "use of dashboards" in model.asked("write", "Talwind")[0].prompt
        press("Read the letter", "link")
        expect(page.locator(".paper")).to_contain_text("Mira Keller")
        press("I applied")

        mailbox.append(plain_mail("Your application", INVITATION, now, "hr@talwind.example"))
        press("Today", "link")
        page.get_by_role("button", name="Run now").click(timeout=SLOW)
        page.get_by_role("button", name="Confirm the invitation").click(timeout=SLOW)
        press("Applications", "link")
        expect(page.locator(".tag.interview").first).to_be_visible()
        expect(page.get_by_role("main")).to_contain_text("Talwind AG")

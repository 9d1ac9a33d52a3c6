import json
import logging
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from job_radar_crew.main import main
from job_radar_crew.pipeline.preview import prompt_for
from job_radar_crew.tasks.prompts import load_prompts
from support.checkout import ROOT
from support.days import add_jobs, configure, job_at, next_day, play


@pytest.fixture
def command(capsys):
    def run(*arguments, code=0):
        assert main(list(arguments)) == code
        return "".join(capsys.readouterr())

    return run


def test_the_preview_is_the_prompt_that_was_sent(sample, model, command):
    play(sample)
    key, sent = job_at(sample, "Nordlys").key, len(model.requests)
    for task in ("match", "research", "write", "review", "revise", "recheck"):
        assert prompt_for(sample, key, task) == model.asked(task, "Nordlys")[0].body["messages"]
    assert all("Nordlys" in command("prompts", "show", key, task) for task in ("prefilter", "select"))
    assert "not come as far" in command("prompts", "show", job_at(sample, "Vertriko").key, "write", code=2)
    assert len(model.requests) == sent


def test_the_preview_prints_nothing_of_crewais_own(sample, capfd, monkeypatch):
    (job,) = add_jobs(sample, 1)
    with monkeypatch.context() as patch:
        patch.setattr(logging.root, "handlers", [])  # as outside pytest
        assert prompt_for(sample, job.key, "prefilter")
    assert capfd.readouterr() == ("", "")


def test_an_edit_can_be_seen_undone_and_redone(sample, command):
    play(sample)
    packaged, tasks = load_prompts().version, sample.folder.config / "tasks.yaml"
    command("prompts", "copy")
    tasks.write_text(tasks.read_text().replace("Judge each ad", "Weigh each ad"))
    command("prompts", "copy")
    edited = load_prompts(sample.folder).version

    assert re.search(rf"{edited}  has not run  \(in use\)\n{packaged}  \d+ calls", command("prompts"))
    assert "+    Weigh each ad" in command("prompts", "diff")
    assert edited in command("prompts", "restore", packaged[:5])
    assert not tasks.exists()
    command("prompts", "restore", edited)
    assert "Weigh each ad" in tasks.read_text()


def test_restoring_over_a_broken_file_keeps_it(radar, command):
    command("prompts", "copy")
    (radar.folder.config / "tasks.yaml").write_text("my: [half-finished")
    command("prompts", "restore", "packaged")
    assert [path.read_text() for path in radar.folder.config.glob("*/tasks.yaml")] == ["my: [half-finished"]
    assert load_prompts(radar.folder).version == load_prompts().version


def test_trace_tells_prompt_model_and_cost_and_old_texts_go(sample, model, command):
    model.cost = 0.001
    play(sample)
    key = job_at(sample, "Nordlys").key
    assert re.search(
        rf"revise +writer on openai/standin\n +prompts {load_prompts().version}.*\$0.00100", command("trace", key)
    )
    assert "I also took part" in command("trace", key, "--task", "revise")
    (query,) = re.findall(r"(?s)```sql\n(.*?)```", (ROOT / "docs" / "prompts.md").read_text())
    assert len(sample.db.rows(query.replace("KEY", key))) == 8

    next_day(sample, sample.settings.trace_days + 1)
    play(sample)
    assert {(call["answer"], call["cost_usd"]) for call in json.loads(command("trace", key, "--json"))} == {
        (None, 0.001)
    }


def test_a_run_is_exported_as_one_trace_without_text(sample, model):
    bodies = []

    class Collector(BaseHTTPRequestHandler):
        def do_POST(self):
            bodies.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Collector) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        model.cost = 0.001
        configure(sample, otel_exporter_otlp_endpoint=f"http://127.0.0.1:{server.server_port}")
        report = play(sample)

    spans = ExportTraceServiceRequest.FromString(bodies[0]).resource_spans[0].scope_spans[0].spans
    assert (len({span.trace_id for span in spans}), len(spans)) == (1, report.calls + 1)
    assert all({"gen_ai.usage.output_tokens", "job_radar.cost_usd"} <= {a.key for a in s.attributes} for s in spans)
    assert not re.search(rb"Aarewerk|Nordlys", bodies[0])

"""A run as one OpenTelemetry trace: timings, tokens and cost, and no text of any prompt, answer or job."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor, SpanExportResult
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from opentelemetry.util.re import parse_env_headers

from job_radar_crew.errors import DeliveryError
from job_radar_crew.settings import Settings
from job_radar_crew.store.views.runs import Call, Run

SECONDS = 5


def export_run(settings: Settings, run: Run, calls: Sequence[Call], now: datetime) -> None:
    spans = InMemorySpanExporter()
    provider = TracerProvider(resource=Resource({"service.name": "job-radar"}), shutdown_on_exit=False)
    provider.add_span_processor(SimpleSpanProcessor(spans))
    tracer = provider.get_tracer("job_radar_crew")
    about: dict[str, Any] = {
        "job_radar.process": run.process,
        "job_radar.scope": run.scope,
        "job_radar.recorded": run.recorded,
    }
    root = tracer.start_span("run", start_time=_nanoseconds(run.started_at), attributes=about | _usage(run))
    for call in calls:
        attributes = {
            "gen_ai.operation.name": "chat",
            "gen_ai.provider.name": call.model.partition("/")[0],
            "gen_ai.request.model": call.model,
            "gen_ai.agent.name": call.agent,
            "job_radar.task": call.task,
            "job_radar.prompt_version": call.prompt_hash,
        } | _usage(call)
        start, parent = _nanoseconds(call.started_at), trace.set_span_in_context(root)
        span = tracer.start_span(call.task, parent, trace.SpanKind.CLIENT, attributes, start_time=start)
        span.set_status(trace.StatusCode.ERROR if call.error else trace.StatusCode.OK)
        span.end(start + int((call.seconds or 0) * 1e9))
    root.end(_nanoseconds(now))
    endpoint = settings.otel_exporter_otlp_endpoint.rstrip("/").removesuffix("/v1/traces")
    headers = parse_env_headers(settings.variables.get("OTEL_EXPORTER_OTLP_HEADERS", ""), liberal=True)
    exporter = OTLPSpanExporter(f"{endpoint}/v1/traces", headers=dict(headers), timeout=SECONDS)
    if exporter.export(spans.get_finished_spans()) is not SpanExportResult.SUCCESS:
        raise DeliveryError("The trace could not be exported. Check OTEL_EXPORTER_OTLP_ENDPOINT.")


def _usage(of: Run | Call) -> dict[str, Any]:
    figures = {
        "gen_ai.usage.input_tokens": of.prompt_tokens,
        "gen_ai.usage.output_tokens": of.completion_tokens,
        "job_radar.cost_usd": of.cost_usd,  # the conventions have no name for it
    }
    return {name: value for name, value in figures.items() if value is not None}


def _nanoseconds(moment: datetime) -> int:
    return int(moment.timestamp() * 1e9)

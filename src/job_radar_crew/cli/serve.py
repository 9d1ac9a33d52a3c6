"""`job-radar serve`."""

import logging
import socket
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from job_radar_crew.actions.schedule import DailySchedule, spawn
from job_radar_crew.errors import UsageError
from job_radar_crew.radar import open_radar, own_radar
from job_radar_crew.sample import is_unconfigured

PORT = 8765


def serve_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=PORT, metavar="N", help=f"{PORT} unless given")


def serve_command(args: Namespace) -> None:
    import uvicorn

    from job_radar_crew.web.app import create_app

    own = own_radar()
    with _listen(own.settings.dashboard_host, args.port) as listener:
        if is_unconfigured(own.folder, own.settings) and not own.folder.sample.database.exists():
            print("Nothing is set up here, so the sample day is played first.", flush=True)
            own.folder.root.mkdir(mode=0o700, parents=True, exist_ok=True)
            spawn(own.folder, ("run",)).join()
        radar = own
        with suppress(UsageError):  # a folder that is half set up, which the dashboard completes
            radar = open_radar()
        app = create_app(radar)
        logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(message)s")
        host, port = listener.getsockname()[:2]
        address = f"http://{f'[{host}]' if ':' in host else host}:{port}"
        link = "" if radar.settings.dashboard_secret else app.state.gate.sessions.link()
        how = "This link signs you in." if link else "Sign in with your DASHBOARD_SECRET."
        print(f"The dashboard is at {address}{link}")
        print(f"{how} The radar runs daily at {radar.settings.run_at:%H:%M}.", flush=True)
        config = uvicorn.Config(
            app, log_config=None, access_log=False, proxy_headers=False, timeout_graceful_shutdown=1
        )
        schedule = DailySchedule(own.folder, radar.settings)
        schedule.start()
        try:
            uvicorn.Server(config).run([listener])
        except KeyboardInterrupt:
            pass  # the usual way to end a server
        finally:
            schedule.stop()


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise UsageError(f"--port {port} is no port. Choose one up to 65535.")
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        advice = "Choose another --port, or check DASHBOARD_HOST."
        raise UsageError(f"Cannot listen on {host}, port {port}: {error.strerror}. {advice}") from error
    # Connections inherit this. Without it, each page's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener

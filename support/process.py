"""`job-radar` as a real process, under a cap on memory and CPU time, that can look up no name but loopback's."""

import os
import subprocess
import sys

import pytest

LAUNCHER = """
import resource, signal, socket, sys
resource.setrlimit(resource.RLIMIT_DATA, ({memory}, {memory}))
resource.setrlimit(resource.RLIMIT_CPU, ({cpu_seconds}, {cpu_seconds}))
signal.signal(signal.SIGINT, signal.default_int_handler)
def loopback_only(event, details):
    if event == "socket.getaddrinfo" and details[0] not in ("127.0.0.1", b"127.0.0.1"):
        raise socket.gaierror(socket.EAI_NONAME, "tests reach loopback only")
sys.addaudithook(loopback_only)
{prelude}
from job_radar_crew.main import cli
cli()
"""


def start(*arguments, megabytes=4000, cpu_seconds=120, prelude="", **environ):
    """`prelude` is Python that runs first. The umask is the most careless one."""
    if sys.platform != "linux":
        pytest.skip("only Linux can cap a process in this way")
    launcher = LAUNCHER.format(memory=megabytes << 20, cpu_seconds=cpu_seconds, prelude=prelude)
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    command = [sys.executable, "-c", launcher, *map(str, arguments)]
    return subprocess.Popen(command, env=os.environ | environ, text=True, umask=0, **streams)


def command(*arguments, **options):
    """The exit code, and all that was printed."""
    with start(*arguments, **options) as process:
        output = process.communicate()[0]
    assert "Traceback" not in output, output
    return process.returncode, output

"""Compares sequential and hierarchical crews: `job-radar experiment` under another name, with the same options."""

import sys

from job_radar_crew.main import cli

if __name__ == "__main__":
    cli(["experiment", *sys.argv[1:]])

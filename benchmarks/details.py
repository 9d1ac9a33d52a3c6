"""How many personal details are taken out of a CV with an empty profile: `python -m benchmarks.details FILE`.

FILE is a YAML list of CV excerpts, in which each detail stands between « and ».
"""

import argparse
import re
from pathlib import Path

import yaml

from job_radar_crew.knowledge.private import without_private
from job_radar_crew.knowledge.profile import Profile


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    found = []
    for marked in yaml.safe_load(parser.parse_args().file.read_bytes()):
        sent = without_private(re.sub("[«»]", "", marked), Profile(name="Nobody"))
        found += [detail not in sent for detail in re.findall(r"(?s)«(.*?)»", marked)]
    print(f"taken out, wholly or in part: {sum(found)} of {len(found)} ({sum(found) / len(found):.1%})")


if __name__ == "__main__":
    main()

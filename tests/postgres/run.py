"""Runs, on one private PostgreSQL, the server's unit tests and those of this folder."""

import os
import re
import subprocess
import sys
from pathlib import Path

from postgres import Postgres
from programs import BUILD

HERE = Path(__file__).parent


def suites_with_a_store():
    found = [name for path in (HERE.parent / "unit").glob("*/*.c")
             for name in re.findall(r"^RIG_SUITE\((\w+)\)", path.read_text(), re.MULTILINE)]
    assert found, "Criterion would pass a filter that matches nothing"
    return f"@({'|'.join(found)})/*"


def main():
    with Postgres(autovacuum="off", full_page_writes="off") as server:
        environment = os.environ | {"GATO_TEST_POSTGRES": server.url()}
        runs = [subprocess.Popen(command, env=environment) for command in (
            [BUILD / "tests/unit", "--filter", suites_with_a_store()],
            [BUILD / "tests/postgres", "--jobs", "4"],
            [sys.executable, "-B", "-m", "unittest", "discover", "--start-directory", HERE])]
        return max([run.wait() != 0 for run in runs])


if __name__ == "__main__":
    sys.exit(main())

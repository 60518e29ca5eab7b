"""run.py [PATTERN]: runs the scenarios whose names match.

They mostly wait for leases, so they run side by side, each with a database and servers of its own.
"""

import inspect
import re
import sys
import time
import traceback
from concurrent.futures import ThreadPoolExecutor

import deaths
import oneness
import outages
import trunks
from postgres import Postgres
from scene import Scene

AT_ONCE = 7


def attempt(scenario, postgres):
    """Returns whether it passed."""
    started, name = time.monotonic(), scenario.__name__.removeprefix("test_").replace("_", " ")
    try:
        with Scene(postgres) as scene:
            scenario(scene)
    except Exception:
        print(f"FAILED: {name}\n{traceback.format_exc()}\n", end="", flush=True)
        return False
    print(f"ok: {name} ({time.monotonic() - started:.0f} s)\n", end="", flush=True)
    return True


def main():
    pattern = sys.argv[1] if len(sys.argv) > 1 else ""
    scenarios = [scenario for module in (deaths, outages, trunks, oneness)
                 for name, scenario in inspect.getmembers(module)
                 if name.startswith("test_") and re.search(pattern, f"{module.__name__} {name}")]
    with Postgres() as postgres, ThreadPoolExecutor(AT_ONCE) as pool:
        passed = sum(pool.map(lambda scenario: attempt(scenario, postgres), scenarios))
    print(f"{passed} of {len(scenarios)} scenarios passed.")
    return 0 if scenarios and passed == len(scenarios) else 1


if __name__ == "__main__":
    sys.exit(main())

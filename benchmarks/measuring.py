"""What the benchmarks share: timing a process or a call, and printing a table."""

import compileall
import socket
import statistics
import subprocess
import sys
import time
import timeit
from contextlib import contextmanager, suppress
from typing import NamedTuple
from urllib.request import ProxyHandler, build_opener

from d6srd.project import SRD

PATIENCE = 120  # seconds

compileall.compile_dir(SRD / "d6srd", quiet=1)  # as pip has done for the peers, and does for users

# A child starts with its parent's peak memory, so a small process stands between the benchmark and the command.
_GO_BETWEEN = """
import resource, subprocess, sys, time
start = time.perf_counter()
done = subprocess.run(sys.argv[1:], capture_output=True, text=True)
if done.returncode:
    sys.exit(done.stdout + done.stderr)
unit = 1 if sys.platform == "darwin" else 1024
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit)
"""


class Cost(NamedTuple):
    seconds: float
    peak_bytes: float  # of the largest process

    @property
    def cells(self):
        return duration(self.seconds), f"{self.peak_bytes / 1e6:.0f} MB"


def d6srd(*arguments):
    return [sys.executable, "-m", "d6srd", *arguments]


def measure(command, runs=3, cwd=SRD):
    """The median of some runs of a whole process."""
    line = [sys.executable, "-c", _GO_BETWEEN, *map(str, command)]
    costs = sorted(Cost(*map(float, subprocess.check_output(line, cwd=cwd).split())) for _ in range(runs))
    return costs[runs // 2]


@contextmanager
def serving(command, cwd):
    """Runs a server, and gives a function that waits for some words on one of its pages and says how long that took."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    def wait_for(url, words):
        start, opener = time.perf_counter(), build_opener(ProxyHandler({}))
        while time.perf_counter() - start < PATIENCE:
            with suppress(OSError):
                if words.encode() in opener.open(f"http://{address}/{url}").read():
                    return time.perf_counter() - start
            time.sleep(0.01)
        raise TimeoutError(f"'{words}' did not show on /{url}")

    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*command, "-a", address], cwd=cwd, **quiet) as server:
        try:
            yield wait_for
        finally:
            server.terminate()


def seconds(action, runs=25, before=lambda: None):
    """The median time of a call in this process. `before` runs untimed ahead of each."""
    return statistics.median(timeit.repeat(action, before, number=1, repeat=runs))


def duration(seconds):
    return f"{seconds * 1000:.3g} ms" if seconds < 0.1 else f"{seconds:.2f} s" if seconds < 10 else f"{seconds:.1f} s"


def table(header, rows):
    print("| " + " | ".join(header) + " |\n|---|" + "--:|" * (len(header) - 1))
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print()

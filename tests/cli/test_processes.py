"""The command as a process of its own: pipes that close, and workers that die."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from patience.site import assemble

PATIENCE = [sys.executable, "-m", "patience"]
STUCK = 120
CENSUS = "census even-up --deals 1-3 --jobs 2"
# Runs the command with the solver replaced, in the workers too, however they are started.
WITH_SOLVER = """
import os, pathlib, signal
from patience.census import survey
from patience.cli import bank, main

solve = survey._solve

def die(*_):
    os.kill(os.getpid(), signal.SIGKILL)

def die_at_third(deal, seconds):
    return die() if deal.number == 3 else solve(deal, seconds)

def never_end(deal, seconds):
    os.write(1, b"thinking\\n")
    signal.pause()

survey._solve, bank._find, bank.BANK = {}, die, pathlib.Path("bank.txt")
if __name__ == "__main__":
    # A test run in the background would hand down its deafness to Ctrl+C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    raise SystemExit(main())
"""


@pytest.fixture
def start(tmp_path):
    processes = []

    def start(words, solver=None, **options):
        script = tmp_path / "command.py"
        script.write_text(WITH_SOLVER.format(solver))
        command = [sys.executable, script] if solver else PATIENCE
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
        processes.append(
            subprocess.Popen([*command, *words.split()], cwd=tmp_path, start_new_session=True, **options)
        )
        return processes[-1]

    yield start
    for process in processes:
        with process, suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def finish(process):
    """The status and complaints. The pipes end only when every worker has gone too."""
    _, errors = process.communicate(timeout=STUCK)
    return process.returncode, [line for line in (errors or "").splitlines() if not line.startswith("[")]


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("words", ["solve even-up 1", CENSUS])
def test_a_closed_pipe_ends_a_command_quietly(words, unbuffered, start, closed_pipe):
    process = start(words, stdout=closed_pipe, env=os.environ | {"PYTHONUNBUFFERED": unbuffered})
    assert finish(process) == (141, [])


@pytest.mark.parametrize("words", ["--help", "build out", "serve --port 0"])
def test_the_other_commands_do_not_complain_of_a_closed_pipe(words, start, closed_pipe):
    assemble()  # A first build says what it fetches.
    assert finish(start(words, stdout=closed_pipe))[1] == []


@pytest.mark.parametrize("words", [CENSUS, "solve no-such-game"])
def test_standard_error_may_be_the_closed_pipe(words, start, closed_pipe):
    assert finish(start(words, stderr=closed_pipe)) == (141, [])


@pytest.mark.parametrize("words", ["census even-up --deals 1-9 --jobs 2", "bank --jobs 2"])
def test_a_dead_worker_is_reported(words, start):
    status, [complaint] = finish(start(words, "die_at_third"))
    assert status == 1
    assert complaint.startswith("patience: a worker process died")


def test_a_census_keeps_what_it_had_when_a_worker_died(start, tmp_path):
    finish(start("census even-up --deals 1-9 --jobs 1", "die_at_third"))
    assert [line.split(",")[1] for line in (tmp_path / "census.csv").read_text().splitlines()[1:]] == [
        "1",
        "2",
    ]


@pytest.mark.parametrize(
    ("send", "number", "status"),
    [(os.killpg, signal.SIGINT, 130), (os.kill, signal.SIGKILL, -signal.SIGKILL)],
    ids=["Ctrl+C", "killed"],
)
def test_busy_workers_end_with_the_census(send, number, status, start):
    process = start(CENSUS, "never_end")
    assert [process.stdout.readline() for _ in range(2)] == ["thinking\n"] * 2
    send(process.pid, number)
    ended, complaints = finish(process)
    assert ended == status
    assert not [line for line in complaints if "Traceback" in line]

"""Shares work between processes, and notices when one of them dies."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import TypeVar

Task = TypeVar("Task")
T = TypeVar("T")


def in_parallel(
    work: Callable[[Task], T], tasks: Sequence[Task], jobs: int | None
) -> Iterator[tuple[Task, T]]:
    """Starts the tasks in order, and gives each with its result as soon as that is ready."""
    if not tasks:
        return
    jobs = min(jobs or os.cpu_count() or 1, len(tasks))
    waiting = iter(tasks)
    started: dict[Future[T], Task] = {}
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, initializer=_follow_parent) as pool:
        try:
            while True:
                # A few at a time, since there may be millions.
                started |= {
                    pool.submit(work, task): task for task in islice(waiting, 4 * jobs - len(started))
                }
                if not started:
                    return
                wait(started, return_when=FIRST_COMPLETED)
                for future in [future for future in started if future.done()]:
                    yield started.pop(future), future.result()
        except BrokenProcessPool:
            raise ChildProcessError(
                "a worker process died, perhaps for want of memory. Run the command again to carry on."
            ) from None
        finally:
            if started:  # The pool would wait for them, however long they take.
                for worker in set(multiprocessing.active_children()) - others:
                    worker.terminate()


def _follow_parent() -> None:
    # Ctrl+C reaches every process. The workers leave it to their parent, which then ends them.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_when_orphaned, daemon=True).start()


def _exit_when_orphaned() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

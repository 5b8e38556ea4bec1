"""Running batches in several processes, in order and with only a few in memory."""

import atexit
import gc
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any, TypeVar

from ..errors import NametransError

T = TypeVar("T")
R = TypeVar("R")

_BATCHES_PER_WORKER = 3
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000

_work: Callable[[Any], Any]
"""In a worker process, what it does to each batch."""


def prepare_process() -> None:
    """Settings that suit a process of our own, and that a library must not impose on its host."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # --jobs shares out the cores
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)  # the models are many objects and never garbage
    atexit.register(gc.freeze)  # or the interpreter spends seconds scanning them on its way out


def map_in_order(work: Callable[[T], R], batches: Iterable[T], jobs: int) -> Iterator[R]:
    """`map`, in `jobs` processes (0 for one a core). Each gets its own copy of `work`, once."""
    jobs = jobs or _cores()
    batches = iter(batches)
    first = list(islice(batches, jobs))
    if len(first) <= 1:
        return map(work, chain(first, batches))
    return _map_in_processes(work, chain(first, batches), len(first))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _map_in_processes(work: Callable[[T], R], batches: Iterator[T], jobs: int) -> Iterator[R]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children, get_context

    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _start_worker, (work,))
    try:
        pending = deque(pool.submit(_run, batch) for batch in islice(batches, jobs * _BATCHES_PER_WORKER))
        while pending:
            result = pending.popleft().result()
            pending.extend(pool.submit(_run, batch) for batch in islice(batches, 1))
            yield result
    except BrokenProcessPool as error:
        raise NametransError("A worker process was killed, perhaps for lack of memory. Try fewer --jobs.") from error
    except BaseException:
        for pid in filter(None, (worker.pid for worker in active_children())):
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGINT)
        raise
    finally:
        pool.shutdown()


def _start_worker(work: Callable[[Any], Any]) -> None:
    from threading import Thread

    global _work
    _work = work
    prepare_process()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run(batch: Any) -> Any:
    """An interrupt ends a worker at once, but only here: half a result in the pipe would hang the parent."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        return _work(batch)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)

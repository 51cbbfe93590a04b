"""Runs case after case in one interpreter, and makes Pyodide behave as a judge's Python does."""

import atexit
import builtins
import contextlib
import functools
import importlib
import os
import sys
import threading
from collections.abc import Callable
from typing import Any

USUAL_RECURSION_LIMIT = 1000
KEPT_STREAMS = {1: os.dup(1), 2: os.dup(2)}
BUILTINS = dict(vars(builtins))
LIBRARYS_LRU_CACHE: Any = functools.lru_cache


def cache(function: Callable[..., object]) -> Callable[..., object]:
    """The library's cache is written in C, and a recursion through it fills the browser's small stack."""
    known: dict[object, object] = {}

    @functools.wraps(function)
    def remembering(*arguments: object, **named: object) -> object:
        key = (arguments, *named.items()) if named else arguments
        if key not in known:
            known[key] = function(*arguments, **named)
        return known[key]

    def cache_info() -> str:
        return f"CacheInfo(currsize={len(known)})"

    vars(remembering).update(cache_clear=known.clear, cache_info=cache_info)
    return remembering


def lru_cache(maxsize: object = 128, typed: bool = False) -> object:
    """A cache with a limit stays the library's, since forgetting may make a program too slow on a judge."""
    return cache if maxsize is None else LIBRARYS_LRU_CACHE(maxsize, typed)


def act_as_a_judges_python() -> None:
    vars(functools).update(cache=cache, lru_cache=lru_cache)
    # Programs use it for infinity, and here it would be only 2^31 - 1.
    sys.maxsize = 2**63 - 1
    # There are no threads. Programs start one only to get a larger stack.
    vars(threading).update(stack_size=lambda size=0: 0)
    thread: Any = threading.Thread
    thread.start = lambda self: self.run()
    thread.join = lambda self, timeout=None: None


def open_streams(input_path: str) -> None:
    """An earlier case may have closed or replaced any of them."""
    for number, kept in KEPT_STREAMS.items():
        os.dup2(kept, number)
    if (opened := os.open(input_path, os.O_RDONLY)) != 0:
        os.dup2(opened, 0)
        os.close(opened)
    streams = {
        name: open(number, mode, encoding="utf-8", closefd=False)  # noqa: SIM115
        for name, number, mode in [("stdin", 0, "r"), ("stdout", 1, "w"), ("stderr", 2, "w")]
    }
    vars(sys).update(streams, **{f"__{name}__": stream for name, stream in streams.items()})


def run_case(function: str, text: str) -> int:
    """The exit status."""
    judge = importlib.import_module("knightfold_judge")
    with open(judge.INPUT, "w") as file:
        file.write(text)
    open_streams(judge.INPUT)
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT)
    try:
        return 0 if judge.run(function) else 1
    except SystemExit as ending:
        return 1 if ending.code else 0
    finally:
        atexit._run_exitfuncs()
        for stream in (sys.stdout, sys.stderr):
            with contextlib.suppress(OSError, ValueError):
                stream.flush()
        vars(builtins).update(BUILTINS)
        # A file of the program's that is still open would close the next case's input.
        for name in ("solution", "__main__"):
            if (module := sys.modules.get(name)) and getattr(module, "__file__", "").startswith("knightfold"):
                vars(module).clear()


act_as_a_judges_python()
# The harness imports these, and they are slow to load.
for library in ("statistics", "random", "typing", "traceback", "string", "heapq"):
    importlib.import_module(library)

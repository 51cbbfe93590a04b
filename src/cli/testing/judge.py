"""Runs the `class Solution` of a file on the case on standard input, as an online judge does.

Its arguments are the file and the method to call.
"""

import bisect
import builtins
import collections
import contextlib
import copy
import functools
import heapq
import io
import itertools
import math
import operator
import random
import re
import runpy
import string
import sys
import traceback
import typing
from types import TracebackType

# A judge imports each of these, and then all that is in it. The built-ins come last, so that `pow` stays theirs.
MODULES = [string, re, copy, math, random, operator, bisect, heapq, itertools, functools, collections, typing, sys]
DEEPEST_RECURSION = 100_000


def judges_names() -> dict[str, object]:
    names: dict[str, object] = {}
    for module in [*MODULES, builtins]:
        public = getattr(module, "__all__", [name for name in dir(module) if not name.startswith("_")])
        names.update({name: getattr(module, name) for name in public})
    # `bisect` and `copy` are each a module and a function in it. The module wins.
    names.update({module.__name__: module for module in MODULES})
    return names


def show_error(kind: type[BaseException], error: BaseException, frames: "TracebackType | None") -> None:
    """Leaves out the frames that are not the solution's own."""
    while frames and frames.tb_frame.f_code.co_filename != PATH:
        frames = frames.tb_next
    traceback.print_exception(kind, error, frames)


PATH, METHOD = sys.argv[1:]
case = sys.stdin.read()
numbers = [int(word) for word in case.split()]
arguments = [numbers[2:], numbers[1]] if METHOD == "maxProfit" else numbers

sys.stdin = io.StringIO(case)
sys.excepthook = show_error
sys.setrecursionlimit(DEEPEST_RECURSION)
# What the solution prints is no part of its answer.
with contextlib.redirect_stdout(sys.stderr):
    solution = runpy.run_path(PATH, judges_names())["Solution"]()
    answer = getattr(solution, METHOD)(*arguments)
print(answer)

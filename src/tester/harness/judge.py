"""Runs a Python file as an online judge does. `mod.rs` has the protocol. It must run on Python 3.8.

Python is slow to start, so where it can fork, it runs case after case, each in a copy of itself. Its one argument is the
folder of the student's own file.
"""

from __future__ import annotations

import builtins
import importlib
import inspect
import os
import sys
import threading
import traceback
from types import ModuleType

PROGRAM = "knightfold_program.py"
DEFINITIONS = "knightfold_definitions.py"
INPUT = "knightfold_input.txt"
CASE_END = b"\x04"
# A judge imports each of these, and then all that is in it.
JUDGES_MODULES = (
    "string re copy statistics math random operator bisect heapq itertools functools collections typing sys"
)
DEEPEST_RECURSION = 100_000
# Room for so deep a recursion, even where each call passes through C, as one under `@cache` does.
STACK_BYTES = 255 << 20
MOST_FRAMES_SHOWN = 20


def judges_names() -> dict[str, object]:
    modules = [importlib.import_module(name) for name in JUDGES_MODULES.split()]
    # Python 3.8 has no `cache`.
    names: dict[str, object] = {"cache": importlib.import_module("functools").lru_cache(maxsize=None)}
    # The built-ins come last, so that `pow` stays theirs.
    for module in [*modules, builtins]:
        public = getattr(module, "__all__", [name for name in dir(module) if not name.startswith("_")])
        names.update({name: getattr(module, name) for name in public})
    # `bisect` and `copy` are each a module and a function in it. The module wins.
    names.update({module.__name__: module for module in modules})
    return names


JUDGES_NAMES = judges_names()


def load(path: str, module_name: str, names: dict[str, object]) -> ModuleType:
    with open(path, encoding="utf-8") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    module = sys.modules[module_name] = ModuleType(module_name)
    vars(module).update(names, __file__=path)
    exec(code, vars(module))  # noqa: S102
    return module


def argument(line: str) -> object:
    """A number, a list of numbers, or a list of cells. A cell is a tuple, so that it can go into a set."""
    numbers = [int(word) for word in line.replace("[", "").replace("]", "").split(",")]
    if line.startswith("[["):
        return list(zip(numbers[::2], numbers[1::2]))
    return numbers if line.startswith("[") else numbers[0]


def as_text(answer: object) -> str:
    if isinstance(answer, dict):
        return as_text(list(answer.values()))
    if isinstance(answer, (list, tuple, set, frozenset)):
        return f"[{', '.join(map(as_text, answer))}]"
    return "" if answer is None else str(answer)


def call(function: str) -> None:
    arguments = [argument(line) for line in sys.stdin.read().split()]
    *classes, name = function.split(".")
    sys.setrecursionlimit(DEEPEST_RECURSION)
    # What it has printed must be seen, even if it is stopped.
    sys.stdout = open(1, "w", buffering=1, encoding="utf-8", closefd=False)  # noqa: SIM115
    owner: object = load(DEFINITIONS, "solution", JUDGES_NAMES)
    for class_name in classes:
        owner = getattr(owner, class_name)()
    callee = getattr(owner, name)
    # A method may have been copied without its class.
    if not classes and inspect.getfullargspec(callee).args[:1] == ["self"]:
        callee = getattr(type("Solution", (), dict(vars(owner)))(), name)
    answer = callee(*arguments)
    print(f"\x02{as_text(answer)}\x03")


def show_error(error: BaseException) -> None:
    """Leaves out the frames that are not the solution's own."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename not in (PROGRAM, DEFINITIONS):
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames, limit=-MOST_FRAMES_SHOWN)


def run(function: str) -> bool:
    """Runs the case on standard input, and says whether it ended well. With no function, the file runs as a program."""
    try:
        if function:
            call(function)
        else:
            load(PROGRAM, "__main__", {})
    except Exception as error:  # noqa: BLE001
        show_error(error)
        return False
    return True


def run_or_fail(function: str) -> None:
    if not run(function):
        sys.stdout.flush()
        os._exit(1)


def run_from_file(function: str) -> None:
    """The input comes through the real descriptor, since programs read that in many ways."""
    os.dup2(os.open(INPUT, os.O_RDONLY), 0)
    if not function:
        run_or_fail(function)
        return
    threading.stack_size(STACK_BYTES)
    worker = threading.Thread(target=run_or_fail, args=(function,))
    worker.start()
    # Later versions of Python start no thread once the main one has ended, and a solution may want to.
    worker.join()


def end_as(status: int) -> None:
    """Ends in the way that the copy did."""
    if os.WIFSIGNALED(status):
        os.kill(os.getpid(), os.WTERMSIG(status))
    os._exit(os.WEXITSTATUS(status))


def main() -> None:
    # It comes last, so that someone's `random.py` does not hide the standard library's.
    sys.path.append(sys.argv.pop())
    cases = os.fdopen(os.dup(0), "rb")
    while heading := cases.readline():
        with open(INPUT, "wb") as file:
            file.write(cases.read(int(cases.readline())))
        if not hasattr(os, "fork") or os.fork() == 0:
            run_from_file(heading.decode().strip())
            return
        _, status = os.wait()
        if status != 0:
            end_as(status)
        os.write(1, CASE_END)


if __name__ == "__main__":
    main()

"""Runs a Python file on the case on standard input, as an online judge does.

Its arguments are the file and, for a `class Solution`, the method to call. It must run on Python 3.8.
"""

from __future__ import annotations

import sys

# Python puts the current folder first, where someone's `random.py` would hide the standard library's.
if sys.path[0] == "":
    del sys.path[0]

import builtins
import contextlib
import importlib
import io
import os
import threading
from types import ModuleType

# A judge imports each of these, and then all that is in it.
JUDGES_MODULES = (
    "string re copy statistics math random operator bisect heapq itertools functools collections typing sys"
)
DEEPEST_RECURSION = 100_000
# Room for so deep a recursion, even where each call passes through C, as one under `@cache` does.
STACK_BYTES = 255 << 20
MOST_FRAMES_SHOWN = 20
PYTHON_2_NAMES = ["xrange", "raw_input", "long", "unicode"]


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


def run_file(path: str, module: ModuleType) -> None:
    sys.modules[module.__name__] = module
    module.__file__ = path
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    exec(code, vars(module))  # noqa: S102


def run_script(path: str) -> None:
    run_file(path, ModuleType("__main__"))


def run_method(path: str, method: str) -> None:
    case = sys.stdin.buffer.read()
    numbers = [int(word) for word in case.split()]
    arguments = [numbers[2:], numbers[1]] if method == "maxProfit" else numbers

    module = ModuleType("solution")
    vars(module).update(judges_names())
    # The file may have a driver of its own, which reads the case, prints and exits. None of that is its answer.
    sys.stdin = io.TextIOWrapper(io.BytesIO(case))
    with contextlib.redirect_stdout(sys.stderr):
        with contextlib.suppress(SystemExit):
            run_file(path, module)
        answer = getattr(module.Solution(), method)(*arguments)
    print(answer)


def advice(error: BaseException) -> str | None:
    """What an error means, where its own message does not say."""
    message = str(error)
    uses_old_name = isinstance(error, NameError) and any(f"'{name}'" in message for name in PYTHON_2_NAMES)
    if uses_old_name or (isinstance(error, SyntaxError) and "call to 'print'" in message):
        return "This is Python 2. The test runs Python 3, which has range, input and print(...)."
    if isinstance(error, RecursionError) and sys.getrecursionlimit() >= DEEPEST_RECURSION:
        return "The recursion does not end, or it is far too deep. Check its base case."
    return None


def show_error(path: str, error: BaseException) -> None:
    """Leaves out the frames that are not the solution's own."""
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != path:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames, limit=-MOST_FRAMES_SHOWN)
    if meaning := advice(error):
        print(meaning, file=sys.stderr)


def judge(path: str, method: str | None) -> None:
    try:
        if method:
            run_method(path, method)
        else:
            run_script(path)
    except Exception as error:  # noqa: BLE001
        show_error(path, error)
        sys.stdout.flush()
        os._exit(1)


def main() -> None:
    path, *method = sys.argv[1:]
    sys.argv = [path]
    sys.path.append(os.path.dirname(os.path.abspath(path)))
    if not method:
        judge(path, None)
        return

    sys.setrecursionlimit(DEEPEST_RECURSION)
    threading.stack_size(STACK_BYTES)
    worker = threading.Thread(target=judge, args=(path, method[0]))
    worker.start()
    # Later versions of Python start no thread once the main one has ended, and a solution may want to.
    worker.join()


main()

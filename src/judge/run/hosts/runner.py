"""Runs a Python program on case after case, each in a fork of an interpreter that has run nothing.

SandboxPlan::host gives the protocol. An order is the program's folder, its source, two words that
only Java needs, and its arguments. The seed for hashing strings comes from the environment.
"""

import gc
import os
import sys

ORDERS, REPORTS = 3, 4
DECLINED = 2
# Loading these early shows only in sys.modules: they print nothing, and complete no other package.
QUIET_MODULES = {"array", "bisect", "collections", "copy", "functools", "heapq", "itertools",
                 "math", "operator", "re", "string"}


def prepare(folder: str, source: str) -> object:
    """Compiles the program and loads its modules. None if it has its own by one of their names."""
    with open(source, "rb") as file:
        code = compile(file.read(), source, "exec", dont_inherit=True)
    before = set(sys.modules)
    for name in QUIET_MODULES.intersection(code.co_names):
        __import__(name)
    own = {name.partition(".")[0] for name in os.listdir(folder)}
    return None if own & (set(sys.modules) - before) else code


def become(source: str, arguments: "list[str]") -> "dict[str, object]":
    """Sets up __main__ as the interpreter would have for the program, and returns its names."""
    sys.argv[:] = [source, *arguments]
    sys.path[0] = os.path.dirname(source)
    names = vars(sys.modules["__main__"])
    sys.modules["__main__"] = main = type(sys)("__main__")
    vars(main).update({name: names[name] for name in names if name.startswith("__")},
                      __doc__=None, __file__=source, __annotations__={})
    vars(main)["__loader__"].path = source
    return vars(main)


def has_work_for_the_end(modules_at_start: int) -> bool:
    """Whether the program has left a thread, a handler, an open file or another destructor."""
    return (len(sys.modules) != modules_at_start or "atexit" in sys.modules
            or "threading" in sys.modules or sys.stdout is not sys.__stdout__ or sys.stdout.closed
            or any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects()))))


def run_case(code: object, names: "dict[str, object]") -> None:
    """Tearing the interpreter down takes longer than most cases, so it is skipped if it can be."""
    modules = len(sys.modules)
    if not hasattr(gc, "freeze"):  # PyPy
        return exec(code, names)  # type: ignore[arg-type]
    gc.freeze()  # From here on, get_objects() lists only the program's.
    try:
        exec(code, names)  # type: ignore[arg-type]
        if not has_work_for_the_end(modules):
            sys.stdout.flush()
            os._exit(0)
    finally:
        gc.unfreeze()


def serve() -> None:
    orders = os.open(f"/dev/fd/{ORDERS}", os.O_RDONLY)
    is_prepared = False
    while order := os.read(orders, 1 << 16):
        folder, source, _, _, *arguments = os.fsdecode(order).split("\0")[:-1]
        if not is_prepared:
            code, is_prepared = prepare(folder, source), True
        if code is None:
            os.write(REPORTS, b"%d" % DECLINED)
        elif os.fork() == 0:
            os.closerange(ORDERS, orders + 1)
            return run_case(code, become(source, arguments))
        else:
            _, status, used = os.wait4(-1, 0)
            microseconds = 1e6 * (used.ru_utime + used.ru_stime)
            os.write(REPORTS, b"%d %d %d" % (status != 0, microseconds, used.ru_maxrss))


serve()

"""Runs one Python script for each request of protocol.h.

    python_server.py reuse|fork plain|counted SCRIPT

The server compiles the script, imports the library modules that it names, and forks a worker. With
`fork`, each worker runs the script once. With `reuse`, a worker goes on to further runs for as long
as it can tell that the script left no trace in the interpreter, and one that has only grown is
followed by another such. With `counted`, each line of the script that is run counts as a hit of an
edge in the table of coverage.h.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import mmap
import os
import resource
import struct
import sys
from _collections_abc import Callable, Mapping  # already loaded, unlike `collections`
from types import CodeType, FrameType, FunctionType, ModuleType

TYPE_CHECKING = False  # `typing` is not loaded unless the script asks for it
if TYPE_CHECKING:
    from typing import Any

CHANNEL = 3
COVERAGE = 4
EDGE_SLOTS = 1 << 13
MAX_REQUEST_BYTES = 4 + (1 << 16)
REPLY = struct.Struct("=iIqq")
REPLY_RETIRE = 1
REPLY_SAFER_MODE = 8
MICROSECONDS = struct.Struct("=q")

IS_CPYTHON = sys.implementation.name == "cpython"

# A worker has one high-water mark; past this, one run's peak would hide those of later runs.
MAX_REUSED_GROWTH_KB = 8 << 10

# Whatever a script can change in these shows in their namespaces, or is reset between runs.
REUSABLE_MODULES = frozenset(
    """__future__ __main__ abc array bisect builtins cmath collections copy dataclasses datetime
    enum fractions functools heapq io itertools json keyword math operator os pprint queue random
    re stat statistics string struct sys time types typing""".split()
)
PRELOADED_MODULES = REUSABLE_MODULES | {"decimal", "numpy", "threading"}

# What fast-input templates use of `os`. Any more, and the script may change the process itself.
REUSABLE_OS_NAMES = frozenset(
    "__file__ __name__ environ fstat getenv linesep name open path read sep sys write".split()
)
# Clocks that would go on from the previous run, and state that no namespace shows.
UNREUSABLE_NAMES = frozenset(
    "addaudithook process_time process_time_ns thread_time clock_gettime setswitchinterval".split()
)


def names_in(code: CodeType) -> set[str]:
    """Every global, attribute, module and string that the code mentions."""
    names = set(code.co_names)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            names |= names_in(constant)
        elif isinstance(constant, str):
            names.add(constant)
    return names | {name.partition(".")[0] for name in names}


def preload(names: set[str], script_folder: str) -> None:
    for name in sorted(names & PRELOADED_MODULES):
        __import__(name)
    for name in sys.modules:
        if os.path.exists(os.path.join(script_folder, name + ".py")):
            sys.exit(f"{name}.py hides a library module, which only a cold run gets right")
    sys.path[0] = script_folder


def may_reuse(names: set[str]) -> bool:
    # Without reference counts, a file that one run dropped would be closed during another.
    if not IS_CPYTHON or getattr(sys.stdout, "write_through", False):
        return False
    if "os" in names and not names & set(dir(os)) <= REUSABLE_OS_NAMES:
        return False
    return not names & (UNREUSABLE_NAMES | (sys.modules.keys() - REUSABLE_MODULES))


def hide_server_frames(count: int) -> None:
    """Makes recursion fail at exactly the depth at which it does in a cold run."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    most = 2**31 - 1 - count
    set_limit(get_limit() + count)
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - count,
        setrecursionlimit=lambda n: set_limit(min(n, most) + count if 0 < n < 2**31 else n),
    )


def exit_status(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) & 0xFF
    print(request.code, file=sys.stderr)
    return 1


def flush_streams() -> bool:
    try:
        for stream in (sys.stdout, sys.stderr):
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
    except Exception:
        return False
    return True


def shut_down(namespace: dict[str, object]) -> bool:
    """Does what a script can see of CPython's exit. Returns whether all output was written."""
    if "threading" in sys.modules and len(sys.modules["threading"].enumerate()) > 1:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flushed = flush_streams()
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__
    while namespace:  # last first, so that destructors still find the classes and imports
        namespace.popitem()
    gc.collect()
    flush_streams()
    return flushed


def count_lines(path: str) -> None:
    """From now on, counts the lines of that file that are run, on any thread."""
    hits = memoryview(mmap.mmap(COVERAGE, 4 * EDGE_SLOTS)).cast("I")
    os.close(COVERAGE)

    def count(frame: FrameType, _event: str, _argument: object) -> Callable[..., Any]:
        hits[(frame.f_lineno or 0) % EDGE_SLOTS] += 1
        return count

    def enter(frame: FrameType, _event: str, _argument: object) -> Callable[..., Any] | None:
        return count if frame.f_code.co_filename == path else None

    if "threading" in sys.modules:
        sys.modules["threading"].settrace(enter)
    sys.settrace(enter)


class Script:
    # Below the script's own: the server's module, main, Worker.serve and Script.run.
    SERVER_FRAMES = 4

    def __init__(self, path: str) -> None:
        self.path = path
        with open(path, "rb") as source:
            self.code = compile(source.read(), path, "exec", dont_inherit=True)

    def run(self, arguments: list[str]) -> int:
        """Returns the exit status."""
        sys.argv = [self.path, *arguments]
        sys.modules["__main__"] = ModuleType("__main__")
        namespace = vars(sys.modules["__main__"])
        namespace.update(__builtins__=builtins, __file__=self.path, __cached__=None)
        status = 0
        try:
            FunctionType(self.code, namespace)()
        except SystemExit as request:
            status = exit_status(request)
        except BaseException as error:
            trace = error.__traceback__.tb_next if error.__traceback__ else None
            sys.excepthook(type(error), error.with_traceback(trace), trace)
            del trace
            status = 1
        if not IS_CPYTHON:  # only the interpreter knows which files are still to be flushed
            sys.exit(status)
        return status if shut_down(namespace) else 120


def reachable_namespaces(names: set[str]) -> list[Mapping[str, object]]:
    """Those of the library modules and classes that a script mentions, except `sys`."""
    wanted = (names | {"builtins"}) - {"sys", "__main__"}
    modules = [vars(module) for name, module in sys.modules.items() if name in wanted]
    members = [module[name] for module in modules for name in names & module.keys()]
    return [*modules, *(vars(member) for member in members if isinstance(member, type))]


class Interpreter:
    """The state of the interpreter before a script's first run."""

    def __init__(self, names: set[str]) -> None:
        self.descriptors = [os.dup(fd) for fd in range(3)]
        self.encoding, self.errors = sys.stdin.encoding, sys.stdin.errors
        self.recursion_limit = sys.getrecursionlimit()
        self.digit_limit = getattr(sys, "get_int_max_str_digits", lambda: None)()
        self.namespaces = reachable_namespaces(names)
        self.copies = [dict(namespace) for namespace in self.namespaces]
        self.system = vars(sys).copy()
        self.settings = self.read_settings()
        self.peak_kb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

    @staticmethod
    def read_settings() -> tuple[object, ...]:
        sizes = len(vars(sys)), len(sys.modules), len(sys.path), len(os.environ)
        return sizes, sys.gettrace(), sys.getprofile(), sys.stderr.closed

    def is_unchanged(self) -> bool:
        return self.namespaces == self.copies and self.read_settings() == self.settings

    def reset(self) -> None:
        vars(sys).update(self.system)
        sys.setrecursionlimit(self.recursion_limit)
        if self.digit_limit is not None:
            sys.set_int_max_str_digits(self.digit_limit)
        for fd, copy in enumerate(self.descriptors):  # `open(0)` closes it when done
            os.dup2(copy, fd)
        stdin = open(0, "r", -1, self.encoding, self.errors, "\n", closefd=False)
        stdout = open(1, "w", -1, self.encoding, self.errors, "\n", closefd=False)
        vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)


def await_request() -> list[str]:
    message = b""
    while len(message) < 4 or len(message) < 4 + int.from_bytes(message[:4], sys.byteorder):
        part = os.read(CHANNEL, MAX_REQUEST_BYTES)
        if not part:
            os._exit(0)
        message += part
    return [os.fsdecode(word) for word in message[4:].split(b"\0")[:-1]]


def cpu_microseconds(usage: resource.struct_rusage) -> int:
    return round((usage.ru_utime + usage.ru_stime) * 1e6)


def has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


class Worker:
    """A worker replies for each run that it survives, and the server for the one that ends it."""

    def __init__(self, script: Script) -> None:
        self.script = script
        # Shared between the two: the CPU time that the worker has already replied for.
        self.reported = mmap.mmap(-1, MICROSECONDS.size)
        self.only_grew = mmap.mmap(-1, 1)

    def serve(self, interpreter: Interpreter | None) -> None:
        """Does not return."""
        arguments = await_request()
        if interpreter is None:
            os.close(CHANNEL)
            os._exit(self.script.run(arguments))
        reported = 0
        while True:
            interpreter.reset()
            status = self.script.run(arguments)
            usage = resource.getrusage(resource.RUSAGE_SELF)
            if not interpreter.is_unchanged():
                os._exit(status)
            if usage.ru_maxrss > interpreter.peak_kb + MAX_REUSED_GROWTH_KB:
                self.only_grew[0] = True
                os._exit(status)
            spent = cpu_microseconds(usage) - reported
            reported += spent
            MICROSECONDS.pack_into(self.reported, 0, reported)
            os.write(CHANNEL, REPLY.pack(status << 8, 0, spent, usage.ru_maxrss))
            arguments = await_request()

    def await_end(self, pid: int, flags: int) -> None:
        _, status, usage = os.wait4(pid, 0)
        spent = cpu_microseconds(usage) - MICROSECONDS.unpack(self.reported)[0]
        MICROSECONDS.pack_into(self.reported, 0, 0)
        flags |= REPLY_RETIRE if has_children() else 0
        os.write(CHANNEL, REPLY.pack(status, flags, spent, usage.ru_maxrss))


def main() -> None:
    way, tracing, path = sys.argv[1:]
    script = Script(path)
    names = names_in(script.code)
    preload(names, os.path.dirname(os.path.realpath(path)))
    reuse = way == "reuse" and may_reuse(names)
    worker = Worker(script)
    if IS_CPYTHON:
        hide_server_frames(Script.SERVER_FRAMES)
        gc.freeze()  # a collection would otherwise touch, and so copy, every page of the server
    if tracing == "counted":
        count_lines(path)
    os.write(CHANNEL, REPLY.pack(0, 0, 0, 0))
    while True:
        pid = os.fork()
        if pid == 0:
            worker.serve(Interpreter(names) if reuse else None)
        worker.await_end(pid, REPLY_SAFER_MODE if way == "reuse" and not reuse else 0)
        reuse, worker.only_grew[0] = bool(worker.only_grew[0]), False


if __name__ == "__main__":
    main()

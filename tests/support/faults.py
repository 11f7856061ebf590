"""Full disks, read-only folders, drives without locks and kills, all dealt by the kernel.

A test is skipped on a system that cannot deal its fault.
"""

import ctypes
import errno
import gc
import io
import os
import pickle
import platform
import shutil
import signal
import sqlite3
import struct
import sys
import traceback
import warnings
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from functools import partial
from itertools import count
from unittest.mock import patch

import pytest

_FILE_EVENTS = {"os.rename", "os.remove", "os.rmdir", "os.truncate"}
_SYSTEM_CALLS = {"x86_64": (72, 73), "aarch64": (25, 32)}  # fcntl and flock


@contextmanager
def full_disk(room=0):
    """This process can write no file beyond its first `room` bytes."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with ExitStack() as stack:
        # The limit would also cut short cached bytecode, and the files that capture output.
        stack.enter_context(patch.object(sys, "dont_write_bytecode", True))
        for stream, redirect in (sys.stdout, redirect_stdout), (sys.stderr, redirect_stderr):
            with suppress(io.UnsupportedOperation):
                stream.fileno()
                held = stack.enter_context(redirect(io.StringIO()))
                stack.callback(lambda stream=stream, held=held: stream.write(held.getvalue()))
        stack.callback(signal.signal, signal.SIGXFSZ, signal.signal(signal.SIGXFSZ, signal.SIG_IGN))
        stack.callback(resource.setrlimit, resource.RLIMIT_FSIZE, limits)
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
        yield


@contextmanager
def read_only(folder):
    """With all that is in it, and even for root."""
    modes = {path: path.stat().st_mode for path in (folder, *folder.rglob("*"))}
    with ExitStack() as stack:
        for path, mode in modes.items():
            stack.callback(path.chmod, mode)
            path.chmod(mode & ~0o222)
        if sys.platform == "linux":
            stack.enter_context(_bound_by_permissions())
        with suppress(PermissionError):
            (folder / "probe").touch()
            pytest.skip("permissions do not bind this user")
        yield


@contextmanager
def _bound_by_permissions():
    """Lays down CAP_DAC_OVERRIDE, for this thread and those that it starts."""
    libc, header = ctypes.CDLL(None), (ctypes.c_uint32 * 2)(0x20080522, 0)
    capabilities = (ctypes.c_uint32 * 6)()
    libc.capget(header, capabilities)
    effective = capabilities[0]
    capabilities[0] &= ~0b10
    libc.capset(header, capabilities)
    try:
        yield
    finally:
        capabilities[0] = effective
        libc.capset(header, capabilities)


class Child:
    """Does the action in a fork of this process."""

    def __init__(self, action):
        if not hasattr(os, "fork"):
            pytest.skip("this system cannot fork")
        self._reader, writer = os.pipe()
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            self.pid = os.fork()
        if not self.pid:
            try:
                with os.fdopen(writer, "wb") as pipe:
                    pipe.write(_outcome_of(action))
            finally:
                os._exit(0)
        os.close(writer)

    def result(self):
        """What the action returned, or the signal that ended it."""
        with os.fdopen(self._reader, "rb") as pipe:
            outcome = pipe.read()
        if os.WIFSIGNALED(status := os.waitpid(self.pid, 0)[1]):
            return signal.Signals(os.WTERMSIG(status))
        kind, value = pickle.loads(outcome)
        return value if kind == "returned" else getattr(pytest, kind)(value)


def _outcome_of(action):
    try:
        return pickle.dumps(("returned", action()))
    except pytest.skip.Exception as reason:
        return pickle.dumps(("skip", str(reason)))
    except BaseException:
        return pickle.dumps(("fail", traceback.format_exc()))


def at_once(actions):
    """The results of children that all begin at one signal."""
    gate, opener = os.pipe()

    def when_told(action):
        os.read(gate, 1)
        # On a busy machine, a crowd of writers can keep one of them waiting for seconds.
        with (
            patch("arcade.storage.database.access.LOCK_WAIT_SECONDS", 60),
            patch("arcade.storage.database.connection.LOCK_WAIT_SECONDS", 60),
        ):
            return action()

    children = [Child(partial(when_told, action)) for action in actions]
    os.write(opener, bytes(len(children)))
    os.close(gate), os.close(opener)
    return [child.result() for child in children]


def killed_at_step(number, action):
    """Says whether the action, done by a child, got as far as its SIGKILL. A step, counted from
    0, is an SQL statement, or the opening for writing, renaming or removal of a file."""

    def doomed():
        steps, connect = count(), sqlite3.connect

        def step(_statement=""):
            if next(steps) == number:
                os.kill(os.getpid(), signal.SIGKILL)

        def traced(*arguments, **options):
            connection = connect(*arguments, **options)
            connection.set_trace_callback(step)
            return connection

        def audit(event, details):
            if event in _FILE_EVENTS or (event == "open" and details[2] & os.O_WRONLY):
                step()

        for connection in _open_connections():
            with suppress(sqlite3.ProgrammingError):
                connection.set_trace_callback(step)
        sys.dont_write_bytecode, sqlite3.connect = True, traced
        sys.addaudithook(audit)
        action()

    return Child(doomed).result() == signal.SIGKILL


def _open_connections():
    return [
        each for each in gc.get_referrers(sqlite3.Connection) if type(each) is sqlite3.Connection
    ]


def killed_writing_past(size, action):
    """Says whether the action, done by a child, died in a write beyond that size of file. Unlike
    a kill between steps, this can strike in the middle of a commit or of a line."""
    resource = pytest.importorskip("resource")

    def doomed():
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with full_disk(size):
            signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
            action()

    return Child(doomed).result() == signal.SIGXFSZ


def every_moment_of(action, home, scratch, *, stride=1, kill=killed_at_step):
    """Copies of the data folder, as kills at one step after another have left it. The action is
    then done undisturbed."""
    home.mkdir(exist_ok=True)
    before, moments = shutil.copytree(home, scratch / "before-the-kills"), []
    for step in count(0, stride):
        if was_killed := kill(step, action):
            moments.append(shutil.copytree(home, scratch / f"moment-{step}"))
        _put_back(before, home)
        if not was_killed:
            break
    assert moments
    action()
    return moments


def _put_back(before, home):
    """In place, since this process may have the database open."""
    for path in sorted(home.rglob("*"), reverse=True):
        if not (before / path.relative_to(home)).exists():
            path.rmdir() if path.is_dir() else path.unlink()
    shutil.copytree(before, home, dirs_exist_ok=True)


def refuse_locks(error=errno.ENOLCK):
    """As some network drives do. It cannot be undone, so it is for a `Child`."""
    if sys.platform != "linux" or platform.machine() not in _SYSTEM_CALLS or sys.maxsize < 2**32:
        pytest.skip("no seccomp filter for this system")
    fcntl, flock = _SYSTEM_CALLS[platform.machine()]
    load, if_equal, if_above, answer = 0x20, 0x15, 0x25, 0x06
    program = [  # operation, lines to skip if true and if false, operand
        (load, 0, 0, 0),  # the system call
        (if_equal, 4, 0, flock),
        (if_equal, 0, 4, fcntl),
        (load, 0, 0, 24),  # its command: F_GETLK, F_SETLK and F_SETLKW are 5 to 7
        (if_above, 0, 2, 4),
        (if_above, 1, 0, 7),
        (answer, 0, 0, 0x00050000 | error),
        (answer, 0, 0, 0x7FFF0000),  # allowed
    ]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *line) for line in program))
    header = struct.pack("HP", len(program), ctypes.addressof(code))
    prctl, no_new_privileges, set_seccomp, by_filter = ctypes.CDLL(None).prctl, 38, 22, 2
    if prctl(no_new_privileges, 1, 0, 0, 0) or prctl(set_seccomp, by_filter, header, 0, 0):
        pytest.skip("seccomp filters are not allowed here")

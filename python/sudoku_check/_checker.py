"""Running `sudoku calls` processes, each of which serves one call at a time. internal/cli/calls.go has the protocol."""

import contextlib
import os
import queue
import re
import struct
import subprocess
import threading
from typing import Any

from sudoku_check._program import PROGRAM

COMMAND = [PROGRAM, "calls"]
LENGTHS = struct.Struct("<QQ")
PATIENCE = 0.05  # seconds to wait for a busy process; so short calls share a few, and a long one holds up no other

_running: set[Any] = set()
_idle: queue.SimpleQueue[Any] = queue.SimpleQueue()
_opening = threading.RLock()  # a fork waits for it, or the child would get pipes that it cannot find


def call(arguments: list[str], *data: Any) -> str:
    """Run the command on some buffers of bytes, and return its output. Its errors are the caller's mistakes."""
    joined = "\0".join(arguments).encode()
    output, errors = _send([LENGTHS.pack(len(joined), sum(map(len, data))) + joined, *data])
    if complaint := re.search("^sudoku: (?:-: )?(.*)", errors, re.MULTILINE):
        raise ValueError(complaint[1])
    return output


def _send(request: list[Any]) -> tuple[str, str]:
    try:
        return _exchange(_idle.get(bool(_running), PATIENCE), request)
    except (queue.Empty, RuntimeError):  # it may have been killed, so a new one gets a try
        pass
    with _opening:
        # The pipes have no buffer for a fork to copy.
        pipe = subprocess.PIPE
        process = subprocess.Popen(COMMAND, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe)
        _running.add(process)
    return _exchange(process, request)


def _exchange(process: Any, request: list[Any]) -> tuple[str, str]:
    try:
        with contextlib.suppress(BrokenPipeError):  # the read reports a dead process
            for part in request:
                rest = memoryview(part)
                while rest:
                    rest = rest[process.stdin.write(rest) :]
        output, errors = LENGTHS.unpack(_read(process, LENGTHS.size))
        reply = _read(process, output).decode(), _read(process, errors).decode()
    except BaseException:  # such as Ctrl-C, which must stop the work, and leave no reply for the next call
        process.kill()
        process.wait()
        _close(process)
        raise
    _idle.put(process)
    return reply


def _read(process: Any, length: int) -> bytearray:
    data = bytearray()
    while len(data) < length:
        chunk = process.stdout.read(min(length - len(data), 1 << 16))
        if not chunk:
            message = process.stderr.read().decode(errors="replace").strip()
            raise RuntimeError(f"sudoku ended with status {process.wait()}: {message}")
        data += chunk
    return data


def _close(process: Any) -> None:
    with _opening:
        _running.discard(process)
        for pipe in (process.stdin, process.stdout, process.stderr):
            pipe.close()


def _leave_parent() -> None:
    """In a forked child, let go of the parent's processes, and of locks that its threads held."""
    global _idle, _opening
    _idle, _opening = queue.SimpleQueue(), threading.RLock()
    for process in list(_running):
        process.poll()  # this marks it as someone else's to wait for
        _close(process)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=lambda: _opening.acquire(),
        after_in_parent=lambda: _opening.release(),
        after_in_child=_leave_parent,
    )

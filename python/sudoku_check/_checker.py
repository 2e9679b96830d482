"""A running `sudoku check`, shared by threads, and replaced after a fork or its death."""

from __future__ import annotations

import contextlib
import json
import os
import subprocess
import threading
from typing import IO, Any

from sudoku_check._program import PROGRAM

COMMAND = [PROGRAM, "check", "--input", "jsonl", "--format", "json", "--jobs", "1", "--extract"]
COMMAND += ["--puzzle-column", "puzzle", "--answer-column", "answer"]
MAX_RECORD = 1 << 20  # bytes; this bounds the time and memory that one record can take


def request(puzzle: str, reply: str) -> bytes:
    """Return the line that asks for one result. It takes only text, because a list would get a result for each item."""
    text = json.dumps({"puzzle": puzzle, "answer": reply[:MAX_RECORD]}, ensure_ascii=False)
    line = (text + "\n").encode(errors="backslashreplace")  # a lone surrogate becomes its JSON escape
    return request(puzzle, "") if reply and len(line) > MAX_RECORD else line


class Checker:
    """A process that writes one line for each line it reads. Its pipes have no buffer for a fork to copy."""

    def __init__(self, *flags: str) -> None:
        self.flags = flags
        self.process: subprocess.Popen[bytes] | None = None
        self._reset()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(
                before=lambda: self.opening.acquire(),
                after_in_parent=lambda: self.opening.release(),
                after_in_child=self._reset,
            )

    def _reset(self) -> None:
        """In a forked child, let go of the parent's process, and of locks that its threads held."""
        self.calling = threading.Lock()
        self.opening = threading.RLock()  # a fork waits for it, or the child would get pipes it cannot find
        self.writing = threading.Lock()  # a pipe must not be closed, and its number reused, under a write
        self.unread = False  # whether the process may owe results to a call that has ended
        self._close()

    def check(self, requests: list[bytes]) -> list[Any]:
        with self.calling:
            try:
                return self._exchange(requests)
            except RuntimeError:  # the process may have been killed, so a new one gets a try
                return self._exchange(requests)
            finally:
                if self.unread:
                    self._stop()

    def _exchange(self, requests: list[bytes]) -> list[Any]:
        if self.unread:
            self._stop()
        self.unread = True
        if self.process is None:
            with self.opening:
                pipe = subprocess.PIPE
                self.process = subprocess.Popen([*COMMAND, *self.flags], bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe)
        stdin, stdout, stderr = self.process.stdin, self.process.stdout, self.process.stderr
        assert stdin and stdout and stderr
        if len(requests) == 1:
            self._write(stdin, requests[0])
        else:  # results must be read meanwhile, or both pipes fill up
            threading.Thread(target=self._write, args=(stdin, b"".join(requests)), daemon=True).start()
        output, owed = bytearray(), len(requests)
        while owed > 0:
            chunk = stdout.read(1 << 16)
            if not chunk:
                message = stderr.read().decode(errors="replace").strip()
                raise RuntimeError(f"sudoku ended with status {self.process.wait()}: {message}")
            output += chunk
            owed -= chunk.count(b"\n")
        try:
            results = [json.loads(line) for line in output.splitlines()]
        except ValueError as error:
            raise RuntimeError("sudoku wrote something other than JSON") from error
        if owed:
            raise RuntimeError("sudoku wrote more results than there were requests")
        self.unread = False
        return results

    def _write(self, pipe: IO[bytes], data: bytes) -> None:
        rest = memoryview(data)
        with self.writing, contextlib.suppress(BrokenPipeError, ValueError):  # the reader reports a dead process
            while rest:
                rest = rest[pipe.write(rest) :]

    def _stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()
        self._close()

    def _close(self) -> None:
        with self.writing, self.opening:
            process, self.process = self.process, None
            if process:
                process.poll()  # in a forked child, this marks it as someone else's to wait for
                for pipe in filter(None, (process.stdin, process.stdout, process.stderr)):
                    pipe.close()

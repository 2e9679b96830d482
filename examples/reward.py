"""Rewards for Sudoku answers, judged by the rules. Copy this file, and put `sudoku` on the PATH.

Both functions may be called from any thread, and after a fork. They raise OSError if the
checker cannot be started and RuntimeError if it fails, so a 0 is always a verdict.
"""

from __future__ import annotations

import contextlib
import json
import os
import subprocess
import threading
from collections.abc import Iterable
from typing import IO, Any

COMMAND = ["sudoku", "check", "--input", "jsonl", "--format", "json", "--jobs", "1"]
COMMAND += ["--puzzle-column", "puzzle", "--answer-column", "answer"]
MAX_RECORD = 1 << 20  # bytes; the checker reads nothing of a longer line, not even its puzzle


def rewards(puzzles: Iterable[str], replies: Iterable[str | None]) -> list[float]:
    """Return 1 for each raw reply whose last board solves its puzzle, and 0 for each other one.

    A malformed or conflicting puzzle raises ValueError, since no reply to it could ever score.
    """
    requests = []
    for puzzle, reply in zip(puzzles, replies, strict=True):
        if not isinstance(reply, (str, type(None))):
            raise TypeError(f"a reply must be a string or None, not {type(reply).__name__}")
        requests.append(_request(puzzle, reply))
    results = _extracting.check(requests)
    for i, result in enumerate(results):
        if result["status"] != "valid":
            raise ValueError(f"puzzles[{i}]: {result.get('error', {}).get('message', 'a digit repeats')}")
    return [float(result["ok"]) for result in results]


def reward(puzzle: str, answer: str | None) -> float:
    """Return 1 for a right answer with no prose around it, and 0 for anything else, even a bad puzzle."""
    return float(_plain.check([_request(puzzle, answer)])[0]["ok"])


def _request(puzzle: object, answer: object) -> bytes:
    # Only strings are sent, because a list of answers would get a result for each.
    puzzle, answer = (value if isinstance(value, str) else json.dumps(value) for value in (puzzle, answer))
    text = json.dumps({"puzzle": puzzle, "answer": answer}, ensure_ascii=False)
    line = (text + "\n").encode(errors="backslashreplace")  # a lone surrogate becomes its JSON escape
    return _request(puzzle, "") if answer and len(line) > MAX_RECORD else line


class _Checker:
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


_plain, _extracting = _Checker(), _Checker("--extract")

if __name__ == "__main__":
    for attempt in ["1234341221434321", "1243\n3421\n2134\n4312", "1234341223414123", "I give up."]:
        print(reward("12..34..21..43..", attempt))

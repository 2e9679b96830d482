"""What `check` and `grade` return."""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any, SupportsIndex

from sudoku_check._columns import outputs

CODING_ROWS = 64  # the first rows of an array, which settle its coding
PLACES = ("file", "record", "line", "column")  # in a request, which the user never sees


class Results:
    """A status for each board. Indexing or iterating gives evidence, for which the board is judged again."""

    def __init__(self, lines: str, passed: str, arguments: list[str], *columns: Any) -> None:
        self._lines, self._passed, self._arguments, self._columns = lines, passed, arguments, columns
        self._length = lines.count("\n")

    @cached_property
    def ok(self) -> Any:
        """Whether each board passed: a numpy array, or a list if numpy is not installed."""
        # Each line becomes one byte, so a board that passes costs no object.
        flags = re.sub(rb"[^\n].*\n", b"\0", self._lines.encode().replace(self._passed.encode(), b""))
        passed = bytearray(flags.replace(b"\n", b"\1"))
        try:
            import numpy
        except ImportError:
            return list(map(bool, passed))
        return numpy.frombuffer(passed, bool)

    @cached_property
    def status(self) -> list[str]:
        """Each board's status, or its answer's."""
        return list(map(sys.intern, self._lines.split()))

    def __len__(self) -> int:
        return self._length

    def __bool__(self) -> bool:
        """Whether all passed, so that `assert check(boards)` can fail."""
        return all(self.ok)

    def __repr__(self) -> str:
        return f"Results({dict(Counter(self.status))})"

    def __iter__(self) -> Iterator[Any]:
        return self._evidence(*self._columns)

    def __getitem__(self, index: SupportsIndex) -> Any:
        """Return one board's evidence: a dict, as the command's JSON has it."""
        first = self._columns[0]
        row, within = divmod(range(len(self))[index], len(self) // len(first))  # a row of an array may have many boards
        if isinstance(first, list):
            return next(self._evidence(*[[column[row]] for column in self._columns]))
        evidence = list(self._evidence(first[sorted({*range(len(first))[:CODING_ROWS], row})]))
        return evidence[min(row, CODING_ROWS) * len(self) // len(first) + within]

    def _evidence(self, *columns: Any) -> Iterator[Any]:
        for output in outputs([*self._arguments, "--format=json"], *columns):
            for line in output.split("\n")[:-1]:
                yield json.loads(line, object_hook=_without_places)


def _without_places(fields: dict[str, Any]) -> Any:
    return {key: fields[key] for key in fields if key not in PLACES}

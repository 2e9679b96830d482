"""Columns of boards, and how they go to the checker: an array as npy, and anything else as JSON Lines."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from sudoku_check._checker import call
from sudoku_check._text import ASSISTANT, Record, text_of

ROWS_IN_A_CALL = 1 << 16  # this bounds the memory of a request and its reply
LONGEST_TEXT = 1 << 20  # characters; a longer one counts as empty, which bounds the time that it can take
TEXT_FORM = b"123456789ABCDEFGHIJKLMNOP"  # the digits, as the command writes them
NOT_MANY = "want many boards, not a single board or a whole table; pass [board], or one of the table's columns"


def column_of(values: Any, roles: tuple[str, ...], symbols: str | None) -> Any:
    """Return an array of many boards as numpy's, and anything else as a list of texts."""
    if isinstance(values, (str, bytes, Mapping)) or hasattr(values, "columns"):
        raise TypeError(NOT_MANY)
    if hasattr(values, "arr"):  # of polars' columns, only lists keep their nulls and names in numpy
        kind = str(values.dtype)
        values = values.arr.to_list() if kind.startswith("Array") else values
        values = values if kind.startswith(("Array", "List")) else values.to_list()
    if hasattr(values, "__array__"):
        values = _to_numpy(values)
        if values.ndim > 1 and values.dtype != object and len(values):
            return values
        values = values.tolist()
    items = list(values)
    if set(map(type, items)) != {str}:
        _read_arrays(items, roles, symbols)
        items = [text_of(item, roles) for item in items]
    return items


def texts_of(values: Any, roles: tuple[str, ...], symbols: str | None) -> list[str]:
    column = column_of(values, roles, symbols)
    return column if isinstance(column, list) else _array_texts(column, symbols)


def outputs(arguments: list[str], puzzles: Any, *replies: list[str]) -> Iterator[str]:
    """Yield a command's output in parts, with one line for each puzzle."""
    if not isinstance(puzzles, list):
        header = repr({"descr": puzzles.dtype.str, "fortran_order": False, "shape": puzzles.shape}).encode()
        output = call(arguments, b"\x93NUMPY\1\0" + len(header).to_bytes(2, "little") + header, puzzles.ravel().view("B"))
        if output.count("\n") % len(puzzles):
            raise TypeError(NOT_MANY)
        yield output
        return
    # With --extract a text is a prompt, which has one puzzle however many boards it holds.
    arguments = [*arguments, "--input=jsonl", "--extract", "--puzzle-column=puzzle"]
    if arguments[0] != "count":
        arguments.append("--answer-column=answer" if replies else "--no-answers")
    for start in range(0, len(puzzles), ROWS_IN_A_CALL):
        parts = [column[start : start + ROWS_IN_A_CALL] for column in (puzzles, *replies)]
        output = call(arguments, _json_lines(parts).encode(errors="backslashreplace"))  # a lone surrogate is escaped
        if output.count("\n") != len(parts[0]):
            raise RuntimeError("sudoku did not write one result for each board")
        yield output


def _json_lines(columns: list[list[str]]) -> str:
    if len(columns) == 1 and _need_no_escapes(columns[0]):
        return '{"puzzle":"' + '"}\n{"puzzle":"'.join(columns[0]) + '"}\n'
    rows = map(',"answer":'.join, zip(*[map(_field, column) for column in columns]))
    return '{"puzzle":' + '}\n{"puzzle":'.join(rows) + "}\n"


def _need_no_escapes(texts: list[str]) -> bool:
    """This is several times faster than escaping. The checker's JSON allows the other control characters."""
    whole = "".join(texts)
    return not any(mark in whole for mark in '"\\\n\r\0') and max(map(len, texts)) <= LONGEST_TEXT


def _field(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        return '""'
    return text if isinstance(text, Record) else json.encoder.encode_basestring_ascii(text)


def _to_numpy(array: Any) -> Any:
    return (array.detach().cpu() if hasattr(array, "detach") else array).__array__()


def _read_arrays(items: list[Any], roles: tuple[str, ...], symbols: str | None) -> None:
    """Replace each array of numbers by its text. Those of one shape are read as one array, so in one coding."""
    by_shape: dict[object, dict[int, Any]] = {}
    for i, item in enumerate(items):
        if roles == ASSISTANT and _is_one_hot(item):
            raise ValueError(f"replies[{i}] has a list for each cell, such as one-hot values or logits, and not a digit")
        if hasattr(item, "__array__") and (array := _to_numpy(item)).ndim and array.dtype.kind in "biuf":
            by_shape.setdefault(array.shape, {})[i] = array
    for arrays in by_shape.values():
        import numpy

        try:
            for i, text in zip(arrays, _array_texts(numpy.array(list(arrays.values())), symbols, len(arrays))):
                items[i] = text
        except (TypeError, ValueError):  # a puzzle is then malformed, but a reply must not score 0
            if roles == ASSISTANT:
                raise


def _is_one_hot(item: Any) -> bool:
    """Whether it is lists of one length, and about as many as the square of that. A board has far fewer rows."""
    if not isinstance(item, list) or not item or set(map(type, item)) != {list}:
        return False
    rows = sum(item, []) if item[0] and isinstance(item[0][0], list) else item
    widths = {len(row) if isinstance(row, list) else 0 for row in rows}
    return len(widths) == 1 and len(rows) >= (widths.pop() - 1) ** 2 >= 9


def _array_texts(array: Any, symbols: str | None, count: int = 0) -> list[str]:
    if array.dtype.kind == "f" and (array % 1 > 0).any():
        raise ValueError("the array holds fractions, such as logits, and not digits")
    output = "".join(outputs(["check", "--format=board", f"--symbols={symbols or ''}"], array))
    if symbols:
        output = output.translate(dict(zip(TEXT_FORM, symbols)))
    texts = [text or "an array with a number that is no digit" for text in output.splitlines()]
    if count not in (0, len(texts)):
        raise ValueError(f"an array of shape {array.shape[1:]} is not one board")
    return texts

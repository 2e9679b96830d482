"""Checks that filtered Parquet comes back from four readers as the rows that were kept."""

import datetime
import decimal
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import duckdb
import pandas as pd
import polars as pl
import polars.testing
import pyarrow as pa
import pyarrow.parquet as pq

GOOD = ".3...17.8...3.7......9....69..5...82..7.8..9.86.....5.7..4.....2.5.3.....8.....25"
BAD = "3" + GOOD[1:]
ROWS = 3000  # more than a block of DuckDB's delta encoding
rng = random.Random(1)
PUZZLES = [BAD] + [rng.choice([GOOD, BAD]) for _ in range(ROWS - 1)]
KEPT = [row for row, puzzle in enumerate(PUZZLES) if puzzle == GOOD]

Writer = Callable[[Path], object]


def column(make: Callable[[], object], arrow_type: Any) -> Any:
    return pa.array([None if rng.random() < 0.2 else make() for _ in range(ROWS)], arrow_type)


def some(make: Callable[[], object]) -> list[object]:
    return [None if rng.random() < 0.1 else make() for _ in range(rng.randrange(12))]


def word() -> str:
    return "é" * rng.randrange(3) + "x" * rng.randrange(20)


def arrow_table() -> Any:
    def small() -> int:
        return rng.randrange(100)

    def price() -> decimal.Decimal:
        return decimal.Decimal(rng.randrange(-10**6, 10**6)).scaleb(-2)

    levels = pa.array(["unused", "easy", "medium", "hard"])
    return pa.table({
        "puzzle": PUZZLES,
        "nothing": pa.nulls(ROWS),
        "no_text": pa.nulls(ROWS, pa.string()),
        "no_items": column(lambda: [None] * rng.randrange(3), pa.list_(pa.null())),
        "flag": column(lambda: rng.random() < 0.5, pa.bool_()),
        "runs": [row // 37 % 2 == 0 for row in range(ROWS)],
        "i8": column(lambda: -small(), pa.int8()),
        "i32": column(lambda: rng.getrandbits(32) - 2**31, pa.int32()),
        "u32": column(lambda: rng.getrandbits(32), pa.uint32()),
        "i64": column(lambda: rng.getrandbits(64) - 2**63, pa.int64()),
        "u64": column(lambda: rng.getrandbits(64), pa.uint64()),
        "f16": column(small, pa.float32()).cast(pa.float16()),
        "f32": column(rng.random, pa.float32()),
        "f64": column(lambda: rng.choice([rng.random(), -0.0, 0.0, float("inf")]), pa.float64()),
        "price": column(price, pa.decimal128(9, 2)),
        "wide": column(price, pa.decimal128(30, 2)),
        "day": column(lambda: datetime.date(2020, 1, 1 + rng.randrange(28)), pa.date32()),
        "time": column(small, pa.time64("us")),
        "zoned": column(lambda: rng.getrandbits(60), pa.timestamp("ns", "Asia/Tokyo")),
        "took": column(small, pa.duration("ms")),
        "text": column(word, pa.large_string()),
        "long": column(lambda: rng.randbytes(600).hex(), pa.string()),
        "bytes": column(lambda: rng.randbytes(rng.randrange(5)), pa.binary()),
        "fixed": column(lambda: rng.randbytes(16), pa.binary(16)),
        "level": pa.DictionaryArray.from_arrays(column(lambda: rng.randrange(1, 4), pa.int8()), levels, ordered=True),
        "lists": column(lambda: some(lambda: some(small)), pa.list_(pa.list_(pa.int32()))),
        "flags": column(lambda: some(lambda: rng.random() < 0.9), pa.list_(pa.bool_())),
        "chat": column(lambda: some(lambda: {"who": word(), "n": small()}), pa.list_(pa.struct({"who": pa.string(), "n": pa.int64()}))),
        "map": column(lambda: [(str(key), small()) for key in range(rng.randrange(3))], pa.map_(pa.string(), pa.int32())),
    })


def write_duckdb(options: str, path: Path) -> None:
    source = TABLE.drop_columns(["f16", "took"])  # DuckDB has no float16, and polars no interval
    extras = "uuid() AS uuid, i64::HUGEINT AS huge, to_json(i8) AS json, hash(long)::UBIGINT % 4294967296 AS seed"
    query = f"SELECT * REPLACE (seed::UINTEGER AS seed) FROM (SELECT *, {extras} FROM source)"
    with duckdb.connect() as connection:
        connection.register("source", source)
        connection.execute(f"COPY ({query}) TO '{path}' ({options})")


def writers() -> Iterator[tuple[str, Writer]]:
    write = partial(pq.write_table, TABLE)
    for codec in ["none", "snappy", "gzip", "brotli", "zstd", "lz4"]:
        yield f"pyarrow {codec}", partial(write, compression=codec, row_group_size=1100)
    delta = dict.fromkeys(["i8", "i32", "u32", "i64", "u64"], "DELTA_BINARY_PACKED")
    delta |= dict.fromkeys(["text", "no_text"], "DELTA_BYTE_ARRAY") | {"puzzle": "DELTA_LENGTH_BYTE_ARRAY"}
    split = dict.fromkeys(["f32", "f64"], "BYTE_STREAM_SPLIT") | {"flag": "RLE", "runs": "RLE"}
    for version in ["1.0", "2.0"]:
        paged = partial(write, data_page_version=version)
        yield f"pyarrow {version} small pages", partial(paged, data_page_size=64, write_batch_size=7, write_page_checksum=True)
        yield f"pyarrow {version} delta", partial(paged, use_dictionary=False, column_encoding=delta)
        yield f"pyarrow {version} split", partial(paged, use_dictionary=False, column_encoding=split)
    yield "pyarrow int96", partial(write, use_deprecated_int96_timestamps=True, store_schema=False, write_page_index=True)
    yield "polars", pl.DataFrame(TABLE).write_parquet
    yield "polars small pages", partial(pl.DataFrame(TABLE).write_parquet, data_page_size=64, row_group_size=700)
    for options in ["PARQUET_VERSION v1", "PARQUET_VERSION v2", "PARQUET_VERSION v2, COMPRESSION zstd, ROW_GROUP_SIZE 2048"]:
        yield f"DuckDB {options}", partial(write_duckdb, options)
    frame = TABLE.select(["puzzle", "zoned", "level", "took", "nothing"]).to_pandas()
    for name, index in {
        "default": pd.RangeIndex(ROWS),
        "named": pd.RangeIndex(ROWS, name="id"),
        "offset": pd.RangeIndex(100, 100 + ROWS),
        "falling": pd.RangeIndex(5, 6 - 3 * ROWS, -3, name="level"),
        "text": pd.Index([f"r{row}" for row in range(ROWS)]),
        "two levels": pd.MultiIndex.from_arrays([pd.RangeIndex(ROWS), pd.RangeIndex(7, 7 + ROWS)], names=["a", None]),
    }.items():
        yield f"pandas {name} index", partial(frame.set_axis(index).to_parquet, row_group_size=1100)


def compare_pandas(before: Any, copy: Path, kept: list[int]) -> None:
    want = before.iloc[kept]
    if before.index.names == [None] and before.index.equals(pd.RangeIndex(ROWS)):
        want = want.reset_index(drop=True)
    pd.testing.assert_frame_equal(pd.read_parquet(copy), want, check_exact=True)


def compare_pyarrow(before: Any, copy: Path, kept: list[int]) -> None:
    got = pq.read_table(copy).select(before.column_names)
    assert got.schema.equals(before.schema), got.schema
    for name in before.column_names:
        assert got[name].combine_chunks().equals(before[name].take(kept).combine_chunks()), name


def compare_polars(before: Any, copy: Path, kept: list[int]) -> None:
    polars.testing.assert_frame_equal(pl.read_parquet(copy).select(before.columns), before[kept], check_exact=True)


def read_duckdb(path: Path) -> dict[str, tuple[str, list[str]]]:
    """Returns each column's type, and its values as text."""
    table = duckdb.read_parquet(str(path))
    values = table.select("COLUMNS(*)::VARCHAR").to_arrow_table()
    return {name: (str(kind), texts.to_pylist()) for name, kind, texts in zip(table.columns, table.types, values.columns)}


def compare_duckdb(before: Any, copy: Path, kept: list[int]) -> None:
    got = read_duckdb(copy)
    for name, (kind, values) in before.items():
        assert got[name] == (kind, [values[row] for row in kept]), name


TABLE = arrow_table()
READERS: dict[str, tuple[Callable[[Path], Any], Callable[[Any, Path, list[int]], None]]] = {
    "pandas": (pd.read_parquet, compare_pandas),
    "pyarrow": (pq.read_table, compare_pyarrow),
    "polars": (pl.read_parquet, compare_polars),
    "DuckDB": (read_duckdb, compare_duckdb),
}
# polars reports what it does not support by a panic, which is no Exception.
FAILURES = (Exception, pl.exceptions.PanicException)


def faults(sudoku: str, original: Path, copy: Path) -> Iterator[str]:
    run = subprocess.run([sudoku, "filter", "--puzzle-column", "puzzle", original, "-o", copy], capture_output=True, text=True)
    if run.returncode != 0:
        yield f"exit {run.returncode}: {run.stderr}"
        return
    for reader, (read, compare) in READERS.items():
        try:
            before = read(original)
        except FAILURES:
            # Only DuckDB is sure to read the deltas of 33 bits that it writes.
            if "PARQUET_VERSION v2" not in original.name or reader == "DuckDB":
                yield f"{reader} cannot read the input"
            continue
        try:
            compare(before, copy, KEPT)
        except FAILURES as failure:
            yield f"{reader}: {failure!r:.400}"


def main(sudoku: str) -> int:
    failed = False
    with tempfile.TemporaryDirectory() as folder:
        for name, write in writers():
            original = Path(folder, f"{name}.parquet")
            write(original)
            found = list(faults(sudoku, original, Path(folder, "copy.parquet")))
            print(f"{name}:", "\n  ".join(found) or "ok", flush=True)
            failed = failed or bool(found)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))

package read

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

type listedRows []value.Value

func (l *listedRows) Read(most int) ([]value.Value, error) {
	rows := (*l)[:min(most, len(*l))]
	*l = (*l)[len(rows):]
	if len(*l) == 0 {
		return rows, io.EOF
	}
	return rows, nil
}

// roughRows returns an array's boards or a table's rows, a few of them wrong.
func roughRows(random *rand.Rand) (rows listedRows) {
	rough := func(board string) string {
		if random.IntN(150) > 0 {
			return board
		}
		return pick(random, oracle.Classic.Mistype(random, board), "x"+board[1:], "."+board[1:])
	}
	full, count, kind := oracle.Classic.FullGrid(random), 1+random.IntN(1500), random.IntN(3)
	var array strings.Builder
	for range count {
		array.WriteString(rough(oracle.Thin(random, full, 30)))
	}
	for i := range count {
		row := value.Value{Kind: value.Cells, Text: array.String()[81*i:][:81]}
		if kind > 0 {
			note := value.Value{Key: "note", Kind: value.String, Text: "easy to solve"}
			if random.IntN(2000) == 0 {
				note.Text = full
			}
			row = value.Value{Kind: value.Object, Items: []value.Value{note, {Key: "puzzle", Kind: value.String, Text: row.Text}}}
		}
		if kind > 1 {
			row.Items = append(row.Items, value.Value{Key: "solution", Kind: value.String, Text: rough(full)})
		}
		rows = append(rows, row)
	}
	return rows
}

func traceRows(rows listedRows, o Options) (lines []string, passed int) {
	in, err := OpenRows(&rows, "rows", o)
	var account record.Account
	var batch record.Batch
	records := 0
	for share := in.NewShare(); err == nil; {
		err = share.Next(context.Background(), &batch)
		account.Add(&batch.Account)
		records, passed = records+len(batch.Records)+batch.Passed, passed+batch.Passed
		for _, r := range batch.Records {
			if fails(r) {
				lines = append(lines, describe(r))
			}
		}
	}
	return append(lines, fmt.Sprint(records, account, err)), passed
}

func TestTheFastPathForRowsChangesNothing(t *testing.T) {
	skipped := 0
	forSeeds(t, func(random *rand.Rand) error {
		rows := roughRows(random)
		got, passed := traceRows(rows, Options{SkipValid: true})
		want, _ := traceRows(rows, Options{SkipValid: true, NoFastPath: true})
		skipped += passed
		return firstDifference(got, want)
	})
	if skipped < int(*seeds) {
		t.Errorf("the fast path took only %d rows", skipped)
	}
}

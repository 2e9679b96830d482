package pipeline

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/record"
)

// dribble is a pipe that breaks its text at random places.
type dribble struct {
	io.Reader
	random *rand.Rand
}

func (d dribble) Read(into []byte) (int, error) {
	return d.Reader.Read(into[:min(len(into), 1+d.random.IntN(1<<d.random.IntN(13)))])
}

// failures lists each record that fails as "record line status", and then the total.
func failures(text io.Reader, workers int) (found []string, err error) {
	input, err := read.Open(text, read.Options{SkipValid: true})
	if err != nil {
		return nil, err
	}
	total, job := 0, Check(input, judge.Options{Detail: judge.ForFailures}, workers, nil)
	job.Consume = func(batch *record.Batch, judged *Judged) error {
		verdicts := judged.Verdicts
		total += batch.Passed + len(verdicts)
		for i, v := range verdicts {
			if !v.OK() {
				found = append(found, fmt.Sprint(batch.Records[i].Number, batch.Records[i].Puzzle.Line, v.Status))
			}
		}
		return nil
	}
	err = job.Run(context.Background())
	return append(found, fmt.Sprint(total)), err
}

func TestRecordsStraddlePieces(t *testing.T) {
	random := oracle.Seeded(1)
	full := oracle.Classic.FullGrid(random)
	for name, c := range map[string]struct {
		header string
		record func(board string) string
	}{
		"LF":   {"# title\n", func(board string) string { return board + "\n" }},
		"CRLF": {"", func(board string) string { return board + "\r\n" }},
		"CR":   {"", func(board string) string { return board + "\r" }},
		"rated": {"", func(board string) string {
			return board + " " + strings.Repeat("hard ", random.IntN(3)) + "\n"
		}},
		"CSV": {"puzzle,solution,note\n", func(board string) string {
			return board + "," + full + []string{",\n", ",\"two\nlines\"\n"}[random.IntN(2)]
		}},
		"JSON Lines": {"", func(board string) string { return `{"puzzle":"` + board + "\"}\n" }},
		"grids": {"", func(board string) (text string) {
			for row := range slices.Chunk([]byte(board), 9) {
				text += string(row) + "\r\n"
			}
			return text + "\r\n"
		}},
	} {
		t.Run(name, func(t *testing.T) {
			random = oracle.Seeded(4) // since the cases come in any order
			const records = 8000      // several of the largest pieces
			var text strings.Builder
			var want []string
			text.WriteString(c.header)
			for record, line := 1, 1+strings.Count(c.header, "\n"); record <= records; record++ {
				// Each row has a clue, since an empty one could be a rule in a damaged grid.
				board := ""
				for row := range slices.Chunk([]byte(oracle.Thin(random, full, 30)), 9) {
					board += full[len(board):][:1] + string(row[1:])
				}
				switch random.IntN(60) {
				case 0:
					board, want = "11"+board[2:], append(want, fmt.Sprint(record, line, judge.Conflict))
				case 1:
					board, want = board[1:], append(want, fmt.Sprint(record, line, judge.Malformed))
				}
				written := c.record(board)
				text.WriteString(written)
				line += max(strings.Count(written, "\n"), 1)
			}
			want = append(want, fmt.Sprint(records))
			for _, workers := range []int{1, 2, 7} {
				for _, source := range []io.Reader{strings.NewReader(text.String()), dribble{strings.NewReader(text.String()), oracle.Seeded(2)}} {
					if got, err := failures(source, workers); err != nil || !slices.Equal(got, want) {
						t.Errorf("%T on %d workers: %v\n got %q\nwant %q", source, workers, err, got, want)
					}
				}
			}
		})
	}
}

var validLine = oracle.Classic.Puzzle(oracle.Seeded(3), 30) + "\n"

func TestReadingGoesOnAfterALineThatIsTooLong(t *testing.T) {
	text := validLine + strings.Repeat("1", 3*record.Limit) + "\n" + validLine + "11" + validLine[2:]
	for _, source := range []io.Reader{strings.NewReader(text), io.MultiReader(strings.NewReader(text))} {
		if got, err := failures(source, 2); err != nil || !slices.Equal(got, []string{"2 2 malformed", "4 4 conflict", "4"}) {
			t.Errorf("%T: got %q, %v", source, got, err)
		}
	}
}

func TestAFailedReadComesAfterWhatWasRead(t *testing.T) {
	broken := errors.New("broken")
	got, err := failures(io.MultiReader(strings.NewReader(strings.Repeat(validLine, 5000)), iotest.ErrReader(broken)), 2)
	if !errors.Is(err, broken) || !slices.Equal(got, []string{"5000"}) {
		t.Errorf("got %q, %v", got, err)
	}
}

// shrunk claims to be longer than it is.
type shrunk struct{ *strings.Reader }

func (s shrunk) Size() int64 { return s.Reader.Size() + 100 }

func TestAFileThatShrinksIsAnError(t *testing.T) {
	if _, err := failures(shrunk{strings.NewReader(strings.Repeat(validLine, 5000))}, 2); err == nil || !strings.Contains(err.Error(), "shrank") {
		t.Errorf("got %v", err)
	}
}

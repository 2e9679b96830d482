package read_test

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/document"
	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

var seeds = flag.Uint64("seeds", 300, "how many random inputs each property is tried on")

func forSeeds(t *testing.T, property func(random *rand.Rand) error) {
	const mostReported = 6
	t.Parallel()
	failures := 0
	for seed := uint64(0); seed < *seeds && failures < mostReported; seed++ {
		if err := try(property, seed); err != nil {
			t.Errorf("seed %d: %v", seed, err)
			failures++
		}
	}
}

// try turns a panic into an error, so that its seed is shown.
func try(property func(random *rand.Rand) error, seed uint64) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return property(oracle.Seeded(seed))
}

// named returns the options that the command has for a file that it is given.
func named(name string) read.Options {
	parsers := map[read.Kind]func(string) ([]value.Value, error){read.YAML: document.YAML, read.TOML: document.TOML, read.XML: document.XML}
	return read.Options{Name: name, Parsers: parsers}
}

// outcome is all that was read of an input.
type outcome struct {
	record.Batch
	err error
}

func (o *outcome) add(batch *record.Batch) error {
	o.Records = append(o.Records, batch.Records...)
	o.Passed, o.PassedAnswers = o.Passed+batch.Passed, o.PassedAnswers+batch.PassedAnswers
	o.Text += strings.Clone(batch.Text)
	o.Add(&batch.Account)
	return nil
}

// readAlone reads an input without workers.
func readAlone(in *read.Input, err error) (out outcome) {
	if out.err = err; err == nil {
		out.err = in.Each(out.add)
	}
	return out
}

// readText reads a text in memory. If its name ends in .xlsx, it is a sheet with tabs between the cells.
func readText(text string, o read.Options) outcome {
	if strings.HasSuffix(o.Name, ".xlsx") {
		return readAlone(read.OpenSheet(sheetOf(text), o))
	}
	return readAlone(read.OpenText(text, o))
}

func sheetOf(text string) (rows [][]value.Value) {
	for line := range strings.Lines(text) {
		var row []value.Value
		for field := range strings.SplitSeq(strings.TrimRight(line, "\t\n"), "\t") {
			cell := value.Value{Kind: value.String, Text: field}
			if field == "" {
				cell.Kind = value.Null
			}
			row = append(row, cell)
		}
		rows = append(rows, row)
	}
	return rows
}

// readShared cuts a stream into small pieces, and has workers read them side by side. It also returns how many they read.
func readShared(stream io.Reader, o read.Options, workers int) (out outcome, shared int) {
	const recordsInPiece = 16
	in, err := read.Open(stream, o)
	if err != nil {
		return outcome{err: err}, 0
	}
	var pieces []*read.Piece
	queues, counts := make([]chan *read.Piece, workers), make(chan int)
	for i := range queues {
		queues[i] = make(chan *read.Piece, 4)
		go func() {
			worker, count := in.NewWorker(), 0
			for piece := range queues[i] {
				if worker.Read(piece) {
					count++
				}
			}
			counts <- count
		}()
	}
	in.Cut(&read.Piece{Most: recordsInPiece}, true, func(full *read.Piece) *read.Piece {
		queues[len(pieces)%workers] <- full
		pieces = append(pieces, full)
		return &read.Piece{Most: recordsInPiece}
	})
	for _, queue := range queues {
		close(queue)
		shared += <-counts
	}
	for _, piece := range pieces {
		in.Settle(piece)
		if err = cmp.Or(out.add(&piece.Batch), piece.Err); err != nil {
			break
		}
	}
	if !errors.Is(err, io.EOF) {
		out.err = err
	}
	return out, shared
}

// dribble is a pipe that breaks its text at random places.
type dribble struct {
	io.Reader
	random *rand.Rand
}

func (d dribble) Read(into []byte) (int, error) {
	return d.Reader.Read(into[:min(len(into), 1+d.random.IntN(4<<d.random.IntN(10)))])
}

// boards returns each puzzle in the text form, or "" if it is malformed.
func (o outcome) boards() (boards []string) {
	for _, r := range o.Records {
		if r.Puzzle.Problem != nil {
			boards = append(boards, "")
		} else {
			boards = append(boards, r.Puzzle.Board.String())
		}
	}
	return boards
}

// namesBoards reports whether something that may be a board is named as not checked.
func (o outcome) namesBoards() bool {
	return len(o.Unread) > 0 || slices.ContainsFunc(o.NotChecked, func(n record.Note) bool {
		return n.Kind != record.Uncompared && n.Kind != record.VariantRules
	})
}

// isNoticed reports whether a user would learn that not all is checked and sound.
func (o outcome) isNoticed() bool {
	return o.err != nil || o.namesBoards() || slices.ContainsFunc(o.Records, fails)
}

// wantOnly reports a fault unless some boards are read, and nothing else.
func (o outcome) wantOnly(boards ...string) error {
	return cmp.Or(o.err, firstDifference(o.boards(), boards))
}

func fails(r record.Record) bool {
	puzzle, answer := r.Puzzle, r.Answer
	if puzzle.Problem != nil || !puzzle.Board.Valid() {
		return true
	}
	shape := puzzle.Board.Shape()
	rules := oracle.Rules{Height: shape.BoxHeight(), Width: shape.BoxWidth()}
	return answer != nil && (answer.Problem != nil || answer.Board.Shape() != shape || !rules.Solves(puzzle.Board.Cells(), answer.Board.Cells()))
}

func firstDifference(got, want []string) error {
	for i := range max(len(got), len(want)) {
		if a, b := got[min(i, len(got)):min(i+1, len(got))], want[min(i, len(want)):min(i+1, len(want))]; !slices.Equal(a, b) {
			return fmt.Errorf("item %d: got %q, want %q", i+1, a, b)
		}
	}
	return nil
}

// showing adds an input to an error, if there is one.
func showing(text string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w, in\n%.1500s", err, text)
}

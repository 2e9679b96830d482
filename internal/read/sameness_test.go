package read_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// trace lists all that a user could learn of an input. With SkipValid, that is only of the records that fail.
func (o outcome) trace(options read.Options) (lines []string) {
	answers := o.PassedAnswers
	for _, r := range o.Records {
		if r.Answer != nil {
			answers++
		}
		if !options.SkipValid || fails(r) {
			lines = append(lines, describe(r))
		}
	}
	return append(lines, fmt.Sprint(len(o.Records)+o.Passed, answers, o.Account, o.err))
}

func describe(r record.Record) string {
	text := fmt.Sprint(r.Number, r.Sample)
	for _, e := range []*record.Entry{&r.Puzzle, r.Answer} {
		if e != nil && e.Problem != nil {
			text += fmt.Sprint(" ", e.Place, e.Problem.Place, e.Problem.Message)
		} else if e != nil && fails(r) {
			text += fmt.Sprint(" ", e.Place, e.Board, e.PlaceOf(5))
		} else if e != nil {
			text += fmt.Sprint(" ", e.Place, e.Board)
		}
	}
	return text
}

// compareWithPlain reports how an outcome differs from that of the general reader, alone, with all the bytes at hand.
func compareWithPlain(got outcome, text string, o read.Options) error {
	o.NoFastPath = true
	want := readAlone(read.Open(strings.NewReader(text), o))
	if err := firstDifference(got.trace(o), want.trace(o)); err != nil {
		return fmt.Errorf("%w, in %.300q", err, text)
	}
	return nil
}

// roughText returns a collection with some faults, and perhaps answers.
func roughText(random *rand.Rand) string {
	full := oracle.Classic.FullGrid(random)
	// Free text is shared out only past the thousand lines that show whether it is a board file.
	boards := make([]string, pick(random, 70, 70, 70, 70, 70, 70, 70, 70, 70, 1100))
	for i := range boards {
		boards[i] = oracle.Thin(random, full, 20+random.IntN(20))
	}
	boards[random.IntN(len(boards))] = oracle.Classic.Mistype(random, boards[0])
	s := randomStyle(random, oracle.Classic)
	if form := pick(random, "", "", "", "", "%s,%s", "%s %s", "%s:1:%s", `{"puzzle":"%s","answer":"%s"}`); form != "" {
		s = style{between: "\n", board: func(_ int, board string) string { return fmt.Sprintf(form, board, full) }}
	}
	return encode(random, damage(random, damage(random, s.write(boards))))
}

// roughInput returns a rough text, or else a file in some format with a board planted in it, and its options.
func roughInput(random *rand.Rand) (string, read.Options) {
	if random.IntN(3) > 0 {
		return roughText(random), read.Options{}
	}
	const rows = 130 // more than choose a table's columns
	l := pick(random, layouts...)
	text := l.write(rows, random.IntN(rows), random.IntN(len(l.places())), conflict)
	return pick(random, text, damage(random, text)), named(l.name)
}

func TestHowTheBytesArriveChangesNothing(t *testing.T) {
	forSeeds(t, func(random *rand.Rand) error {
		text, o := roughInput(random)
		o.NoFastPath = true
		return compareWithPlain(readAlone(read.Open(dribble{strings.NewReader(text), random}, o)), text, o)
	})
}

func TestTheNumberOfWorkersChangesNothing(t *testing.T) {
	pieces := 0
	forSeeds(t, func(random *rand.Rand) error {
		text, o := roughInput(random)
		o.NoFastPath = true
		got, shared := readShared(randomStream(random, text), o, 1+random.IntN(4))
		pieces += shared
		return compareWithPlain(got, text, o)
	})
	if pieces < int(*seeds) {
		t.Errorf("workers read only %d pieces", pieces)
	}
}

// randomStream returns a text as a file or as a pipe.
func randomStream(random *rand.Rand, text string) io.Reader {
	return pick[io.Reader](random, strings.NewReader(text), dribble{strings.NewReader(text), random})
}

func TestTheFastPathChangesNothing(t *testing.T) {
	skipped := 0
	forSeeds(t, func(random *rand.Rand) error {
		text, o := roughInput(random)
		o.SkipValid = random.IntN(4) > 0
		alone := readAlone(read.Open(randomStream(random, text), o))
		shared, _ := readShared(randomStream(random, text), o, 2)
		skipped += min(alone.Passed, shared.Passed)
		return errors.Join(compareWithPlain(alone, text, o), compareWithPlain(shared, text, o))
	})
	if skipped < int(*seeds) {
		t.Errorf("the fast path took only %d records", skipped)
	}
}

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

func TestTheFastPathForRowsChangesNothing(t *testing.T) {
	skipped := 0
	forSeeds(t, func(random *rand.Rand) error {
		rows := roughRows(random)
		fast, general := read.Options{SkipValid: true}, read.Options{SkipValid: true, NoFastPath: true}
		got, want := readAlone(read.OpenRows(new(rows), "rows", fast)), readAlone(read.OpenRows(new(rows), "rows", general))
		skipped += got.Passed
		return firstDifference(got.trace(fast), want.trace(general))
	})
	if skipped < int(*seeds) {
		t.Errorf("the fast path took only %d rows", skipped)
	}
}

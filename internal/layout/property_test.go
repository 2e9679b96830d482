package layout

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/oracle"
)

var seeds = flag.Uint64("seeds", 600, "how many random inputs each property is tried on")

func forSeeds(t *testing.T, property func(random *rand.Rand) error) {
	t.Parallel()
	failures := 0
	for seed := range *seeds {
		if err := property(oracle.Seeded(seed)); err != nil {
			t.Errorf("seed %d: %v", seed, err)
			if failures++; failures == 12 {
				return
			}
		}
	}
}

func readText(text string, o Options) ([]Record, error) {
	return ReadAll(strings.NewReader(text), o, math.MaxInt)
}

// boardsOf returns each record's board, or "" if it is malformed.
func boardsOf(records []Record) (boards []string) {
	for _, record := range records {
		if record.Puzzle.Problem != nil {
			boards = append(boards, "")
		} else {
			boards = append(boards, record.Puzzle.Board.String())
		}
	}
	return boards
}

func TestBoardsComeBackFromAnyLayout(t *testing.T) {
	nine := oracle.Classic
	forSeeds(t, func(random *rand.Rand) error {
		rules := pick(random, nine, nine, nine, nine, nine, nine, pick(random, oracle.AllRules[:len(oracle.AllRules)-1]...))
		boards := randomBoards(random, rules, pick(random, 1, 2, 3, 9, 12))
		text := randomStyle(random, rules).write(boards)
		records, err := readText(encode(random, text), Options{})
		if got := boardsOf(records); err != nil || !slices.Equal(got, boards) {
			return fmt.Errorf("%d records, %v: %w\n%.500s", len(got), err, firstDifference(got, boards), text)
		}
		return nil
	})
}

// damage loses, adds or spoils a cell, a line or the end of a text.
func damage(random *rand.Rand, text string) string {
	var digits []int
	for at := range len(text) {
		if '1' <= text[at] && text[at] <= '9' {
			digits = append(digits, at)
		}
	}
	at := pick(random, digits...)
	start, end := strings.LastIndexByte(text[:at], '\n')+1, at+strings.IndexByte(text[at:]+"\n", '\n')
	return pick(random,
		text[:at]+text[at+1:],
		text[:at+1]+text[at:],
		text[:at]+pick(random, "a", "O", "l", "#", "é", "\x00", "$", "%")+text[at+1:],
		text[:start]+text[min(end+1, len(text)):],
		text[:end]+"\n"+text[start:],
		text[:at]+"\n"+text[at:],
		text[:at],
	)
}

var emptyField = regexp.MustCompile(`(?m)""|''|(^|[,;\t])[,;\t]|^[^[{ ]*[,;\t]$`)

// aroundDamage returns the part of damaged that differs from text.
func aroundDamage(text, damaged string) string {
	at := 0
	for at < min(len(text), len(damaged)) && text[at] == damaged[at] {
		at++
	}
	return damaged[max(at-100, 0):at] + "▶" + damaged[at:min(at+100, len(damaged))]
}

func TestDamageNeverGivesOtherBoards(t *testing.T) {
	forSeeds(t, func(random *rand.Rand) error {
		boards := randomBoards(random, oracle.Classic, pick(random, 1, 3, 12))
		text := randomStyle(random, oracle.Classic).write(boards)
		damaged := damage(random, text)
		if emptyField.MatchString(damaged) {
			return nil // a digit that is lost from its field leaves a fair blank
		}
		records, err := readText(damaged, Options{})
		findings := btoi(err != nil)
		for _, record := range records {
			switch e := record.Puzzle; {
			case e.Problem != nil || !e.Board.Valid():
				findings++
			case !slices.Contains(boards, e.Board.String()):
				return fmt.Errorf("line %d was misread as %v in\n%s", e.Line, e.Board, aroundDamage(text, damaged))
			}
		}
		// A board that went whole, with its line or with the end, leaves no trace.
		lost := len(boards) - len(records)
		if findings == 0 && lost > 0 && len(text)-len(damaged) < 40*lost {
			return fmt.Errorf("%d boards vanished from\n%s", lost, aroundDamage(text, damaged))
		}
		return nil
	})
}

// trace reads an input in steps of some size, and lists all that a user could learn of it.
func trace(text string, o Options, step int) (lines []string) {
	in, err := Open(strings.NewReader(text), o)
	skipped := 0
	for batch := new(Batch); err == nil; {
		err = in.Next(batch, step)
		in.Cursor.Advance(batch)
		skipped += batch.Skipped
		for _, record := range batch.Records {
			lines = append(lines, describe(record))
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return append(lines, fmt.Sprint(skipped, err))
}

func describe(record Record) string {
	text := fmt.Sprint(record.Number)
	for _, e := range []*Entry{&record.Puzzle, record.Answer} {
		if e != nil {
			text += fmt.Sprint(" ", e.Place, e.Board, e.Problem, e.PlaceOf(5))
		}
	}
	return text
}

func firstDifference(got, want []string) error {
	for i := range max(len(got), len(want)) {
		if a, b := got[min(i, len(got)):min(i+1, len(got))], want[min(i, len(want)):min(i+1, len(want))]; !slices.Equal(a, b) {
			return fmt.Errorf("got %q, want %q", a, b)
		}
	}
	return nil
}

// Small steps hold too little for a stencil, so this checks that fast path too.
func TestStepSizeChangesNothing(t *testing.T) {
	forSeeds(t, func(random *rand.Rand) error {
		boards := randomBoards(random, oracle.Classic, 16)
		boards[random.IntN(16)] = oracle.Classic.Mistype(random, boards[0])
		style := randomStyle(random, oracle.Classic)
		text := encode(random, damage(random, style.write(boards)))
		if err := firstDifference(trace(text, Options{}, 1<<20), trace(text, Options{}, 1+random.IntN(40))); err != nil {
			return fmt.Errorf("%s: %w", style.name, err)
		}
		return nil
	})
}

// failuresOf lists the records of a line layout that do not pass, and the totals.
func failuresOf(text string, skipValid bool) (lines []string, skippedFast int) {
	in, err := Open(strings.NewReader(text), Options{})
	if err != nil || in.NewLineReader(false) == nil {
		return nil, 0
	}
	stream, _ := in.Text()
	rest, _ := io.ReadAll(stream)
	var batch Batch
	reader := in.NewLineReader(skipValid)
	reader.bounded = false
	reader.Read(rest, true, &batch)
	in.Cursor.Advance(&batch)
	answers := batch.PassedAnswers
	for _, record := range batch.Records {
		puzzle, answer := record.Puzzle, record.Answer
		answers += btoi(answer != nil)
		if puzzle.Problem != nil || !puzzle.Board.Valid() || answer != nil && (answer.Problem != nil || !oracle.Classic.Solves(puzzle.Board.Cells(), answer.Board.Cells())) {
			lines = append(lines, describe(record))
		}
	}
	return append(lines, fmt.Sprint(in.Cursor, answers, batch.Skipped)), batch.Passed
}

func TestKernelSkipsOnlyWhatPasses(t *testing.T) {
	skipped := 0
	forSeeds(t, func(random *rand.Rand) error {
		full := oracle.Classic.FullGrid(random)
		var boards []string
		for range 16 {
			boards = append(boards, oracle.Thin(random, full, 30))
		}
		boards[random.IntN(16)] = oracle.Classic.Mistype(random, boards[0])
		style := lineStyle(random, oracle.Classic)
		if answer := pick(random, "", "", ",", " ", ":1:"); answer != "" {
			style.head, style.board = "", func(_ int, board string) string { return board + answer + full }
		}
		text := encode(random, damage(random, damage(random, style.write(boards)+"\n1")+"\n1"))
		fast, count := failuresOf(text, true)
		skipped += count
		return firstDifference(fast, first(failuresOf(text, false)))
	})
	if skipped == 0 {
		t.Error("the fast path was never taken")
	}
}

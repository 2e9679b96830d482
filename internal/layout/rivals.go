package layout

import (
	"fmt"
	"slices"
	"strings"
)

// This file holds the best reading against the others, so that a doubt is never settled in silence.

// supersedes reports whether this reading makes boards of what a higher-scoring
// one sees as wreckage, and loses nothing. Floats are like that, having so many
// digits, and so is a grid that is followed by the same board on one line.
func (r *reading) supersedes(best *reading) bool {
	if best.boards == 0 || best.valid == 0 && r.kind == Arrays && best.kind != Arrays {
		return r.valid > 0 && r.valid*5 >= len(r.records)*4 && r.skipped <= best.skipped
	}
	return best.boards < len(best.records) && r.boards == len(r.records) && !slices.ContainsFunc(best.records, func(record Record) bool {
		e := &record.Puzzle
		return record.Answer != nil || !r.has(func(own *Entry) bool {
			return e.Problem == nil && own.Board == e.Board || e.isScrapOf(own)
		})
	})
}

// has reports whether any puzzle or answer of the reading passes a test.
func (r *reading) has(test func(*Entry) bool) bool {
	return slices.ContainsFunc(r.records, func(record Record) bool {
		return test(&record.Puzzle) || record.Answer != nil && test(record.Answer)
	})
}

func (e *Entry) sharesLinesWith(other *Entry) bool {
	return other.Line <= e.Line+int(e.height) && e.Line <= other.Line+int(other.height)
}

// isScrapOf reports whether the entry is only one row of a grid, taken for a board that is far too short.
func (e *Entry) isScrapOf(board *Entry) bool {
	return e.Problem != nil && e.height == 0 && board.height > 0 && int(e.fit) <= board.size() && e.sharesLinesWith(board)
}

func (e *Entry) size() int { return e.Board.Shape().Size() }

// boardMissedBy returns a board of this reading on lines that the best one passes over.
func (r *reading) boardMissedBy(best *reading) *Entry {
	if r.size == best.size && r.alphabet != best.alphabet {
		return nil
	}
	for i := range r.records {
		e := &r.records[i].Puzzle
		if e.Problem != nil || r.cells-e.Board.Blanks() < r.size || r.size != best.size && !e.Board.Valid() {
			continue
		}
		known := best.has(func(other *Entry) bool {
			return other.Board == e.Board || other.sharesLinesWith(e) && (r.size != best.size || best.boards == 0 || !other.isScrapOf(e))
		})
		if !known && (best.keys.puzzle == "" || r.kind != Grids) {
			return e
		}
	}
	return nil
}

func ambiguity(best, other *reading, line int) error {
	flag := func(r *reading) string {
		if best.size != other.size {
			return "--box " + r.shape.String()
		}
		return "--input " + string(r.kind)
	}
	return fmt.Errorf("the input reads as %s, but line %d has another board that reads as %s; choose with %s or %s",
		best.describe(), line, other.describe(), flag(best), flag(other))
}

// doubtAboutZero catches boards whose digits run from 0, which would read well as having two kinds of blank.
func (r *reading) doubtAboutZero(sample []byte, o Options) error {
	if o.Symbols != "" || r.size > 9 || r.boards == 0 {
		return nil
	}
	for _, record := range r.records {
		if record.Puzzle.Problem == nil && strings.Contains(record.Puzzle.Board.Cells(), r.symbols[r.size-1]) {
			return nil
		}
	}
	symbols := "012345678"[:r.size]
	fromZero := newAlphabet(r.shape, symbols)
	for _, other := range tryAll(sample, fromZero, o) {
		if other.kind == r.kind && other.boards == r.boards && other.score >= r.score && 0 < other.blanks && other.blanks < r.blanks-r.boards {
			return fmt.Errorf("the boards have both 0 and another blank, and no %d, so 0 may be a digit; choose with --symbols %s or --symbols %s",
				r.size, symbols, strings.Join(r.symbols, ""))
		}
	}
	return nil
}

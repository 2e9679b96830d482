package table

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/variant"
)

// Row is a puzzle and its answers, as they were found.
type Row struct {
	Puzzle  cells.Found
	Answers []cells.Found
	Sampled bool // the answers are a list
	Kept    []string
	Named   []variant.Named // the rules that stand beside the puzzle, or in its prompt

	Value *value.Value // that it was read from; nil in free text
	*Pair              // likewise
}

// Sink takes what a Reader finds.
type Sink interface {
	Record(*Row)
	// Pair takes a row with a puzzle of free text, and any answer that is paired with it.
	Pair(row *Row, puzzle, answer *cells.Found)
	// Leave names something that was not checked, with the boards in it.
	Leave(note record.Note, boards ...cells.Found)
	// Stop ends the reading if there is an error, which it gives the place of a position. It reports whether the reading has ended.
	Stop(at int, err error) bool
	// Unit says which value goes if the next records are deleted, if any, and whether it is an item of a list.
	Unit(v *value.Value, isItem bool)
	// Skip is given the offset after an item of a long list, and returns the one after the next items that it can prove to pass.
	Skip(after int) int
}

// Reader reads rows and documents. It is for one goroutine.
type Reader struct {
	cells.Options
	Strings text.Strings
	Sink    Sink

	names map[string]name

	// Scratch space.
	row         Row
	expectation cells.Options
	array       []byte
	starts      []int // of the leaves in the array
	leaves      []*value.Value
}

// Row reads a row of a table. If it has no board, it is malformed.
func (r *Reader) Row(c *Columns, v *value.Value, q *Query) {
	if !v.Positional && !q.AnswersOnly && c.Pairs[0].Puzzle.Find(v) == nil && r.Holds(v) {
		r.Document(v, q)
		return
	}
	r.Sink.Unit(v, false)
	r.readRow(c, v, q)
}

func (r *Reader) readRow(c *Columns, v *value.Value, q *Query) {
	kept, named, hasFields := q.kept(v), q.named, len(c.Pairs[0].Puzzle) > 0
	if hasFields {
		named = r.appendNamed(slices.Clip(named), v, c.Pairs[0].Puzzle)
	}
	for i := range c.Pairs {
		p, row := &c.Pairs[i], &r.row
		*row = Row{Value: v, Pair: p, Kept: kept, Named: named, Answers: row.Answers[:0]}
		switch puzzle := p.Puzzle.Find(v); {
		case q.AnswersOnly:
			r.readAnswers(row, p.Puzzle, q.Expected(kept), q)
			for _, answer := range row.Answers {
				r.Sink.Record(&Row{Puzzle: answer, Kept: kept})
			}
		case p.Puzzle.Branches():
			r.readLists(*row, q)
		case puzzle == nil:
			row.Puzzle = missing(v, p.PuzzleName)
			r.Sink.Record(row)
		default:
			r.readPair(row, puzzle, q)
		}
	}
	if hasFields {
		r.readRest(c, v, q)
	}
}

// readPair reads a row's puzzle and answers. Unless the puzzle's value is a prompt, each board in it is a record.
func (r *Reader) readPair(row *Row, v *value.Value, q *Query) {
	v = cmp.Or(v.Turn(value.User), v)
	h := r.holding(v, r.expecting(row.usual))
	switch {
	case len(h.Boards) == 0:
	case len(h.Named) > 0 && h.Named[0].IsRegions:
		row.Named = append(slices.Clip(row.Named), variant.RegionsBeside(v.Text))
	default:
		r.leaveCells(h, q, row.Pair.Puzzle)
	}
	if h.HasWords && row.isPrompt {
		row.Named = variant.AppendMentioned(slices.Clip(row.Named), v.Text)
	}
	if h.hasSeveral() && (!row.isPrompt || q.EveryBoard) {
		for i, answer := range h.Answers {
			r.Sink.Pair(row, &h.Boards[i], answer)
		}
		return
	}
	row.Puzzle = r.puzzleIn(v, h)
	if f := &row.Puzzle; row.Value.Positional && f.Fault != nil && f.IsMost(9) && mayLackZeros(v.Text) {
		f.Fault.Message += "; a spreadsheet may have dropped its leading zeros"
	}
	if row.HasAnswer {
		r.readAnswers(row, row.Answer, row.Puzzle.Alphabet, q)
	}
	r.Sink.Record(row)
}

// mayLackZeros reports whether a field is a number without leading zeros, and too short for a 9x9 board.
func mayLackZeros(field string) bool { return len(field) < 81 && isNumber(field) && field > "1" }

func missing(row *value.Value, name string) cells.Found {
	if !row.IsContainer() {
		return notABoard(row)
	}
	return cells.Missing(row.At, "the row has nothing under %s", record.QuoteName(name))
}

// appendNamed appends the rules that an object's fields name. Given the path to its puzzle, it looks into the objects in it too.
func (r *Reader) appendNamed(named []variant.Named, v *value.Value, puzzle value.Path) []variant.Named {
	if v.Kind != value.Object {
		return named
	}
	members := v.Sample()
	for i := range members {
		member := &members[i]
		switch field := r.name(member.Key).rule; {
		case len(puzzle) == 1 && puzzle[0].Key == member.Key:
		case field != variant.NoRule && (variant.IsMap(member.Key) || !r.Holds(member)):
			named = variant.AppendNamed(named, field, member)
		case len(puzzle) > 0:
			named = r.appendNamed(named, member, puzzle[min(1, len(puzzle)-1):])
		}
	}
	return named
}

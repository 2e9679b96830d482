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
	Named   variant.Named // the rules that stand beside the puzzle, or in its prompt

	Value *value.Value // that it was read from; nil in free text
	*Pair              // likewise
}

// Sink takes what a Reader finds.
type Sink interface {
	Record(*Row)
	// Leave names something that was not checked, with the boards in it.
	Leave(kind record.NoteKind, name string, boards ...cells.Found)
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
	*Query // for the value that is being read
	Sink
	Strings text.Strings

	names map[string]name

	// Scratch space.
	row         Row
	expectation cells.Options
	draft       cells.Draft
	array       []byte
	starts      []int // of the leaves in the array
	leaves      []*value.Value
}

// Row reads a row of a table. If it has no board, it is malformed.
func (r *Reader) Row(c *Columns, v *value.Value) {
	if !v.Positional && !r.AnswersOnly && c.Puzzle.Find(v) == nil && r.Holds(v) {
		r.Document(v)
		return
	}
	r.readRow(c, v, nil)
}

// readRow reads a row, which is in a container unless that is nil. It can be deleted if it stands alone, or in a list.
func (r *Reader) readRow(c *Columns, v, container *value.Value) {
	if r.isEmbedded || container != nil && container.Kind != value.List || c.Puzzle.Branches() {
		r.Unit(nil, false)
	} else {
		r.Unit(v, container != nil)
	}
	kept := r.kept(v)
	for i := range c.Pairs {
		p, row := &c.Pairs[i], &r.row
		*row = Row{Value: v, Pair: p, Kept: kept, Named: r.named, Answers: row.Answers[:0], Sampled: p.Answer.Branches()}
		r.addNamed(&row.Named, v, p.Puzzle, p.role < keyRole) // a solution must not pass for a level whose clues are not read
		switch {
		case r.AnswersOnly:
			r.readReplies(field(v, p.Puzzle, p.PuzzleName), r.Expected(kept))
			for _, answer := range row.Answers {
				r.Record(&Row{Puzzle: answer, Kept: kept})
			}
		case p.Puzzle.Branches():
			r.readLists(*p, v)
		default:
			r.readPair(row)
		}
	}
	if len(c.Puzzle) > 0 {
		r.readRest(c, v)
	}
}

// readPair reads a row's puzzle and answers. Unless the puzzle's value is a prompt, each board in it is a record.
func (r *Reader) readPair(row *Row) {
	v := field(row.Value, row.Pair.Puzzle, row.PuzzleName)
	if object := variant.Parsed(v, "{"); object != v {
		r.addNamed(&row.Named, object, Path{}, true)
		if row.isPrompt { // or else each of its boards is a record
			v = cmp.Or(variant.LevelBoard(object), v)
		}
	}
	v = cmp.Or(turn(v, user), variant.BoardIn(v))
	h := r.holding(v, r.expecting(row.usual))
	if h.Named != nil && h.Named[0].IsRegions {
		row.Named.AddRegions(v.Text)
	} else if h.hasBoard {
		r.leave(holding{Content: h.Content}, row.Pair.Puzzle) // only what it holds besides
	}
	if h.HasAnyWords && row.isPrompt {
		row.Named.AddPrompt(v.Text)
	}
	if len(h.Boards) > 1 && (!row.isPrompt || r.EveryBoard) {
		for _, row.Puzzle = range h.Boards {
			r.Record(row)
		}
		return
	}
	row.Puzzle = r.puzzleIn(v, h)
	if f := &row.Puzzle; row.Value.Positional && f.Fault != nil && f.IsMost(9) && mayLackZeros(v.Text) {
		f.Fault.Message += "; a spreadsheet may have dropped its leading zeros"
	}
	if row.HasAnswer {
		r.readReplies(field(row.Value, row.Answer, row.AnswerName), row.Puzzle.Alphabet)
	}
	r.Record(row)
}

// mayLackZeros reports whether a field is a number without leading zeros, and too short for a 9x9 board.
func mayLackZeros(field string) bool { return len(field) < 81 && isNumber(field) && field > "1" }

// field returns the value in a row's column, or else one that says that there is none.
func field(row *value.Value, path Path, name string) *value.Value {
	if v := path.Find(row); v != nil {
		return v
	}
	return &value.Value{Kind: value.Unreadable, At: row.At, Text: "the row has nothing under " + record.QuoteName(name)}
}

// addNamed adds the rules that an object's fields name. Given the path to a row's puzzle, it looks into the objects in it too.
// Only the fields of those on that path are beside the puzzle.
func (r *Reader) addNamed(named *variant.Named, v *value.Value, puzzle Path, isBeside bool) {
	if v.Kind != value.Object || variant.IsDocument(v) {
		return
	}
	members := v.Sample()
	for i := range members {
		member := &members[i]
		if rule := r.name(member.Key).rule; rule != variant.NoRule && (variant.IsMap(member.Key) || !r.Holds(member)) {
			named.AddField(rule, member, isBeside)
		} else if puzzle != nil {
			r.addNamed(named, member, puzzle, isBeside && slices.ContainsFunc(puzzle, func(s step) bool { return s.Key == member.Key }))
		}
	}
}

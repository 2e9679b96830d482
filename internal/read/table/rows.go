package table

import (
	"cmp"
	"slices"
	"strings"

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
			for _, answer := range r.answersIn(row, p.Puzzle, p.PuzzleName, q.Expected(kept), q) {
				r.Sink.Record(&Row{Puzzle: answer, Kept: kept})
			}
		case p.Puzzle.Branches():
			r.readLists(*p, v, named, q)
		case puzzle == nil:
			row.Puzzle = missing(v, p.PuzzleName)
			r.Sink.Record(row)
		default:
			r.readPair(row, cmp.Or(puzzle.Turn(value.User), puzzle), c.arePrompts, q)
		}
	}
	if hasFields {
		r.readRest(c, v, q)
	}
}

// readPair reads a row's puzzle and answers. Where there are no answers, each board in the puzzle's value is a record.
func (r *Reader) readPair(row *Row, v *value.Value, isPrompt bool, q *Query) {
	h := r.holding(v, r.expecting(row.usual))
	if len(h.Named) > 0 && h.Named[0].IsRegions && len(h.Boards) > 0 {
		row.Named = append(slices.Clip(row.Named), variant.RegionsBeside(v.Text))
	} else if len(h.Boards) > 0 {
		r.leaveCells(h, q, row.Pair.Puzzle)
	}
	if h.HasWords && isPrompt {
		row.Named = variant.AppendMentioned(slices.Clip(row.Named), v.Text)
	}
	if len(h.Answers) > 0 && (!isPrompt || q.EveryBoard) && (len(h.Answers) > 1 || h.Answers[0] != nil) {
		for i, answer := range h.Answers {
			r.Sink.Pair(row, &h.Boards[i], answer)
		}
		return
	}
	row.Puzzle = r.puzzleIn(v, h)
	if f := &row.Puzzle; row.Value.Positional && f.Fault != nil && f.IsMost(9) && f.Cells < 81 && strings.Trim(v.Text, "0123456789") == "" && v.Text > "1" {
		f.Fault.Message += "; a spreadsheet may have dropped its leading zeros"
	}
	if path := row.Answer; row.HasAnswer {
		if q.Answer.IsSet() && !leadsToValue(path, row.Value) || path == nil {
			path, _ = q.Answer.resolve(row.Value)
		}
		row.Answers = r.answersIn(row, path, row.AnswerName, row.Puzzle.Alphabet, q)
	}
	r.Sink.Record(row)
}

func missing(row *value.Value, name string) cells.Found {
	if !row.IsContainer() {
		return cells.Missing(row.At, "%s is not a row with a board", record.Quote(row.String()))
	}
	return cells.Missing(row.At, "the row has nothing under %s", record.QuoteName(name))
}

// answersIn returns an answer for each reply that a path leads to.
func (r *Reader) answersIn(row *Row, path value.Path, name string, puzzle *cells.Alphabet, q *Query) []cells.Found {
	answers := row.Answers
	row.Sampled = path.Branches()
	var buffers [2][1]*value.Value
	for _, v := range path.FindAll(buffers[0][:0], row.Value) {
		for _, reply := range r.appendReplies(buffers[1][:0], v, puzzle) {
			if reply == nil || path == nil && !q.AnswersOnly {
				answers = append(answers, missing(row.Value, name))
			} else {
				answers = append(answers, r.AnswerIn(reply, puzzle, q))
			}
		}
	}
	return answers
}

// appendNamed appends the rules that an object's fields name. Given the path to its puzzle, it looks into the objects in it too.
func (r *Reader) appendNamed(named []variant.Named, v *value.Value, puzzle value.Path) []variant.Named {
	if v.Kind != value.Object {
		return named
	}
	members := sampleOf(v)
	for i := range members {
		switch member, field := &members[i], r.name(members[i].Key).rule; {
		case len(puzzle) == 1 && puzzle[0].Key == member.Key:
		case field != variant.NoRule && (variant.IsMap(member.Key) || !r.Holds(member)):
			named = variant.AppendNamed(named, field, member)
		case len(puzzle) > 0:
			named = r.appendNamed(named, member, puzzle[min(1, len(puzzle)-1):])
		}
	}
	return named
}

package table

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/variant"
)

// Document reads a value that stands by itself. Every board in it is a record, an answer, or named.
func (r *Reader) Document(v *value.Value, q *Query) { r.readValue(v, nil, q) }

// readValue reads a value by columns of its own, or else each of its items. It is in a container unless that is nil.
func (r *Reader) readValue(v, container *value.Value, q *Query) {
	h := r.anywhere(v)
	var c *Columns
	var err error
	if len(h.Boards) > 0 || container == nil && !h.hasParts || h.hasParts && len(v.Items) > 0 && !isMap(v) || v.Kind == value.List && !h.hasParts {
		c, err = r.Choose([]value.Value{*v}, q)
	}
	switch {
	case r.Sink.Stop(v.At, err):
	case c != nil && r.IsRow(c, v, q):
		r.readItem(c, v, container, q)
	default:
		h = r.anywhere(v)
		r.leaveBoards(h, q, nil)
		if r.leaveCells(h, q, nil); h.hasParts {
			r.readItems(v, q)
		}
	}
}

// isMap reports whether a container has too many items for a row.
func isMap(v *value.Value) bool { return len(sampleOf(v)) == value.MostSampled && !v.Positional }

// IsRow reports whether a value is one row with some columns, and no list or map of puzzles.
func (r *Reader) IsRow(c *Columns, v *value.Value, q *Query) bool {
	switch p := &c.Pairs[0]; {
	case len(p.Puzzle) == 0 || p.Puzzle[0].Kind == value.Turn:
		return true
	case isMap(v) || p.Puzzle[0].Kind == value.Each:
		return false
	case v.Kind == value.List:
		return len(c.Pairs) == 1 && p.HasAnswer && !p.Puzzle.Branches()
	case p.HasAnswer || q.AnswersOnly || q.Puzzle.IsSet():
		// A bare name may be that of a key in each of several members.
		return len(p.Puzzle) <= len(q.Puzzle.path) || !slices.ContainsFunc(v.Items, func(member value.Value) bool {
			_, ok := q.Puzzle.resolve(&member)
			return ok && member.Key != p.Puzzle[0].Key
		})
	}
	return len(c.Pairs) == 1 && c.Pairs[0].boards == 1 && (c.arePrompts || len(those(c.left, (*column).holdsPuzzles)) <= 1)
}

// readItem reads a row of a document. It can be deleted if it is all of that, or an item of a list.
func (r *Reader) readItem(c *Columns, v, container *value.Value, q *Query) {
	if q.isEmbedded || container != nil && container.Kind != value.List || c.Pairs[0].Puzzle.Branches() {
		r.Sink.Unit(nil, false)
	} else {
		r.Sink.Unit(v, container != nil)
	}
	r.readRow(c, v, q)
}

// readItems reads the items of a list or a map. If at least half have their puzzles in the same column, they are the rows of a table.
func (r *Reader) readItems(v *value.Value, outer *Query) {
	q, sample := *outer, sampleOf(v)
	q.named = r.appendNamed(slices.Clip(q.named), v, nil)
	each := q.enter(v, value.Step{Kind: value.Each})
	c, _ := r.Choose(sample, each) // if it is unclear, the item that is so will say
	if c != nil && (len(c.Pairs) > 1 || !q.AnswersOnly && (2*c.Pairs[0].boards < len(sample) || c.Pairs[0].Puzzle.Branches())) {
		c = nil
	}
	read := func(item *value.Value) bool {
		inner := each
		if !isNumber(item.Key) {
			inner = q.enter(v, value.Step{Key: item.Key})
			inner.isEmbedded = q.WantsSpans && r.hasListBeside(item, sample)
			r.leaveKey(item, outer)
		}
		if c != nil && r.fits(c, item, inner) {
			r.readItem(c, item, v, inner)
		} else {
			r.readValue(item, v, inner)
			r.Sink.Skip(-1)
		}
		return !r.Sink.Stop(0, nil)
	}
	if r.Sink.Skip(-1); v.Long != nil && v.Kind == value.List {
		v.Long.Items(v, r.Sink.Skip, read)
	} else {
		v.All(read)
	}
}

// fits reports whether an item is a row of a table. Where most hold boards, a value that
// is empty or mostly cells is malformed, and one of words is prose, unless a score depends on it.
func (r *Reader) fits(c *Columns, item *value.Value, q *Query) bool {
	p := &c.Pairs[0]
	v, isStrict := p.Puzzle.Find(item), c.arePrompts && isNumber(item.Key) || q.AnswersOnly
	if v == nil {
		return isStrict && (q.AnswersOnly || !r.Holds(item))
	}
	switch h := r.holding(v, r.expecting(p.usual)); {
	case len(h.Boards) > 0 || v.Turn(value.User) != nil:
		return item.Kind != value.List || r.IsRow(c, item, q)
	case h.hasParts && len(v.Items) > 0:
		return !r.Holds(v) && (isStrict || v.Kind == value.List && v.Key == p.PuzzleName)
	}
	isEmpty := v.Kind == value.Null || v.Text == "" && v.Kind != value.Number
	return isStrict || isEmpty && r.name(v.Key).role != otherRole || isNumber(item.Key) && v.Kind == value.String && strings.Trim(v.Text, "0123456789. ") == ""
}

// hasListBeside reports whether a member is a list, and another has an item for each of its own, as a column of a table would.
func (r *Reader) hasListBeside(member *value.Value, members []value.Value) bool {
	return member.Kind == value.List && slices.ContainsFunc(members, func(other value.Value) bool {
		return other.Kind == value.List && !r.Holds(&other) && count(&other) == count(member)
	})
}

func count(list *value.Value) (items int) {
	for range list.All {
		items++
	}
	return items
}

// readLists reads a list or map of puzzles beside one of answers. They pair by key, by id, or else by position.
func (r *Reader) readLists(p Pair, object *value.Value, named []variant.Named, outer *Query) {
	unequal := &record.Problem{Message: "the answers here do not match the puzzles one for one", Remedies: chooseAnswer("")}
	branch, answersBranch := p.Puzzle.Branch(), max(p.Answer.Branch(), 0)
	puzzles, answers := p.Puzzle[:branch].Find(object), p.Answer[:answersBranch].Find(object)
	if puzzles == nil || answers == nil || answersBranch == 0 || count(puzzles) != count(answers) {
		r.Sink.Stop(object.At, unequal)
		return
	}
	// Each puzzle and its answer are read as the two fields of a row.
	p.Puzzle = append(value.Path{{Kind: value.Position}}, p.Puzzle[branch+1:]...)
	p.Answer = append(value.Path{{Kind: value.Position, Index: 1}}, p.Answer[answersBranch+1:]...)
	c, q := &Columns{Pairs: []Pair{p}, arePrompts: true}, outer.enter(object, value.Step{})
	q.Answer, q.IsGiven, q.named = Flag{}, false, named
	label := func(v *value.Value) string { return cmp.Or(v.Key, string(v.Member("id").AppendJSON(nil))) }
	next, stop := iter.Pull(answers.All)
	defer stop()
	early := map[string]*value.Value{} // answers that came before their puzzles
	for puzzle := range puzzles.All {
		answer := early[label(puzzle)]
		for answer == nil {
			other, ok := next()
			if !ok {
				r.Sink.Stop(puzzle.At, unequal)
				return
			}
			if label(other) == label(puzzle) || label(other) == "null" || label(puzzle) == "null" {
				answer = other
			} else {
				early[label(other)] = other
			}
		}
		r.readRow(c, &value.Value{Kind: value.Object, Positional: true, At: puzzle.At, Items: []value.Value{*puzzle, *answer}}, q)
	}
}

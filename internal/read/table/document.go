package table

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// Document reads a value that stands by itself. Every board in it is a record, an answer, or named.
func (r *Reader) Document(v *value.Value, q *Query) { r.readValue(v, nil, q) }

// readValue reads a value by columns of its own, or else each of its items. It is in a container unless that is nil.
func (r *Reader) readValue(v, container *value.Value, q *Query) {
	h := r.anywhere(v)
	// Most leaves are neither boards nor expected to be, and need no survey.
	isPlainLeaf := len(h.Boards) == 0 && container != nil && len(v.Items) == 0
	if !isPlainLeaf && !(h.hasParts && isMap(v)) {
		c, err := r.Choose([]value.Value{*v}, q)
		if r.Sink.Stop(v.At, err) {
			return
		}
		if c != nil && r.IsRow(c, v, q) {
			r.readItem(c, v, container, q)
			return
		}
		h = r.anywhere(v)
	}
	r.leaveBoards(h, q, nil)
	r.leaveCells(h, q, nil)
	if h.hasParts {
		r.readItems(v, q)
	}
}

// isMap reports whether a container has too many items for a row.
func isMap(v *value.Value) bool { return len(v.Sample()) == value.MostSampled && !v.Positional }

// IsRow reports whether a value is one row with some columns, and no list or map of puzzles.
func (r *Reader) IsRow(c *Columns, v *value.Value, q *Query) bool {
	p := &c.Pairs[0]
	switch {
	case len(p.Puzzle) == 0 || p.Puzzle[0].Kind == value.Turn:
		return true
	case isMap(v) || p.Puzzle[0].Kind == value.Each:
		return false
	case v.Kind == value.List:
		return len(c.Pairs) == 1 && p.HasAnswer && !p.Puzzle.Branches()
	case p.HasAnswer && !q.Answer.IsSet() || q.AnswersOnly || q.Puzzle.IsSet():
		return true
	}
	return len(c.Pairs) == 1 && (p.boards == 1 || p.HasAnswer) && (c.isScored || len(those(c.left, (*column).holdsPuzzles)) <= 1)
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
	q, sample := *outer, v.Sample()
	q.named = r.appendNamed(slices.Clip(q.named), v, nil)
	each := q.enter(v, value.Step{Kind: value.Each})
	c, _ := r.Choose(sample, each) // if it is unclear, the item that is so will say
	isTable := c != nil && len(c.Pairs) == 1 && (q.AnswersOnly || 2*c.Pairs[0].boards >= len(sample) && !c.Pairs[0].Puzzle.Branches())
	isListOfBoards := c != nil && len(c.Pairs[0].Puzzle) == 0 && v.Kind == value.List
	read := func(item *value.Value) bool {
		inner := each
		if !isNumber(item.Key) {
			inner = q.enter(v, value.Step{Key: item.Key})
			inner.isEmbedded = q.WantsSpans && r.hasListBeside(item, sample)
		}
		r.leaveKey(item, outer)
		if isTable && r.fits(c, item, inner) {
			r.readItem(c, item, v, inner)
		} else {
			if isListOfBoards && len(item.Items) == c.Pairs[0].usual.Size() && !r.Holds(item) { // it may be a loose row
				r.leaveCells(holding{Content: text.Content{HasUnread: true}}, inner, nil)
			}
			r.readValue(item, v, inner)
			r.Sink.Skip(-1)
		}
		return !r.Sink.Stop(0, nil)
	}
	r.Sink.Skip(-1)
	if v.Long != nil && v.Kind == value.List {
		v.Long.Items(v, r.Sink.Skip, read)
	} else {
		v.All(read)
	}
}

// fits reports whether an item is a row of a table. Where most hold boards, a value that
// is empty or mostly cells is malformed, and one of words is prose, unless a score depends on it.
func (r *Reader) fits(c *Columns, item *value.Value, q *Query) bool {
	p, isListed := &c.Pairs[0], isNumber(item.Key)
	v, isStrict := p.Puzzle.Find(item), c.isScored && isListed || q.AnswersOnly
	if v == nil {
		return q.AnswersOnly || isStrict && !r.Holds(item)
	}
	switch h := r.holding(v, r.expecting(p.usual)); {
	case len(h.Boards) > 0 || v.Turn(value.User) != nil:
		return item.Kind != value.List || r.IsRow(c, item, q)
	case h.hasParts && len(v.Items) > 0:
		return !r.Holds(v) && (isStrict || v.Kind == value.List && v.Key == p.PuzzleName)
	}
	isEmpty := (v.Kind == value.Null || v.String() == "") && r.name(v.Key).role != otherRole
	isCells := v.Kind == value.String && strings.Trim(v.Text, "0123456789. ") == ""
	return isStrict || isEmpty || isListed && isCells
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

// readLists reads a row that has a list or map of puzzles beside one of answers. They pair by key, by id, or else by position.
func (r *Reader) readLists(row Row, outer *Query) {
	unequal := &record.Problem{Message: "the answers here do not match the puzzles one for one", Remedies: chooseAnswer("")}
	p := *row.Pair
	puzzles, answers := takeList(&p.Puzzle, row.Value, 0), takeList(&p.Answer, row.Value, 1)
	if puzzles == nil || answers == nil || count(puzzles) != count(answers) {
		r.Sink.Stop(row.Value.At, unequal)
		return
	}
	c, q := &Columns{Pairs: []Pair{p}}, outer.enter(row.Value, value.Step{})
	q.IsGiven, q.named = false, row.Named
	label := func(v *value.Value) string { return cmp.Or(v.Key, string(v.Member("id").AppendJSON(nil))) }
	next, stop := iter.Pull(answers.All)
	defer stop()
	early := map[string]*value.Value{} // answers that came before their puzzles
	for puzzle := range puzzles.All {
		wanted := label(puzzle)
		answer := early[wanted]
		for answer == nil {
			other, ok := next()
			if !ok {
				r.Sink.Stop(puzzle.At, unequal)
				return
			}
			if got := label(other); got == wanted || got == "null" || wanted == "null" {
				answer = other
			} else {
				early[got] = other
			}
		}
		r.readRow(c, &value.Value{Kind: value.Object, Positional: true, At: puzzle.At, Items: []value.Value{*puzzle, *answer}}, q)
	}
}

// takeList returns the list at which a path branches, or nil. It leaves the path for a row that has one of the list's items as a field.
func takeList(path *value.Path, v *value.Value, field int) *value.Value {
	whole, branch := *path, path.Branch()
	if branch < 1 {
		return nil
	}
	*path = value.Path{{Kind: value.Position, Index: field}}.Then(whole[branch+1:]...)
	return whole[:branch].Find(v)
}

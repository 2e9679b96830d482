package table

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// Document reads a value that stands by itself. Every board in it is a record, an answer, or named.
func (r *Reader) Document(v *value.Value) { r.readValue(v, nil) }

// readValue reads a value by columns of its own, or else each of its items. It is in a container unless that is nil.
func (r *Reader) readValue(v, container *value.Value) {
	h := r.anywhere(v)
	// Most leaves are no boards, and need no survey.
	isPlainLeaf := !h.hasBoard && container != nil && len(v.Items) == 0
	if !isPlainLeaf && !(h.hasParts && isMap(v)) {
		c, err := r.Choose([]value.Value{*v})
		if r.Stop(v.At, err) {
			return
		}
		if c != nil && r.IsRow(c, v) {
			r.readRow(c, v, container)
			return
		}
		h = r.anywhere(v)
	}
	r.leave(h, nil)
	if h.hasParts {
		r.readItems(v)
	}
}

// isMap reports whether a container has too many items for a row.
func isMap(v *value.Value) bool { return len(v.Sample()) == value.MostSampled && !v.Positional }

// IsRow reports whether a value is one row with some columns, and no list or map of puzzles.
func (r *Reader) IsRow(c *Columns, v *value.Value) bool {
	switch {
	case len(c.Puzzle) == 0 || c.Puzzle[0].kind == byTurn:
		return true
	case isMap(v) || c.Puzzle[0] == eachItem:
		return false
	case v.Kind == value.List:
		return c.HasAnswer && !c.Puzzle.Branches()
	case c.HasAnswer && !r.Answer.IsSet() || r.AnswersOnly || r.Puzzle.IsSet():
		return true
	}
	hasOnePuzzle := len(c.Pairs) == 1 && (c.boards == 1 || c.HasAnswer)
	return hasOnePuzzle && (c.isScored || len(those(c.left, holdsPuzzles)) <= 1)
}

// readItems reads the items of a list or a map. If at least half have their puzzles in the same column, they are the rows of a table.
func (r *Reader) readItems(v *value.Value) {
	outer, sample := r.Query, v.Sample()
	q := *outer
	r.addNamed(&q.named, v, nil, false)
	q.named.HasField = false // it is the same for every item
	each := q.enter(v, eachItem)
	r.Query = each
	c, _ := r.Choose(sample) // if it is unclear, the item that is so will say
	isTable := c != nil && len(c.Pairs) == 1 && (q.AnswersOnly || 2*c.boards >= len(sample) && !c.Puzzle.Branches())
	isListOfBoards := c != nil && len(c.Puzzle) == 0 && v.Kind == value.List
	read := func(item *value.Value) bool {
		r.Query = each
		r.leaveKey(item)
		if !isNumber(item.Key) {
			r.Query = q.enter(v, step{Key: item.Key})
			r.isEmbedded = q.WantsSpans && r.hasListBeside(item, sample)
		}
		if isTable && r.fits(c, item) {
			r.readRow(c, item, v)
		} else {
			if isListOfBoards && len(item.Items) == c.usual.Size() && !r.Holds(item) { // it may be a loose row
				r.Leave(record.Part, "rows between boards")
			}
			r.readValue(item, v)
			r.Skip(-1)
		}
		return !r.Stop(0, nil)
	}
	r.Skip(-1)
	if v.Long != nil && v.Kind == value.List {
		v.Long.Items(v, r.Skip, read)
	} else {
		v.All(read)
	}
	r.Query = outer
}

// fits reports whether an item is a row of a table. Where most hold boards, a value that
// is empty or mostly cells is malformed, and one of words is prose, unless a score depends on it.
func (r *Reader) fits(c *Columns, item *value.Value) bool {
	isListed := isNumber(item.Key)
	v, isStrict := c.Puzzle.Find(item), c.isScored && isListed || r.AnswersOnly
	if v == nil {
		return r.AnswersOnly || isStrict && !r.Holds(item)
	}
	switch h := r.holding(v, r.expecting(c.usual)); {
	case h.hasBoard || turn(v, user) != nil:
		return item.Kind != value.List || r.IsRow(c, item)
	case h.hasParts:
		return !r.Holds(v) && (isStrict || v.Kind == value.List && v.Key == c.PuzzleName)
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
func (r *Reader) readLists(p Pair, row *value.Value) {
	unequal := &record.Problem{Message: "the answers here do not match the puzzles one for one", Remedies: chooseAnswer("")}
	puzzles, toPuzzle := p.Puzzle.split(row)
	answers, toAnswer := p.Answer.split(row)
	if puzzles == nil || answers == nil || toAnswer == nil || count(puzzles) != count(answers) {
		r.Stop(row.At, unequal)
		return
	}
	// Each puzzle and its answer are read as the two fields of a row.
	p.Puzzle = append(Path{{kind: byPosition}}, toPuzzle...)
	p.Answer = append(Path{{kind: byPosition, index: 1}}, toAnswer...)
	c, outer := &Columns{Pair: p, Pairs: []Pair{p}}, r.Query
	defer func() { r.Query = outer }()
	r.Query = outer.enter(row, step{})
	r.IsGiven, r.named = false, r.row.Named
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
				r.Stop(puzzle.At, unequal)
				return
			}
			if got := label(other); got == wanted || got == "null" || wanted == "null" {
				answer = other
			} else {
				early[got] = other
			}
		}
		r.readRow(c, &value.Value{Kind: value.Object, Positional: true, At: puzzle.At, Items: []value.Value{*puzzle, *answer}}, row)
	}
}

package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
)

// This file takes the answer out of a model's raw reply. Whether a board is correct plays no part in the choice.

// What a tag does.
const (
	startsReasoning = iota
	endsReasoning
	startsAnswer
	endsAnswer
)

// tagNames has the tags with which models mark the parts of a reply. They match in either case.
var tagNames = [][]string{
	// <reasoning> is not among these, since models often leave it open.
	startsReasoning: {"<think>", "<thinking>", "[think]", "<|begin_of_thought|>", "<|channel|>analysis"},
	endsReasoning:   {"</think>", "</thinking>", "[/think]", "<|end_of_thought|>", "<|channel|>final<|message|>", "</reasoning>"},
	startsAnswer:    {"<answer>", "<solution>", "<|begin_of_solution|>"},
	endsAnswer:      {"</answer>", "</solution>", "<|end_of_solution|>"},
}

// tag is one tag in a reply.
type tag struct {
	kind, start, end int
}

// tagsIn lists a reply's tags, from the last to the first.
func tagsIn(reply string) (tags []tag) {
	for _, first := range []string{"<", "["} {
		for _, rest, ok := strings.Cut(reply, first); ok; _, rest, ok = strings.Cut(rest, first) {
			at := len(reply) - len(rest) - 1
			for kind, names := range tagNames {
				for _, name := range names {
					end := at + len(name)
					mayMatch := end <= len(reply) && rest[0]|0x20 == name[1]|0x20 // much quicker than EqualFold
					if mayMatch && strings.EqualFold(reply[at:end], name) {
						tags = append(tags, tag{kind, at, end})
					}
				}
			}
		}
	}
	slices.SortFunc(tags, func(a, b tag) int { return b.start - a.start })
	return tags
}

// answerPart returns what a reply marks as its answer, or else all of it after its reasoning.
// It gives the tag of any reasoning that never ends, which leaves no answer.
func answerPart(reply string) (start, end int, isMarked bool, unclosed string) {
	end = len(reply)
	lastDigit, closer := strings.LastIndexAny(reply, "0123456789"), end
	for _, t := range tagsIn(reply) {
		switch {
		case t.kind == startsReasoning:
			return 0, 0, false, reply[t.start:t.end]
		case t.kind == endsReasoning:
			return max(start, t.end), end, isMarked, ""
		case t.kind == endsAnswer:
			closer = t.start
		case !isMarked && (closer < end || lastDigit >= t.end): // otherwise it is only a mention
			start, end, isMarked = t.end, closer, true
		}
	}
	return start, end, isMarked, ""
}

// extract returns the answer in a reply to a puzzle with the given alphabet. Where the reply marks one, that is the
// last candidate there, however damaged. Otherwise it is the last that has most of the cells of the puzzle's size.
func (r *Reader) extract(v *value.Value, puzzle *cells.Alphabet) cells.Found {
	start, end, isMarked, unclosed := answerPart(v.Text)
	if unclosed != "" {
		return cells.Missing(v.At, "the reply ends inside %s, so it has no answer", unclosed)
	}
	part, o, size := v.Text[start:end], r.expecting(puzzle), cmp.Or(puzzle.Size(), 9)
	isCandidate := func(f *cells.Found) bool { return f.IsRemnant(size) || f.HasAllCells }
	isAnswer := func(f *cells.Found) bool {
		hasSize := f.Size() == size || !f.HasAllCells && f.Cells <= 2*size*size
		return isCandidate(f) && f.IsMost(size) && hasSize
	}
	if isMarked {
		isAnswer = isCandidate
	} else {
		// The last \boxed{} that holds a candidate is the mark.
		const command = `\boxed{`
		at := end
		for _, box := range slices.Backward(strings.Split(part, command)[1:]) {
			at -= len(box)
			if board, ok := r.Strings.Last(box[:strings.LastIndexByte(box, '}')+1], o, isCandidate); ok {
				place(&board, v, at)
				return board
			}
			at -= len(command)
		}
	}
	board, ok := r.Strings.Last(part, o, isAnswer)
	if !ok {
		board = notABoard(value.OfText(part, 0))
	}
	place(&board, v, start)
	return board
}

package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
)

// This file takes the answer out of a model's raw reply. Whether a board is correct plays no part in the choice.

// tagPair is how some models mark a part of a reply. Tags match in either case.
type tagPair struct {
	open, close string
	isAnswer    bool // and not reasoning
}

var tagPairs = []tagPair{
	{"<think>", "</think>", false},
	{"<thinking>", "</thinking>", false},
	{"", "</reasoning>", false}, // models often leave it open
	{"[think]", "[/think]", false},
	{"<|begin_of_thought|>", "<|end_of_thought|>", false},
	{"<|channel|>analysis", "<|channel|>final<|message|>", false},
	{"<answer>", "</answer>", true},
	{"<solution>", "</solution>", true},
	{"<|begin_of_solution|>", "<|end_of_solution|>", true},
}

// tag is one tag in a reply.
type tag struct {
	*tagPair
	start, end int
	opens      bool
}

// tagsIn lists a reply's tags in order.
func tagsIn(reply string) (tags []tag) {
	for _, first := range []string{"<", "["} {
		for _, rest, ok := strings.Cut(reply, first); ok; _, rest, ok = strings.Cut(rest, first) {
			at := len(reply) - len(rest) - 1
			for i := range tagPairs {
				for _, name := range [...]string{tagPairs[i].open, tagPairs[i].close} {
					if len(name) > 1 && len(name) <= len(rest)+1 && rest[0]|0x20 == name[1]|0x20 && strings.EqualFold(reply[at:][:len(name)], name) {
						tags = append(tags, tag{&tagPairs[i], at, at + len(name), name == tagPairs[i].open})
					}
				}
			}
		}
	}
	slices.SortFunc(tags, func(a, b tag) int { return a.start - b.start })
	return tags
}

// answerPart returns what a reply marks as its answer, or else all of it after its reasoning.
// It gives the tag of any reasoning that never ends, which leaves no answer.
func answerPart(reply string) (start, end int, isMarked bool, unclosed string) {
	tags := tagsIn(reply)
	for i, t := range slices.Backward(tags) {
		if t.isAnswer {
			continue
		}
		if t.opens {
			return 0, 0, false, reply[t.start:t.end]
		}
		start, tags = t.end, tags[i+1:]
		break
	}
	lastDigit, closes := strings.LastIndexAny(reply, "0123456789"), map[*tagPair]int{}
	for _, t := range slices.Backward(tags) {
		switch closer, isClosed := closes[t.tagPair]; {
		case !t.opens:
			closes[t.tagPair] = t.start
		case isClosed:
			return t.end, closer, true, ""
		case lastDigit >= t.end: // otherwise it is only a mention
			return t.end, len(reply), true, ""
		}
	}
	return start, len(reply), false, ""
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
		return isCandidate(f) && f.IsMost(size) && (f.Size() == size || !f.HasAllCells && f.Cells <= 2*size*size)
	}
	board, ok := cells.Found{}, false
	if isMarked {
		isAnswer = isCandidate
	} else {
		board, ok = r.lastBoxed(part, o, isCandidate)
	}
	if !ok {
		board, ok = r.Strings.Last(part, o, isAnswer)
	}
	if !ok {
		board = notABoard(&value.Value{Text: part})
	}
	place(&board, v, start)
	return board
}

// lastBoxed returns the candidate of the last \boxed{} that holds one.
func (r *Reader) lastBoxed(text string, o *cells.Options, counts func(*cells.Found) bool) (board cells.Found, ok bool) {
	const command = `\boxed{`
	if !strings.Contains(text, command) {
		return board, false // searching forwards is the quicker way in Go
	}
	for at := strings.LastIndex(text, command); at >= 0; at = strings.LastIndex(text, command) {
		start := at + len(command)
		if board, ok = r.Strings.Last(inBraces(text[start:]), o, counts); ok {
			board.Move(start)
			return board, true
		}
		text = text[:at] // so that no text is read twice
	}
	return board, false
}

// inBraces returns a text up to the brace that closes one before it, or all of it.
func inBraces(text string) string {
	depth := 1
	for at, b := range []byte(text) {
		switch b {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 {
			return text[:at]
		}
	}
	return text
}

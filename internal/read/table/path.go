package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/variant"
)

// step is one part of a path.
type step struct {
	kind  stepKind
	Key   string // as it is written
	index int    // from 0, or from the end if it is negative
}

// stepKind is how a step finds its value.
type stepKind uint8

// Those from byIndex on are written in brackets.
const (
	byKey      stepKind = iota
	byPosition          // a column, by its place in the row; Key is only its name
	byIndex             // in a list
	byTurn              // in a chat; Key is who speaks
	toClues             // of a level, under any name or none
	toEach              // item of a list or an object
)

var eachItem = step{kind: toEach}

// Path leads from a row to some of its values.
type Path []step

// ParsePath reads a path as jq writes it, such as `results[].text` or `.["a b"][-1]`. No key in it can have a dot or a bracket.
func ParsePath(text string) (path Path) {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '.' || r == '[' }) {
		next := step{Key: strings.Trim(part, `"]`)}
		if index, err := strconv.Atoi(next.Key); err == nil && part == next.Key+"]" {
			next.kind, next.index = byIndex, index
		} else if next.Key == "" {
			next = eachItem
		}
		path = append(path, next)
	}
	return path
}

func (p Path) String() (text string) {
	for _, step := range p {
		if step.kind >= byIndex {
			text += "[" + step.Key + "]"
		} else {
			text += "." + step.Key
		}
	}
	return strings.TrimPrefix(text, ".")
}

func (p Path) startsWith(start Path) bool { return slices.Equal(p[:min(len(p), len(start))], start) }

// Branches reports whether the path can lead to several values.
func (p Path) Branches() bool { return slices.Contains(p, eachItem) }

// Find returns the value at the end of a path, or nil. Where the path branches, it makes a list, with null for what is missing.
func (p Path) Find(v *value.Value) *value.Value {
	for i, step := range p {
		if v == nil {
			break
		}
		switch step.kind {
		case byKey:
			v = v.Member(step.Key)
		case byTurn:
			v = turn(v, step.Key)
		case toClues:
			v = variant.BoardIn(v)
		case toEach:
			all := value.Value{Kind: value.List, Positional: true, At: v.At}
			for _, item := range v.List() {
				all.Items = append(all.Items, *cmp.Or(p[i+1:].Find(&item), &value.Value{At: item.At}))
			}
			return &all
		default:
			v = v.Item(step.index)
		}
	}
	return v
}

// split returns the value at which a path first branches or else ends, or nil, and the path from each of its items, which is nil at its end.
func (p Path) split(v *value.Value) (*value.Value, Path) {
	if branch := slices.Index(p, eachItem); branch >= 0 {
		return p[:branch].Find(v), p[branch+1:]
	}
	return p.Find(v), nil
}

// reaches reports whether the path leads to a value, by any of the first items where it branches.
func (p Path) reaches(v value.Value) bool {
	found, rest := p.split(&v)
	return found != nil && (rest == nil || slices.ContainsFunc(found.Sample(), rest.reaches))
}

// The turns of a chat.
const (
	user      = "user"
	assistant = "assistant"
)

// speakers gives ShareGPT's and others' names for who speaks their turn.
var speakers = map[string]string{user: user, "human": user, assistant: assistant, "gpt": assistant, "model": assistant}

// turn returns the last message from the user, or the assistant's after that, if a value is a chat that has it.
func turn(chat *value.Value, role string) (content *value.Value) {
	for i := range chat.Items {
		message := &chat.Items[i]
		speaker := message.Member("role", "from")
		if speaker == nil {
			break
		}
		switch speakers[speaker.Text] {
		case role:
			content = message.Member("content", "value")
		case user:
			content = nil
		}
	}
	if content != nil {
		for _, part := range content.Items { // as in [{"type": "text", "text": "..."}]
			content = cmp.Or(part.Member("text"), content)
		}
	}
	return content
}

package value

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Step is one part of a path.
type Step struct {
	Kind  StepKind
	Key   string // as it is written
	Index int    // from 0, or from the end if it is negative
}

// StepKind is how a step finds its value.
type StepKind uint8

// The kinds of step. Those from ByIndex on are written in brackets.
const (
	ByKey    StepKind = iota
	Position          // a column, by its place in the row; Key is only its name
	ByIndex           // in a list
	Each              // every item of a list or an object
	Turn              // in chat messages: the content of the last from the user, or of the assistant's after that
)

// Path leads from a row to some of its values.
type Path []Step

// ParsePath reads a path as jq writes it, such as `results[].text` or `.["a b"][-1]`. No key in it can have a dot or a bracket.
func ParsePath(text string) (path Path) {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '.' || r == '[' }) {
		step := Step{Key: strings.Trim(part, `"]`)}
		if index, err := strconv.Atoi(step.Key); err == nil && part == step.Key+"]" {
			step.Kind, step.Index = ByIndex, index
		} else if step.Key == "" {
			step.Kind = Each
		}
		path = append(path, step)
	}
	return path
}

func (p Path) String() (text string) {
	for _, step := range p {
		if step.Kind >= ByIndex {
			text += "[" + step.Key + "]"
		} else {
			text += "." + step.Key
		}
	}
	return strings.TrimPrefix(text, ".")
}

// Then returns the path with more steps.
func (p Path) Then(steps ...Step) Path { return slices.Concat(p, steps) }

// StartsWith reports whether the path leads through the end of another.
func (p Path) StartsWith(start Path) bool { return slices.Equal(p[:min(len(p), len(start))], start) }

// Branch returns the index of the first step that leads to several values, or -1.
func (p Path) Branch() int { return slices.Index(p, Step{Kind: Each}) }

// Branches reports whether the path can lead to several values.
func (p Path) Branches() bool { return p.Branch() >= 0 }

// Find returns the value at the end of a path. It is nil if there is none, or if the path branches.
func (p Path) Find(v *Value) *Value {
	for _, step := range p {
		switch {
		case v == nil || step.Kind == Each:
			return nil
		case step.Kind == ByKey:
			v = v.Member(step.Key)
		case step.Kind == Turn:
			v = v.Turn(step.Key)
		default:
			v = v.item(step.Index)
		}
	}
	return v
}

func (v *Value) item(index int) *Value {
	items := v.List()
	if index < 0 {
		index += len(items)
	}
	if index < 0 || index >= len(items) || v.IsKeyed() {
		return nil
	}
	return &items[index]
}

// FindAll appends each value that the path leads to. Where it leads nowhere, or to an empty list, that is one nil.
// Where it branches, it takes the items that a function gives, such as List or Sample.
func (p Path) FindAll(found []*Value, v *Value, items func(*Value) []Value) []*Value {
	branch := p.Branch()
	if branch < 0 {
		return append(found, p.Find(v))
	}
	list := p[:branch].Find(v)
	if list == nil || len(list.Items) == 0 {
		return append(found, nil)
	}
	for _, item := range items(list) {
		found = p[branch+1:].FindAll(found, &item, items)
	}
	return found
}

// The turns of a chat.
const (
	User      = "user"
	Assistant = "assistant"
)

// speakers gives ShareGPT's and others' names for who speaks their turn.
var speakers = map[string]string{User: User, "human": User, Assistant: Assistant, "gpt": Assistant, "model": Assistant}

// Turn returns what was said in a turn, if the value is a chat that has it.
func (v *Value) Turn(role string) (content *Value) {
	for i := range v.Items {
		message := &v.Items[i]
		speaker := message.Member("role", "from")
		if speaker == nil {
			break
		}
		switch speakers[speaker.Text] {
		case role:
			content = cmp.Or(message.Member("content", "value"), content)
		case User:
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

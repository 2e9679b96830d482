package value

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Step is one part of a path.
type Step struct {
	Key   string
	Index int // from 0, or from the end if it is negative
	Kind  StepKind
}

// StepKind is how a step finds its value.
type StepKind uint8

// The kinds of step.
const (
	ByKey    StepKind = iota
	ByIndex           // in a list
	Each              // every item of a list or an object
	Position          // a column, by its place in the row; Key is only its name
	Turn              // in chat messages: the content of the last from the user, or of the assistant's after that
)

// Path leads from a row to some of its values.
type Path []Step

// ParsePath reads a path as jq writes it, such as `results[].text` or `.["a b"][-1]`.
// Text that is no path is taken as one key.
func ParsePath(text string) (path Path) {
	for rest := text; rest != ""; {
		rest = strings.TrimPrefix(rest, ".")
		bracketed := strings.HasPrefix(rest, "[")
		rest = strings.TrimPrefix(rest, "[")
		var step Step
		end := strings.IndexAny(rest+".", ".[")
		if quoted, err := strconv.QuotedPrefix(rest); err == nil && rest[0] == '"' {
			step.Key, _ = strconv.Unquote(quoted) // QuotedPrefix has checked it
			end = len(quoted)
		} else if !bracketed {
			step.Key = rest[:end]
		} else if end = max(strings.IndexByte(rest, ']'), 0); end == 0 {
			step.Kind = Each
		} else if step.Index, err = strconv.Atoi(rest[:end]); err == nil {
			step.Kind = ByIndex
		} else {
			return Path{{Key: text}}
		}
		var closed bool
		rest, closed = strings.CutPrefix(rest[end:], "]")
		if closed != bracketed {
			return Path{{Key: text}}
		}
		path = append(path, step)
	}
	return path
}

func (p Path) String() string {
	if len(p) == 1 && p[0].Kind == ByKey {
		return p[0].Key
	}
	var text strings.Builder
	for i, step := range p {
		switch {
		case step.Kind == Each:
			text.WriteString("[]")
		case step.Kind == ByIndex:
			text.WriteString("[" + strconv.Itoa(step.Index) + "]")
		case step.Kind == Position && step.Key == "":
			text.WriteString(strconv.Itoa(step.Index + 1))
		case step.Kind == Turn:
			text.WriteString("[" + step.Key + "]")
		case i > 0:
			text.WriteString("." + step.Key)
		default:
			text.WriteString(step.Key)
		}
	}
	return text.String()
}

// Then returns the path with one more step.
func (p Path) Then(step Step) Path { return append(slices.Clip(p), step) }

// Branches reports whether the path can lead to several values.
func (p Path) Branches() bool { return p.Branch() >= 0 }

// Find returns the value at the end of a path that does not branch, or nil.
func (p Path) Find(v *Value) *Value {
	for _, step := range p {
		switch {
		case v == nil:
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
	if !v.Positional && v.Kind != List {
		return nil
	}
	items := v.List()
	if index < 0 {
		index += len(items)
	}
	if index < 0 || index >= len(items) {
		return nil
	}
	return &items[index]
}

// Branch returns the index of the first step that leads to several values, or -1.
func (p Path) Branch() int { return slices.IndexFunc(p, func(s Step) bool { return s.Kind == Each }) }

// FindAll appends each value that the path leads to. Where it leads nowhere, or to an empty list, that is one nil.
func (p Path) FindAll(found []*Value, v *Value) []*Value {
	branch := p.Branch()
	if branch < 0 {
		return append(found, p.Find(v))
	}
	list := p[:branch].Find(v)
	if list == nil || len(list.Items) == 0 {
		return append(found, nil)
	}
	for item := range list.All {
		found = p[branch+1:].FindAll(found, item)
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
		speaker := cmp.Or(message.Member("role"), message.Member("from"))
		if speaker == nil {
			break
		}
		switch said := cmp.Or(message.Member("content"), message.Member("value")); {
		case said == nil:
		case speakers[speaker.Text] == role:
			content = said
		case speakers[speaker.Text] == User:
			content = nil
		}
	}
	if content != nil && len(content.Items) > 0 && content.Items[0].Member("type") != nil {
		for _, part := range slices.Backward(content.Items) { // as in [{"type": "text", "text": "..."}]
			if text := part.Member("text"); text != nil {
				return text
			}
		}
	}
	return content
}

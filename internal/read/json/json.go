// Package json parses JSON into values that know their spans.
//
// It follows RFC 8259, and also allows what Python writes: a comma after the last item, and words such as NaN and None.
package json

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
)

// MaxDepth is the deepest nesting of brackets that is read.
const MaxDepth = 64

// mostHeld is how many values a container may have before it is long: only its first
// items are then held, and the others are parsed as they are asked for.
const mostHeld = 16 << 10

// Parser reads the values of one text, and shares its memory with them.
type Parser struct {
	Err *cells.Fault // where the text stops being JSON

	text  string
	at    int
	room  int           // how many more values to hold
	stack []value.Value // the items of all open brackets
	ends  map[int]int   // of the long containers that have been passed, by their starts
}

// Reset starts on a text.
func (p *Parser) Reset(text string) { *p = Parser{text: text, stack: p.stack[:0], ends: map[int]int{}} }

// Whole returns the value that a text starts with, with no container long.
func Whole(text string) (v value.Value, ok bool) {
	p := Parser{text: text, room: len(text) + 1}
	v = p.value(0)
	return v, p.Err == nil
}

// Values yields the values of the text, up to any error.
func (p *Parser) Values(yield func(*value.Value) bool) {
	for p.peek(); p.at < len(p.text) && p.yieldValue("", 0, yield); {
		p.peek()
	}
}

// yieldValue yields the next value and moves past it. It reports whether to go on.
func (p *Parser) yieldValue(key string, depth int, yield func(*value.Value) bool) bool {
	p.room = mostHeld
	v := new(p.value(depth))
	v.Key = key
	if p.Err != nil || !yield(v) {
		return false
	}
	p.at = p.End(v)
	return p.Err == nil
}

// End returns the offset after a value. The contents of a long one are checked only when they are read.
func (p *Parser) End(v *value.Value) int {
	if end := cmp.Or(v.End, p.ends[v.At]); end > 0 {
		return end
	}
	p.at = v.At + 1
	for depth := 1; depth > 0 && p.at < len(p.text); p.at++ {
		switch p.text[p.at] {
		case '"':
			p.at = closingQuote(p.text, p.at+1)
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		}
	}
	p.ends[v.At] = min(p.at, len(p.text))
	return p.ends[v.At]
}

// long is the text of a long container.
type long struct {
	*Parser
	depth int
}

func (p long) Items(v *value.Value, skip func(after int) int, yield func(*value.Value) bool) {
	p.at = v.At
	isOver := p.eachItem(func(key string) bool {
		goesOn := p.yieldValue(key, p.depth, yield)
		if goesOn && skip != nil {
			p.at = skip(p.at)
		}
		return goesOn
	})
	if isOver {
		p.ends[v.At] = p.at
	}
}

func (p *Parser) fail(at int, wanted string) {
	if p.Err == nil {
		p.Err = &cells.Fault{At: at, Message: "the JSON does not parse: want " + wanted}
	}
}

// peek passes over white space, and returns the next byte, or 0 at the end of the text.
func (p *Parser) peek() byte {
	for ; p.at < len(p.text); p.at++ {
		if b := p.text[p.at]; b != ' ' && b != '\n' && b != '\t' && b != '\r' {
			return b
		}
	}
	return 0
}

func (p *Parser) value(depth int) value.Value {
	switch next := p.peek(); {
	case p.at == len(p.text):
		p.fail(p.at, "a value")
	case next != '[' && next != '{':
		return p.scalar()
	case depth == MaxDepth:
		p.fail(p.at, "no value nested more than 64 deep, which is the limit")
	default:
		return p.container(depth + 1)
	}
	return value.Value{At: p.at}
}

func (p *Parser) container(depth int) value.Value {
	v, base := value.Value{Kind: value.List, At: p.at}, len(p.stack)
	if p.text[p.at] == '{' {
		v.Kind = value.Object
	}
	isOver := p.eachItem(func(key string) bool {
		item := p.value(depth)
		item.Key = key
		p.stack = append(p.stack, item)
		p.room--
		return p.room > 0 && p.Err == nil
	})
	v.Items, p.stack = slices.Clone(p.stack[base:]), p.stack[:base]
	if isOver {
		v.End = p.at
	} else if p.Err == nil {
		v.Long = long{p, depth}
	}
	return v
}

// eachItem reads a container from its opening bracket, and has a function read each
// item's value until that returns false. It reports whether it came to the end.
func (p *Parser) eachItem(read func(key string) bool) (isOver bool) {
	closer := p.text[p.at] + ']' - '[' // braces are as far apart
	for p.at++; p.peek() != closer; {
		key := ""
		if closer == '}' && p.expect('"', "a key") {
			key = p.quoted().Text
			p.expect(':', "a colon")
		}
		if p.Err != nil || !read(key) || p.peek() != closer && !p.expect(',', "a comma") {
			return false
		}
	}
	p.at++
	return true
}

func (p *Parser) expect(mark byte, name string) bool {
	if p.peek() != mark {
		p.fail(p.at, name)
		return false
	}
	p.at++
	return true
}

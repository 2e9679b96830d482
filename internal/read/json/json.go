// Package json parses JSON into values that know their spans.
//
// It follows RFC 8259, and also allows what editors and Python write: comments after //, # or in /* */,
// a comma after the last item, and words such as NaN and None.
package json

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku/internal/read/value"
)

// MaxDepth is the deepest nesting of brackets that is read.
const MaxDepth = 64

// mostHeld is how many values a container may have before it is long: only its first
// items are then held, and the others are parsed as they are asked for.
const mostHeld = 16 << 10

// Error is where a text stops being JSON.
type Error struct {
	At      int
	Message string
}

// Parser reads the values of one text, and shares its memory with them.
type Parser struct {
	Err         *Error
	HasComments bool

	text  string
	at    int
	room  int           // how many more values to hold
	stack []value.Value // the items of all open brackets
	store []value.Value // those of closed ones
	ends  map[int]int   // of the long containers that have been passed, by their starts
}

// Reset starts on a text. The values of the one before may be overwritten.
func (p *Parser) Reset(text string) { *p = Parser{text: text, stack: p.stack[:0], store: p.store[:0]} }

// Whole returns the value that a text starts with, with no container long.
func Whole(text string) (v value.Value, ok bool) {
	p := Parser{text: text, room: len(text)}
	v = p.value(0)
	return v, p.Err == nil
}

// Values yields the values of the text, up to any error.
func (p *Parser) Values(yield func(*value.Value) bool) {
	for p.peek(); p.at < len(p.text); p.peek() {
		if !p.yieldValue("", 0, yield) {
			return
		}
	}
}

// yieldValue yields the next value and moves past it. It reports whether to go on.
func (p *Parser) yieldValue(key string, depth int, yield func(*value.Value) bool) bool {
	p.room = mostHeld
	v := &p.keep([]value.Value{p.value(depth)})[0]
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
		switch p.peek() {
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
	p.at = v.At + 1
	for key, ok := p.nextItem(v.Kind, true); ok; key, ok = p.nextItem(v.Kind, false) {
		if !p.yieldValue(key, p.depth, yield) {
			return
		}
		if skip != nil {
			p.at = skip(p.at)
		}
	}
	p.ends[v.At] = p.at
}

func (p *Parser) fail(at int, wanted string) {
	found := "the end"
	if at < len(p.text) {
		found = fmt.Sprintf("%.12q", p.text[at:min(at+48, len(p.text))])
	}
	if p.Err == nil {
		p.Err = &Error{at, "the JSON does not parse: want " + wanted + ", but found " + found}
	}
}

// peek passes over white space and comments, and returns the next byte, or 0 at the end of the text.
func (p *Parser) peek() byte {
	for p.at < len(p.text) {
		switch b := p.text[p.at]; {
		case b == ' ' || b == '\n' || b == '\t' || b == '\r':
			p.at++
		case b != '#' && b != '/' || !p.skipComment():
			return b
		}
	}
	return 0
}

func (p *Parser) skipComment() bool {
	rest, closer := p.text[p.at:], "\n"
	if strings.HasPrefix(rest, "/*") {
		closer = "*/"
	} else if rest[0] == '/' && !strings.HasPrefix(rest, "//") {
		return false
	}
	_, after, _ := strings.Cut(rest[1:], closer)
	p.HasComments = true
	p.at = len(p.text) - len(after)
	return true
}

func (p *Parser) value(depth int) value.Value {
	switch next := p.peek(); {
	case p.at == len(p.text):
		p.fail(p.at, "a value")
	case next != '[' && next != '{':
		return p.scalar()
	case depth == MaxDepth:
		p.Err = &Error{p.at, fmt.Sprintf("values are nested more than %d deep, which is the limit", MaxDepth)}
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
	p.at++
	key, ok := p.nextItem(v.Kind, true)
	for ; ok; key, ok = p.nextItem(v.Kind, false) {
		item := p.value(depth)
		item.Key = key
		p.stack = append(p.stack, item)
		p.room--
		if p.room <= 0 || p.Err != nil {
			break
		}
	}
	v.Items, p.stack = p.keep(p.stack[base:]), p.stack[:base]
	if !ok {
		v.End = p.at
		return v
	}
	if p.ends == nil {
		p.ends = map[int]int{}
	}
	v.Long = long{p, depth}
	return v
}

// nextItem reads up to an item's value, and returns its key. After the last item it reads the closing bracket.
func (p *Parser) nextItem(container value.Kind, isFirst bool) (key string, ok bool) {
	closer := byte(']')
	if container == value.Object {
		closer = '}'
	}
	if !isFirst && p.peek() != closer && !p.expect(',', "a comma") {
		return "", false
	}
	switch next := p.peek(); {
	case next == closer:
		p.at++
		return "", false
	case container == value.List:
		return "", true
	case next != '"':
		p.fail(p.at, "a key")
		return "", false
	}
	key = p.quoted().Text
	return key, p.Err == nil && p.expect(':', "a colon")
}

func (p *Parser) expect(mark byte, name string) bool {
	if p.peek() != mark {
		p.fail(p.at, name)
		return false
	}
	p.at++
	return true
}

// keep copies items to memory that will not move.
func (p *Parser) keep(items []value.Value) []value.Value {
	const fewest, most = 16, 1 << 10
	if len(p.store)+len(items) > cap(p.store) {
		p.store = make([]value.Value, 0, max(len(items), min(2*cap(p.store), most), fewest))
	}
	start := len(p.store)
	p.store = append(p.store, items...)
	return p.store[start:len(p.store):len(p.store)]
}

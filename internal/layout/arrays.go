package layout

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
)

// maxDepth is the deepest nesting of brackets that is read.
const maxDepth = 64

var errTooDeep = errors.New("brackets are nested more than 64 deep, which is the limit")

// arrayReader reads boards in brackets: JSON, and pasted code in most
// languages. This file finds the tokens, and brackets.go what they add up to.
type arrayReader struct {
	*alphabet
	keys       keyPlan
	keepPlaces bool
	survey     *[]column // if set, gathers what each key holds

	fields fieldReader
	rows   rowSplitter
	list   cellList // the cells of all open brackets
	open   []bracket
	out    *Batch

	stencil stencil

	line      int
	lineStart int  // offset of the line in the current text; negative if it began earlier
	lineState byte // whether the line has had text outside brackets, or a bracket
	skipTo    byte // what ends the comment or overlong string that is being skipped
	afterCR   bool
}

const (
	sawText = 1 << iota
	sawBracket
)

func newArrayReader(a *alphabet, keys keyPlan, keepPlaces bool) *arrayReader {
	r := &arrayReader{alphabet: a, keys: keys, keepPlaces: keepPlaces || keys.answer != ""}
	r.fields.alphabet, r.rows.alphabet, r.rows.list = a, a, &r.list
	return r.restart()
}

func (r *arrayReader) restart() *arrayReader {
	r.list.truncate(0)
	r.open, r.line, r.lineStart, r.lineState, r.skipTo, r.afterCR = r.open[:0], 1, 0, 0, 0, false
	return r
}

// endsToken marks the bytes that end a bare word or number.
var endsToken = func() (ends [256]bool) {
	for _, b := range []byte(" \t\f\v\r\n,;:=[]{}()\"'`") {
		ends[b] = true
	}
	return ends
}()

func (r *arrayReader) placeAt(at int) Place { return Place{r.line, at - r.lineStart + 1} }

func (r *arrayReader) read(text []byte, final bool, out *Batch) (used int, err error) {
	r.out = out
	last, lastDepth := out.bookmark(0, Place{}), -1 // the end of the latest record
	for used < len(text) && err == nil {
		var next int
		if next, err = r.token(text, used, final); next < 0 {
			break
		}
		if used = next; len(out.Records) > last.records {
			if len(r.open) == lastDepth && (lastDepth == 0 || !r.top().keyed) {
				used = r.repeat(text, last, used)
			}
			last, lastDepth = out.bookmark(used, r.placeAt(used)), len(r.open)
		}
	}
	if final && err == nil {
		r.endLine()
		r.closeAll(r.placeAt(used))
	}
	r.lineStart -= used
	return used, err
}

// repeat reads on from at for as long as boards are laid out like the one that
// ends there, and returns the offset after them.
func (r *arrayReader) repeat(text []byte, from bookmark, at int) int {
	s := &r.stencil
	if r.survey != nil || !s.isOneBoardSince(from, r.out) || !s.cut(r.alphabet, text[from.offset:at], from.place) {
		return at
	}
	count := s.repeat(text[at:], 1, r.out.Skipped-from.skipped, r.out)
	if s.lines > 0 {
		r.line, r.lineStart = r.line+count*s.lines, r.lineStart+count*len(s.text)
	}
	return at + count*len(s.text)
}

// token reads what starts at text[at], and returns the offset after it, or -1 if it needs more text.
func (r *arrayReader) token(text []byte, at int, final bool) (next int, err error) {
	b := text[at]
	if isLineEnd(b) {
		if b == '\r' || !r.afterCR || r.lineStart != at {
			r.endLine()
		}
		r.afterCR, r.lineStart = b == '\r', at+1
		return skipSpaces(text, at+1), nil
	}
	if r.skipTo != 0 {
		return r.skip(text, at, final), nil
	}
	switch b {
	case ' ', '\t', ',', ';', ':', '=', '\f', '\v':
		return skipSpaces(text, at+1), nil
	case '(', '/':
		if at+1 == len(text) && !final {
			return -1, nil
		}
		following := byte(' ')
		if at+1 < len(text) {
			following = text[at+1]
		}
		if b == '/' && (following == '/' || following == '*') && (at == 0 || text[at-1] != ':') {
			r.skipTo, r.lineState = map[byte]byte{'/': '\n', '*': '/'}[following], r.lineState|sawText
			return at + 2, nil
		}
		if b == '/' {
			break
		}
		// Parentheses are tuples, unless they plainly belong to a call or to prose.
		if classOf[following]&letterClass != 0 && following != 'N' || following == '[' || following == ')' {
			return at + 1, nil
		}
		fallthrough
	case '[', '{':
		if len(r.open) == maxDepth {
			place := r.placeAt(at)
			return at, fmt.Errorf("line %d, column %d: %w", place.Line, place.Column, errTooDeep)
		}
		r.push(b, r.placeAt(at))
		return r.plainCells(text, at+1), nil
	case ']', '}', ')':
		r.closeBracket(b)
		return at + 1, nil
	case '#':
		r.skipTo, r.lineState = '\n', r.lineState|sawText
		return at + 1, nil
	}
	if len(r.open) == 0 {
		r.lineState |= sawText
		return at + 1, nil
	}
	if next = r.plainCells(text, at); next > at {
		return next, nil
	}
	return r.value(text, at, final), nil
}

// plainCells takes one-character cells, bare or quoted, and the space between
// them in a tight loop, since they are most of the input.
func (r *arrayReader) plainCells(text []byte, at int) int {
	top := r.top()
	if top.keyed || top.rows > 0 || top.boards || top.cells > r.cells {
		return at
	}
	marks, places := r.list.spare(r.cells)
	count, line, lineStart, a := 0, r.line, r.lineStart, r.alphabet
	for at+4 < len(text) && count < len(marks) {
		window := (*[5]byte)(text[at:])
		cell, width := 0, 1
		if first := window[0]; first == '\n' && text[max(at-1, 0)] != '\r' && at > 0 {
			line, lineStart, at = line+1, at+1, skipSpaces(text, at+1)
			r.lineState, r.afterCR = 0, false
			continue
		} else if (first == '"' || first == '\'') && window[2] == first {
			cell, width = 1, 3
		}
		if a.plain[window[cell]] == 0 || !endsCell[window[width]] {
			break
		}
		marks[count], places[count] = a.marks[window[cell]], Place{line, at + cell - lineStart + 1}
		count, at = count+1, at+width
		if window[width] == ',' {
			at += 1 + btoi(window[width+1] == ' ')
		}
	}
	r.list.extend(count)
	top.cells, r.line, r.lineStart = top.cells+count, line, lineStart
	return at
}

var endsCell = [256]bool{',': true, ']': true, '\n': true}

func skipSpaces(text []byte, at int) int {
	for ; at+8 <= len(text); at += 8 {
		if other := binary.LittleEndian.Uint64(text[at:]) ^ 0x2020202020202020; other != 0 {
			return at + bits.TrailingZeros64(other)/8
		}
	}
	return at
}

// value reads a string or a bare word, as a key if a colon follows.
func (r *arrayReader) value(text []byte, at int, final bool) (next int) {
	quoted := classOf[text[at]]&quoteClass != 0
	token := span{at, at + 1}
	if quoted {
		token = span{at + 1, stringEnd(text, at)}
		if next = token.end; next < len(text) && !isLineEnd(text[next]) {
			next++
		} else if token.len() < 3 {
			token.start-- // a cell whose quote never closes is no cell
		}
	} else {
		for token.end < len(text) && !endsToken[text[token.end]] {
			token.end++
		}
		next = token.end
	}
	after := span{next, len(text)}
	for after.len() > 0 && text[after.start] == ' ' {
		after.start++
	}
	if after.start-at > MaxRecord {
		r.addValue(tooLong(r.line), r.keys.puzzle == "" && r.looksLikeBoard(token.of(text)))
		if token.end == len(text) && quoted {
			r.skipTo = text[at]
		} else if token.end == len(text) {
			r.skipTo = ','
		}
		return next
	}
	if after.len() == 0 && !final {
		return -1
	}
	switch {
	case after.len() > 0 && text[after.start] == ':' && r.top().opener == '{':
		r.setKey(unescape(token.of(text)))
	case !quoted && next < len(text) && bytes.IndexByte([]byte("[{(\"'="), text[next]) >= 0 && r.marks[text[at]] > zero:
		// A type, a call or a prefix, as in vec![...], list("...") or b'5'.
	default:
		r.addToken(token.of(text), r.placeAt(token.start), quoted)
	}
	return next
}

// skip passes over a comment or an overlong token, up to the end of the line at most.
func (r *arrayReader) skip(text []byte, at int, final bool) int {
	stop := r.skipTo
	if stop == '/' {
		stop = '*'
	}
	at = nextStop(text, at, stop, stop)
	switch {
	case at == len(text) || isLineEnd(text[at]):
		return at
	case r.skipTo != '/':
		r.skipTo = 0
	case at+1 < len(text) && text[at+1] == '/':
		r.skipTo = 0
		at++
	case at+1 == len(text) && !final:
		return -1
	}
	return at + 1
}

func (r *arrayReader) endLine() {
	if r.lineState == sawText && len(r.open) == 0 {
		r.out.Skipped++
	}
	if r.skipTo != '/' {
		r.skipTo = 0
	}
	r.line, r.lineState = r.line+1, 0
}

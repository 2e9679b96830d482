package layout

import (
	"bytes"
	"strconv"
	"strings"
)

// member is a key and its value in a one-line object.
type member struct{ key, value span }

// splitObject lists the members of an object that fills the row, and of the
// objects inside it. It is as tolerant as the array reader about quotes.
func splitObject(members []member, row []byte) (_ []member, whole bool) {
	object := trimmed(row)
	if object.len() < 2 || row[object.start] != '{' {
		return members, false
	}
	for depth, at := 0, object.start; at < object.end; {
		switch b := row[at]; {
		case b == '{':
			depth, at = depth+1, at+1
		case b == '}':
			if depth, at = depth-1, at+1; depth == 0 {
				return members, at == object.end
			}
		case b == ',' || classOf[b]&spaceClass != 0:
			at++
		case classOf[b]&quoteClass != 0:
			key := span{at + 1, stringEnd(row, at)}
			rest := span{min(key.end+1, len(row)), len(row)}.trim(row, spaceClass)
			if rest.len() == 0 || row[rest.start] != ':' {
				return members, false
			}
			at = span{rest.start + 1, len(row)}.trim(row, spaceClass).start
			if at < len(row) && row[at] != '{' {
				value := span{at, valueEnd(row, at)}
				members, at = append(members, member{key, value}), value.end
			}
		default:
			return members, false
		}
	}
	return members, false
}

// stringEnd finds the quote that closes the one at start, or else the end of the line.
func stringEnd(text []byte, start int) int {
	for at := start + 1; ; at += 2 {
		at = nextStop(text, min(at, len(text)), text[start], '\\')
		if at == len(text) || text[at] != '\\' {
			return at
		}
		if at+1 < len(text) && isLineEnd(text[at+1]) {
			return at + 1
		}
	}
}

// valueEnd finds the comma or brace after a member's value.
func valueEnd(row []byte, at int) int {
	for depth := 0; at < len(row); at++ {
		switch row[at] {
		case '"', '\'':
			at = stringEnd(row, at)
		case '[', '{':
			depth++
		case ']', '}':
			if depth--; depth < 0 {
				return at
			}
		case ',':
			if depth == 0 {
				return at
			}
		}
	}
	return len(row)
}

// unescape returns the text of a JSON string's contents.
func unescape(contents []byte) []byte {
	if bytes.IndexByte(contents, '\\') < 0 {
		return contents
	}
	text, err := strconv.Unquote(`"` + strings.ReplaceAll(string(contents), `\/`, "/") + `"`)
	if err != nil {
		return contents
	}
	return []byte(text)
}

// readString reads a string's contents as one board, with places counted from their start.
func (f *fieldReader) readString(contents []byte) Entry {
	text := unescape(contents)
	if len(text) == len(contents) {
		s := trimmed(text)
		e := f.read(s.of(text))
		e.moveTo(Place{1, s.start + 1})
		return e
	}
	// Escapes break the link between cells and columns, so all point at the string.
	e := f.read(bytes.TrimSpace(text))
	e.Place, e.places, e.adjacent, e.height = Place{1, 1}, nil, false, 0
	if e.Problem != nil {
		e.Problem.Place = e.Place
	}
	return e
}

func (f *fieldReader) readValue(row []byte, value span) (e Entry) {
	if value = value.trim(row, spaceClass); value.len() >= 2 && classOf[row[value.start]]&quoteClass != 0 {
		value = span{value.start + 1, value.end - 1}
		e = f.readString(value.of(row))
	} else {
		e = f.read(value.of(row))
	}
	e.moveTo(Place{1, value.start + 1})
	return e
}

func (r *LineReader) readObject(row []byte) (puzzle Entry, answer *Entry, found bool) {
	var whole bool
	r.members, whole = splitObject(r.members[:0], row)
	if !whole {
		return malformed(Place{1, 1}, "the line is not one whole JSON object"), nil, trimmed(row).len() > 0
	}
	read := func(fields *fieldReader, key string) Entry {
		for _, m := range r.members {
			if string(unescape(m.key.of(row))) == key {
				return fields.readValue(row, m.value)
			}
		}
		return missingKey(Place{1, 1}, key)
	}
	fields := &r.fields
	puzzle = read(fields, r.plan.keys.puzzle)
	if puzzle.Problem != nil && r.bySize == nil {
		for _, a := range r.plan.anySize {
			r.bySize = append(r.bySize, fieldReader{alphabet: a})
		}
	}
	for i := 0; i < len(r.bySize) && puzzle.Problem != nil; i++ {
		if other := read(&r.bySize[i], r.plan.keys.puzzle); other.Problem == nil || other.fit > puzzle.fit {
			puzzle, fields = other, &r.bySize[i]
		}
	}
	if r.plan.keys.answer != "" {
		answer = new(read(fields, r.plan.keys.answer))
	}
	return puzzle, answer, true
}

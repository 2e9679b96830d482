package layout

import (
	"bytes"
	"slices"
)

// splitFields appends a row's fields, without their quotes and the spaces
// around them. It reports whether a quote is still open at the end of the row.
func splitFields(fields []span, row []byte, delimiter byte) (_ []span, open bool) {
	for at := 0; ; {
		for at < len(row) && row[at] == ' ' {
			at++
		}
		start := at
		if at < len(row) && row[at] == '"' {
			closing := closingQuote(row, at+1)
			open = open || closing < 0
			at = max(at, closing)
		}
		end := len(row)
		if i := bytes.IndexByte(row[at:], delimiter); i >= 0 {
			end = at + i
		}
		fields = append(fields, unquote(row, span{start, end}))
		if end == len(row) {
			return fields, open
		}
		at = end + 1
	}
}

// closingQuote finds the quote that ends a field, passing over doubled ones.
func closingQuote(row []byte, from int) int {
	for {
		i := bytes.IndexByte(row[from:], '"')
		if i < 0 {
			return -1
		}
		if from += i + 1; from == len(row) || row[from] != '"' {
			return from - 1
		}
		from++
	}
}

// unquote also takes off the apostrophe or ="..." that keeps a spreadsheet from seeing a number.
func unquote(row []byte, field span) span {
	field = field.trim(row, spaceClass)
	for field.len() > 1 {
		switch first := row[field.start]; {
		case classOf[first]&quoteClass != 0 && row[field.end-1] == first:
			field = span{field.start + 1, field.end - 1}.trim(row, spaceClass)
		case first == '\'' || first == '=' && row[field.start+1] == '"':
			field.start++
		case bytes.HasPrefix(field.of(row), []byte("\u00A0")):
			field.start += len("\u00A0")
		case bytes.HasSuffix(field.of(row), []byte("\u00A0")):
			field.end -= len("\u00A0")
		default:
			return field
		}
	}
	return field
}

// startsRow reports whether a line is plainly a row of its own. A quoted field
// never runs on over such a line, so one stray quote cannot swallow the file.
func (r *LineReader) startsRow(line []byte) bool {
	if first := bytes.IndexByte(line, '"'); first >= 0 {
		if bytes.Count(line, []byte{'"'})%2 == 1 || first > 0 && line[first-1] != r.plan.delimiter && line[first-1] != ' ' {
			return false
		}
	}
	r.spans, _ = splitFields(r.spans[:0], line, r.plan.delimiter)
	return len(r.spans) >= min(2, r.plan.width) && slices.ContainsFunc(r.spans, func(s span) bool { return r.plan.isPlain(s.of(line)) })
}

// rowEnd is lineEnd for a row whose quoted fields may hold line ends. A quote
// that never closes is taken as an ordinary character.
func (r *LineReader) rowEnd(text []byte, final bool) (end, next, lines int) {
	firstEnd, firstNext := lineEnd(text, 0, final)
	end, next = firstEnd, firstNext
	var open bool
	r.spans, open = splitFields(r.spans[:0], text[:end], r.plan.delimiter)
	for lines = 1; open; lines++ {
		start := next
		end, next = lineEnd(text, start, final)
		if end > MaxRecord || final && start == len(text) {
			return firstEnd, firstNext, 1
		}
		if next < 0 {
			return 0, -1, 0
		}
		line := text[start:end]
		if r.startsRow(line) {
			return firstEnd, firstNext, 1
		}
		if closing := closingQuote(line, 0); closing >= 0 {
			r.spans, open = splitFields(r.spans[:0], line[closing+1:], r.plan.delimiter)
		}
	}
	return end, next, lines
}

func (r *LineReader) readTableRow(row []byte) (puzzle Entry, answer *Entry, found bool) {
	plan := r.plan
	r.spans, _ = splitFields(r.spans[:0], row, plan.delimiter)
	fields := r.spans
	if plan.header != "" && string(row) == plan.header || isEmptyRow(row, fields, plan.delimiter) {
		return puzzle, nil, false
	}
	if len(fields) == 1 && plan.header == "" && !plan.isPlain(fields[0].of(row)) {
		// Without a header, text between the rows is as likely as a broken row.
		if _, _, boardLike := r.readWords(row); !boardLike {
			return puzzle, nil, false
		}
		fields, _ = splitFields(r.spans[:0], row, plan.delimiter)
	}
	read := func(column int) Entry {
		if column >= len(fields) {
			return malformed(placeIn(row, len(row)), "the row has %s, but the board belongs in field %d", plural(len(fields), "field"), column+1)
		}
		return r.readSpan(row, rejoin(fields, column, plan.cells))
	}
	puzzle = read(plan.puzzle)
	if plan.answer >= 0 {
		answer = new(read(plan.answer))
	}
	return puzzle, answer, true
}

// rejoin undoes the split of a board by a delimiter that took a cell's place.
func rejoin(fields []span, column, cells int) span {
	field := fields[column]
	if column+1 < len(fields) && field.len() > 0 && fields[column+1].end-field.start == cells {
		field.end = fields[column+1].end
	}
	return field
}

// isEmptyRow is also true of the rule under a Markdown table's header.
func isEmptyRow(row []byte, fields []span, delimiter byte) bool {
	if delimiter == '|' {
		return len(bytes.Trim(row, "|-:+= ")) == 0
	}
	return !slices.ContainsFunc(fields, func(s span) bool { return s.len() > 0 })
}

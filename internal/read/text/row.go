package text

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
)

// rowKind is what a line is to a grid.
type rowKind uint8

const (
	textLine rowKind = iota
	gapLine          // blank, or a rule
	softRow          // only blanks, of a kind that a rule or a sheet's padding is made of too
	firmRow
)

// row is a line, split into cells without knowing the board's size.
type row struct {
	kind  rowKind
	cells []cells.Cell
	end   int // the position of the next line

	fields    bool // a delimiter splits it, so there may be empty columns around the board
	framed    bool // by a bar at each end
	decorated bool // with a label or a note
	markdown  bool // it could be the rule under a Markdown table's header
	decimals  bool // its groups could be numbers, as in "0.8 7.6 4.8"
	comment   byte // the mark that comments it out
	group     int  // cells before the first bar or space, if they come in groups

	line  *folded
	boxes []span // between its bars, if spaces could be its blanks
}

func (s *Scanner) rowAt(at int) *row {
	if s.sheet != nil {
		return s.sheetRow(at)
	}
	if r := s.rows[at]; r != nil {
		return r
	}
	line, next := s.lineAt(at)
	if next < 0 || at == len(s.text) {
		return &row{}
	}
	const longestRow, mostKept = 1024, 256
	r := &row{}
	if len(line) <= longestRow {
		r = s.splitRow(line, at)
	}
	if len(r.cells) > 40 && !r.fields {
		r = &row{} // most of a board on one line
	}
	if s.rows == nil || len(s.rows) > mostKept {
		s.rows = map[int]*row{}
	}
	r.end, s.rows[at] = next, r
	return r
}

var (
	separators = setOf(" \t\f\v,;|&:/\\+\"'`[](){}")
	borderMark = setOf("-=+_*~#|!:.' \t/\\`[](){}\",;")
)

// plainRow is splitRow made quick, for one-character cells with a space or nothing between them. It returns nil for any other line.
func (s *Scanner) plainRow(line string, at int) *row {
	line = strings.TrimRight(line, " ")
	step := 1
	if len(line) > 1 && line[1] == ' ' {
		step = 2
	}
	digits := 0
	for i := 0; i < len(line); i += step {
		if line[i] >= 0x80 || line[i]|0x20 == 'x' || !s.Options.IsCell(line[i]) || step == 2 && i+1 < len(line) && line[i+1] != ' ' {
			return nil
		}
		if cells.IsDigit(line[i]) {
			digits++
		}
	}
	if digits == 0 {
		return nil // it may be a rule
	}
	r := &row{kind: firmRow, cells: make([]cells.Cell, 0, (len(line)+1)/step)}
	for i := 0; i < len(line); i += step {
		r.cells = append(r.cells, cells.Cell{Text: line[i : i+1], At: at + i, Code: line[i]})
	}
	return r
}

func (s *Scanner) splitRow(line string, at int) *row {
	if r := s.plainRow(line, at); r != nil {
		return r
	}
	if isWordy(line) {
		return &row{}
	}
	f := s.fold(line, at)
	f.blankMarkup()
	if bangs := strings.Count(f.text, "!"); bangs > 0 && !strings.ContainsAny(f.text, ",;") && !strings.HasSuffix(f.text, "!") {
		f.text = strings.ReplaceAll(f.text, "!", "|") // Simple Sudoku's bar between boxes
	}
	r := &row{line: f}
	body := r.withoutLabel(r.withoutComment(span{0, len(f.text)}))
	tokens := body.split(make([]span, 0, 16), f.text, separators)
	tokens, body = s.withoutNote(r, tokens, body)
	if !s.splitFields(r, body, tokens) && !s.splitTokens(r, body, tokens) {
		r.cells = nil
	}
	r.classify(strings.TrimSuffix(body.of(f.text), `" +`))
	if r.kind >= softRow && strings.Count(body.of(f.text), "|") >= 2 && !slices.ContainsFunc(r.cells, isWrittenBlank) {
		r.boxes = body.cut(f.text, '|')
	}
	return r
}

// isWordy is a quick test for most prose and code: words in lower case, and hardly a digit or a blank's mark.
func isWordy(line string) bool {
	letters, marks := 0, 0
	for _, b := range []byte(line) {
		if 'a' <= b && b <= 'w' {
			letters++
		} else if b >= 0x80 || cells.IsDigit(b) || cells.IsBlank(b) || b == ',' || b == ';' || b == '|' || b == '<' || b == '\\' {
			marks++
		}
	}
	return letters > 2 && marks < 3 && !strings.ContainsRune(strings.TrimLeft(line, "\t"), '\t') && strings.ContainsAny(line, "(){}=/:RSTUVWYZstuvwyz")
}

func isWrittenBlank(c cells.Cell) bool { return c.Code != cells.Empty && cells.IsBlank(c.Code) }

// classify tells rows from rules, given the row's text.
func (r *row) classify(text string) {
	alike := !slices.ContainsFunc(r.cells, func(c cells.Cell) bool { return c.Code != r.cells[0].Code })
	isBorder := !r.decorated && !slices.ContainsFunc([]byte(text), func(b byte) bool { return !borderMark[b] })
	r.markdown = isBorder && strings.Count(text, "|") > 2 && strings.Contains(text, "-") && strings.Trim(text, "|-: ") == ""
	switch {
	case isBorder && (len(r.cells) == 0 && strings.Count(text, "|") < 2 || strings.ContainsAny(text, "+=") || !alike && strings.ContainsAny(text, "-_*~#")):
		r.kind = gapLine
	case len(r.cells) == 0 && isBorder:
		r.kind = softRow
	case len(r.cells) == 0:
	case alike && r.cells[0].Code != '.' && r.cells[0].Code != '0' && cells.IsBlank(r.cells[0].Code):
		r.kind = softRow
	case isBorder && r.cells[0].Code == cells.Foreign:
		r.kind = gapLine
	default:
		r.kind = firmRow
	}
}

// withoutComment takes off a mark that comments the row out or quotes it.
func (r *row) withoutComment(body span) span {
	text := r.line.text
	start := body.trim(text, " \t").start
	for _, mark := range []string{"//", "/*", "#", "%", ">"} {
		if strings.HasPrefix(text[start:], mark) {
			r.comment = mark[0]
			body.start = len(text) - len(strings.TrimLeft(text[start:], mark))
			break
		}
	}
	// Other marks at the start of every row, such as "*" and "-", could be blanks. They are dropped as a column of labels.
	for _, mark := range []string{"-- ", `- "`, "- '", "- ["} {
		if rest, ok := strings.CutPrefix(text[start:], mark); ok && (mark != "-- " || !strings.Contains(rest, "--")) {
			body.start = start + 2
		}
	}
	return body
}

// withoutLabel takes off words that lead up to the cells, as "Row 1:" and `rows.add("` do.
func (r *row) withoutLabel(body span) span {
	text := body.of(r.line.text)
	end := strings.IndexAny(text, `:="'([{`)
	if end < 0 || !strings.ContainsFunc(text[:end], func(c rune) bool { return c < 0x80 && cells.IsLetter(byte(c)) && c|0x20 != 'x' }) {
		return body
	}
	if head := text[:end]; strings.ContainsAny(head, ",;|") || len(strings.Fields(head)) > 3 && strings.ContainsAny(head[:len(head)/2], "0123456789.") {
		return body // cells with letters among them, and then a note or a bar
	}
	if text[end] == '=' && !strings.ContainsAny(strings.TrimSpace(text[end+1:]), " ,\"'") {
		return body // a constant, as in "LIMIT = 4000"
	}
	if assigned := strings.IndexByte(text, '='); assigned > end && assigned < 40 && text[end] == '[' {
		end = assigned // as in grid[0] = {5, 3, 0}
	}
	r.decorated = true
	rest := span{body.start + end + 1, body.end}
	if bold := strings.HasPrefix(strings.TrimLeft(text, " -"), "**"); bold && strings.HasPrefix(rest.of(r.line.text), "**") {
		rest.start += 2
	}
	return rest
}

// withoutNote takes off words that follow the cells, such as "<- here".
func (s *Scanner) withoutNote(r *row, tokens []span, body span) ([]span, span) {
	text, written := r.line.text, 0
	for i, token := range tokens {
		word := token.of(text)
		remark := i > 0 && (strings.ContainsAny(text[tokens[i-1].end:token.start], "(") && text[token.start-1] == '(' && !s.isCellWord(word) ||
			word[0] == '<' || word[0] == '#' || word[0] == '>' || word == "->" || word[0] == cells.Foreign && i == len(tokens)-1 && written >= 9 ||
			strings.Contains(text[tokens[i-1].end:token.start], " //"))
		if !remark && (s.isCellWord(word) || isBold(word) || len(word) > 2 && isLettered(word) && token.len() == tokens[0].len()) {
			written += len(word)
			continue
		}
		wordsAfter := 0
		for _, later := range tokens[i:] {
			if !s.isCellWord(later.of(text)) {
				wordsAfter++
			}
		}
		spaced := i > 0 && strings.ContainsAny(text[tokens[i-1].end:token.start], ` "/`) && !strings.ContainsAny(text[tokens[i-1].end:token.start], "\t")
		if written >= 4 && spaced && (remark || wordsAfter*2 >= len(tokens)-i) {
			r.decorated = true
			return tokens[:i], span{body.start, token.start}.trimEnd(text, " (/")
		}
	}
	return tokens, body
}

func (s span) trimEnd(text, marks string) span {
	return span{s.start, s.start + len(strings.TrimRight(s.of(text), marks))}
}

func isBold(word string) bool {
	return len(word) > 4 && len(word) < 7 && strings.HasPrefix(word, "**") && strings.HasSuffix(word, "**") && word[2] != '*'
}

// isLettered reports whether a word could be cells of a board above 9x9, whose letters are all of one case.
func isLettered(word string) bool {
	return (strings.ToUpper(word) == word || strings.ToLower(word) == word) &&
		!slices.ContainsFunc([]byte(word), func(b byte) bool { return !cells.IsLetter(b) && !cells.IsDigit(b) && !cells.IsBlank(b) })
}

// cellOf returns a token as one cell, without Markdown's bold marks.
func (r *row) cellOf(token span) cells.Cell {
	if isBold(token.of(r.line.text)) {
		token = span{token.start + 2, token.end - 2}
	}
	return r.line.cell(token)
}

// splitFields reads one cell to a field, where an empty field is a blank.
func (s *Scanner) splitFields(r *row, body span, tokens []span) bool {
	text := r.line.text
	i := slices.IndexFunc([]byte(",;&|\t"), func(delimiter byte) bool { return strings.Count(body.of(text), string(delimiter)) >= 3 })
	if i < 0 {
		return false
	}
	delimiter, empty := ",;&|\t"[i], byte(cells.Empty)
	if inner := body.trim(text, " \t"); delimiter != '\t' && strings.ContainsAny(inner.of(text), "[({") {
		// A row of an array: a comma after its bracket is no field, and a hole is not a written null.
		body, empty = inner.trimEnd(text, ",; "), cells.Unwritten
		if first := strings.IndexAny(body.of(text), "[({"); strings.Trim(text[body.start:body.start+first], ", ") == "" {
			body.start += first
		}
	}
	fields := body.cut(text, delimiter)
	r.cells = make([]cells.Cell, 0, len(fields))
	for _, field := range fields {
		inside := 0
		for inside < len(tokens) && tokens[inside].start < field.end {
			inside++
		}
		switch {
		case inside == 0:
			r.cells = append(r.cells, cells.Cell{At: r.line.at + r.line.offset(field.start), Code: empty})
		case inside == 1:
			r.cells = append(r.cells, r.cellOf(tokens[0]))
		case s.isCellWord(tokens[0].of(text)) && s.isCellWord(tokens[1].of(text)):
			return false // the fields are groups of cells
		default:
			r.cells = append(r.cells, r.line.cell(span{tokens[0].start, tokens[inside-1].end}))
		}
		tokens = tokens[inside:]
	}
	r.framed = delimiter == '|' && r.cells[0].Code == empty && r.cells[len(r.cells)-1].Code == empty
	r.fields = isMostlyCells(r.cells)
	return r.fields
}

// isMostlyCells reports whether a row has few enough words among its cells, a label and a note aside.
func isMostlyCells(list []cells.Cell) bool {
	written, foreign := 0, 0
	for _, c := range list {
		if c.Code != cells.Empty {
			written++
		}
		if c.Code == cells.Foreign {
			foreign++
		}
	}
	return foreign*3 <= written || foreign == 1 && written > 1
}

// splitTokens reads cells that are all written out, one to a token or in groups.
func (s *Scanner) splitTokens(r *row, body span, tokens []span) bool {
	text := r.line.text
	r.cells, r.fields, r.framed = slices.Grow(r.cells[:0], max(len(tokens), 9)), false, false
	singles, characters, words := 0, 0, 0
	for _, token := range tokens {
		characters += token.len()
		if r.cellOf(token).Code != cells.Foreign {
			singles++
		}
		if !s.isCellWord(token.of(text)) && !isBold(token.of(text)) {
			words++
		}
	}
	// Up to five tokens are groups, as in "530 070 000", but for the four numbers of "1.0 -1 3.0 4.0".
	numbers := singles == len(tokens) && len(tokens) >= 4 && (!areAlike(tokens) || strings.HasSuffix(tokens[0].of(text), ".0") && tokens[0].len() == 3 || tokens[0].of(text) == "-1")
	if len(tokens) > 5 && !(areAlike(tokens) && singles*2 < len(tokens) && tokens[0].len() > 2) || numbers || characters == len(tokens) || singles == len(tokens) && strings.Contains(body.of(text), "**") && len(tokens) >= 4 {
		for i, token := range tokens {
			r.cells = append(r.cells, r.cellOf(token))
			if r.group == 0 && i > 0 && strings.ContainsAny(text[tokens[i-1].end:token.start], "|:") {
				r.group = i
			}
		}
		return isMostlyCells(r.cells) && (len(tokens) > 3 || !r.decorated && !slices.ContainsFunc(r.cells, func(c cells.Cell) bool { return !s.Options.IsCell(c.Code) }))
	}
	if r.decorated && (characters < 4 || !areAlike(tokens) && !strings.Contains(text, "|")) || strings.Contains(body.of(text), "0x") {
		return false // such as "640x480:24 JPG" and "MODE = 0x10"
	}
	if !areAlike(tokens) && strings.Count(body.of(text), ",") > 1 && (characters < 8 || characters > 10) {
		return false // numbers, and not a row in threes that has lost or gained a cell
	}
	r.decimals = len(tokens) > 1 && !slices.ContainsFunc(tokens, func(token span) bool { return !isDecimal(token.of(text)) })
	for _, token := range tokens {
		if words > 0 && (characters < 9 || !isLettered(token.of(text))) {
			return false
		}
		r.cells = r.line.appendCharacters(r.cells, token)
	}
	if len(tokens) > 1 && areAlike(tokens) {
		r.group = tokens[0].len()
	}
	return true
}

func isDecimal(word string) bool {
	whole, fraction, _ := strings.Cut(strings.TrimPrefix(word, "-"), ".")
	return whole != "" && fraction != "" && strings.Trim(whole+fraction, "0123456789") == ""
}

// cellsOf returns the row's cells on a board of a given size.
func (r *row) cellsOf(size int) []cells.Cell {
	list := r.cells
	if r.framed && (len(list)-2 >= size || len(list) > size && r.boxes == nil) {
		return list[1 : len(list)-1]
	}
	// The framed row "| 1   |   4 |" has as many fields as a 4x4 has cells, but they are not its cells.
	if r.boxes != nil && (len(list) < size || r.framed && size == 4 && r.boxes[1].len() > 1) {
		if placed := r.placeByBars(size); placed != nil {
			return placed
		}
	}
	return list
}

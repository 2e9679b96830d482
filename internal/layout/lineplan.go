package layout

import (
	"bytes"
	"errors"
	"slices"
	"strings"
)

// This file works out a linePlan from the start of a file. A planner returns
// nil if the sample is not of its kind, and may return a plan with an error
// that the user must settle if that plan turns out to be the best.

// sampleRow is a line of the sample, or several for a table row with quoted line ends.
type sampleRow struct {
	text        []byte
	start, line int
}

func sampleRows(sample []byte, r *LineReader) (rows []sampleRow) {
	for start, line := 0, 0; start < len(sample); {
		end, next := lineEnd(sample[start:], 0, true)
		lines := 1
		if r.plan.kind == CSV {
			end, next, lines = r.rowEnd(sample[start:], true)
		}
		rows = append(rows, sampleRow{sample[start : start+end], start, line})
		start, line = start+next, line+lines
	}
	return rows
}

// startAt makes the rows before first the header.
func (p *linePlan) startAt(rows []sampleRow, first int, sample []byte) {
	p.headerBytes, p.headerLines = len(sample), len(rows)
	if first < len(rows) {
		p.headerBytes, p.headerLines = rows[first].start, rows[first].line
	}
	for _, row := range rows[:first] {
		p.headerSkipped += btoi(trimmed(row.text).trim(row.text, delimiterClass).len() > 0 && string(row.text) != p.header)
	}
}

func planWords(sample []byte, a *alphabet, o Options) (*linePlan, error) {
	plan := &linePlan{alphabet: a, kind: Lines, answer: -1, offset: -1, noAnswers: o.NoAnswers || o.AnswersFile}
	r := newLineReader(plan)
	rows := sampleRows(sample, r)
	var columns []column
	var offsets []int
	firstRecord := -1
	for i, row := range rows {
		if r.isComment(row.text) || len(row.text) > MaxRecord {
			firstRecord = firstIfUnset(firstRecord, i, len(row.text) > MaxRecord)
			continue
		}
		words := r.boardWords(row.text)
		words = slices.DeleteFunc(words, func(w span) bool { return len(words) > 1 && w.len() < a.cells-a.cells/10 })
		for k, word := range words[:min(len(words), 3)] {
			if k == len(columns) {
				columns = append(columns, column{})
			}
			columns[k].see(r.readSpan(row.text, r.fold.original(word)), word.len(), a.cells)
		}
		if len(words) == 1 && words[0].len() == a.cells && !slices.Contains(offsets, words[0].start) {
			offsets = append(offsets, words[0].start)
		}
		if firstRecord < 0 {
			// Before the first board, a short number is a count or a date.
			e, _, found := r.readWords(row.text)
			firstRecord = firstIfUnset(firstRecord, i, found && (e.Problem == nil || isRemnant(row.text, a)))
		}
	}
	if len(offsets) == 1 {
		plan.offset = offsets[0]
	}
	puzzle, answer, err := chooseColumns(columns, o)
	if errors.Is(err, errNoBoardColumn) {
		err = nil
	}
	if plan.puzzle = max(puzzle, 0); answer >= 0 && puzzle+answer == 1 {
		plan.answer = answer
	} else if o.namesColumns() && err == nil && answer >= 0 {
		err = errors.New("lines with more than two boards need a comma, semicolon or tab between them")
	}
	if firstRecord < 0 {
		firstRecord = len(rows)
	}
	if o.AnswersFile {
		plan.everyLine = true
		firstRecord = plan.afterTitle(r, rows[:firstRecord], o.TitleLines)
	} else if firstRecord == len(rows) {
		firstRecord = 0 // the sample may end within a line
	}
	plan.startAt(rows, firstRecord, sample)
	return plan, err
}

func firstIfUnset(first, row int, isRecord bool) int {
	if first < 0 && isRecord {
		return row
	}
	return first
}

// isRemnant reports whether text that is no board is too much of one to be a title.
func isRemnant(text []byte, a *alphabet) bool {
	text = trimmed(text).of(text)
	for word := nextWord(text, 0); word.len() > 0; word = nextWord(text, word.end) {
		if a.cellShare(word.of(text)) > min(a.cells/2, 14) {
			return true
		}
	}
	return isScientific(text) || a.cellShare(text) > a.cells/2 && a.cellShare(text)*10 > len(text)*9
}

// afterTitle returns the row at which an answers file's answers start, given
// the rows before its first board.
func (p *linePlan) afterTitle(r *LineReader, rows []sampleRow, titleLines int) (first int) {
	for i, row := range rows {
		role, alone := roleOf(strings.TrimSpace(string(row.text)))
		if first == i && (r.isComment(row.text) || p.preamble == 0 && role == answerRole && alone) {
			first = i + 1
		} else if p.preamble++; p.preamble <= titleLines {
			first = i + 1
		}
	}
	return first
}

func planTable(sample []byte, a *alphabet, o Options) (best *linePlan, bestErr error) {
	delimiters := ",;\t|"
	if o.namesColumns() {
		delimiters += ": "
	}
	bestScore := 0
	for _, delimiter := range []byte(delimiters) {
		if delimiter != ',' && bytes.IndexByte(sample, delimiter) < 0 {
			continue
		}
		if plan, score, err := planDelimited(sample, a, o, delimiter); score > bestScore {
			best, bestScore, bestErr = plan, score, err
		}
	}
	return best, bestErr
}

func planDelimited(sample []byte, a *alphabet, o Options, delimiter byte) (_ *linePlan, score int, _ error) {
	plan := &linePlan{alphabet: a, kind: CSV, delimiter: delimiter, width: 2, offset: -1, everyLine: o.AnswersFile}
	r := newLineReader(plan)
	rows := sampleRows(sample, r)
	var columns []column
	firstData, width := -1, 0
	for i, row := range rows {
		if r.isComment(row.text) && !bytes.Contains(row.text, []byte{delimiter}) || len(row.text) > MaxRecord {
			continue
		}
		fields, _ := splitFields(nil, row.text, delimiter)
		fields = fields[:min(len(fields), 1024)]
		entries := make([]Entry, len(fields))
		isData := false
		for k, field := range fields {
			entries[k] = Entry{Problem: &Problem{}}
			if text := field.of(row.text); len(text) >= a.cells/2 || isScientific(text) {
				entries[k] = r.fields.read(text)
				isData = isData || entries[k].Problem == nil || isScientific(text) || int(entries[k].fit)*2 > a.cells
			}
		}
		if firstData = firstIfUnset(firstData, i, isData); firstData < 0 {
			continue
		}
		if width == 0 {
			width = len(fields)
		}
		columns = append(columns, make([]column, max(len(fields)-len(columns), 0))...)
		for k, e := range entries {
			columns[k].see(e, fields[k].len(), a.cells)
		}
	}
	holders := boardColumns(columns)
	if len(holders) == 0 {
		return nil, 0, nil
	}
	plan.width = width
	if header := findHeader(rows[:firstData], plan, holders[0], o); header >= 0 {
		plan.header, firstData = string(rows[header].text), header+1
		names, _ := splitFields(nil, rows[header].text, delimiter)
		columns = append(columns, make([]column, max(len(names)-len(columns), 0))...)
		for k, name := range names {
			columns[k].name = strings.TrimLeft(string(name.of(rows[header].text)), "# ")
		}
		plan.width = max(width, len(names))
	} else {
		for firstData > 0 && plan.isLikeRow(rows[firstData-1].text) {
			firstData--
		}
	}
	if plan.width == 1 && o.Kind != CSV && (plan.header == "" || !o.namesColumns() && first(roleOf(plan.header)) == unknownRole) {
		return nil, 0, nil
	}
	var err error
	if plan.puzzle, plan.answer, err = chooseColumns(columns, o); plan.puzzle < 0 {
		return nil, 0, nil
	}
	plan.startAt(rows, firstData, sample)
	for _, c := range columns {
		score += 4*c.boards + c.near
	}
	return plan, 2*score + btoi(plan.width > 1), err
}

// isLikeRow reports whether a line above the first board of a table without a header has a row's fields.
func (p *linePlan) isLikeRow(text []byte) bool {
	fields, _ := splitFields(nil, text, p.delimiter)
	return p.width > 1 && len(fields) == p.width && !bytes.HasPrefix(text, []byte("sep=")) && !isEmptyRow(text, fields, p.delimiter)
}

// findHeader picks the line that names the columns from those above the first board, or -1.
func findHeader(rows []sampleRow, plan *linePlan, boardColumn int, o Options) int {
	header, bestScore := -1, 0
	for i, row := range rows {
		fields, _ := splitFields(nil, row.text, plan.delimiter)
		if boardColumn >= len(fields) || bytes.ContainsAny(row.text, "[{=") || isEmptyRow(row.text, fields, plan.delimiter) {
			continue
		}
		score, named := 0, 0
		for _, field := range fields {
			name := strings.TrimLeft(string(field.of(row.text)), "# ")
			role, alone := roleOf(name)
			if name != "" && (strings.EqualFold(name, o.PuzzleColumn) || strings.EqualFold(name, o.AnswerColumn)) {
				score += 8
			}
			score += 2 * btoi(role != unknownRole && (alone || len(fields) > 1))
			named += btoi(name != "")
		}
		boardName := fields[boardColumn].of(row.text)
		isName := classesIn(boardName)&(letterClass|wideClass) != 0 || string(boardName) == "0" || string(boardName) == "1"
		if isName && named > 1 && len(fields) >= plan.width-1 && row.text[0] != '#' {
			score++
		}
		if isName && score > bestScore {
			header, bestScore = i, score
		}
	}
	return header
}

func planObjects(sample []byte, a *alphabet, o Options) (*linePlan, error) {
	plan := &linePlan{alphabet: a, kind: JSONL, answer: -1, everyLine: o.AnswersFile}
	r := newLineReader(plan)
	rows := sampleRows(sample, r)
	var columns []column
	firstObject, objects, others := -1, 0, 0
	for i, row := range rows {
		members, whole := splitObject(r.members[:0], row.text)
		text := trimmed(row.text).of(row.text)
		firstObject = firstIfUnset(firstObject, i, len(text) > 0 && text[0] == '{')
		if r.members = members; !whole {
			others += btoi(len(text) > 0 && !r.isComment(text) && firstObject >= 0)
			continue
		}
		objects++
		for _, m := range members {
			value := m.value.trim(row.text, spaceClass|quoteClass)
			e := Entry{Problem: &Problem{}}
			if value.len() >= a.cells/2 {
				e = r.fields.readValue(row.text, m.value)
			}
			keyColumn(&columns, unescape(m.key.of(row.text))).see(e, value.len(), a.cells)
		}
	}
	if objects == 0 || others > objects && o.Kind != JSONL {
		return nil, nil
	}
	keys, err := chooseKeys(columns, o)
	if keys.puzzle == "" {
		return nil, nil
	}
	plan.keys = keys
	if o.Kind != JSONL {
		plan.startAt(rows, firstObject, sample)
	}
	return plan, err
}

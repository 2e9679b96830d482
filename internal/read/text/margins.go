package text

import (
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
)

// This file takes off what stands before and after the cells of a row.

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

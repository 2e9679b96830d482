package text

import (
	"strings"

	"github.com/sudoku/sudoku/internal/record"
)

// isTitle reports whether a block is one line of words.
func (b *block) isTitle() bool { return b.written == 1 && !b.isComment && len(b.found) == 0 }

// spanOf returns the text that goes with a block's records, or nil if they are part of something larger.
// A grid takes its borders, and a line of words above if the other grids have one.
func (r *Reader) spanOf(b *block) *record.Span {
	text, span, above := r.source.Text(b.Start, b.End), record.NewSpan(b.Start, b.End), r.above[:]
	if !r.setting.WantsSpans || depth(text) != 0 || b.isGrid && strings.ContainsAny(text, "[{(\"'<") || isCode(text[:b.found[0].At-b.Start]) {
		return nil
	}
	if !b.isGrid {
		return span
	}
	if above[0].isBorder {
		span.Start, above = above[0].Start, above[1:]
	}
	if r.hasTitles && above[0].isTitle() {
		span.Start = above[0].Start
	}
	below := line{at: b.End}
	below.raw, below.next = r.source.Line(b.End)
	if r.lex(&below); below.isRule(false) {
		span.End = below.next
	}
	return span
}

// isCode reports whether the text before a board is that of a program or of markup: `p = "`, `solve([[`, `<grid>` or `- puzzle: `.
func isCode(before string) bool {
	return strings.ContainsAny(before, "=(<") && strings.ContainsAny(before, `"'[<`) || strings.HasSuffix(before, ": ") && strings.ContainsAny(before[:1], " -")
}

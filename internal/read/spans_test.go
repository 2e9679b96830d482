package read_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/record"
)

// checkSpans reports what would make filter lose text: batches that lack some of it, or spans that share a digit.
func checkSpans(text string) error {
	out, _ := readShared(dribble{strings.NewReader(text), oracle.Seeded(1)}, read.Options{Spans: true}, 2)
	if out.err != nil || !utf8.ValidString(text) {
		return nil // it was stopped or decoded, so its bytes are not promised
	}
	if out.Text != text {
		return fmt.Errorf("the batches hold %d of %d bytes", len(out.Text), len(text))
	}
	var last record.Range
	for _, r := range out.Records {
		if r.Span == nil || r.Span.Range == last {
			continue
		}
		// Two grids may share the rule between them.
		if r.Span.End <= r.Span.Start || r.Span.End > len(text) || strings.ContainsAny(text[max(r.Span.Start, last.Start):max(r.Span.Start, last.End)], "123456789") {
			return fmt.Errorf("record %d has the span %v after %v, in %d bytes", r.Number, r.Span.Range, last, len(text))
		}
		last = r.Span.Range
	}
	return nil
}

func TestBatchesHoldAllTheTextAndSpansShareNoDigit(t *testing.T) {
	forSeeds(t, func(random *rand.Rand) error {
		text := damage(random, randomStyle(random, oracle.Classic).write(randomBoards(random, oracle.Classic, 40)))
		return showing(text, checkSpans(text))
	})
}

package report

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/sudoku/sudoku/internal/dupes"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
)

// Groups writes groups of duplicates, and counts their copies.
type Groups struct {
	Out         *bufio.Writer
	Sources     []*Source
	JSON, Quiet bool

	groups, exact, disguised int
}

// Group writes one group. Each of copies is reported as a copy of an original
// or, with among set, of an earlier copy that it matches exactly.
func (g *Groups) Group(members, originals, copies []dupes.Member, among bool) error {
	g.groups++
	text := g.Out.AvailableBuffer()
	firstWith := map[dupes.Puzzle]dupes.Member{}
	remember := func(m dupes.Member) {
		if _, known := firstWith[m.Puzzle]; !known {
			firstWith[m.Puzzle] = m
		}
	}
	for _, m := range originals {
		remember(m)
	}
	for _, m := range copies {
		original, exact := firstWith[m.Puzzle]
		kind, count := "exact", &g.exact
		if !exact {
			original, kind, count = originals[0], "disguised", &g.disguised
		}
		*count++
		if among {
			remember(m)
		}
		if !g.JSON && !g.Quiet {
			text = g.Sources[m.Source].appendPlace(text, record.Place{Line: m.Line, Column: m.Column})
			text = fmt.Appendf(text, "%s copy of %s:%d\n", kind, g.Sources[original.Source].Name(), original.Line)
		}
	}
	if g.JSON && !g.Quiet {
		text = append(list(object(text).open(), "members", members, func(o object, m dupes.Member) object {
			return o.open().origin(g.Sources[m.Source], m.Record, m.Line).close()
		}).close(), '\n')
	}
	_, err := g.Out.Write(text)
	return err
}

// Found reports whether there was any group.
func (g *Groups) Found() bool { return g.groups > 0 }

// Outcome sums up the groups, and the records that could not be compared.
func (g *Groups) Outcome(s *Summary, noun string) string {
	text := "no " + noun + "s"
	if g.groups > 0 {
		text = fmt.Sprintf("%s in %s (%s exact, %s disguised)", counted(g.exact+g.disguised, noun), counted(g.groups, "group"), grouped(g.exact), grouped(g.disguised))
	}
	if failures := s.Statuses(judge.Malformed); failures != nil {
		text += "; not compared: " + strings.Join(failures, ", ")
	}
	return text
}

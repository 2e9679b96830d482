package report

import (
	"bufio"
	"fmt"
	"strconv"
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

// Group writes one group, a member at a time, since it may have millions.
// It leaves a failed write for the writer to report.
func (g *Groups) Group(group dupes.Group) {
	g.groups++
	for c := range group.Copies() {
		kind, count := "disguised", &g.disguised
		if c.IsExact {
			kind, count = "exact", &g.exact
		}
		*count++
		if !g.JSON && !g.Quiet {
			text := g.Sources[c.Source].appendPlace(g.Out.AvailableBuffer(), record.Place{Line: c.Line, Column: c.Column})
			text = append(append(append(text, kind...), " copy of "...), g.Sources[c.Original.Source].Name()...)
			_, _ = g.Out.Write(append(strconv.AppendInt(append(text, ':'), int64(c.Original.Line), 10), '\n'))
		}
	}
	if g.JSON && !g.Quiet {
		g.writeMembers(group)
	}
}

func (g *Groups) writeMembers(group dupes.Group) {
	before := `{"members":[`
	for m := range group.Members() {
		_, _ = g.Out.Write(object(append(g.Out.AvailableBuffer(), before...)).open().origin(g.Sources[m.Source], m.Record, m.Line).close())
		before = ","
	}
	_, _ = g.Out.WriteString("]}\n")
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

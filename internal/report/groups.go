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
	text                     []byte // scratch space
}

// Group writes one group, a member at a time, since it may have millions.
func (g *Groups) Group(group dupes.Group) error {
	g.groups++
	for c := range group.Copies() {
		kind, count := "disguised", &g.disguised
		if c.IsExact {
			kind, count = "exact", &g.exact
		}
		*count++
		if !g.JSON && !g.Quiet {
			if err := g.writeCopy(c, kind); err != nil {
				return err
			}
		}
	}
	if g.JSON && !g.Quiet {
		return g.writeMembers(group)
	}
	return nil
}

func (g *Groups) writeCopy(c dupes.Copy, kind string) error {
	text := g.Sources[c.Source].appendPlace(g.text[:0], record.Place{Line: c.Line, Column: c.Column})
	text = append(append(append(text, kind...), " copy of "...), g.Sources[c.Original.Source].Name()...)
	g.text = append(strconv.AppendInt(append(text, ':'), int64(c.Original.Line), 10), '\n')
	_, err := g.Out.Write(g.text)
	return err
}

func (g *Groups) writeMembers(group dupes.Group) error {
	before := `{"members":[`
	for m := range group.Members() {
		g.text = object(append(g.text[:0], before...)).open().origin(g.Sources[m.Source], m.Record, m.Line).close()
		if _, err := g.Out.Write(g.text); err != nil {
			return err
		}
		before = ","
	}
	_, err := g.Out.WriteString("]}\n")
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

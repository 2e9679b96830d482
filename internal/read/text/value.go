package text

import (
	"regexp"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/source"
	"github.com/sudoku/sudoku/internal/record"
)

// Content is what a string holds. Positions count from its start.
type Content struct {
	Boards      []cells.Found // with each answer after its puzzle
	Named       []cells.Found // as not checked
	HasUnread   bool
	HasWords    bool // outside its boards, other than a code fence or an assignment
	HasAnyWords bool // those too, which may name a rule
}

// Strings reads the strings of tables and documents. What it returns lasts until its next call.
type Strings struct {
	reader  Reader
	text    source.Source
	content Content
}

// The methods of Content make it a [Sink].

func (c *Content) Board(puzzle, answer *cells.Found, _ *record.Span) {
	c.Boards = append(c.Boards, *puzzle)
	if answer != nil {
		c.Boards = append(c.Boards, *answer)
	}
}

func (c *Content) SetAside(_ record.NoteKind, f *cells.Found) { c.Named = append(c.Named, *f) }
func (c *Content) Unread(record.Lines)                        { c.HasUnread = true }
func (*Content) SkipLines(int)                                {}
func (*Content) LineOf(int) int                               { return 1 }

func (s *Strings) start(text string, at int, o *cells.Options) {
	s.text.Reset(text[at:], at, 0)
	s.content = Content{Boards: s.content.Boards[:0]}
	s.reader.Reset(&s.text, at, Setting{Options: *o, IsGiven: o.IsExpected, IsValue: true}, &s.content)
}

// Read returns what a string holds as free text.
func (s *Strings) Read(text string, o *cells.Options) Content {
	s.start(text, 0, o)
	for s.reader.Step() {
		c, b := &s.content, &s.reader.block
		c.HasWords, c.HasAnyWords = c.HasWords || b.hasWords, c.HasAnyWords || b.hasAnyWords
	}
	s.reader.Close()
	return s.content
}

// Last returns the last candidate of a reply that passes a test. The answer is near the end, so it reads from there, a paragraph at a time.
func (s *Strings) Last(text string, o *cells.Options, counts func(*cells.Found) bool) (last cells.Found, ok bool) {
	for start, end := len(text), len(text); start > 0 && !ok; {
		line := text[strings.LastIndexByte(text[:start-1], '\n')+1 : start]
		if start -= len(line); start > 0 && !strings.HasSuffix(line, ":\n") && !isProse(line) {
			continue
		}
		s.start(text[:end], start, o)
		s.reader.isReply = true
		for b := &s.reader.block; s.reader.scan(b); {
			for i := range b.found {
				if counts(&b.found[i]) {
					last, ok = b.found[i], true
				}
			}
		}
		end = start
	}
	return last, ok
}

// otherUnit matches a line that is labelled as a column or a box, and so is no row.
var otherUnit = regexp.MustCompile(`(?i)^\W*(\w+\W+){0,2}(col|column|box|block)\d*\b`)

package source

import (
	"errors"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/record"
)

var lineEnd = regexp.MustCompile("\r\n|\r|\n")

// randomText returns lines of up to a few marks' length, each with one of some ends.
func randomText(random *rand.Rand, lines int, ends ...string) string {
	var text strings.Builder
	for range lines {
		text.WriteString(strings.Repeat("x", random.IntN(1<<random.IntN(14))) + ends[random.IntN(len(ends))])
	}
	return text.String() + "last"
}

// placesIn returns the place of each offset of a text.
func placesIn(text string) (places []record.Place) {
	for line, end := range append(lineEnd.FindAllStringIndex(text, -1), []int{len(text), len(text) + 1}) {
		for column := range end[1] - len(places) {
			places = append(places, record.Place{Line: line + 1, Column: column + 1})
		}
	}
	return places
}

// streams returns a text as a file, and as pipes that deliver it in other ways.
func streams(text string) map[string]io.Reader {
	return map[string]io.Reader{
		"file":               strings.NewReader(text),
		"pipe":               io.MultiReader(strings.NewReader(text)),
		"a byte at a time":   iotest.OneByteReader(strings.NewReader(text)),
		"the end with bytes": iotest.DataErrReader(strings.NewReader(text)),
	}
}

func opened(stream io.Reader) *Source {
	s := new(Source)
	s.Open(stream, func() {})
	return s
}

func linesOf(s *Source) (lines []string) {
	for at := s.Start(); s.Has(at); s.Keep = at {
		var line string
		line, at = s.Line(at)
		lines = append(lines, line)
	}
	return lines
}

func TestLinesDoNotDependOnHowTheBytesArrive(t *testing.T) {
	text := randomText(oracle.Seeded(1), 1000, "\n", "\r\n", "\r")
	for name, stream := range streams(text) {
		s := opened(stream)
		if !slices.Equal(linesOf(s), lineEnd.Split(text, -1)) || s.Err != nil {
			t.Errorf("%s: the lines differ, with the error %v", name, s.Err)
		}
		if held := len(s.text); held > 2*largestRead {
			t.Errorf("%s: %d of %d bytes are still held", name, held, len(text))
		}
		if got, want := s.Place(len(text)), placesIn(text)[len(text)]; got != want {
			t.Errorf("%s: it ends at %v, want %v", name, got, want)
		}
	}
}

func TestPlacesInAnyOrder(t *testing.T) {
	random := oracle.Seeded(2)
	text := randomText(random, 300, "\n", "\r\n", "\r")
	var s Source
	s.Reset(text, 0, 0)
	want, at := placesIn(text), 0
	for range 20_000 {
		at = (at + random.IntN(1<<random.IntN(20))) % len(want)
		if got := s.Place(at); got != want[at] {
			t.Fatalf("offset %d is at %v, want %v", at, got, want[at])
		}
	}
}

func TestPlacesAmongLinesThatWerePassed(t *testing.T) {
	random := oracle.Seeded(3)
	text := randomText(random, 300, "\n", "\r\n")
	var s Source
	s.Reset(text, 0, 0)
	want := placesIn(text)
	for at := 0; at < len(text); at += random.IntN(1 << random.IntN(14)) {
		s.Pass(at, want[at].Line)
		for _, asked := range []int{at, random.IntN(at + 1), at} {
			if got := s.Place(asked); got != want[asked] {
				t.Fatalf("offset %d is at %v, want %v", asked, got, want[asked])
			}
		}
	}
}

func TestByteOrderMarks(t *testing.T) {
	const text = "\uFEFFé1\r\n🧩"
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(text)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(text)
	for encoded, mark := range map[string]string{text: "", little: "\xFF\xFE", big: "\xFE\xFF"} {
		for name, stream := range streams(encoded) {
			s := opened(stream)
			if start := s.Place(s.Start()); start != (record.Place{Line: 1, Column: 1}) {
				t.Errorf("%q, %s: it starts at %v", encoded, name, start)
			}
			if got := linesOf(s); !slices.Equal(got, []string{"é1", "🧩"}) || s.Mark != mark {
				t.Errorf("%q, %s: got %q with the mark %q", encoded, name, got, s.Mark)
			}
		}
	}
}

func TestALongLineComesInParts(t *testing.T) {
	s := opened(strings.NewReader("1234567\n8"))
	s.LongestLine = 3
	if got := linesOf(s); !slices.Equal(got, []string{"123", "456", "7", "8"}) {
		t.Errorf("got %q", got)
	}
}

func TestAFailedReadEndsTheText(t *testing.T) {
	broken := errors.New("broken")
	s := opened(io.MultiReader(strings.NewReader("a\nb"), iotest.ErrReader(broken)))
	if got := linesOf(s); !slices.Equal(got, []string{"a", "b"}) || s.Err != broken {
		t.Errorf("got %q and %v", got, s.Err)
	}
}

func TestAllHasALimit(t *testing.T) {
	text := randomText(oracle.Seeded(4), 100, "\n")
	for _, limit := range []int{len(text) - 2, len(text) - 1} {
		for name, stream := range streams(text) {
			got, ok := opened(stream).All(1, limit)
			if ok != (limit == len(text)-1) || ok && got != text[1:] {
				t.Errorf("%s, limit %d: got %d bytes and %t", name, limit, len(got), ok)
			}
		}
	}
}

func TestStretchesAndTheRestMakeUpTheText(t *testing.T) {
	random := oracle.Seeded(5)
	text := strings.ReplaceAll(randomText(random, 3000, "\n", "\r\n", "#\n"), "xxxxxxxx", "x")
	canCut := func(_, last string) bool { return !strings.HasSuffix(last, "#") }
	for _, needsOnlyLast := range []bool{false, true} {
		for name, stream := range streams(text) {
			s, taken := opened(stream), 0
			var got strings.Builder
			var stretch Stretch
			for s.Has(s.Keep) {
				if !s.Take(&stretch, 1+random.IntN(20_000), canCut, needsOnlyLast) {
					_, next := s.Line(s.Keep)
					got.WriteString(s.Text(s.Keep, next))
					s.Keep = next
					continue
				}
				lines, err := stretch.Text()
				if err != nil || stretch.Start != got.Len() || !strings.HasSuffix(lines, "\n") || strings.HasSuffix(lines, "#\n") {
					t.Fatalf("%s: the stretch from %d to %d, after %d bytes: %v", name, stretch.Start, stretch.End, got.Len(), err)
				}
				got.WriteString(lines)
				taken++
			}
			if got.String() != text || taken == 0 && name != "a byte at a time" {
				t.Errorf("%s: got %d of %d bytes, in %d stretches", name, got.Len(), len(text), taken)
			}
		}
	}
}

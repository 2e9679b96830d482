package table

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/read/source"
)

func splitAll(text string, delimiter byte) (rows [][]string) {
	var s source.Source
	s.Reset(text, 0, 0)
	for at := 0; at < len(text); {
		var row []string
		fields, next := SplitCSV(nil, &s, at, delimiter)
		for _, field := range fields {
			row = append(row, field.Text)
		}
		rows, at = append(rows, row), next
	}
	return rows
}

func TestCSVIsReadAsEncodingCSVReadsIt(t *testing.T) {
	random := oracle.Seeded(1)
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for range 3000 {
		delimiter, text := pick(",", ";", "\t", "|"), ""
		for range 1 + random.IntN(4) {
			fields := make([]string, 2+random.IntN(3))
			for i := range fields {
				for range random.IntN(4) {
					fields[i] += pick("5", ".", "a b", "é", delimiter, `"`, "\n")
				}
				if strings.ContainsAny(fields[i], delimiter+"\"\n") || random.IntN(4) == 0 {
					fields[i] = `"` + strings.ReplaceAll(fields[i], `"`, `""`) + `"`
				}
			}
			text += strings.Join(fields, delimiter) + pick("\n", "\r\n")
		}
		text = strings.TrimSuffix(text, pick("", "\r\n"))
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.FieldsPerRecord = rune(delimiter[0]), -1
		want, err := reader.ReadAll()
		if got := splitAll(text, delimiter[0]); err != nil || !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%q: got %q, want %q, %v", text, got, want, err)
		}
	}
}

func TestAStrayQuoteSwallowsNoRow(t *testing.T) {
	got := splitAll("1,\"cut\n2, \"b\" ,5\" tall\n3,\"open", ',')
	if want := [][]string{{"1", `"cut`}, {"2", "b", `5" tall`}, {"3", `"open`}}; !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// FuzzSplitCSV checks that each row moves on, and that a field's position is that of its text.
func FuzzSplitCSV(f *testing.F) {
	f.Add("a,\"b\"\"\nc\",d\r\ne")
	f.Add(" \"a\" , \"open\r\"\"")
	f.Fuzz(func(t *testing.T, text string) {
		var s source.Source
		s.Reset(text, 0, 0)
		for at := 0; at < len(text); {
			fields, next := SplitCSV(nil, &s, at, ',')
			if next <= at || next > len(text) {
				t.Fatalf("the row at %d ends at %d", at, next)
			}
			for _, field := range fields {
				if field.At < at || field.At > next || field.Verbatim && !strings.HasPrefix(text[field.At:next], field.Text) {
					t.Fatalf("%q is not at %d", field.Text, field.At)
				}
			}
			at = next
		}
	})
}

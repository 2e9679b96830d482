package table

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/oracle"
)

func splitAll(text string, delimiter byte) (rows [][]string) {
	for at := 0; at < len(text); {
		fields, next := SplitCSV(nil, text, at, delimiter, true)
		rows, at = append(rows, NamesIn(fields)), next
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

// A row that is settled by the start of a text must be the same whatever follows.
func FuzzSplitCSV(f *testing.F) {
	f.Add("a,\"b\"\"\nc\",d\r\ne", 9)
	f.Fuzz(func(t *testing.T, text string, cut int) {
		if cut < 1 || cut > len(text) {
			return
		}
		whole, end := SplitCSV(nil, text, 0, ',', true)
		early, earlyEnd := SplitCSV(nil, text[:cut], 0, ',', false)
		if end < 1 || end > len(text) || earlyEnd >= 0 && (earlyEnd != end || !slices.Equal(NamesIn(early), NamesIn(whole))) {
			t.Fatalf("got %q to %d, but %q to %d from the start alone", NamesIn(whole), end, NamesIn(early), earlyEnd)
		}
	})
}

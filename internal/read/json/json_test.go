package json

import (
	standard "encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/oracle"
)

func randomJSON(random *rand.Rand, depth int) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	space := func() string { return pick("", "", " ", "\n", "\r\n\t") }
	text := func() (s string) {
		for range random.IntN(6) {
			s += pick("a", "é", "🧩", " ", "'", "//", "#", "]", `\n`, `\"`, `\\`, `\/`, `\b`, `\f`, `\r`, `\t`, `\u002e`, `\ud83e\udde9`, `\ud83e`, `\u0000`)
		}
		return `"` + s + `"`
	}
	kind := random.IntN(4)
	if depth == 0 || kind < 2 {
		return pick(text(), text(), "null", "true", "false", "0", "-1", "5.0", "1e+2", "-0.25E-3", "12345678901234567890")
	}
	var items []string
	for range random.IntN(5) {
		item := space() + randomJSON(random, depth-1) + space()
		if kind == 3 {
			item = space() + text() + space() + ":" + item
		}
		items = append(items, item)
	}
	return "[{"[kind-2:kind-1] + strings.Join(items, ",") + space() + "]}"[kind-2:kind-1]
}

func decode(text string) (decoded any, err error) {
	decoder := standard.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	err = decoder.Decode(&decoded)
	return decoded, err
}

// compare reports where the parser and encoding/json differ on valid JSON.
func compare(text string) error {
	var p Parser
	v := p.Parse(text+"\n", 0, 0)
	if p.Outcome == TooDeep {
		return nil
	}
	want, _ := decode(text)
	got, err := decode(string(v.AppendJSON(nil)))
	if p.Outcome != Whole || p.End != len(strings.TrimRight(text, " \t\r\n")) || err != nil || !reflect.DeepEqual(got, want) {
		return fmt.Errorf("%s: outcome %d at %d: %s", text, p.Outcome, p.End, v.AppendJSON(nil))
	}
	return nil
}

func TestJSONIsReadAsEncodingJSONReadsIt(t *testing.T) {
	random := oracle.Seeded(1)
	for range 5000 {
		if err := compare(randomJSON(random, 4)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEveryStartOfAValueIsUnfinished(t *testing.T) {
	random := oracle.Seeded(2)
	for range 500 {
		text := "[" + randomJSON(random, 3) + "]"
		for length := range len(text) {
			var p Parser
			if p.Parse(text[:length], 0, 0); p.Outcome != Unfinished {
				t.Fatalf("%q has the outcome %d", text[:length], p.Outcome)
			}
		}
	}
}

func TestPastedCode(t *testing.T) {
	for code, want := range map[string]string{
		"[5,,3,]":                               "[5,null,3]",
		"[[1 2]\n [3. 4.]]":                     `[[1,2],["3.","4."]]`,
		"{{'5', '.'}, /* x */ {None, nil}, }":   `[["5","."],[null,null]]`,
		"[np.int64(5), b'6', vec![7]] # note":   `[5,"6",[7]]`,
		"(np.array([1, 2], dtype=int))":         "[1,2]",
		"{grid: [9][9]int{1, 2}, 'a' => `b\n`}": `{"grid":[1,2],"a":"b\n"}`,
		"[new int[] {1, 2}]":                    "[[1,2]]",
		"{ x := 1 }":                            "broken",
		"(just some words)":                     "broken",
		"[\"cut\n\"]":                           "broken",
		strings.Repeat("[", MaxDepth+1):         "broken",
	} {
		var p Parser
		v := p.Parse(code+"\n", 0, 0)
		got := string(v.AppendJSON(nil))
		if p.Outcome == Broken || p.Outcome == TooDeep {
			got = "broken"
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", code, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	random := oracle.Seeded(3)
	for range 30 {
		f.Add(randomJSON(random, 3))
	}
	f.Fuzz(func(t *testing.T, text string) {
		var p Parser
		if p.Parse(text, 0, 0); p.End > len(text) {
			t.Fatalf("it ends at %d of %d", p.End, len(text))
		}
		if standard.Valid([]byte(text)) && utf8.ValidString(text) {
			if err := compare(text); err != nil {
				t.Fatal(err)
			}
		}
	})
}

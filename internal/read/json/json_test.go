package json

import (
	standard "encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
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
	return withLowerExponents(decoded), err
}

// withLowerExponents writes 1E3 as 1e3, which is the same number.
func withLowerExponents(decoded any) any {
	switch v := decoded.(type) {
	case standard.Number:
		return standard.Number(strings.ToLower(string(v)))
	case []any:
		for i, item := range v {
			v[i] = withLowerExponents(item)
		}
	case map[string]any:
		for key, member := range v {
			v[key] = withLowerExponents(member)
		}
	}
	return decoded
}

// parseAll returns each value of a text as JSON, and where the text stops being JSON.
func parseAll(text string) (values []string, fault *cells.Fault) {
	var p Parser
	p.Reset(text)
	for v := range p.Values {
		values = append(values, string(v.AppendJSON(nil)))
	}
	return values, p.Err
}

// compare reports where the parser and encoding/json differ on valid JSON.
func compare(text string) error {
	values, fault := parseAll(text)
	if fault != nil && strings.Count(text, "[")+strings.Count(text, "{") > MaxDepth && strings.Contains(fault.Message, "limit") {
		return nil
	}
	if fault != nil || len(values) != 1 {
		return fmt.Errorf("%.200s: got %d values and %+v", text, len(values), fault)
	}
	want, _ := decode(text)
	if got, err := decode(values[0]); err != nil || !reflect.DeepEqual(got, want) {
		return fmt.Errorf("%.200s: got %.200s", text, values[0])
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

// longList returns a list of more values than are held at once.
func longList(random *rand.Rand) string {
	items := make([]string, mostHeld+1)
	for i := range items {
		items[i] = randomJSON(random, 1)
	}
	return "[" + strings.Join(items, ",") + "]"
}

func TestLongContainersAreReadAsTheyAreAskedFor(t *testing.T) {
	random := oracle.Seeded(4)
	text := fmt.Sprintf(`{"a": %s, "b": [%s, 1], "c": "]"}`, longList(random), longList(random))
	if err := compare(text); err != nil {
		t.Error(err)
	}
	var p Parser
	p.Reset(text + " ")
	for v := range p.Values {
		if held := len(v.Items[0].Items); v.Long == nil || held > mostHeld {
			t.Errorf("%d items are held", held)
		}
		if c := v.Member("c"); c == nil || c.Text != "]" || p.End(v) != len(text) {
			t.Errorf("the last member is %+v, and the end %d of %d", c, p.End(v), len(text))
		}
	}
}

func TestDamageLateInALongListIsAnError(t *testing.T) {
	list := longList(oracle.Seeded(5))
	for _, end := range []string{"", ",", " 1]", ",x]", "}"} {
		if _, fault := parseAll(list[:len(list)-1] + end); fault == nil || fault.At < len(list)-1 {
			t.Errorf("with the end %q: got %+v", end, fault)
		}
	}
}

func TestValuesKnowTheirSpans(t *testing.T) {
	random := oracle.Seeded(6)
	for range 500 {
		text := "[" + randomJSON(random, 3) + "]"
		var check func(v value.Value)
		check = func(v value.Value) {
			start := v.At
			if v.Kind == value.String {
				start-- // a string's place is that of its contents
			}
			own, _ := parseAll(text[start:v.End])
			if !slices.Equal(own, []string{string(v.AppendJSON(nil))}) || v.Verbatim && !strings.HasPrefix(text[v.At:], v.Text) {
				t.Fatalf("%s: %+v has the wrong span", text, v)
			}
			for _, item := range v.Items {
				check(item)
			}
		}
		root, ok := Whole(text + " and more")
		if !ok {
			t.Fatalf("%s does not parse", text)
		}
		check(root)
	}
}

func TestAValueThatIsCutOffIsAnError(t *testing.T) {
	random := oracle.Seeded(2)
	for range 500 {
		text := "[" + randomJSON(random, 3) + "]"
		for length := 1; length < len(text); length++ {
			if values, fault := parseAll(text[:length]); fault == nil || values != nil {
				t.Fatalf("%q gives %q and %+v", text[:length], values, fault)
			}
		}
	}
}

func TestWhatIsAllowedBesidesJSON(t *testing.T) {
	for text, want := range map[string]string{
		"[5, 3,]":           "[5,3]",
		"[None, NaN, True]": "[null,null,true]",
		"1 [2]\n{}":         "1 [2] {}",
	} {
		if values, fault := parseAll(text); fault != nil || strings.Join(values, " ") != want {
			t.Errorf("%s: got %q and %+v, want %s", text, values, fault, want)
		}
	}
}

// Each text has a "^" where it stops being JSON.
func TestWhatIsNotAllowed(t *testing.T) {
	for _, marked := range []string{
		"[5,^,3]",
		"[1 ^2]",
		"[^'5']",
		"[^word]",
		"[^53..7....]",
		"[1 ^// one\n]",
		"{^a: 1}",
		`{"a" ^1}`,
		"[^\"cut\n\"]",
		`[^"\q"]`,
		strings.Repeat("[", MaxDepth) + "^[",
	} {
		if _, fault := parseAll(strings.Replace(marked, "^", "", 1)); fault == nil || fault.At != strings.Index(marked, "^") {
			t.Errorf("%s: got %+v", marked, fault)
		}
	}
}

func FuzzParse(f *testing.F) {
	random := oracle.Seeded(3)
	for range 30 {
		f.Add(randomJSON(random, 3))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, fault := parseAll(text); fault != nil && fault.At > len(text) {
			t.Fatalf("it stops at %d of %d", fault.At, len(text))
		}
		if standard.Valid([]byte(text)) && utf8.ValidString(text) {
			if err := compare(text); err != nil {
				t.Fatal(err)
			}
		}
	})
}

package document

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

const board = "030001708000307000000900006900500082007080090860000050700400000205030000080000025"

var readers = map[string]func(string) ([]value.Value, error){"yaml": YAML, "toml": TOML, "xml": XML}

// asJSON returns a document's roots, with a space between them.
func asJSON(roots []value.Value) string {
	var texts []string
	for i := range roots {
		texts = append(texts, strings.ReplaceAll(string(roots[i].AppendJSON(nil)), `\u003c`, "<"))
	}
	return strings.Join(texts, " ")
}

// flatten returns the values and all that is inside them, in order.
func flatten(values []value.Value) (all []value.Value) {
	for _, v := range values {
		all = append(append(all, v), flatten(v.Items)...)
	}
	return all
}

func checkPlaces(t *testing.T, text string, roots []value.Value) {
	t.Helper()
	for _, v := range flatten(roots) {
		if v.At < 0 || v.At > len(text) || v.Verbatim && !strings.HasPrefix(text[v.At:], v.Text) {
			t.Fatalf("%q: %q is not at %d", text, v.Text, v.At)
		}
	}
}

func mustRead(t *testing.T, format, text string) []value.Value {
	t.Helper()
	roots, err := readers[format](text)
	if err != nil {
		t.Fatalf("%s %.500q: %v", format, text, err)
	}
	checkPlaces(t, text, roots)
	return roots
}

var examples = []struct {
	format, text, want string
}{
	{"yaml", "", ""},
	{"yaml", "# only\n## this", ""},
	{"yaml", "p: " + board, `{"p":"` + board + `"}`},
	{"yaml", "[030001708, 900500082, 5.4678912, 12345678, 0103, 0, -1, 5.0, 5.000e+00, 0x1F]", `["030001708","900500082","5.4678912",12345678,"0103",0,-1,5.0,5.000e+00,"0x1F"]`},
	{"yaml", "- null\n- ~\n-\n- True\n- no\n- '5'\n- !!str 5\n- ''", `[null,null,null,true,"no","5","5",""]`},
	{"yaml", "b: 1\na: 2\nb: 3\n007:", `{"b":1,"a":2,"b":3,"007":null}`},
	{"yaml", "&x [*x]", `[null]`},
	{"yaml", "? [1, 2]\n: x", `{"?":[1,2],":":"x"}`},
	{"yaml", "a: 1\n---\n- 2\n...\n# c\n---\n3", `{"a":1} [2] 3`},
	{"yaml", "a: &x [1] # c\nb: *x\nc: &k k\n*k : *x", `{"a":[1],"b":[1],"c":"k","k":[1]}`},
	{"yaml", "- {<<: {p: 1}, p: 2}\n- {<<: 3}\n- {'<<': {p: 4}}", `[{"<<":{"p":1},"p":2},{"<<":3},{"<<":{"p":4}}]`},
	{"yaml", "a: | # c\n  # 1\n   2\n\n# d\nb: 'it''s # 3'\n\ne: \"\\\" # 4\"\nf: g#5 # h", `{"a":"# 1\n 2\n","b":"it's # 3","e":"\" # 4","f":"g#5"}`},
	{"yaml", "--- # a\n\n[ # b\n\n  &x # c\n\n  1, [ # d\n\n]] # e", `[1,[]]`},

	{"toml", "", "{}"},
	{"toml", "a = 6" + board[1:] + "\nb = [1, 2.5, true, '5', 2024-01-15]", `{"a":"6` + board[1:] + `","b":[1,2.5,true,"5","2024-01-15"]}`},
	{"toml", "[z.y]\na = 1\n[b]\n[z]\nc.d = 2\nc.'e f' = {g.h = 3}", `{"z":{"y":{"a":1},"c":{"d":2,"e f":{"g":{"h":3}}}},"b":{}}`},
	{"toml", "[[l]]\np = 1\n[l.m]\nq = 2\n[[l]]\n[l.m]\n[[l.n]]", `{"l":[{"p":1,"m":{"q":2}},{"m":{},"n":[{}]}]}`},
	{"toml", "a = 1\na = 2\n[t]\nb = 3\n[t]\nb = 4", `{"a":1,"a":2,"t":{"b":3,"b":4}}`},
	{"toml", "# a\r\n# b\r\n\r\n'#' = [ # [c\n\n['#'], # d\n\n] # e", `{"#":[["#"]]}`},

	{"xml", "<puzzle>\n  " + board + "\n</puzzle>", `"` + board + `"`},
	{"xml", "", ""},
	{"xml", "<a/>\nx", `null "x"`},
	{"xml", "<a/>", "null"},
	{"xml", "<a><b>030001708</b><b> 5 </b><b/><b>true</b></a>", `["030001708",5,null,true]`},
	{"xml", "<a><p>1</p><n>x</n><p>2</p></a>", `{"p":[1,2],"n":"x"}`},
	{"xml", `<a id='1' b="'&lt;" c="">x</a>`, `{"id":1,"b":"'<","c":null,"#text":"x"}`},
	{"xml", "<a>x<b>y</b>z</a>", `{"#text":["x","z"],"b":"y"}`},
	{"xml", "<a>x<!--c-->y<![CDATA[<z]]></a>", `["x","y","<z"]`},
	{"xml", "<a>\n  1 2\n  3 4\n</a>", `"1 2\n  3 4"`},
	{"xml", `<s:a xmlns:s="u" xmlns="v"><s:b>1</s:b><b>2</b></s:a>`, `{"s":"u","xmlns":"v","b":[1,2]}`},
	{"xml", `<?xml version="1.0" encoding="UTF-16"?><!DOCTYPE a [<!--c-->]><a>é</a>`, `"é"`},
	{"xml", "<a>&eacute;&lt;</a>", `"é<"`},
	{"xml", "<!--1-->\n<!--2-->\n<a>1</a><a>2</a>", "1 2"},
}

func TestValues(t *testing.T) {
	for _, e := range examples {
		if got := asJSON(mustRead(t, e.format, e.text)); got != e.want {
			t.Errorf("%q:\n got %s\nwant %s", e.text, got, e.want)
		}
	}
}

// Each text has a "^" where the last value starts.
func TestPlaces(t *testing.T) {
	for _, e := range []struct {
		format, marked string
		verbatim       bool
	}{
		{"yaml", "é: [ü, ^x]", true},
		{"yaml", "a: 1\r\nb: 'c\u2028  d'\rx: \"^x\"", true},
		{"yaml", "a: &x ^x\nb: *x", true},
		{"yaml", "a: |\n  ^12\n", true},
		{"yaml", "a: |-\n  ^12\n  34", false},
		{"yaml", "a: \"^1\\n2\"", false},
		{"yaml", "a: 1\n---\nb: ^[]", false},
		{"toml", "'é' = '^x'", true},
		{"toml", "a = \"\"\"\r\n^12\n34\"\"\"", true},
		{"toml", "a = \"^1\\n2\"", false},
		{"toml", "[t]\n'[' = [[1], # [\n [^2]]", true},
		{"xml", `<a é="x" b = '^x'/>`, true},
		{"xml", "<a>\r\n  ^12\r\n  34\r\n</a>", false},
		{"xml", "<a>\r\n  ^12\r\n</a>", true},
		{"yaml", "a: &x !!str\n  ^x", true},
		{"xml", "<a>\n<![CDATA[ ^x&y ]]>\n</a>", true},
		{"xml", "<a>\r\n\r\n^1&#10;2</a>", false},
		{"xml", `<?xml version="1.0" encoding="latin1"?><a>é` + "\n" + `^<b/></a>`, false},
	} {
		all := flatten(mustRead(t, e.format, strings.Replace(e.marked, "^", "", 1)))
		if last := all[len(all)-1]; last.At != strings.Index(e.marked, "^") || last.Verbatim != e.verbatim {
			t.Errorf("%q: got %+v", e.marked, last)
		}
	}
}

func TestDeclaredEncodings(t *testing.T) {
	for _, e := range []struct{ label, written, want string }{
		{"ISO-8859-1", "Jos\xe9", "José"},
		{"windows-1251", "\xc4\xe0", "Да"},
		{"Shift_JIS", "\x90\x94\x93\xc6", "数独"},
		{"ISO-2022-JP", "\x1b$B?tFH\x1b(B", "数独"},
		{"UTF-16", "José", "José"},
		{"utf-8", "José", "José"},
	} {
		text := fmt.Sprintf("<?xml version='1.0' encoding='%s'?>\n<a by='%s' p='%s'>%[2]s\n<q>%[3]s</q></a>", e.label, e.written, board)
		root := mustRead(t, "xml", text)[0]
		p, q := root.Member("p"), root.Member("q")
		if root.Member("by").Text != e.want || root.Member(textKey).Text != e.want {
			t.Errorf("%s: got %s", e.label, root.AppendJSON(nil))
		}
		if p.At != strings.Index(text, board) || q.At != strings.LastIndex(text, board) || !p.Verbatim || !q.Verbatim {
			t.Errorf("%s: got %+v and %+v", e.label, p, q)
		}
	}
}

func TestTextsThatDoNotParse(t *testing.T) {
	long := strings.Repeat("x", 1000)
	for _, e := range []struct {
		format, text string
		line         int
		reason       string
	}{
		{"yaml", "a: [1", 2, "did not find expected ',' or ']'"},
		{"yaml", "a: 1\nb: 2\n- c", 3, "did not find expected key"},
		{"yaml", "a: b: c", 1, "mapping values are not allowed"},
		{"yaml", "a: 1\n---\n\"", 3, "found unexpected end of stream"},
		{"yaml", "a: 1\nb: *" + long, 1, "unknown anchor"},
		{"toml", "a = 1\nb = ?", 2, "unexpected character"},
		{"toml", "a = [1", 1, "array is incomplete"},
		{"toml", "\na = '\xff'", 2, "UTF-8"},
		{"xml", "<a>\n", 2, `"unexpected EOF"`},
		{"xml", "<a>\n</b>", 2, `"element <a> closed by </b>"`},
		{"xml", "<a/></" + long + ">", 1, `xxx"...`},
		{"xml", "<a>&e;</a>", 1, "invalid character entity"},
		{"xml", "<?xml version='1.0' encoding='" + long + "'?><a/>", 1, "opening charset"},
		{"xml", "<?xml version='" + long + "'?><a/>", 1, "unsupported version"},
	} {
		_, err := readers[e.format](e.text)
		problem, ok := errors.AsType[*record.Problem](err)
		if !ok || problem.Place != (record.Place{Line: e.line}) {
			t.Errorf("%s %.60q: got %#v", e.format, e.text, err)
			continue
		}
		reason, ok := strings.CutPrefix(problem.Message, "the "+strings.ToUpper(e.format)+" does not parse: ")
		if !ok || !strings.Contains(reason, e.reason) || len(reason) > 80 {
			t.Errorf("%s %.60q: got %q", e.format, e.text, problem.Message)
		}
	}
}

func wantLimit(t *testing.T, format, text, words string) {
	t.Helper()
	if _, err := readers[format](text); err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("%s %.60q: got %v, want %q", format, text, err, words)
	}
}

func TestNestingLimit(t *testing.T) {
	nest := func(opener, closer string, depth int) string {
		return strings.Repeat(opener, depth) + strings.Repeat(closer, depth)
	}
	for _, e := range []struct {
		format string
		text   func(depth int) string
	}{
		{"yaml", func(n int) string { return nest("[", "]", n) }},
		{"yaml", func(n int) string { return nest("- ", "", n) + "x" }},
		{"yaml", func(n int) string { return "- &x " + nest("[", "]", n-2) + "\n- [*x]" }},
		{"toml", func(n int) string { return "a = " + nest("[", "]", n-1) }},
		{"toml", func(n int) string { return nest("a.", "", n-1) + "a = 1" }},
		{"toml", func(n int) string { return "[" + nest("a.", "", n-2) + "a]" }},
		{"xml", func(n int) string { return nest("<a b='1'>", "</a>", n) }},
	} {
		mustRead(t, e.format, e.text(json.MaxDepth))
		wantLimit(t, e.format, e.text(json.MaxDepth+1), "more than 64 deep, which is the limit")
		wantLimit(t, e.format, e.text(20_000), "")
	}
}

func TestPacksOf20MBAreLetIn(t *testing.T) {
	if testing.Short() {
		t.Skip("it parses 140 MB")
	}
	dashes, dots := strings.ReplaceAll(board[:80]+"0", "0", "-"), strings.ReplaceAll(board, "0", ".")
	for _, e := range []struct{ format, start, item, end string }{
		{"yaml", "", "- " + dashes + "\n", ""},
		{"yaml", "", "- id: 1\n  puzzle: " + dashes + "\n  solution: " + board + "\n", ""},
		{"yaml", "", "- {id: 1, puzzle: " + dots + ", solution: " + board + "}\n", ""},
		{"toml", "a = [", `"` + dots + "\",\n", "]"},
		{"toml", "", "[[a]]\nid = 1\npuzzle = '" + dots + "'\nsolution = '" + board + "'\n", ""},
		{"xml", "<a>", "<p>" + dots + "</p>\n", "</a>"},
		{"xml", "<a>", "<g><id>1</id><puzzle>" + dashes + "</puzzle><solution>" + board + "</solution></g>\n", "</a>"},
	} {
		count := 20 << 20 / len(e.item)
		roots, err := readers[e.format](e.start + strings.Repeat(e.item, count) + e.end)
		if err != nil {
			t.Fatalf("%q: %v", e.item, err)
		}
		list := &roots[0]
		if e.format == "toml" {
			list = list.Member("a")
		}
		if len(list.Items) != count {
			t.Errorf("%q: got %d items, want %d", e.item, len(list.Items), count)
		}
	}
}

func TestValueLimit(t *testing.T) {
	for format, items := range map[string][]string{
		"yaml": {"0,", "- 0\n", "-\r", "-\u2028", "a: 0\n", "? a\n", "---\n", "#\n", "&a ", "!a "},
		"toml": {"0,", "a.", `"".`, "a=1\n", "[a]\n", "#'\n,", `"""a"""",`, `'''a"''',`, `'\',`, `"\"",`},
		"xml":  {"<a/>", "<a></a>", "a='' ", "<!---->"},
	} {
		for _, item := range items {
			wantLimit(t, format, strings.Repeat(item, mostValues+1), "more than about 1000000 values")
		}
	}
}

func TestTagDirectiveLimits(t *testing.T) {
	mustRead(t, "yaml", "%TAG !u! tag:example.com,2011:\n--- !u!1\na: 1")
	wantLimit(t, "yaml", "%TAG ! "+strings.Repeat("x", mostTaggedBytes)+"\n---", "64 KiB")
}

func TestAliasLimits(t *testing.T) {
	aliases := func(anchored string, count int) string {
		return "- &x " + anchored + strings.Repeat("\n- *x", count)
	}
	thousand := "[" + strings.Repeat("0,", 999) + "]"
	if _, err := YAML(aliases(thousand, 998)); err != nil {
		t.Error(err)
	}
	wantLimit(t, "yaml", aliases(thousand, 2100), "64 MiB")

	mebibyte := strings.Repeat("x", 1<<20)
	mustRead(t, "yaml", aliases(mebibyte, 16))
	wantLimit(t, "yaml", aliases(mebibyte, 64), "64 MiB")

	doubling := "- &a0 x"
	for i := range 50 {
		doubling += fmt.Sprintf("\n- &a%d [*a%d, *a%[2]d]", i+1, i)
	}
	wantLimit(t, "yaml", doubling, "64 MiB")
}

func FuzzPlaces(f *testing.F) {
	for _, e := range examples {
		f.Add(e.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, read := range readers {
			if roots, err := read(text); err == nil {
				checkPlaces(t, text, roots)
			}
		}
	})
}

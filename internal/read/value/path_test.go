package value

import (
	"math"
	"slices"
	"testing"
)

var paths = map[string]Path{
	"":                     nil,
	"puzzle":               {{Key: "puzzle"}},
	".doc.puzzle":          {{Key: "doc"}, {Key: "puzzle"}},
	"messages[-1].content": {{Key: "messages"}, {Kind: ByIndex, Key: "-1", Index: -1}, {Key: "content"}},
	"a[].b[][0]":           {{Key: "a"}, {Kind: Each}, {Key: "b"}, {Kind: Each}, {Kind: ByIndex, Key: "0"}},
	".[].text":             {{Kind: Each}, {Key: "text"}},
	`.["a b"][2]`:          {{Key: "a b"}, {Kind: ByIndex, Key: "2", Index: 2}},
	`."a b".0`:             {{Key: "a b"}, {Key: "0"}},
	"model answer":         {{Key: "model answer"}},
}

func TestParsePath(t *testing.T) {
	for text, want := range paths {
		if got := ParsePath(text); !slices.Equal(got, want) {
			t.Errorf("ParsePath(%q) = %#v, want %#v", text, got, want)
		}
	}
}

// FuzzParsePath checks that a path, once written out, is read as itself.
func FuzzParsePath(f *testing.F) {
	for text := range paths {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		path := ParsePath(text)
		if again := ParsePath(path.String()); !slices.Equal(again, path) {
			t.Errorf("%q is %#v, but %q is %#v", text, path, path, again)
		}
	})
}

func TestFindAll(t *testing.T) {
	reply := func(text string) Value {
		return Value{Kind: Object, Items: []Value{{Key: "text", Kind: String, Text: text}}}
	}
	row := Value{Kind: Object, Items: []Value{
		{Key: "replies", Kind: List, Items: []Value{reply("a"), {Kind: Null}, reply("c")}},
		{Key: "none", Kind: List},
	}}
	for path, want := range map[string]string{
		"replies[].text":   `"a"null"c"`,
		"replies[0].text":  `"a"`,
		"replies[-1]":      `{"text":"c"}`,
		"replies[3].text":  "null",
		"replies[-4].text": "null",
		"replies.text":     "null",
		"none[].text":      "null",
		"[0]":              "null",
	} {
		var got []byte
		for _, found := range ParsePath(path).FindAll(nil, &row, (*Value).List) {
			got = found.AppendJSON(got)
		}
		if string(got) != want {
			t.Errorf("%s leads to %s, want %s", path, got, want)
		}
	}
}

func TestBinaryNumbersAsJSON(t *testing.T) {
	for number, want := range map[float64]string{1234567: "1234567", -1e15: "-1000000000000000", 0.25: "0.25", math.NaN(): "null", math.Inf(1): "null"} {
		if got := (&Value{Kind: Number, Number: number}).AppendJSON(nil); string(got) != want {
			t.Errorf("%v is written as %s, want %s", number, got, want)
		}
	}
}

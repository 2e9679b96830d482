package table

import (
	"slices"
	"testing"

	"github.com/sudoku/sudoku/internal/read/value"
)

var paths = map[string]Path{
	"":                     nil,
	"puzzle":               {{Key: "puzzle"}},
	".doc.puzzle":          {{Key: "doc"}, {Key: "puzzle"}},
	"messages[-1].content": {{Key: "messages"}, {kind: byIndex, Key: "-1", index: -1}, {Key: "content"}},
	"a[].b[][0]":           {{Key: "a"}, eachItem, {Key: "b"}, eachItem, {kind: byIndex, Key: "0"}},
	".[].text":             {eachItem, {Key: "text"}},
	`.["a b"][2]`:          {{Key: "a b"}, {kind: byIndex, Key: "2", index: 2}},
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

func TestFind(t *testing.T) {
	reply := func(text string) value.Value {
		return value.Value{Kind: value.Object, Items: []value.Value{{Key: "text", Kind: value.String, Text: text}}}
	}
	row := value.Value{Kind: value.Object, Items: []value.Value{
		{Key: "replies", Kind: value.List, Items: []value.Value{reply("a"), {Kind: value.Null}, reply("c")}},
		{Key: "none", Kind: value.List},
	}}
	for path, want := range map[string]string{
		"replies[].text":   `["a",null,"c"]`,
		"replies[0].text":  `"a"`,
		"replies[-1]":      `{"text":"c"}`,
		"replies[3].text":  "null",
		"replies[-4].text": "null",
		"replies.text":     "null",
		"none[].text":      "[]",
		"[0]":              "null",
	} {
		if got := ParsePath(path).Find(&row).AppendJSON(nil); string(got) != want {
			t.Errorf("%s leads to %s, want %s", path, got, want)
		}
	}
}

package document

import (
	"errors"
	"regexp"
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/sudoku/sudoku/internal/read/value"
)

var (
	// tomlProse matches a comment or a string, where a dot may be a board's blank and makes no table.
	tomlProse = regexp.MustCompile(`(?s)#[^\n]*|"""(\\.|.)*?("{3,5}|$)|'{3}.*?('{3,5}|$)|"(\\.|[^"])*"?|'[^']*'?`)
	// tomlOpener matches a string's opening quotes. A line break right after them is no part of the string.
	tomlOpener = regexp.MustCompile(`^(("{3}|'{3})(\r?\n)?|["'])?`)
)

// TOML reads a text as one object. A key that is defined twice is a member twice, and a repeated table gains members.
func TOML(text string) (roots []value.Value, err error) {
	if hasTooMany(tomlProse.ReplaceAllString(text, ""), "=", ",", ".", "[") {
		return nil, errTooMany
	}
	// Only the library's parser gives places and order; its decoder gives neither.
	r := tomlReader{text: text}
	r.Reset([]byte(text))
	roots = []value.Value{{Kind: value.Object}}
	for table := &roots[0]; r.NextExpression(); {
		if node := r.Expression(); node.Kind == unstable.KeyValue {
			r.follow(table, node)
		} else {
			table = r.follow(&roots[0], node)
		}
	}
	if broken, ok := errors.AsType[*unstable.ParserError](r.Error()); ok {
		return nil, unparsed("TOML", broken.Message, r.Shape(r.Range(broken.Highlight)).Start.Line)
	}
	return roots, measure(roots, 0, new(int))
}

type tomlReader struct {
	unstable.Parser
	text string
	at   int // of the last key or scalar
}

// follow goes from a table along the dotted key of a [name], a [[name]] or an assignment, and returns what that adds or names.
func (r *tomlReader) follow(t *value.Value, node *unstable.Node) *value.Value {
	for parts := node.Key(); parts.Next(); {
		key := r.scalar(parts.Node()).Text
		// Looking at all members would take quadratic time. A table that is taken up again after so many others is a member twice.
		recent := t.Items[max(len(t.Items)-value.MostSampled, 0):]
		switch i := slices.IndexFunc(recent, func(member value.Value) bool { return member.Key == key && member.IsContainer() }); {
		case parts.IsLast() && node.Kind == unstable.KeyValue:
			return add(t, key, r.value(node.Value()))
		case i < 0:
			t = add(t, key, value.Value{Kind: value.Object, At: r.at})
		default:
			t = &recent[i]
		}
		if parts.IsLast() && node.Kind == unstable.ArrayTable {
			t.Kind = value.List
			add(t, "", value.Value{Kind: value.Object, At: r.at})
		}
		if t.IsTable() && t.Items[len(t.Items)-1].Kind == value.Object {
			t = &t.Items[len(t.Items)-1]
		}
	}
	return t
}

func (r *tomlReader) value(node *unstable.Node) value.Value {
	v := value.Value{Kind: value.List, At: r.at}
	switch items := node.Children(); node.Kind {
	case unstable.Array:
		for items.Next() {
			add(&v, "", r.value(items.Node()))
			v.At = v.Items[0].At // the library gives an array no place
		}
	case unstable.InlineTable:
		v.Kind, v.At = value.Object, int(node.Raw.Offset)
		for items.Next() {
			r.follow(&v, items.Node())
		}
	case unstable.String:
		return r.scalar(node)
	default:
		return wordAt(r.text, r.scalar(node).At, string(node.Data))
	}
	return v
}

// scalar reads a key or a value as a string.
func (r *tomlReader) scalar(node *unstable.Node) value.Value {
	r.at = int(node.Raw.Offset)
	return stringAt(r.text, r.at+len(tomlOpener.FindString(r.text[r.at:])), string(node.Data))
}

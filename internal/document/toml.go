package document

import (
	"errors"
	"regexp"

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
	r := tomlReader{text: text, tables: map[tomlName]*tomlTable{}}
	// Only the library's parser gives places and order; its decoder gives neither.
	var parser unstable.Parser
	parser.Reset([]byte(text))
	root := &tomlTable{}
	current := root
	for parser.NextExpression() {
		if expression := parser.Expression(); expression.Kind == unstable.KeyValue {
			r.assign(current, expression)
		} else {
			current = r.header(root, expression)
		}
	}
	if broken, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		return nil, unparsed("TOML", broken.Message, parser.Shape(parser.Range(broken.Highlight)).Start.Line)
	}
	roots = []value.Value{{Kind: value.Object, Items: root.items}}
	return roots, measure(roots, 0, new(int))
}

type tomlReader struct {
	text   string
	at     int                     // of the last key or scalar
	tables map[tomlName]*tomlTable // the last of each name; those in an array have the key ""
}

type tomlName struct {
	parent *tomlTable
	key    string
}

// tomlTable is a table, or an array of tables, to which later lines may add.
type tomlTable struct {
	items   []value.Value
	parent  *tomlTable
	index   int // among its parent's items
	isArray bool
}

// add appends an item, and keeps the table's value in its parent up to date.
func (t *tomlTable) add(item value.Value) {
	t.items = append(t.items, item)
	if t.parent != nil {
		t.parent.items[t.index].Items = t.items
	}
}

// open adds an empty table or array of tables to another.
func (r *tomlReader) open(parent *tomlTable, kind value.Kind, key string) *tomlTable {
	t := &tomlTable{parent: parent, index: len(parent.items), isArray: kind == value.List}
	parent.add(value.Value{Kind: kind, Key: key, At: r.at})
	r.tables[tomlName{parent, key}] = t
	return t
}

// enter returns the table of a name, which it adds if need be. For an array of tables, that is its last one.
func (r *tomlReader) enter(parent *tomlTable, key string) *tomlTable {
	t := r.tables[tomlName{parent, key}]
	if t == nil {
		return r.open(parent, value.Object, key)
	}
	if t.isArray {
		return r.enter(t, "")
	}
	return t
}

// follow goes through a dotted key. It returns the key's last part, and the table which that is in.
func (r *tomlReader) follow(t *tomlTable, node *unstable.Node) (_ *tomlTable, key string) {
	for parts := node.Key(); parts.Next(); {
		key = r.scalar(parts.Node()).Text
		if !parts.IsLast() {
			t = r.enter(t, key)
		}
	}
	return t, key
}

// header returns the table that a [name] or [[name]] starts.
func (r *tomlReader) header(root *tomlTable, node *unstable.Node) *tomlTable {
	parent, key := r.follow(root, node)
	if node.Kind == unstable.Table {
		return r.enter(parent, key)
	}
	array := r.tables[tomlName{parent, key}]
	if array == nil || !array.isArray {
		array = r.open(parent, value.List, key)
	}
	return r.open(array, value.Object, "")
}

func (r *tomlReader) assign(t *tomlTable, pair *unstable.Node) {
	t, key := r.follow(t, pair)
	member := r.value(pair.Value())
	member.Key = key
	t.add(member)
}

func (r *tomlReader) value(node *unstable.Node) value.Value {
	switch node.Kind {
	case unstable.Array:
		// The library gives an array no place, so it has its first item's.
		list := value.Value{Kind: value.List, At: r.at}
		for items := node.Children(); items.Next(); {
			list.Items = append(list.Items, r.value(items.Node()))
			list.At = list.Items[0].At
		}
		return list
	case unstable.InlineTable:
		t := &tomlTable{}
		for pairs := node.Children(); pairs.Next(); {
			r.assign(t, pairs.Node())
		}
		return value.Value{Kind: value.Object, At: int(node.Raw.Offset), Items: t.items}
	}
	v := r.scalar(node)
	if node.Kind != unstable.String {
		v.Kind = kindOf(v.Text)
	}
	return v
}

// scalar reads a key or a value as a string.
func (r *tomlReader) scalar(node *unstable.Node) value.Value {
	r.at = int(node.Raw.Offset)
	return stringAt(r.text, r.at+len(tomlOpener.FindString(r.text[r.at:])), string(node.Data))
}

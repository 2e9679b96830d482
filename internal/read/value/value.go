// Package value is what every structured format becomes: typed values that know their positions.
package value

import (
	"cmp"
	"encoding/json"
	"math"
	"strconv"
	"strings"
)

// Kind is the type of a value.
type Kind uint8

// The kinds of value.
const (
	Null Kind = iota
	Bool
	Number
	String
	List
	Object
	Cells      // a board's cells from a binary array, as a code of package cells in each byte of Text
	Unreadable // such as a formula with no stored value; Text says why
)

// Value is a row, or part of one.
type Value struct {
	Key    string  // in the enclosing object
	Text   string  // a string's contents, or anything else as it was written
	Items  []Value // of a list or an object
	Number float64 // of a number that has no Text
	At     int     // its position in the input; in text, a byte offset
	End    int     // in JSON, the offset after it, unless it is long
	// Long is set if Items are only the first of a container's items, since all would take too much memory.
	Long Long
	Kind Kind

	Verbatim bool // Text is the input's own bytes from At on
	// Positional is a container whose items are fields, and never a board's cells, such as a CSV's row. Its keys may be empty or repeat.
	Positional bool
}

// OfText returns a string at a position, whose bytes need not be those of the input.
func OfText(text string, at int) *Value { return &Value{Kind: String, Text: text, At: at} }

// Long is the text of a long container.
type Long interface {
	// Items parses them in turn. Skip, if set, is given the offset after each, and returns the one to go on from.
	Items(v *Value, skip func(after int) int, yield func(*Value) bool)
}

// All yields a container's items.
func (v *Value) All(yield func(*Value) bool) {
	if v.Long != nil {
		v.Long.Items(v, nil, yield)
		return
	}
	for i := range v.Items {
		if !yield(&v.Items[i]) {
			return
		}
	}
}

// Is reports whether two values are the same one. An item of a long container is made anew each time that it is asked for.
func (v *Value) Is(other *Value) bool {
	isJSON := v.End > 0 || v.Long != nil
	return v == other || isJSON && other != nil && v.At == other.At
}

// IsKeyed reports whether the value is an object whose members go by their keys.
func (v *Value) IsKeyed() bool { return v.Kind == Object && !v.Positional }

// IsTable reports whether the value is a list that starts with an object.
func (v *Value) IsTable() bool {
	return v.Kind == List && len(v.Items) > 0 && v.Items[0].Kind == Object
}

// IsContainer reports whether the value is a list or an object.
func (v *Value) IsContainer() bool { return v.Kind == List || v.Kind == Object }

// Member returns an object's value under the first of some keys that it has, or nil.
// In a long one, it looks only at as many as a row could have.
func (v *Value) Member(keys ...string) *Value {
	if v == nil || v.Kind != Object {
		return nil
	}
	items := v.first(MostSampled)
	for _, key := range keys {
		for i := range items {
			if items[i].Key == key {
				return &items[i]
			}
		}
	}
	return nil
}

// MostSampled is how many rows or items show what the others are like.
const MostSampled = 100

// first returns all of a container's items, or only so many if it is long.
func (v *Value) first(most int) (items []Value) {
	if v.Long == nil {
		return v.Items
	}
	v.All(func(item *Value) bool {
		items = append(items, *item)
		return len(items) < most
	})
	return items
}

// Sample returns a container's first items, or all the fields of a row.
func (v *Value) Sample() []Value {
	items := v.first(MostSampled)
	if len(items) > MostSampled && !v.Positional {
		return items[:MostSampled]
	}
	return items
}

// List returns all of a container's items.
func (v *Value) List() []Value { return v.first(math.MaxInt) }

// Item returns the item of a list or a row at an index, which counts from the end if it is negative, or nil.
func (v *Value) Item(index int) *Value {
	items := v.List()
	if index < 0 {
		index += len(items)
	}
	if index < 0 || index >= len(items) || v.IsKeyed() {
		return nil
	}
	return &items[index]
}

// String returns a value that is no container as it was written, for messages.
func (v *Value) String() string {
	if v.Kind == Number && v.Text == "" {
		return strconv.FormatFloat(v.Number, 'G', -1, 64)
	}
	return v.Text
}

// AppendJSON appends the value as JSON. A missing one is null.
func (v *Value) AppendJSON(text []byte) []byte {
	switch {
	case v == nil || v.Kind == Null || v.Kind >= Cells:
		return append(text, "null"...)
	case v.Kind == Number && v.Text == "":
		number, _ := json.Marshal(v.Number) // nothing for NaN; an ID such as 1234567 gets no exponent
		return append(text, cmp.Or(string(number), "null")...)
	case v.Kind < String && json.Valid([]byte(strings.ToLower(v.Text))):
		return append(text, strings.ToLower(v.Text)...)
	case !v.IsContainer():
		return appendQuoted(text, v.Text)
	}
	brackets := "[]"
	if v.Kind == Object {
		brackets = "{}"
	}
	text = append(text, brackets[0])
	for i, item := range v.List() {
		if i > 0 {
			text = append(text, ',')
		}
		if v.Kind == Object {
			text = append(appendQuoted(text, item.Key), ':')
		}
		text = item.AppendJSON(text)
	}
	return append(text, brackets[1])
}

func appendQuoted(text []byte, contents string) []byte {
	quoted, _ := json.Marshal(contents) // a string always marshals
	return append(text, quoted...)
}

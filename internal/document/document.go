// Package document reads YAML, TOML and XML into typed values, each with its place in the text.
//
// A board can stand anywhere, so no value that a decoder would drop is dropped here: a repeated key is a member each time.
// A text that does not parse gives a *record.Problem, and one past a limit a plain error.
// The libraries live here, out of the root package's reach.
package document

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// mostValues keeps memory under 1 GB for a text of 32 MiB, and leaves room for 20 MB of records with an ID, a puzzle
// and a solution. A library may build all of a text at once, so the values are counted first, by their punctuation.
const mostValues = 1_000_000

// Aliases of aliases let a few lines of YAML stand for any amount, so the result is measured too.
const (
	mostBytes     = 64 << 20
	bytesPerValue = 32 // besides its key and its text
)

var (
	errTooMany  = fmt.Errorf("the document has more than about %d values, which is the limit", mostValues)
	errTooLarge = fmt.Errorf("the document expands to more than %d MiB, which is the limit", mostBytes>>20)
	errTooDeep  = fmt.Errorf("values are nested more than %d deep, which is the limit", json.MaxDepth)
)

// hasTooMany reports whether a text has more than mostValues of some marks in all.
func hasTooMany(text string, marks ...string) bool {
	var count int
	for _, mark := range marks {
		count += strings.Count(text, mark)
	}
	return count > mostValues
}

// measure adds the bytes of some values, which are inside depth containers, to a total. It stops at the first limit.
func measure(values []value.Value, depth int, total *int) error {
	for _, v := range values {
		*total += bytesPerValue + len(v.Key) + len(v.Text)
		if *total > mostBytes {
			return errTooLarge
		}
		if v.IsContainer() && depth == json.MaxDepth {
			return errTooDeep
		}
		if err := measure(v.Items, depth+1, total); err != nil {
			return err
		}
	}
	return nil
}

// unparsed returns the error for a text that does not parse. It cuts the reason short, as that may quote a long name.
func unparsed(format, reason string, line int) error {
	return &record.Problem{Place: record.Place{Line: line}, Message: fmt.Sprintf("the %s does not parse: %.80s", format, reason)}
}

// stringAt returns a string whose contents start at text[at], where they may be written with escapes.
func stringAt(text string, at int, contents string) value.Value {
	return value.Value{Kind: value.String, Text: contents, At: at, Verbatim: strings.HasPrefix(text[at:], contents)}
}

// number matches a number as JSON writes it, with a sign in any exponent.
var number = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]\d+)?$`)

// shortestRow is the length from which digits are text: they may be a 9x9 board's row, even with a dot as in 5.4678912.
const shortestRow = 9

// wordAt is stringAt for a scalar without quotes, whose type goes by how it is written.
func wordAt(text string, at int, word string) value.Value {
	v := stringAt(text, at, word)
	switch strings.ToLower(word) {
	case "", "~", "null":
		v.Kind = value.Null
	case "true", "false":
		v.Kind = value.Bool
	}
	if (len(word) < shortestRow || strings.ContainsAny(word, "eE")) && number.MatchString(word) {
		v.Kind = value.Number
	}
	return v
}

// add appends an item to a container, and returns it. It lasts until the next is added.
func add(container *value.Value, key string, item value.Value) *value.Value {
	item.Key = key
	container.Items = append(container.Items, item)
	return &container.Items[len(container.Items)-1]
}

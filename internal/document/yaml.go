package document

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/sudoku/sudoku/internal/read/value"
)

// The library copies a %TAG line into each value that uses it, so memory can grow with the square of the text's length.
const mostTaggedBytes = 64 << 10

var (
	// beforeContents matches a scalar's anchor and tag, and then its opening quote or the line of its "|" or ">".
	beforeContents = regexp.MustCompile(`^([&!][^\s,]*\s+)*(["']|[|>][^\r\n]*\s*)?`)
	// countedFromZero matches the messages of the library's parser. Those of its scanner count lines from 1.
	countedFromZero = regexp.MustCompile(`expected (',' or|'-'|<document|key|node)`)
)

// YAML reads each document of a stream as a root.
//
// An alias shares its anchor's value and places; inside that anchor it is null. A key that is
// a list or a mapping becomes a member named "?", and its value the next one, named ":".
func YAML(text string) (roots []value.Value, err error) {
	// A dash counts only before white space, since it may be a board's blank.
	if hasTooMany(text, ",", "[", "{", ":", "?", "&", "!", "#", "- ", "-\t", "-\n", "-\r", "-\u0085", "-\u2028", "-\u2029") {
		return nil, errTooMany
	}
	if len(text) > mostTaggedBytes && strings.Contains(text, "%TAG") {
		return nil, errors.New("YAML with %TAG is longer than 64 KiB, which is the limit")
	}
	r := yamlReader{text: text, line: 1, column: 1, anchors: map[*yaml.Node]value.Value{}}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); err == io.EOF {
			return roots, measure(roots, 0, new(int))
		} else if err != nil {
			return nil, yamlError(err)
		}
		roots = append(roots, r.value(document.Content[0]))
	}
}

// yamlError takes the line from the library's message, since its errors have no fields. With none, it is line 1.
func yamlError(err error) error {
	message, line := strings.TrimPrefix(err.Error(), "yaml: "), 1
	if _, err := fmt.Sscanf(message, "line %d", &line); err == nil {
		_, message, _ = strings.Cut(message, ": ")
		if countedFromZero.MatchString(message) {
			line++
		}
	}
	return unparsed("YAML", message, line)
}

type yamlReader struct {
	text         string
	line, column int // of the last node, from 1 and in characters
	offset       int // the same place in bytes
	anchors      map[*yaml.Node]value.Value
}

// moveTo finds a node's offset from its line and column. Nodes must come in order.
func (r *yamlReader) moveTo(node *yaml.Node) {
	for r.offset < len(r.text) && (r.line < node.Line || r.line == node.Line && r.column < node.Column) {
		rest := r.text[r.offset:]
		character, width := utf8.DecodeRuneInString(rest)
		r.offset += width
		r.column++
		if strings.ContainsRune("\n\r\u0085\u2028\u2029", character) && !strings.HasPrefix(rest, "\r\n") {
			r.line, r.column = r.line+1, 1
		}
	}
}

func (r *yamlReader) value(node *yaml.Node) value.Value {
	r.moveTo(node)
	v := value.Value{At: r.offset}
	switch node.Kind {
	case yaml.AliasNode:
		return r.anchors[node.Alias]
	case yaml.ScalarNode:
		scalarAt := wordAt
		if node.Style != 0 && node.Tag == "!!str" {
			scalarAt = stringAt
		}
		v = scalarAt(r.text, v.At+len(beforeContents.FindString(r.text[v.At:])), node.Value)
	case yaml.SequenceNode:
		v.Kind = value.List
		for _, item := range node.Content {
			add(&v, "", r.value(item))
		}
	case yaml.MappingNode:
		v.Kind = value.Object
		for pair := range slices.Chunk(node.Content, 2) {
			key := r.value(pair[0])
			if key.IsContainer() {
				add(&v, "?", key)
				key.Text = ":"
			}
			add(&v, key.Text, r.value(pair[1]))
		}
	}
	if node.Anchor != "" {
		r.anchors[node] = v
	}
	return v
}

package parquet

import (
	"strings"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/format"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
)

// sampledValues is how many of a column's first values decide whether it is decoded, where its type does not.
const sampledValues = 64

type nodeForm uint8

const (
	leafForm   nodeForm = iota
	structForm          // its children are its fields
	listForm            // its child is the item
	mapForm             // its children are the key and the value
)

// node is a field as its users see it, without the groups that only mark a list or a map.
type node struct {
	key      string
	form     nodeForm
	children []*node
	leaves   []*leaf // those at or below it that are decoded
	defined  byte    // the least definition level at which it is not null
	repeated byte    // the repetition level of a list's or map's later items

	placeholder value.Value // its value in every row if no leaf is decoded
}

// schemaReader makes nodes of a file's columns, and chooses the leaves to decode.
type schemaReader struct {
	file     *parquet.File
	elements map[*parquet.Column]*format.SchemaElement // the library's columns leave out some annotations
}

// readSchema returns the top-level columns.
func readSchema(file *parquet.File, needed func(name string, index int) bool) []*node {
	s := schemaReader{file, map[*parquet.Column]*format.SchemaElement{}}
	s.findElements(file.Root())
	return s.fields(file.Root(), func(name string, index int) bool { return needed != nil && needed(name, index) })
}

// findElements relies on the file listing its schema depth first.
func (s *schemaReader) findElements(column *parquet.Column) {
	element := &s.file.Metadata().Schema[len(s.elements)]
	s.elements[column] = element
	for _, child := range column.Columns() {
		s.findElements(child)
	}
}

func (s *schemaReader) fields(group *parquet.Column, needed func(name string, index int) bool) (fields []*node) {
	scalars := 0
	for _, column := range group.Columns() {
		if s.isScalar(column) {
			scalars++
		}
	}
	for i, column := range group.Columns() {
		mayBeCell := scalars >= cells.Smallest && s.isScalar(column)
		field := s.field(column, needed(column.Name(), i) || mayBeCell)
		field.key, field.placeholder.Key = column.Name(), column.Name()
		fields = append(fields, field)
	}
	return fields
}

// isScalar reports whether a column has one number, boolean or time in each row.
func (s *schemaReader) isScalar(column *parquet.Column) bool {
	return column.Leaf() && column.MaxRepetitionLevel() == 0 && typeOf(s.elements[column]).class == scalarClass
}

// field returns a column's node. A repeated column outside any LIST or MAP is a list of itself.
func (s *schemaReader) field(column *parquet.Column, needed bool) *node {
	node := s.single(column, needed)
	if column.Repeated() {
		return repeating(listForm, column, node)
	}
	return node
}

// single returns the node of one occurrence of a column.
func (s *schemaReader) single(column *parquet.Column, needed bool) *node {
	if column.Leaf() {
		return s.leaf(column, needed)
	}
	if children := column.Columns(); len(children) == 1 && children[0].Repeated() {
		repeated, inner := children[0], children[0].Columns()
		isList, isMap := annotations(s.elements[column])
		switch {
		case isMap && len(inner) == 2:
			return repeating(mapForm, repeated, s.field(inner[0], true), s.field(inner[1], needed))
		case isMap && len(inner) == 1:
			return repeating(mapForm, repeated, s.field(inner[0], true), &node{})
		case isList && isItem(repeated, column):
			return repeating(listForm, repeated, s.single(repeated, needed))
		case isList:
			return repeating(listForm, repeated, s.single(inner[0], needed))
		}
	}
	node := parent(structForm, s.fields(column, func(string, int) bool { return needed }))
	node.defined, node.placeholder.Kind = byte(column.MaxDefinitionLevel()), value.Object
	for _, field := range node.children {
		node.placeholder.Items = append(node.placeholder.Items, field.placeholder)
	}
	return node
}

func annotations(group *format.SchemaElement) (isList, isMap bool) {
	_, isList = group.LogicalType.Value.(*format.ListType)
	_, isMap = group.LogicalType.Value.(*format.MapType)
	return isList || isConverted(group, deprecated.List), isMap || isConverted(group, deprecated.Map, deprecated.MapKeyValue)
}

// isItem reports whether a LIST's repeated field is itself the item, as older writers have it,
// and not a group around the item. These are the format's backward-compatibility rules.
func isItem(repeated, list *parquet.Column) bool {
	inner := repeated.Columns()
	return len(inner) != 1 || inner[0].Repeated() || repeated.Name() == "array" || repeated.Name() == list.Name()+"_tuple"
}

// repeating returns a list or map that has an item for each occurrence of a repeated column.
func repeating(form nodeForm, repeated *parquet.Column, children ...*node) *node {
	node := parent(form, children)
	node.defined, node.repeated = byte(repeated.MaxDefinitionLevel()-1), byte(repeated.MaxRepetitionLevel())
	node.placeholder.Kind = value.List
	if form == mapForm {
		node.placeholder.Kind = value.Object
	}
	return node
}

func parent(form nodeForm, children []*node) *node {
	node := &node{form: form, children: children}
	for _, child := range children {
		node.leaves = append(node.leaves, child.leaves...)
	}
	return node
}

func (s *schemaReader) leaf(column *parquet.Column, needed bool) *node {
	typ := typeOf(s.elements[column])
	switch typ.class {
	case scalarClass:
		needed = needed || column.MaxRepetitionLevel() > 0 || s.elements[column].Type.V == format.Int64 &&
			s.anyFirstValue(newLeaf(column, typ), func(v value.Value) bool { return mayBeSmallBoard(int64(v.Number)) })
	case textClass:
		needed = true
	case binaryClass:
		typ.class = textClass
		needed = needed || s.anyFirstValue(newLeaf(column, typ), isText)
	case nullClass:
		needed = false
	}
	if !needed {
		return &node{placeholder: typ.placeholder}
	}
	return &node{leaves: []*leaf{newLeaf(column, typ)}}
}

// anyFirstValue reports whether any of a column's first values passes a test. It is also true
// if there are none, or if they cannot be read, so that reading the rows reports why.
func (s *schemaReader) anyFirstValue(leaf *leaf, passes func(value.Value) bool) bool {
	defer leaf.close()
	seen := 0
	for group, rows := range s.file.RowGroups() {
		if rows.NumRows() == 0 {
			continue
		}
		leaf.close()
		leaf.open(s.file, group)
		var v value.Value
		for seen < sampledValues && leaf.more() {
			leaf.releaseUsed()
			leaf.take(&v)
			if v.Kind != value.Number && v.Text == "" {
				continue
			}
			if passes(v) {
				return true
			}
			seen++
		}
		if leaf.broken() || seen == sampledValues {
			break
		}
	}
	return leaf.broken() || seen == 0
}

// isText tells text, which NULs may pad, from an image or other bytes.
func isText(v value.Value) bool {
	text := strings.TrimRight(v.Text, "\x00")
	isControl := func(r rune) bool { return r < ' ' && r != '\t' && r != '\n' && r != '\r' }
	return v.Kind == value.String && text != "" && utf8.ValidString(text) && !strings.ContainsFunc(text, isControl)
}

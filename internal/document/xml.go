package document

import (
	"cmp"
	"encoding/xml"
	"io"
	"strings"

	"golang.org/x/net/html/charset"

	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// textKey is for an element's own text. No XML name can be the same.
const textKey = "#text"

// XML reads a text as the value of its root element, or of each if there are several, as when files are joined.
// Text outside the elements is a value too.
//
// An element is an object of its attributes, children and text, by their names without a prefix.
// Those of one name are a list, as is text that a comment divides. An element with only one such list, or only text, is just that.
// A DOCTYPE is not read, so its entities can neither grow nor name a file. Those of HTML are known.
func XML(text string) (roots []value.Value, err error) {
	// An element counts twice, as there may be text after it.
	if hasTooMany(text, "<", "/>", "=") {
		return nil, errTooMany
	}
	r := xmlReader{Decoder: xml.NewDecoder(strings.NewReader(text)), text: text}
	r.Entity = xml.HTMLEntity
	r.CharsetReader = func(label string, input io.Reader) (io.Reader, error) {
		if strings.HasPrefix(strings.ToLower(label), "utf") { // UTF-16 whose declaration can be read is UTF-8 by now
			return input, nil
		}
		return charset.NewReaderLabel(label, input)
	}
	var top value.Value
	err = r.content(&top, 0)
	for i := range top.Items {
		top.Items[i].Key = ""
	}
	return top.Items, cmp.Or(err, measure(top.Items, 0, new(int)))
}

type xmlReader struct {
	*xml.Decoder
	text            string
	line, lineStart int // of the last token; the line counts from 0
}

// offset returns where the next token starts in the text. The decoder's own offset counts decoded bytes,
// so this goes by its line and column. It is late only after characters of another encoding on the same line.
func (r *xmlReader) offset() int {
	line, column := r.InputPos()
	for ; r.line+1 < line; r.line++ {
		r.lineStart += strings.IndexByte(r.text[r.lineStart:], '\n') + 1
	}
	return min(r.lineStart+column-1, len(r.text))
}

// content adds the children and text of an element that is depth deep, up to its end tag.
func (r *xmlReader) content(element *value.Value, depth int) error {
	for depth <= json.MaxDepth {
		at := r.offset()
		token, err := r.Token()
		if err != nil && err != io.EOF {
			// The message may have any bytes from the text, so all is quoted that follows "XML syntax error on line 2".
			_, message, _ := strings.Cut(err.Error(), ": ")
			line, _ := r.InputPos()
			return unparsed("XML", record.QuoteName(message), line)
		}
		switch token := token.(type) {
		case nil, xml.EndElement:
			return nil
		case xml.StartElement:
			child := value.Value{At: at}
			// The library gives attributes no places, but each is in the next quotes.
			for _, attribute := range token.Attr {
				at += strings.IndexAny(r.text[at:], `"'`) + 1
				add(&child, attribute.Name.Local, wordAt(r.text, at, attribute.Value))
				at += strings.IndexByte(r.text[at:], r.text[at-1]) + 1
			}
			if err := r.content(&child, depth+1); err != nil {
				return err
			}
			add(element, token.Name.Local, grouped(child))
		case xml.CharData:
			if text := strings.TrimSpace(string(token)); text != "" {
				written := strings.TrimLeft(strings.TrimPrefix(r.text[at:], "<![CDATA["), " \t\r\n")
				add(element, textKey, wordAt(r.text, len(r.text)-len(written), text))
			}
		}
	}
	return errTooDeep
}

// grouped returns an element with its members of one name as a list.
func grouped(element value.Value) value.Value {
	object := value.Value{Kind: value.Object, At: element.At}
	indexes := map[string]int{}
	for _, member := range element.Items {
		if _, isKnown := indexes[member.Key]; !isKnown {
			indexes[member.Key] = len(object.Items)
			add(&object, member.Key, value.Value{Kind: value.List, At: member.At})
		}
		add(&object.Items[indexes[member.Key]], "", member)
	}
	for i, list := range object.Items {
		if len(list.Items) == 1 {
			object.Items[i] = list.Items[0]
			object.Items[i].Key = list.Key
		}
	}
	switch {
	case element.Items == nil:
		return element
	case len(indexes) == 1 && (len(element.Items) > 1 || object.Items[0].Key == textKey):
		return object.Items[0]
	}
	return object
}

package document

import (
	"encoding/xml"
	"io"
	"regexp"
	"strings"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"

	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

const (
	xmlSpace = " \t\r\n"
	textKey  = "#text" // for an element's own text; no XML name can be the same
)

var declaredEncoding = regexp.MustCompile(`^\s*<\?xml\s[^>]*encoding\s*=\s*["']([^"']+)`)

// XML reads a text as the value of its root element, or of each if there are several, as when files are joined.
//
// An element is an object of its attributes, children and text, by their names without a prefix.
// Those of one name are a list, as is text that a comment divides. An element with only one such list, or only text, is just that.
// A DOCTYPE is not read, so its entities can neither grow nor name a file. Those of HTML are known.
func XML(text string) (roots []value.Value, err error) {
	// An element counts twice, as there may be text after it.
	if hasTooMany(text, "<", "/>", "=") {
		return nil, errTooMany
	}
	chosen := encoding.Nop
	if declared := declaredEncoding.FindStringSubmatch(text); declared != nil {
		switch found, name := charset.Lookup(declared[1]); {
		case found == nil:
			return nil, unparsed("XML", "unknown encoding "+record.Quote(declared[1]), 1)
		case !strings.HasPrefix(name, "utf-"): // UTF-16 whose declaration can be read is UTF-8 by now
			chosen = found
		}
	}
	r := xmlReader{given: text, rest: []byte(text), follower: chosen.NewDecoder()}
	r.text, _ = chosen.NewDecoder().String(text) // a byte with no meaning becomes U+FFFD
	if 2*len(r.text) > mostBytes {               // one byte can become three, and the values are a second copy
		return nil, errTooLarge
	}
	r.decoder = xml.NewDecoder(strings.NewReader(r.text))
	r.decoder.Entity = xml.HTMLEntity
	r.decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	roots, err = r.content(nil, 0)
	if err != nil {
		return nil, err
	}
	if len(roots) == 0 {
		return nil, unparsed("XML", "there is no element", 1)
	}
	for i, root := range roots {
		if root.Key == textKey {
			return nil, unparsed("XML", "there is text outside the elements", 1+strings.Count(text[:root.At], "\n"))
		}
		roots[i].Key = ""
	}
	return roots, measure(roots, 0, new(int))
}

type xmlReader struct {
	given   string // in its declared encoding
	text    string // the same in UTF-8
	decoder *xml.Decoder

	follower *encoding.Decoder // decodes the given text again, as far as the last value
	rest     []byte            // what it has not read
	followed int               // how much it has written
}

// givenOffset returns where text[at] is in the given text. Offsets must come in order.
func (r *xmlReader) givenOffset(at int) int {
	written, read, _ := r.follower.Transform(make([]byte, at-r.followed), r.rest, true) // it stops when that is full
	r.followed += written
	r.rest = r.rest[read:]
	return len(r.given) - len(r.rest)
}

// content appends the children and text of an element that is depth deep, up to its end tag.
func (r *xmlReader) content(members []value.Value, depth int) ([]value.Value, error) {
	for depth <= json.MaxDepth {
		start := int(r.decoder.InputOffset())
		token, err := r.decoder.Token()
		if err != nil && err != io.EOF {
			// The message may have any bytes from the text, so all is quoted that follows "XML syntax error on line 2".
			_, message, _ := strings.Cut(err.Error(), ": ")
			line, _ := r.decoder.InputPos()
			return nil, unparsed("XML", record.QuoteName(message), line)
		}
		switch token := token.(type) {
		case nil, xml.EndElement:
			return members, nil
		case xml.StartElement:
			at := r.givenOffset(start)
			inner, err := r.content(r.attributes(token, start), depth+1)
			if err != nil {
				return nil, err
			}
			child := elementOf(inner, at)
			child.Key = token.Name.Local
			members = append(members, child)
		case xml.CharData:
			if text := strings.Trim(string(token), xmlSpace); text != "" {
				written := strings.TrimLeft(strings.TrimPrefix(r.text[start:], "<![CDATA["), xmlSpace)
				members = append(members, r.scalar(textKey, text, len(r.text)-len(written)))
			}
		}
	}
	return nil, errTooDeep
}

// attributes reads those of the tag at text[at]. The library gives no places, but each is in the next quotes.
func (r *xmlReader) attributes(tag xml.StartElement, at int) (members []value.Value) {
	for _, attribute := range tag.Attr {
		at += strings.IndexAny(r.text[at:], `"'`) + 1
		members = append(members, r.scalar(attribute.Name.Local, attribute.Value, at))
		at += strings.IndexByte(r.text[at:], r.text[at-1]) + 1
	}
	return members
}

// scalar returns a member whose contents start at text[at].
func (r *xmlReader) scalar(key, contents string, at int) value.Value {
	member := stringAt(r.given, r.givenOffset(at), contents)
	member.Key, member.Kind = key, kindOf(contents)
	return member
}

// elementOf makes the value of the element at an offset from its attributes, children and text.
func elementOf(members []value.Value, at int) value.Value {
	switch {
	case len(members) == 0:
		return value.Value{At: at}
	case len(members) == 1 && members[0].Key == textKey:
		return members[0]
	}
	fields := members[:0] // in place, to save memory
	indexes := map[string]int{}
	for _, member := range members {
		key := member.Key
		if _, isKnown := indexes[key]; !isKnown {
			indexes[key] = len(fields)
			fields = append(fields, value.Value{Kind: value.List, Key: key, At: member.At})
		}
		list := &fields[indexes[key]]
		member.Key = ""
		list.Items = append(list.Items, member)
	}
	if len(fields) == 1 && len(members) > 1 {
		return fields[0]
	}
	for i, list := range fields {
		if len(list.Items) == 1 {
			fields[i] = list.Items[0]
			fields[i].Key = list.Key
		}
	}
	return value.Value{Kind: value.Object, At: at, Items: fields}
}

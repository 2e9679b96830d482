package container

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/klauspost/compress/zip"
	"golang.org/x/text/encoding/htmlindex"

	"github.com/sudoku/sudoku/internal/record"
)

var errWorkbookTooLarge = worded{fmt.Errorf("the workbook unpacks to more than %d MiB, which is the limit; save the sheet as CSV", memoryLimit>>20)}

// workbook reads the XML of an xlsx file. excelize is not used for that, because its
// streaming reader gives neither a cell's type nor whether it has a formula, and its
// other reader fills in every gap of a sparse sheet before a limit can be applied.
type workbook struct {
	members map[string]*zip.File // by plainName
	sheets  []sheetEntry
	shared  []string // the strings that cells refer to by number

	// What is left of the limits. Sheets can share one member, and cells one long
	// string, so what is read can outgrow the file.
	xmlRoom, textRoom, cellRoom int
}

type sheetEntry struct{ name, member string }

// isWorkbookIndex reports whether a member is the list of a workbook's sheets. Some writers number it.
func isWorkbookIndex(member *zip.File) bool {
	matches, _ := path.Match("xl/workbook*.xml", plainName(member.Name)) // the pattern is well formed
	return matches
}

func (w *walker) openWorkbook(members []*zip.File, index *zip.File, from origin) bool {
	book := workbook{members: map[string]*zip.File{}, xmlRoom: memoryLimit, textRoom: memoryLimit, cellRoom: mostCells}
	total := uint64(0)
	for _, member := range members {
		book.members[plainName(member.Name)] = member
		// The zip reader fails on a member that outgrows the size given here.
		total += min(member.UncompressedSize64, memoryLimit+1)
	}
	if total > memoryLimit {
		return w.fail(from, errWorkbookTooLarge)
	}
	if err := book.readIndex(plainName(index.Name)); err != nil {
		return w.fail(from, err)
	}
	for _, sheet := range book.sheets {
		cells, err := book.readSheet(sheet.member)
		if !w.emit(from, Part{Sheet: sheet.name, Cells: cells, Err: err}) {
			return false
		}
	}
	return true
}

// readIndex finds the sheets and reads the shared strings.
func (b *workbook) readIndex(index string) error {
	targets, sharedStrings := map[string]string{}, "xl/sharedstrings.xml"
	err := b.scan("xl/_rels/"+path.Base(index)+".rels", func(_ *xml.Decoder, element *xml.StartElement) error {
		target := attribute(element, "Target")
		if !strings.HasPrefix(target, "/") {
			target = "xl/" + target
		}
		targets[attribute(element, "Id")] = plainName(target)
		if strings.HasSuffix(attribute(element, "Type"), "/sharedStrings") {
			sharedStrings = plainName(target)
		}
		return nil
	})
	if err != nil {
		return err
	}
	err = b.scan(index, func(_ *xml.Decoder, element *xml.StartElement) error {
		if element.Name.Local == "sheet" {
			b.sheets = append(b.sheets, sheetEntry{attribute(element, "name"), targets[attribute(element, "id")]})
		}
		if len(b.sheets) > mostMembers {
			return worded{fmt.Errorf("the workbook has more than %d sheets, which is the limit", mostMembers)}
		}
		return nil
	})
	switch {
	case err != nil:
		return err
	case len(b.sheets) == 0:
		return fmt.Errorf("%w: the workbook has no sheets", record.ErrNoBoard)
	case b.members[sharedStrings] == nil:
		return nil
	}
	return b.scan(sharedStrings, func(decoder *xml.Decoder, element *xml.StartElement) error {
		if element.Name.Local != "si" {
			return nil
		}
		var text richText
		err := decoder.DecodeElement(&text, element)
		b.shared = append(b.shared, text.String())
		return err
	})
}

// scan calls visit at the start of each XML element of a member, except inside those that visit decodes.
func (b *workbook) scan(name string, visit func(*xml.Decoder, *xml.StartElement) error) error {
	member := b.members[name]
	if member == nil {
		return damage("xlsx", errors.New("the member "+record.Quote(name)+" is missing"))
	}
	if member.UncompressedSize64 > uint64(b.xmlRoom) {
		return errWorkbookTooLarge
	}
	b.xmlRoom -= int(member.UncompressedSize64)
	stream, err := unzip(member)
	if err != nil {
		return err
	}
	defer stream.Close()
	decoder := xml.NewDecoder(stream)
	decoder.CharsetReader = decodeCharset
	for err == nil {
		var token xml.Token
		token, err = decoder.Token()
		if element, ok := token.(xml.StartElement); ok {
			err = visit(decoder, &element)
		}
	}
	if err == io.EOF {
		return nil
	}
	return damage("xlsx", err)
}

func decodeCharset(name string, text io.Reader) (io.Reader, error) {
	charset, err := htmlindex.Get(name)
	if err != nil {
		return nil, unsupported("the character set "+record.Quote(name), "save the sheet as CSV")
	}
	return charset.NewDecoder().Reader(text), nil
}

func attribute(element *xml.StartElement, name string) string {
	for _, attribute := range element.Attr {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

// Package xlsx reads the sheets of an Excel workbook as typed values.
package xlsx

import (
	"errors"
	"fmt"
	"io"
	"path"

	"github.com/klauspost/compress/zip"
	"github.com/xuri/excelize/v2"

	"github.com/sudoku/sudoku/internal/container/archive"
	"github.com/sudoku/sudoku/internal/container/decode"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

var errTooLarge = decode.Errorf("the workbook unpacks to more than %d MiB, which is the limit; save the sheet as CSV", decode.MemoryLimit>>20)

// workbook is an xlsx file that is open in excelize.
type workbook struct {
	*excelize.File
	inspection
	textRoom int // many cells can share one long string, so what is read can outgrow the file
}

// IsIndex reports whether a member is the list of a workbook's sheets. Some writers number it.
func IsIndex(member *zip.File) bool {
	matches, _ := path.Match("xl/workbook*.xml", archive.PlainName(member.Name)) // the pattern is well formed
	return matches
}

// EachSheet visits a workbook's sheets in order, until visit returns false. A sheet comes with its cells or its own error.
// The error that is returned is of the whole workbook, and then no sheet was visited.
func EachSheet(file *io.SectionReader, members []*zip.File, visit func(name string, cells [][]value.Value, err error) bool) error {
	book, err := newWorkbook(file, members)
	if err != nil {
		return err
	}
	defer func() { _ = book.Close() }() // it has no temporary files
	names := book.GetSheetList()
	if len(names) == 0 {
		return fmt.Errorf("%w: the workbook has no sheets", record.ErrNoBoard)
	}
	for _, name := range names {
		cells, err := book.readSheet(name)
		if errors.As(err, new(excelize.ErrSheetNotExist)) {
			err = errors.New("the sheet is missing")
		}
		if !visit(name, cells, decode.Damage("xlsx", err)) {
			break
		}
	}
	return nil
}

func newWorkbook(file *io.SectionReader, members []*zip.File) (book *workbook, err error) {
	defer decode.Guard("xlsx", &err)
	total := uint64(0)
	for _, member := range members {
		// The zip reader fails on a member that outgrows the size given here.
		total += min(member.UncompressedSize64, decode.MemoryLimit+1)
	}
	if total > decode.MemoryLimit || file.Size() > decode.MemoryLimit {
		return nil, errTooLarge
	}
	book = &workbook{textRoom: decode.MemoryLimit}
	book.ids, book.paths, book.sheets = map[string]string{}, map[string]string{}, map[string]*sheetNotes{}
	for i := 0; i < len(members) && err == nil; i++ {
		err = book.inspect(members[i])
	}
	if err == nil {
		// Equal limits keep the library from writing temporary files.
		book.File, err = excelize.OpenReader(io.NewSectionReader(file, 0, file.Size()), excelize.Options{UnzipSizeLimit: decode.MemoryLimit, UnzipXMLSizeLimit: decode.MemoryLimit})
	}
	return book, decode.Damage("xlsx", err)
}

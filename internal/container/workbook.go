package container

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/sudoku/sudoku/internal/layout"
)

var errWorkbookTooLarge = errors.New("the workbook unpacks to more than 64 MiB, which is the limit; save the sheet as CSV")

// openWorkbook writes each sheet as tab-separated text, a line to a row.
func openWorkbook(file io.Reader) (parts []Part, err error) {
	defer guard("xlsx", &err)
	section, err := randomAccess(file)
	if err != nil {
		return nil, err
	}
	if err := checkArchive(section); err != nil {
		return nil, err
	}
	// Equal limits keep the library from writing temporary files.
	book, err := excelize.OpenReader(section, excelize.Options{UnzipSizeLimit: memoryLimit, UnzipXMLSizeLimit: memoryLimit})
	if err != nil {
		return nil, damage("xlsx", err)
	}
	defer func() { err = errors.Join(err, book.Close()) }()
	room := memoryLimit
	for _, name := range book.GetSheetList() {
		text, err := sheetText(book, name, room)
		if err != nil {
			return nil, err
		}
		room -= len(text)
		parts = append(parts, Part{Text: bytes.NewReader(text), Sheet: name, Locate: sheetLocator(text)})
	}
	if parts == nil {
		return nil, errors.New("the workbook has no sheets")
	}
	return parts, nil
}

// checkArchive refuses other zip files, and workbooks that are too large, before anything is unpacked.
func checkArchive(file *io.SectionReader) error {
	archive, err := zip.NewReader(file, file.Size())
	if err != nil {
		return fmt.Errorf("the zip or xlsx file is damaged or cut off: %w", err)
	}
	if !slices.ContainsFunc(archive.File, func(f *zip.File) bool { return strings.HasPrefix(strings.ToLower(f.Name), "xl") }) {
		return errors.New("this zip archive is not an xlsx workbook; unpack it first, or save the sheet as xlsx or CSV")
	}
	total := uint64(0)
	for _, f := range archive.File {
		// The zip reader fails on an entry that outgrows the size given here.
		total += min(f.UncompressedSize64, memoryLimit+1)
	}
	if total > memoryLimit || file.Size() > memoryLimit {
		return errWorkbookTooLarge
	}
	return nil
}

var oneLine = strings.NewReplacer("\t", " ", "\r", " ", "\n", " ", `"`, "'")

func sheetText(book *excelize.File, name string, room int) (_ []byte, err error) {
	rows, err := book.Rows(name)
	if err != nil {
		return nil, damage("xlsx", err)
	}
	defer func() { err = errors.Join(err, damage("xlsx", rows.Close())) }()
	type line struct {
		text  string
		cells int
	}
	var lines []line
	width, size := 1, 0
	for rows.Next() {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, damage("xlsx", err)
		}
		for i, cell := range cells {
			// Many cells can share one long string, so the text can outgrow the file.
			if size += len(cell); size > room {
				return nil, errWorkbookTooLarge
			}
			cells[i] = oneLine.Replace(cell)
		}
		lines, width = append(lines, line{strings.Join(cells, "\t"), max(len(cells), 1)}), max(width, len(cells))
		if len(lines) > excelize.TotalRows || len(lines) > (room-size)/width {
			return nil, errWorkbookTooLarge
		}
	}
	var text []byte
	for _, l := range lines {
		text = append(append(append(text, l.text...), strings.Repeat("\t", width-l.cells)...), '\n')
	}
	return text, damage("xlsx", rows.Error())
}

// sheetLocator turns a byte column into the sheet's own.
func sheetLocator(text []byte) func(layout.Place) layout.Place {
	var lines [][]byte
	return func(p layout.Place) layout.Place {
		if lines == nil {
			lines = bytes.Split(text, []byte("\n"))
		}
		line := lines[min(p.Line, len(lines))-1]
		return layout.Place{Line: p.Line, Column: 1 + bytes.Count(line[:min(p.Column-1, len(line))], []byte("\t"))}
	}
}

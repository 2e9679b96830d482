package xlsx

import (
	"bufio"
	"encoding/xml"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zip"
	"github.com/xuri/excelize/v2"
	"golang.org/x/net/html/charset"

	"github.com/sudoku/sudoku/internal/container/archive"
	"github.com/sudoku/sudoku/internal/container/decode"
)

// mostCells bounds a workbook's memory. It counts each row, and each cell up to a row's last.
const mostCells = 8 << 20

var errTooManyCells = decode.Errorf("the workbook reaches over too many cells: the limit is %d; "+
	"delete stray cells far from the boards, or save the sheet as CSV", mostCells)

// inspection is what must be known of a workbook's XML before excelize is given it. That library
// takes broken XML for the end of a sheet, and fills in every gap of a sparse one. It also takes
// quadratic time to tell which cells are merged or have formulas, so those are noted here.
type inspection struct {
	cells             int
	awaitsCalculation bool // the writer says that it has not worked the formulas out

	ids    map[string]string      // of the sheets, by name
	paths  map[string]string      // of the sheets' members, by ID
	sheets map[string]*sheetNotes // by path
}

// sheetNotes is what a sheet's XML has besides its values.
type sheetNotes struct {
	formulas []formula
	merged   []area

	// How far its XML has come.
	inData             bool
	row, column        int
	isText, hasFormula bool // of the last cell
}

// area is a rectangle of cells, counted from 1 and with its edges.
type area struct{ left, top, right, bottom int }

// parseArea reads a range such as "A1:C3". It is false for a single cell.
func parseArea(name string) (area, bool) {
	first, last, _ := strings.Cut(name, ":")
	left, top, firstErr := excelize.CellNameToCoordinates(first)
	right, bottom, lastErr := excelize.CellNameToCoordinates(last)
	return area{min(left, right), min(top, bottom), max(left, right), max(top, bottom)}, firstErr == nil && lastErr == nil && first != last
}

func (in *inspection) inspect(member *zip.File) error {
	name := archive.PlainName(member.Name)
	listsPaths, _ := path.Match("xl/_rels/workbook*.xml.rels", name) // the pattern is well formed
	if path.Ext(name) != ".xml" && !listsPaths {
		return nil
	}
	stream, err := archive.Unzip(member)
	if err != nil {
		return err
	}
	defer stream.Close()
	text := bufio.NewReader(stream)
	if start, _ := text.Peek(2); slices.Contains([]string{"\xFF\xFE", "\xFE\xFF"}, string(start)) {
		if !strings.HasPrefix(name, "xl/") {
			return nil // an add-in's own data, such as Power Query's
		}
		return decode.Unsupported("a workbook in UTF-16", "open and save it, or save the sheet as CSV")
	}
	decoder := xml.NewDecoder(text)
	decoder.CharsetReader = charset.NewReaderLabel
	at := new(sheetNotes)
	in.sheets[name] = at
	isIndex := listsPaths || IsIndex(member)
	for in.cells <= mostCells {
		token, err := decoder.Token()
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		if element, ok := token.(xml.StartElement); ok && isIndex {
			in.seeIndex(element)
		} else {
			in.seeSheet(token, at)
		}
	}
	return errTooManyCells
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// seeIndex notes an element of the list of sheets, or of the list of their paths.
func (in *inspection) seeIndex(element xml.StartElement) {
	switch element.Name.Local {
	case "sheet":
		in.ids[attribute(element, "name")] = attribute(element, "id")
	case "Relationship":
		target := attribute(element, "Target")
		if !path.IsAbs(target) {
			target = "xl/" + target
		}
		in.paths[attribute(element, "Id")] = archive.PlainName(target)
	case "calcPr":
		onLoad, _ := strconv.ParseBool(attribute(element, "fullCalcOnLoad"))
		// In manual mode XlsxWriter leaves that request out, and is known by its ID.
		isManual := attribute(element, "calcMode") == "manual" && attribute(element, "calcId") == "124519"
		in.awaitsCalculation = onLoad || isManual
	}
}

func (in *inspection) seeSheet(token xml.Token, at *sheetNotes) {
	if end, ok := token.(xml.EndElement); ok && end.Name.Local == "sheetData" {
		at.inData = false
	}
	switch element, _ := token.(xml.StartElement); {
	case element.Name.Local == "sheetData":
		at.inData = true
	case element.Name.Local == "mergeCell":
		if merged, ok := parseArea(attribute(element, "ref")); ok {
			at.merged = append(at.merged, merged)
		}
	case at.inData:
		in.seeData(element, at)
	}
}

func (in *inspection) seeData(element xml.StartElement, at *sheetNotes) {
	// A place that is left out is the next one. The library reports one that cannot be read.
	switch element.Name.Local {
	case "row":
		row, _ := strconv.Atoi(attribute(element, "r"))
		row = max(min(row, excelize.TotalRows), at.row+1)
		in.cells, at.row, at.column = in.cells+row-at.row, row, 0
	case "c":
		column, _, _ := excelize.CellNameToCoordinates(attribute(element, "r"))
		column = max(column, at.column+1)
		in.cells, at.column = in.cells+column-at.column, column
		at.isText, at.hasFormula = attribute(element, "t") == "str", false
	case "f":
		if at.row == 0 || at.column == 0 || at.hasFormula {
			return // it is not a cell's formula
		}
		results := area{at.column, at.row, at.column, at.row}
		if array, ok := parseArea(attribute(element, "ref")); ok && attribute(element, "t") == "array" {
			results = array
			in.cells += (array.bottom - array.top + 1) * array.right
		}
		at.formulas, at.hasFormula = append(at.formulas, formula{results: results}), true
	case "v", "is":
		if at.hasFormula {
			at.formulas[len(at.formulas)-1].storesText = at.isText || element.Name.Local == "is"
		}
	}
}

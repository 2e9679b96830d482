package container

import (
	"encoding/xml"
	"fmt"
	"io"
	"path"
	"strconv"

	"github.com/klauspost/compress/zip"
	"github.com/xuri/excelize/v2"
	"golang.org/x/net/html/charset"
)

// mostCells bounds a workbook's memory. It counts each row, and each cell up to a row's last.
const mostCells = 8 << 20

var errTooManyCells = worded{fmt.Errorf("the workbook reaches over too many cells: the limit is %d; "+
	"delete stray cells far from the boards, or save the sheet as CSV", mostCells)}

// inspection is what must be known of a workbook's XML before excelize is given it. That library
// takes broken XML for the end of a sheet, and fills in every gap of a sparse one.
type inspection struct {
	cells             int
	hasFormulas       bool
	hasFormulaWithout bool // some formula has no element for its value
}

func (in *inspection) inspect(member *zip.File) error {
	if path.Ext(plainName(member.Name)) != ".xml" {
		return nil
	}
	stream, err := unzip(member)
	if err != nil {
		return err
	}
	defer stream.Close()
	decoder := xml.NewDecoder(stream)
	decoder.CharsetReader = charset.NewReaderLabel
	var at sheetPlace
	for in.cells <= mostCells {
		token, err := decoder.Token()
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		in.see(token, &at)
	}
	return errTooManyCells
}

// sheetPlace is how far the XML of a sheet has come.
type sheetPlace struct {
	inData, awaitsValue bool
	row, column         int
}

func (in *inspection) see(token xml.Token, at *sheetPlace) {
	if end, ok := token.(xml.EndElement); ok {
		at.inData = at.inData && end.Name.Local != "sheetData"
		in.hasFormulaWithout = in.hasFormulaWithout || at.awaitsValue && end.Name.Local == "c"
	}
	element, _ := token.(xml.StartElement)
	at.inData = at.inData || element.Name.Local == "sheetData"
	if !at.inData {
		return
	}
	var name string
	for _, attribute := range element.Attr {
		if attribute.Name.Local == "r" {
			name = attribute.Value
		}
	}
	// A place that is left out is the next one. The library reports one that cannot be read.
	switch element.Name.Local {
	case "row":
		row, _ := strconv.Atoi(name)
		row = max(min(row, excelize.TotalRows), at.row+1)
		in.cells, at.row, at.column = in.cells+row-at.row, row, 0
	case "c":
		column, _, _ := excelize.CellNameToCoordinates(name)
		column = max(column, at.column+1)
		in.cells, at.column, at.awaitsValue = in.cells+column-at.column, column, false
	case "f":
		in.hasFormulas, at.awaitsValue = true, true
	case "v", "is":
		at.awaitsValue = false
	}
}

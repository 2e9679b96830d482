package xlsx_test

import (
	"archive/zip"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/sudoku/sudoku/internal/container/decode"
	. "github.com/sudoku/sudoku/internal/container/tests"
	. "github.com/sudoku/sudoku/internal/container/xlsx"
)

func TestSheetsAsALibraryWritesThem(t *testing.T) {
	book := excelize.NewFile()
	Must(0, book.SetSheetRow("Sheet1", "B2", &[]any{5, nil, "a\nb", true, 0.5, "7"}))
	Must(0, book.SetCellFormula("Sheet1", "A4", "2+2"))
	Must(book.NewSheet("Empty"))
	WantParts(t, Must(book.WriteToBuffer()).Bytes(),
		Content{Place: "|Sheet1|xlsx", Rows: []string{"", `null 5 null "a\nb" 1 0.5 7`, "", fmt.Sprintf("unreadable%q", NoStoredValue)}},
		Content{Place: "|Empty|xlsx"})
}

func TestStoredCells(t *testing.T) {
	for stored, want := range map[string]string{
		`<c><v>5.0</v></c><c s="1"/><c><v>0</v></c>`:             `5 null 0`,
		`<c><v>4.30021E+78</v></c>`:                              `4.30021e+78"4.30021E+78"`,
		`<c><v>1234341221434321</v></c>`:                         `"1234341221434321"`,
		`<c><v>000000079</v></c>`:                                `"000000079"`,
		`<c t="s"><v>0</v></c>`:                                  `"a\rb"`,
		`<c t="inlineStr"><is><t>_x005F_x000D_</t></is></c>`:     `"_x000D_"`,
		`<c t="b"><v>0</v></c><c t="e"><f>x</f><v>#N/A</v></c>`:  `0 "#N/A"`,
		`<c t="str"><f>""</f><v></v></c><c><f>2</f><v>2</v></c>`: `null 2`,
		`<c><f>2+2</f><v/></c>`:                                  fmt.Sprintf("unreadable%q", NoStoredValue),
		`<c t="str"><f>2+2</f></c><c><v>2</v></c>`:               fmt.Sprintf("unreadable%q 2", NoStoredValue),
	} {
		WantRows(t, stored, WorkbookOf("<row>"+stored+"</row>"), want)
	}
}

func TestABadSheetLeavesTheOthers(t *testing.T) {
	for rows, words := range map[string]string{
		`<row r="1048577"><c><v>1</v></c></row>`:                "damaged",
		`<row><c r="ZZZZZZZZZZZZZZZ1"><v>1</v></c></row>`:       "damaged",
		`<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>`: "too many cells",
	} {
		got := ContentsOf(t, WorkbookOf(rows, `<row><c><v>5</v></c></row><row r="1048576"><c r="XFD1048576" s="1"/></row>`))
		if len(got) != 2 || !strings.Contains(fmt.Sprint(got[0].Err), words) || got[1].String() != "|S2|xlsx[5] <nil>" {
			t.Errorf("%.60s: got %.300v, want %q", rows, got, words)
		}
	}
}

func TestRefusals(t *testing.T) {
	WantRefusal(t, ZippedHeader(zip.FileHeader{Name: "xl/workbook.xml", UncompressedSize64: decode.MemoryLimit + 1}), "more than 64 MiB")
	WantRefusal(t, WorkbookOf(`<row><c><v>1</v></row>`), "damaged")
	WantRefusal(t, WorkbookOf(strings.Repeat(`<row><c r="XFD1" s="1"/></row>`, 600)), "too many cells")
	WantRefusal(t, WorkbookOf(LongString+"<row>"+strings.Repeat(`<c t="s"><v>1</v></c>`, 65)+"</row>"), "more than 64 MiB")
	WantRefusal(t, WorkbookOf(), "no board")
}

func TestFormulasThatWereNeverWorkedOut(t *testing.T) {
	const row = `<row><c><f>8</f><v>0</v></c><c><v>0</v></c><c><f>8</f><v>8</v></c></row>`
	const array = `<row><c><f t="array" ref="A1:B2">X</f><v>%s</v></c></row>`
	placeholder, missing := fmt.Sprintf("unreadable%q", PlaceholderValue), fmt.Sprintf("unreadable%q", NoStoredValue)
	for _, e := range []struct {
		calculation, rows string
		want              []string
	}{
		{`calcId="181029" calcMode="manual"`, row, []string{"0 0 8"}},
		{`fullCalcOnLoad="1"`, row, []string{placeholder + " 0 8"}},
		{`calcId="124519" calcMode="manual"`, row, []string{placeholder + " 0 8"}},
		{`fullCalcOnLoad="1"`, fmt.Sprintf(array, "0"), []string{placeholder + " " + placeholder, placeholder + " " + placeholder}},
		{"", fmt.Sprintf(array, ""), []string{missing + " " + missing, missing + " " + missing}},
		{"", `<row><c t="str"><f>""</f><v/></c><c t="str"><f>2</f></c></row>`, []string{"null " + missing}},
	} {
		WantRows(t, e.calculation+e.rows, Zipped(zip.Deflate, WorkbookMembers("<calcPr "+e.calculation+"/>", e.rows)...), e.want...)
	}
	WantRefusal(t, WorkbookOf(`<row><c><f t="array" ref="A1:XFD1048576">X</f></c></row>`), "too many cells")
}

func TestMergedCells(t *testing.T) {
	for _, e := range []struct {
		name, merged string
		rows         [][]any
		refusal      string
	}{
		{"title", "A1:C2", [][]any{{"Spring set"}, {}, {"puzzle", "solution"}, {Puzzle, Answer}}, ""},
		{"number as a title", "A1:D1", [][]any{{1}, {1, 2, 3, 4}}, ""},
		{"label beside a grid", "E1:F2", [][]any{{1, 2, 3, 4, "easy"}, {3, 4, 1, 2}}, ""},
		{"label of a group", "A1:A2", [][]any{{1, 1, 5}, {nil, 2, 7}}, ""},
		{"wide cells of a table", "A1:B1 D1:F1", [][]any{{1, nil, 2, Puzzle}}, ""},
		{"tall rows of a table", "A1:A2 B1:B2", [][]any{{1, Puzzle}, {}, {2, Puzzle}}, ""},
		{"wide cells of a grid", "B1:C1", [][]any{{1, 2, nil, 3, 4}}, "a grid with merged cells (B1:C1) is not supported"},
		{"tall cells of a grid", "A1:A2 B1:B2", [][]any{{1, 2}, {}, {3, 4}}, "a grid with merged cells (A1:A2)"},
		{"one clue in a row", "A1:B2 C1:D2", [][]any{{nil, nil, 3}}, "a grid with merged cells (C1:D2)"},
		{"shared puzzle", "A1:A2", [][]any{{Puzzle, Answer}, {nil, Answer}}, "merged cells (A1:A2) that several rows share"},
	} {
		t.Run(e.name, func(t *testing.T) {
			book := excelize.NewFile()
			for i, row := range e.rows {
				Must(0, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
			}
			unmerged := ContentsOf(t, Must(book.WriteToBuffer()).Bytes())
			for name := range strings.FieldsSeq(e.merged) {
				first, last, _ := strings.Cut(name, ":")
				Must(0, book.MergeCell("Sheet1", first, last))
			}
			if file := Must(book.WriteToBuffer()).Bytes(); e.refusal == "" {
				WantParts(t, file, unmerged...)
			} else {
				WantRefusal(t, file, e.refusal)
			}
		})
	}
}

func TestUTF16InAWorkbookIsNoDamage(t *testing.T) {
	const utf16 = "\xFF\xFE<\x00a\x00/\x00>\x00"
	members := WorkbookMembers("", "<row><c><v>5</v></c></row>")
	WantRows(t, "an add-in's data", Zipped(zip.Deflate, append(members, "customXml/item1.xml", utf16)...), "5")
	WantRefusal(t, Zipped(zip.Deflate, append(members, "xl/styles.xml", utf16)...), "UTF-16 is not supported")
}

package container

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

const noStoredValue = "the cell holds a formula with no stored value; open and save the workbook to work it out"

// longNumber is the least number that keeps its stored text. From here on Value.String
// would print an exponent, and the digits may be those of a board or of one of its rows.
const longNumber = 1e6

// storedCell is a cell as a sheet's XML has it.
type storedCell struct {
	Type    string    `xml:"t,attr"`
	Value   *string   `xml:"v"`
	Formula *struct{} `xml:"f"`
	Inline  *richText `xml:"is"`
}

func (c *storedCell) value(shared []string) (cell value.Value, err error) {
	var text string
	if c.Value != nil {
		text = *c.Value
	}
	trimmed := strings.TrimSpace(text)
	switch {
	case c.Inline != nil:
		text = c.Inline.String()
	case c.Type == "str" && c.Value != nil: // a formula's result, which may be the empty string
		text = unescape(text)
	case trimmed == "" && c.Formula != nil:
		return value.Value{Kind: value.Unreadable, Text: noStoredValue}, nil
	case trimmed == "":
		return cell, nil
	case c.Type == "s":
		index, err := strconv.Atoi(trimmed)
		if err != nil || index < 0 || index >= len(shared) {
			return cell, fmt.Errorf("there is no shared string %s", record.Quote(trimmed))
		}
		text = shared[index]
	case c.Type == "b":
		return value.Value{Kind: value.Bool, Text: strconv.FormatBool(trimmed == "1" || trimmed == "true")}, nil
	case c.Type == "n" || c.Type == "":
		if number, ok := storedNumber(trimmed); ok {
			return number, nil
		}
	}
	if text != "" {
		setString(&cell, text)
	}
	return cell, nil
}

func storedNumber(text string) (cell value.Value, ok bool) {
	number, err := strconv.ParseFloat(text, 64)
	cell = value.Value{Kind: value.Number, Number: number}
	hasLeadingZero := len(text) > 1 && text[0] == '0' && strings.Trim(text, "0123456789") == ""
	if math.Abs(number) >= longNumber || hasLeadingZero {
		cell.Text = text
	}
	return cell, err == nil || errors.Is(err, strconv.ErrRange) // a 25x25 board's digits are past the range
}

// richText is a string, whole or in runs that each have their own font.
type richText struct {
	Text string   `xml:"t"`
	Runs []string `xml:"r>t"`
}

func (t *richText) String() string { return unescape(t.Text + strings.Join(t.Runs, "")) }

var escapePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`) })

// unescape restores the characters that the format writes by number, such as "_x000D_" for a carriage return.
func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escapePattern().ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.ParseUint(strings.Trim(escape, "_x"), 16, 16) // the pattern has checked it
		return string(rune(code))
	})
}

// Package items reads the constraint strings of Interactive-Sudoku-Solver, such as ".Cage~3~R1C1~R1C2.~R5C5_7".
package items

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

// Puzzle is what a string says. Its clues are among the figures, as the candidates of single cells.
type Puzzle struct {
	Shape   grid.Shape
	Figures []rules.Figure
	Places  []int // the offset of each figure's item
}

type item struct {
	name string
	args []string
	at   int
}

// parser keeps the first fault, and from then on returns what is harmless.
type parser struct {
	shape    grid.Shape
	size     int
	hasBoxes bool

	rest        []item
	item        item // that is being read
	fault       *cells.Fault
	isOverLimit bool
	made        int // figures and their cells, which Replicate can multiply
	moves       int // of all machines
}

// names has each known item's name, by its lower case.
var names = sync.OnceValue(func() map[string]string {
	byLower := map[string]string{"end": "End", "replicate": "Replicate"}
	for name := range readers {
		byLower[strings.ToLower(name)] = name
	}
	for _, rule := range rules.All() {
		byLower[strings.ToLower(rule.Item)] = rule.Item
	}
	return byLower
})

func isKnown(name string) bool {
	known, ok := names()[strings.ToLower(name)]
	return ok && known == name
}

// spelled returns a known name in its usual case, and any other as it is.
func spelled(name string) string { return cmp.Or(names()[strings.ToLower(name)], name) }

func ruleOf(name string) *rules.Rule {
	return rules.Find(func(r *rules.Rule) bool { return r.Item == name && name != "" })
}

// othersItems are the items that are known, and not read.
var othersItems = []string{"Var", "ConnectedValues", "Doppelganger", "FullRank", "FullRankTies", "RegionSize", "RegionSameValues"}

// HasItem reports whether a word has an item that names a cell. If it starts with a dot, a known item
// with an argument will do, or with argless set any known item.
func HasItem(word string, argless bool) bool {
	before, word, _ := strings.Cut(word, ".")
	for text := range strings.SplitSeq(word, ".") {
		name, args, _ := strings.Cut(text, "~")
		isNamed := before == "" && name != "" && (args != "" || argless) && (isKnown(name) || slices.Contains(othersItems, name))
		if isNamed || slices.ContainsFunc(strings.Split(args, "~"), startsAsCell) {
			return true
		}
	}
	return false
}

func startsAsCell(text string) bool {
	const symbols = "123456789abcdefg"
	return len(text) >= len("R1C1") && text[0]|0x20 == 'r' && text[2]|0x20 == 'c' && (len(text) == len("R1C1") || text[4] == '_') &&
		strings.IndexByte(symbols, text[1]|0x20) >= 0 && strings.IndexByte(symbols, text[3]|0x20) >= 0
}

// Parse reads a constraint string.
func Parse(text string) (Puzzle, *cells.Fault) {
	p := &parser{size: 9}
	var puzzle Puzzle
	at := 0
	for piece := range strings.SplitSeq(text, ".") {
		if fields := strings.Split(piece, "~"); piece != "" {
			p.rest = append(p.rest, item{spelled(fields[0]), fields[1:], max(at-1, 0)})
		}
		at += len(piece) + 1
	}
	for _, it := range p.rest {
		if !isKnown(it.name) {
			puzzle.add(it.at, rules.Figure{Rule: rules.OtherBoard, Label: strings.Clone(it.name)})
		}
	}
	hasUnknown := puzzle.Figures != nil
	if hasUnknown {
		puzzle.Figures[0].Text = strings.Clone(text)
	}
	p.readBoard()
	puzzle.Shape = p.shape
	for len(p.rest) > 0 && p.fault == nil {
		at := p.rest[0].at
		figures := p.next(0)
		// An unknown item may add cells or digits, so an item that seems wrong beside it is only left out.
		if p.fault != nil && hasUnknown && !p.isOverLimit {
			p.fault = nil
			continue
		}
		puzzle.add(at, figures...)
	}
	return puzzle, p.fault
}

// add adds figures, and takes apart a group whose members must all hold.
func (p *Puzzle) add(at int, figures ...rules.Figure) {
	for _, f := range figures {
		if f.Rule == "and" {
			p.add(at, f.Children...)
		} else {
			p.Figures, p.Places = append(p.Figures, f), append(p.Places, at)
		}
	}
}

// readBoard reads the size and the boxes first, since any item may come before them.
func (p *parser) readBoard() {
	isSet := false
	for _, p.item = range p.rest {
		if p.item.name != "Shape" {
			continue
		}
		rows, columns, _ := strings.Cut(p.arg(0), "x")
		size := p.number(rows)
		shape, err := grid.VariantShape(size)
		switch {
		case rows != columns || len(p.item.args) > 1:
			p.fail("the shape %s is not read: want a square one with digits from 1", record.Quote(strings.Join(p.item.args, "~")))
		case err != nil:
			p.fail("%v", err)
		case isSet && size != p.size:
			p.fail("the string has two shapes")
		default:
			p.shape, p.size, isSet = shape, size, true
		}
	}
	p.hasBoxes = p.shape.BoxHeight() > 1 && !slices.ContainsFunc(p.rest, func(it item) bool { return it.name == "NoBoxes" })
}

// next reads an item, with its group if it opens one.
func (p *parser) next(depth int) (asked figures) {
	p.item, p.rest = p.rest[0], p.rest[1:]
	switch name := p.item.name; {
	case name == "Or" || name == "And" || name == "Replicate":
		return listOf(p.group(depth + 1))
	case len(p.item.args) > mostArguments:
		p.overLimit("the item has more than %d arguments", mostArguments)
	case name == "End":
		p.fail("this .End closes no group")
	case readers[name] != nil:
		asked = readers[name](p)
	case ruleOf(name) != nil:
		asked = p.byLook(ruleOf(name))
	default:
		p.fail("the item is not known")
	}
	p.count(asked)
	return asked
}

func (p *parser) group(depth int) rules.Figure {
	opener := p.item
	group := rules.Figure{Rule: strings.ToLower(opener.name)}
	if depth > rules.MostNesting {
		p.overLimit("groups are nested more than %d deep", rules.MostNesting)
		p.rest = nil
	}
	for len(p.rest) > 0 && p.rest[0].name != "End" {
		child := rules.Figure{Rule: "and", Children: p.next(depth)}
		if len(child.Children) == 1 {
			child = child.Children[0]
		}
		group.Children = append(group.Children, child)
	}
	p.item = opener
	if len(p.rest) == 0 {
		p.fail("this .%s has no .End", opener.name)
	} else {
		p.rest = p.rest[1:]
	}
	if opener.name == "Replicate" {
		return rules.Figure{Rule: "and", Children: p.replicate(group.Children)}
	}
	return group
}

func (p *parser) replicate(children []rules.Figure) (copies []rules.Figure) {
	origin, targets := 0, p.key(p.arg(0))
	if len(p.item.args) > 1 && p.item.args[1] != "" {
		origin = p.cell(p.item.args[1])
	}
	for i := 0; i < len(targets) && p.fault == nil; i++ {
		if target := origin + i; targets[i] && target >= p.shape.Cells() {
			p.fail("a target of Replicate is off the board")
		} else if targets[i] {
			copies = append(copies, p.shifted(children, target/p.size-origin/p.size, target%p.size-origin%p.size)...)
		}
	}
	return copies
}

func (p *parser) shifted(figures []rules.Figure, down, right int) []rules.Figure {
	shift := func(cells []int) (moved []int) {
		for _, cell := range cells {
			row, column := cell/p.size+down, cell%p.size+right
			if min(row, column) < 0 || max(row, column) >= p.size {
				p.fail("Replicate moves %s off the board", p.shape.CellName(cell))
			}
			moved = append(moved, row*p.size+column)
		}
		return moved
	}
	figures = slices.Clone(figures)
	p.count(figures)
	for i := 0; i < len(figures) && p.fault == nil; i++ {
		f := &figures[i]
		if look := rules.Named(f.Rule).Look; look == rules.WholeBoard || look == rules.Outside {
			p.fail("Replicate cannot move the rule %s", f.Rule)
		}
		f.Cells, f.Others, f.Children = shift(f.Cells), shift(f.Others), p.shifted(f.Children, down, right)
	}
	return figures
}

// These bound the memory that a string's figures take before the limits of rules.Build apply.
const mostArguments, mostMade = 5000, 200_000

func (p *parser) count(figures []rules.Figure) {
	for _, f := range figures {
		p.made += 1 + len(f.Cells)
	}
	if p.made > mostMade {
		p.overLimit("the string expands to more than %d figures and cells", mostMade)
	}
}

func (p *parser) fail(format string, args ...any) {
	if p.fault == nil {
		p.fault = &cells.Fault{At: p.item.at, Message: fmt.Sprintf(format, args...)}
	}
}

func (p *parser) overLimit(format string, limit int) {
	p.fail(format+", which is the limit", limit)
	p.isOverLimit = true
}

func (p *parser) wrong(text, want string) {
	if p.fault == nil {
		p.fail("%s is not %s", record.Quote(text), want)
	}
}

// arg returns an argument that the item must have.
func (p *parser) arg(index int) string {
	if index >= len(p.item.args) {
		p.fail("the item %s is cut short", record.Quote("."+strings.Join(append([]string{p.item.name}, p.item.args...), "~")))
		return ""
	}
	return p.item.args[index]
}

// from returns the arguments from one that the item must have.
func (p *parser) from(index int) []string {
	p.arg(index)
	return p.item.args[min(index, len(p.item.args)):]
}

func (p *parser) number(text string) int {
	const largest = 1_000_000
	number, err := strconv.Atoi(text)
	if err != nil || number < -largest || number > largest {
		p.wrong(text, "a whole number of up to 1,000,000")
		return 0
	}
	return number
}

func (p *parser) numbers(texts []string) (numbers []int) {
	for _, text := range texts {
		numbers = append(numbers, p.number(text))
	}
	return numbers
}

// index reads a row's or column's one character.
func (p *parser) index(symbol byte) (index int, ok bool) {
	index = strings.Index(grid.Symbols[1:p.size+1], strings.ToUpper(string(symbol)))
	return max(index, 0), index >= 0
}

func (p *parser) cell(text string) int {
	if len(text) == len("R1C1") && text[0]|0x20 == 'r' && text[2]|0x20 == 'c' {
		row, hasRow := p.index(text[1])
		if column, ok := p.index(text[3]); ok && hasRow {
			return row*p.size + column
		}
	}
	p.wrong(text, "a cell of the "+p.shape.Dimensions()+" board, such as R1C2")
	return 0
}

func (p *parser) cells(texts []string) (cells []int) {
	for _, text := range texts {
		cells = append(cells, p.cell(text))
	}
	return cells
}

// line reads a row or column such as R3, and returns its cells from the left or the top.
func (p *parser) line(text string) []int {
	if len(text) >= len("R1") {
		kind := strings.IndexByte("rc", text[0]|0x20)
		if number, err := strconv.Atoi(text[1:]); err == nil && kind >= 0 && 1 <= number && number <= p.size {
			return slices.Clone(p.shape.Geometry().Units[kind*p.size+number-1].Cells)
		}
	}
	p.wrong(text, "a row or column, such as R3")
	return nil
}

const base64URL = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

// key reads six bits from each character, the lowest first.
func (p *parser) key(text string) (bits []bool) {
	for _, symbol := range []byte(text) {
		six := strings.IndexByte(base64URL, symbol)
		if six < 0 {
			p.wrong(text, "a key in base64url")
			return nil
		}
		for bit := range 6 {
			bits = append(bits, six>>bit&1 != 0)
		}
	}
	return bits
}

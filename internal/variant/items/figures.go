package items

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/rules"
)

// This file turns an item's arguments into figures.

// figures is all that one item asks.
type figures = []rules.Figure

func listOf(list ...rules.Figure) figures { return list }

// byLook reads an item whose arguments follow from its rule's look.
func (p *parser) byLook(rule *rules.Rule) (all figures) {
	switch {
	case rule.Look == rules.WholeBoard:
		if len(p.item.args) > 0 {
			p.fail("%s takes no arguments", rule.Item)
		}
		return listOf(rules.Figure{Rule: rule.Name})
	case rule.Look == rules.Outside:
		if len(p.from(1)) > 2 {
			p.fail("%s takes a row or column, and two clues at most", rule.Item)
		}
		for side, clue := range p.from(1) {
			line := p.line(p.arg(0))
			if side > 0 {
				slices.Reverse(line)
			}
			if clue != "" {
				all = append(all, rules.Figure{Rule: rule.Name, Cells: line, Numbers: []int{p.number(clue)}})
			}
		}
		return all
	case rule.Numbers.Least > 0:
		return listOf(rules.Figure{Rule: rule.Name, Numbers: []int{p.number(p.arg(0))}, Cells: p.cells(p.from(1))})
	case rule.Others.Least > 0:
		return listOf(rules.Figure{Rule: rule.Name, Others: []int{p.cell(p.arg(0))}, Cells: p.cells(p.from(1))})
	}
	return listOf(rules.Figure{Rule: rule.Name, Cells: p.cells(p.from(0))})
}

// readers has the items whose arguments are their own.
var readers = map[string]func(p *parser) figures{
	"":               (*parser).givens,
	"Shape":          func(*parser) figures { return nil },
	"SearchPriority": func(*parser) figures { return nil },
	"Jigsaw":         (*parser).jigsaw,
	"Windoku":        func(p *parser) figures { return rules.Windows(p.shape) },
	"GlobalEntropy":  func(p *parser) figures { return p.globalGroups(0b1110, 0b1110<<3, 0b1110<<6) },
	"GlobalMod":      func(p *parser) figures { return p.globalGroups(0b10010010, 0b10010010<<1, 0b10010010<<2) },
	"StrictKropki": func(*parser) figures {
		return listOf(rules.Figure{Rule: "nonconsecutive"}, rules.Figure{Rule: "all-ratios", Numbers: []int{2}})
	},
	"Diagonal": func(p *parser) figures { return listOf(rules.Diagonal(p.shape, p.either(0, "-1", "1"))) },

	"Cage":           (*parser).cage,
	"Sum":            (*parser).sum,
	"EqualSum":       (*parser).equalSum,
	"ContainAtLeast": func(p *parser) figures { return p.listing("_") },
	"ContainExact":   func(p *parser) figures { return p.listing("_") },
	"LookAndSay":     func(p *parser) figures { return p.listing("") },
	"Indexing": func(p *parser) figures {
		name := map[bool]string{false: "row-index", true: "column-index"}[p.either(0, "R", "C")]
		return listOf(rules.Figure{Rule: name, Cells: p.cells(p.from(1))})
	},

	"PillArrow": (*parser).pillArrow,
	"Whisper":   (*parser).whisper,
	"SumLine":   (*parser).sumLine,
	"Pair":      func(p *parser) figures { return p.groups(p.relation()) },
	"PairX":     func(p *parser) figures { return p.groups(p.relation()) },
	"NFA":       func(p *parser) figures { return p.machineGroups(p.machine(p.arg(0))) },
	"Regex":     func(p *parser) figures { return p.machineGroups(p.pattern(p.arg(0))) },

	"WhiteDot":    func(p *parser) figures { return p.edges("difference", 1) },
	"BlackDot":    func(p *parser) figures { return p.edges("ratio", 2) },
	"X":           func(p *parser) figures { return p.edges("xv", 10) },
	"V":           func(p *parser) figures { return p.edges("xv", 5) },
	"GreaterThan": func(p *parser) figures { return p.edges("greater-than") },
	"Quad":        (*parser).quad,

	"LittleKiller": (*parser).littleKiller,
	"Sandwich": func(p *parser) figures {
		return listOf(rules.Figure{Rule: "sandwich", Numbers: []int{p.number(p.arg(0))}, Cells: p.line(p.last(1))})
	},
}

// last returns an argument after which the item has no more.
func (p *parser) last(index int) string {
	if len(p.from(index)) > 1 {
		p.fail("%s has too many arguments", p.item.name)
	}
	return p.arg(index)
}

// either reports whether an argument is the second of two words.
func (p *parser) either(index int, first, second string) bool {
	if text := p.arg(index); text != first && text != second {
		p.wrong(text, first+" or "+second)
	}
	return p.arg(index) == second
}

func (p *parser) givens() (all figures) {
	for _, text := range p.from(0) {
		cell, digits, _ := strings.Cut(text, "_")
		f := rules.Figure{Rule: rules.Candidates, Cells: []int{p.cell(cell)}, Numbers: p.numbers(strings.Split(digits, "_"))}
		if slices.Min(f.Numbers) < 1 || slices.Max(f.Numbers) > p.size {
			p.wrong(text, "a cell with digits of the "+p.shape.Dimensions()+" board")
		}
		all = append(all, f)
	}
	return all
}

func (p *parser) jigsaw() figures {
	layout := p.arg(max(len(p.item.args)-1, 0))
	if len(layout) != p.shape.Cells() {
		p.fail("the jigsaw has %d symbols, but a %s board has %d cells", len(layout), p.shape.Dimensions(), p.shape.Cells())
		return nil
	}
	regionOf := make([]int, len(layout))
	for cell, symbol := range []byte(layout) {
		regionOf[cell] = 1 + int(symbol)
	}
	groups := rules.Groups(regionOf)
	whole := slices.DeleteFunc(slices.Clone(groups), func(cells []int) bool { return len(cells) != p.size })
	if len(groups)-len(whole) > 1 {
		p.fail("more than one region of the jigsaw does not have %d cells", p.size)
	}
	var extra []rules.Figure
	clear(regionOf)
	for i, cells := range whole {
		extra = append(extra, rules.Figure{Rule: "extra-region", Cells: cells})
		for _, cell := range cells {
			regionOf[cell] = i + 1
		}
	}
	if p.hasBoxes || extra == nil {
		return extra
	}
	return listOf(rules.Figure{Rule: rules.Jigsaw, Numbers: regionOf})
}

func (p *parser) globalGroups(masks ...int) figures {
	if p.size != 9 {
		p.fail("%s needs a 9x9 board", p.item.name)
	}
	return listOf(rules.Figure{Rule: "global-groups", Numbers: masks})
}

func (p *parser) cage() figures {
	total, cage := []int{p.number(cmp.Or(p.arg(0), "0"))}, rules.Figure{Rule: "cage", Cells: p.cells(p.from(1))}
	switch {
	case total[0] == 0:
	case len(slices.Compact(slices.Sorted(slices.Values(cage.Cells)))) < len(cage.Cells): // a cell that is listed twice counts twice
		return listOf(cage, rules.Figure{Rule: "sum", Cells: cage.Cells, Numbers: total})
	default:
		cage.Numbers = total
	}
	return listOf(cage)
}

func (p *parser) sum() figures {
	total, weights, isWeighted := strings.Cut(p.arg(0), "_=_")
	f := rules.Figure{Rule: "sum", Numbers: []int{p.number(total)}, Cells: p.cells(p.from(1))}
	if isWeighted {
		f.Numbers = append(f.Numbers, p.numbers(strings.Split(weights, "_"))...)
	}
	return listOf(f)
}

func (p *parser) equalSum() figures {
	f := rules.Figure{Rule: "equal-sum", Numbers: []int{0}}
	for _, text := range p.from(0) {
		if text == "-" {
			f.Numbers = append(f.Numbers, 0)
		} else {
			f.Cells = append(f.Cells, p.cell(text))
			f.Numbers[len(f.Numbers)-1]++
		}
	}
	return listOf(f)
}

// listing reads a list of numbers in one argument, and then cells.
func (p *parser) listing(between string) figures {
	return listOf(rules.Figure{Rule: ruleOf(p.item.name).Name, Numbers: p.numbers(strings.Split(p.arg(0), between)), Cells: p.cells(p.from(1))})
}

func (p *parser) pillArrow() figures {
	pill := map[bool]int{false: 2, true: 3}[p.either(0, "2", "3")]
	if line := p.cells(p.from(1 + pill)); line != nil {
		return listOf(rules.Figure{Rule: "arrow", Others: p.cells(p.from(1)[:pill]), Cells: line})
	}
	return nil
}

func (p *parser) whisper() figures {
	if strings.HasPrefix(strings.ToUpper(p.arg(0)), "R") {
		return listOf(rules.Figure{Rule: "whisper", Numbers: []int{5}, Cells: p.cells(p.from(0))})
	}
	return p.byLook(ruleOf("Whisper"))
}

func (p *parser) sumLine() figures {
	f, cells := rules.Figure{Rule: "sum-line", Numbers: []int{p.number(p.arg(0))}}, p.from(1)
	if last := len(cells) - 1; last > 0 && cells[last] == "LOOP" {
		f.Numbers, cells = append(f.Numbers, 1), cells[:last]
	}
	f.Cells = p.cells(cells)
	return listOf(f)
}

// relation reads a key, and returns for each digit a mask of those that may follow it.
func (p *parser) relation() func([]string) rules.Figure {
	masks, name := make([]int, p.size), ruleOf(p.item.name).Name
	for bit, isSet := range p.key(p.arg(0)) {
		if isSet && bit < p.shape.Cells() {
			masks[bit/p.size] |= 1 << (bit%p.size + 1)
		}
	}
	return func(texts []string) rules.Figure {
		return rules.Figure{Rule: name, Cells: p.cells(texts), Numbers: masks}
	}
}

func (p *parser) machineGroups(m rules.NFA) figures {
	name := ruleOf(p.item.name).Name
	return p.groups(func(texts []string) rules.Figure {
		f, own := rules.Figure{Rule: name}, m
		for _, text := range texts {
			if text == "-" {
				own.Breaks = append(own.Breaks, len(f.Cells))
			} else {
				f.Cells = append(f.Cells, p.cell(text))
			}
		}
		if p.countMoves(len(m.Moves) + len(m.Starts) + len(m.Accepts)) {
			f.Numbers = own.Numbers()
		}
		return f
	})
}

// groups makes a figure of each group of cells after the first argument.
func (p *parser) groups(figureOf func(cells []string) rules.Figure) (all figures) {
	args, start, label := append(slices.Clip(p.from(1)), ""), 0, ""
	for i, text := range args {
		if text != "" && text[0] != '_' {
			continue
		}
		if start < i {
			f := figureOf(args[start:i])
			f.Label = label
			all = append(all, f)
		}
		if start = i + 1; text != "" {
			label, _ = url.PathUnescape(strings.Clone(text[1:])) // a broken label is none
		}
	}
	return all
}

// edges puts a mark between every two side neighbours among the cells.
func (p *parser) edges(name string, numbers ...int) figures {
	var marks []rules.Figure
	var earlier []int
	for _, cell := range p.cells(p.from(0)) {
		if slices.Contains(earlier, cell) {
			continue
		}
		for _, other := range earlier {
			if gap := max(cell-other, other-cell); gap == p.size || gap == 1 && cell/p.size == other/p.size {
				marks = append(marks, rules.Figure{Rule: name, Cells: []int{other, cell}, Numbers: numbers})
			}
		}
		earlier = append(earlier, cell)
	}
	if marks == nil {
		p.fail("%s needs cells that share a side", p.item.name)
	}
	return marks
}

func (p *parser) quad() figures {
	corner := p.cell(p.arg(0))
	if corner%p.size == p.size-1 || corner/p.size == p.size-1 {
		p.wrong(p.arg(0), "the top left cell of a 2x2 square")
	}
	return listOf(rules.Figure{Rule: "quadruple", Cells: []int{corner, corner + 1, corner + p.size, corner + p.size + 1}, Numbers: p.numbers(p.from(1))})
}

func (p *parser) littleKiller() figures {
	total, first, last := p.number(p.arg(0)), p.cell(p.last(1)), p.size-1
	row, column, down, right := first/p.size, first%p.size, -1, 1
	switch {
	case column == 0 && row < last:
		down = 1
	case row == 0:
		down, right = 1, -1
	case column == last:
		right = -1
	case row < last:
		p.wrong(p.arg(1), "a cell on the border")
	}
	return listOf(rules.Figure{Rule: "little-killer", Numbers: []int{total}, Cells: rules.Ray(p.shape, row, column, down, right)})
}

package items

import (
	"math/bits"
	"net/url"
	"regexp/syntax"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

// This file reads a setter's own machine, and makes one of a regular expression.

// The limits of a string's machines together, with each counted once for each group of cells, and of one pattern.
const (
	mostMoves      = 500_000
	longestPattern = 1000
	mostSteps      = 2000 // of its program, in which repeats are written out
)

func (p *parser) countMoves(count int) (isAllowed bool) {
	if p.moves += count; p.moves > mostMoves {
		p.overLimit("the string's machines have more than %d moves together", mostMoves)
	}
	return p.fault == nil
}

// bitReader reads fields from base64url text, the highest bit first.
type bitReader struct {
	bits  []bool // as key returns them
	at    int
	isCut bool
}

func (r *bitReader) left() int { return len(r.bits)/8*8 - r.at }

func (r *bitReader) read(width int) (field int) {
	if width > r.left() {
		r.isCut = true
		return 0
	}
	for range width {
		field <<= 1
		if r.bits[r.at/6*6+5-r.at%6] {
			field |= 1
		}
		r.at++
	}
	return field
}

func (p *parser) machine(text string) (m rules.NFA) {
	r := &bitReader{bits: p.key(text)}
	format, stateBits, symbols := r.read(2), r.read(4)+1, r.read(4)+1
	starts, others := r.read(stateBits), r.read(stateBits)
	for state := 0; state < starts && !r.isCut; state++ {
		m.Starts = append(m.Starts, state)
		if r.read(1) == 1 {
			m.Accepts = append(m.Accepts, starts-1-state)
		}
	}
	for state := range others {
		m.Accepts = append(m.Accepts, starts+state)
	}
	const plain, packed = 0, 1
	firstField := symbols
	if format == plain {
		firstField = r.read(4)
	}
	addMove := func(state, symbol int) {
		// The symbol after the digits stands for a break.
		if to := r.read(stateBits); symbol <= p.size {
			m.Moves = append(m.Moves, [3]int{state, 1 << ((symbol + 1) % (p.size + 1)), to})
		}
	}
	for state := 0; firstField > 0 && firstField <= r.left() && !r.isCut && p.countMoves(1); state++ {
		field := r.read(firstField)
		for i := 0; format == plain && i < field && !r.isCut; i++ {
			addMove(state, r.read(bits.Len(uint(symbols-1))))
		}
		for ; format == packed && field != 0; field &= field - 1 {
			addMove(state, bits.TrailingZeros(uint(field)))
		}
	}
	if r.isCut || format > packed {
		p.fail("the machine is cut short or damaged")
	}
	return m
}

// pattern makes a state of each step of the pattern's program that takes a digit, or ends the match.
func (p *parser) pattern(text string) (m rules.NFA) {
	program := p.compile(text)
	if program == nil {
		return m
	}
	for state := range program.Inst {
		switch step := &program.Inst[state]; step.Op {
		case syntax.InstMatch:
			m.Accepts = append(m.Accepts, state)
		case syntax.InstRune, syntax.InstRune1, syntax.InstRuneAny, syntax.InstRuneAnyNotNL:
			digits, targets := 0, statesAt(program, step.Out)
			for digit := 1; digit <= p.size; digit++ {
				if step.MatchRune(rune(grid.Symbols[digit])) {
					digits |= 1 << digit
				}
			}
			if !p.countMoves(len(targets)) {
				return m
			}
			for _, to := range targets {
				m.Moves = append(m.Moves, [3]int{state, digits, to})
			}
		case syntax.InstEmptyWidth:
			p.fail("a pattern matches in full, and so has no ^ outside brackets")
		}
	}
	m.Starts = statesAt(program, uint32(program.Start))
	return m
}

func (p *parser) compile(text string) *syntax.Prog {
	pattern, err := url.PathUnescape(text)
	if !strings.Contains(text, "%") {
		r := &bitReader{bits: p.key(text)}
		var decoded []byte
		for r.left() > 0 {
			decoded = append(decoded, byte(r.read(8)))
		}
		pattern = string(decoded)
	}
	pattern = strings.ToUpper(strings.Join(strings.Fields(pattern), ""))
	if len(pattern) > longestPattern {
		p.overLimit("the pattern is longer than %d characters", longestPattern)
	}
	if err != nil || strings.Trim(pattern, grid.Symbols+"0()[]{}*+?|,-^") != "" {
		p.fail("the pattern %s is damaged", record.Quote(pattern))
	}
	if p.fault != nil {
		return nil
	}
	parsed, err := syntax.Parse(pattern, syntax.POSIX)
	if err != nil {
		p.fail("the pattern %s is damaged, or repeats more than 1,000 times", record.Quote(pattern))
		return nil
	}
	program, err := syntax.Compile(parsed.Simplify())
	if err != nil || len(program.Inst) > mostSteps {
		p.overLimit("the pattern has more than %d steps with its repeats written out", mostSteps)
		return nil
	}
	p.countMoves(len(program.Inst))
	return program
}

// statesAt returns the states that a program can be in at a step, without taking a digit.
func statesAt(program *syntax.Prog, first uint32) (states []int) {
	seen := map[uint32]bool{}
	for waiting := []uint32{first}; len(waiting) > 0; {
		at := waiting[0]
		waiting = waiting[1:]
		if seen[at] {
			continue
		}
		seen[at] = true
		switch step := &program.Inst[at]; step.Op {
		case syntax.InstAlt, syntax.InstAltMatch:
			waiting = append(waiting, step.Out, step.Arg)
		case syntax.InstCapture, syntax.InstNop:
			waiting = append(waiting, step.Out)
		default:
			states = append(states, int(at))
		}
	}
	return states
}

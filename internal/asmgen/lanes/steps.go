package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// This file writes the interpreter of internal/solver/steps, whose program.go says what each step does.
// A program is 32-bit words. A step is its code, some arguments, and then lists, each after its length in bytes.

// machine is the interpreter's registers.
type machine struct {
	instructions
	rows, tables, next reg.Register
	alive, log         reg.Register
	labels             int
}

func writeRun(set instructions) {
	TEXT("run"+set.name(), NOSPLIT, "func(program *uint32, rows *[32]uint16, tables *byte, log *[2]uint32, alive uint32) (left uint32)")
	Pragma("noescape")
	Doc("run" + set.name() + " runs a program. For each step that ends some lanes, it logs the step's tag and those lanes.")
	m := &machine{instructions: set}
	m.next, m.rows, m.tables = Load(Param("program"), GP64()), Load(Param("rows"), GP64()), Load(Param("tables"), GP64())
	m.log, m.alive = Load(Param("log"), GP64()), Load(Param("alive"), GP32())
	// In the order of the codes. Steps of one kind come in runs, so each has a loop of its own.
	steps := []func(){m.differ, m.sets, m.setToAll, m.setToAny, m.keepAny, m.atMost, m.lastPair, m.lock, m.mirror, m.compare, m.pairs, m.best}
	Label("dispatch")
	for code := range steps {
		CMPL(m.word(0), U8(code+1))
		JEQ(LabelRef(fmt.Sprint("step", code)))
	}
	Store(m.alive, Return("left"))
	VZEROUPPER()
	RET()
	for code, step := range steps {
		Label(fmt.Sprint("step", code))
		step()
		CMPL(m.word(0), U8(code+1))
		JEQ(LabelRef(fmt.Sprint("step", code)))
		JMP(LabelRef("dispatch"))
	}
}

// words is a place in the program.
type words struct{ Mem }

func (w words) at(i int) Mem { return w.Offset(4 * i) }

func (m *machine) word(i int) Mem { return words{Mem{Base: m.next}}.at(i) }

// start returns a step's arguments, after its code and tag, and moves on to its first list.
func (m *machine) start(arguments int) words {
	own := GP64()
	LEAQ(m.word(2), own)
	ADDQ(U32(4*(2+arguments)), m.next)
	return words{Mem{Base: own}}
}

// list moves past a list, and returns a function that emits a loop over its items, of which there must be one.
func (m *machine) list(wordsPerItem int) func(body func(item words)) {
	first, length, end := GP64(), GP64(), GP64()
	MOVL(m.word(0), length.As32())
	LEAQ(m.word(1), first)
	LEAQ(Mem{Base: first, Index: length, Scale: 1}, end)
	MOVQ(end, m.next)
	return func(body func(words)) {
		m.labels++
		label, item := fmt.Sprint("list", m.labels), GP64()
		MOVQ(first, item)
		Label(label)
		body(words{Mem{Base: item}})
		ADDQ(U32(4*wordsPerItem), item)
		CMPQ(item, end)
		JB(LabelRef(label))
	}
}

func offsetBy(base reg.Register, word Mem) Mem {
	offset := GP64()
	MOVL(word, offset.As32())
	return Mem{Base: base, Index: offset, Scale: 1}
}

// row returns the row that a word of the program names.
func (m *machine) row(word Mem) Mem { return offsetBy(m.rows, word) }

// end ends the lanes in which a vector is not zero. The log's next entry is always written, and kept only if there are some.
func (m *machine) end(step words, failed vector) {
	lanes, tag, after := m.nonZeroLanes(failed), GP32(), GP64()
	MOVL(step.at(-1), tag)
	MOVL(tag, Mem{Base: m.log})
	LEAQ(Mem{Base: m.log, Disp: 8}, after)
	ANDL(m.alive, lanes)
	CMOVQNE(after, m.log)
	MOVL(lanes, Mem{Base: after, Disp: -4})
	XORL(lanes, m.alive)
}

func (m *machine) filled(word uint16) vector { return m.load(m.constant(word)) }
func (m *machine) add(a vector, b Op) vector { return apply(m, VPADDW, b, a) }
func (m *machine) sub(a vector, b Op) vector { return apply(m, VPSUBW, b, a) }
func (m *machine) mul(a vector, b Op) vector { return apply(m, VPMULLW, b, a) }
func (m *machine) less1(v vector) vector     { return m.add(v, m.constant(0xFFFF)) }

// allButLowest is zero just where there is at most one bit.
func (m *machine) allButLowest(v vector) vector { return m.and(v, m.less1(v)) }
func (m *machine) lowest(v vector) vector       { return m.without(v, m.less1(v)) }

func (m *machine) spread(word Mem) vector {
	v := m.fresh()
	VPBROADCASTW(word, v)
	return v
}

// nibble returns four bits of each lane.
func (m *machine) nibble(v vector, index int) vector {
	if index > 0 {
		v = apply(m, VPSRLW, U8(4*index), v)
	}
	return m.and(v, m.constant(15))
}

var declaredTables = map[string]Mem{}

// shuffle looks each byte up in a table of 16.
func (m *machine) shuffle(name string, entry func(index int) int, indexes vector) vector {
	if _, ok := declaredTables[name]; !ok {
		declaredTables[name] = GLOBL(name, RODATA|NOPTR)
		for index := range 16 {
			DATA(index, U8(entry(index)))
		}
	}
	return apply(m, VPSHUFB, indexes, m.loadTable(declaredTables[name]))
}

// mapped returns the union of what a table gives for each of the low twelve bits. For each
// nibble, the table has the low bytes of its 16 results and then their high bytes.
func (m *machine) mapped(v vector, tableWord Mem) vector {
	table := offsetBy(m.tables, tableWord)
	var halves [2]vector
	for index := range 3 {
		nibble := m.nibble(v, index)
		for half := range halves {
			found := apply(m, VPSHUFB, nibble, m.loadTable(table.Offset(32*index+16*half)))
			halves[half] = total(func(a Op, b vector) vector { return m.or(b, a) }, halves[half], found)
		}
	}
	return m.or(halves[0], apply(m, VPSLLW, U8(8), halves[1]))
}

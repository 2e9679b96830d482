package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// This file writes the interpreter of internal/solver/swarm/steps, whose program.go says what each step does.
// A program is 32-bit words. A step is its code, some arguments, and then lists, each after its length in bytes.

// machine is the interpreter's registers.
type machine struct {
	rows, tables, next reg.Register
	alive, log         reg.Register
	labels             int
}

func writeRun() {
	begin("run", "func(program *uint32, rows *[32]uint16, tables *byte, log *[2]uint32, alive uint32) (left uint32)",
		"runs a program. For each step that ends some lanes, it logs the step's tag and those lanes.")
	m := new(machine)
	m.next, m.rows, m.tables = argument("program"), argument("rows"), argument("tables")
	m.log, m.alive = argument("log"), Load(Param("alive"), GP32())
	// In the order of the codes. Steps of one kind come in runs, so each has a loop of its own.
	steps := []func(){m.differ, m.sets, m.setToAll, m.setToAny, m.keepAny, m.atMost, m.lastPair, m.lock, m.mirror, m.compare, m.pairs, m.best}
	jumpIfNext := func(code int) {
		CMPL(m.word(0), U8(code+1))
		JEQ(LabelRef(fmt.Sprint("step", code)))
	}
	Label("dispatch")
	for code := range steps {
		jumpIfNext(code)
	}
	Store(m.alive, Return("left"))
	leave()
	for code, step := range steps {
		Label(fmt.Sprint("step", code))
		step()
		jumpIfNext(code)
		JMP(LabelRef("dispatch"))
	}
}

// words is a place in the program. It returns the word so many places on.
type words func(i int) Mem

func wordsAt(place reg.Register) words {
	return func(i int) Mem { return Mem{Base: place, Disp: 4 * i} }
}

func (m *machine) word(i int) Mem { return wordsAt(m.next)(i) }

// start returns a step's arguments, after its code and tag, and moves on to its first list.
func (m *machine) start(arguments int) words {
	own := GP64()
	LEAQ(m.word(2), own)
	ADDQ(U32(4*(2+arguments)), m.next)
	return wordsAt(own)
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
		body(wordsAt(item))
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

// load returns what is in the row that a word of the program names.
func (m *machine) load(word Mem) vector { return load(m.row(word)) }

// row returns the row that a word of the program names.
func (m *machine) row(word Mem) Mem { return offsetBy(m.rows, word) }

// end ends the lanes in which a vector is not zero. The log's next entry is always written, and kept only if there are some.
func (m *machine) end(step words, failed vector) {
	lanes, tag, after := nonZeroLanes(failed), GP32(), GP64()
	MOVL(step(-1), tag)
	MOVL(tag, Mem{Base: m.log})
	LEAQ(Mem{Base: m.log, Disp: 8}, after)
	ANDL(m.alive, lanes)
	CMOVQNE(after, m.log)
	MOVL(lanes, Mem{Base: after, Disp: -4})
	XORL(lanes, m.alive)
}

func less1(v vector) vector { return add(v, constant(0xFFFF)) }

// allButLowest is zero just where there is at most one bit.
func allButLowest(v vector) vector { return and(v, less1(v)) }
func lowest(v vector) vector       { return without(v, less1(v)) }

func spread(word Mem) vector { return apply(VPBROADCASTW, word) }

// nibble returns four bits of each lane.
func nibble(v vector, index int) vector {
	if index > 0 {
		v = shiftDown(v, U8(4*index))
	}
	return and(v, constant(15))
}

// shuffle looks each byte up in a table of 16.
func shuffle(name string, entry func(index int) int, indexes vector) vector {
	if _, ok := declared[name]; !ok {
		declared[name] = GLOBL(name, RODATA|NOPTR)
		for index := range 16 {
			DATA(index, U8(entry(index)))
		}
	}
	return apply(VPSHUFB, indexes, loadTable(declared[name]))
}

// mapped returns the union of what a table gives for each of the low twelve bits. For each
// nibble, the table has the low bytes of its 16 results and then their high bytes.
func (m *machine) mapped(v vector, tableWord Mem) vector {
	table := offsetBy(m.tables, tableWord)
	var halves [2]vector
	for index := range 3 {
		nibble := nibble(v, index)
		for half := range halves {
			found := apply(VPSHUFB, nibble, loadTable(table.Offset(32*index+16*half)))
			halves[half] = total(or, halves[half], found)
		}
	}
	return or(halves[0], shiftUp(halves[1], 8))
}

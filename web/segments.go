package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

const (
	wasmHeaderLength = 8
	dataSection      = 11
	i32Const, end    = 0x41, 0x0b
)

// joinSegments rewrites a WebAssembly module's data as one segment. Go's linker starts a new one after
// every few zeros, and the addresses of those many thousands compress far worse than the zeros do.
func joinSegments(wasm []byte) ([]byte, error) {
	for at := wasmHeaderLength; at < len(wasm); {
		length, width := binary.Uvarint(wasm[at+1:])
		start := at + 1 + width
		next := start + int(length)
		if wasm[at] == dataSection {
			joined, err := oneSegment(wasm[start:next])
			return slices.Concat(wasm[:at+1], binary.AppendUvarint(nil, uint64(len(joined))), joined, wasm[next:]), err
		}
		at = next
	}
	return nil, errors.New("the WebAssembly has no data")
}

// oneSegment returns a data section with a single segment, from address 0, that fills memory as the given one does.
func oneSegment(section []byte) ([]byte, error) {
	// An address is signed, but one that is not negative reads the same as unsigned.
	number := func() int {
		value, width := binary.Uvarint(section)
		section = section[width:]
		return int(value)
	}
	var memory []byte
	for range number() {
		flags, opcode, address, last, length := number(), number(), number(), number(), number()
		if flags != 0 || opcode != i32Const || last != end {
			return nil, errors.New("the WebAssembly's data is not in segments at fixed addresses")
		}
		memory = append(memory, make([]byte, max(address+length-len(memory), 0))...)
		copy(memory[address:], section[:length])
		section = section[length:]
	}
	const count, flags, address = 1, 0, 0
	header := binary.AppendUvarint([]byte{count, flags, i32Const, address, end}, uint64(len(memory)))
	return append(header, memory...), nil
}

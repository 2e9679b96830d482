package main

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
)

// pack compresses with LZ77 and then gzip, and page/unpack.js undoes both. Gzip is all that browsers
// unpack by themselves, but it sees no repeat from over 32 KiB back, and compiled Go is full of those.
//
// Inside the gzip are the data's length and the number of steps, then the steps, then the literal bytes.
// Numbers have 32 bits, low byte first. The steps are stored as 12 planes, each with one byte of every
// step, since like bytes compress best together.
func pack(data []byte) ([]byte, error) {
	steps, literals := findSteps(data)
	plain := binary.LittleEndian.AppendUint32(nil, uint32(len(data)))
	plain = binary.LittleEndian.AppendUint32(plain, uint32(len(steps)))
	for plane := range 12 {
		for _, s := range steps {
			plain = append(plain, byte(s[plane/4]>>(8*(plane%4))))
		}
	}
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // only a bad level fails
	_, err := writer.Write(append(plain, literals...))
	err = errors.Join(err, writer.Close())
	return packed.Bytes(), err
}

// A step takes some literal bytes, and then repeats a length of the output from a distance back.
type step [3]int

const (
	shortestRepeat = 8   // gzip does better with shorter ones
	mostTried      = 128 // earlier places for one repeat; more gain little
)

func findSteps(data []byte) (steps []step, literals []byte) {
	// earlier chains each place to the last one that starts with the same bytes, or to 0.
	earlier, latest := make([]int32, len(data)+1), map[[shortestRepeat]byte]int32{}
	for at := 0; at+shortestRepeat <= len(data); at++ {
		start := [shortestRepeat]byte(data[at:])
		earlier[at], latest[start] = latest[start], int32(at)
	}
	longestRepeat := func(at int) (length, distance int) {
		from := int(earlier[at])
		for tried := 0; from > 0 && tried < mostTried; tried++ {
			same := shortestRepeat
			for at+same < len(data) && data[from+same] == data[at+same] {
				same++
			}
			if same > length {
				length, distance = same, at-from
			}
			from = int(earlier[from])
		}
		return length, distance
	}

	done := 0
	for at := 0; at < len(data); {
		length, distance := longestRepeat(at)
		if next, _ := longestRepeat(at + 1); length == 0 || next > length {
			at++
			continue
		}
		steps, literals = append(steps, step{at - done, length, distance}), append(literals, data[done:at]...)
		at += length
		done = at
	}
	return append(steps, step{len(data) - done, 0, 0}), append(literals, data[done:]...)
}

package kernel

import (
	"encoding/binary"
	"unsafe"
)

// StepBytes is how much text one step compares.
const StepBytes = 32

// Step is part of the pattern of a record: some bytes that must match, then
// perhaps a board, then perhaps a field. The assembly knows this layout.
type Step struct {
	Mask, Want [StepBytes]byte
	Allowed    ByteSet // the bytes of the field

	Length int32 // of the bytes that match
	Board  int32 // 1 or 2 if the record's first or second board starts after them
	Skip   int32 // Cells if that board's cells are adjacent, and then they are copied

	Least, Most int32 // of the field's length; Most is 0 if there is no field
	MostCells   int32 // of its bytes that are in CellLike
}

// ByteSet is a set of ASCII bytes, in the form that a byte shuffle looks up:
// for each low half of a byte, a bit for each high half.
type ByteSet [16]byte

// Add puts a byte in the set.
func (s *ByteSet) Add(b byte) { s[b&15] |= 1 << (b >> 4) }

// Has reports whether a byte is in the set.
func (s *ByteSet) Has(b byte) bool { return s[b&15]>>(b>>4)&1 != 0 }

// Batch is how many records are fitted at a time.
const Batch = 64

// boardStride has room for a board in three vectors.
const boardStride = 96

// Fitted is some records that fit a pattern. The assembly knows this layout.
type Fitted struct {
	Places [Batch]struct {
		End    int32
		Starts [2]int32
		_      int32
	}
	boards   [2][Batch][boardStride]byte
	CellLike ByteSet // set by the caller
}

// Board returns the copy of a record's first or second board, which the caller fills if its cells are not adjacent.
func (f *Fitted) Board(record, which int) *[Cells]byte {
	return (*[Cells]byte)(f.boards[which][record][:])
}

// Fit counts the records in a row, up to most, that fit a pattern from text[at] on. It may stop a little before the end of the text.
func (f *Fitted) Fit(text []byte, at int, pattern []Step, most int) int {
	return fit(best, text, at, pattern, f, min(most, Batch))
}

// Valid counts the records in a row, up to most, whose first board is valid.
func (f *Fitted) Valid(most int) int { return f.valid(0, most) }

// Solved counts the records in a row, up to most, whose second board solves the first.
func (f *Fitted) Solved(most int) int {
	most = f.valid(1, most)
	for record := range most {
		if !fills(best, f.Board(record, 0), f.Board(record, 1)) {
			return record
		}
	}
	return most
}

func (f *Fitted) valid(which, most int) int {
	return run(best, unsafe.Slice(&f.boards[which][0][0], most*boardStride), boardStride, ending{})
}

func fitPureGo(text []byte, at int, pattern []Step, f *Fitted, most int) (count int) {
	for ; count < most; count++ {
		for i := range pattern {
			s := &pattern[i]
			if at+StepBytes > len(text) {
				return count
			}
			for word := 0; word < int(s.Length); word += 8 {
				if binary.LittleEndian.Uint64(text[at+word:])&binary.LittleEndian.Uint64(s.Mask[word:]) != binary.LittleEndian.Uint64(s.Want[word:]) {
					return count
				}
			}
			at += int(s.Length)
			if s.Board != 0 {
				f.Places[count].Starts[s.Board-1] = int32(at)
			}
			if s.Skip != 0 {
				if at+boardStride > len(text) {
					return count
				}
				*f.Board(count, int(s.Board-1)) = [Cells]byte(text[at:])
				at += Cells
			}
			if s.Most != 0 {
				at = s.passField(text, at, &f.CellLike)
				if at < 0 {
					return count
				}
			}
		}
		f.Places[count].End = int32(at)
	}
	return count
}

// passField returns the offset after the step's field, or -1 if it does not fit.
func (s *Step) passField(text []byte, start int, cellLike *ByteSet) int {
	at, cells := start, int32(0)
	for ; at < len(text) && at-start <= int(s.Most) && s.Allowed.Has(text[at]); at++ {
		if cellLike.Has(text[at]) {
			cells++
		}
	}
	// The vector code looks at whole vectors, and both must stop at the same records.
	if length := at - start; start+(length/StepBytes+1)*StepBytes > len(text) || length < int(s.Least) || length > int(s.Most) || cells > s.MostCells {
		return -1
	}
	return at
}

//go:build !purego

package kernel

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

var best = func() level {
	switch x := &cpu.X86; {
	case x.HasAVX2 && x.HasAVX512F && x.HasAVX512BW && x.HasAVX512VBMI:
		return avx512
	case x.HasAVX2:
		return avx2
	}
	return pureGo
}()

// run counts the valid boards at the start of text, one every stride bytes.
func run(kernel level, text []byte, stride int, end ending) int {
	switch kernel {
	case avx512:
		return runAVX512(text, stride, end.mask, end.want)
	case avx2:
		return runAVX2(text, stride, end.mask, end.want)
	}
	return runPureGo(text, stride, end)
}

func fills(kernel level, puzzle, answer *[Cells]byte) bool {
	if kernel >= avx2 {
		return fillsAVX2(puzzle, answer)
	}
	return fillsPureGo(puzzle, answer)
}

func fit(kernel level, text []byte, at int, pattern []Step, f *Fitted, most int) int {
	if kernel >= avx2 && cpu.X86.HasBMI2 {
		return fitAVX2(text, at, (*byte)(unsafe.Pointer(&pattern[0])), len(pattern), (*byte)(unsafe.Pointer(f)), most)
	}
	return fitPureGo(text, at, pattern, f, most)
}

func numerals(kernel level, text, numbers []byte, offset byte) int {
	if kernel >= avx2 {
		return numeralsAVX2(text, numbers, uint32(offset))
	}
	return numeralsPureGo(text, numbers, offset)
}

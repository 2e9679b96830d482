//go:build !amd64 || purego

package kernel

const best = pureGo

// run counts the valid boards at the start of text, one every stride bytes.
func run(_ level, text []byte, stride int, end ending) int { return runPureGo(text, stride, end) }

func fills(_ level, puzzle, answer *[Cells]byte) bool { return fillsPureGo(puzzle, answer) }

func fit(_ level, text []byte, at int, pattern []Step, f *Fitted, most int) int {
	return fitPureGo(text, at, pattern, f, most)
}

func numerals(_ level, text, numbers []byte, offset byte) int {
	return numeralsPureGo(text, numbers, offset)
}

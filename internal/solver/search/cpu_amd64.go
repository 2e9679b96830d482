//go:build !purego

package search

import "golang.org/x/sys/cpu"

// Lanes is how many boards this CPU's vectors hold: 32 with AVX-512, 16 with AVX2, and else 0.
var Lanes = func() int {
	switch x := &cpu.X86; {
	case x.HasAVX2 && x.HasAVX512F && x.HasAVX512BW && x.HasAVX512BITALG:
		return 32
	case x.HasAVX2:
		return 16
	}
	return 0
}()

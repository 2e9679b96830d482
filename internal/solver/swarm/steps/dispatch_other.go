//go:build !amd64 || purego

package steps

func (*Machine) run(*uint32, *byte, uint32) uint32 { panic("steps: this CPU has no vector code") }

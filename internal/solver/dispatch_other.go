//go:build !amd64 || purego

package solver

// Without vector code every board goes to the bands, and nothing calls these methods.
const bestLanes = noLanes

func (*lanes) sweep() (changed, dead uint32)                     { panic("solver: no lanes") }
func (*lanes) choose() (unsolved uint32)                         { panic("solver: no lanes") }
func (*lanes) move(*uint16, int, *uint16, int, *[maxLanes]int16) { panic("solver: no lanes") }

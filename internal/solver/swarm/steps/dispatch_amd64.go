//go:build !purego

package steps

func (m *Machine) run(program *uint32, tables *byte, alive uint32) uint32 {
	if m.Lanes == MostLanes {
		return runAVX512(program, &m.Rows[0], tables, &m.log[0], alive)
	}
	return runAVX2(program, &m.Rows[0], tables, &m.log[0], alive)
}

package swarm

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver/model"
	"github.com/sudoku/sudoku/internal/solver/swarm/steps"
)

// This file compiles the rules that are lookups. A table is cut into chunks. A spare row has a bit for each of
// a chunk's entries that still fits, and each cell keeps the digits that those allow.

// chunkLength is the entries of a chunk, and the states of a row.
const chunkLength = steps.MostMapped

// column is what each entry of a chunk allows in one row.
type column = [chunkLength]uint16

func (c *compiler) addRelation(check *model.Check, r *model.Relation) bool {
	if c.Size > steps.MostMapped {
		return false
	}
	cells := c.blame(&c.tableSteps, c.cellsAmong(check.Variables))
	for side := range cells {
		var partners column
		for i := range partners {
			partners[i] = uint16(r[side][i+1] >> 1)
		}
		c.tableSteps.KeepAny(cells[1-side], cells[1-side], steps.Mapped{Row: cells[side], Table: c.tables.Map(partners)})
	}
	return true
}

func (c *compiler) addEntries(variables []int32, entries [][]grid.DigitSet) bool {
	cells := c.blame(&c.tableSteps, c.cellsAmong(variables))
	if len(entries) == 0 || len(entries) > mostSpareRows*chunkLength || c.Size > steps.MostMapped {
		return false
	}
	allowed, fitting := make([][]steps.Mapped, len(cells)), c.spare
	for chunk := range slices.Chunk(entries, chunkLength) {
		var sources []steps.Mapped
		for at, cell := range cells {
			var digits column
			for i, entry := range chunk {
				digits[i] = c.bitsOf(entry[at])
			}
			sources = append(sources, steps.Mapped{Row: cell, Table: c.tables.Inverse(digits)})
			allowed[at] = append(allowed[at], steps.Mapped{Row: fitting, Table: c.tables.Map(digits)})
		}
		c.tableSteps.SetToAll(fitting, c.everything, sources...)
		fitting++
	}
	for at, cell := range cells {
		c.tableSteps.KeepAny(cell, cell, allowed[at]...)
	}
	return true
}

// edgeChunk is some edges from the states of one row to those of another.
type edgeChunk struct {
	fromRow, toRow   int // in their layers
	from, digits, to column
	length           int
}

func chunksOf(layer rules.Layer) (chunks []edgeChunk) {
	rowsOf := func(e rules.Edge) (from, to int) { return int(e.From / chunkLength), int(e.To / chunkLength) }
	for _, edge := range slices.SortedStableFunc(slices.Values(layer.Edges), func(a, b rules.Edge) int {
		return cmp.Or(int(a.From/chunkLength-b.From/chunkLength), int(a.To-b.To), cmp.Compare(a.Digits, b.Digits))
	}) {
		fromRow, toRow := rowsOf(edge)
		from, digits, to := uint16(1)<<(edge.From%chunkLength), uint16(edge.Digits>>1), uint16(1)<<(edge.To%chunkLength)
		if len(chunks) > 0 {
			last := &chunks[len(chunks)-1]
			if at := last.length - 1; last.fromRow == fromRow && last.toRow == toRow {
				if last.to[at] == to && last.digits[at] == digits {
					last.from[at] |= from
					continue
				} else if at++; at < chunkLength {
					last.from[at], last.digits[at], last.to[at], last.length = from, digits, to, at+1
					continue
				}
			}
		}
		chunks = append(chunks, edgeChunk{fromRow, toRow, column{from}, column{digits}, column{to}, 1})
	}
	return chunks
}

// blamedCells is how many of the last cells get the blame when a long line can go no further.
const blamedCells = 8

// addAutomaton goes forwards to find the edges that can be reached, and back to keep those that lead to the end.
func (c *compiler) addAutomaton(part *rules.Part) bool {
	if c.Size > steps.MostMapped || len(part.Layers[0].Edges) == 0 {
		return false
	}
	p := &c.tableSteps
	// The states between two cells are in some rows. In the first and last, every bit stands for the one state.
	chunks, firstFitting := make([][]edgeChunk, len(part.Layers)), make([]int, len(part.Layers))
	states, next := append(make([]int, 0, len(chunks)+1), c.everything), c.spare
	// gather sets each row of some states to what the edges that fit give at one of their ends.
	gather := func(layer, firstRow int, end func(*edgeChunk) (row int, states column)) {
		var sources [][]steps.Mapped
		for i := range chunks[layer] {
			row, own := end(&chunks[layer][i])
			sources = append(sources, make([][]steps.Mapped, max(row+1-len(sources), 0))...)
			sources[row] = append(sources[row], steps.Mapped{Row: firstFitting[layer] + i, Table: c.tables.Map(own)})
		}
		for row := range sources {
			if len(sources) == 1 {
				p.KeepAny(firstRow, c.everything, sources[row]...)
			} else {
				p.SetToAny(firstRow+row, sources[row]...)
			}
		}
	}
	for i, layer := range part.Layers {
		c.blame(p, part.Cells[max(i+1-blamedCells, 0):i+1])
		chunks[i], firstFitting[i] = chunksOf(layer), next
		states = append(states, next+len(chunks[i]))
		next = states[i+1] + (layer.States+chunkLength-1)/chunkLength
		if next-c.spare > mostSpareRows || p.Len() > mostStepWords {
			return false
		}
		for j := range chunks[i] {
			chunk := &chunks[i][j]
			p.SetToAll(firstFitting[i]+j, c.everything,
				steps.Mapped{Row: states[i] + chunk.fromRow, Table: c.tables.Inverse(chunk.from)},
				steps.Mapped{Row: part.Cells[i], Table: c.tables.Inverse(chunk.digits)})
		}
		gather(i, states[i+1], func(chunk *edgeChunk) (int, column) { return chunk.toRow, chunk.to })
	}
	c.blame(p, part.Cells)
	for i := len(chunks) - 1; i >= 0; i-- {
		var allowed []steps.Mapped
		for j := range chunks[i] {
			chunk, fitting := &chunks[i][j], firstFitting[i]+j
			p.SetToAll(fitting, fitting, steps.Mapped{Row: states[i+1] + chunk.toRow, Table: c.tables.Inverse(chunk.to)})
			allowed = append(allowed, steps.Mapped{Row: fitting, Table: c.tables.Map(chunk.digits)})
		}
		p.KeepAny(part.Cells[i], part.Cells[i], allowed...)
		if i > 0 {
			gather(i, states[i], func(chunk *edgeChunk) (int, column) { return chunk.fromRow, chunk.from })
		}
	}
	return true
}

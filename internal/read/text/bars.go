package text

import (
	"github.com/sudoku/sudoku/internal/read/cells"
)

// placeByBars reads a row in which a space is a blank, so that only its
// position between the bars places a digit. It returns nil if the row is not drawn that way.
func (r *row) placeByBars(size int) (placed []cells.Cell) {
	text, boxes := r.line.text, r.boxes
	isEmpty := func(box span) bool { return box.trim(text, " \t").len() == 0 }
	dividesSize := func(count int) bool { return count > 1 && size%count == 0 && count*count <= 2*size }
	framed := isEmpty(boxes[0]) && isEmpty(boxes[len(boxes)-1]) && dividesSize(len(boxes)-2)
	if framed {
		boxes = boxes[1 : len(boxes)-1]
	} else if !dividesSize(len(boxes)) {
		return nil
	}
	width, group := boxes[1].len(), size/len(boxes)
	for i, box := range boxes {
		// Without a frame, the outer boxes may have lost their padding.
		origin, outer := box.start, !framed && (i == 0 || i == len(boxes)-1)
		if outer && i == 0 {
			origin = box.end - width
		}
		if box.len() != width && !outer || width < group {
			return nil
		}
		if placed = r.appendBox(placed, box, span{origin, origin + width}, group, size > 9); placed == nil {
			return nil
		}
	}
	return placed
}

// appendBox appends one box's share of a row, whose cells are spread evenly over its full extent.
func (r *row) appendBox(placed []cells.Cell, box, full span, group int, numbers bool) []cells.Cell {
	text, first, width := r.line.text, len(placed), full.len()
	for cell := range group {
		middle := min(max(full.start+(2*cell+1)*width/(2*group), box.start), box.end)
		placed = append(placed, cells.Cell{At: r.line.at + r.line.offset(middle), Code: cells.Unwritten})
	}
	for at := box.start; at < box.end; at++ {
		if text[at] == ' ' {
			continue
		}
		token := span{at, at + 1}
		if numbers && width >= 2*group && token.end < box.end && cells.IsDigit(text[token.end]) {
			token.end++
			at++
		}
		position := at - full.start
		betweenCells := width == 2*group+1 && position%2 == 0 || width == 2*group-1 && position%2 == 1
		if position < 0 || position >= width || betweenCells || placed[first+position*group/width].Code != cells.Unwritten {
			return nil
		}
		placed[first+position*group/width] = r.line.cell(token)
	}
	return placed
}

package parquet

import (
	"encoding/binary"

	"github.com/parquet-go/parquet-go/format"
)

// A few bytes of a page can stand for billions of entries, and the library's decoders make room for all of them.
// So the entries are counted before they are decoded.

const (
	mostPageEntries = 1 << 27
	mostPadding     = 1 << 20 // writers fill up their last run
)

// runsFit reports whether runs of values that are so many bits wide hold about count entries at most.
// It leaves other damage to the decoder.
func runsFit(runs []byte, width, count int) bool {
	for room := uint64(count + mostPadding); len(runs) > 0; {
		header, headerSize := binary.Uvarint(runs)
		if headerSize <= 0 {
			break
		}
		// A run is one value that repeats, or groups of eight packed values. An empty one has no bytes after its header.
		entries, size := min(header>>1, room+1), uint64(width+7)/8
		if isPacked := header&1 == 1; isPacked || entries == 0 {
			entries, size = entries*8, entries*uint64(width)
		}
		if entries > room {
			return false
		}
		room, runs = room-entries, runs[min(uint64(headerSize)+size, uint64(len(runs))):]
	}
	return true
}

// valuesFit is runsFit for a page's values, in any encoding.
func valuesFit(encoded []byte, form format.Encoding, count int) bool {
	switch {
	case isIndexed(form):
		return len(encoded) == 0 || runsFit(encoded[1:], int(encoded[0]), count)
	case form == format.RLE: // booleans, after their length
		return runsFit(encoded[min(4, len(encoded)):], 1, count)
	case form == format.DeltaBinaryPacked || form == format.DeltaLengthByteArray || form == format.DeltaByteArray:
		var entries uint64
		for range 3 { // the count follows the size of a block and its number of parts
			number, size := binary.Uvarint(encoded)
			entries, encoded = number, encoded[max(size, 0):]
		}
		return entries <= uint64(count+mostPadding)
	}
	return true
}

func isIndexed(form format.Encoding) bool {
	//lint:ignore SA1019 older writers still use it
	return form == format.RLEDictionary || form == format.PlainDictionary
}

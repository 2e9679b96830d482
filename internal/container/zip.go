package container

import (
	"fmt"
	"io"
	"slices"

	"github.com/klauspost/compress/zip"

	"github.com/sudoku/sudoku/internal/container/archive"
	"github.com/sudoku/sudoku/internal/container/decode"
	"github.com/sudoku/sudoku/internal/container/xlsx"
	"github.com/sudoku/sudoku/internal/read/value"
)

// mostMembers bounds the files in an archive, together with those in archives inside it.
// It leaves room for a large collection with one puzzle to a file.
const mostMembers = 100_000

var errTooManyMembers = fmt.Errorf("the archive has more than %d members, which is the limit; unpack it first", mostMembers)

func (w *walker) openZip(file io.Reader, from origin) bool {
	whole, err := decode.RandomAccess(file, "a zip, npz or xlsx file")
	if err != nil {
		return w.fail(from.in("zip"), err)
	}
	members, err := archive.Members(whole)
	if err != nil {
		return w.fail(from.in("zip"), err)
	}
	if slices.ContainsFunc(members, xlsx.IsIndex) {
		return w.openWorkbook(whole, members, from.in("xlsx"))
	}
	if from.layers >= mostLayers {
		return w.fail(from, errTooManyLayers)
	}
	from = from.in("zip")
	if err := archive.Check(members, whole.Size()); err != nil {
		return w.fail(from, err)
	}
	if w.members+len(members) > mostMembers {
		return w.fail(from, errTooManyMembers)
	}
	w.members += len(members)
	groups := pairArrays(members)
	for _, member := range members {
		wantsMore := true
		switch group := groups[member]; {
		case group == nil:
			wantsMore = w.openMember(member, whole, from)
		case member == group.arrays[0].File:
			wantsMore = w.openPaired(group.arrays, whole, from)
		}
		if !wantsMore {
			return false
		}
	}
	return true
}

func (w *walker) openMember(member *zip.File, whole io.ReaderAt, from origin) bool {
	from = from.at(member.Name)
	stream, err := archive.Unzip(member)
	if err != nil {
		return w.fail(from, err)
	}
	defer stream.Close()
	content, err := archive.ContentOf(member, stream, whole)
	if err != nil {
		return w.fail(from, err)
	}
	return w.open(content, from)
}

func (w *walker) openWorkbook(file *io.SectionReader, members []*zip.File, from origin) (wantsMore bool) {
	err := xlsx.EachSheet(file, members, func(name string, cells [][]value.Value, err error) bool {
		wantsMore = w.emit(from, Part{Sheet: name, Cells: cells, Err: err})
		return wantsMore
	})
	if err != nil {
		return w.fail(from, err)
	}
	return wantsMore
}

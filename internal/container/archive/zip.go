package archive

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/klauspost/compress/zip"
	"github.com/klauspost/compress/zstd"

	"github.com/sudoku/sudoku/internal/container/decode"
	"github.com/sudoku/sudoku/internal/record"
)

// otherDocuments are zip files that are no archives to their users, each known by a member that it always has.
var otherDocuments = []struct{ member, name string }{
	{"xl/workbook.bin", "an xlsb workbook"},
	{"word/document.xml", "a docx document"},
	{"ppt/presentation.xml", "a pptx presentation"},
	{"meta-inf/manifest.xml", "an OpenDocument file (ods, odt)"},
	{"index/document.iwa", "a Numbers or Pages document"},
}

var unsupportedMethods = map[uint16]string{9: "Deflate64", 12: "bzip2", 14: "LZMA", 95: "xz", 98: "PPMd"}

// Members returns the files in a zip archive.
func Members(whole *io.SectionReader) ([]*zip.File, error) {
	archive, err := zip.NewReader(whole, whole.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // no member's path is ever written to
		return nil, fmt.Errorf("the zip, npz or xlsx file is damaged or cut off: %v", err)
	}
	archive.RegisterDecompressor(zstd.ZipMethodWinZip, zstd.ZipDecompressor(zstdOptions...))
	return slices.DeleteFunc(archive.File, isPassedOver), nil
}

// PlainName returns a member's path in the one spelling by which it is looked up.
func PlainName(name string) string {
	return path.Clean("/" + strings.ToLower(strings.ReplaceAll(name, `\`, "/")))[1:]
}

// isPassedOver reports whether a member is a folder, or one of the attribute files that macOS adds.
func isPassedOver(member *zip.File) bool {
	isFolder := member.UncompressedSize64 == 0 && (member.FileInfo().IsDir() || strings.HasSuffix(member.Name, `\`))
	return isFolder || strings.Contains("/"+member.Name, "/__MACOSX/")
}

// Check refuses a zip file whose members should not be read one by one.
func Check(members []*zip.File, size int64) error {
	if len(members) == 0 {
		return fmt.Errorf("%w: the zip archive has no files", record.ErrNoBoard)
	}
	room := uint64(size)
	for _, member := range members {
		name := PlainName(member.Name)
		for _, document := range otherDocuments {
			if name == document.member {
				return decode.Unsupported(document.name, "save the boards as xlsx, CSV or text")
			}
		}
		// Members that share their bytes would let a small file unpack to any size.
		if member.CompressedSize64 > room {
			return decode.Damage("zip", errors.New("its members are larger than the file"))
		}
		room -= member.CompressedSize64
	}
	return nil
}

// ContentOf returns the best reader of a member that has been opened as a stream.
func ContentOf(member *zip.File, stream io.Reader, archive io.ReaderAt) (io.Reader, error) {
	content := &unpacked{content: stream, format: "zip"}
	if member.Method != zip.Store {
		return content, nil
	}
	// A stored member can be read at any offset, whatever its size, once one pass has checked its CRC.
	size, err := io.Copy(io.Discard, content)
	if err != nil {
		return nil, err
	}
	offset, err := member.DataOffset()
	return io.NewSectionReader(archive, offset, size), decode.CutOff("zip", err)
}

// Unzip opens a member as a stream.
func Unzip(member *zip.File) (io.ReadCloser, error) {
	const encrypted = 1 // a bit of the flags
	if member.Flags&encrypted != 0 {
		return nil, decode.Unsupported("an encrypted zip member", "unpack the archive first")
	}
	stream, err := member.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		method := cmp.Or(unsupportedMethods[member.Method], fmt.Sprint("method ", member.Method))
		return nil, decode.Unsupported("zip compression by "+method, "unpack the archive first")
	}
	return stream, decode.CutOff("zip", err)
}

//go:build unix

package outfile

import (
	"io/fs"
	"os"
	"syscall"
)

func duplicate(descriptor int, name string) (*os.File, error) {
	second, err := syscall.Dup(descriptor)
	return os.NewFile(uintptr(second), name), err
}

// keepOwner sets the group and the owner apart, since a user may be allowed only the first.
func keepOwner(file *os.File, old fs.FileInfo) {
	const unchanged = -1
	stat := old.Sys().(*syscall.Stat_t)
	_ = file.Chown(unchanged, int(stat.Gid))
	_ = file.Chown(int(stat.Uid), unchanged)
}

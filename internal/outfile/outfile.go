// Package outfile writes files so that a run which fails, or is interrupted, leaves the old ones as they were.
package outfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"syscall"

	"github.com/sudoku/sudoku/internal/container/archive"
)

// Set is the files of a run. They are written under temporary names, and get their own only when all are whole.
type Set struct {
	signals chan os.Signal

	mutex   sync.Mutex
	files   []*File
	folders []string // that were made for them, outermost first
}

// File is one file of a set.
type File struct {
	*bufio.Writer // nil once it is closed
	file          *os.File
	compressor    io.WriteCloser // or nil
	name          string
	temporary     string // "" if there is no such file
}

// NewSet returns an empty set, whose Discard must be called last.
func NewSet() *Set {
	o := &Set{signals: make(chan os.Signal, 1)}
	for _, each := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(each) { // as under nohup
			signal.Notify(o.signals, each)
		}
	}
	go o.removeOnSignal()
	return o
}

// Create opens a file, and compresses it if its name says so. A device or a pipe is written to directly.
func (o *Set) Create(name string) (f *File, err error) {
	f = &File{name: followLinks(name)}
	old, statErr := os.Lstat(f.name)
	number, notNumber := strconv.Atoi(filepath.Base(f.name))
	switch {
	case notNumber == nil && isFolderOfOpenFiles(filepath.Dir(f.name)):
		f.file, err = duplicate(number, name) // opening it anew would lose its place in a file
	case statErr == nil && !old.Mode().IsRegular():
		f.file, err = os.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
	default:
		err = o.createTemporary(f, old)
	}
	if err == nil {
		f.compressor, err = archive.Compressor(name, f.file)
	}
	const bufferSize = 64 << 10
	f.Writer = bufio.NewWriterSize(f.file, bufferSize)
	if f.compressor != nil {
		f.Reset(f.compressor)
	}
	return f, err
}

func isFolderOfOpenFiles(folder string) bool {
	info, _ := os.Stat(folder)
	own, _ := os.Stat("/dev/fd")
	return os.SameFile(info, own)
}

// followLinks returns the path that a name leads to. It stops at a link that stands for a process's open file.
func followLinks(name string) string {
	const mostLinks = 40 // as Linux has it
	for range mostLinks {
		folder, base := filepath.Split(name)
		folder, err := filepath.EvalSymlinks(folder + ".")
		if err != nil {
			break
		}
		name = filepath.Join(folder, base)
		target, err := os.Readlink(name)
		if isOpenFile, _ := filepath.Match("/proc/*/fd", folder); isOpenFile || err != nil {
			break
		}
		name = target
		if !filepath.IsAbs(target) {
			name = folder + string(filepath.Separator) + target
		}
	}
	return name
}

// createTemporary gives the new file the mode and the owner of the old one, if that is not nil.
func (o *Set) createTemporary(f *File, old fs.FileInfo) (err error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	mode := fs.FileMode(0o666) // less the umask, which os.CreateTemp would not follow
	if old != nil {
		mode = old.Mode().Perm()
	}
	path := filepath.Join(filepath.Dir(f.name), ".sudoku-"+rand.Text()+".tmp")
	if f.file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode); err != nil {
		return err
	}
	f.temporary, o.files = path, append(o.files, f)
	if old == nil {
		return nil
	}
	keepOwner(f.file, old)
	return f.file.Chmod(mode)
}

// MakeFolder is os.MkdirAll, but notes what it makes, so that a failed run leaves nothing.
func (o *Set) MakeFolder(path string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) || path == filepath.Dir(path) {
		return err
	}
	if err := o.MakeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.folders = append(o.folders, path)
	return os.Mkdir(path, 0o777)
}

// Close ends the file, and frees its buffers.
func (f *File) Close() error {
	err := f.Flush()
	if err == nil && f.compressor != nil {
		err = f.compressor.Close()
	}
	f.Writer, f.compressor = nil, nil
	return errors.Join(err, f.file.Close())
}

// Abandon removes a file that is not to be committed.
func (o *Set) Abandon(f *File) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	f.remove()
}

func (f *File) remove() {
	_ = f.file.Close() // what it holds is not wanted
	if f.temporary != "" {
		_ = os.Remove(f.temporary) // there is nothing else to try
	}
	f.temporary = ""
}

// Commit gives the files, which must have been closed, their names.
func (o *Set) Commit() error {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	for _, f := range o.files {
		if f.temporary == "" {
			continue
		}
		if err := os.Rename(f.temporary, f.name); err != nil {
			return err
		}
		f.temporary = ""
	}
	return nil
}

// removeOnSignal ends the process from here, since the run may be waiting for input that never comes.
func (o *Set) removeOnSignal() {
	received, ok := (<-o.signals).(syscall.Signal)
	if !ok {
		return
	}
	o.mutex.Lock()
	o.remove()
	os.Exit(128 + int(received))
}

// remove needs the mutex to be held.
func (o *Set) remove() {
	for _, f := range o.files {
		f.remove()
	}
	for _, folder := range slices.Backward(o.folders) {
		_ = os.Remove(folder) // it stays if a file was committed to it
	}
}

// Discard removes whatever was not committed.
func (o *Set) Discard() {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.remove()
	signal.Stop(o.signals)
	close(o.signals)
}

package cli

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

// outputs are the files of a run. They are written under temporary names, and get their own only when all are whole.
type outputs struct {
	signals chan os.Signal

	mutex   sync.Mutex
	files   []*outputFile
	folders []string // that were made for them, outermost first
}

type outputFile struct {
	*bufio.Writer // nil once it is closed
	file          *os.File
	compressor    io.WriteCloser // or nil
	name          string
	temporary     string // "" if there is no such file
}

// newOutputs returns an empty set, whose discard must be called last.
func newOutputs() *outputs {
	o := &outputs{signals: make(chan os.Signal, 1)}
	for _, each := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(each) { // as under nohup
			signal.Notify(o.signals, each)
		}
	}
	go o.removeOnSignal()
	return o
}

func (o *outputs) create(name string) (f *outputFile, err error) {
	f = &outputFile{name: followLinks(name)}
	old, statErr := os.Lstat(f.name)
	number, notNumber := strconv.Atoi(filepath.Base(f.name))
	switch {
	case notNumber == nil && os.SameFile(stat(filepath.Dir(f.name), nil), stat("/dev/fd", nil)):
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
func (o *outputs) createTemporary(f *outputFile, old fs.FileInfo) (err error) {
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

// makeFolder is os.MkdirAll, but notes what it makes, so that a failed run leaves nothing.
func (o *outputs) makeFolder(path string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) || path == filepath.Dir(path) {
		return err
	}
	if err := o.makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.folders = append(o.folders, path)
	return os.Mkdir(path, 0o777)
}

// close ends the file, and frees its buffers.
func (f *outputFile) close() error {
	err := f.Flush()
	if err == nil && f.compressor != nil {
		err = f.compressor.Close()
	}
	f.Writer, f.compressor = nil, nil
	return errors.Join(err, f.file.Close())
}

// abandon removes a file that is not to be committed.
func (o *outputs) abandon(f *outputFile) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	f.remove()
}

func (f *outputFile) remove() {
	_ = f.file.Close() // what it holds is not wanted
	if f.temporary != "" {
		_ = os.Remove(f.temporary) // there is nothing else to try
	}
	f.temporary = ""
}

// commit gives the files, which must have been closed, their names.
func (o *outputs) commit() error {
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
func (o *outputs) removeOnSignal() {
	received, ok := (<-o.signals).(syscall.Signal)
	if !ok {
		return
	}
	o.mutex.Lock()
	o.remove()
	os.Exit(128 + int(received))
}

// remove needs the mutex to be held.
func (o *outputs) remove() {
	for _, f := range o.files {
		f.remove()
	}
	for _, folder := range slices.Backward(o.folders) {
		_ = os.Remove(folder) // it stays if a file was committed to it
	}
}

// discard removes whatever was not committed.
func (o *outputs) discard() {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.remove()
	signal.Stop(o.signals)
	close(o.signals)
}

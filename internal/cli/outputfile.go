package cli

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
	"syscall"

	"github.com/sudoku/sudoku/internal/container"
)

// outputFile is written under a temporary name, and gets its own only when it is whole.
type outputFile struct {
	io.Writer
	file       *os.File
	compressor io.Closer // or nil
	name       string
	signals    chan os.Signal

	mutex     sync.Mutex
	temporary string // "" if there is no such file
}

func createOutput(name string) (o *outputFile, err error) {
	o = &outputFile{name: name, signals: make(chan os.Signal, 1)}
	if target, err := filepath.EvalSymlinks(name); err == nil {
		o.name = target
	}
	old, statErr := os.Stat(name)
	if statErr == nil && !old.Mode().IsRegular() {
		o.file, err = os.OpenFile(name, os.O_WRONLY, 0) // a device or a pipe must not be replaced
	} else {
		err = o.createTemporary()
	}
	if err == nil && statErr == nil && old.Mode().IsRegular() {
		err = o.file.Chmod(old.Mode().Perm())
	}
	var compressor io.WriteCloser
	if err == nil {
		compressor, err = container.Compressor(name, o.file)
	}
	if err != nil {
		o.discard()
		return nil, err
	}
	o.Writer = o.file
	if compressor != nil {
		o.Writer, o.compressor = compressor, compressor
	}
	return o, nil
}

func (o *outputFile) createTemporary() (err error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	for _, each := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(each) { // as under nohup
			signal.Notify(o.signals, each)
		}
	}
	go o.removeOnSignal()
	const anyone fs.FileMode = 0o666 // less the umask, which os.CreateTemp would not follow
	path := filepath.Join(filepath.Dir(o.name), ".sudoku-"+rand.Text()+".tmp")
	if o.file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, anyone); err == nil {
		o.temporary = path
	}
	return err
}

// removeOnSignal ends the process from here, since the run may be waiting for input that never comes.
func (o *outputFile) removeOnSignal() {
	received, ok := (<-o.signals).(syscall.Signal)
	if !ok {
		return
	}
	o.mutex.Lock()
	o.remove()
	os.Exit(128 + int(received))
}

// remove needs the mutex to be held.
func (o *outputFile) remove() {
	_ = o.file.Close() // what it holds is not wanted
	if o.temporary != "" {
		_ = os.Remove(o.temporary) // there is nothing else to try
	}
}

// commit ends the file and gives it its name.
func (o *outputFile) commit() (err error) {
	if o.compressor != nil {
		err = o.compressor.Close()
	}
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if err = errors.Join(err, o.file.Close()); err != nil || o.temporary == "" {
		return err
	}
	if err = os.Rename(o.temporary, o.name); err == nil {
		o.temporary = ""
	}
	return err
}

// discard must be called last. It removes the file unless that was committed.
func (o *outputFile) discard() {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.remove()
	signal.Stop(o.signals)
	close(o.signals)
}

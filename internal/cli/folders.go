package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"sync/atomic"

	"github.com/sudoku/sudoku/internal/folder"
	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/record"
)

// turn is closed when all the files before one have been dealt with. Only then may that one print, or add to the summary.
// It is nil for a file that is read by itself.
type turn <-chan struct{}

func (t turn) wait() {
	if t != nil {
		<-t
	}
}

// search is the reading of one folder.
type search struct {
	*app
	hasBoards bool
	lacking   []lackingColumn
	err       error // that ends the whole run
	hasEnded  atomic.Bool
}

// eachInFolder reads a folder's files side by side, and deals with them in name order.
func (a *app) eachInFolder(root string, options read.Options, use func(input) error) error {
	// Little outlives a file, so the garbage collector would run after every few. Memory that is never touched spaces its runs out.
	defer runtime.KeepAlive(make([]byte, 16<<20))
	options.IsFound = true
	s, slots := &search{app: a}, make(chan struct{}, max(a.filesAtOnce, 1))
	var last turn
	for entry := range folder.Walk(root, a.excludes) {
		if slots <- struct{}{}; s.hasEnded.Load() {
			break
		}
		mine, done := last, make(chan struct{})
		last = done
		go func() {
			if entry.Err == nil && entry.LeftOut == "" {
				entry.Err = withFile(entry.Path, func(file io.Reader) error { return a.eachPart(entry.Path, file, options, mine, use) })
			}
			mine.wait()
			s.note(entry)
			close(done)
			<-slots
		}()
	}
	switch last.wait(); {
	case s.err != nil:
		return s.err
	case s.lacking != nil:
		a.settleLacking(s.lacking, s.hasBoards)
	case !s.hasBoards && !a.allowNoBoard:
		return fmt.Errorf("%w in the folder%s", record.ErrNoBoard, a.summary.NotCheckedClause())
	}
	return nil
}

// note deals with what became of an entry.
func (s *search) note(entry folder.Entry) {
	switch {
	case s.err != nil:
	case entry.LeftOut == folder.Dependency:
		s.summary.Leave(filepath.Base(entry.Path) + "/")
	case entry.LeftOut == folder.Special:
		s.summary.Leave("links and special files")
	case entry.LeftOut != "":
		s.summary.SetAside(string(entry.LeftOut), entry.IsDir)
	case errors.Is(entry.Err, record.ErrNoBoard) || !entry.IsDir && isAnothersFile(entry.Path, entry.Err):
		s.summary.PassedOver = append(s.summary.PassedOver, entry.Path)
	case lacksColumn(entry.Err):
		s.lacking = append(s.lacking, lackingColumn{entry.Path, entry.Err})
	default:
		s.hasBoards = true
		s.err = s.report(entry.Path, entry.Err)
		s.hasEnded.Store(s.err != nil)
	}
}

// lackingColumn is a file, member or sheet that has boards, but not a column that the user named.
type lackingColumn struct {
	name string
	err  error
}

func lacksColumn(err error) bool {
	_, lacks := errors.AsType[record.NoColumnError](err)
	return lacks
}

// settleLacking names inputs as not checked if another had the columns. If none had, the name is probably mistyped.
func (a *app) settleLacking(lacking []lackingColumn, anotherHas bool) {
	for _, input := range lacking {
		if anotherHas {
			a.summary.Leave(input.name)
		} else {
			a.complainOf(input.name, input.err)
		}
	}
}

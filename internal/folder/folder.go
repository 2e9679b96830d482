// Package folder lists the files of a folder that are to be searched for boards, and what it leaves out.
package folder

import (
	"errors"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Reason is why an entry is left out.
type Reason string

// The reasons. The first two are worded as the user knows them.
const (
	Ignored    Reason = ignoreFile
	Excluded   Reason = "--exclude"
	Dependency Reason = "dependency"
	Special    Reason = "special" // such as a link, which is not followed
)

// Entry is a file to search, something that is left out, or something that could not be read.
type Entry struct {
	Path    string
	IsDir   bool
	LeftOut Reason // "" for none
	Err     error
}

// Walk yields a folder's entries in name order, but for hidden ones. Each exclude is one more line for its .sudokuignore.
func Walk(root string, excludes []string) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		rules, err := newRules(root, excludes)
		if err != nil {
			yield(Entry{Path: root, Err: err})
			return
		}
		// The separator at the end lets the folder itself be a link. Every error goes to yield.
		start := root + string(filepath.Separator)
		_ = filepath.WalkDir(start, func(path string, entry fs.DirEntry, err error) error {
			next := Entry{Path: path, IsDir: entry == nil || entry.IsDir(), Err: err}
			isHidden := path != start && strings.HasPrefix(filepath.Base(path), ".")
			if err == nil && path != start && !isHidden {
				next.LeftOut = rules.reasonFor(path, entry)
			}
			if next.IsDir && next.LeftOut == "" && err == nil && !isHidden {
				if next.Err = rules.enter(path); next.Err == nil {
					return nil
				}
			}
			switch {
			case !isHidden && !yield(next):
				return fs.SkipAll
			case next.IsDir && err == nil:
				return fs.SkipDir
			}
			return nil
		})
	}
}

// isDependency reports whether a folder holds other people's packages.
func isDependency(path string) bool {
	return slices.Contains([]string{"node_modules", "vendor", "site-packages"}, filepath.Base(path)) || exists(filepath.Join(path, "pyvenv.cfg"))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission)
}

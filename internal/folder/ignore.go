package folder

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/git-pkgs/gitignore"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const ignoreFile = ".sudokuignore"

// rules are the patterns that apply to a search.
type rules struct {
	root     string // the folder that is searched, as it was given
	place    string // its path from the top of its repository, with slashes; "" if it is in none
	ignores  *gitignore.Matcher
	excludes *gitignore.Matcher
}

// newRules reads the patterns of the folders above one, up to the top of its repository.
func newRules(root string, excludes []string) (*rules, error) {
	r := &rules{root: root, ignores: gitignore.New(""), excludes: gitignore.New("")}
	if err := add(r.excludes, []byte(strings.Join(excludes, "\n")), "", string(Excluded)); err != nil {
		return nil, err
	}
	top, err := filepath.Abs(root)
	var names []string
	for ; err == nil && !exists(filepath.Join(top, ".git")); top = filepath.Dir(top) {
		if top == filepath.Dir(top) {
			return r, nil
		}
		names = slices.Insert(names, 0, filepath.Base(top))
	}
	for i := 0; err == nil && i < len(names); i++ {
		err = r.read(filepath.Join(top, filepath.Join(names[:i]...)), path.Join(names[:i]...))
	}
	// A folder that is given is searched, though those above it ignore it.
	if r.place = path.Join(names...); r.place != "" && r.ignores.MatchPath(r.place, true) {
		r.ignores = gitignore.New("")
	}
	return r, err
}

// enter reads the patterns of a folder that is being searched.
func (r *rules) enter(folder string) error {
	return r.read(folder, strings.TrimPrefix(path.Join("/", r.place, r.relative(folder)), "/"))
}

// read adds any patterns of a folder, which is at a place in the repository.
func (r *rules) read(folder, place string) error {
	name := filepath.Join(folder, ignoreFile)
	// As in git, a link is not followed.
	if info, err := os.Lstat(name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	text, err := os.ReadFile(name)
	if err == nil {
		text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	}
	if err != nil {
		return fmt.Errorf("%s: %v", ignoreFile, err)
	}
	return add(r.ignores, bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), place, name)
}

// add adds some lines of patterns, and returns an error for the first that is not sound.
func add(m *gitignore.Matcher, lines []byte, place, source string) error {
	before := len(m.Errors())
	if m.AddPatternsWithSource(lines, place, source); len(m.Errors()) > before {
		return m.Errors()[before]
	}
	return nil
}

func (r *rules) relative(entry string) string {
	relative, _ := filepath.Rel(r.root, entry) // the entry's path starts with the root
	return filepath.ToSlash(relative)
}

// reasonFor returns why an entry is left out, if it is. A pattern with ! takes even a folder of dependencies in.
func (r *rules) reasonFor(entryPath string, entry fs.DirEntry) Reason {
	relative, end := r.relative(entryPath), ""
	if entry.IsDir() {
		end = "/"
	}
	reason, match := Excluded, r.excludes.MatchDetail(relative+end)
	// Users also write an exclude as the findings print the path.
	if !match.Matched && !r.excludes.MatchPath(filepath.ToSlash(filepath.Clean(r.root)), true) {
		match = r.excludes.MatchDetail(filepath.ToSlash(entryPath) + end)
	}
	if !match.Matched {
		reason, match = Ignored, r.ignores.MatchDetail(path.Join(r.place, relative)+end)
	}
	switch {
	case match.Ignored:
		return reason
	case entry.IsDir() && !match.Matched && isDependency(entryPath):
		return Dependency
	case !entry.IsDir() && !entry.Type().IsRegular():
		return Special
	}
	return ""
}

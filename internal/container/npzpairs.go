package container

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/klauspost/compress/zip"

	"github.com/sudoku/sudoku/internal/container/archive"
	"github.com/sudoku/sudoku/internal/container/npy"
	"github.com/sudoku/sudoku/internal/read/table"
)

// npzArray is a zip member that is an array with one board to a record.
type npzArray struct {
	*zip.File
	records int
}

// arrayName returns the name by which numpy knows a member, or "" if it is no array.
func arrayName(member *zip.File) string {
	if name, isArray := strings.CutSuffix(path.Base(member.Name), ".npy"); isArray {
		return name
	}
	return ""
}

func holdsAnswers(member *zip.File) bool { return table.NamesAnswers(arrayName(member)) }

// arrayGroup is arrays that are the columns of one table: the puzzles, and then their answers.
type arrayGroup struct{ arrays []npzArray }

// pairArrays returns the group of each member that has one. An array of answers joins the puzzles in
// its folder whose name is otherwise the same, as with train_puzzles and train_solutions. Failing
// that, it joins the folder's only other array of boards if that is named by one word, such as "boards".
func pairArrays(members []*zip.File) map[*zip.File]*arrayGroup {
	if !slices.ContainsFunc(members, holdsAnswers) {
		return nil
	}
	var answers []npzArray
	puzzles := map[string]*arrayGroup{} // by sharedName
	others := map[string][]npzArray{}   // all but the answers, by folder
	for _, member := range members {
		array, ok := probeArray(member)
		if !ok {
			continue
		}
		if holdsAnswers(member) {
			answers = append(answers, array)
			continue
		}
		folder, shared := path.Dir(member.Name), sharedName(member)
		others[folder] = append(others[folder], array)
		if table.NamesPuzzles(arrayName(member)) {
			if puzzles[shared] == nil {
				puzzles[shared] = new(arrayGroup)
			}
			puzzles[shared].arrays = append(puzzles[shared].arrays, array)
		}
	}
	groups := map[*zip.File]*arrayGroup{}
	for _, array := range answers {
		group, beside := puzzles[sharedName(array.File)], others[path.Dir(array.Name)]
		if group == nil && len(beside) == 1 && len(wordsIn(arrayName(beside[0].File))) == 1 {
			shared := sharedName(beside[0].File)
			if puzzles[shared] == nil {
				puzzles[shared] = &arrayGroup{slices.Clone(beside)}
			}
			group = puzzles[shared]
		}
		if group == nil {
			continue
		}
		if groups[group.arrays[0].File] == nil {
			for _, puzzle := range group.arrays {
				groups[puzzle.File] = group
			}
		}
		group.arrays, groups[array.File] = append(group.arrays, array), group
	}
	return groups
}

// probeArray reads only a member's start. One that cannot be read stays a part of its own, which says why.
func probeArray(member *zip.File) (_ npzArray, ok bool) {
	if arrayName(member) == "" {
		return npzArray{}, false
	}
	stream, err := archive.Unzip(member)
	if err != nil {
		return npzArray{}, false
	}
	defer stream.Close()
	content, format, err := peek(stream)
	if err != nil || format != "npy" {
		return npzArray{}, false
	}
	records, ok := npy.CountBoards(content)
	return npzArray{member, records}, ok
}

// sharedName returns an array's path without the words that say whether it holds puzzles or answers.
func sharedName(member *zip.File) string {
	words := slices.DeleteFunc(wordsIn(arrayName(member)), func(word string) bool { return table.NamesPuzzles(word) || table.NamesAnswers(word) })
	return path.Dir(member.Name) + "/" + strings.ToLower(strings.Join(words, " "))
}

var wordPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\p{Lu}+\p{Ll}*|[\p{Ll}\p{Lo}]+|\d+`) })

// wordsIn splits a name such as "trainPuzzles_2".
func wordsIn(name string) []string { return wordPattern().FindAllString(name, -1) }

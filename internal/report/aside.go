package report

import (
	"slices"
	"strings"
)

// aside counts the entries of folders that the user has left out in one way.
type aside struct {
	by             string
	files, folders int
}

// SetAside counts a file or a folder that was left out by a file of patterns or by a flag.
func (s *Summary) SetAside(by string, isFolder bool) {
	i := slices.IndexFunc(s.asides, func(a aside) bool { return a.by == by })
	if i < 0 {
		i, s.asides = len(s.asides), append(s.asides, aside{by: by})
	}
	if isFolder {
		s.asides[i].folders++
	} else {
		s.asides[i].files++
	}
}

// setAside words all that the user has left out.
func (s *Summary) setAside() (phrases []string) {
	for _, a := range s.asides {
		var counts []string
		if a.files > 0 {
			counts = append(counts, counted(a.files, "file"))
		}
		if a.folders > 0 {
			counts = append(counts, counted(a.folders, "folder"))
		}
		phrases = append(phrases, strings.Join(counts, " and ")+" left out by "+a.by)
	}
	if s.account.Ignored > 0 {
		phrases = append(phrases, counted(s.account.Ignored, "board")+" marked sudoku:ignore")
	}
	return phrases
}

// NotCheckedClause returns what was not checked as the end of a message, or "" if that is nothing.
func (s *Summary) NotCheckedClause() string {
	if names := s.notChecked(); names != nil {
		return "; not checked: " + strings.Join(names, ", ")
	}
	return ""
}

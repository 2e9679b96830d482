// Package ci writes annotations in the formats that CI services show beside the code.
package ci

import (
	"bufio"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/sudoku/sudoku/internal/report"
)

// GitHub writes annotations as the workflow commands of GitHub Actions, one a line.
type GitHub struct{ Out *bufio.Writer }

// The runner undoes these escapes. With them, no text can end a command or start another.
var (
	inMessage  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	inProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// Annotate writes a failure as an error, and what was not checked as a notice.
func (g GitHub) Annotate(a report.Annotation) {
	command, place := "error", ""
	if a.Rule == report.NotChecked {
		command = "notice"
	}
	if a.File != "" {
		place = "file=" + inProperty.Replace(report.Printable(filepath.ToSlash(filepath.Clean(a.File)))) + ","
	}
	if a.Place.Line > 0 {
		place += fmt.Sprintf("line=%d,col=%d,", a.Place.Line, max(a.Place.Column, 1))
	}
	// A log shows the message alone, so that starts with the place too.
	if a.File != "" {
		a.Message = strings.TrimSuffix(fmt.Sprintf("%s:%d", report.Printable(a.File), a.Place.Line), ":0") + ": " + a.Message
	}
	_, _ = fmt.Fprintf(g.Out, "::%s %stitle=sudoku (%s)::%s\n", command, place, a.Rule, inMessage.Replace(a.Message))
}

// Close has nothing left to write.
func (GitHub) Close() {}

// WithoutCommands returns text for standard error, which the runner also searches for commands in their two forms.
var WithoutCommands = strings.NewReplacer("::", ": :", "##[", "## [").Replace

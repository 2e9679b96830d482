package ci

import (
	"bufio"
	"encoding/json"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/report"
)

// SARIF writes annotations as one SARIF 2.1.0 document. Its results are written as they come.
type SARIF struct {
	Out     *bufio.Writer
	Version string // of the command

	rules         []string
	notifications []fields // about the run, and not about a board
	hasFailed     bool
}

type fields map[string]any

const sarifStart = `{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"results":[`

// SARIF gives braces and square brackets a meaning in a message.
var inSARIFMessage = strings.NewReplacer("{", "{{", "}", "}}", "[", `\[`, "]", `\]`)

// Annotate writes a result, or keeps a notification for the end.
func (s *SARIF) Annotate(a report.Annotation) {
	result := fields{"level": "error", "message": fields{"text": inSARIFMessage.Replace(a.Message)}}
	if a.Rule == report.NotChecked {
		result["level"] = "note"
	}
	if a.File != "" {
		region := fields{"startLine": max(a.Place.Line, 1), "startColumn": max(a.Place.Column, 1)}
		result["locations"] = []fields{{"physicalLocation": fields{"artifactLocation": fields{"uri": uriOf(a.File)}, "region": region}}}
	}
	if a.File == "" || a.Rule == report.Unreadable {
		s.notifications, s.hasFailed = append(s.notifications, result), s.hasFailed || a.Rule == report.Unreadable
		return
	}
	result["ruleId"] = a.Rule
	if s.rules == nil {
		s.write(sarifStart+"\n", result)
	} else {
		s.write(",\n", result)
	}
	if !slices.Contains(s.rules, a.Rule) {
		s.rules = append(s.rules, a.Rule)
	}
}

// Close ends the document.
func (s *SARIF) Close() {
	if s.rules == nil {
		_, _ = s.Out.WriteString(sarifStart)
	}
	rules := []fields{}
	for _, id := range s.rules {
		rules = append(rules, fields{"id": id, "shortDescription": fields{"text": "Sudoku: " + strings.ReplaceAll(id, "-", " ")}})
	}
	s.write("\n],\"tool\":", fields{"driver": fields{"name": "sudoku", "version": s.Version, "rules": rules}})
	s.write(`,"invocations":`, []fields{{"executionSuccessful": !s.hasFailed, "toolExecutionNotifications": append([]fields{}, s.notifications...)}})
	_, _ = s.Out.WriteString(`,"columnKind":"unicodeCodePoints"}]}` + "\n")
}

func (s *SARIF) write(before string, value any) {
	text, _ := json.Marshal(value) // it has only strings, numbers, lists and maps
	_, _ = s.Out.WriteString(before)
	_, _ = s.Out.Write(text)
}

// uriOf returns a relative path as a relative reference, and any other as a file URI.
func uriOf(file string) string {
	uri := url.URL{Path: filepath.ToSlash(filepath.Clean(file))}
	if filepath.IsAbs(file) {
		uri.Scheme, uri.Path = "file", "/"+strings.TrimPrefix(uri.Path, "/")
	}
	return uri.String()
}

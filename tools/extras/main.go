// Command extras writes what a release archive holds besides the program: manual
// pages and shell completions from the command's own definitions, and the
// licences of the code that it links.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"

	"github.com/sudoku/sudoku/internal/cli"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: extras FOLDER VERSION")
	}
	if err := write(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func write(folder, version string) error {
	in := func(path string) string { return filepath.Join(folder, path) }
	command := cli.Command()
	return errors.Join(
		os.MkdirAll(in("completions"), 0o755),
		command.GenBashCompletionFileV2(in("completions/sudoku.bash"), true),
		command.GenZshCompletionFile(in("completions/_sudoku")),
		command.GenFishCompletionFile(in("completions/sudoku.fish"), true),
		command.GenPowerShellCompletionFileWithDesc(in("completions/sudoku.ps1")),
		os.MkdirAll(in("man"), 0o755),
		doc.GenManTree(forManual(cli.Command()), &doc.GenManHeader{Source: "sudoku " + version}, in("man")),
		writeLicences(in("THIRD-PARTY-LICENSES")),
	)
}

// forManual deepens the indents of the help, which is read as Markdown, so that its tables keep their lines.
func forManual(command *cobra.Command) *cobra.Command {
	command.Long, command.DisableAutoGenTag = strings.ReplaceAll(command.Long, "\n  ", "\n    "), true
	for _, sub := range command.Commands() {
		forManual(sub)
	}
	return command
}

func writeLicences(path string) error {
	// The build for Windows links every module that the others do, and one more.
	list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{else}}Go {{$.Root}}{{end}}", "./cmd/sudoku")
	list.Env = append(os.Environ(), "GOOS=windows")
	modules, err := list.Output()
	if err != nil {
		return err
	}
	var text []byte
	for _, module := range slices.Compact(slices.Sorted(strings.Lines(string(modules)))) {
		name, folder, _ := strings.Cut(strings.TrimSpace(module), " ")
		files, _ := filepath.Glob(filepath.Join(folder, "[LN][IO][CT][EI]*")) // LICENSE and NOTICE
		for _, file := range files {
			licence, err := os.ReadFile(file)
			if err != nil {
				return err
			}
			text = fmt.Appendf(text, "==> %s <==\n\n%s\n", name, licence)
		}
	}
	return os.WriteFile(path, text, 0o644)
}

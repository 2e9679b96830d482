// Command sudoku checks Sudoku boards, and says what is wrong and where.
package main

import (
	"os"

	"github.com/sudoku/sudoku/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

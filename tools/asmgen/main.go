// Command asmgen writes the project's assembly: the kernels that check validity (kernel.go), the solver of classic
// boards (lanes.go), and the interpreter for variants (steps.go). It is a module of its own so that users of the
// library do not download avo.
//
// Run `go generate` in this directory after a change.
package main

//go:generate go run . -out ../../internal/kernel/vector_amd64.s -stubs ../../internal/kernel/vector_amd64.go -pkg kernel
//go:generate go run . -out ../../internal/solver/classic/lanes_amd64.s -stubs ../../internal/solver/classic/lanes_amd64.go -pkg classic
//go:generate go run . -steps -out ../../internal/solver/swarm/steps/run_amd64.s -stubs ../../internal/solver/swarm/steps/run_amd64.go -pkg steps

import (
	"flag"
	"strings"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

var forSteps = flag.Bool("steps", false, "write the solver's code for variants, and not for classic boards")

func main() {
	flag.Parse()
	ConstraintExpr("!purego")
	if flag.Lookup("pkg").Value.String() == "kernel" {
		writeKernels()
	} else {
		writeSolver()
	}
	Generate()
}

// begin starts a function, whose name ends in that of the instruction set. Its doc follows that name.
func begin(name, signature, doc string) {
	name += map[bool]string{false: "AVX2", true: "AVX512"}[isAVX512]
	TEXT(name, NOSPLIT, signature)
	Pragma("noescape")
	Doc(strings.Split(name+" "+doc, "\n")...)
}

// argument loads a parameter of 64 bits.
func argument(name string) reg.Register { return Load(Param(name), GP64()) }

// pointer returns what a parameter points at.
func pointer(name string) Mem { return Mem{Base: argument(name)} }

func leave() {
	VZEROUPPER()
	RET()
}

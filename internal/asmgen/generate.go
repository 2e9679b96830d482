// Package asmgen holds the programs that write the project's assembly. It is a
// module of its own so that users of the library do not download avo.
//
// Run `go generate` in this directory after changing one.
package asmgen

//go:generate go run ./kernel -out ../kernel/vector_amd64.s -stubs ../kernel/vector_amd64.go -pkg kernel
//go:generate go run ./lanes -out ../solver/lanes_amd64.s -stubs ../solver/lanes_amd64.go -pkg solver
//go:generate go run ./lanes -steps -out ../solver/steps/run_amd64.s -stubs ../solver/steps/run_amd64.go -pkg steps

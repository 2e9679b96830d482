//go:build !amd64 || purego

package search

// Lanes is a constant where there is no vector code, which keeps the searches that need it out of the program.
const Lanes = 0

package value

// Rows is a binary table or array, read from its start.
type Rows interface {
	// Read returns up to most rows, which last until the next call. It may return
	// rows with an error, which is io.EOF after the last.
	Read(most int) ([]Value, error)
}

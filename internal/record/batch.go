package record

// Range is the bytes of a text from Start up to End.
type Range struct{ Start, End int }

// Span is the text that goes when a record is deleted.
type Span struct {
	Range
	// Before and After are the commas around an item of a JSON list, with the white space that belongs to each.
	Before, After Range
}

// NewSpan returns the span from one offset to another, with no separator.
func NewSpan(start, end int) *Span { return &Span{Range: Range{start, end}} }

// Batch is what a stretch of input held.
type Batch struct {
	Records []Record
	Account

	// Records that were proved to pass are counted here instead of listed.
	Passed, PassedAnswers int
	// These say whether a record without an answer had blanks, and whether one had none.
	HasPuzzle, HasFullGrid bool

	// Text is the input from Offset on, if spans were asked for. Together, the batches have all of it.
	Text   string
	Offset int
}

// Reset empties the batch for reuse.
func (b *Batch) Reset() { *b = Batch{Records: b.Records[:0]} }

// Move renumbers a batch that was read before the lines and records ahead of it were counted.
func (b *Batch) Move(lines, records int) {
	for i := range b.Records {
		r := &b.Records[i]
		r.Number += records
		r.Puzzle.moveDown(lines)
		if r.Answer != nil {
			r.Answer.moveDown(lines)
		}
	}
	for i := range b.Unread {
		b.Unread[i].First += lines
		b.Unread[i].Last += lines
	}
}

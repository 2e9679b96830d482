package read_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/sudoku/sudoku/internal/read"
)

var streams = map[string]struct{ head, record string }{
	"lines":      {"", "$P\n"},
	"CSV":        {"id,puzzle,solution\n", "1,$P,$S\n"},
	"JSON Lines": {"", `{"puzzle":"$P","solution":"$S"}` + "\n"},
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(into []byte) (int, error) { return f(into) }

func TestARecordIsHandedOnBeforeThePipeIsReadAgain(t *testing.T) {
	const records = 5
	for _, name := range []string{"lines", "JSON Lines"} {
		var out outcome
		written := 0
		in, err := read.Open(readerFunc(func(into []byte) (int, error) {
			if len(out.Records) != written {
				t.Errorf("%s: %d of %d records were handed on before the next read", name, len(out.Records), written)
			}
			if written == records {
				return 0, io.EOF
			}
			written++
			return copy(into, spellings.Replace(streams[name].record)), nil
		}), read.Options{})
		if err == nil {
			err = in.Each(out.add)
		}
		if err != nil || len(out.Records) != records {
			t.Errorf("%s: got %q, %v", name, out, err)
		}
	}
}

func TestAStreamsErrorComesAfterItsRecords(t *testing.T) {
	const records = 2000
	broken := errors.New("the disk failed")
	for name, s := range streams {
		text := spellings.Replace(s.head + strings.Repeat(s.record, records))
		stream := func() io.Reader { return io.MultiReader(strings.NewReader(text), iotest.ErrReader(broken)) }
		shared, _ := readShared(stream(), read.Options{}, 2)
		for _, out := range []outcome{readAlone(read.Open(stream(), read.Options{})), shared} {
			if !errors.Is(out.err, broken) || len(out.Records) != records {
				t.Errorf("%s: got %d records, %v", name, len(out.Records), out.err)
			}
		}
	}
}

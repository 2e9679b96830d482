package filter

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/pipeline"
	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/record"
)

var (
	good = oracle.Classic.Puzzle(oracle.Seeded(1), 30)
	bad  = "11" + good[2:]
)

// filtered returns what a filter writes of a text. It calls written, unless that is nil, with the output so far after each batch.
func filtered(text io.Reader, f *Filter, workers int, written func(string)) (string, error) {
	f.Print = Record
	input, err := read.Open(text, read.Options{Spans: true, SkipValid: !f.Invert && !f.Compares()})
	if err != nil {
		return "", err
	}
	var output strings.Builder
	writer := &Text{Out: bufio.NewWriter(&output), Mark: &input.Mark}
	job := pipeline.Job[Work]{Input: input, Workers: workers}
	job.NewProcessor = func(ctx context.Context) func(*record.Batch, *Work) { return f.NewProcessor(ctx, judge.Options{}) }
	job.Consume = func(batch *record.Batch, w *Work) error {
		f.Choose(batch, w)
		err := errors.Join(writer.Write(batch, w), writer.Out.Flush())
		if written != nil {
			written(output.String())
		}
		return err
	}
	err = errors.Join(job.Run(context.Background()), writer.Close(), writer.Out.Flush())
	return output.String(), err
}

func asGrid(board string) (text string) {
	for row := range slices.Chunk([]byte(board), 9) {
		text += string(row) + "\n"
	}
	return text
}

// A pack is a file of records. In an item, %[1]s is the board, %[2]s the same as a grid, and %[3]d its number.
type pack struct{ start, item, between, end string }

var packs = map[string]pack{
	"lines":                   {"# A licence\n", "%[1]s\n", "", "# The end"},
	"grids with titles":       {"", "Grid %[3]d\n%[2]s", "", ""},
	"CSV":                     {"id,puzzle\r\n", "%[3]d,%[1]s\r\n", "", ""},
	"CSV with line ends":      {"puzzle,note\n", "%[1]s,\"number\n%[3]d\"\n", "", ""},
	"JSON Lines":              {"", `{"id": %[3]d, "puzzle": "%[1]s"}` + "\n", "", ""},
	"JSON on one line":        {"[", `"%[1]s"`, ", ", "]"},
	"JSON, unindented":        {"[\n", `{"id": %[3]d, "puzzle": "%[1]s"}`, ",\n", "\n]\n"},
	"JSON, inside of another": {"{\"name\": \"easy\", \"levels\": [\n", `{"id": %[3]d, "puzzle": "%[1]s"}`, ",\n", "\n], \"version\": 2}\n"},
}

// write returns the text of some boards, by their numbers.
func (p pack) write(boards []string, numbers []int) string {
	var items []string
	for _, number := range numbers {
		items = append(items, fmt.Sprintf(p.item, boards[number], asGrid(boards[number]), number))
	}
	return p.start + strings.Join(items, p.between) + p.end
}

func TestTheOutputIsTheInputLessTheRecordsThatGo(t *testing.T) {
	random := oracle.Seeded(2)
	for _, count := range []int{3, 40, 17_000} { // the last is over 1 MiB, and makes a long list of JSON
		var boards []string
		var all, sound, unsound []int
		for number := range count {
			all = append(all, number)
			if number == 1 || number != 2 && random.IntN(min(count/2+1, 300)) == 0 {
				boards, unsound = append(boards, bad), append(unsound, number)
			} else {
				boards, sound = append(boards, good), append(sound, number)
			}
		}
		for name, p := range packs {
			text := p.write(boards, all)
			for isInverted, kept := range map[bool][]int{false: sound, true: unsound} {
				for workers, stream := range []io.Reader{strings.NewReader(text), iotest.HalfReader(strings.NewReader(text)), strings.NewReader(text)} {
					f := &Filter{Invert: isInverted}
					if got, err := filtered(stream, f, workers+1, nil); err != nil || got != p.write(boards, kept) || f.Written != len(kept) {
						t.Errorf("%d in %s, on %d workers, inverted %t: %v, and %d written of %d:\n%.500s", count, name, workers+1, isInverted, err, f.Written, len(kept), got)
					}
				}
			}
		}
	}
}

func TestJSONStaysValidWhicheverItemsGo(t *testing.T) {
	const items = 4
	for isBad := range 1 << items {
		var boards []string
		for i := range items {
			boards = append(boards, []string{good, bad}[isBad>>i&1])
		}
		text, _ := json.MarshalIndent(boards, "", "  ")
		output, err := filtered(strings.NewReader(string(text)), new(Filter), 1, nil)
		var got []string
		want := slices.DeleteFunc(boards, func(board string) bool { return board == bad })
		if err != nil || json.Unmarshal([]byte(output), &got) != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %s and %v", text, output, err)
		}
	}
}

func TestCopiesGo(t *testing.T) {
	relabelled := strings.NewReplacer("1", "2", "2", "1").Replace(good)
	f := &Filter{Dedupe: true}
	if got, err := filtered(strings.NewReader(good+"\n"+relabelled+"\n"), f, 1, nil); err != nil || got != good+"\n" || f.Copies != 1 {
		t.Errorf("got %q and %v, with %d copies", got, err, f.Copies)
	}
}

func TestWhatCannotBeDeletedIsRefused(t *testing.T) {
	for text, want := range map[string]error{
		`{"easy": "` + good + `", "hard": "` + good + `"}`: ErrEmbedded,
		`puzzle = "` + good + `"`:                          ErrEmbedded,
		"easy,hard\n" + good + "," + bad + "\n":            ErrMixed,
	} {
		if got, err := filtered(strings.NewReader(text), new(Filter), 1, nil); !errors.Is(err, want) || got != "" {
			t.Errorf("%s: got %q and %v", text, got, err)
		}
	}
}

// The next line is sent only once the one before has come out, so a filter that holds one back never ends.
func TestALivePipeGetsEachLineAtOnce(t *testing.T) {
	for _, line := range []string{good + "\n", `{"puzzle": "` + good + "\"}\n"} {
		for workers := 1; workers <= 2; workers++ {
			const lines = 1100 // more than a text is judged by
			reader, writer := io.Pipe()
			sent := 0
			send := func(output string) {
				switch {
				case len(output) < sent*len(line):
				case sent == lines:
					writer.Close()
				default:
					sent++
					go io.WriteString(writer, line)
				}
			}
			send("")
			if got, err := filtered(reader, new(Filter), workers, send); err != nil || got != strings.Repeat(line, lines) {
				t.Errorf("%q on %d workers: got %d bytes and %v", line, workers, len(got), err)
			}
		}
	}
}

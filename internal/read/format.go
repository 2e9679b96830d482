package read

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"

	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/variant"
)

// The formats that only a name or the first lines can choose.
const (
	jsonText       Kind = "json"
	constraintFile Kind = "iss"
	code           Kind = "code" // free text that filter cannot cut
)

var endingsByKind = map[Kind]string{
	CSV:            ".csv .tsv",
	JSONL:          ".jsonl .ndjson",
	jsonText:       ".json .ipynb",
	YAML:           ".yaml .yml",
	TOML:           ".toml",
	XML:            ".xml",
	constraintFile: ".iss",
	code:           ".c .cc .cpp .cs .css .dart .go .h .hpp .hs .htm .html .java .jl .js .jsx .kt .lua .m .php .pl .py .r .rb .rs .scala .sh .sql .svg .swift .ts .tsx",
}

// boardEndings are those of files that are only ever made for boards.
const boardEndings = ".sdk .sdm .ss .sudoku"

// HasEnding reports whether a name has one of some endings, in either case and under that of any compression.
func HasEnding(name, endings string) bool {
	name = strings.ToLower(name)
	for _, packed := range []string{".gz", ".zst", ".zstd"} {
		name = strings.TrimSuffix(name, packed)
	}
	return strings.Contains(" "+endings+" ", " "+path.Ext(name)+" ")
}

// readText chooses the format by the options, else by the name, and else by the first lines, and reads the text in it.
func (r *reader) readText() {
	r.src.LongestLine = record.Limit
	at := r.src.Start()
	if !r.src.Has(at) {
		r.Stop(at, fmt.Errorf("%w: the input is empty", record.ErrNoBoard))
		return
	}
	kind, delimiters := r.Kind, ",;\t|"
	for named, endings := range endingsByKind {
		if r.Kind == Auto && HasEnding(r.Name, endings) {
			kind = named
		}
	}
	if r.needsTable() {
		delimiters += ": "
	}
	switch first, tokens, next := r.firstTokens(at); {
	case r.Kind != JSONL && r.Stop(at, r.refusal(at)):
	case kind == constraintFile:
		r.readConstraintFile(at)
	case kind == YAML || kind == TOML || kind == XML:
		r.readDocument(kind, at)
	case r.Kind == JSONL || kind == JSONL && strings.Trim(first, "[{ ") != "":
		r.readJSONLines(at)
	case kind == jsonText || kind == JSONL || kind != Text && kind != Grids && kind != code && startOfJSON.MatchString(tokens):
		r.readJSON(first, at)
	case kind == Auto && (r.needsTable() || r.Extract && r.Puzzle == nil) && r.startsWithObject(next):
		r.readJSONLines(at) // under a title
	case kind != Auto && kind != Lines && kind != CSV || !r.readCSV(at, delimiters, kind == CSV || r.needsTable()):
		r.readFreeText(at, kind == code)
	}
}

func (r *reader) holdsBoard(text string) bool {
	return r.tables.Holds(value.OfText(text, 0))
}

// whole returns all of a text that is no longer than a limit, or else stops the reading.
func (r *reader) whole(at int, what string, limit int) (text string, ok bool) {
	if text, ok = r.src.All(at, limit); !ok {
		message := fmt.Sprintf("the %s is longer than %d MiB, the limit for a format that is read whole", what, limit>>20)
		r.Stop(-1, &record.Problem{Message: message, Remedies: asFreeText})
	}
	return text, ok && r.src.Err == nil
}

var asFreeText = []record.Remedy{{Setting: record.Input, Value: string(Text)}}

// stopUnparsed ends the reading of a document that does not parse. A found one is passed over if its text holds no board.
func (r *reader) stopUnparsed(text string, at int, err error) {
	if !r.query.IsGiven && !r.hasRecord && !r.holdsBoard(text) {
		err = record.ErrNoBoard
	} else if problem, ok := errors.AsType[*record.Problem](err); ok {
		problem.Remedies = asFreeText
	}
	r.Stop(at, err)
}

// documentLimit bounds the time and memory that YAML, TOML and XML take.
const documentLimit = 32 << 20

func (r *reader) readDocument(kind Kind, at int) {
	r.layout, r.base = strings.ToUpper(string(kind)), at
	text, ok := r.whole(at, r.layout, documentLimit)
	if !ok || r.Parsers == nil {
		r.Stop(-1, errors.New(r.layout+" is read only by the command: sudoku check FILE"))
		return
	}
	roots, err := r.Parsers[kind](text)
	if err != nil {
		r.stopUnparsed(text, -1, err)
		return
	}
	r.tables.Comments(strings.Join(documentComments[kind].FindAllString(text, -1), "\n"), 0)
	for _, root := range roots {
		r.readRoot(&root)
	}
}

// readRoot reads a value that is in no other.
func (r *reader) readRoot(root *value.Value) {
	switch {
	case !r.hasRecord && r.Stop(-1, r.tables.Require([]value.Value{*root})):
	case isNotebook(root):
		r.readNotebook(root)
	default:
		r.tables.Document(root)
	}
}

var hashComment = regexp.MustCompile(`#[^\r\n]*`)

// documentComments match comments, and what else XML has outside its elements.
var documentComments = map[Kind]*regexp.Regexp{YAML: hashComment, TOML: hashComment, XML: regexp.MustCompile(`<[!?][^\[][^>]*`)}

// readConstraintFile reads a file that is one constraint string. Installers' scripts share its ending.
func (r *reader) readConstraintFile(at int) {
	all, ok := r.whole(at, "constraint string", record.Limit)
	if ok && !variant.IsStringFile(all) {
		r.readFreeText(at, false)
	} else if ok {
		board := variant.ReadStringFile(all, &r.cells)
		board.Move(at)
		r.Board(&board, nil, record.NewSpan(at, r.src.End()))
	}
}

// headLines is how far down a text's first board is looked for, to choose its format.
const headLines = 64

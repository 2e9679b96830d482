// Package variant reads boards that come with rules: the JSON and links of f-puzzles and Sudoku Maker,
// constraint strings, SumoCue killers, and jigsaw lines.
package variant

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

// Word is a variant that is written as one word of a line.
type Word struct {
	cells.Found
	Start, End int
}

// endsWord is what can stand around a link or a killer in prose, a table or code.
const endsWord = " \t\"'`<>()[]{},;|*"

// packedStart is what lz-string makes of the {" that every document starts with.
const packedStart = "N4Ig"

// emptyCell is how a row of f-puzzles starts if its first cell is blank.
const emptyCell = "[{},"

// fewestKillerNumbers is how many of its 81 numbers show a killer that has lost its prefix.
const fewestKillerNumbers = 40

// mayHold is a quick test that is true of any text in which Words finds something.
func mayHold(text string, o *cells.Options) bool {
	if mayHoldString(text) {
		return true
	}
	has := func(part string) bool { return strings.Contains(text, part) }
	return len(text) >= cells.Smallest && (o.Jigsaw || has(packedStart) || has("fpuz") || has(`"puzzle"`) || has(`"grid"`) || has(emptyCell) || has("SumoCueV1=") || has("/") && (has("sudoku") || has("puz")) || hasDigitNearColon(text))
}

// hasDigitNearColon reports whether a text may have a killer, a puzzle ID or the prefix of a text form.
func hasDigitNearColon(text string) bool {
	for rest := text; ; {
		before, after, ok := strings.Cut(rest, ":")
		if !ok {
			return false
		}
		const shortest = 8
		if len(after) >= shortest && !strings.ContainsAny(after[:shortest], " ]") && strings.ContainsAny(before[max(len(before)-len("3xkdu"), 0):], "0123456789") {
			return true
		}
		rest = after
	}
}

// Words finds the links, killers, jigsaws and editors' JSON of a line, and the forms that are known and not read. Positions count from its start.
func Words(line string, o *cells.Options) (words []Word) {
	if !mayHold(line, o) {
		return nil
	}
	for start, tries := 0, 0; start < len(line); {
		// Each try may parse the rest of the line.
		const mostTries = 4
		if strings.HasPrefix(line[start:], `{"`) && tries < mostTries {
			document, ok := json.Whole(line[start:])
			if ok && IsDocument(&document) {
				board := ReadDocument(&document, o)
				board.Move(start)
				words = append(words, Word{board, start, start + document.End})
				start += document.End
				continue
			}
			tries++
		}
		length := strings.IndexAny(line[start:], endsWord)
		if length < 0 {
			length = len(line) - start
		}
		length = stringLength(line[start:], length)
		word := line[start : start+length]
		label := labelLength(word)
		if board, ok := readWord(word[label:], o); ok {
			board.Move(start + label)
			words = append(words, Word{board, start + label, start + length})
		} else if hint := hintOn(line[start:], word); hint != "" {
			words = append(words, Word{cells.Refused(start, hint), start, start + length})
		}
		start += length + 1
	}
	if at := strings.Index(line, emptyCell); at >= 0 && words == nil {
		return []Word{{cells.Refused(at, "this looks like part of an f-puzzles object, which is read only if it is whole, and on one line or in a file of its own"), at, at + len(emptyCell)}}
	}
	return words
}

// labelLength returns how much of a word comes before a link or a killer, as in "id=N4Ig". That may be a board too.
func labelLength(word string) int {
	length := len(word)
	for _, start := range []string{"https://", "http://", "3x3:", packedStart} {
		if at := strings.Index(word, start); at >= 0 {
			length = min(length, at)
		}
	}
	if length == len(word) || length > 0 && strings.HasPrefix(word[length:], packedStart) && !strings.Contains(":=", word[length-1:length]) || namesSite(word[:length]) {
		return 0
	}
	return length
}

func readWord(word string, o *cells.Options) (f cells.Found, ok bool) {
	if f, ok = readStringWord(word, o); ok || len(word) < cells.Smallest {
		return f, ok
	}
	if strings.HasPrefix(word, "1x5:") || strings.HasPrefix(word, "1x7:") {
		return readBoxless(word), true
	}
	if packed, ok := packedIn(word); ok {
		f = readLink(packed, o)
		f.Pin(0)
		return f, true
	}
	for _, prefix := range []string{"3x3::k:", "3x3:d:k:"} {
		if at := strings.Index(word, prefix); at >= 0 {
			return readKiller(word, at+len(prefix), prefix == "3x3:d:k:", o), true
		}
	}
	if isKillerNumbers(word) {
		return failed("killer", 0, "these look like a killer's numbers, but do not start with 3x3::k: or 3x3:d:k:"), true
	}
	if o.Jigsaw {
		return readJigsaw(word, o)
	}
	return f, false
}

// readBoxless reads the text form of a board with a side of 5 or 7.
func readBoxless(word string) cells.Found {
	board, ok := grid.FromText(word)
	if !ok {
		return failed("lines", 0, "after %s come %c rows of %[2]c cells, each a dot or a digit up to %[2]c", word[:len("1x5:")], word[2])
	}
	r, _ := rules.Build(board.Shape(), nil) // there is no figure to be wrong
	f := found("lines", len("1x5:"), board, r)
	f.Adjacent, f.Blanks = true, board.Blanks()
	return f
}

func isKillerNumbers(word string) bool {
	const least, most = 1 * 256, 46*256 - 1 // sums run from 1 to 45
	count := 0
	for text := range strings.SplitSeq(word, ":") {
		if len(text) > len("11775") {
			continue
		}
		if number, err := strconv.Atoi(text); err == nil && least <= number && number <= most {
			count++
		}
	}
	return count >= fewestKillerNumbers
}

// endsSentence is what may follow a killer or a jigsaw in prose.
const endsSentence = ".!?:"

// namesSite reports whether text has the name of a site that links to puzzles lead to.
func namesSite(text string) bool {
	return strings.Contains(text, "f-puzzles.com") || strings.Contains(text, "sudokupad.") || strings.Contains(text, "crackingthecryptic.com")
}

// packedIn returns a link from its packed puzzle on.
func packedIn(word string) (packed string, ok bool) {
	const shortestBare = 40
	packed = strings.TrimPrefix(strings.TrimPrefix(word, "fpuzzles"), "fpuz")
	ok = len(packed) >= shortestBare && strings.HasPrefix(packed, packedStart)
	isSite := namesSite(word) || strings.Contains(word, "sudokumaker.app")
	for _, mark := range []string{"?load=", "&load=", "?puzzle=", "&puzzle=", "/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz"} {
		if _, after, found := strings.Cut(word, mark); found && !ok && (isSite && len(after) >= cells.Smallest || strings.HasPrefix(after, packedStart)) {
			packed, ok = after, true
		}
	}
	return packed, ok
}

func readLink(packed string, o *cells.Options) cells.Found {
	query := ""
	if end := strings.IndexAny(packed, "?&#."); end >= 0 {
		packed, query = packed[:end], packed[end:]
	}
	// Unlike QueryUnescape, this leaves a "+" as it is.
	text, err := url.PathUnescape(packed)
	if err != nil {
		return failed("link", 0, "the link has a broken %% escape")
	}
	text, rest, err := unpack(strings.ReplaceAll(text, "-", "/")) // as lz-string writes it for a link
	if err != nil {
		return failed("link", 0, "the link %v", err)
	}
	if len(rest) >= cells.Smallest || strings.Contains(rest+query, packedStart) {
		return failed("link", 0, "the link runs on into %s; a space or a line end may be lost", record.Quote(rest+query))
	}
	document, ok := json.Whole(text)
	if !ok || strings.TrimSpace(text[document.End:]) != "" || !hasCells(&document) && !isMaker(&document) {
		return failed("link", 0, "the link is damaged, or holds no JSON of f-puzzles or Sudoku Maker: it unpacks to %s", record.Quote(text))
	}
	f := ReadDocument(&document, o)
	f.Layout, f.Variant.Format = cells.Line, "link"
	return f
}

func hasCells(document *value.Value) bool {
	rows := document.Member("grid")
	return document.Member("size") != nil && rows != nil && len(rows.Items) > 0
}

// found returns a variant's board. Its format shows that it is one, however few its clues.
func found(format string, at int, board grid.Board, r *rules.Rules) cells.Found {
	shape := board.Shape()
	return cells.Found{Board: board, Alphabet: cells.Standard(shape.Size()), Layout: cells.Line, Likeness: stated(board), At: at, End: at, Variant: &cells.Variant{Format: format, Rules: r}}
}

func failed(format string, at int, message string, args ...any) cells.Found {
	f := found(format, at, grid.Board{}, nil)
	f.Fail(at, message, args...)
	return f
}

// readKiller reads SumoCue's numbers, from an offset on. Each is its cell's cage's sum times 256, plus that cage's number.
func readKiller(word string, at int, diagonal bool, o *cells.Options) cells.Found {
	const format, cellCount = "killer", 81
	numbers := strings.Split(strings.TrimRight(word[at:], endsSentence), ":")
	if len(numbers) != cellCount {
		return failed(format, at, "the killer has %s, but a 9x9 board has 81 cells", record.Plural(len(numbers), "number"))
	}
	cageOf, positions := make([]int, cellCount), make([]int, cellCount)
	sums := map[int]int{}
	for cell, text := range numbers {
		number, err := strconv.ParseUint(text, 10, 16)
		if err != nil {
			return failed(format, at, "%s is not a cage's sum times 256 plus its number", record.Quote(text))
		}
		cage, sum := int(number%256), int(number/256)
		if other, known := sums[cage+1]; known && other != sum {
			return failed(format, at, "%s gives cage number %d a sum of %d, but an earlier cell gives it %d", text, cage, sum, other)
		}
		cageOf[cell], positions[cell], sums[cage+1] = min(sum, 1)*(cage+1), at, sum // a sum of 0 is no cage
		at += len(text) + 1
	}
	var figures []rules.Figure
	for _, cells := range rules.Groups(cageOf) {
		figures = append(figures, cageFigure(cells, sums[cageOf[cells[0]]]))
	}
	if diagonal {
		figures = append(figures, rules.Diagonal(grid.Classic, false), rules.Diagonal(grid.Classic, true))
	}
	r, _ := rules.Build(grid.Classic, figures) // any cage is sound
	f := found(format, positions[0], grid.Board{}, r)
	f.Positions = positions
	o.RefuseOtherSize(&f)
	return f
}

// damagedJigsaw recognises a word that starts with a whole board, and has too few or too many regions after it.
func damagedJigsaw(word string, o *cells.Options) (f cells.Found, ok bool) {
	for _, size := range grid.Sizes {
		// Small boards are too like other words, and a word of a board's length may be an answer.
		count := size * size
		if size < 9 || len(word) <= count || len(word) > 2*count+size || cells.SizeOf(len(word)) != 0 {
			continue
		}
		if f = o.ReadWord(new(cells.Draft), word[:count], ""); f.Whole() && f.IsLikePuzzle {
			return failed("jigsaw", 0, "found %d characters, but a %dx%[2]d jigsaw has %d", len(word), size, 2*count), true
		}
	}
	return f, false
}

// readJigsaw reads a board's cells and then a symbol for each cell's region.
func readJigsaw(word string, o *cells.Options) (f cells.Found, ok bool) {
	if last := len(word) - 1; last%2 == 0 && cells.SizeOf(len(word)) == 0 && strings.Contains(endsSentence, word[last:]) {
		word = word[:last]
	}
	count := len(word) / 2
	size := cells.SizeOf(count)
	if size == 0 || len(word)%2 != 0 {
		return damagedJigsaw(word, o)
	}
	f = o.ReadWord(new(cells.Draft), word[:count], "")
	if !f.Whole() && size < 9 || !f.HasOneBlank || f.Foreign > size || !f.Whole() && strings.Trim(word[:count], ".") != "" {
		return f, false // such as a hash
	}
	regionOf := make([]int, count)
	for cell, symbol := range []byte(word[count:]) {
		if !cells.IsDigit(symbol) && !cells.IsLetter(symbol) && f.Whole() {
			f.Fail(count+cell, "%s is no symbol for a region: want a digit or a letter", record.Quote(word[count+cell:][:1]))
		}
		regionOf[cell] = 1 + int(symbol)
	}
	jigsaw, _ := rules.Regions(o.Boxes(size), regionOf)
	r, _ := rules.Build(o.Boxes(size), []rules.Figure{jigsaw}) // any regions are sound
	f.Likeness, f.Variant = stated(f.Board), &cells.Variant{Format: "jigsaw", Rules: r}
	return f, true
}

// stated is the likeness of a board whose format says that it is one. It has a blank, so that it answers no other.
func stated(board grid.Board) cells.Likeness {
	return cells.Likeness{Cells: board.Shape().Cells(), Blanks: max(board.Blanks(), 1), HasAllCells: true, HasOneBlank: true, HasFewRepeats: true, IsLikePuzzle: true}
}

package variant

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/record"
)

// pack is lz-string's compressToBase64.
func pack(text string) string {
	var bits []byte
	put := func(number, width int) {
		for bit := range width {
			bits = append(bits, byte(number>>bit&1))
		}
	}
	width, untilWider := 2, 2
	countCode := func() {
		untilWider--
		if untilWider == 0 {
			untilWider = 1 << width
			width++
		}
	}
	unsent := map[int]int{} // the characters of some codes
	send := func(code int) {
		if char, isNew := unsent[code]; isNew {
			isWide := min(char>>8, 1)
			put(isWide, width)
			put(char, 8<<isWide)
			countCode()
			delete(unsent, code)
		} else {
			put(code, width)
		}
		countCode()
	}
	codes := map[[2]int]int{} // by the code of a phrase, or 0, and the character after it
	phrase := 0
	for _, unit := range utf16.Encode([]rune(text)) {
		alone, longer := [2]int{0, int(unit)}, [2]int{phrase, int(unit)}
		if codes[alone] == 0 {
			codes[alone] = len(codes) + 3
			unsent[codes[alone]] = int(unit)
		}
		if codes[longer] == 0 {
			send(phrase)
			codes[longer], longer = len(codes)+3, alone
		}
		phrase = codes[longer]
	}
	if phrase != 0 {
		send(phrase)
	}
	put(2, width)
	put(0, 6-len(bits)%6)
	var packed []byte
	for ; len(bits) > 0; bits = bits[6:] {
		packed = append(packed, base64Digits[bits[0]<<5|bits[1]<<4|bits[2]<<3|bits[3]<<2|bits[4]<<1|bits[5]])
	}
	return string(packed) + "==="[:-len(packed)&3]
}

func TestUnpackUndoesPack(t *testing.T) {
	texts := []string{"", "a", "aaaaaaaaaaaa", "abababab", "é日本🙂🙂", withKeys(`"title":"Ω"`)}
	random := oracle.Seeded(1)
	for length := range 300 {
		letters := make([]rune, length*3)
		for i := range letters {
			letters[i] = []rune(`ab{"日:1é`)[random.IntN(1+length%8)]
		}
		texts = append(texts, string(letters))
	}
	for _, text := range texts {
		if got, rest, err := unpack(pack(text)); got != text || strings.Trim(rest, "A=") != "" || err != nil {
			t.Fatalf("%q: got %q, then %q, %v", text, got, rest, err)
		}
	}
	// Published links start so, which ties this packer to the real one.
	if got := pack(`{"size":9,"grid"`); !strings.HasPrefix(got, "N4IgzglgXgpiBcBOANC") {
		t.Errorf("a document packs to %s", got)
	}
}

func TestEveryCutIsNoticed(t *testing.T) {
	packed := strings.TrimRight(pack(withKeys(`"antiking":true`)), "A=")
	for length := range len(packed) {
		if _, _, err := unpack(packed[:length]); !errors.Is(err, errCutOff) {
			t.Errorf("%d of %d characters: got %v", length, len(packed), err)
		}
	}
}

func TestUnpackingStopsAtTheLimit(t *testing.T) {
	for length, want := range map[int]error{record.Limit: nil, record.Limit + 1: errTooLong} {
		if _, _, err := unpack(pack(strings.Repeat(" ", length))); !errors.Is(err, want) {
			t.Errorf("%d characters: got %v, want %v", length, err, want)
		}
	}
}

func FuzzUnpack(f *testing.F) {
	for _, text := range []string{"", "aaaaaaa", "日本", withKeys(`"antiking":true`)} {
		f.Add(pack(text))
	}
	f.Fuzz(func(t *testing.T, packed string) {
		text, _, err := unpack(packed)
		if err != nil {
			return
		}
		if again, _, err := unpack(pack(text)); again != text || err != nil {
			t.Errorf("%q came back as %q, %v", text, again, err)
		}
	})
}

package document

import (
	"encoding/xml"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v3"

	"github.com/sudoku/sudoku/internal/read/value"
)

// randomValue returns what all three formats can hold: no null, no empty text or object, and no list of one.
func randomValue(r *rand.Rand, depth int) any {
	switch kind := r.IntN(4 + min(depth, 2)); kind {
	case 0:
		return r.IntN(1000) - 1
	case 1:
		return r.IntN(2) == 0
	case 2:
		return board[r.IntN(len(board)-shortestRow):]
	case 3:
		parts := []string{"é", " ", "\n", "#", " # ", "'", `"`, `\`, "<", "&", ": ", "[", "0", "\t"}
		text := "x"
		for range r.IntN(8) {
			text += parts[r.IntN(len(parts))]
		}
		return text + "y"
	case 4:
		list := make([]any, 2+r.IntN(3))
		for i := range list {
			list[i] = randomValue(r, depth-1)
		}
		return list
	}
	return randomObject(r, depth)
}

func randomObject(r *rand.Rand, depth int) map[string]any {
	object := map[string]any{}
	for i := range 1 + r.IntN(4) {
		object[fmt.Sprint("k", i)] = randomValue(r, depth-1)
	}
	return object
}

func writeXML(out *strings.Builder, name string, v any) {
	fmt.Fprintf(out, "<%s>\n", name)
	switch v := v.(type) {
	case []any:
		for _, item := range v {
			writeXML(out, "item", item)
		}
	case map[string]any:
		for i := range len(v) {
			key := fmt.Sprint("k", i)
			writeXML(out, key, v[key])
		}
	default:
		_ = xml.EscapeText(out, fmt.Append(nil, v)) // a Builder never fails
	}
	fmt.Fprintf(out, "\n</%s>", name)
}

// isSame reports whether a value that was read is the one that was written. TOML's writer chooses the members' order.
func isSame(got *value.Value, want any) bool {
	if got == nil {
		return false
	}
	switch want := want.(type) {
	case []any:
		same := got.Kind == value.List && len(got.Items) == len(want)
		for i := range want {
			same = same && isSame(&got.Items[i], want[i])
		}
		return same
	case map[string]any:
		same := got.Kind == value.Object && len(got.Items) == len(want)
		for key := range want {
			same = same && isSame(got.Member(key), want[key])
		}
		return same
	case int:
		return got.Kind == value.Number && got.Verbatim && got.Text == fmt.Sprint(want)
	case bool:
		return got.Kind == value.Bool && got.Verbatim && got.Text == fmt.Sprint(want)
	}
	return got.Kind == value.String && got.Text == want
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		want := randomObject(r, 4)
		yamlText, yamlErr := yaml.Marshal(want)
		tomlText, tomlErr := toml.Marshal(want)
		if yamlErr != nil || tomlErr != nil {
			t.Fatal(yamlErr, tomlErr)
		}
		var xmlText strings.Builder
		writeXML(&xmlText, "root", want)
		for format, text := range map[string]string{
			"yaml": string(yamlText) + "#last",
			"toml": string(tomlText) + "#last",
			"xml":  xmlText.String() + "<!--last-->",
		} {
			roots := mustRead(t, format, text)
			if len(roots) != 1 || !isSame(&roots[0], want) {
				t.Fatalf("%s\ngot %s", text, asJSON(roots))
			}
			for _, v := range flatten(roots) {
				if !v.IsContainer() && text[v.At] != v.Text[0] {
					t.Fatalf("%s\n%q does not start at %d", text, v.Text, v.At)
				}
			}
		}
	}
}

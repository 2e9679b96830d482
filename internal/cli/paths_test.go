package cli

import (
	"strings"
	"testing"
)

func TestPathsIntoLists(t *testing.T) {
	const board = "12..34..21..43.."
	row := `{"q": "` + board + `", "replies": [{"text": "1234341221434321"}]}`
	for _, c := range []struct {
		text, args string
		status     int
		says       string
	}{
		{`{"model": "m1", "results": [` + strings.Repeat(row+",", 20000) + row + "]}", "--keep-column model --puzzle-column results[].q", 0, `"kept":{"model":"m1"}}`},
		{`{"results": [` + row + "," + row + "]}", "--puzzle-column results[].q", 0, `puzzles in "results[].q", answers in "results[].replies[].text"`},
		{`{"q": "` + board + `", "replies": []}` + "\n" + row + "\n", "--answer-column replies[].nope", 2, `no column "replies[].nope"`},
	} {
		var out strings.Builder
		status := Main(strings.Fields("check --format json "+c.args), strings.NewReader(c.text), &out, &out)
		if status != c.status || !strings.Contains(out.String(), c.says) {
			t.Errorf("%s: status %d and %.300q, want %d and %q", c.args, status, out.String(), c.status, c.says)
		}
	}
}

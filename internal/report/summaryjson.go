package report

import (
	"iter"

	"github.com/sudoku/sudoku/internal/judge"
)

// JSON returns the summary as one line of JSON.
func (s *Summary) JSON() []byte {
	o := s.appendCounts(object(nil).open(), &s.Counts, &s.breakdown)
	o = list(o, "files", s.sources, func(o object, source *Source) object {
		o = o.open().text("file", source.File)
		o = s.appendCounts(o, &source.Counts, &source.breakdown)
		if source.Answers != nil && source.Answers.Key != "" {
			o = o.text("paired_by", source.Answers.Key)
		}
		puzzle, answer := source.Account.Columns()
		for _, name := range [][2]string{{"sheet", source.Sheet}, {"puzzle_column", puzzle}, {"answer_column", answer}} {
			if name[1] != "" {
				o = o.text(name[0], name[1])
			}
		}
		return list(o, "not_checked", source.Account.NotCheckedNames(), object.quoted).number("skipped_lines", source.Account.SkippedLines).close()
	})
	o = list(o, "not_checked", append(s.outsideSources.NotCheckedNames(), s.placesElsewhere...), object.quoted)
	if s.account.Ignored > 0 {
		o = o.number("ignored", s.account.Ignored)
	}
	if s.asides != nil {
		o = list(o, "left_out", s.asides, func(o object, a aside) object {
			return o.open().text("by", a.by).number("files", a.files).number("folders", a.folders).close()
		})
	}
	if len(s.PassedOver) > 0 {
		o = o.number("files_without_board", len(s.PassedOver))
		o = list(o, "passed_over", s.PassedOver, object.quoted)
	}
	if s.Unfinished {
		o = o.truth("unfinished", true)
	}
	return append(o.close(), '\n')
}

// appendCounts appends the figures of the run, a file or a group, and then those of its groups.
func (s *Summary) appendCounts(o object, c *judge.Counts, b *breakdown) object {
	boards, _ := c.Totals()
	o = o.number("records", boards).counts("statuses", c.EachBoardStatus).counts("answers", c.EachAnswerStatus).number("solved", c.Solved)
	if unanswered := c.Unanswered(); unanswered > 0 {
		o = o.number("unanswered", unanswered)
	}
	if mean, answers := c.Accuracy(); s.WithAccuracy && answers > 0 {
		o = o.share("accuracy", mean)
	}
	return list(o, "groups", b.groups, func(o object, g *group) object {
		return s.appendCounts(o.open().columns("key", s.GroupBy, g.values), &g.Counts, &breakdown{}).close()
	})
}

func (o object) counts(name string, counts iter.Seq2[string, int]) object {
	o = o.key(name).open()
	for status, count := range counts {
		o = o.number(status, count)
	}
	return o.close()
}

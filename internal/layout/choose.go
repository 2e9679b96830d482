package layout

import (
	"bytes"
	"errors"
	"fmt"
	"io"
)

// This file decides how much of an input detection must see.

// chooseReading samples more and more of the input until a reading finds a board.
func chooseReading(s *sampler, alphabets []*alphabet, o Options) (*reading, error) {
	if o.conversational() {
		return conversation(s, alphabets, o)
	}
	var best *reading
	for size := sampleSize; ; {
		complete := s.fill(size)
		if err := refuseByStart(s.text); err != nil {
			return nil, err
		}
		sample := s.text
		last := complete && (s.err != nil || size >= sampleLimit)
		if cut := afterLines(sample, sampleLines); cut < len(sample) {
			sample, last = sample[:cut], true
		}
		if cut := bytes.LastIndexByte(sample, '\n') + 1; !errors.Is(s.err, io.EOF) && (!complete || cut*2 > len(sample)) {
			sample = sample[:cut]
		}
		var err error
		best, err = detect(sample, alphabets, o)
		// A few short lines could be the first rows of a large grid.
		sure := best != nil && best.boards > 0 && (complete || best.size == 9 || best.kind != Lines || len(alphabets) == 1 || o.Kind == Lines)
		// A line that is cut off by the end of the sample may hold more than it shows.
		sure = sure && (best.lines == nil || isLineEnd(sample[len(sample)-1]) || !complete || len(best.records) > 1)
		if errors.Is(err, errTooDeep) || err != nil && (sure || last) {
			return nil, err
		}
		if sure || last && best != nil && best.boards > 0 {
			return best, nil
		}
		if err := refuseByContent(sample); err != nil && complete {
			return nil, err
		}
		if last || best != nil && complete && len(best.records) > 100 {
			break
		}
		if complete {
			size = min(size*8, sampleLimit)
		}
	}
	if best != nil {
		return best, nil
	}
	if s.err != nil && !errors.Is(s.err, io.EOF) {
		return nil, s.err
	}
	if len(s.text) == 0 && !o.AnswersFile {
		return nil, fmt.Errorf("%w: the input is empty", ErrNoBoard)
	}
	return fallback(s, alphabets[0], o)
}

// fallback reads an input whose start shows no board, in case one comes later.
func fallback(s *sampler, a *alphabet, o Options) (*reading, error) {
	if o.Kind == Grids || o.Kind == Arrays {
		return &reading{alphabet: a, kind: o.Kind}, nil
	}
	if s.err != nil && !o.AnswersFile && len(s.text) <= MaxRecord && afterLines(s.text, sampleLines) == len(s.text) {
		return nil, ErrNoBoard
	}
	sample := s.text[:afterLines(s.text, sampleLines)]
	if s.err == nil {
		sample = sample[:bytes.LastIndexByte(sample, '\n')+1]
	}
	plan, _ := planWords(sample, a, Options{AnswersFile: o.AnswersFile, TitleLines: o.TitleLines, NoAnswers: o.NoAnswers})
	return &reading{alphabet: a, kind: Lines, lines: plan}, nil
}

// conversation plans JSON Lines with a named puzzle column without waiting for a second line.
func conversation(s *sampler, alphabets []*alphabet, o Options) (*reading, error) {
	for s.err == nil && len(s.text) < sampleLimit && (bytes.IndexByte(s.text, '\n') < 0 || !s.live && len(s.text) < sampleSize) {
		s.readOnce(sampleSize, false)
	}
	sample := s.text
	if end := bytes.IndexByte(sample, '\n'); s.live && end >= 0 {
		sample = sample[:end]
	}
	plan := &linePlan{alphabet: alphabets[0], kind: JSONL, answer: -1, everyLine: true, anySize: alphabets}
	plan.keys = keyPlan{puzzle: o.PuzzleColumn, answer: o.AnswerColumn}
	// The first line turns numbers into names, and shows an answer that was not named.
	if seen, err := detect(sample, alphabets, o); seen != nil && seen.lines != nil {
		if err != nil && (!s.live || o.AnswerColumn == "") {
			return nil, err
		} else if err == nil {
			plan.keys = seen.lines.keys
		}
	}
	return &reading{alphabet: alphabets[0], kind: JSONL, lines: plan}, nil
}

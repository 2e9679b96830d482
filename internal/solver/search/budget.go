// Package search has what all searches share: their budget of time and cores, their findings, and the width of the CPU's vectors.
package search

import (
	"context"
	"time"
)

// StepsBetweenAsks is how many guesses, or the like, a search makes before it looks at the clock again.
// They take a few milliseconds at most, and far longer than the look.
const StepsBetweenAsks = 256

// Budget is how long the searches for one board may go on. Most boards are done
// before a search first asks, so its clock only starts then.
type Budget struct {
	Context context.Context
	Timeout time.Duration // 0 for none
	Cores   *Cores        // that a long search may borrow, or nil

	deadline time.Time
}

// Err returns why searching must stop, or nil.
func (b *Budget) Err() error {
	if err := b.Context.Err(); err != nil || b.Timeout == 0 {
		return err
	}
	now := time.Now()
	if b.deadline.IsZero() {
		b.deadline = now.Add(b.Timeout)
	}
	if now.After(b.deadline) {
		return context.DeadlineExceeded
	}
	return nil
}

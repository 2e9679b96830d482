package solver

import (
	"context"
	"time"
)

// stepsBetweenAsks is how many guesses, or the like, an engine makes before it looks at the clock again.
// They take a few milliseconds at most, and far longer than the look.
const stepsBetweenAsks = 256

// Budget is how long the searches for one board may go on. Most boards are done
// before an engine first asks, so its clock only starts then.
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

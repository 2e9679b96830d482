package search

import (
	"sync"
	"sync/atomic"
)

// Cores counts the cores that no one is using, which a hard search may borrow. A nil *Cores has none.
type Cores struct{ unused atomic.Int32 }

// NewCores returns so many cores, none of them in use.
func NewCores(count int) *Cores {
	c := new(Cores)
	c.unused.Store(int32(count))
	return c
}

// Use notes that the caller works on a core, until it calls Free.
func (c *Cores) Use() {
	if c != nil {
		c.unused.Add(-1)
	}
}

// Free undoes Use.
func (c *Cores) Free() {
	if c != nil {
		c.unused.Add(1)
	}
}

// Idle returns how many cores no one is using.
func (c *Cores) Idle() int {
	if c == nil {
		return 0
	}
	return max(int(c.unused.Load()), 0)
}

// Run does some jobs on the caller's core and on those that are idle, and returns when all are done.
func (c *Cores) Run(jobs int, do func(job int)) {
	var next atomic.Int32
	work := func() {
		for job := int(next.Add(1)); job <= jobs; job = int(next.Add(1)) {
			do(job - 1)
		}
	}
	var helpers sync.WaitGroup
	for range min(c.Idle(), jobs-1) {
		c.Use()
		helpers.Go(func() {
			defer c.Free()
			work()
		})
	}
	work()
	helpers.Wait()
}

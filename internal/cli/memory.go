package cli

import (
	"sync/atomic"
	"time"
)

// spaceOutCollections makes the garbage collector run less often until stop is called. It runs when the
// heap has doubled, which is very often if little is live. Memory that is never touched counts as live,
// and costs the same however large the heap gets. Allocating it starts a collection, so short runs go without.
func spaceOutCollections() (stop func()) {
	const shortRun, untouched = 25 * time.Millisecond, 8 << 20
	var kept atomic.Pointer[[untouched]byte]
	timer := time.AfterFunc(shortRun, func() { kept.Store(new([untouched]byte)) })
	return func() {
		timer.Stop()
		kept.Store(nil)
	}
}

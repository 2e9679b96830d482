package cli

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"sync"
	"time"

	"golang.org/x/term"
)

// terminal owns the two output streams, so that the progress line is wiped before anything else is written.
type terminal struct {
	stdout, stderr       io.Writer
	outColour, errColour bool
	errIsTerminal        bool
	start                time.Time

	mutex    sync.Mutex
	progress string
	shown    int // the width of the progress line on the screen
}

func newTerminal(stdout, stderr io.Writer) *terminal {
	// The old Windows console prints escape codes as they are; Windows Terminal sets WT_SESSION.
	colour := os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && (runtime.GOOS != "windows" || os.Getenv("WT_SESSION") != "")
	t := &terminal{stdout: stdout, stderr: stderr, errIsTerminal: isTerminal(stderr), start: time.Now(), progress: "working"}
	t.outColour, t.errColour = colour && isTerminal(stdout), colour && t.errIsTerminal
	return t
}

// chooseColour takes the word of --color.
func (t *terminal) chooseColour(when string) {
	if when != "auto" {
		t.outColour, t.errColour = when == "always", when == "always"
	}
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func endOfInput() string {
	if runtime.GOOS == "windows" {
		return "Ctrl-Z and Enter"
	}
	return "Ctrl-D"
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(text []byte) (int, error) { return f(text) }

func (t *terminal) out() io.Writer { return t.clearing(t.stdout) }
func (t *terminal) err() io.Writer { return t.clearing(t.stderr) }

func (t *terminal) clearing(stream io.Writer) io.Writer {
	if !t.errIsTerminal || !isTerminal(stream) {
		return stream
	}
	return writerFunc(func(text []byte) (int, error) {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		t.draw("")
		return stream.Write(text)
	})
}

// draw replaces the progress line. The mutex must be held.
func (t *terminal) draw(line string) {
	if t.shown > 0 || line != "" {
		_, _ = fmt.Fprintf(t.stderr, "\r%*s\r%s", t.shown, "", line) // progress is not worth failing for
		t.shown = len(line)
	}
}

func (t *terminal) update(progress func() string) {
	if t.errIsTerminal && time.Since(t.start) > time.Second/2 {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		t.progress = progress()
	}
}

// showProgress keeps a line of progress on the terminal, from a second after the start until stop is called.
func (t *terminal) showProgress(wanted bool) (stop func()) {
	if !wanted || !t.errIsTerminal {
		return func() {}
	}
	ticker, done := time.NewTicker(200*time.Millisecond), make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for {
			select {
			case <-ticker.C:
			case <-done:
				return
			}
			if elapsed := time.Since(t.start); elapsed > time.Second {
				t.mutex.Lock()
				t.draw(fmt.Sprintf("%.0fs: %.64s", elapsed.Seconds(), t.progress))
				t.mutex.Unlock()
			}
		}
	})
	return func() {
		ticker.Stop()
		close(done)
		drawing.Wait()
		t.mutex.Lock()
		defer t.mutex.Unlock()
		t.draw("")
	}
}

package cli

import (
	"bytes"
	"encoding/binary"
	"io"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

// callsCommand runs many commands in one process. It is for the Python package, since
// starting a process takes far longer than checking a batch of boards.
//
// A call is two lengths, and then its arguments, with NUL between them, and its standard input.
// A reply is two lengths, and then its standard output and standard error.
// The process ends after a command that left some of its input unread, since a read of that may still be under way.
func (a *app) callsCommand() *cobra.Command {
	return &cobra.Command{Use: "calls", Hidden: true, Run: func(*cobra.Command, []string) {
		defer runtime.KeepAlive(make([]byte, 16<<20)) // untouched memory, which makes collections rarer
		go exitWithParent(os.Getppid())
		var lengths [2]int64
		for input := new(io.LimitedReader); input.N == 0 && binary.Read(a.stdin, binary.LittleEndian, lengths[:]) == nil; {
			// These reads and writes fail only if the caller has died, which the next read finds.
			args, _ := io.ReadAll(io.LimitReader(a.stdin, lengths[0]))
			input = &io.LimitedReader{R: a.stdin, N: lengths[1]}
			var stdout, stderr bytes.Buffer
			Main(strings.Split(string(args), "\x00"), input, &stdout, &stderr)
			_ = binary.Write(a.out, binary.LittleEndian, []int64{int64(stdout.Len()), int64(stderr.Len())})
			_, _ = io.Copy(a.out, io.MultiReader(&stdout, &stderr))
			_ = a.out.Flush()
		}
	}}
}

// exitWithParent keeps a long search from outliving a caller that was killed.
func exitWithParent(parent int) {
	for os.Getppid() == parent {
		time.Sleep(time.Second)
	}
	os.Exit(exitUnfinished)
}

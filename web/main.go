// Command web builds the browser page, and serves it on loopback or writes it to a folder.
package main

import (
	"bytes"
	"compress/gzip"
	"embed"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing/fstest"
)

const module = "github.com/sudoku/sudoku"

//go:embed page/*.html page/*.css page/*.js page/*/*.js page/*.svg
var sources embed.FS

// forReaders matches indentation, and the comments that have lines of their own. They are a third of the scripts.
var forReaders = regexp.MustCompile(`(?m)^ *(/\*([^*]|\*+[^*/])*\*+/\n|//.*\n)?`)

func main() {
	log.SetFlags(0)
	port := flag.Int("port", 8036, "the `port` to serve on; 0 for any free one")
	out := flag.String("out", "", "write the page to this new `folder` instead of serving it")
	flag.Parse()
	site, err := build()
	if err == nil && *out != "" {
		err = os.CopyFS(*out, site)
	} else if err == nil {
		err = serve(site, *port)
	}
	if err != nil {
		log.Fatal("web: ", err)
	}
}

func serve(site fstest.MapFS, port int) error {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return fmt.Errorf("%w; choose another with -port", err)
	}
	fmt.Printf("Open http://%v/ (%.2f MB). Ctrl-C stops it.\n", listener.Addr(), float64(sizeOf(site))/1e6)
	return http.Serve(listener, http.FileServerFS(site))
}

func sizeOf(site fstest.MapFS) (size int) {
	for _, file := range site {
		size += len(file.Data)
	}
	return size
}

// build returns the page's files, in memory.
func build() (fstest.MapFS, error) {
	wasm, err := compileBridge()
	if err != nil {
		return nil, err
	}
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	// This loader must come from the Go that compiled the bridge.
	loader, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	site := fstest.MapFS{"sudoku.wasmz": {Data: wasm}, "wasm_exec.js": {Data: loader}, "table.js": {Data: tableModule()}}
	return site, fs.WalkDir(sources, "page", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var source []byte
			source, err = sources.ReadFile(path)
			site[strings.TrimPrefix(path, "page/")] = &fstest.MapFile{Data: forReaders.ReplaceAll(source, nil)}
		}
		return err
	})
}

// compileBridge returns WebAssembly in gzip. The page unpacks it, so it is small from any server.
// Its file must not end in .gz, or some servers would have the browser unpack it first.
func compileBridge() (_ []byte, err error) {
	scratch, err := os.MkdirTemp("", "sudoku-web")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	path := filepath.Join(scratch, "sudoku.wasm")
	// Inlining makes the download a tenth larger, so only the code that searches gets it.
	args := []string{"build", "-trimpath", "-ldflags=-s -w", "-gcflags=all=-l"}
	for _, inlined := range []string{"math/bits", module + "/internal/grid", module + "/internal/solver/..."} {
		args = append(args, "-gcflags="+inlined+"=")
	}
	compile := exec.Command("go", append(args, "-o", path, module+"/web/bridge")...)
	compile.Env, compile.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := compile.Run(); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // only an unknown level fails
	_, err = zipper.Write(wasm)
	err = errors.Join(err, zipper.Close())
	return packed.Bytes(), err
}

//go:build !unix

package outfile

import (
	"errors"
	"io/fs"
	"os"
)

func duplicate(int, string) (*os.File, error) { return nil, errors.ErrUnsupported }

func keepOwner(*os.File, fs.FileInfo) {}

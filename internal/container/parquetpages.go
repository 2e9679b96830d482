package container

import (
	"github.com/parquet-go/parquet-go"
)

// pagesAhead decodes a column's next page on another core while the last is being checked. The library's
// own AsyncPages would let a damaged page's panic end the program, and must be closed for its goroutine to end.
type pagesAhead struct {
	pages   parquet.Pages
	decoded chan decodedPage // nil once there has been an error
}

type decodedPage struct {
	page parquet.Page
	err  error
}

func readAhead(pages parquet.Pages) *pagesAhead {
	a := &pagesAhead{pages, make(chan decodedPage, 1)}
	go a.decode(a.decoded)
	return a
}

func (a *pagesAhead) decode(into chan<- decodedPage) {
	var d decodedPage
	defer func() { into <- d }()
	defer guard("Parquet", &d.err)
	d.page, d.err = a.pages.ReadPage()
}

// next must not be called again after an error.
func (a *pagesAhead) next() (parquet.Page, error) {
	d := <-a.decoded
	if d.err != nil {
		a.decoded = nil
	} else {
		go a.decode(a.decoded)
	}
	return d.page, d.err
}

func (a *pagesAhead) close() {
	if a.decoded != nil {
		parquet.Release((<-a.decoded).page)
	}
	_ = a.pages.Close() // it only returns buffers to their pools
}

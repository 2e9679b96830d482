package parquet

import "github.com/sudoku/sudoku/internal/container/decode"

// pagesAhead decodes a column's next page on another core while the last is being checked.
type pagesAhead struct {
	pages   *pageReader
	decoded chan decodedPage // nil once there has been an error
}

type decodedPage struct {
	page *dataPage
	err  error
}

func readAhead(pages *pageReader) *pagesAhead {
	a := &pagesAhead{pages, make(chan decodedPage, 1)}
	go a.decode(a.decoded)
	return a
}

func (a *pagesAhead) decode(into chan<- decodedPage) {
	var d decodedPage
	defer func() { into <- d }()
	defer decode.Guard("Parquet", &d.err)
	d.page, d.err = a.pages.read()
}

// next must not be called again after an error.
func (a *pagesAhead) next() (*dataPage, error) {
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
		(<-a.decoded).page.release()
	}
}

package parquet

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
	go a.decode()
	return a
}

func (a *pagesAhead) decode() {
	page, err := a.pages.read()
	a.decoded <- decodedPage{page, err}
}

// next must not be called again after an error.
func (a *pagesAhead) next() (*dataPage, error) {
	d := <-a.decoded
	if d.err != nil {
		a.decoded = nil
	} else {
		go a.decode()
	}
	return d.page, d.err
}

func (a *pagesAhead) close() {
	if a.decoded != nil {
		(<-a.decoded).page.release()
	}
}

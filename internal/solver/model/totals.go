package model

// Linear is the rule that some variables, times their weights, make a total. It goes by their bounds, or by
// subset sums when few are open.
type Linear struct {
	Weights []int // none is 0
	total   int

	Groups    [][]int // the cells that each variable is the sum of
	CellTotal int     // what those make
	IsOfUnit  bool    // so it says nothing about cells that the unit does not
}

// term is a variable of a sum. Each of its values adds some excess to the least that it can.
type term struct {
	at, weight int
	base       int // the value that adds least
}

func (t term) excess(value int) uint { return uint(t.weight * (value - t.base)) }

// mostExactTerms is the open terms up to which every reachable total is worked out. Above it, gaps between them are rare.
const mostExactTerms = 2

// exactBelow is the bits of the word that holds a set of sums.
const exactBelow = 64

// measure returns the open terms, the excess that they must make, and the most that they and that any one can.
func (l *Linear) measure(f *Frame, domains []values) (terms []term, wanted, spread, widest int) {
	terms, wanted = f.terms[:0], l.total
	for at, weight := range l.Weights {
		low, high := Lowest(domains[at]), Highest(domains[at])
		if weight < 0 {
			low, high = high, low
		}
		wanted -= weight * low
		if most := weight * (high - low); most > 0 {
			terms, spread, widest = append(terms, term{at, weight, low}), spread+most, max(widest, most)
		}
	}
	f.terms = terms
	return terms, wanted, spread, widest
}

func (l *Linear) Filter(f *Frame) bool {
	terms, wanted, spread, widest := l.measure(f, f.Has)
	switch {
	case wanted < 0 || wanted > spread:
		return false
	case len(terms) <= mostExactTerms && wanted < exactBelow:
		return filterExactly(f, terms, wanted)
	case widest <= min(wanted, spread-wanted):
		return true
	}
	for _, t := range terms {
		// A term may add no more than is wanted, nor fall short of its most by more than can be spared.
		has, step := f.Has[t.at], max(t.weight, -t.weight)
		above, below := wanted, spread-wanted
		if step > 1 {
			above, below = above/step, below/step
		}
		if t.weight < 0 {
			above, below = below, above
		}
		if f.Has[t.at] &= between(Highest(has)-below, Lowest(has)+above); f.Has[t.at] == 0 {
			return false
		}
	}
	return true
}

// goalsOf returns for each term, and for the end, the excesses before it from which f.Has can make the wanted one.
func goalsOf(f *Frame, terms []term, wanted int) []uint64 {
	if cap(f.sums) <= len(terms) {
		f.sums = make([]uint64, 2*len(terms)+1)
	}
	goals := f.sums[:len(terms)+1]
	goals[len(terms)] = 1 << wanted
	for i := len(terms) - 1; i >= 0; i-- {
		t, after, before := terms[i], goals[i+1], uint64(0)
		for has := f.Has[t.at]; has != 0; has &= has - 1 {
			before |= after >> t.excess(Lowest(has))
		}
		goals[i] = before
	}
	return goals
}

func filterExactly(f *Frame, terms []term, wanted int) bool {
	goals, reached := goalsOf(f, terms, wanted), uint64(1)
	if goals[0]&1 == 0 {
		return false
	}
	for i, t := range terms {
		var next uint64
		var kept values
		for has := f.Has[t.at]; has != 0; has &= has - 1 {
			after := reached << t.excess(Lowest(has)) & goals[i+1]
			next, kept = next|after, kept|has&-has&-values((after|-after)>>63)
		}
		f.Has[t.at], reached = kept, next
	}
	return true
}

func (l *Linear) Refute(f *Frame) {
	_, wanted, spread, _ := l.measure(f, f.Has)
	if wanted < 0 {
		l.refuteBound(f, 1, -wanted-1)
		return
	} else if wanted > spread {
		l.refuteBound(f, -1, wanted-spread-1)
		return
	}
	terms, wanted, _, _ := l.measure(f, f.Wide)
	if wanted >= exactBelow {
		copy(f.Wide, f.Has)
		return
	}
	goals, reached := goalsOf(f, terms, wanted), uint64(1)
	for i, t := range terms {
		var next uint64
		for wide := f.Wide[t.at]; wide != 0; wide &= wide - 1 {
			if after := reached << t.excess(Lowest(wide)); after&goals[i+1] != 0 {
				f.Wide[t.at] &^= wide & -wide
			} else {
				next |= after
			}
		}
		reached = next
	}
}

// refuteBound keeps the bounds by which the sum is too high (side 1) or too low (-1), loosened by what there is to spare.
func (l *Linear) refuteBound(f *Frame, side, spare int) {
	for at, weight := range l.Weights {
		step := max(weight, -weight)
		if weight*side > 0 {
			loosened := min(Lowest(f.Has[at])-Lowest(f.Wide[at]), spare/step)
			f.Wide[at] &= between(Lowest(f.Has[at])-loosened, 31)
			spare -= step * (Lowest(f.Has[at]) - Lowest(f.Wide[at]))
		} else {
			loosened := min(Highest(f.Wide[at])-Highest(f.Has[at]), spare/step)
			f.Wide[at] &= between(0, Highest(f.Has[at])+loosened)
			spare -= step * (Highest(f.Wide[at]) - Highest(f.Has[at]))
		}
	}
}

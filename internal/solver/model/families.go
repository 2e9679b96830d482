package model

import (
	"encoding/binary"
	"slices"
)

// families remembers those that have been made, since the same cages come up again and again.
type families map[familyKey]*Family

type familyKey struct {
	size, count, total int
	sets               string
}

// mostRemembered bounds the memory of a long run.
const mostRemembered = 4096

func (known *families) get(key familyKey, build func() *Family) *Family {
	f, isKnown := (*known)[key]
	if !isKnown {
		if *known == nil || len(*known) > mostRemembered {
			*known = families{}
		}
		f = build()
		(*known)[key] = f
	}
	return f
}

// addSets says that some cells hold one of some sets, each of as many digits.
func (b *Builder) addSets(cells []int, sets []values, guard int32) {
	if len(sets) > mostSets {
		chunks := slices.Collect(slices.Chunk(sets, mostSets))
		b.addChoice(len(chunks), guard, func(option int, own int32) { b.addSets(cells, chunks[option], own) })
		return
	}
	var key []byte
	for _, set := range sets {
		key = binary.LittleEndian.AppendUint32(key, uint32(set))
	}
	f := b.families.get(familyKey{size: b.Size, count: -1, sets: string(key)}, func() *Family { return newFamily(b.Size, sets) })
	b.addCheck(f, variablesOf(cells), guard, familyWork)
}

// anyTotal asks setsThatMake for all sets.
const anyTotal = -1 << 30

// setsThatMake lists the sets of so many digits with a total, or returns nil if there are more than mostSets.
func setsThatMake(size, count, total int) []values {
	sets := []values{}
	var extend func(set values, highest, count, left int)
	extend = func(set values, highest, count, left int) {
		least := count * (count + 1) / 2
		switch {
		case count > highest || len(sets) > mostSets:
		case total != anyTotal && (left < least || left > least+count*(highest-count)):
		case count == 0:
			sets = append(sets, set)
		default:
			extend(set|1<<highest, highest-1, count-1, left-highest)
			extend(set, highest-1, count, left)
		}
	}
	extend(0, size, count, total)
	if len(sets) > mostSets {
		return nil
	}
	return sets
}

// making returns the family of so many digits with a total, or nil if it would be too large.
func (b *Builder) making(count, total int) *Family {
	return b.families.get(familyKey{size: b.Size, count: count, total: total}, func() *Family {
		if sets := setsThatMake(b.Size, count, total); sets != nil {
			return newFamily(b.Size, sets)
		}
		return nil
	})
}

// summing returns the family of any so many digits, by their sum, or nil if it would be too large.
func (b *Builder) summing(count int) *Family {
	return b.families.get(familyKey{size: b.Size, count: count, total: anyTotal}, func() *Family {
		sets, sums := setsThatMake(b.Size, count, anyTotal), 1+count*(b.Size-count)
		if sets == nil || sums > mostValues {
			return nil
		}
		f := newFamily(b.Size, sets)
		f.BySum = make([]setBits, sums)
		for index, set := range sets {
			sum := 0
			for i, digit := range set.Digits() {
				sum += digit - (i + 1)
			}
			f.BySum[sum] = f.BySum[sum].or(setBit(index))
		}
		return f
	})
}

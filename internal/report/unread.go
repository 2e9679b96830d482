package report

import "slices"

// mostPlacesShown is how many places of unread cells a summary in words gives. The JSON gives all.
const mostPlacesShown = 3

// HasUnread reports whether an input with records has lines with many cells that were not read.
func (s *Summary) HasUnread() bool {
	return slices.ContainsFunc(s.sources, func(source *Source) bool {
		return len(source.Account.Unread)+len(source.ofAnswers().Account.Unread) > 0
	})
}

// unreadPlaces returns the first few places that were not read, and how many more there are.
// Those in the inputs with records come first, as they are the most likely to be boards.
func (s *Summary) unreadPlaces() (places []string) {
	count := 0
	for _, source := range s.sources {
		for _, lines := range source.Account.Unread[:min(len(source.Account.Unread), mostPlacesShown-len(places))] {
			places = append(places, "cells on "+lines.String())
			if len(s.sources)+len(s.PassedOver) > 1 || source.Answers != nil || s.Unfinished {
				places[len(places)-1] += " of " + source.Name()
			}
		}
		count += len(source.Account.Unread)
	}
	for _, place := range s.placesElsewhere[:min(len(s.placesElsewhere), mostPlacesShown-len(places))] {
		places = append(places, Printable(place))
	}
	if count += len(s.placesElsewhere); count > len(places) {
		places = append(places, counted(count-len(places), "more such place"))
	}
	return places
}

// keepPlaces keeps what was left out of a source that the summary does not list, each with the source's name.
func (s *Summary) keepPlaces(source *Source) {
	name := source.rawName()
	for _, note := range notesOf(&source.Account) {
		s.placesElsewhere = append(s.placesElsewhere, note+" in "+name)
	}
	for _, lines := range source.Account.Unread {
		s.placesElsewhere = append(s.placesElsewhere, "cells on "+lines.String()+" of "+name)
	}
}

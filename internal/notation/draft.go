package notation

import (
	"maps"
	"slices"

	"github.com/moo/moo/game"
)

// A Draft is the guesses of a record, and their clues as they were written.
type Draft struct {
	options Options
	entries []entry
	names   Names
}

type entry struct {
	at         line
	guess      game.Code
	clue       clue
	placedOnly bool // the turn is known to tell no other count
}

// DraftOf returns turns that are already understood, so that written ones can join them.
func DraftOf(turns []game.Turn, placedOnly bool, names Names) *Draft {
	d := &Draft{names: names}
	for _, t := range turns {
		counts := []count{{role: placed, n: t.Placed}}
		if !placedOnly || t.Present > t.Placed {
			counts = append(counts, count{role: present, n: t.Present})
		}
		for i := range counts {
			if counts[i].n < 0 {
				counts[i].n = game.MaxLength + 1 // as impossible, and not taken for wholeCode
			}
		}
		d.entries = append(d.entries, entry{guess: t.Guess, clue: clue{counts: counts}, placedOnly: placedOnly})
	}
	return d
}

// ParseClue reads a clue that stands alone as that of the guess.
func ParseClue(text string, guess game.Code) (*Draft, bool) {
	c := loneClue(fold(text))
	return &Draft{entries: []entry{{guess: guess, clue: c}}}, c.found()
}

// Len returns the number of turns.
func (d *Draft) Len() int { return len(d.entries) }

// Guesses returns the guesses, in order.
func (d *Draft) Guesses() []game.Code {
	var guesses []game.Code
	for _, e := range d.entries {
		guesses = append(guesses, e.guess)
	}
	return guesses
}

// Replace returns a draft that has the other's turns in place of those from i up to j,
// and whose bare numbers follow the options.
func (d *Draft) Replace(i, j int, other *Draft, o Options) *Draft {
	added := slices.Clone(other.entries)
	if d.isPlacedOnly() {
		for k := range added {
			added[k].placedOnly = added[k].clue.mayBePlacedOnly()
		}
	}
	names := Names{}
	if d.Len() > j-i || other.Len() > 0 {
		maps.Copy(names, other.names)
		maps.Copy(names, d.names)
	}
	return &Draft{options: o, entries: slices.Concat(d.entries[:i], added, d.entries[j:]), names: names}
}

func (d *Draft) isPlacedOnly() bool {
	return slices.ContainsFunc(d.entries, func(e entry) bool { return e.placedOnly })
}

func (c clue) mayBePlacedOnly() bool {
	return len(c.counts) == 1 && c.has(placed, unassigned, right, nothing)
}

// findPlacedOnly marks a record in which every clue speaks of places and nothing else, as "placed 2" does.
func (d *Draft) findPlacedOnly() {
	isPlain := d.Len() >= 3
	for _, e := range d.entries {
		first := e.clue.counts[0]
		isColumn := e.clue.style == bare && first.role == placed
		mayTellMore := first.label != placeAlone && !isColumn
		if len(e.clue.counts) > 1 || first.role != placed || mayTellMore {
			return
		}
		isPlain = isPlain || e.clue.style != worded || first.n == 0
	}
	for i := range d.entries {
		d.entries[i].placedOnly = isPlain
	}
}

package engine

import (
	"slices"

	"github.com/moo/moo/game"
)

// A relabelling moves positions and renames symbols. Clues don't notice when
// that is done to secret and guess alike.
type relabelling struct {
	position code                   // where each position goes
	symbol   [game.MaxSymbols]uint8 // what each symbol in named becomes
	named    symbolSet
	images   symbolSet
}

var unchanged = relabelling{position: code{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}}

// relabellings lists the ways to move positions that keep secrets legal, the
// identity first. For long codes it lists swaps alone, as there are too many.
func relabellings(sp *space) []relabelling {
	const longestInFull = 6
	start := unchanged
	fixed := 0
	if sp.zero >= 0 {
		fixed = 1
		start.name(uint8(sp.zero), uint8(sp.zero))
	}
	all := []relabelling{start}
	for last := fixed + 1; last < sp.length; last++ {
		earlier := all
		if sp.length > longestInFull {
			earlier = all[:1]
		}
		for other := fixed; other < last; other++ {
			for _, r := range earlier {
				r.position[last], r.position[other] = r.position[other], r.position[last]
				all = append(all, r)
			}
		}
	}
	return all
}

func (r *relabelling) name(from, to uint8) {
	r.symbol[from] = to
	r.named |= 1 << from
	r.images |= 1 << to
}

// extend names more symbols so that from becomes to, if that can be done.
func (r *relabelling) extend(from, to code, length int) bool {
	for position, s := range from[:length] {
		image := to[r.position[position]]
		if !r.named.has(s) && !r.images.has(image) {
			r.name(s, image)
		} else if !r.named.has(s) || r.symbol[s] != image {
			return false
		}
	}
	return true
}

// apply relabels a code, and leaves alone the symbols that have no new name.
func (r *relabelling) apply(c code, length int) code {
	var image code
	for position, s := range c[:length] {
		if r.named.has(s) {
			s = r.symbol[s]
		}
		image[r.position[position]] = s
	}
	return image
}

// undo is the inverse of apply, for a relabelling that names every symbol.
func (r *relabelling) undo(image code, length int) code {
	var c code
	for position := range length {
		c[position] = uint8(slices.Index(r.symbol[:], image[r.position[position]]))
	}
	return c
}

// mapping returns the relabellings that can be extended to turn from into to.
func mapping(list []relabelling, from, to code, length int) []relabelling {
	var kept []relabelling
	for _, r := range list {
		extended := r.extend(from, to, length)
		if extended {
			kept = append(kept, r)
		}
	}
	return kept
}

// A symmetry says which guesses are the same in a position, but for names.
type symmetry struct {
	sp   *space
	dead symbolSet     // in no candidate: any one does as well as another
	free symbolSet     // in no guess so far: likewise
	keep []relabelling // each leaves every earlier guess as it is; no identity
}

func (p *Position) symmetry() symmetry {
	if p.sp.words != nil {
		return symmetry{sp: p.sp}
	}
	live := p.inSome
	sym := symmetry{sp: p.sp, dead: p.sp.allSymbols() &^ live, free: live, keep: relabellings(p.sp)[1:]}
	if p.sp.zero >= 0 {
		sym.free &^= 1 << p.sp.zero
	}
	for _, m := range p.played {
		sym = sym.after(m.guess)
	}
	return sym
}

// after returns what is left of the symmetry once the guess is played.
func (s symmetry) after(guess code) symmetry {
	s.free &^= s.sp.symbolsOf(guess)
	s.keep = mapping(s.keep, guess, guess, s.sp.length)
	return s
}

// lowest returns the first code that differs from c in dead and free symbols only.
func (s *symmetry) lowest(c code) code {
	var renamed relabelling
	dead, free := s.dead, s.free
	for position, symbol := range c[:s.sp.length] {
		switch {
		case renamed.named.has(symbol):
		case s.dead.has(symbol):
			renamed.name(symbol, dead.first())
			if !s.sp.rules.GuessRepeats {
				dead &= dead - 1
			}
		case s.free.has(symbol):
			renamed.name(symbol, free.first())
			free &= free - 1
		default:
			continue
		}
		c[position] = renamed.symbol[symbol]
	}
	return c
}

// leads reports whether no relabelling turns the guess into an earlier code.
func (s *symmetry) leads(guess code) bool {
	for i := range s.keep {
		image := s.keep[i].apply(guess, s.sp.length)
		// The first symbol mostly decides, and lowest changes it only if it is dead or free.
		if (s.dead | s.free).has(image[0]) || image[0] == guess[0] {
			image = s.lowest(image)
		}
		if compareCodes(image, guess) < 0 {
			return false
		}
	}
	return true
}

// guesses lists the legal guesses that lowest leaves alone, the preferred first.
// It returns nil if there are more than limit.
func (s *symmetry) guesses(limit int) []code {
	n := s.countGuesses(limit)
	if n > limit {
		return nil
	}
	if s.sp.words != nil {
		return slices.Clone(s.sp.words.guesses)
	}
	list := make([]code, 0, n)
	var guess code
	var fill func(position int, open, dead, free symbolSet)
	fill = func(position int, open, dead, free symbolSet) {
		if position == s.sp.length {
			list = append(list, guess)
			return
		}
		for choices := open | dead&-dead | free&-free; choices != 0; choices &= choices - 1 {
			bit := choices & -choices
			guess[position] = bit.first()
			if s.sp.rules.GuessRepeats {
				fill(position+1, open|bit, dead, free&^bit)
			} else {
				fill(position+1, open&^bit, dead&^bit, free&^bit)
			}
		}
	}
	fill(0, s.sp.allSymbols()&^s.dead&^s.free, s.dead, s.free)
	return list
}

// kindsOfGuess returns the lowest of each lot of guesses that differ in names
// alone, or nil if that means looking at more than limit.
func (p *Position) kindsOfGuess(limit int) []code {
	sym := p.symmetry()
	return slices.DeleteFunc(sym.guesses(limit), func(guess code) bool { return !sym.leads(guess) })
}

// countGuesses returns how many codes guesses would list, or some number above limit.
func (s *symmetry) countGuesses(limit int) int {
	if s.sp.words != nil {
		return len(s.sp.words.guesses)
	}
	var count func(left, open, dead, free int) int
	count = func(left, open, dead, free int) int {
		if left == 0 {
			return 1
		}
		var n int64
		spent := 1
		if s.sp.rules.GuessRepeats {
			spent = 0
		}
		if open > 0 {
			n += int64(open) * int64(count(left-1, open-spent, dead, free))
		}
		if dead > 0 {
			n += int64(count(left-1, open, dead-spent, free))
		}
		if free > 0 {
			n += int64(count(left-1, open+1-spent, dead, free-1))
		}
		return int(min(n, int64(limit)+1))
	}
	return count(s.sp.length, len(s.sp.symbols)-s.dead.size()-s.free.size(), s.dead.size(), s.free.size())
}

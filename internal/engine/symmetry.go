package engine

import (
	"iter"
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

// keeps names more symbols so that the guess stays as it is, if that can be done.
func (r *relabelling) keeps(guess code, length int) bool {
	for position, s := range guess[:length] {
		image := guess[r.position[position]]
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
	sym := symmetry{sp: p.sp, dead: p.sp.allSymbols() &^ live, free: live}
	sym.keep = relabellings(p.sp)[1:]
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
	next := symmetry{sp: s.sp, dead: s.dead, free: s.free &^ s.sp.symbolsOf(guess)}
	for _, r := range s.keep {
		if r.keeps(guess, s.sp.length) {
			next.keep = append(next.keep, r)
		}
	}
	return next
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
		// The first symbol mostly decides, and lowest changes it only if it is
		// dead or free.
		if (s.dead | s.free).has(image[0]) || image[0] == guess[0] {
			image = s.lowest(image)
		}
		if compareCodes(image, guess) < 0 {
			return false
		}
	}
	return true
}

// guesses yields the legal guesses that lowest leaves alone, the preferred first.
func (s *symmetry) guesses() iter.Seq[code] {
	if s.sp.words != nil {
		return slices.Values(s.sp.words.guesses)
	}
	return s.guessesFrom(s.sp.stock(), false)
}

// stock returns the copies of each symbol that a guess may hold.
func (sp *space) stock() (m matcher) {
	m.held = sp.allSymbols()
	for s := range m.copies {
		m.copies[s] = 1
		if sp.rules.GuessRepeats {
			m.copies[s] = game.MaxLength
		}
	}
	return m
}

// guessesFrom yields those guesses that can be made of the stock; if
// sorted, one order of each choice of symbols.
func (s *symmetry) guessesFrom(stock matcher, sorted bool) iter.Seq[code] {
	return func(yield func(code) bool) {
		var guess code
		wanted := true
		var fill func(position int, left, dead, free symbolSet)
		fill = func(position int, left, dead, free symbolSet) {
			if position == s.sp.length {
				wanted = yield(guess)
				return
			}
			choices := left & (^s.dead&^free | dead&-dead | free&-free)
			for ; choices != 0 && wanted; choices &= choices - 1 {
				bit := choices & -choices
				guess[position] = bit.first()
				var gone symbolSet
				stock.copies[bit.first()]--
				if stock.copies[bit.first()] == 0 {
					gone = bit
				}
				next := left &^ gone
				if sorted {
					next &^= bit - 1
				}
				fill(position+1, next, dead&^gone, free&^bit)
				stock.copies[bit.first()]++
			}
		}
		fill(0, stock.held, s.dead, s.free)
	}
}

// countGuesses returns how many codes guesses would yield.
func (s *symmetry) countGuesses() int64 {
	if s.sp.words != nil {
		return int64(len(s.sp.words.guesses))
	}
	spent := int64(1)
	if s.sp.rules.GuessRepeats {
		spent = 0
	}
	var count func(left int, open, dead, free int64) int64
	count = func(left int, open, dead, free int64) int64 {
		if left == 0 {
			return 1
		}
		return open*count(left-1, open-spent, dead, free) +
			min(dead, 1)*count(left-1, open, dead-spent, free) +
			min(free, 1)*count(left-1, open+1-spent, dead, free-1)
	}
	dead, free := int64(s.dead.size()), int64(s.free.size())
	return count(s.sp.length, int64(len(s.sp.symbols))-dead-free, dead, free)
}

// kindsOfGuess returns the lowest of each lot of guesses that differ
// in names alone.
func (s *symmetry) kindsOfGuess() []code {
	all := slices.Collect(s.guesses())
	return slices.DeleteFunc(all, func(guess code) bool { return !s.leads(guess) })
}

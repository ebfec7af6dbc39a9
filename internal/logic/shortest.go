package logic

// The first line of reasoning takes whatever is easiest next, needed or not,
// and pruning can't straighten its detours. So it is only a draft, and the way
// that a reader gets is searched for: the cheapest ways are carried on first,
// but only a few of those that leave the same doubt. Every move lessens the
// doubt, so the search is short, and it always arrives.

import "slices"

const (
	// wayBudget is the work that one search may take. A long record gets a narrower search, or keeps its draft.
	wayBudget = 50_000
	// widest is the most ways that are carried on with the same doubt.
	widest = 12
	// whatIfWidth is the same inside a what-if, where there are few turnings.
	whatIfWidth = 2
	// mostAtAGlance is the steps of a what-if for which no shorter one is looked for.
	mostAtAGlance = 3
	// rewordingBudget is the work that one explanation may spend on shorter what-ifs.
	rewordingBudget = 100_000
)

// whatIfLimits are the costs within which shorter what-ifs are looked for: about two, four and six steps.
var whatIfLimits = []int{28, 46, 64}

// leastCost is that of the cheapest move.
const leastCost = 7

// baseCost is roughly the words of each form's sentence, with something added where it is hard to see.
var baseCost = map[Form]int{
	NoLeadingZero: 7, Length: 9, LastPosition: 6, NoPosition: 10, LastSymbol: 9, LastMember: 6, Copies: 9, AllPlaced: 9, Listed: 16,
	Present: 8, Placed: 8, Misplaced: 12, Confined: 14,
	Rest: 14, Compare: 14, ComparePlaced: 16, Assumption: 10, Trial: 500,
}

// cost is what a move asks of its reader. A what-if must be held in the head, so its length counts more than once.
func (m *move) cost() int {
	if m.form == Assumption {
		return baseCost[m.form] + totalCost(m.inner) + 2*len(m.inner)*len(m.inner)
	}
	perNeed := 1
	if m.form == Placed || m.form == Misplaced || m.form == Listed {
		perNeed = 3 // each is a clause, and not an item in a list
	}
	return baseCost[m.form] + len(m.turns)*len(m.turns) + perNeed*len(m.needs) + 2*m.takenAway
}

func totalCost(moves []move) int {
	n := 0
	for i := range moves {
		n += moves[i].cost()
	}
	return n
}

// way returns a short way from some given claims to the goals, or to the
// contradiction in which the line ends. It needs no harder technique than the line does.
func (r *reasoner) way(given []claim, l *line, goals []claim) []move {
	draft := r.tidy(given, l.moves, goals, keepNone)
	arguments := r.basics
	if slices.ContainsFunc(draft, func(m move) bool { return m.isHard() }) {
		arguments = slices.Concat(r.basics, r.sums(), r.whatIfsFor(l, draft))
	}
	arrived := func(k *knowledge) bool { return !l.broken() && k.holdsAll(goals) }
	k := r.knowing(given)
	found, ok := r.shortest(k, arguments, arrived, totalCost(draft), min(wayBudget/(len(arguments)*k.doubt()+1), widest))
	if !ok {
		return draft
	}
	for i, m := range found {
		if m.form == Assumption { // more may be known by now, so that it needs fewer steps
			found[i] = r.refutation(k, m.assume, m.inner)
		}
		k.learn(m.gives...)
	}
	return r.tidy(given, found, goals, keepNone)
}

// A stop is a place in the search: what is known after the argument of each stop before it.
type stop struct {
	knowledge
	before *stop
	by     argument
}

// shortest returns the cheapest moves that it finds, within a limit, to where it has arrived or to a contradiction.
func (r *reasoner) shortest(start knowledge, arguments []argument, arrived func(*knowledge) bool, limit, width int) ([]move, bool) {
	type turning struct {
		from *stop
		by   argument
	}
	byCost := make([][]turning, limit+1)
	byDoubt := make([][]*stop, start.doubt()+1)
	m := &r.scratch
	carryOn := func(from *stop, cost int) {
		r.work += len(arguments)
		for _, a := range arguments {
			if !a.examine(&from.knowledge, m) {
				continue
			}
			if total := cost + m.cost(); total <= limit {
				byCost[total] = append(byCost[total], turning{from, a})
			}
		}
	}
	carryOn(&stop{knowledge: start}, 0)
	var k knowledge
	for cost := 0; cost <= limit && r.ctx.Err() == nil; cost++ {
		for _, t := range byCost[cost] {
			t.by.examine(&t.from.knowledge, m)
			k = t.from.knowledge
			k.learn(m.gives...)
			if m.broken() || arrived(&k) {
				return (&stop{k, t.from, t.by}).moves(), true
			}
			peers := &byDoubt[min(k.doubt(), len(byDoubt)-1)]
			if len(*peers) < width && cost+leastCost <= limit && !slices.ContainsFunc(*peers, func(s *stop) bool { return s.knowledge == k }) {
				next := &stop{k, t.from, t.by}
				*peers = append(*peers, next)
				carryOn(next, cost)
			}
		}
	}
	return nil, false
}

func (s *stop) moves() []move {
	if s.before == nil {
		return nil
	}
	var m move
	s.by.examine(&s.before.knowledge, &m)
	return append(s.before.moves(), m)
}

// whatIfsFor returns a draft's what-ifs and trials as arguments, with the shortest what-ifs that could stand in for them.
func (r *reasoner) whatIfsFor(l *line, draft []move) []argument {
	var pool []argument
	for _, m := range draft {
		if m.form == Assumption || m.form == Trial {
			pool = append(pool, &m)
		}
	}
	if !slices.ContainsFunc(draft, func(m move) bool { return len(m.inner) > mostAtAGlance }) {
		return pool
	}
	k := r.blank
	enough := r.work + rewordingBudget
	for limits := whatIfLimits; len(limits) > 0 && r.settle(&k, Sum); {
		stuck := k
		for _, assumed := range stuck.undecidedClaims() {
			if r.work > enough || k.solved() || !k.undecided(assumed) || !l.holds(assumed.opposite()) {
				continue
			}
			if m, ok := r.shortRefutation(k, assumed, limits[0]); ok {
				pool = append(pool, &m)
				k.learn(m.gives...)
				r.settle(&k, Sum)
			}
		}
		if k == stuck {
			limits = limits[1:]
		}
	}
	return pool
}

// shortRefutation follows an assumption to the nearest contradiction, if there is one within a cost.
func (r *reasoner) shortRefutation(k knowledge, assumed claim, limit int) (move, bool) {
	supposed := k
	supposed.learn(assumed)
	inner, ok := r.shortest(supposed, slices.Concat(r.basics, r.sums()), func(*knowledge) bool { return false }, limit, whatIfWidth)
	if !ok {
		return move{}, false
	}
	return r.refutation(k, assumed, inner), true
}

// examine makes an argument of a move that has been found already.
func (found *move) examine(k *knowledge, m *move) bool {
	isNew := func(c claim) bool { return k.undecided(c) }
	if !k.holdsAll(found.needs) || !found.broken() && !slices.ContainsFunc(found.gives, isNew) {
		return false
	}
	needs := append(m.needs[:0], found.needs...)
	gives := append(m.gives[:0], found.gives...)
	*m = *found
	m.needs = needs
	m.gives = gives
	return true
}

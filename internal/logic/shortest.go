package logic

// The first line of reasoning takes whatever is easiest next, needed or not,
// and pruning can't straighten its detours. So it is only a draft, and the way
// that a reader gets is searched for: the cheapest ways are carried on first,
// but only a few of those that leave the same doubt. Every move lessens the
// doubt, so the search is short, and it always arrives.

import "slices"

const (
	// wayBudget is the work that one search may take.
	// A long record gets a narrower search, or keeps its draft.
	wayBudget = 50_000
	// widest is the most ways that are carried on with the same doubt.
	widest = 12
	// whatIfWidth is the same inside a what-if, where there are few turnings.
	whatIfWidth = 2
	// mostAtAGlance is the steps of a what-if for which no shorter one is looked for.
	mostAtAGlance = 3
	// leastCost is that of the cheapest move.
	leastCost = 7
	// rewordingBudget is the work that one explanation may spend on shorter what-ifs.
	rewordingBudget = 100_000
)

// whatIfLimits are the costs within which shorter what-ifs are looked for:
// about two, four and six steps.
var whatIfLimits = []int{28, 46, 64}

// cost is what a move asks of its reader.
// A what-if must be held in the head, so its length counts more than once.
func (m *move) cost() int {
	if m.form == Assumption {
		return forms[m.form].cost + total(m.inner, (*move).cost) + 2*len(m.inner)*len(m.inner)
	}
	perNeed := 1
	if m.form == Placed || m.form == Misplaced || m.form == Listed {
		perNeed = 3 // each is a clause, and not an item in a list
	}
	return forms[m.form].cost + len(m.turns)*len(m.turns) + perNeed*len(m.needs) + 2*m.takenAway
}

// way returns a short way from some given claims to the goals, or to the
// contradiction in which the line ends. It needs no harder technique than the line does.
func (r *reasoner) way(given []claim, l *line, goals []claim) []move {
	draft := r.tidy(given, l.moves, goals, keepNone)
	arguments := r.basics
	if slices.ContainsFunc(draft, isHard) {
		arguments = slices.Concat(r.basics, r.sums(), r.whatIfsFor(l, draft))
	}
	k := r.blank.with(given...)
	width := min(wayBudget/(len(arguments)*k.doubt()+1), widest)
	found := r.shortest(k, arguments, goals, total(draft, (*move).cost), width)
	if found == nil {
		return draft
	}
	for i, m := range found {
		found[i] = r.abridged(k, m)
		k.learn(m.gives...)
	}
	return r.tidy(given, found, goals, keepNone)
}

// A turning is where a way goes on: an argument,
// and what the turnings before it have made known.
type turning struct {
	examine argument
	known   *knowledge
	before  *turning
}

// shortest returns the cheapest moves that it finds,
// within a limit, to a contradiction or to any goals.
func (r *reasoner) shortest(start *knowledge, arguments []argument, goals []claim, limit, width int) []move {
	byCost := make([][]turning, limit+1)
	byDoubt := make([][]*knowledge, start.doubt()+1)
	m := &r.scratch
	carryOn := func(k *knowledge, before *turning, cost int) {
		r.work += len(arguments)
		for _, examine := range arguments {
			if !examine(k, m) {
				continue
			}
			if sum := cost + m.cost(); sum <= limit {
				byCost[sum] = append(byCost[sum], turning{examine, k, before})
			}
		}
	}
	carryOn(start, nil, 0)
	for cost := 0; cost <= limit && r.ctx.Err() == nil; cost++ {
		for i, t := range byCost[cost] {
			t.examine(t.known, m)
			k := t.known.with(m.gives...)
			if m.broken() || len(goals) > 0 && k.holdsAll(goals) {
				return t.moves()
			}
			peers := &byDoubt[k.doubt()]
			isSame := func(peer *knowledge) bool { return *peer == *k }
			if len(*peers) < width && cost+leastCost <= limit && !slices.ContainsFunc(*peers, isSame) {
				kept := k.with() // only these few outlive the loop
				*peers = append(*peers, kept)
				carryOn(kept, &byCost[cost][i], cost)
			}
		}
	}
	return nil
}

func (t *turning) moves() []move {
	if t == nil {
		return nil
	}
	var m move
	t.examine(t.known, &m)
	return append(t.before.moves(), m)
}

// whatIfsFor returns a draft's what-ifs and trials as arguments,
// with the shortest what-ifs that could stand in for them.
func (r *reasoner) whatIfsFor(l *line, draft []move) (pool []argument) {
	for _, m := range draft {
		if m.form == Assumption || m.form == Trial {
			pool = append(pool, m.again)
		}
	}
	if !slices.ContainsFunc(draft, func(m move) bool { return len(m.inner) > mostAtAGlance }) {
		return pool
	}
	k := r.blank.with()
	enough := r.work + rewordingBudget
	for limits := whatIfLimits; len(limits) > 0 && r.settle(k, Sum); {
		stuck := *k
		for _, assumed := range stuck.undecidedClaims() {
			isWrong := k.undecided(assumed) && l.holds(assumed.opposite())
			if r.work > enough || k.solved() || !isWrong {
				continue
			}
			if m := r.shortRefutation(k, assumed, limits[0]); m != nil {
				pool = append(pool, m.again)
				k.learn(m.gives...)
				r.settle(k, Sum)
			}
		}
		if *k == stuck {
			limits = limits[1:]
		}
	}
	return pool
}

// shortRefutation follows an assumption to the nearest contradiction,
// or returns nil if none is within a cost.
func (r *reasoner) shortRefutation(k *knowledge, assumed claim, limit int) *move {
	inner := r.shortest(k.with(assumed), slices.Concat(r.basics, r.sums()), nil, limit, whatIfWidth)
	if inner == nil {
		return nil
	}
	return new(r.refutation(k, assumed, inner))
}

package engine

import "sync/atomic"

// A setKey names a set of candidates: the sum of a random number for each.
type setKey struct{ a, b uint64 }

func (k setKey) plus(other setKey) setKey { return setKey{k.a + other.a, k.b + other.b} }

// A bound is a total that a set of candidates can't beat. If exact, it reaches it.
type bound struct {
	cost  int
	exact bool
}

// A cache remembers bounds in fixed memory, and needs no locks: an entry's
// check word covers its value, so that a torn entry matches no key.
type cache []bucket

// A bucket fills one line of the processor's cache.
type bucket [4]struct{ check, value atomic.Uint64 }

const valueBits = 28

func (c cache) bucket(key setKey) *bucket { return &c[key.b&uint64(len(c)-1)] }

func (c cache) get(key setKey) (bound, bool) {
	b := c.bucket(key)
	for i := range b {
		value := b[i].value.Load()
		if b[i].check.Load()^value == key.a && value>>valueBits == key.b>>valueBits {
			return bound{int(value % (1 << valueBits) >> 1), value&1 != 0}, true
		}
	}
	return bound{}, false
}

// put replaces the key's entry, or else the cheapest, which is the
// quickest to work out again.
func (c cache) put(key setKey, known bound) {
	b := c.bucket(key)
	victim := 0
	least := uint64(1 << valueBits)
	for i := range b {
		value := b[i].value.Load()
		if b[i].check.Load()^value == key.a {
			victim = i
			break
		}
		if cost := value % (1 << valueBits); cost < least {
			victim = i
			least = cost
		}
	}
	value := key.b>>valueBits<<valueBits | uint64(min(known.cost, impossible))<<1
	if known.exact {
		value |= 1
	}
	b[victim].value.Store(value)
	b[victim].check.Store(key.a ^ value)
}

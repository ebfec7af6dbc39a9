package room

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

var partyNames = []string{"ann", "bob", "cy", "di"}

// A party does whatever can be done in a room, allowed or not, in any order.
type party struct {
	*table
	random  *rand.Rand
	knower  string          // who typed the secret of the newest race
	history []Placing       // the results, as they were last seen
	boards  map[int]string  // of each round, as they were first seen
	met     map[string]bool // the results that have come up
}

func pick[T any](random *rand.Rand, items ...T) T { return items[random.IntN(len(items))] }

func (p *party) room() *room {
	p.look("stranger")
	return p.rooms[p.code]
}

func (p *party) hostName() string { return p.room().seat(p.room().Host).Player }

func (p *party) act() {
	name := pick(p.random, partyNames...)
	likelyHost := pick(p.random, name, p.hostName(), p.hostName())
	seat := p.random.IntN(len(partyNames) + 1)
	switch p.random.IntN(24) {
	case 0, 1, 2:
		_ = p.join(name)
	case 3:
		_ = p.do(name, Leave, Order{})
	case 4:
		_ = p.do(name, Rename, Order{Name: pick(p.random, "May", "Li")})
	case 5:
		p.cut(func() error { return p.do(likelyHost, Remove, Order{Seat: seat}) })
	case 6, 7:
		_ = p.do(likelyHost, Readmit, Order{Seat: seat})
	case 8:
		_ = p.do(likelyHost, HandOver, Order{Seat: seat})
	case 9:
		p.now = p.now.Add(longestAway)
		_ = p.do(name, HandOver, Order{Seat: 0})
	case 10:
		p.cut(func() error { return p.do(likelyHost, End, Order{}) })
	case 11:
		_ = p.do(name, Hide, Order{Secret: pick(p.random, "2468", "579")})
	case 12:
		_ = p.do(likelyHost, Choose, p.choice())
	case 13:
		p.restart()
	case 14, 15, 16:
		p.startAny(likelyHost)
	default:
		p.move(name)
	}
}

func (p *party) choice() Order {
	return Order{Game: pick(p.random, "", "digits", "lock"), Changes: setup.Changes{Tries: new(2 + p.random.IntN(2))}}
}

func (p *party) startAny(name string) {
	opening := p.choice()
	opening.Secret = pick(p.random, "", "", "7408")
	opening.Watch = p.random.IntN(4) == 0
	opening.KeepOpen = p.random.IntN(4) == 0
	if p.random.IntN(5) == 0 {
		opening.Game, opening.Puzzle = "lock", true
	}
	if p.start(name, opening) != nil {
		return
	}
	p.knower = ""
	if opening.Secret != "" && p.room().Kind == Race {
		p.knower = name
	}
}

func (p *party) move(name string) {
	e := p.room().entryWithKey(p.look(name).Key)
	if e == nil {
		return
	}
	wrong := string(must(setup.RandomSecret(p.room().Round.Rules, p.host.Random)))
	p.now = p.now.Add(time.Duration(p.random.IntN(3)) * time.Second)
	_ = p.try(name, pick(p.random, wrong, wrong, wrong, string(e.Secret), string(e.Secret), "giveup"))
}

// cut checks that what a host does to a duel gives nobody a result, and takes no found secret from a racer.
func (p *party) cut(action func() error) {
	before := p.look("stranger")
	_ = action()
	after := p.look("stranger")
	if before.Over || !after.Over {
		return
	}
	for _, s := range before.Seats {
		at := slices.IndexFunc(after.Boards, func(b Placing) bool { return b.Seat == s.Seat })
		switch {
		case at >= 0 && before.Kind == Duel && (after.Boards[at].Result != play.Void || after.Boards[at].Total != s.Total):
			p.Fatalf("a duel that was cut short counts: %+v", after.Boards)
		case s.Found && before.Kind == Race && (at < 0 || after.Boards[at].Rank != s.Rank):
			p.Fatalf("%+v has become %+v", s, after.Boards)
		}
	}
}

func (p *party) sights() (all []string) {
	for _, name := range partyNames {
		sight := p.look(name)
		sight.HostAway = false
		all = append(all, string(must(json.Marshal(sight))))
	}
	return all
}

func (p *party) restart() {
	before := p.sights()
	p.kill()
	if after := p.sights(); !slices.Equal(before, after) {
		p.Fatalf("a restart made\n%s\nof\n%s", after, before)
	}
}

// checkSecrecy holds each sight to having no code but the one that its player hides.
func (p *party) checkSecrecy() {
	r := p.room()
	if !r.Round.isOpen() {
		return
	}
	for _, name := range append([]string{"stranger"}, partyNames...) {
		sight := p.peek(name)
		shown := string(must(json.Marshal(sight)))
		if name == p.knower && sight.Key != "" {
			p.Fatalf("%s plays for the secret that they set", name)
		}
		for _, e := range r.Round.Entries {
			isOwn := r.seat(e.Seat).Player == name
			hidden := []game.Code{e.Secret}
			for _, turn := range e.state.Turns {
				hidden = append(hidden, turn.Guess)
			}
			leaks := func(code game.Code) bool { return code != sight.Mine && strings.Contains(shown, `"`+string(code)+`"`) }
			if slices.ContainsFunc(hidden, leaks) || !isOwn && strings.Contains(shown, e.Key) || sight.Given != nil {
				p.Fatalf("%s sees %s", name, shown)
			}
			if isOwn && p.unrefereed(name, e.Key).State().Secret != "" {
				p.Fatalf("the game of %s tells its secret", name)
			}
		}
		if sight.Mine != "" && (r.Kind == Race || sight.Mine != r.rivalOf(r.entryOf(sight.Seat)).Secret) {
			p.Fatalf("%s sees %s", name, shown)
		}
	}
}

// peek is a look by which the host does not count as present.
func (p *party) peek(name string) Sight {
	s := p.rooms[p.code]
	defer func(seen time.Time) { s.hostSeen = seen }(s.hostSeen)
	return p.look(name)
}

// checkThePast holds the rounds that are over to how they ended, in the results, the totals and the players' histories.
func (p *party) checkThePast() {
	r := p.room()
	if len(r.seated()) == 0 {
		return
	}
	results := must(p.Results(p.code, p.hostName()))
	if len(results) < len(p.history) || len(p.history) > 0 && !reflect.DeepEqual(results[:len(p.history)], p.history) {
		p.Fatalf("the results\n%+v\nhave become\n%+v", p.history, results)
	}
	p.history = results
	totals := map[int]Total{}
	for _, placing := range results {
		totals[placing.Seat] = placing.Total
		p.met[string(placing.Result)] = true
	}
	sight := p.look("stranger")
	for _, s := range sight.Seats {
		if s.Total != totals[s.Seat] {
			p.Fatalf("%+v, but the results give %+v", s, totals[s.Seat])
		}
	}
	if !sight.Over {
		return
	}
	boards := fmt.Sprint(sight.Game, sight.Secret, sight.Given, sight.Boards)
	if first, seen := p.boards[sight.Round]; seen && first != boards {
		p.Fatalf("%s has become %s", first, boards)
	}
	p.boards[sight.Round] = boards
	for _, b := range sight.Boards {
		own := p.unrefereed(r.seat(b.Seat).Player, r.entryOf(b.Seat).Key).State()
		if own.Result != b.Result || own.Score != b.Score || own.Guesses != b.Guesses || own.Secret != b.Secret {
			p.Fatalf("the room has %+v, and the history %+v", b, own)
		}
	}
}

func TestWhateverIsDoneNothingLeaksAndWhatIsOverStays(t *testing.T) {
	met := map[string]bool{}
	for seed := range uint64(40) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			tb := newTable(t, pick(random, Race, Duel), partyNames[:2]...)
			p := &party{table: tb, random: random, boards: map[int]string{}, met: met}
			for range 300 {
				p.act()
				p.checkSecrecy()
				p.checkThePast()
			}
		})
	}
	if len(met) != 4 {
		t.Errorf("only these results came up: %v", met)
	}
}

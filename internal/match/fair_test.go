package match

import (
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

func counted(t *testing.T, h Host) (plays int) {
	stats := must(h.Stats(t.Context()))
	for _, s := range stats.Games {
		plays += s.Played
	}
	for _, s := range stats.Puzzles {
		plays += s.Played
	}
	for _, s := range stats.Duels {
		plays += s.Won + s.Drawn + s.Lost
	}
	return plays
}

func TestAKnownSecretIsPractice(t *testing.T) {
	seed := new(int64(4))
	for _, c := range []struct {
		setup Setup
		want  int // of three goes
	}{
		{Setup{}, 3},
		{Setup{Seed: seed}, 0},
		{Setup{Duel: true}, 3},
		{Setup{Duel: true, Secret: new("7408")}, 0},
		{Setup{Duel: true, Seed: seed}, 0},
		{Setup{Puzzle: true}, 3},
		{Setup{Puzzle: true, Seed: seed}, 1},
		{Setup{Puzzle: true, Daily: true}, 1},
	} {
		h := newHost(t, new(time.Now()))
		// All are begun before any is played, which must not make each a first go.
		var matches []*Match
		for range 3 {
			matches = append(matches, must(h.Start(t.Context(), c.setup)))
		}
		for _, m := range matches {
			_ = try(m, Guess{Text: string(m.play.Secret)}) // a daily has moved on
		}
		if got := counted(t, h); got != c.want {
			t.Errorf("%+v: %d count", c.setup, got)
		}
	}
}

func TestTodaysPuzzleIsNotPrinted(t *testing.T) {
	now := time.Date(2026, 3, 20, 12, 0, 0, 0, time.Local)
	h := newHost(t, &now)
	for date, want := range map[string]error{"": refuse.TodaysAnswer, "2026-03-20": refuse.TodaysAnswer, "2026-03-19": nil} {
		if _, err := h.MakePuzzle(t.Context(), Setup{Daily: true, Date: date}, 1); err != want {
			t.Errorf("%q: %v", date, err)
		}
	}
	_, offset := now.Zone()
	now = now.In(time.FixedZone("a visitor's tomorrow", offset+14*3600))
	if _, err := h.MakePuzzle(t.Context(), Setup{Daily: true, Date: "2026-03-20"}, 1); err != refuse.TodaysAnswer {
		t.Errorf("from tomorrow: %v", err)
	}
}

// Two devices play one daily, in any order, and swap exports. The first ending is then the date's only attempt on both.
func TestOneDateHasOneAttempt(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		now := time.Date(2026, 3, 20, 8, 0, 0, 0, time.UTC)
		hosts := []Host{newHost(t, &now), newHost(t, &now)}
		hosts[1].Random = rand.NewChaCha8([32]byte{1})
		var first State
		for step := 0; step < 8 || first.Key == ""; step++ {
			now = now.Add(time.Minute)
			here := random.IntN(2)
			m := must(hosts[here].Start(t.Context(), Setup{Daily: true}))
			moves := []Action{Guess{Text: "0123"}, Guess{Text: "0456"}, Guess{Text: string(m.play.Secret)}, GiveUp}
			_ = try(m, moves[random.IntN(len(moves))])
			if m.Over() && first.Key == "" {
				first = m.State()
			}
			if random.IntN(3) == 0 {
				transfer(t, hosts[here], hosts[1-here])
			}
		}
		transfer(t, hosts[0], hosts[1])
		transfer(t, hosts[1], hosts[0])
		for _, h := range hosts {
			stats := must(h.Stats(t.Context())).Games["digits"]
			attempt := must(h.Start(t.Context(), Setup{Daily: true})).State()
			agrees := stats.Played == 1 && len(stats.Costs) <= 1 && (stats.Streak == 1) == (first.Result == game.Won)
			if _, err := h.Resume(); err != refuse.NothingToResume || attempt.Key != first.Key || !agrees {
				t.Fatalf("seed %d: %s ended first, but %s counts, with %+v; resume: %v", seed, first.Key, attempt.Key, stats, err)
			}
			attempts := 0
			must(h.List(Listing{}, func(s State) error {
				if !s.Replay {
					attempts++
				}
				return nil
			}))
			if attempts != 1 {
				t.Fatalf("seed %d: the history lists %d attempts", seed, attempts)
			}
		}
	}
}

func TestAStreakNeedsAWinWithinADay(t *testing.T) {
	for taken, want := range map[time.Duration]int{24 * time.Hour: 1, 24*time.Hour + time.Second: 0} {
		now := time.Date(2026, 3, 20, 8, 0, 0, 0, time.UTC)
		m := must(newHost(t, &now).Start(t.Context(), Setup{Daily: true}))
		now = now.Add(taken)
		win(m)
		if streak := *m.Ending().Streak; streak != want {
			t.Errorf("after %v the streak is %d", taken, streak)
		}
	}
}

func TestEveryRivalObeysHardMode(t *testing.T) {
	h := newHost(t, new(time.Now()))
	for _, level := range setup.Levels {
		for seed := range int64(6) {
			m := must(h.Start(t.Context(), Setup{Duel: true, Hard: true, Level: level, Seed: &seed}))
			for i := int64(0); !m.Over(); i++ {
				err := try(m, Guess{Text: string(m.play.Rules.Secret(i))})
				if err != nil && !errors.Is(err, refuse.Hard) {
					t.Fatal(err)
				}
			}
			record := rivalRecord(m)
			for i, turn := range m.State().Duel.Turns {
				record.Turns = m.State().Duel.Turns[:i]
				if broken, _ := record.Broken(turn.Guess); broken > 0 {
					t.Fatalf("%s, seed %d: %s breaks turn %d", level, seed, turn.Guess, broken)
				}
			}
		}
	}
}

// However many clues were slips, and in whatever order they are corrected, the truth lets the duel go on.
func TestTrueCorrectionsAreAlwaysTaken(t *testing.T) {
	const secret = "7408"
	h := newHost(t, new(time.Now()))
	clashes := 0
	for seed := range int64(60) {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		m := must(h.Start(t.Context(), Setup{Duel: true, InHead: true, Level: setup.Easy, Seed: &seed}))
		for range 5 {
			must(0, try(m, Guess{Text: "0123"}))
			for m.State().Duel.Pending != "" {
				present := random.IntN(4)
				_ = try(m, Reply{Clue: game.Clue{Present: present, Placed: random.IntN(present + 1)}})
				if random.IntN(50) == 0 { // perhaps only a win is left
					break
				}
			}
			if m.State().Duel.Pending != "" {
				break
			}
		}
		turns := m.State().Duel.Turns
		for _, i := range random.Perm(len(turns)) {
			must(0, try(m, Reply{i + 1, game.Compare(secret, turns[i].Guess)}))
			m = must(h.Open(m.play.Key))
			if m.State().Duel.Awaits == play.PlayerCorrects {
				clashes++
				if err := try(m, Guess{Text: "0123"}); !errors.Is(err, refuse.CluesClash) {
					t.Fatalf("seed %d: a guess while the clues clash: %v", seed, err)
				}
			}
		}
		if d := m.State().Duel; d.Awaits == play.PlayerCorrects || len(d.Doubted) > 0 {
			t.Fatalf("seed %d: the true clues are doubted: %+v", seed, d)
		}
	}
	if clashes == 0 {
		t.Error("no correction clashed")
	}
}

func TestAllPlacedCanBeTakenBackButThenCountsForNothing(t *testing.T) {
	h := newHost(t, new(time.Now()))
	m := must(h.Start(t.Context(), Setup{Duel: true, InHead: true}))
	must(0, errors.Join(try(m, Guess{Text: "0123"}), try(m, Line{Text: "4A0B"})))
	if m.State().Result != game.Lost || counted(t, h) != 1 {
		t.Fatalf("%+v", m.State())
	}
	must(0, try(m, Line{Text: "fix 1 1A1B"}))
	win(m)
	for _, clue := range []string{"0A0B", "0A1B", "1A0B", "0A2B", "1A1B"} {
		_ = try(m, Line{Text: clue}) // one of them fits
	}
	if m.State().Result != game.Won || counted(t, h) != 0 || try(m, Line{Text: "fix 1 0A1B"}) == nil {
		t.Errorf("%+v", m.State())
	}
}

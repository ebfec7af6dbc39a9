package match

import (
	"errors"
	"math/rand/v2"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// newHost returns a host whose clock reads what now points to.
func newHost(t *testing.T, now *time.Time) Host {
	s := store.Open(t.TempDir())
	t.Cleanup(func() { s.Close() })
	return Host{Store: s, Now: func() time.Time { return *now }, Random: rand.NewChaCha8([32]byte{})}
}

func at(zone, clock string) time.Time {
	return must(time.ParseInLocation("2006-01-02 15:04", clock, must(time.LoadLocation(zone))))
}

func win(m *Match) { must(0, m.Guess(string(m.play.Secret))) }

func TestTheDailyFollowsTheLocalDate(t *testing.T) {
	for zone, clocks := range map[string][]string{
		"Europe/Berlin":   {"2026-03-29 00:30", "2026-03-30 00:30", "2026-10-25 00:30", "2026-10-26 00:30"},
		"America/Chicago": {"2026-07-04 23:00", "2026-12-31 23:00"},
	} {
		for _, clock := range clocks {
			m := must(newHost(t, new(at(zone, clock))).Start(Setup{Daily: true}))
			if date := clock[:10]; m.State().Date != date || m.play.Secret != setup.DailySecret("digits", date) {
				t.Errorf("%s at %s plays %s", zone, clock, m.State().Date)
			}
		}
	}
}

func TestStreaks(t *testing.T) {
	var now time.Time
	h := newHost(t, &now)
	daily := func(clock, date string) *Match {
		now = at("Europe/Berlin", "2026-03-"+clock)
		return must(h.Start(Setup{Daily: true, Date: date}))
	}
	expect := func(streak, best int) {
		t.Helper()
		if s := must(h.Stats())["digits"]; s.Streak != streak || s.BestStreak != best {
			t.Errorf("at %v the streak is %d, best %d; want %d, best %d", now, s.Streak, s.BestStreak, streak, best)
		}
	}
	win(daily("19 12:00", ""))
	late := daily("20 23:59", "")
	expect(1, 1)
	now = now.Add(2 * time.Minute)
	win(late)
	expect(2, 2)
	next := daily("21 00:02", "")
	if next.Over() || next.State().Date != "2026-03-21" {
		t.Errorf("after midnight: %+v", next.State())
	}
	must(0, next.Guess("1234"))
	if again := daily("21 09:00", ""); len(again.State().Turns) != 1 {
		t.Error("a second attempt began")
	} else if win(again); !daily("21 10:00", "").Over() {
		t.Error("a third attempt began")
	}
	expect(3, 3)

	daily("23 08:00", "")
	expect(0, 3)
	win(daily("23 09:00", "2026-03-22"))
	expect(0, 3)
	win(daily("25 09:00", "2026-03-23"))
	win(daily("25 10:00", ""))
	expect(1, 3)
	must(0, daily("26 10:00", "").GiveUp())
	expect(0, 3)
	for date, want := range map[string]error{"2026-03-27": ErrFutureDate, "2026-02-30": ErrBadDate, "yesterday": ErrBadDate} {
		if _, err := h.Start(Setup{Daily: true, Date: date}); err != want {
			t.Errorf("%s: %v", date, err)
		}
	}
}

func TestTwoWindowsCannotForkAGame(t *testing.T) {
	h := newHost(t, new(time.Now()))
	one := must(h.Start(Setup{Secret: new("7408")}))
	other := must(h.Resume())
	must(one.Ask(t.Context(), Hint))
	must(0, other.Note("1", store.Out))
	must(0, one.Guess("1234"))
	if err := other.Guess("5678"); err != ErrMovedOn {
		t.Errorf("a stale guess: %v", err)
	}
	must(0, other.Guess("9012"))
	if err := one.GiveUp(); err != ErrMovedOn {
		t.Errorf("a stale surrender: %v", err)
	}
	if s := must(h.Resume()).State(); len(s.Turns) != 2 || s.Turns[1].Guess != "9012" || !s.Assisted || s.Notes["1"] != store.Out || s.Secret != "" || s.ID != "" {
		t.Errorf("%+v", s)
	}
}

func TestEvilKeepsMostCandidatesAcrossResumes(t *testing.T) {
	h := newHost(t, new(time.Now()))
	for _, name := range []string{"digits", "mastermind"} {
		m := must(h.Start(Setup{Game: name, Evil: true}))
		var left []game.Code
		for index := range m.play.Rules.Secrets() {
			left = append(left, m.play.Rules.Secret(index))
		}
		for ; !m.Over(); m = must(h.Open(m.play.Key)) {
			guess, parts := left[0], map[game.Clue][]game.Code{}
			for _, code := range left {
				parts[game.Compare(code, guess)] = append(parts[game.Compare(code, guess)], code)
			}
			var want game.Clue
			for placed := range 5 {
				for present := placed; present < 5; present++ {
					if clue := (game.Clue{Present: present, Placed: placed}); len(parts[clue]) > len(parts[want]) {
						want = clue
					}
				}
			}
			must(0, m.Guess(string(guess)))
			if turns := m.State().Turns; turns[len(turns)-1].Clue != want {
				t.Fatalf("%s: %v, want %v last", name, turns, want)
			}
			left = parts[want]
		}
		if s := m.State(); s.ID != "" || s.Result == game.Won && len(left) != 1 {
			t.Errorf("%+v", s)
		}
	}
}

func TestHardNamesTheBrokenTurn(t *testing.T) {
	m := must(newHost(t, new(time.Now())).Start(Setup{Secret: new("7408"), Hard: true}))
	must(0, errors.Join(m.Guess("1234"), m.Guess("0156")))
	for guess, turn := range map[string]int{"5678": 1, "2056": 2, "0156": 2} {
		if got := Refuse(m.Guess(guess)); got != (Refusal{"hard", turn}) {
			t.Errorf("%s: %+v", guess, got)
		}
	}
	must(0, m.Guess(string(must(m.Ask(t.Context(), Hint)).Hint.Guess)))
}

func TestALateAnswerIsNotAccepted(t *testing.T) {
	m := must(newHost(t, new(time.Now())).Start(Setup{Secret: new("7408")}))
	question := m.Question(Hint)
	must(0, m.Guess("1234"))
	if err := m.Accept(must(question.Answer(t.Context()))); err == nil || m.State().Assisted {
		t.Error("it was")
	}
}

func TestAWordThatIsALegalGuessIsTheGuess(t *testing.T) {
	m := must(newHost(t, new(time.Now())).Start(Setup{Game: "letters", Changes: setup.Changes{Length: new(4)}}))
	for line, want := range map[string]Command{"exit": "", "Hint": "", "/exit": Exit, "／ＱＵＩＴ": Exit, "give up": GiveUp, "提示": Hint, "/放棄": GiveUp, "deduce\r": Deduce} {
		if got := must(m.Parse(line)); got != want {
			t.Errorf("%q is %q", line, got)
		}
	}
	if _, err := m.Parse("/word"); err != ErrUnknownCommand {
		t.Errorf("/word: %v", err)
	}
}

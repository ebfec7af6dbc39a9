package match

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

func TestWhoWinsADuel(t *testing.T) {
	h := newHost(t, new(time.Now()))
	rematch, want := "", play.Series{}
	for lines, result := range map[string]game.Result{
		"7408":                game.Playing,
		"7408 1234":           game.Won,
		"1234 1357":           game.Lost,
		"7408 1357":           play.Drawn,
		"1234 1234 5678 5678": play.Drawn,
		"giveup":              game.Lost,
		"1234 giveup":         game.Won,
	} {
		m := must(h.Start(t.Context(), Setup{
			Duel: true, Friend: true, Secret: new("7408"), Mine: new("1357"), Changes: setup.Changes{Tries: new(2)}, Rematch: rematch,
		}))
		for line := range strings.FieldsSeq(lines) {
			if s := m.State(); s.Secret != "" || s.Duel.Mine != "" {
				t.Errorf("%s: a secret is in view: %+v", lines, s)
			}
			must(0, try(m, Line{Text: line}))
			m = must(h.Open(m.State().Key))
		}
		want = want.With(result, 1)
		if s := m.State(); s.Result != result || s.Duel.Series != want {
			t.Errorf("%s: %s, at %+v", lines, s.Result, s.Duel.Series)
		}
		rematch = m.State().Again.Rematch
	}
	elsewhere := newHost(t, new(time.Now()))
	transfer(t, h, elsewhere)
	if stats := must(elsewhere.Stats(t.Context())); stats.Duels[play.Friend] != want || !stats.Games["digits"].Empty() {
		t.Errorf("%+v", stats)
	}
}

func TestARetryDoesNotPlayTheFriendsTurn(t *testing.T) {
	m := started(t, Setup{Duel: true, Friend: true})
	for _, guess := range []Guess{{Text: "0123", Turn: 1}, {Text: "0456", Turn: 1, Rival: true}} {
		must(0, errors.Join(try(m, guess), try(m, guess)))
	}
	if s := m.State(); len(s.Turns) != 1 || len(s.Duel.Turns) != 1 || try(m, Hint) != refuse.NoCoach {
		t.Errorf("%+v", s.Duel)
	}
}

func TestTheComputerPlaysByItsCluesAlone(t *testing.T) {
	h := newHost(t, new(time.Now()))
	for _, level := range setup.Levels {
		typed := must(h.Start(t.Context(), Setup{Duel: true, Level: level, Seed: new(int64(5)), Mine: new("7408")}))
		inHead := must(h.Start(t.Context(), Setup{Duel: true, Level: level, Seed: new(int64(5)), InHead: true}))
		for !typed.Over() {
			must(0, errors.Join(try(typed, Guess{Text: "0123"}), try(inHead, Guess{Text: "0123"})))
			if err := try(inHead, Guess{Text: "0123"}); !errors.Is(err, refuse.ClueAwaited) {
				t.Fatalf("a guess before the clue: %v", err)
			}
			inHead = must(h.Open(inHead.State().Key))
			must(0, try(inHead, Line{Text: game.Compare("7408", inHead.State().Duel.Pending).String()}))
		}
		a := typed.State()
		b := inHead.State()
		if !slices.Equal(a.Duel.Turns, b.Duel.Turns) || a.Result != b.Result || a.Secret != b.Secret {
			t.Errorf("%s: %v, and %v", level, a.Duel.Turns, b.Duel.Turns)
		}
	}
}

func TestAFalseClueIsNamedAndCanBeCorrected(t *testing.T) {
	m := started(t, Setup{Duel: true, Level: setup.Expert, Seed: new(int64(1)), InHead: true})
	must(0, try(m, Guess{Text: "0123"}))
	first := m.State().Duel.Pending
	secret := game.Code([]byte{first[1], first[0], first[2], first[3]})
	must(0, errors.Join(try(m, Line{Text: "0A0B"}), try(m, Guess{Text: "0124"})))

	refused, ok := errors.AsType[*FalseClue](try(m, Line{Text: "3A1B"}))
	if !ok || !slices.Equal(refused.Suspects, []int{2}) || len(m.State().Duel.Turns) != 1 {
		t.Fatalf("%+v", refused)
	}
	truth := game.Compare(secret, m.State().Duel.Pending)
	must(0, errors.Join(try(m, Line{Text: "fix 1 2A2B"}), try(m, Reply{Turn: 2, Clue: truth}), try(m, Reply{Turn: 2, Clue: truth})))
	if d := m.State().Duel; d.Turns[0].Clue != game.Compare(secret, first) || d.Awaits != play.PlayerGuesses {
		t.Errorf("%+v", d)
	}
	if err := try(m, Reply{Turn: 2, Clue: game.Clue{Present: 1, Placed: 3}}); err == nil {
		t.Error("an impossible clue was taken")
	}
}

func TestWhatIsNoClueIsRefusedWhileOneIsAwaited(t *testing.T) {
	m := started(t, Setup{Duel: true, InHead: true})
	must(0, try(m, Guess{Text: "0123"}))
	for _, line := range []string{"5678", "abcd", "fix 1", "fix 1 what", "!"} {
		if err := try(m, Line{Text: line}); err != refuse.ClueAwaited {
			t.Errorf("%q: %v", line, err)
		}
	}
}

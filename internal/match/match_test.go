package match

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/store/memory"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// newHost returns a host whose clock reads what now points to.
func newHost(t *testing.T, now *time.Time) Host {
	return Host{History: play.NewHistory(new(memory.Store)), Now: func() time.Time { return *now }, Random: rand.NewChaCha8([32]byte{})}
}

// started returns the first game of a new player.
func started(t *testing.T, s Setup) *Match {
	return must(newHost(t, new(time.Now())).Start(t.Context(), s))
}

// transfer imports one host's export into another.
func transfer(t *testing.T, from, to Host) {
	var exported bytes.Buffer
	must(from.Export(t.Context(), &exported))
	must(to.Import(t.Context(), &exported))
}

func at(zone, clock string) time.Time {
	return must(time.ParseInLocation("2006-01-02 15:04", clock, must(time.LoadLocation(zone))))
}

// try carries out an action, and returns why it was refused.
func try(m *Match, action Action) error {
	_, err := m.DoAndWait(context.Background(), action)
	return err
}

func win(m *Match) { must(0, try(m, Guess{Text: string(m.play.Secret)})) }

func TestTheDailyFollowsTheLocalDate(t *testing.T) {
	for zone, clocks := range map[string][]string{
		"Europe/Berlin":   {"2026-03-29 00:30", "2026-03-30 00:30", "2026-10-25 00:30", "2026-10-26 00:30"},
		"America/Chicago": {"2026-07-04 23:00", "2026-12-31 23:00"},
	} {
		for _, clock := range clocks {
			m := must(newHost(t, new(at(zone, clock))).Start(t.Context(), Setup{Daily: true}))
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
		return must(h.Start(t.Context(), Setup{Daily: true, Date: date}))
	}
	expect := func(streak, best int) {
		t.Helper()
		if s := must(h.Stats(t.Context())).Games["digits"]; s.Streak != streak || s.BestStreak != best {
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
	must(0, try(next, Guess{Text: "1234"}))
	if again := daily("21 09:00", ""); len(again.State().Turns) != 1 {
		t.Error("a second attempt began")
	}
	win(daily("21 09:30", ""))
	if !daily("21 10:00", "").Over() {
		t.Error("a third attempt began")
	}
	expect(3, 3)
	if streak := daily("21 11:00", "").Ending().Streak; streak == nil || *streak != 3 {
		t.Errorf("the ending's streak is %v", streak)
	}

	daily("23 08:00", "")
	expect(0, 3)
	win(daily("23 09:00", "2026-03-22"))
	expect(0, 3)
	win(daily("25 09:00", "2026-03-23"))
	win(daily("25 10:00", ""))
	expect(1, 3)
	must(0, try(daily("26 10:00", ""), GiveUp))
	expect(0, 3)
	for date, want := range map[string]error{"2026-03-27": refuse.FutureDate, "2026-02-30": refuse.BadDate, "yesterday": refuse.BadDate} {
		if _, err := h.Start(t.Context(), Setup{Daily: true, Date: date}); err != want {
			t.Errorf("%s: %v", date, err)
		}
	}
}

func TestTwoWindowsCannotForkAGame(t *testing.T) {
	h := newHost(t, new(time.Now()))
	one := must(h.Start(t.Context(), Setup{Secret: new("7408")}))
	other := must(h.Resume())
	must(0, try(one, Hint))
	must(0, try(other, Notes{{Symbol: "1", Mark: play.Out}}))
	must(0, try(one, Guess{Text: "1234"}))
	if err := try(other, Guess{Text: "5678"}); err != refuse.MovedOn {
		t.Errorf("a stale guess: %v", err)
	}
	must(0, try(other, Guess{Text: "9012"}))
	if err := try(one, GiveUp); err != refuse.MovedOn {
		t.Errorf("a stale surrender: %v", err)
	}
	s := must(h.Resume()).State()
	turnsKept := len(s.Turns) == 2 && s.Turns[1].Guess == "9012"
	helpKept := len(must(h.Resume()).State().Answers()) == 1 && s.Notes["1"] == play.Out
	secretHidden := s.Secret == "" && s.ID == ""
	if !turnsKept || !helpKept || !secretHidden {
		t.Errorf("%+v", s)
	}
}

func TestEvilKeepsMostCandidatesAcrossResumes(t *testing.T) {
	h := newHost(t, new(time.Now()))
	for _, name := range []string{"digits", "mastermind"} {
		m := must(h.Start(t.Context(), Setup{Game: name, Evil: true}))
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
			must(0, try(m, Guess{Text: string(guess)}))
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
	m := started(t, Setup{Secret: new("7408"), Hard: true})
	must(0, errors.Join(try(m, Guess{Text: "1234"}), try(m, Guess{Text: "0156"})))
	for guess, turn := range map[string]int{"5678": 1, "2056": 2, "0156": 2} {
		if got, ok := errors.AsType[*refuse.Detailed](try(m, Guess{Text: guess})); !ok || got.Err != refuse.Hard || got.Args[1] != turn {
			t.Errorf("%s: %+v", guess, got)
		}
	}
	must(0, try(m, Hint))
	must(0, try(m, Guess{Text: string(m.State().Answers()[0].Hint.Guess)}))
}

func TestALateAnswerIsNotAccepted(t *testing.T) {
	m := started(t, Setup{Secret: new("7408")})
	question := must(m.Do(t.Context(), Hint)).Question
	must(0, try(m, Guess{Text: "1234"}))
	if err := try(m, question.Answer(t.Context())); err == nil || m.State().Assisted {
		t.Error("it was")
	}
}

func TestAWordThatIsALegalGuessIsTheGuess(t *testing.T) {
	m := started(t, Setup{Game: "letters", Changes: setup.Changes{Length: new(4)}})
	for line, want := range map[string]Command{
		"exit":     "",
		"Hint":     "",
		"/exit":    Exit,
		"／ＱＵＩＴ":    Exit,
		"give up":  GiveUp,
		"提示":       Hint,
		"/放棄":      GiveUp,
		"deduce\r": Deduce,
	} {
		if got := m.Parse(line); got != want {
			t.Errorf("%q is %q", line, got)
		}
	}
	if err := try(m, Line{Text: "/word"}); err != refuse.UnknownCommand {
		t.Errorf("/word: %v", err)
	}
}

func TestAnOutcomeTellsWhatHappened(t *testing.T) {
	h := newHost(t, new(time.Now()))
	m := must(h.Start(t.Context(), Setup{Secret: new("7408")}))
	behind := must(h.Resume())
	for _, step := range []struct {
		m                       *Match
		action                  Action
		want                    Outcome
		turns                   int
		refused, answered, over bool
	}{
		{m: m, action: Line{Text: "１２ ３４"}, want: Outcome{Moved: true}, turns: 1},
		{m: m, action: Guess{Text: "1234", Turn: 1, Fresh: true}, turns: 1},
		{m: m, action: Line{Text: "1234", Fresh: true}, refused: true, turns: 1},
		{m: m, action: Line{Text: "1234"}, want: Outcome{Moved: true}, turns: 2},
		{m: m, action: Line{Text: "提示"}, answered: true, turns: 2},
		{m: m, action: Line{Text: "help"}, want: Outcome{Command: Help}, turns: 2},
		{m: m, action: Line{Text: "exit"}, want: Outcome{Command: Exit}, turns: 2},
		{m: m, action: Notes{{Symbol: "4", Position: 5, Mark: play.In}}, refused: true, turns: 2},
		{m: m, action: Guess{Text: "7408"}, want: Outcome{Moved: true}, turns: 3, over: true},
		{m: m, action: Hint, refused: true, turns: 3, over: true},
		{m: behind, action: Guess{Text: "5678"}, want: Outcome{Moved: true}, refused: true, turns: 3, over: true},
	} {
		got, err := step.m.DoAndWait(t.Context(), step.action)
		answered := got.Answer != nil
		got.Answer = nil
		s := step.m.State()
		if got != step.want || answered != step.answered || (err != nil) != step.refused || len(s.Turns) != step.turns || s.Over() != step.over {
			t.Errorf("%+v gives %+v, %v, and leaves %v", step.action, got, err, s.Turns)
		}
	}
}

func TestAnswersAndNotesStayWithTheGame(t *testing.T) {
	h := newHost(t, new(time.Now()))
	m := must(h.Start(t.Context(), Setup{Secret: new("7408")}))
	for _, action := range []Action{Left, Guess{Text: "1235"}, Deduce, Hint, Hint, Notes{{Symbol: "7", Position: 1, Mark: play.In}}} {
		must(0, try(m, action))
	}
	again := must(h.Resume())
	answers := again.State().Answers()
	if len(answers) != 3 || answers[0].Left.Candidates != 4536 || answers[1].Kind != Deduce {
		t.Fatalf("%+v", answers)
	}
	if last := answers[2]; last.Hint.Guess == "" || last.After != 1 {
		t.Errorf("%+v", last)
	}
	if s := again.State(); s.PositionNotes[0]["7"] != play.In || len(s.Notes) != 0 {
		t.Errorf("%+v", s)
	}
	if _, err := m.Review(t.Context()); err != refuse.Unfinished {
		t.Errorf("an early review: %v", err)
	}
}

func TestAChallengeReopensOrIsMarkedAsAReplay(t *testing.T) {
	now := time.Now()
	h := newHost(t, &now)
	old := must(h.Start(t.Context(), Setup{}))
	win(old)
	link := Setup{ID: new(old.State().ID), Reopen: true}
	if must(h.Preview(t.Context(), link)).State().Key != old.State().Key {
		t.Error("my own link does not lead to my result")
	}

	now = now.AddDate(0, 1, 0)
	if s := must(h.Preview(t.Context(), link)).State(); s.Key != "" || !s.Challenge || s.Replay {
		t.Errorf("an old game with the same secret spoils a challenge: %+v", s)
	}
	first := must(h.Start(t.Context(), link))
	win(first)
	if must(h.Start(t.Context(), link)).State().Key != first.State().Key {
		t.Error("the link started anew")
	}
	link.Reopen = false
	if s := must(h.Start(t.Context(), link)).State(); s.Over() || !s.Replay {
		t.Errorf("%+v", s)
	}
}

func TestAKeyStartsOneGameWhichCanBeDroppedUntilItCounts(t *testing.T) {
	h := newHost(t, new(time.Now()))
	m := must(h.Start(t.Context(), Setup{Key: "mine"}))
	retried := must(h.Start(t.Context(), Setup{Key: "mine"}))
	must(0, h.Discard("mine"))
	if retried.play.Secret != m.play.Secret || h.Known() {
		t.Error("the retry started another game, or the game stayed")
	}
	must(0, try(must(h.Start(t.Context(), Setup{Key: "begun"})), Guess{Text: "0123"}))
	must(h.Start(t.Context(), Setup{Key: "daily", Daily: true}))
	if h.Discard("begun") != refuse.Begun || h.Discard("daily") != refuse.Begun {
		t.Error("a game that counts was dropped")
	}
}

func TestARepeatedEvilGuessNeedsNoSolver(t *testing.T) {
	h := newHost(t, new(time.Now()))
	dodges := 0
	h.Dodging = func(ctx context.Context, job func(context.Context) error) error {
		dodges++
		return job(ctx)
	}
	m := must(h.Start(t.Context(), Setup{Game: "letters", Evil: true}))
	for range 100 {
		must(0, try(m, Guess{Text: "AAAAA"}))
	}
	if turns := m.play.Turns(); dodges != 1 || turns[99].Clue != (game.Clue{}) {
		t.Errorf("%d dodges, and last %v", dodges, turns[99])
	}
}

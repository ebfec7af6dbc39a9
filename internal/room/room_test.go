package room

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

func newRace(t *testing.T, guests ...string) *table {
	tb := newTable(t, Race, append([]string{"host"}, guests...)...)
	must(0, tb.Start(tb.code, "host", Opening{Secret: "7408"}))
	return tb
}

// In this duel ann seeks 1357, and bob 7408.
func newDuel(t *testing.T) *table {
	tb := newTable(t, Duel, "ann", "bob")
	must(0, tb.Hide(tb.code, "bob", "1357"))
	must(0, tb.Start(tb.code, "ann", Opening{Secret: "7408"}))
	return tb
}

func TestFewestGuessesWinARaceAndThenTheShorterTime(t *testing.T) {
	tb := newRace(t, "slow", "many", "lost", "late", "next")
	tb.play("slow:1234 many:1234 many:5678 many:7408 lost:giveup 9s slow:7408")
	tb.stands("open, host watching 0 #0, slow won 2 #1, many won 3 #2, lost lost 0 #0, late playing 0 #0, next playing 0 #0")
	tb.play("72h late:1234 5s")
	tb.kill()
	tb.play("late:7408 next:1234 5s next:7408")
	for range 2 {
		tb.stands("over, host watching 0 #0, slow won 2 #3, many won 3 #4, lost lost 0 #5, late won 2 #1, next won 2 #2")
		tb.kill()
	}
}

func TestDuels(t *testing.T) {
	for moves, want := range map[string]string{
		"ann:1357":                               "open, ann won 1 #0, bob playing 0 #0",
		"ann:1357 bob:1234":                      "over, ann won 1 #1, bob lost 1 #2",
		"ann:1234 bob:7408":                      "over, ann lost 1 #2, bob won 1 #1",
		"ann:1234 bob:1234 bob:7408 ann:1357":    "over, ann drawn 2 #1, bob drawn 2 #1",
		"ann:1234 ann:giveup":                    "over, ann lost 1 #2, bob won 0 #1",
		"ann:1357 bob:giveup":                    "over, ann won 1 #1, bob lost 0 #2",
		strings.Repeat("ann:1234 bob:1234 ", 10): "over, ann drawn 10 #1, bob drawn 10 #1",
	} {
		tb := newDuel(t)
		tb.play(moves)
		tb.stands(want)
		tb.kill()
		tb.stands(want)
	}
}

func TestADuelKeepsItsOrderAndItsSecrets(t *testing.T) {
	tb := newDuel(t)
	tb.play("ann:1234")
	tb.gives(ErrRivalsTurn, tb.try("ann", "1357"))
	tb.gives(ErrRoundOpen, tb.Hide(tb.code, "bob", "2468"))
	tb.gives(ErrFull, tb.join("cy"))
	for name, want := range map[string]string{"ann": "7408", "bob": "1357", "cy": ""} {
		if mine := tb.look(name).Mine; string(mine) != want {
			t.Errorf("%s sees %q", name, mine)
		}
	}
	must(0, tb.Remove(tb.code, "ann", 2))
	tb.stands("over, ann won 1 #1")
	tb.gives(ErrNoRival, tb.Start(tb.code, "ann", Opening{}))
	must(0, tb.join("cy"))
	must(0, tb.Start(tb.code, "ann", Opening{}))
	tb.stands("open, ann playing 0 #0, cy playing 0 #0")
}

func TestAGuessThatOvertakesTheNewsOfTheLastIsNoExtraTurn(t *testing.T) {
	tb := newDuel(t)
	tb.play("ann:1357")
	tb.unrefereed("bob", tb.look("bob").Key).DoAndWait(t.Context(), match.Guess{Text: "1234"})
	tb.gives(ErrRoundOver, tb.try("bob", "7408"))
	tb.stands("over, ann won 1 #1, bob lost 1 #2")
}

func TestTheNextRoundKeepsSeatsAndTotals(t *testing.T) {
	tb := newRace(t, "ann", "bob")
	tb.play("ann:7408 bob:1234")
	tb.gives(ErrRoundOpen, tb.Start(tb.code, "host", Opening{}))
	tb.gives(ErrNotHost, tb.End(tb.code, "ann"))
	must(0, tb.End(tb.code, "host"))
	must(0, tb.End(tb.code, "host"))
	if sight := tb.look("bob"); sight.Secret != "7408" || len(sight.Boards) != 2 || tb.game("bob").State().Secret != "7408" {
		t.Errorf("%+v", sight)
	}
	must(0, tb.join("cy"))
	tb.stands("over, host watching 0 #0, ann won 1 #1, bob lost 1 #2, cy waiting 0 #0")
	must(0, tb.Start(tb.code, "host", Opening{Secret: "1357"}))
	tb.kill()
	tb.play("cy:giveup bob:1234 bob:1357 ann:1357")
	var results []string
	for _, p := range must(tb.Results(tb.code, "host")) {
		results = append(results, fmt.Sprintf("%d %s %s %v", p.Round, p.Secret, p.Name, p.Total))
	}
	want := "1 7408 ann {1 0 400}, 1 7408 bob {0 0 0}, 2 1357 ann {2 0 800}, 2 1357 bob {0 0 390}, 2 1357 cy {0 0 0}"
	if got := strings.Join(results, ", "); got != want {
		t.Error(got)
	}
}

func TestARaceMayWaitForLatecomersWhoPlayOnceEach(t *testing.T) {
	tb := newTable(t, Race, "host")
	must(0, tb.Start(tb.code, "host", Opening{KeepOpen: true}))
	tb.play("host:giveup 240h")
	must(0, tb.join("ann"))
	tb.play("ann:giveup 240h")
	must(0, tb.join("ann"))
	tb.stands("open, host lost 0 #0, ann lost 0 #0")
	must(0, tb.End(tb.code, "host"))
	tb.stands("over, host lost 0 #0, ann lost 0 #0")
}

func TestAHostMayWatchARaceForADrawnSecret(t *testing.T) {
	tb := newTable(t, Race, "host", "ann")
	must(0, tb.Start(tb.code, "host", Opening{Watch: true}))
	tb.play("ann:giveup")
	tb.stands("over, host watching 0 #0, ann lost 0 #0")
}

func TestARemovedPlayerLearnsNothingAndHoldsNobodyUp(t *testing.T) {
	tb := newRace(t, "ann", "bob", "cy")
	key := tb.look("ann").Key
	tb.gives(ErrNotHost, tb.Remove(tb.code, "bob", 2))
	for _, number := range []int{-1, 0, 1, 5} {
		tb.gives(ErrNoSeat, tb.Remove(tb.code, "host", number))
	}
	must(0, tb.Remove(tb.code, "host", 2))
	tb.gives(ErrRemoved, tb.join("ann"))
	if s := tb.unrefereed("ann", key).State(); !s.Over() || s.Secret != "" || !tb.look("ann").Removed {
		t.Errorf("%+v", s)
	}
	tb.play("bob:7408")
	must(0, tb.Remove(tb.code, "host", 4))
	tb.stands("over, host watching 0 #0, bob won 1 #1")
	if tb.unrefereed("ann", key).State().Sealed {
		t.Error("still sealed")
	}
}

func TestRemovingTheWinnerMovesTheWinOn(t *testing.T) {
	tb := newRace(t, "cheat", "ann")
	tb.play("cheat:7408 ann:1234 ann:7408")
	must(0, tb.Remove(tb.code, "host", 2))
	tb.stands("over, host watching 0 #0, ann won 2 #1")
	must(0, tb.Start(tb.code, "host", Opening{}))
	if total := tb.look("ann").Seats[1].Total; total != (Total{Wins: 1, Score: 390}) {
		t.Error(total)
	}
}

func TestAKillHalfwayThroughTheEndIsMadeGood(t *testing.T) {
	tb := newRace(t, "ann", "bob")
	tb.play("ann:7408")
	must(tb.hostOf(&seat{Player: "ann"}).Unseal(tb.look("ann").Key, ""))
	tb.kill()
	tb.stands("over, host watching 0 #0, ann won 1 #1, bob lost 0 #2")
}

func TestARoomIsSavedWhenAFaultPasses(t *testing.T) {
	tb := newRace(t)
	tb.file.broken = true
	must(0, tb.join("ann"))
	tb.play("ann:1234 1h")
	tb.Tend()
	tb.file.broken = false
	tb.Tend()
	tb.kill()
	tb.stands("open, host watching 0 #0, ann playing 1 #0")
}

func TestAnIdleRoomLeavesMemoryAndThenExpires(t *testing.T) {
	tb := newRace(t, "ann")
	key := tb.look("ann").Key
	tb.now = tb.now.Add(longestIdle)
	tb.Tend()
	if tb.slots[tb.code].room != nil {
		t.Error("still in memory")
	}
	outdated := tb.look("ann").Outdated
	tb.now = tb.now.Add(time.Second)
	tb.gives(ErrNotFound, tb.join("bob"))
	tb.Tend()
	<-outdated
	if s := tb.unrefereed("ann", key).State(); s.Secret != "7408" {
		t.Errorf("%+v", s)
	}
	if len(must(tb.file.Rooms())) > 0 || len(tb.slots) > 0 {
		t.Error("the room is still there")
	}
}

func TestLimits(t *testing.T) {
	tb := newTable(t, Race, "host")
	for i := range raceSeats - 1 {
		must(0, tb.join(fmt.Sprint(i)))
	}
	tb.gives(ErrFull, tb.join("more"))

	tb.code = must(tb.Make("host", Plan{Game: "letters", Name: "host"}))
	must(0, tb.join("ann"))
	must(0, tb.Start(tb.code, "host", Opening{Secret: "MOUSE"}))
	tb.play(strings.Repeat("ann:ABCDE ", mostTurns))
	tb.gives(play.TooManyTurns(mostTurns), tb.try("ann", "MOUSE"))
	tb.play("ann:giveup")
	tb.slots[tb.code].Round.Number = mostRounds
	tb.gives(ErrLastRound, tb.Start(tb.code, "host", Opening{}))

	for i := range mostRooms {
		tb.slots[fmt.Sprint(i)] = nil
	}
	_, err := tb.Make("host", Plan{Name: "host"})
	tb.gives(ErrTooMany, err)
}

func TestNamesAndCodesAsPeopleTypeThem(t *testing.T) {
	tb := newTable(t, Race, "Ann")
	spoken := " " + strings.ToLower(tb.code[:3]) + " - " + tb.code[3:]
	longest := strings.Repeat("明", longestName)
	for typed, want := range map[string]string{
		" 小明\u3000 Li\n": "小明 Li",
		"ann":            "ann 2",
		"e\u0301":        "é",
		"👩\u200d🏫":       "👩\u200d🏫",
		"<b>=1+1":        "<b>=1+1",
		longest:          longest,
	} {
		tb.gives(nil, tb.Join(spoken, typed, typed))
		if sight := tb.look(typed); sight.Seats[sight.Seat-1].Name != want {
			t.Errorf("%q: %+v", typed, sight.Seats)
		}
	}
	for _, typed := range []string{strings.Repeat("a", longestName+1), "", " \u200b", "\u3164", "\u2800", "a\x1b[2J", "a\u202eb"} {
		tb.gives(ErrBadName, tb.Join(spoken, typed, typed))
	}
}

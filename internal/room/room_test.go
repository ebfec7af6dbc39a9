package room

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

func newRace(t *testing.T, guests ...string) *table {
	tb := newTable(t, Race, append([]string{"host"}, guests...)...)
	must(0, tb.start("host", Order{Secret: "7408"}))
	return tb
}

// In this duel ann seeks 1357, and bob 7408.
func newDuel(t *testing.T) *table {
	tb := newTable(t, Duel, "ann", "bob")
	must(0, tb.do("bob", Hide, Order{Secret: "1357"}))
	must(0, tb.start("ann", Order{Secret: "7408"}))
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

func TestADrawKeepsTheScoresOfThoseWhoFoundTheSecret(t *testing.T) {
	tb := newDuel(t)
	tb.play("ann:1357 bob:7408")
	for _, seat := range tb.look("ann").Seats {
		if seat.Total != (Total{Draws: 1, Score: 400}) {
			t.Errorf("%+v", seat)
		}
	}
}

func TestADuelKeepsItsOrderAndItsSecrets(t *testing.T) {
	tb := newDuel(t)
	tb.play("ann:1234")
	tb.gives(refuse.RivalsTurn, tb.try("ann", "1357"))
	tb.gives(refuse.RoundOpen, tb.do("bob", Hide, Order{Secret: "2468"}))
	tb.gives(refuse.RoomFull, tb.join("cy"))
	for name, want := range map[string]string{"ann": "7408", "bob": "1357", "cy": ""} {
		if mine := tb.look(name).Mine; string(mine) != want {
			t.Errorf("%s sees %q", name, mine)
		}
	}
	must(0, tb.do("ann", Remove, Order{Seat: 2}))
	tb.stands("over, ann void 1 #0")
	tb.gives(refuse.NoRival, tb.start("ann", Order{}))
	must(0, tb.join("cy"))
	must(0, tb.start("ann", Order{}))
	tb.stands("open, ann playing 0 #0, cy playing 0 #0")
}

func TestAGuessThatOvertakesTheNewsOfTheLastIsNoExtraTurn(t *testing.T) {
	tb := newDuel(t)
	tb.play("ann:1357")
	tb.unrefereed("bob", tb.look("bob").Key).DoAndWait(t.Context(), match.Guess{Text: "1234"})
	if tb.try("bob", "7408") == nil {
		t.Error("the guess was taken")
	}
	tb.stands("over, ann won 1 #1, bob lost 1 #2")
}

func TestAGuessThatTheEndOvertakesIsRefused(t *testing.T) {
	tb := newRace(t, "ann")
	opened := tb.game("ann").State()
	must(0, tb.do("host", End, Order{}))
	tb.gives(refuse.RoundOver, tb.MayGuess(opened))
}

func TestTheNextRoundKeepsSeatsAndTotals(t *testing.T) {
	tb := newRace(t, "ann", "bob")
	tb.play("ann:7408 bob:1234")
	tb.gives(refuse.RoundOpen, tb.start("host", Order{}))
	tb.gives(refuse.NotHost, tb.do("ann", End, Order{}))
	must(0, tb.do("host", End, Order{}))
	must(0, tb.do("host", End, Order{}))
	if sight := tb.look("bob"); sight.Secret != "7408" || len(sight.Boards) != 2 || tb.game("bob").State().Secret != "7408" {
		t.Errorf("%+v", sight)
	}
	must(0, tb.join("cy"))
	tb.stands("over, host watching 0 #0, ann won 1 #1, bob lost 1 #2, cy waiting 0 #0")
	must(0, tb.start("host", Order{Secret: "1357"}))
	tb.kill()
	tb.play("cy:giveup bob:1234 bob:1357 ann:1357")
	want := "1 7408 ann won {1 0 400}, 1 7408 bob lost {0 0 0}, " +
		"2 1357 ann won {2 0 800}, 2 1357 bob won {0 0 390}, 2 1357 cy lost {0 0 0}"
	if got := tb.results("host"); got != want {
		t.Error(got)
	}
}

func TestARaceMayWaitForLatecomersWhoPlayOnceEach(t *testing.T) {
	tb := newTable(t, Race, "host")
	must(0, tb.start("host", Order{KeepOpen: true}))
	tb.play("host:giveup 240h")
	must(0, tb.join("ann"))
	tb.play("ann:giveup 240h")
	must(0, tb.join("ann"))
	tb.stands("open, host lost 0 #0, ann lost 0 #0")
	must(0, tb.do("host", End, Order{}))
	tb.stands("over, host lost 0 #0, ann lost 0 #0")
}

func TestAHostMayWatchARaceForADrawnSecret(t *testing.T) {
	tb := newTable(t, Race, "host", "ann")
	must(0, tb.start("host", Order{Watch: true}))
	tb.play("ann:giveup")
	tb.stands("over, host watching 0 #0, ann lost 0 #0")
}

func TestARemovedPlayerLearnsNothingAndHoldsNobodyUp(t *testing.T) {
	tb := newRace(t, "ann", "bob", "cy")
	key := tb.look("ann").Key
	tb.gives(refuse.NotHost, tb.do("bob", Remove, Order{Seat: 2}))
	for _, number := range []int{-1, 0, 1, 5} {
		tb.gives(refuse.NoSeat, tb.do("host", Remove, Order{Seat: number}))
	}
	must(0, tb.do("host", Remove, Order{Seat: 2}))
	tb.gives(refuse.Removed, tb.join("ann"))
	if s := tb.unrefereed("ann", key).State(); !s.Over() || s.Secret != "" || !tb.look("ann").Removed {
		t.Errorf("%+v", s)
	}
	tb.play("bob:7408")
	must(0, tb.do("host", Remove, Order{Seat: 4}))
	tb.stands("over, host watching 0 #0, bob won 1 #1")
	if tb.unrefereed("ann", key).State().Sealed {
		t.Error("still sealed")
	}
}

func TestRemovingTheWinnerTakesNoWinAway(t *testing.T) {
	for _, moves := range [][2]string{{"ann:7408", "bob:1234 bob:7408"}, {"ann:7408 bob:1234 bob:7408", ""}} {
		tb := newRace(t, "ann", "bob")
		tb.play(moves[0])
		must(0, tb.do("host", Remove, Order{Seat: 2}))
		tb.play(moves[1])
		tb.stands("over, host watching 0 #0, bob won 2 #2")
		if got := tb.results("host"); got != "1 7408 ann won {1 0 400}, 1 7408 bob won {0 0 390}" {
			t.Error(got)
		}
	}
}

func TestADuelThatTheHostCutsShortCountsForNobody(t *testing.T) {
	for _, moves := range []string{"", "ann:1234 bob:1234", "ann:1357", "bob:7408"} {
		for _, removes := range []bool{false, true} {
			tb := newDuel(t)
			tb.play(moves)
			key := tb.look("bob").Key
			if removes {
				must(0, tb.do("ann", Remove, Order{Seat: 2}))
			} else {
				must(0, tb.do("ann", End, Order{}))
			}
			got := fmt.Sprintln(tb.results("ann"), tb.game("ann").State().Result, tb.unrefereed("bob", key).State().Result)
			if got != "1 1357 ann void {0 0 0}, 1 7408 bob void {0 0 0} void void\n" {
				t.Errorf("%q: %s", moves, got)
			}
		}
	}
}

func TestEachRoundHasItsOwnGame(t *testing.T) {
	tb := newRace(t, "ann")
	tb.play("ann:7408")
	must(0, tb.start("host", Order{Game: "letters", Secret: "mouse"}))
	must(0, tb.do("host", Choose, Order{Changes: setup.Changes{Length: new(3)}}))
	tb.kill()
	must(0, tb.join("bob"))
	tb.play("ann:mouse bob:giveup")
	tb.gives(setup.UnknownGame("chess"), tb.start("host", Order{Game: "chess"}))
	must(0, tb.start("host", Order{Secret: "cat"}))
	tb.play("ann:cat bob:cat")
	if sight := tb.look("ann"); sight.Name != "letters" || sight.Rules.Length != 3 || sight.Seats[1].Total.Wins != 3 {
		t.Errorf("%+v", sight)
	}
}

func TestASecretThatDoesNotSuitTheNextGameIsDropped(t *testing.T) {
	tb := newTable(t, Duel, "ann", "bob")
	must(0, tb.do("bob", Hide, Order{Secret: "1357"}))
	tb.gives(refuse.PuzzleChanged, tb.start("ann", Order{Puzzle: true}))
	must(0, tb.do("ann", Choose, Order{Game: "letters"}))
	if tb.look("ann").Seats[1].Ready {
		t.Error("still ready")
	}
	must(0, tb.do("bob", Hide, Order{Secret: "mouse"}))
	must(0, tb.start("ann", Order{}))
	tb.play("ann:mouse bob:giveup")
	tb.stands("over, ann won 1 #1, bob lost 0 #2")
}

func TestAPuzzleIsWonByFewestWrongAnswersAndThenTheTimeSinceItWasSeen(t *testing.T) {
	tb := newTable(t, Race, "host", "slow", "late", "wrong")
	must(0, tb.start("host", Order{Game: "lock", Puzzle: true, Level: setup.Medium, Watch: true}))
	secret := tb.rooms[tb.code].Round.Secret
	given := tb.game("slow").State().Given
	tb.play(fmt.Sprintf("wrong:%s wrong:%s 20s slow:%[2]s 1h", given[0].Guess, secret))
	seenLater := tb.game("late").State().Given
	tb.kill()
	tb.play("5s late:" + string(secret))
	tb.stands("over, host watching 0 #0, slow won 1 #2, late won 1 #1, wrong won 2 #3")
	sight := tb.look("stranger")
	sameClues := slices.Equal(given, seenLater) && slices.Equal(given, sight.Given)
	if !sameClues || sight.Seats[1].Seconds != 20 || sight.Seats[2].Seconds != 5 {
		t.Errorf("%+v", sight)
	}
}

func TestAPlayerMayLeaveAndComeBackUnderAnotherName(t *testing.T) {
	tb := newRace(t, "ann", "bob")
	must(0, tb.do("ann", Rename, Order{Name: "ANN"}))
	must(0, tb.do("bob", Rename, Order{Name: "ann"}))
	tb.gives(refuse.BadName, tb.do("bob", Rename, Order{Name: " "}))
	tb.play("ann:7408")
	must(0, tb.do("ann", Leave, Order{}))
	tb.gives(refuse.NotSeated, tb.do("ann", Rename, Order{Name: "Anna"}))
	tb.stands("open, host watching 0 #0, ann 2 playing 0 #0")
	must(0, tb.do("bob", Leave, Order{}))
	must(0, tb.do("ann", Join, Order{Name: "Anna"}))
	tb.stands("over, host watching 0 #0, Anna won 1 #1")
	if got := tb.results("host"); got != "1 7408 ANN won {1 0 400}, 1 7408 ann 2 lost {0 0 0}" {
		t.Error(got)
	}
}

func TestARemovedPlayerMayBeLetBackIn(t *testing.T) {
	tb := newRace(t, "ann")
	tb.play("ann:7408")
	must(0, tb.do("host", Remove, Order{Seat: 2}))
	if barred := tb.look("host").Barred; len(barred) != 1 || barred[0].Name != "ann" || tb.look("ann").Barred != nil {
		t.Error(barred)
	}
	tb.gives(refuse.NotHost, tb.do("ann", Readmit, Order{Seat: 2}))
	tb.gives(refuse.NoSeat, tb.do("host", Readmit, Order{Seat: 3}))
	must(0, tb.do("host", Readmit, Order{Seat: 2}))
	must(0, tb.join("ann"))
	if sight := tb.look("ann"); sight.Seat != 2 || sight.Seats[1].Total.Wins != 1 {
		t.Errorf("%+v", sight)
	}
}

func TestTheRoomPassesFromHostToHost(t *testing.T) {
	tb := newRace(t, "ann", "bob")
	tb.gives(refuse.NoSeat, tb.do("host", HandOver, Order{Seat: 4}))
	must(0, tb.do("host", HandOver, Order{Seat: 3}))
	tb.gives(refuse.NotHost, tb.do("host", End, Order{}))
	tb.play("4m bob:1234 4m")
	tb.gives(refuse.NotHost, tb.do("ann", HandOver, Order{Seat: 2}))
	tb.kill()
	tb.look("ann")
	tb.play("4m59s")
	tb.gives(refuse.NotHost, tb.do("ann", HandOver, Order{Seat: 2}))
	before := tb.look("ann")
	tb.play("1s")
	if _, isAll := tb.look("ann").ChangedSince(before); isAll || !tb.look("ann").HostAway {
		t.Error("nobody is told that the host is away")
	}
	tb.gives(refuse.NotSeated, tb.do("stranger", HandOver, Order{Seat: 0}))
	tb.gives(refuse.NotHost, tb.do("ann", HandOver, Order{Seat: 1}))
	must(0, tb.do("ann", HandOver, Order{Seat: 0}))
	tb.gives(refuse.NotHost, tb.do("bob", HandOver, Order{Seat: 3}))

	// The first host knows the secret, and gets no game by joining again.
	must(0, tb.do("host", Leave, Order{}))
	must(0, tb.join("host"))
	must(0, tb.do("ann", Leave, Order{}))
	tb.stands("open, host watching 0 #0, bob playing 1 #0")
	must(0, tb.do("host", End, Order{}))
}

func TestAKillHalfwayThroughTheEndIsMadeGood(t *testing.T) {
	tb := newRace(t, "ann", "bob")
	tb.play("ann:7408")
	must(tb.hostOf("ann").Unseal(tb.look("ann").Key, ""))
	tb.kill()
	tb.stands("over, host watching 0 #0, ann won 1 #1, bob lost 0 #2")
}

func TestARoomIsSavedWhenAFaultPasses(t *testing.T) {
	tb := newRace(t)
	tb.file.full = true
	must(0, tb.join("ann"))
	tb.play("ann:7408")
	must(0, tb.start("host", Order{Secret: "1357"}))
	tb.play("ann:1234 1h")
	tb.gives(errFull, tb.Tend())
	waiting := tb.results("host")
	tb.file.full = false
	tb.gives(nil, tb.Tend())
	tb.kill()
	tb.stands("open, host watching 0 #0, ann playing 1 #0")
	if got := tb.results("host"); got != "1 7408 ann won {1 0 400}" || got != waiting {
		t.Errorf("%s, and while it waited %s", got, waiting)
	}
}

func TestAnIdleRoomLeavesMemoryAndThenExpires(t *testing.T) {
	tb := newRace(t, "ann")
	key := tb.look("ann").Key
	tb.now = tb.now.Add(longestIdle)
	tb.gives(nil, tb.Tend())
	if tb.rooms[tb.code].record != nil {
		t.Error("still in memory")
	}
	outdated := tb.look("ann").Outdated
	tb.now = tb.now.Add(time.Second)
	tb.gives(refuse.NoRoom, tb.join("bob"))
	tb.gives(nil, tb.Tend())
	<-outdated
	if s := tb.unrefereed("ann", key).State(); s.Secret != "7408" {
		t.Errorf("%+v", s)
	}
	if len(must(tb.file.Rooms())) > 0 || len(tb.rooms) > 0 {
		t.Error("the room is still there")
	}
}

func TestLimits(t *testing.T) {
	tb := newTable(t, Race, "host")
	for i := range raceSeats - 1 {
		must(0, tb.join(fmt.Sprint(i)))
	}
	tb.gives(refuse.RoomFull, tb.join("more"))

	tb.code = must(tb.Make("host", Order{Game: "letters", Name: "host"})).Code
	must(0, tb.join("ann"))
	must(0, tb.start("host", Order{Secret: "MOUSE"}))
	tb.play(strings.Repeat("ann:ABCDE ", mostTurns))
	if err := tb.try("ann", "MOUSE"); !reflect.DeepEqual(err, refuse.TooManyTurns.With("most", mostTurns)) {
		t.Errorf("got %v", err)
	}
	tb.play("ann:giveup")
	tb.rooms[tb.code].Round.Number = mostRounds
	tb.gives(refuse.LastRound, tb.start("host", Order{}))

	for i := range mostRooms {
		tb.rooms[fmt.Sprint(i)] = nil
	}
	_, err := tb.Make("host", Order{Name: "host"})
	tb.gives(refuse.TooManyRooms, err)
}

func TestNamesAndCodesAsPeopleTypeThem(t *testing.T) {
	tb := newTable(t, Race, "Ann")
	tb.code = " " + strings.ToLower(tb.code[:3]) + " - " + tb.code[3:]
	longest := strings.Repeat("明", longestName)
	for typed, want := range map[string]string{
		" 小明\u3000 Li\n": "小明 Li",
		"ann":            "ann 2",
		"e\u0301":        "é",
		"👩\u200d🏫":       "👩\u200d🏫",
		"<b>=1+1":        "<b>=1+1",
		longest:          longest,
	} {
		tb.gives(nil, tb.join(typed))
		if sight := tb.look(typed); sight.Seats[sight.Seat-1].Name != want {
			t.Errorf("%q: %+v", typed, sight.Seats)
		}
	}
	for _, typed := range []string{strings.Repeat("a", longestName+1), "", " \u200b", "\u3164", "\u2800", "a\x1b[2J", "a\u202eb"} {
		tb.gives(refuse.BadName, tb.join(typed))
	}
}

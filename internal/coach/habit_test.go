package coach

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
)

// A seat is what a simulated player knows.
type seat struct {
	Record
	*engine.Position
	random *rand.Rand
}

func (s seat) candidate() game.Code { return s.Sample(1, s.random.Uint64())[0] }
func (s seat) hint() game.Code      { return must(s.Suggest(context.Background(), false)).Guess }
func (s seat) possible() []string   { return must(s.Symbols(context.Background())) }
func (s seat) last() game.Code      { return s.Turns[len(s.Turns)-1].Guess }

// anyThat returns a random guess of some sort, or nothing if it finds none.
func (s seat) anyThat(is func(game.Code) bool) game.Code {
	for range 3000 {
		if guess := s.Rules.Secret(s.random.Int64N(s.Rules.Secrets())); s.TurnOf(guess) == 0 && is(guess) {
			return guess
		}
	}
	return ""
}

// A quirk gives a guess where it sees the chance. Its player otherwise follows the hints.
type quirk func(seat) game.Code

func flawless(seat) game.Code { return "" }

func repeating(s seat) game.Code {
	if len(s.Turns) != 2 {
		return ""
	}
	return s.Turns[0].Guess
}

func doubling(s seat) game.Code {
	if len(s.Turns) > 0 {
		return ""
	}
	return game.Code(strings.Repeat(string(s.candidate()[:1]), s.Rules.Length))
}

func changingOne(s seat) game.Code {
	if len(s.Turns) != 1 {
		return ""
	}
	return s.anyThat(func(guess game.Code) bool { return guess[1:] == s.last()[1:] })
}

func usingWhatIsOut(s seat) game.Code {
	open := strings.Join(s.possible(), "")
	if len(s.Turns) != 2 && len(s.Turns) != 3 {
		return ""
	}
	return s.anyThat(func(guess game.Code) bool { return newSymbols(guess, game.Code(open)) == 2 })
}

func forgettingPlaces(s seat) game.Code {
	symbols := s.candidate()
	if len(s.Turns) != 3 {
		return ""
	}
	return s.anyThat(func(guess game.Code) bool { return newSymbols(guess, symbols) == 0 && !s.canWin(guess) })
}

// neverProbing plays the best of the guesses that can win.
func neverProbing(s seat) game.Code { return must(s.Suggest(context.Background(), true)).Guess }

func (q quirk) play(name string, games int, seed uint64) (plays [][]game.Turn) {
	start := must(engine.New(named(name)))
	random := rand.New(rand.NewPCG(seed, 0))
	for range games {
		s := seat{Record{Rules: named(name)}, start, random}
		for secret := s.candidate(); s.result() == Abandoned; {
			guess := q(s)
			if guess == "" {
				guess = s.hint()
			}
			turn := game.Turn{Guess: guess, Clue: game.Compare(secret, guess)}
			s.Turns = append(s.Turns, turn)
			s.Position = must(s.After(context.Background(), turn))
		}
		plays = append(plays, s.Turns)
	}
	return plays
}

func habitsIn(name string, plays ...[][]game.Turn) []Habit {
	return must(FormOf(context.Background(), named(name), slices.Concat(plays...))).Habits
}

func TestAPlayersOneHabitIsNamed(t *testing.T) {
	for _, c := range []struct {
		game  string
		quirk quirk
		want  Mistake
	}{
		{"digits", repeating, Repeat},
		{"mastermind", doubling, Doubles},
		{"digits", changingOne, Timid},
		{"digits", usingWhatIsOut, Out},
		{"digits", forgettingPlaces, Seat},
		{"letters", neverProbing, Hopeful},
	} {
		if habits := habitsIn(c.game, c.quirk.play(c.game, 20, 1)); len(habits) != 1 || habits[0].Mistake != c.want {
			t.Errorf("%s: %+v", c.want, habits)
		}
	}
}

func TestAPlayerWithNoHabitIsGivenNone(t *testing.T) {
	for _, name := range game.Names() {
		games := map[bool]int{false: 6, true: 20}[*slow || name == "digits"]
		if habits := habitsIn(name, quirk(flawless).play(name, games, 1)); len(habits) > 0 {
			t.Errorf("%s: %+v", name, habits)
		}
	}
}

func TestAHabitFadesOnlyWhenItsPlayerDropsIt(t *testing.T) {
	with, without := quirk(usingWhatIsOut).play("digits", 20, 2), quirk(flawless).play("digits", 10, 3)
	for want, habits := range map[string][]Habit{
		"fading":  habitsIn("digits", with[:10], without),
		"growing": habitsIn("digits", without, with[:10]),
		"steady":  habitsIn("digits", with),
		"new":     habitsIn("digits", with[:5]),
	} {
		if len(habits) != 1 || habits[0].Trend != want {
			t.Errorf("%s: %+v", want, habits)
		}
	}
}

// Half of the games are of random candidates, and half have a random guess in every third turn too.
func TestAGlanceIsNearAReview(t *testing.T) {
	sloppy := quirk(func(s seat) game.Code {
		if len(s.Turns)%3 == 2 {
			return s.anyThat(func(guess game.Code) bool { return s.Rules.CheckGuess(guess) == nil })
		}
		return s.candidate()
	})
	names, games := []string{"digits"}, 5
	if *slow {
		names, games = game.Names(), 20
	}
	for _, name := range names {
		plays := slices.Concat(quirk(seat.candidate).play(name, games, 1), sloppy.play(name, games, 2))
		glanced := must(FormOf(t.Context(), named(name), plays)).Costs
		var reviewed, errors []float64
		for i, turns := range plays {
			reviewed = append(reviewed, must(Record{Rules: named(name), Turns: turns}.Review(t.Context())).Cost)
			errors = append(errors, math.Abs(glanced[i]-reviewed[i]))
		}
		t.Logf("%s: mean cost %.2f by review and %.2f at a glance; mean error %.2f", name, Mean(reviewed), Mean(glanced), Mean(errors))
		if math.Abs(Mean(glanced)/Mean(reviewed)-1) > 0.2 || Mean(errors) > 0.4*Mean(reviewed) {
			t.Fail()
		}
	}
}

func BenchmarkForm(b *testing.B) {
	for _, name := range game.Names() {
		plays := quirk(seat.candidate).play(name, 20, 1)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				habitsIn(name, plays)
			}
		})
	}
}

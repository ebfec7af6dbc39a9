package learn

import (
	"context"
	"crypto/sha256"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/engine"
	"github.com/moo/moo/internal/logic"
)

// An Exercise is one small task, with its answer. It has either Facts or Choices.
type Exercise struct {
	Game  string      `json:"game"`
	Turns []game.Turn `json:"turns"`
	*Marking
	*Choosing
}

// A Verdict judges an answer.
type Verdict struct {
	Right   bool        `json:"right"`
	Guess   game.Code   `json:"guess,omitempty"`   // the one that was chosen
	Mark    *logic.Fact `json:"mark,omitempty"`    // the first that is not certain
	Breaks  []int       `json:"breaks,omitempty"`  // the turns that rule that answer out, if any do
	Despite game.Code   `json:"despite,omitempty"` // a candidate of which the mark is false
}

// Record returns the exercise's turns as the coach takes them.
func (e Exercise) Record() coach.Record {
	rules, _ := game.Named(e.Game)
	return coach.Record{Rules: rules, Turns: e.Turns}
}

// A task makes an exercise of a position, or reports that the position does not suit it.
type task interface {
	pose(*dealer) bool
}

// Example returns the lesson's worked example, which is the same for everyone.
func (l Lesson) Example(ctx context.Context) (Exercise, error) { return l.Exercise(ctx, "example") }

// Exercise returns the one that a seed stands for.
// It fails only with the context's error.
func (l Lesson) Exercise(ctx context.Context, seed string) (Exercise, error) {
	random := rand.New(rand.NewChaCha8(sha256.Sum256([]byte(l.Name + " " + seed))))
	rules, _ := game.Named(l.Game)
	start, err := engine.New(rules)
	for ; err == nil; err = ctx.Err() {
		d := &dealer{ctx: ctx, random: random, rules: rules, position: start}
		d.Game = l.Game
		if d.play(l.guesses) && l.task.pose(d) {
			return d.Exercise, ctx.Err()
		}
	}
	return Exercise{}, err
}

// A dealer makes one attempt at an exercise.
// The solver fails it only when the context ends, which spoils the attempt.
type dealer struct {
	Exercise
	ctx      context.Context
	random   *rand.Rand
	rules    game.Rules
	secret   game.Code
	position *engine.Position // after the turns
}

// play draws a secret and some turns,
// and reports whether each turn tells something and none wins.
func (d *dealer) play(guesses []draw) bool {
	d.secret = anyCode(d)
	for _, draw := range guesses {
		guess := draw(d)
		turn := d.turn(guess)
		after, err := d.position.After(d.ctx, turn)
		// A leading zero would bring in a rule beside the pattern.
		leadsWithZero := guess[0] == '0' && d.rules.BansLeadingZero()
		if err != nil || guess == d.secret || leadsWithZero || after.Count() == d.position.Count() {
			return false
		}
		d.Turns = append(d.Turns, turn)
		d.position = after
	}
	return true
}

func (d *dealer) turn(guess game.Code) game.Turn {
	return game.Turn{Guess: guess, Clue: game.Compare(d.secret, guess)}
}

// A draw makes up a guess of some shape, to follow the turns so far.
type draw func(*dealer) game.Code

func anyCode(d *dealer) game.Code {
	return d.rules.Secret(d.random.Int64N(d.rules.Secrets()))
}

func candidate(d *dealer) game.Code { return d.position.Sample(1, d.random.Uint64())[0] }

func opener(d *dealer) game.Code { return game.Code(d.besides("0")[:d.rules.Length]) }

// absent has no symbol of the secret.
func absent(d *dealer) game.Code {
	return game.Code(d.besides(d.secret)[:d.rules.Length])
}

// untried has no symbol of the last guess.
func untried(d *dealer) game.Code {
	return game.Code(d.besides(d.last())[:d.rules.Length])
}

func oneChanged(d *dealer) game.Code { return d.changeOne(d.last()) }

func swapped(d *dealer) game.Code { return d.swapTwo(d.last()) }

// timid hardly differs from the last guess.
func timid(d *dealer) game.Code { return d.alter(d.last()) }

// doubled repeats two symbols of the secret, beside one of the last guess.
func doubled(d *dealer) game.Code {
	return d.shuffled(string(d.secret[:2] + d.secret[:2] + d.last()[:1]))
}

// misfit is nearly a candidate.
func misfit(d *dealer) game.Code {
	for {
		code := d.alter(candidate(d))
		if !d.fits(code) && d.rules.CheckSecret(code) == nil {
			return code
		}
	}
}

func suggested(d *dealer) game.Code {
	suggestion, _ := d.position.Suggest(d.ctx, false)
	return suggestion.Guess
}

// outsider is the best guess if that can't win, and otherwise none.
func outsider(d *dealer) game.Code {
	if guess := suggested(d); guess != "" && !d.fits(guess) {
		return guess
	}
	return ""
}

func (d *dealer) last() game.Code { return d.Turns[len(d.Turns)-1].Guess }

func (d *dealer) fits(code game.Code) bool {
	broken, _ := d.Record().Broken(code)
	return broken == 0
}

// The lessons' games have one byte to a symbol.

func (d *dealer) shuffled(symbols string) game.Code {
	all := []byte(symbols)
	d.random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return game.Code(all)
}

// besides returns the symbols that a code lacks, in any order.
func (d *dealer) besides(code game.Code) []byte {
	inCode := func(symbol byte) bool {
		return strings.IndexByte(string(code), symbol) >= 0
	}
	return slices.DeleteFunc([]byte(d.shuffled(d.rules.Alphabet)), inCode)
}

func (d *dealer) changeOne(code game.Code) game.Code {
	symbols := []byte(code)
	symbols[d.random.IntN(len(symbols))] = d.besides(code)[0]
	return game.Code(symbols)
}

func (d *dealer) swapTwo(code game.Code) game.Code {
	symbols := []byte(code)
	at := d.random.Perm(len(symbols))
	symbols[at[0]], symbols[at[1]] = symbols[at[1]], symbols[at[0]]
	return game.Code(symbols)
}

func (d *dealer) alter(code game.Code) game.Code {
	if d.random.IntN(2) == 0 {
		return d.changeOne(code)
	}
	return d.swapTwo(code)
}

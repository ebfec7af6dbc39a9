package match

import (
	"context"
	"errors"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/notation"
	"github.com/moo/moo/internal/refuse"
)

// An Action is something that a player does: a [Line], a [Guess], a [Command],
// [Notes], a [Reply], an [Attempt], or taking an [Answer].
type Action interface {
	do(context.Context, *Match, *Outcome) error
}

// An Outcome is what came of an action, besides the state that it leaves.
type Outcome struct {
	Command  Command   // Help or Exit, for the front end to act on
	Question *Question // to the coach. Its answer is the next action
	Answer   *Answer   // that may be shown, as it is now kept with the game
	Moved    bool      // there are new moves, which after a refusal are another window's
}

// Do carries out an action, or refuses it at no cost. A change is saved before it takes effect.
func (m *Match) Do(ctx context.Context, action Action) (o Outcome, err error) {
	before := m.play
	err = action.do(ctx, m, &o)
	o.Moved = m.movedSince(&before)
	return o, err
}

// DoAndWait is Do for a front end that can wait for the coach, and so gives no question.
func (m *Match) DoAndWait(ctx context.Context, action Action) (Outcome, error) {
	o, err := m.Do(ctx, action)
	if o.Question != nil {
		return m.Do(ctx, o.Question.Answer(ctx))
	}
	return o, err
}

// A Line is typed text: a command, or else whatever the game waits for.
type Line struct {
	Text  string
	Fresh bool           // as in a Guess
	Bare  notation.Order // of the numbers in a typed clue
}

func (l Line) do(ctx context.Context, m *Match, o *Outcome) error {
	if command := m.Parse(l.Text); command != "" {
		return command.do(ctx, m, o)
	}
	words := strings.Fields(game.Fold(l.Text))
	if len(words) > 1 && Check.isTypedAs(strings.TrimPrefix(words[0], "/")) {
		return m.checkTyped(words[1:], o)
	}
	action, err := m.kind().meaning(m, l)
	if err != nil {
		return err
	}
	return action.do(ctx, m, o)
}

// A Guess is a try at the secret, as it was typed.
type Guess struct {
	Text  string `json:"guess"`
	Turn  int    `json:"turn"`  // if given, sending the guess again spends no other turn
	Fresh bool   `json:"fresh"` // refuse it if it is on the board already
	Rival bool   `json:"rival"` // with Turn: it is the second person's, in a duel of two
}

func (g Guess) do(ctx context.Context, m *Match, _ *Outcome) error {
	guess := m.play.Rules.Clean(g.Text)
	var err error = refuse.MovedOn
	made, toMove := m.kind().side(m, g.Rival)
	isNext := toMove && g.Turn == len(made)+1
	if g.Turn == 0 || isNext {
		err = m.playTurn(ctx, guess, g.Fresh)
	}

	// The first sending has got through, though its answer may not have.
	made, _ = m.kind().side(m, g.Rival)
	played := g.Turn > 0 && g.Turn <= len(made) && made[g.Turn-1] == guess
	if errors.Is(err, refuse.MovedOn) && played {
		return nil
	}
	return err
}

func (m *Match) playTurn(ctx context.Context, guess game.Code, fresh bool) error {
	if err := m.check(guess, fresh); err != nil {
		return inGame(m.play.Challenge, err)
	}
	move, err := m.kind().move(ctx, m, guess)
	if err != nil {
		return err
	}
	return m.change(move)
}

func (m *Match) check(guess game.Code, fresh bool) error {
	if m.Over() {
		return errOver
	}
	record, err := m.kind().check(m, guess)
	if err != nil {
		return err
	}
	if fresh && record.TurnOf(guess) > 0 {
		return refuse.RepeatedGuess.With("turn", record.TurnOf(guess))
	}
	return checkHard(record, guess)
}

func checkHard(record coach.Record, guess game.Code) error {
	if !record.Hard {
		return nil
	}
	if number, would := record.Broken(guess); number > 0 {
		broken := record.Turns[number-1]
		return refuse.Hard.With("turn", number, "guess", broken.Guess, "clue", broken.Clue, "would", would)
	}
	return nil
}

// Check returns what is wrong so far with a guess that is still being typed, or nil.
func (m *Match) Check(g Guess) error {
	guess := m.play.Rules.Clean(g.Text)
	err := m.check(guess, g.Fresh)
	short, ok := errors.AsType[*game.Error](err)
	if ok && short.Reason == game.WrongLength && short.Got < short.Want {
		sofar := m.play.Rules
		sofar.Length = short.Got
		sofar.Words = false
		err = sofar.CheckGuess(guess)
	}
	return inGame(m.play.Challenge, err)
}

package match

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

// A player who keeps their secret in their head gives the clues, and may slip.
// A new clue with which no secret fits is refused.
// A correction is always taken, as it may be the first of two,
// and the duel then waits until the clues fit.

// A Reply is the clue for one of the rival's guesses.
type Reply struct {
	Turn int `json:"turn"` // an earlier one corrects its clue; 0 is the one that waits
	game.Clue
}

// A FalseClue refuses a reply with which no secret would fit.
type FalseClue struct {
	coach.Reading       // the rival's turns, with the reply
	Suspects      []int // the turns to check, from 1
}

func (*FalseClue) Error() string { return "no secret gives these clues" }

func (m *Match) givesClues() bool { return m.play.Duel != nil && m.play.Duel.Mine == "" }

// retractable reports whether the duel was ended by the player's saying that all was placed.
func (m *Match) retractable() bool {
	clues := m.play.Duel.Clues
	allPlaced := len(clues) > 0 && clues[len(clues)-1].Placed == m.play.Rules.Length
	return m.Over() && !m.play.GaveUp && allPlaced
}

func (r Reply) do(ctx context.Context, m *Match, _ *Outcome) error {
	if !m.givesClues() {
		return refuse.NoSuchTurn
	}
	d := *m.play.Duel
	at := cmp.Or(r.Turn, len(d.Clues)+1) - 1
	corrects := at < len(d.Clues)
	isLast := at+1 == len(d.Guesses)
	retracts := isLast && m.retractable()
	switch {
	case at < 0 || at >= len(d.Guesses):
		return refuse.NoSuchTurn
	case corrects && d.Clues[at] == r.Clue: // a retry
		return nil
	case m.Over() && !retracts:
		return errOver
	case r.Placed == m.play.Rules.Length && !isLast:
		return refuse.EndedEarlier
	}

	d.Clues = slices.Replace(slices.Clone(d.Clues), at, min(at+1, len(d.Clues)), r.Clue)
	d.Doubted = nil
	err := m.checkClues(ctx, d.Turns())
	if clash, ok := errors.AsType[*FalseClue](err); ok && corrects {
		d.Doubted = clash.Suspects
	} else if err != nil {
		return err
	}
	return m.save(func(p *play.Play) {
		p.Duel = &d
		if retracts && !p.Found() { // the ending has shown the rival's secret
			p.Mode = play.Practice
		}
	})
}

func (m *Match) source() coach.Source {
	return coach.Source{Game: m.play.Game, Changes: setup.ChangesTo(m.play.Rules)}
}

// checkClues refuses turns that no secret fits.
// The suspects are those that alone could be wrong, or else all.
func (m *Match) checkClues(ctx context.Context, turns []game.Turn) error {
	reading, err := m.source().FromTurns(turns, "")
	if err != nil {
		return err
	}
	left, err := Queued(ctx, m.host.Dodging, reading.Left)
	if err != nil || left.Candidates > 0 {
		return err
	}
	solution, err := Queued(ctx, m.host.Dodging, reading.Solve)
	if err != nil {
		return err
	}
	clash := &FalseClue{reading, solution.Suspects}
	if len(clash.Suspects) == 0 {
		for i := range turns {
			clash.Suspects = append(clash.Suspects, i+1)
		}
	}
	return clash
}

// Corrects reports whether a typed line is meant to correct a clue.
func Corrects(line string) bool {
	command, _ := assistantCommand(line)
	return command == Fix
}

// meaning reads a clue for the guess that waits, or "fix" with a turn's number and its clue.
// Any other line is a guess.
func (k duel) meaning(m *Match, line Line) (Action, error) {
	command, rest := assistantCommand(line.Text)
	isReply := command == Fix || m.play.Awaits() == play.PlayerReplies
	if !m.givesClues() || !isReply {
		return k.solo.meaning(m, line)
	}
	guesses := m.play.Duel.Guesses
	number := len(guesses)
	if command == Fix {
		number, rest = coach.CutTurnNumber(rest)
	}
	if number < 1 || number > len(guesses) {
		return nil, refuse.NoSuchTurn
	}
	clue, ok := m.source().ReadClue(rest, guesses[number-1], line.Bare)
	if !ok {
		return nil, refuse.ClueAwaited
	}
	if given := m.play.Duel.Clues; number <= len(given) && given[number-1] == clue {
		return nil, refuse.SameClue.With("turn", number) // as a Reply it would pass for a retry, and get no answer
	}
	return Reply{number, clue}, nil
}

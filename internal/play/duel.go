package play

import (
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
)

// Drawn is the result of a duel that both sides won in the same round, or that neither did.
const Drawn game.Result = "drawn"

// Friend is the level of a rival who is a person at the same device.
const Friend setup.Level = "friend"

// A Duel is the rival's play against the player's secret. It is stored inside
// the player's, so that a round is saved whole. The player guesses first.
type Duel struct {
	Level   setup.Level `json:"level"`
	Seed    string      `json:"seed"`           // of the computer's choices
	Mine    game.Code   `json:"mine,omitempty"` // empty if the player keeps it in their head
	Guesses []game.Code `json:"guesses,omitempty"`
	Clues   []game.Clue `json:"clues,omitempty"`   // that such a player gave
	Doubted []int       `json:"doubted,omitempty"` // turns, from 1, while no secret fits those clues
	Before  Series      `json:"before,omitzero"`   // the duels of which this is a rematch
}

// A Series counts the results of duels.
type Series struct {
	Won   int `json:"won"`
	Drawn int `json:"drawn"`
	Lost  int `json:"lost"`
}

// With returns the series with so many more of a result. An unfinished duel adds nothing.
func (s Series) With(result game.Result, duels int) Series {
	switch result {
	case game.Won:
		s.Won += duels
	case Drawn:
		s.Drawn += duels
	case game.Lost:
		s.Lost += duels
	}
	return s
}

// Turns returns the rival's guesses that have a clue.
func (d *Duel) Turns() []game.Turn {
	if d.Mine != "" {
		return setup.TurnsOf(d.Mine, d.Guesses)
	}
	turns := make([]game.Turn, len(d.Clues))
	for i, clue := range d.Clues {
		turns[i] = game.Turn{Guess: d.Guesses[i], Clue: clue}
	}
	return turns
}

// A Move is what a duel waits for.
type Move string

// The moves.
const (
	PlayerGuesses  Move = "guess"
	RivalGuesses   Move = "rival" // only a friend keeps it waiting
	PlayerReplies  Move = "clue"
	PlayerCorrects Move = "correction"
)

// Awaits returns the next move of a duel, were it to go on.
func (p *Play) Awaits() Move {
	d := p.Duel
	switch {
	case d == nil:
	case len(d.Doubted) > 0:
		return PlayerCorrects
	case len(d.Guesses) < len(p.Guesses):
		return RivalGuesses
	case d.Mine == "" && len(d.Clues) < len(d.Guesses):
		return PlayerReplies
	}
	return PlayerGuesses
}

func (p *Play) wins(turn game.Turn) bool { return turn.Placed == p.Rules.Length }

func (p *Play) duelResult() game.Result {
	turns := p.Duel.Turns()
	rivalFound := len(turns) > 0 && p.wins(turns[len(turns)-1])
	switch awaits := p.Awaits(); {
	case p.GaveUp && awaits == RivalGuesses: // it was the friend who did
		return game.Won
	case p.GaveUp:
		return game.Lost
	case awaits != PlayerGuesses:
		return game.Playing
	case p.Found() && !rivalFound:
		return game.Won
	case rivalFound && !p.Found():
		return game.Lost
	case rivalFound, p.outOfTries():
		return Drawn
	}
	return game.Playing
}

func (p *Play) soundDuel() bool {
	d := p.Duel
	alone := p.Puzzle == nil && (p.Mode == Random || p.Mode == Practice)
	counted := min(d.Before.Won, d.Before.Drawn, d.Before.Lost) >= 0 && len(d.Seed) <= 64
	wellFormed := alone && counted && p.Allows(d.Guesses)
	if !wellFormed || !p.inStep() {
		return false
	}
	for _, turn := range d.Doubted {
		if turn < 1 || turn > len(d.Clues) {
			return false
		}
	}
	for i, turn := range d.Turns() {
		possible := 0 <= turn.Placed && turn.Placed <= turn.Present && turn.Present <= p.Rules.Length
		if !possible || p.wins(turn) && i+1 < len(p.Guesses) {
			return false
		}
	}
	return true
}

// inStep reports whether the sides have taken turns as their kind of duel has them do.
func (p *Play) inStep() bool {
	d := p.Duel
	behind := len(p.Guesses) - len(d.Guesses)
	unanswered := len(d.Guesses) - len(d.Clues)
	hidden := p.Rules.CheckSecret(d.Mine) == nil && len(d.Clues) == 0
	if d.Level == Friend {
		return hidden && (behind == 0 || behind == 1)
	}
	inHead := d.Mine == "" && (unanswered == 0 || unanswered == 1)
	answered := hidden || inHead
	return slices.Contains(setup.Levels, d.Level) && behind == 0 && answered
}

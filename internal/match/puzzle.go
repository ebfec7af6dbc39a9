package match

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/learn"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/solver"
)

// A puzzle gives turns that leave one candidate. The player's guesses are answers, and earn no clue.
type puzzle struct{ solo }

func (puzzle) draft(s Setup, p *play.Play) (err error) {
	choosesSecret := s.Secret != nil || s.ID != nil || s.Evil
	if choosesSecret || s.Hard || s.Duel {
		return refuse.PuzzleChanged
	}
	p.Puzzle = &setup.Puzzle{Level: cmp.Or(s.Level, setup.Easy)}
	p.Challenge, err = s.challengeIn(cmp.Or(s.Game, setup.DefaultPuzzle))
	return err
}

func (puzzle) begin(ctx context.Context, h Host, s Setup, p *play.Play) error {
	p.Hard = false // a link may ask for it
	if p.FromID {
		return h.checkOneAnswer(ctx, p)
	}
	// A hard one can't be dodged by asking for another.
	if s.Rated && h.goOn(p, func(begun *play.Play) bool { return begun.Rating > 0 }) {
		return nil
	}
	_, err := h.generate(ctx, p, s, 1)
	p.Replayed = h.hasSeen(p)
	return err
}

// generate gives a new play its clues and its secret.
func (h Host) generate(ctx context.Context, p *play.Play, s Setup, number int) (logic.Puzzle, error) {
	if p.Rules.Secrets() > solver.MaxSecrets {
		return logic.Puzzle{}, solver.ErrTooManySecrets
	}
	seed := h.seed(s)
	if p.Date != "" {
		seed = "daily " + p.Date
	}
	if number > 1 {
		seed += "/" + strconv.Itoa(number)
	}

	made, err := Queued(ctx, h.Coaching, func(ctx context.Context) (logic.Puzzle, error) {
		if s.Rated {
			return h.Progress().Rating.Deal(ctx, p.Rules, seed)
		}
		return logic.Generate(ctx, p.Rules, p.Puzzle.Level, seed)
	})
	if s.Rated {
		p.Puzzle.Level = made.Level
		p.Rating = learn.PuzzleRating(made.Steps)
	}
	p.Secret = made.Secret
	for _, turn := range made.Turns {
		p.Puzzle.Given = append(p.Puzzle.Given, turn.Guess)
	}
	return made, err
}

// checkOneAnswer refuses an id whose clues leave more than its secret, as no moo has made it.
func (h Host) checkOneAnswer(ctx context.Context, p *play.Play) error {
	left, err := Queued(ctx, h.Coaching, given(p).Left)
	if err == nil && left.Candidates != 1 {
		return refuse.BadID
	}
	return err
}

func given(p *play.Play) coach.Record {
	return coach.Record{Rules: p.Rules, Turns: setup.TurnsOf(p.Secret, p.Puzzle.Given)}
}

func (puzzle) check(m *Match, answer game.Code) (coach.Record, error) {
	return m.record(), m.play.Rules.CheckSecret(answer)
}

func (k puzzle) move(ctx context.Context, m *Match, answer game.Code) (change, error) {
	addAnswer, err := k.solo.move(ctx, m, answer)
	seen := m.host.hasSeen(&m.play) // another go at it may have been begun first, and played since
	return func(p *play.Play) {
		addAnswer(p)
		p.Replayed = p.Replayed || seen
	}, err
}

// describe leaves out the clue of a wrong answer, which would make a game of it.
func (puzzle) describe(m *Match, s *State) {
	clues := given(&m.play)
	s.PuzzleState = &PuzzleState{Given: clues.Turns, Wrong: []Wrong{}, Rating: m.play.Rating}
	s.Turns = []game.Turn{}
	for _, turn := range m.turns {
		if turn.Guess == m.play.Secret {
			s.Turns = append(s.Turns, turn)
		} else {
			s.Wrong = append(s.Wrong, WrongBy(clues, turn.Guess))
		}
	}

	s.Known = s.Given
	s.Commands = []Command{Help, Tip, Nudge, Hint, Check, GiveUp, Exit}
	s.lacking = refuse.NotInPuzzle
	s.stepsOnly = true // as the best guess would be the answer
	if s.Rung == Hint {
		s.Rung = Nudge
	}

	s.Again.Puzzle = true
	s.Again.Rated = s.Rating > 0
	if !s.Again.Rated {
		s.Again.Level = s.Level
	}
}

// A PuzzleState is the part of a state that only a puzzle has.
type PuzzleState struct {
	Given []game.Turn `json:"given"`
	Wrong []Wrong     `json:"wrong"`

	Rating int    `json:"rating,omitempty"` // if its result moves the player's
	Rated  *Rated `json:"rated,omitempty"`  // only from [Match.Ending]
}

// Rated is the player's rating on either side of a puzzle.
type Rated struct {
	Before int `json:"before"`
	After  int `json:"after"`
}

func (h Host) rated(o play.Outline) *Rated {
	groups, _ := h.History.Groups(h.Player) // without them, the player is a beginner
	earlier := slices.DeleteFunc(groups, func(g play.Group) bool { return g.RatedAt >= o.RatedAt })
	before := learn.ProgressOf(earlier).Rating
	return &Rated{before.Rating, before.After(o.Rating, o.Flawless()).Rating}
}

// A Wrong is an answer that a puzzle's clues rule out.
type Wrong struct {
	Guess  game.Code `json:"guess"`
	Breaks int       `json:"breaks"` // the first given turn that it does not fit, from 1
	Would  game.Clue `json:"would"`  // what that turn would have got, were the answer right
}

// WrongBy says which of some given turns an answer breaks.
func WrongBy(given coach.Record, answer game.Code) Wrong {
	breaks, would := given.Broken(answer)
	return Wrong{answer, breaks, would}
}

// Solution returns the steps that solve a finished puzzle,
// and none for any other game or while it is sealed.
func (m *Match) Solution(ctx context.Context) (logic.Explanation, error) {
	if m.kind() != (puzzle{}) || !m.Over() {
		return logic.Explanation{}, nil
	}
	return Queued(ctx, m.host.Coaching, given(&m.play).Explain)
}

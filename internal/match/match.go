package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/store"
)

var (
	// ErrMovedOn refuses a move because the game was played further elsewhere. The match has caught up.
	ErrMovedOn = errors.New("the game has moved on")
	// ErrBadNote refuses a note on a foreign symbol, or with an unknown mark.
	ErrBadNote = errors.New("not a note")
)

// A HardError refuses a guess that could not be the secret.
type HardError struct {
	Number int       // of the turn that it breaks
	Turn   game.Turn // that turn
	Would  game.Clue // what the turn would have got, were the guess the secret
}

func (e *HardError) Error() string { return fmt.Sprintf("the guess breaks turn %d", e.Number) }

// A Match is a game in progress, or a finished one. One goroutine may use it at a time.
type Match struct {
	host Host
	play store.Play
	game *game.Game
}

func (m *Match) become(play store.Play) error {
	g, err := play.Replay()
	if err == nil {
		m.play, m.game = play, g
	}
	return err
}

// Over reports whether the game has been won or lost.
func (m *Match) Over() bool { return m.game.Result() != game.Playing }

// Record returns all that the coach may know.
func (m *Match) Record() coach.Record {
	return coach.Record{Rules: m.play.Rules, Turns: m.game.Turns(), Hard: m.play.Hard}
}

// change saves a change before it takes effect. If another process has saved
// first, the change is made on top of that, unless that one moved the game on.
func (m *Match) change(apply func(*store.Play)) error {
	for !m.Over() {
		changed := m.play
		changed.Guesses, changed.Help = slices.Clip(changed.Guesses), slices.Clip(changed.Help)
		changed.Updated = m.host.Now()
		apply(&changed)
		if m.host.Store.Save(&changed) == nil {
			return m.become(changed)
		}
		turns := len(m.play.Guesses)
		stored, err := m.host.Store.Load(m.play.Player, m.play.Key)
		if err = cmp.Or(err, m.become(stored)); err != nil {
			return err
		}
		if len(stored.Guesses) != turns || m.Over() {
			return ErrMovedOn
		}
	}
	return &game.Error{Reason: game.GameOver}
}

// Check returns why the text would be refused as a guess, or nil.
func (m *Match) Check(text string) error {
	guess := game.Clean(text)
	if m.Over() {
		return &game.Error{Reason: game.GameOver}
	}
	if err := m.play.Rules.CheckGuess(guess); err != nil || !m.play.Hard {
		return err
	}
	record := m.Record()
	if number, would := record.Broken(guess); number > 0 {
		return &HardError{number, record.Turns[number-1], would}
	}
	return nil
}

// CheckPrefix is Check for a guess that is still being typed.
func (m *Match) CheckPrefix(text string) error {
	err := m.Check(text)
	if short, ok := errors.AsType[*game.Error](err); ok && short.Reason == game.WrongLength && short.Got < short.Want {
		sofar := m.play.Rules
		sofar.Length = short.Got
		return sofar.CheckGuess(game.Clean(text))
	}
	return err
}

// Guess plays a turn. A refused guess costs no try.
func (m *Match) Guess(text string) error {
	if err := m.Check(text); err != nil {
		return err
	}
	guess, secret := game.Clean(text), m.play.Secret
	if m.play.Mode == store.Evil {
		var err error
		if secret, err = dodge(m.Record(), guess); err != nil {
			return err
		}
	}
	return m.change(func(p *store.Play) { p.Guesses, p.Secret = append(p.Guesses, guess), secret })
}

// dodge returns a secret whose clue to the guess keeps most candidates. Among
// equals it takes the fewest placed, which also avoids a win, then the fewest present.
func dodge(record coach.Record, guess game.Code) (game.Code, error) {
	ctx := context.Background()
	p, err := record.Position(ctx)
	if err != nil {
		return "", err
	}
	parts, err := p.Split(ctx, guess)
	if err != nil {
		return "", err
	}
	clue := slices.MinFunc(slices.Collect(maps.Keys(parts)), func(a, b game.Clue) int {
		return cmp.Or(parts[b]-parts[a], a.Placed-b.Placed, a.Present-b.Present)
	})
	if p, err = p.After(ctx, game.Turn{Guess: guess, Clue: clue}); err != nil {
		return "", err
	}
	return p.Sample(1, uint64(p.Count()))[0], nil
}

// GiveUp ends the game as a loss.
func (m *Match) GiveUp() error { return m.change(func(p *store.Play) { p.GaveUp = true }) }

// Note marks a symbol, or clears it if the mark is empty.
func (m *Match) Note(symbol string, mark store.Mark) error {
	if !m.play.CanNote(symbol, mark) {
		return ErrBadNote
	}
	return m.change(func(p *store.Play) {
		notes := map[string]store.Mark{}
		maps.Copy(notes, p.Notes)
		if notes[symbol] = mark; mark == "" {
			delete(notes, symbol)
		}
		p.Notes = notes
	})
}

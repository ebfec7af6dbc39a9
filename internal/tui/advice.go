package tui

import (
	"context"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

func (b *board) ask(question match.Question) {
	b.stopThinking()
	ctx, cancel := context.WithCancel(b.ctx)
	b.thinking = cancel
	b.think(func(context.Context) thought {
		answer := question.Answer(ctx)
		return func() {
			b.after(func() {
				if ctx.Err() == nil { // or else the player has gone on without it
					b.stopThinking()
					b.do(answer)
				}
			})
		}
	})
}

func (b *board) stopThinking() {
	if b.thinking != nil {
		b.thinking()
		b.thinking = nil
	}
}

// advice returns what the coach has said since the last turn, the newest first.
func (b *board) advice() (answers []view.Told) {
	for _, answer := range slices.Backward(b.answers) {
		if answer.After == b.state.Guesses {
			answers = append(answers, answer)
		}
	}
	return answers
}

// hinted returns the coach's guess for this turn, if it has been asked for.
func (b *board) hinted() game.Code {
	for _, answer := range b.advice() {
		if answer.Hint != nil {
			return answer.Hint.Guess
		}
	}
	return ""
}

// cited returns the turns and symbols of the answer that is on show.
func (b *board) cited() citation {
	advice := b.advice()
	switch {
	case len(advice) == 0:
		return citation{}
	case advice[0].Nudge != nil:
		return citation{turns: advice[0].Nudge.Turns}
	}
	return citationOf(advice[0].News()...)
}

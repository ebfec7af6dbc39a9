package cli

import (
	"cmp"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/notation"
	"github.com/moo/moo/internal/tui"
	"github.com/moo/moo/internal/view"
	"github.com/moo/moo/solver"
)

// source is all that the call says of a record.
func (a *app) source() coach.Source {
	s := a.record
	s.Game = a.setup.Game
	s.Changes = a.setup.Changes
	s.Hard = a.setup.Hard
	return s
}

func (a *app) readRecord() (coach.Reading, error) {
	read := func(file io.Reader) (notation.Text, error) { return notation.ReadText(file, a.encoding) }
	text, err := readFile(a.ctx, cmp.Or(a.path, "-"), read)
	if errors.Is(err, notation.ErrUnknownEncoding) {
		err = view.Usage(a.T("record.unknown_encoding", "name", view.Safe(a.encoding)))
	}
	if err != nil {
		return coach.Reading{}, err
	}
	reading, err := a.source().ReadFile(a.ctx, text.Decoded)
	return reading, text.Blame(err)
}

// turns returns the arguments after a game's name, even a mistyped one. A word that a clue follows is a guess.
func (a *app) turns() []string {
	if len(a.args) == 0 {
		return nil
	}
	word := a.args[0]
	_, clueFollows := notation.ParseClue(first(a.args[1:]), "")
	isName := strings.Trim(strings.ToLower(word), "abcdefghijklmnopqrstuvwxyz") == "" || a.setup.Game != word
	if slices.Contains(game.Names(), word) || isName && !clueFollows {
		return a.args[1:]
	}
	a.setup.Game = ""
	return a.args
}

func (a *app) solve() error {
	switch turns := a.turns(); {
	case len(turns) > 0 && a.path != "":
		return view.Usage(a.T("cli.turns_and_file"))
	case len(turns) > 0:
		return a.solveReading(a.source().ReadTurns(a.ctx, turns))
	case a.path != "" || !isTerminal(os.Stdin):
		return a.solveReading(a.readRecord())
	}
	switch assistant, err := a.NewAssistant(a.source()); {
	case err != nil:
		return err
	case a.fullScreen() && !a.Explain:
		return a.screen(tui.Options{Assistant: &assistant})
	default:
		return a.Assist(a.ctx, assistant)
	}
}

func (a *app) solveReading(reading coach.Reading, err error) error {
	if err != nil {
		return err
	}
	solution, err := patiently(a, reading.Solve)
	if err == nil {
		err = a.Solution(a.ctx, reading, solution)
	}
	if err == nil && solution.Candidates == 0 {
		return errShown
	}
	return err
}

func (a *app) review() error {
	switch {
	case a.path != "":
		return a.reviewRecord()
	case a.setup != match.Setup{}, a.given("clues"), a.given("skip"), a.encoding != "":
		return view.Usage(a.T("cli.needs_file"))
	}
	m, err := a.host().Finished(first(a.args))
	if err != nil {
		return err
	}
	s := m.State()
	if a.Board(s).Given { // its ending has the solution
		return a.Play(a.ctx, a.host(), m)
	}
	review, err := patiently(a, m.Review)
	if err != nil {
		return err
	}
	title := a.T("play.title", "title", a.Heading(s).Title)
	return a.sayReview(a.NarratorOfGame(s), a.ReviewedGame(review, s), title)
}

func (a *app) reviewRecord() error {
	a.setup.Game = view.GameNamed(first(a.args))
	reading, err := a.readRecord()
	if err != nil {
		return err
	}
	review, err := patiently(a, reading.Review)
	switch {
	case errors.Is(err, solver.ErrNoCandidates):
		return a.solveReading(reading, nil) // which names the wrong clue
	case err != nil:
		return err
	}
	n := a.NarratorOf(reading)
	return a.sayReview(n, n.Reviewed(review), a.Assumptions(reading)...)
}

func (a *app) sayReview(n view.Narrator, review view.Reviewed, heading ...string) error {
	switch {
	case a.try > 0:
		return a.Retry(a.ctx, n, review, a.try)
	case a.JSON:
		return a.report(review)
	}
	a.Say(append(heading, "")...)
	a.Review(n, review, a.details)
	return nil
}

package play

import (
	"encoding/json"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

var (
	modes    = []Mode{Random, Practice, Daily, Archive, Evil, Taught}
	verdicts = []game.Result{game.Won, game.Lost, Drawn, Void}
)

// Check returns [refuse.Unreadable] unless a stored play can be shown, played and written.
func (p *Play) Check() error {
	if p.badField() != "" {
		return refuse.Unreadable
	}
	return nil
}

// badField can't be made stricter, or plays that a release stored would be lost.
// Each case relies on those before it.
func (p *Play) badField() string {
	switch {
	case !ValidKey(p.Key):
		return "key"
	case !slices.Contains(games, p.Game):
		return "game"
	case setup.Custom(p.Game, p.Rules) && (p.dated() || p.Rules.Validate() != nil):
		return "rules"
	case p.Rules.CheckSecret(p.Secret) != nil:
		return "secret"
	case !slices.Contains(modes, p.Mode):
		return "mode"
	case !p.soundDate():
		return "date"
	case !writable(p.Started):
		return "started"
	case !writable(p.Updated):
		return "updated"
	case !p.soundGuesses():
		return "guesses"
	case p.badNotes(p.Notes):
		return "notes"
	case len(p.PositionNotes) > p.Rules.Length, slices.ContainsFunc(p.PositionNotes, p.badNotes):
		return "position_notes"
	case p.Puzzle != nil && (p.Mode == Evil || !p.Puzzle.Suits(p.Challenge)):
		return "puzzle"
	case p.Rating < 0, p.Rating > 0 && p.Puzzle == nil:
		return "rating"
	case p.Duel != nil && !p.soundDuel():
		return "duel"
	case !p.soundLesson():
		return "lesson"
	case p.Verdict != "" && (p.Room == "" || !slices.Contains(verdicts, p.Verdict)):
		return "verdict"
	case len(p.Room) > 16, !printable(p.Room):
		return "room"
	}
	return ""
}

// badImportField holds a play from outside to what moo itself would have written.
func (p *Play) badImportField() string {
	switch field := p.badField(); {
	case field != "":
		return field
	// A daily puzzle has its clues with it, and may be from another generator.
	case p.dated() && p.Puzzle == nil && p.Secret != setup.DailySecret(p.Game, p.Date):
		return "secret"
	case p.Started.Unix() < 0:
		return "started"
	case p.Updated.Unix() < 0:
		return "updated"
	case !p.soundHelp():
		return "help"
	case p.Lesson != nil && !p.Over(): // so that its board is never drawn
		return "lesson"
	case p.Sealed:
		return "sealed"
	}
	return ""
}

// ValidKey reports whether a text can be a play's key.
func ValidKey(key string) bool {
	return key != "" && len(key) <= 64 && strings.Trim(key, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}

func (p *Play) dated() bool { return p.Mode == Daily || p.Mode == Archive }

func (p *Play) soundDate() bool {
	if !p.dated() {
		return p.Date == ""
	}
	_, err := time.Parse(time.DateOnly, p.Date)
	return err == nil
}

// writable reports whether a time is set, and has a year that JSON can hold.
func writable(t time.Time) bool {
	year := t.UTC().Year()
	return !t.IsZero() && year >= 0 && year <= 9999
}

func (p *Play) soundGuesses() bool {
	wentOn := slices.Contains(p.Guesses[:max(len(p.Guesses)-1, 0)], p.Secret)
	inTries := p.Rules.Tries == 0 || len(p.Guesses) <= p.Rules.Tries
	return p.Allows(p.Guesses) && inTries && !wentOn
}

func (p *Play) badNotes(notes Notes) bool {
	for symbol, mark := range notes {
		if mark == "" || !p.CanNote(Note{Symbol: symbol, Mark: mark}) {
			return true
		}
	}
	return false
}

func (p *Play) soundHelp() bool {
	// Each kind is noted once a turn, and besides that each fact once.
	const mostFacts, longestFact = 1000, 4 << 10
	answerBytes := 0
	for _, help := range p.Help {
		asked := slices.Contains(helpKinds, help.Kind) && help.After >= 0 && help.After <= len(p.Guesses)
		short := len(help.Fact) <= longestFact && len(help.Answer) <= longestAnswer
		safe := printable(help.Fact) && printableJSON(help.Answer)
		if !asked || !short || !safe {
			return false
		}
		answerBytes += len(help.Answer)
	}
	return len(p.Help) <= len(helpKinds)*(len(p.Guesses)+1)+mostFacts && answerBytes <= mostAnswerBytes
}

func printable(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) })
}

// printableJSON reports whether no string in a compact value could give orders to a terminal.
func printableJSON(value json.RawMessage) bool {
	// With slashes for its quotes, all of it reads as one string.
	quoted := `"` + strings.ReplaceAll(string(value), `"`, "/") + `"`
	var text string
	return json.Unmarshal([]byte(quoted), &text) == nil && printable(text)
}

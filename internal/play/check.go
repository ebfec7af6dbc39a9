package play

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
)

// A FieldError names the field of a play that holds what it can't.
type FieldError string

func (field FieldError) Error() string { return "bad " + string(field) }

// A fieldCheck reports whether one field is sound, given that those before it are.
type fieldCheck struct {
	field FieldError
	sound func(*Play) bool
}

// These let a play be shown, played and written. They can't be tightened, or plays that a release stored would be lost.
var readChecks = []fieldCheck{
	{"key", func(p *Play) bool { return ValidKey(p.Key) }},
	{"game", func(p *Play) bool { return slices.Contains(games, p.Game) }},
	{"rules", soundRules},
	{"secret", func(p *Play) bool { return p.Rules.CheckSecret(p.Secret) == nil }},
	{"mode", func(p *Play) bool {
		return slices.Contains([]Mode{Random, Practice, Daily, Archive, Evil, Taught}, p.Mode)
	}},
	{"date", soundDate},
	{"started", func(p *Play) bool { return writable(p.Started) }},
	{"updated", func(p *Play) bool { return writable(p.Updated) }},
	{"guesses", soundGuesses},
	{"notes", func(p *Play) bool { return p.soundNotes(p.Notes) }},
	{"position_notes", soundPositionNotes},
	{"puzzle", func(p *Play) bool { return p.Puzzle == nil || p.Mode != Evil && p.Puzzle.Suits(p.Challenge) }},
	{"rating", func(p *Play) bool { return p.Rating == 0 || p.Puzzle != nil && p.Rating > 0 }},
	{"duel", soundDuel},
	{"lesson", soundLesson},
	{"verdict", soundVerdict},
	{"room", func(p *Play) bool { return len(p.Room) <= 16 && printable(p.Room) }},
}

// These hold a play from outside to what moo itself would have written.
var importChecks = []fieldCheck{
	{"secret", hasItsDatesSecret},
	{"started", func(p *Play) bool { return p.Started.Unix() >= 0 }},
	{"updated", func(p *Play) bool { return p.Updated.Unix() >= 0 }},
	{"help", soundHelp},
	{"lesson", func(p *Play) bool { return p.Lesson == nil || p.Over() }}, // so that its board is never drawn
	{"sealed", func(p *Play) bool { return !p.Sealed }},
}

// Check returns a [FieldError] unless a stored play can be used.
func (p *Play) Check() error { return p.check(readChecks) }

func (p *Play) check(checks []fieldCheck) error {
	for _, check := range checks {
		if !check.sound(p) {
			return check.field
		}
	}
	return nil
}

// ValidKey reports whether a text can be a play's key.
func ValidKey(key string) bool {
	return key != "" && len(key) <= 64 && strings.Trim(key, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}

func (p *Play) dated() bool { return p.Mode == Daily || p.Mode == Archive }

func soundRules(p *Play) bool {
	return !setup.Custom(p.Game, p.Rules) || !p.dated() && p.Rules.Validate() == nil
}

func soundDate(p *Play) bool {
	if !p.dated() {
		return p.Date == ""
	}
	_, err := time.Parse(time.DateOnly, p.Date)
	return err == nil
}

func soundVerdict(p *Play) bool {
	return p.Verdict == "" || p.Room != "" && slices.Contains([]game.Result{game.Won, game.Lost, Drawn, Void}, p.Verdict)
}

// A daily puzzle is exempt: it has its clues with it, and may be from another generator.
func hasItsDatesSecret(p *Play) bool {
	return p.Date == "" || p.Puzzle != nil || p.Secret == setup.DailySecret(p.Game, p.Date)
}

// writable reports whether a time is set, and has a year that JSON can hold.
func writable(t time.Time) bool {
	year := t.UTC().Year()
	return !t.IsZero() && year >= 0 && year <= 9999
}

func soundGuesses(p *Play) bool {
	for i, guess := range p.Guesses {
		afterWin := i > 0 && p.Guesses[i-1] == p.Secret
		if afterWin || p.Rules.CheckGuess(guess) != nil {
			return false
		}
	}
	return p.Rules.Tries == 0 || len(p.Guesses) <= p.Rules.Tries
}

func (p *Play) soundNotes(notes Notes) bool {
	for symbol, mark := range notes {
		if mark == "" || !p.CanNote(Note{Symbol: symbol, Mark: mark}) {
			return false
		}
	}
	return true
}

func soundPositionNotes(p *Play) bool {
	unsound := func(notes Notes) bool { return !p.soundNotes(notes) }
	return len(p.PositionNotes) <= p.Rules.Length && !slices.ContainsFunc(p.PositionNotes, unsound)
}

func soundHelp(p *Play) bool {
	// Each kind is noted once a turn, and besides that each fact once.
	const mostFacts = 1000
	answerBytes := 0
	for _, help := range p.Help {
		if !help.sound(len(p.Guesses)) {
			return false
		}
		answerBytes += len(help.Answer)
	}
	return len(p.Help) <= len(helpKinds)*(len(p.Guesses)+1)+mostFacts && answerBytes <= mostAnswerBytes
}

func (help Help) sound(turns int) bool {
	const longestFact = 4 << 10
	inGame := help.After >= 0 && help.After <= turns
	short := len(help.Fact) <= longestFact && len(help.Answer) <= longestAnswer
	if !slices.Contains(helpKinds, help.Kind) || !inGame || !short {
		return false
	}
	return printable(help.Fact) && printableJSON(help.Answer)
}

func printable(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) })
}

// printableJSON reports whether no string in a value could give orders to a terminal.
func printableJSON(value json.RawMessage) bool {
	if value == nil {
		return true
	}
	decoder := json.NewDecoder(bytes.NewReader(value))
	decoder.UseNumber()
	for {
		token, err := decoder.Token()
		if err != nil {
			return true // its end, as the line around it was whole
		}
		text, isText := token.(string)
		if isText && !printable(text) {
			return false
		}
	}
}

package play

import (
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
)

// A Mode is where a play's secret came from.
type Mode string

// The modes.
const (
	Random   Mode = "random"
	Practice Mode = "practice" // a chosen secret, a seed or an id
	Daily    Mode = "daily"    // begun on its date
	Archive  Mode = "archive"  // a daily begun after its date
	Evil     Mode = "evil"     // Secret is one that fits every clue given
	Taught   Mode = "lesson"   // none to find. An older moo leaves such a play alone
)

// A Play is one game as it was played. Its JSON is the export format. Its slices
// and maps may be shared with copies, so a change replaces them and never writes into them.
type Play struct {
	Key string `json:"key"`
	setup.Challenge
	Mode    Mode        `json:"mode"`
	Hard    bool        `json:"hard"`
	Date    string      `json:"date,omitempty"`
	Guesses []game.Code `json:"guesses"`
	GaveUp  bool        `json:"gave_up"`
	Help    []Help      `json:"help,omitempty"`
	Notes   Notes       `json:"notes,omitempty"`
	Started time.Time   `json:"started"`
	Updated time.Time   `json:"updated"`
	Extras

	Player   string `json:"-"` // empty for the one at this machine
	Revision int    `json:"-"` // how often it has been saved
}

// Extras are the fields that most plays lack. They share one column of a store.
type Extras struct {
	PositionNotes []Notes `json:"position_notes,omitempty"`
	FromID        bool    `json:"challenge,omitempty"`
	Replayed      bool    `json:"replay,omitempty"` // the player had met this id before
	Room          string  `json:"room,omitempty"`   // the code of the one where it was played
	// Sealed hides the secret even after the end, as others are still seeking it.
	Sealed bool `json:"sealed,omitempty"`
	// Verdict is how a room's duel ended, which one side's guesses do not tell.
	Verdict game.Result `json:"verdict,omitempty"`

	Puzzle *setup.Puzzle `json:"puzzle,omitempty"` // then Guesses are answers, and earn no clue
	Rating int           `json:"rating,omitempty"` // of a puzzle whose result moves the player's
	Duel   *Duel         `json:"duel,omitempty"`
	Lesson *Lesson       `json:"lesson,omitempty"`
}

// Turns returns the guesses with their clues.
func (p *Play) Turns() []game.Turn { return setup.TurnsOf(p.Secret, p.Guesses) }

// Void is the verdict on a duel that was cut short, and counts for nobody.
const Void game.Result = "void"

// A Kind is a way to play. An ordinary game has none.
type Kind string

// The kinds.
const (
	PuzzleKind Kind = "puzzle"
	DuelKind   Kind = "duel"
	LessonKind Kind = "lesson"
)

// Kind returns the play's kind, and the level of its puzzle or rival, or the name of its lesson.
func (p *Play) Kind() (Kind, setup.Level) {
	switch {
	case p.Puzzle != nil:
		return PuzzleKind, p.Puzzle.Level
	case p.Duel != nil:
		return DuelKind, p.Duel.Level
	case p.Lesson != nil:
		return LessonKind, setup.Level(p.Lesson.Name)
	}
	return "", ""
}

// ID returns the id with which a friend can play the same, if there is one.
func (p *Play) ID() string {
	if p.Mode == Evil || p.Duel != nil || p.Lesson != nil {
		return ""
	}
	return p.IDWith(p.Puzzle)
}

// Found reports whether the last guess was the secret.
func (p *Play) Found() bool { return len(p.Guesses) > 0 && p.Guesses[len(p.Guesses)-1] == p.Secret }

func (p *Play) outOfTries() bool { return p.Rules.Tries > 0 && len(p.Guesses) == p.Rules.Tries }

// Result returns where the play stands.
func (p *Play) Result() game.Result {
	switch {
	case p.Verdict != "":
		return p.Verdict
	case p.Duel != nil:
		return p.duelResult()
	case p.Found(), p.Lesson != nil && p.Lesson.Done:
		return game.Won
	case p.GaveUp, p.outOfTries():
		return game.Lost
	}
	return game.Playing
}

// Over reports whether the play has ended.
func (p *Play) Over() bool { return p.Result() != game.Playing }

// Score returns the score of a win or of a room's draw, and otherwise 0.
func (p *Play) Score() int {
	scores := p.Result() == game.Won || p.Verdict == Drawn
	if !scores || !p.Found() {
		return 0
	}
	return p.Rules.Score(len(p.Guesses) - 1)
}

// An Outline is all that statistics need of a play. A store counts plays by it.
type Outline struct {
	Game     string      `json:"game"`
	Kind     Kind        `json:"kind,omitempty"`
	Level    setup.Level `json:"level,omitempty"`
	Custom   bool        `json:"custom,omitempty"`
	Mode     Mode        `json:"mode"`
	Hard     bool        `json:"hard,omitempty"`
	Assisted bool        `json:"assisted,omitempty"`
	Known    bool        `json:"known,omitempty"` // it was played before, or in a room
	Result   game.Result `json:"result"`
	Turns    int         `json:"turns"`
	Score    int         `json:"score,omitempty"`
	Rating   int         `json:"rating,omitempty"`
	RatedAt  int64       `json:"rated_at,omitempty"` // the order of results matters
}

// Outline returns the play's outline.
func (p *Play) Outline() Outline {
	kind, level := p.Kind()
	o := Outline{
		Game:     p.Game,
		Kind:     kind,
		Level:    level,
		Custom:   setup.Custom(p.Game, p.Rules),
		Mode:     p.Mode,
		Hard:     p.Hard,
		Assisted: p.Assisted(),
		Known:    p.Replayed || p.Room != "",
		Result:   p.Result(),
		Turns:    len(p.Guesses),
		Score:    p.Score(),
	}
	if p.Rating > 0 {
		o.Rating = p.Rating
		o.RatedAt = p.Updated.UnixMicro()
	}
	return o
}

// Counts reports whether statistics count such a play.
func (o Outline) Counts() bool { return o.Result != game.Playing && o.Fair() }

// Flawless reports whether such a puzzle was solved with the first answer and no help.
func (o Outline) Flawless() bool { return o.Result == game.Won && o.Turns == 1 && !o.Assisted }

// Fair reports whether the player could not have known the secret.
// They know a chosen one, unless a friend chose it.
// A puzzle's seed or id tells nothing until it has been played.
func (o Outline) Fair() bool {
	chosen := o.Mode == Practice && o.Kind != PuzzleKind && o.Level != Friend
	return !chosen && !o.Known
}

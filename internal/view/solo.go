package view

import (
	"strconv"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// solo words the plain game.
type solo struct {
	Narrator
	s match.State
}

func (k solo) heading() Heading { return k.titled("") }

// titled returns a heading whose title has all that is special about the game, its kind first.
func (k solo) titled(kind string) Heading {
	s := k.s
	tags := Lines(k.T(nameKey(s)), kind)
	switch {
	case s.Room != "":
		tags = append(tags, k.T("kind.room", "code", s.Room))
	case s.Challenge:
		tags = append(tags, k.T("kind.challenge"))
	case s.Mode == play.Practice && s.Counts, s.Mode == play.Random:
	default:
		tags = append(tags, k.T("mode."+string(s.Mode), "date", s.Date))
	}
	if s.Replay {
		tags = append(tags, k.T("kind.replay"))
	}
	if s.Custom {
		tags = append(tags, k.T("kind.custom"))
	}
	if s.Hard {
		tags = append(tags, k.T("kind.hard"))
	}
	plain := len(tags) == 1
	if s.Assisted {
		tags = append(tags, k.T("kind.assisted"))
	}

	h := Heading{Title: strings.Join(tags, " · "), Status: []string{}, Plain: plain}
	h.Result = k.T("result."+string(s.Result), "n", s.Guesses, "score", s.Score)
	if !s.Over() {
		h.Status = append(h.Status, k.standing())
	}
	return h
}

// nameKey calls a game by its symbols, if they have been changed to another sort than its name promises.
func nameKey(s match.State) string {
	sortOf := func(rules game.Rules) string { return bySymbols(rules, "game.digits", "game.letters", "kind.symbols") }
	usual, _ := game.Named(s.Game)
	if key := "game." + s.Game; key != sortOf(usual) {
		return key
	}
	return sortOf(s.Rules)
}

// standing says how many tries are left, or with no limit, how many were used.
func (k solo) standing() string {
	if k.s.Tries > 0 {
		return k.T("play.tries_left", "n", k.s.Tries-k.s.Guesses)
	}
	return k.T("play.tries_used", "n", k.s.Guesses)
}

func (k solo) prompt() *Prompt { return &Prompt{Wants: WantsGuess, Turn: k.s.Guesses + 1} }

func (k solo) draw(b *Board) {
	b.Goal = k.goal(k.T("rules.goal", "secret", k.Secret(k.Rules)), k.T("rules.no_limit"))
	b.Rules = k.help(b.Goal)
	b.How = k.how("play.how")
	if !k.s.Over() {
		b.Status = append(b.Status, k.T("ui.worth", "score", k.s.Worth))
	}
}

// goal follows what to find with how many tries there are, and the modes.
func (k solo) goal(find, withNoLimit string) string {
	parts := []string{find, withNoLimit}
	if k.s.Tries > 0 {
		parts[1] = k.T("rules.tries", "n", k.s.Tries)
	}
	if k.s.Hard {
		parts = append(parts, k.T("rules.hard"))
	}
	if k.s.Mode == play.Evil {
		parts = append(parts, k.T("rules.evil"))
	}
	return k.Sentences(parts...)
}

// word returns a command as a player of these rules would type it.
func (n Narrator) word(command match.Command) string {
	return match.Typed(n.T("word."+string(command)), n.Rules)
}

// how fills a message with the words to type.
func (k solo) how(key string) string {
	return k.T(key, "help", k.word(match.Help), "hint", k.word(match.Tip),
		"exit", match.Typed("exit", k.Rules), "standing", k.standing())
}

func (k solo) end(e *Ending) {
	s := k.s
	e.Outcome = k.outcome()
	e.Offer = k.T("play.again")
	e.Next = []Next{{Name: "again", Label: k.T("ui.again"), Setup: s.Again}}
	if s.Challenge {
		e.Next = append(e.Next, Next{Name: "replay", Label: k.T("end.replay"), Setup: match.Setup{ID: &s.ID, Hard: s.Hard}})
	}
	if !s.Custom && s.Mode != play.Evil && !s.Verdict {
		e.Par = coach.Average(s.Game)
	}
	if !s.Verdict {
		e.Share = k.T("share.heading", "title", k.heading().Title, "count", k.tally(), "score", s.Score)
	}
	e.Share += k.grid()
}

func (k solo) outcome() string {
	switch s := k.s; {
	case s.Result == game.Won:
		return k.T("end.won", "secret", s.Secret, "n", s.Guesses, "score", s.Score)
	case s.Mode == play.Evil:
		return k.T("end.evil", "secret", s.Secret)
	case k.outOfTries():
		return k.T("end.out_of_tries", "secret", s.Secret)
	}
	return k.T("end.gave_up", "secret", k.s.Secret)
}

func (k solo) outOfTries() bool { return k.s.Tries > 0 && k.s.Guesses == k.s.Tries }

// tally is the result in short, such as 4/10.
func (k solo) tally() string {
	count, tries := "X", "∞"
	if k.s.Result == game.Won {
		count = strconv.Itoa(k.s.Guesses)
	}
	if k.s.Tries > 0 {
		tries = strconv.Itoa(k.s.Tries)
	}
	return count + "/" + tries
}

// grid is the clues without their guesses, each on a new line.
func (k solo) grid() (rows string) {
	const most = 14
	for i, turn := range k.Turns {
		switch {
		case len(k.Turns) <= most, i+1 < most/2, i >= len(k.Turns)-most/2:
			rows += "\n" + pegs(turn.Clue, k.Rules.Length, "🟢", "🟡", "⚪")
		case i+1 == most/2:
			rows += "\n…"
		}
	}
	return rows
}

func (k solo) news(before match.State) (all []News) {
	for i := len(before.Turns); i < len(k.Turns); i++ {
		all = append(all, k.clued("clue", "", i+1, k.Turns[i], true))
	}
	return all
}

// A numbered is a turn's number, as an event has it.
type numbered struct {
	Number int `json:"turn"`
}

// clued is the news of a turn. The one that ends the newest round of a game that goes on has a reminder.
func (k solo) clued(event, name string, number int, turn game.Turn, endsRound bool) News {
	line := name + k.row(number, Row{Turn: turn})
	if endsRound && number == k.s.Guesses && !k.s.Over() {
		line += "  " + k.how("play.reminder")
	}
	return News{number, []string{line}, event, []any{numbered{number}, turn}}
}

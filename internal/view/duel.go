package view

import (
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

// duel words the two sides of a duel.
type duel struct{ solo }

func (k duel) twoPeople() bool { return k.s.Level == play.Friend }

func (k duel) names() (player, rival string) {
	if k.twoPeople() {
		return k.T("duel.first"), k.T("duel.second")
	}
	return k.T("duel.you"), k.T("duel.computer")
}

func (k duel) heading() Heading {
	tag := k.T("duel.title", "level", k.Level(k.s.Level))
	if k.twoPeople() {
		tag = k.T("duel.title_friend")
	}
	h := k.titled(tag)
	h.Result = k.result()
	if k.s.Over() {
		return h
	}
	h.Status = []string{k.standing()}
	if isRematch := k.s.Duel.Series != (play.Series{}); isRematch {
		h.Status = append(h.Status, k.series())
	}
	return h
}

func (k duel) result() string {
	winner, loser := k.winner()
	switch s := k.s; {
	case !s.Over():
		return k.solo.heading().Result
	case s.Result == play.Drawn:
		return k.T("duel.result_drawn", "n", s.Guesses)
	case s.Duel.GaveUp:
		return k.T("duel.result_gave_up", "name", loser)
	}
	return k.T("duel.result", "name", winner, "n", k.s.Guesses)
}

func (k duel) winner() (winner, loser string) {
	player, rival := k.names()
	if k.s.Result == game.Lost {
		return rival, player
	}
	return player, rival
}

// series gives the running score.
func (k duel) series() string {
	player, rival := k.names()
	series := k.s.Duel.Series
	score := k.T("duel.series", "first", player, "won", series.Won, "lost", series.Lost, "second", rival)
	if series.Drawn > 0 {
		score += k.T("duel.series_drawn", "n", series.Drawn)
	}
	return score
}

func (k duel) board() Board {
	s := k.s
	b := k.solo.board()
	b.Goal = k.goal(k.T("duel.goal", "secret", k.Secret(s.Rules)), "")
	b.Rules = k.rules(b.Goal, k.StyleOf(s))
	b.How = k.T("duel.how", "help", k.word(match.Help), "exit", k.exit())
	b.Sides = append(b.Sides, Side{Seeks: s.Duel.Mine, Rows: k.rivalRows(), Tries: s.Tries})
	b.Sides[0].Seeks = s.Secret
	b.Sides[0].Name, b.Sides[1].Name = k.names()
	switch {
	case k.twoPeople():
		b.Notes = nil
	case s.Duel.InHead:
		b.Intro = []string{k.T("duel.in_head")}
	default:
		b.Intro = []string{k.T("duel.mine", "secret", s.Duel.Mine)}
	}
	switch {
	case s.Over():
		k.end(b.Ending)
	case k.twoPeople():
		b.Sides[k.prompt().Side].ToMove = true
	}
	return b
}

func (k duel) rivalRows() []Row {
	d := k.s.Duel
	rows := rowsOf(d.Turns)
	for i := range rows {
		isLast := i+1 == len(rows)
		rows[i].Correctable = d.InHead && !k.s.Over() || isLast && d.Retractable
		rows[i].Doubted = slices.Contains(d.Doubted, i+1)
	}
	if d.Pending != "" {
		rows = append(rows, Row{Turn: game.Turn{Guess: d.Pending}, Pending: true})
	}
	return rows
}

func (k duel) prompt() *Prompt {
	s, d := k.s, k.s.Duel
	player, rival := k.names()
	p := &Prompt{Wants: WantsGuess, Side: 1, Turn: len(d.Turns) + 1}
	switch {
	case s.Over():
		return nil
	case d.Awaits == play.PlayerCorrects:
		p.Wants = WantsCorrection
		p.Turn = d.Doubted[0]
		p.Text = k.T("duel.clash", "turns", k.suspects(d.Doubted, d.Turns, k.StyleOf(s)))
		p.How = k.howToReply()
	case d.Awaits == play.PlayerReplies:
		p.Wants = WantsClue
		p.Text = k.T("duel.ask", "guess", d.Pending)
		if p.Turn == 1 {
			p.How = k.howToReply()
		}
	case d.Awaits == play.RivalGuesses && k.playerFound():
		p.Text = k.T("duel.last_chance", "first", player, "second", rival)
	case d.Awaits == play.RivalGuesses:
		p.Text = k.T("duel.to_move", "name", rival)
	case k.twoPeople():
		p.Side = 0
		p.Text = k.T("duel.to_move", "name", player)
	default:
		p.Side = 0
	}
	return p
}

func (k duel) playerFound() bool { return k.s.Turns[len(k.s.Turns)-1].Placed == k.s.Length }

func (k duel) howToReply() string {
	clue := exampleClue(k.s.Rules)
	return k.T("duel.how_to_reply", "clue", k.Clue(clue, k.StyleOf(k.s)), "ab", clue)
}

func (k duel) end(e *Ending) {
	s := k.s
	secrets := k.T("duel.secret", "secret", s.Secret)
	if k.twoPeople() {
		player, rival := k.names()
		secrets = k.T("duel.secrets", "first", player, "mine", s.Duel.Mine, "second", rival, "secret", s.Secret)
		e.Celebrate = s.Result != play.Drawn
	}
	if s.Duel.Retractable {
		e.Retraction = k.T("duel.retract", "turn", s.Guesses)
	}
	e.Outcome = k.Sentences(k.verdict(), secrets)
	e.Standing = k.series()
	e.Offer = k.T("duel.again")
	e.Par = 0
	e.Grid = Grid{}

	typed := s.Again()
	typed.InHead = false
	e.Next = []Next{
		{Name: "again", Label: k.T("duel.rematch"), Setup: s.Again()},
		{Name: "typed", Label: k.T("duel.rematch_typed"), Setup: typed, Hides: k.Hidings(typed, s.Rules)},
	}
}

func (k duel) verdict() string {
	winner, loser := k.winner()
	switch s := k.s; {
	case s.Result == play.Drawn && k.playerFound():
		return k.T("duel.both_found", "n", s.Guesses)
	case s.Result == play.Drawn:
		return k.T("duel.neither_found")
	case k.twoPeople() && s.Duel.GaveUp:
		return k.T("duel.friend_gave_up", "loser", loser, "winner", winner)
	case k.twoPeople():
		return k.T("duel.friend_won", "winner", winner, "n", s.Guesses)
	case s.Duel.GaveUp:
		return k.T("duel.gave_up")
	case s.Result == game.Won:
		return k.T("duel.won", "n", s.Guesses)
	}
	return k.T("duel.lost", "n", k.s.Guesses)
}

func (k duel) tell(move match.Event) []string {
	player, rival := k.names()
	column := max(cells(player), cells(rival)) + 2
	signed := func(name, line string) []string {
		return []string{name + strings.Repeat(" ", column-cells(name)) + line}
	}
	switch move := move.(type) {
	case match.Clued:
		return signed(player, k.turn(move))
	case match.RivalClued:
		return signed(rival, k.turn(match.Clued(move))+k.reminder(match.Clued(move)))
	}
	return nil
}

// cells returns the width of a name in a terminal.
func cells(name string) (n int) {
	for _, r := range name {
		n++
		if width.LookupRune(r).Kind() == width.EastAsianWide {
			n++
		}
	}
	return n
}

// A Hiding asks one person for the secret that they hide in a duel.
type Hiding struct {
	Field    string `json:"field"`          // of the setup: "mine" or "secret"
	Name     string `json:"name,omitempty"` // if there are two people
	Question string `json:"question"`
}

// Hidings returns the secrets to ask for, if those of a duel are to be typed.
func (v *View) Hidings(s match.Setup, rules game.Rules) []Hiding {
	secret := v.Secret(rules)
	if !s.Friend {
		return []Hiding{{Field: "mine", Question: v.T("duel.hide_yours", "secret", secret)}}
	}
	first, second := v.T("duel.first"), v.T("duel.second")
	return []Hiding{
		{"mine", first, v.T("duel.hide_from", "name", first, "other", second, "secret", secret)},
		{"secret", second, v.T("duel.hide_from", "name", second, "other", first, "secret", secret)},
	}
}

// In returns the field of a setup that takes the secret.
func (h Hiding) In(s *match.Setup) **string {
	if h.Field == "mine" {
		return &s.Mine
	}
	return &s.Secret
}

func (v *View) suspects(numbers []int, turns []game.Turn, style Style) string {
	var list []string
	for _, number := range numbers {
		turn := turns[number-1]
		list = append(list, v.T("duel.suspect", "turn", number, "guess", turn.Guess, "clue", v.Clue(turn.Clue, style)))
	}
	return locale.List(v.Locale, list)
}

func (v *View) falseClue(e *match.FalseClue) string {
	suspects := v.suspects(e.Suspects, e.Turns, v.StyleOfReading(e.Reading))
	return v.Sentences(v.T("duel.false_clue", "turns", suspects), v.T("duel.correct"))
}

func (v *View) duelSection(all match.Stats) Section {
	section := Section{Title: v.T("duel.stats"), Chart: []Bar{}}
	for _, level := range append(slices.Clone(setup.Levels), play.Friend) {
		if s := all.Duels[level]; s != (play.Series{}) {
			line := v.T("duel.tally", "level", Capitalised(v.Level(level)), "won", s.Won, "drawn", s.Drawn, "lost", s.Lost)
			section.Lines = append(section.Lines, line)
		}
	}
	return section
}

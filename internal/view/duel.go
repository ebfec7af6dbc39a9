package view

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// duel words the two sides of a duel.
type duel struct {
	solo
	twoPeople     bool
	player, rival string // their names
}

func duelOf(k solo) duel {
	if k.s.Level == play.Friend {
		return duel{k, true, k.T("duel.first"), k.T("duel.second")}
	}
	return duel{k, false, k.T("duel.you"), k.T("duel.computer")}
}

func (k duel) heading() Heading {
	h := k.titled(k.T("duel.title", "level", k.Level(k.s.Level)))
	if k.twoPeople {
		h = k.titled(k.T("duel.title_friend"))
	}
	winner, loser := k.winner()
	switch s := k.s; {
	case s.Result == play.Drawn:
		h.Result = k.T("duel.result_drawn", "n", s.Guesses)
	case s.Duel.GaveUp:
		h.Result = k.T("duel.result_gave_up", "name", loser)
	case s.Over():
		h.Result = k.T("duel.result", "name", winner, "n", s.Guesses)
	case s.Duel.Series != play.Series{}: // a rematch
		h.Status = append(h.Status, k.series())
	}
	return h
}

func (k duel) winner() (winner, loser string) {
	if k.s.Result == game.Lost {
		return k.rival, k.player
	}
	return k.player, k.rival
}

// series gives the running score.
func (k duel) series() string {
	series := k.s.Duel.Series
	score := k.T("duel.series", "first", k.player, "won", series.Won,
		"lost", series.Lost, "second", k.rival)
	if series.Drawn > 0 {
		score += k.T("duel.series_drawn", "n", series.Drawn)
	}
	return score
}

func (k duel) draw(b *Board) {
	s := k.s
	b.Goal = k.goal(k.T("duel.goal", "secret", k.Secret(s.Rules)), "")
	b.Rules = k.help(b.Goal)
	b.How = k.how("duel.how")
	b.Sides = append(b.Sides, Side{Seeks: s.Duel.Mine, Rows: k.rivalRows(), Tries: s.Tries})
	b.Sides[0].Seeks = s.Secret
	b.Sides[0].Name, b.Sides[1].Name = k.player, k.rival
	switch {
	case k.twoPeople:
		b.Notes = nil
	case s.Duel.InHead:
		b.Intro = []string{k.T("duel.in_head")}
	default:
		b.Intro = []string{k.T("duel.mine", "secret", s.Duel.Mine)}
	}
	if k.twoPeople && !s.Over() {
		b.Sides[b.Prompt.Side].ToMove = true
	}
}

func (k duel) rivalRows() []Row {
	d := k.s.Duel
	rows := k.rowsOf(d.Turns)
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
	d := k.s.Duel
	p := &Prompt{Wants: WantsGuess, Side: 1, Turn: len(d.Turns) + 1}
	switch {
	case d.Awaits == play.PlayerCorrects:
		p.Wants = WantsCorrection
		p.Turn = d.Doubted[0]
		p.Text = k.T("duel.clash", "turns", k.suspects(d.Doubted, d.Turns))
		p.How = k.howToReply()
	case d.Awaits == play.PlayerReplies:
		p.Wants = WantsClue
		p.Text = k.T("duel.ask", "guess", d.Pending)
		if p.Turn == 1 {
			p.How = k.howToReply()
		}
	case d.Awaits == play.RivalGuesses && k.playerFound():
		p.Text = k.T("duel.last_chance", "first", k.player, "second", k.rival)
	case d.Awaits == play.RivalGuesses:
		p.Text = k.T("duel.to_move", "name", k.rival)
	case k.twoPeople:
		p.Side = 0
		p.Text = k.T("duel.to_move", "name", k.player)
	default:
		p.Side = 0
	}
	return p
}

func (k duel) playerFound() bool { return k.s.Turns[len(k.s.Turns)-1].Placed == k.s.Length }

func (k duel) howToReply() string {
	clue := exampleClue(k.s.Rules)
	return k.T("duel.how_to_reply", "clue", k.Clue(clue), "ab", clue)
}

func (k duel) end(e *Ending) {
	s := k.s
	secrets := k.T("duel.secret", "secret", s.Secret)
	if k.twoPeople {
		secrets = k.T("duel.secrets", "first", k.player, "mine", s.Duel.Mine,
			"second", k.rival, "secret", s.Secret)
		e.Celebrate = s.Result != play.Drawn
	}
	if s.Duel.Retractable {
		e.Retraction = k.T("duel.retract", "turn", s.Guesses)
	}
	winner, loser := k.winner()
	verdict := k.T(k.verdict(), "winner", winner, "loser", loser, "n", s.Guesses)
	e.Outcome = k.Sentences(verdict, secrets)
	e.Standing = k.series()
	e.Offer = k.T("duel.again")

	typed := s.Again
	typed.InHead = false
	e.Next = []Next{
		{Name: "again", Label: k.T("duel.rematch"), Setup: s.Again},
		{Name: "typed", Label: k.T("duel.rematch_typed"), Setup: typed, Hides: k.Hidings(typed, s.Rules)},
	}
}

// verdict returns the key of the message that says who has won.
func (k duel) verdict() string {
	switch s := k.s; {
	case s.Result == play.Drawn && k.playerFound():
		return "duel.both_found"
	case s.Result == play.Drawn:
		return "duel.neither_found"
	case k.twoPeople && s.Duel.GaveUp:
		return "duel.friend_gave_up"
	case k.twoPeople:
		return "duel.friend_won"
	case s.Duel.GaveUp:
		return "duel.gave_up"
	}
	return "duel." + string(k.s.Result)
}

// news goes round by round, and tells a corrected turn again.
func (k duel) news(before match.State) (all []News) {
	d := k.s.Duel
	told := cmp.Or(before.Duel, new(match.DuelState)).Turns
	player, rival := aligned(k.player, k.rival)
	for i, turn := range k.Turns {
		if i >= len(before.Turns) {
			all = append(all, k.clued("clue", player, i+1, turn, false))
		}
		isNews := i < len(d.Turns) && (i >= len(told) || told[i] != d.Turns[i])
		if isNews {
			all = append(all, k.clued("rival", rival, i+1, d.Turns[i], true))
		}
	}
	switch d.Awaits { // the prompt has their words
	case play.PlayerReplies:
		pending := map[string]any{"guess": d.Pending}
		all = append(all, News{Event: "question", Fields: []any{numbered{k.s.Guesses}, pending}})
	case play.PlayerCorrects:
		doubted := map[string]any{"turns": d.Doubted}
		all = append(all, News{Event: "doubt", Fields: []any{doubted, Message{k.prompt().Text}}})
	}
	return all
}

// aligned pads two names to the same width in a terminal,
// where a Chinese character of three bytes takes two cells.
func aligned(a, b string) (string, string) {
	cells := func(name string) int { return (len(name) + utf8.RuneCountInString(name)) / 2 }
	column := max(cells(a), cells(b)) + 2
	return a + strings.Repeat(" ", column-cells(a)), b + strings.Repeat(" ", column-cells(b))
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

func (n Narrator) suspects(numbers []int, turns []game.Turn) string {
	return n.and(each(numbers, func(number int) string {
		turn := turns[number-1]
		return n.T("duel.suspect", "turn", number, "guess", turn.Guess, "clue", n.Clue(turn.Clue))
	}))
}

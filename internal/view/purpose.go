package view

import (
	"github.com/moo/moo/internal/coach"
)

// purpose says in a sentence what a hint's guess is for. It is empty for the only candidate.
func (n Narrator) purpose(p coach.Purpose) string {
	switch questions := n.questions(p); {
	case p.LastTry:
		return n.say("purpose.last_try")
	case p.Decisive:
		return n.say("purpose.decisive")
	case questions != "":
		return n.say("purpose.tests", "questions", questions)
	}
	return ""
}

func (n Narrator) questions(p coach.Purpose) string {
	var questions []string
	if p.Symbols != "" {
		questions = append(questions, n.T("purpose.symbols", "symbols", n.and(n.symbols(p.Symbols)), "n", len([]rune(p.Symbols))))
	}
	if p.Copies != "" {
		questions = append(questions, n.T("purpose.copies", "symbols", n.and(n.symbols(p.Copies)), "n", len([]rune(p.Copies))))
	}
	if len(p.Places) > 0 {
		var places []string
		for _, f := range p.Places {
			places = append(places, n.T("purpose.place", "symbol", n.symbol(f.Symbol), "place", n.place(f.Position)))
		}
		questions = append(questions, n.T("purpose.places", "places", n.nor(places)))
	}
	return n.Join(questions, "step.comma", "step.comma_and")
}

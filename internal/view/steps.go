package view

import (
	"fmt"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
)

func (v *View) fact(f *coach.Fact, rules game.Rules) string {
	if f == nil {
		return v.T("deduce.nothing")
	}
	fact := v.T("fact."+string(f.Kind), "symbol", f.Symbol, "noun", v.noun(rules, 1), "nth", v.T(fmt.Sprint("nth.", f.Position)))
	return v.T("deduce.proof", "fact", fact, "n", len(f.Turns), "turns", locale.List(v.Locale, f.Turns))
}

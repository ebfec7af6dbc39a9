package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// Alphabet shortens runs of digits or letters, as in 0–9.
func Alphabet(alphabet string) string {
	var parts []string
	for symbols := []rune(alphabet); len(symbols) > 0; {
		run := 1
		for run < len(symbols) && symbols[run] == symbols[run-1]+1 && symbols[run] < 128 {
			run++
		}
		if run < 5 {
			run = 1
			parts = append(parts, string(symbols[0]))
		} else {
			parts = append(parts, string(symbols[0])+"–"+string(symbols[run-1]))
		}
		symbols = symbols[run:]
	}
	return strings.Join(parts, " ")
}

// bySymbols chooses a message's key by what the symbols are.
func bySymbols(rules game.Rules, digits, letters, others string) string {
	switch {
	case strings.Trim(rules.Alphabet, "0123456789") == "":
		return digits
	case strings.Trim(rules.Alphabet, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == "":
		return letters
	}
	return others
}

// noun returns what the symbols are called, when there are n of them.
func (v *View) noun(rules game.Rules, n int) string {
	return v.T(bySymbols(rules, "noun.digit", "noun.letter", "noun.symbol"), "n", n)
}

// Secret describes the secrets that the rules allow.
func (v *View) Secret(rules game.Rules) string {
	key := "secret.distinct"
	if rules.Repeats {
		key = "secret.repeats"
	}
	text := v.T(key, "n", rules.Length, "symbols", v.noun(rules, rules.Length), "alphabet", Alphabet(rules.Alphabet))
	if rules.BansLeadingZero() {
		return v.T("secret.no_zero", "secret", text)
	}
	return text
}

// Title names a game with all that is special about it.
func (v *View) Title(s match.State) string {
	tags := []string{v.T("game." + s.Game)}
	if s.Kind != "" {
		tags = append(tags, v.kindTitle(s.Kind, s.Level))
	}
	switch {
	case s.Room != "":
		tags = append(tags, v.T("kind.room", "code", s.Room))
	case s.Challenge && s.Kind == "":
		tags = append(tags, v.T("kind.challenge"))
	case s.Kind != "" && s.Date == "": // they count whatever their seed
	case s.Mode != play.Random:
		tags = append(tags, v.T("mode."+string(s.Mode), "date", s.Date))
	}
	if s.Replay {
		tags = append(tags, v.T("kind.replay"))
	}
	if s.Custom {
		tags = append(tags, v.T("kind.custom"))
	}
	if s.Hard {
		tags = append(tags, v.T("kind.hard"))
	}
	if s.Assisted {
		tags = append(tags, v.T("kind.assisted"))
	}
	return strings.Join(tags, " · ")
}

// Goal says what to find, and in how many tries.
func (v *View) Goal(s match.State) string {
	parts := []string{v.T("rules.goal", "secret", v.Secret(s.Rules)), v.T("rules.no_limit")}
	switch s.Kind {
	case play.PuzzleKind:
		return v.T("puzzle.goal", "secret", v.Secret(s.Rules))
	case play.DuelKind:
		parts = []string{v.duelGoal(s), ""}
	}
	if s.Tries > 0 {
		parts[1] = v.T("rules.tries", "n", s.Tries)
	}
	if s.Hard {
		parts = append(parts, v.T("rules.hard"))
	}
	if s.Mode == play.Evil {
		parts = append(parts, v.T("rules.evil"))
	}
	return v.Sentences(parts...)
}

// Standing says how many tries are left, or with no limit, how many were used.
func (v *View) Standing(s match.State) string {
	if s.Tries > 0 {
		return v.T("play.tries_left", "n", s.TriesLeft())
	}
	return v.T("play.tries_used", "n", s.Guesses)
}

// Outcome says how a finished game ended.
func (v *View) Outcome(s match.State) string {
	switch {
	case s.Duel != nil:
		return v.duelOutcome(s)
	case s.Kind == play.PuzzleKind && s.Result == game.Won:
		return v.puzzleOutcome(s)
	case s.Sealed && s.Result == game.Won:
		return v.T("end.sealed_won", "n", s.Guesses)
	case s.Sealed:
		return v.T("end.sealed_lost")
	case s.Result == game.Won:
		return v.T("end.won", "secret", s.Secret, "n", s.Guesses, "score", s.Score)
	case s.Mode == play.Evil:
		return v.T("end.evil", "secret", s.Secret)
	case s.Tries > 0 && s.TriesLeft() == 0:
		return v.T("end.out_of_tries", "secret", s.Secret)
	case s.Room != "": // the host or a rival may have ended it
		return v.T("end.round_lost", "secret", s.Secret)
	}
	return v.T("end.gave_up", "secret", s.Secret)
}

// Share returns a result to paste into a chat, with neither the secret nor a guess in it.
func (v *View) Share(s match.State) string {
	const mostRows = 14
	if s.Kind != "" {
		return v.T("share.result", "title", v.Title(s), "result", v.Result(s))
	}
	count := "X"
	if s.Result == game.Won {
		count = strconv.Itoa(s.Guesses)
	}
	if s.Tries > 0 {
		count += "/" + strconv.Itoa(s.Tries)
	} else {
		count += "/∞"
	}
	lines := []string{v.T("share.heading", "title", v.Title(s), "count", count, "score", s.Score)}
	for i, turn := range s.Turns {
		switch {
		case len(s.Turns) <= mostRows, i+1 < mostRows/2, i >= len(s.Turns)-mostRows/2:
			lines = append(lines, v.Clue(turn.Clue, Style{Show: Pegs, Rules: s.Rules}))
		case i+1 == mostRows/2:
			lines = append(lines, "…")
		}
	}
	return strings.Join(lines, "\n")
}

// Rules explains a game in full, with a worked example that has nothing to do with its secret.
func (v *View) Rules(s match.State) []string {
	if s.Kind == play.PuzzleKind {
		return []string{v.Goal(s), v.Legend(v.StyleOf(s)), v.T("puzzle.rules")}
	}
	guesses := v.T("rules.guess_distinct", "symbol", v.noun(s.Rules, 1))
	if s.GuessRepeats {
		guesses = v.T("rules.guess_repeats", "symbol", v.noun(s.Rules, 1))
	}
	if s.BansLeadingZero() {
		guesses = v.Sentences(guesses, v.T("rules.guess_zero"))
	}
	secret, guess := example(s.Rules)
	clue := game.Compare(secret, guess)
	return []string{
		v.Sentences(v.Goal(s), guesses),
		v.Legend(v.StyleOf(s)),
		v.T("rules.example", "secret", secret, "guess", guess, "clue", v.Clue(clue, v.StyleOf(s)),
			"placed", clue.Placed, "misplaced", clue.Present-clue.Placed),
		v.T("rules.score", "most", s.Rules.Score(0)),
	}
}

// example returns a guess that, room permitting, keeps one symbol, swaps two and changes one.
func example(rules game.Rules) (secret, guess game.Code) {
	secret = rules.Secret(rules.Secrets() * 17 / 23)
	symbols := []rune(secret)
	if len(symbols) >= 3 {
		symbols[1], symbols[2] = symbols[2], symbols[1]
	}
	for _, other := range rules.Alphabet {
		if len(symbols) != 3 && !strings.ContainsRune(string(secret), other) {
			symbols[len(symbols)-1] = other
		}
	}
	return secret, game.Code(symbols)
}

// exampleClue has two counts that differ, room permitting, so that it shows which is which.
func exampleClue(rules game.Rules) game.Clue {
	return game.Clue{Present: min(rules.Length, 3), Placed: min(rules.Length-1, 1)}
}

// Word returns a command as a player of these rules would type it.
func (v *View) Word(command match.Command, rules game.Rules) string {
	return match.Typed(v.T("word."+string(command)), rules)
}

// Does says what a command does in a game.
func (v *View) Does(command match.Command, s match.State) string {
	if command == match.Hint && s.Kind == play.PuzzleKind {
		return v.T("puzzle.does_hint")
	}
	return v.T("does." + string(command))
}

// Streak says where a finished daily leaves the streak. It is empty for any other game.
func (v *View) Streak(s match.State) string {
	switch {
	case s.Streak == nil:
		return ""
	case *s.Streak == 0:
		return v.T("end.no_streak")
	}
	return v.T("end.streak", "n", *s.Streak)
}

// Invitation says how a friend can play the same game in a terminal. A daily's id would spoil the friend's own.
func (v *View) Invitation(s match.State) string {
	hard := ""
	if s.Hard {
		hard = " --hard"
	}
	switch {
	case s.ID == "":
		return ""
	case s.Date != "" && s.Kind == play.PuzzleKind:
		return v.T("end.invite", "command", "moo puzzle "+s.Game+" --level "+string(s.Level)+" --date "+s.Date)
	case s.Date != "":
		return v.T("end.invite", "command", "moo daily "+s.Game+" --date "+s.Date+hard)
	}
	return v.T("end.invite", "command", "moo play --id "+s.ID+hard)
}

// Ending is what stays on a terminal after a game, finished or left.
func (v *View) Ending(s match.State) []string {
	switch {
	case !s.Over() && s.Saved:
		return []string{v.Sentences(v.T("end.goodbye"), v.T("end.left_saved"))}
	case !s.Over():
		return []string{v.Sentences(v.T("end.left"), v.T("end.goodbye"))}
	}
	lines := []string{v.Sentences(v.Outcome(s), v.Streak(s)), "", v.Share(s), ""}
	if invitation := v.Invitation(s); invitation != "" {
		lines = append(lines, invitation)
	}
	if s.Saved && len(s.Turns) > 0 && s.Kind != play.PuzzleKind {
		lines = append(lines, v.T("end.review", "id", cmp.Or(s.ID, s.Key)))
	}
	return lines
}

// Result says in a few words where a game stands.
func (v *View) Result(s match.State) string {
	switch {
	case s.Over() && s.Duel != nil:
		return v.duelResult(s)
	case s.Over() && s.Kind == play.PuzzleKind:
		return v.puzzleResult(s)
	}
	return v.T("result."+string(s.Result), "n", s.Guesses, "score", s.Score)
}

// GameNamed returns the game that a word names in any language, or else the word as it is.
func GameNamed(word string) string {
	if word == "" || slices.Contains(game.Names(), word) {
		return word
	}
	for _, language := range locale.Languages {
		l := locale.Load(language)
		for _, name := range game.Names() {
			if game.Clean(l.T("game."+name)) == game.Clean(word) {
				return name
			}
		}
	}
	return word
}

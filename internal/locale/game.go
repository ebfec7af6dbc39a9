package locale

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/store"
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
			run, parts = 1, append(parts, string(symbols[0]))
		} else {
			parts = append(parts, string(symbols[0])+"–"+string(symbols[run-1]))
		}
		symbols = symbols[run:]
	}
	return strings.Join(parts, " ")
}

// noun returns what the symbols are called, when there are n of them.
func (l *Locale) noun(rules game.Rules, n int) string {
	switch {
	case strings.Trim(rules.Alphabet, "0123456789") == "":
		return l.T("noun.digit", "n", n)
	case strings.Trim(rules.Alphabet, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == "":
		return l.T("noun.letter", "n", n)
	}
	return l.T("noun.symbol", "n", n)
}

// Secret describes the secrets that the rules allow.
func (l *Locale) Secret(rules game.Rules) string {
	key := "secret.distinct"
	if rules.Repeats {
		key = "secret.repeats"
	}
	text := l.T(key, "n", rules.Length, "symbols", l.noun(rules, rules.Length), "alphabet", Alphabet(rules.Alphabet))
	if rules.BansLeadingZero() {
		return l.T("secret.no_zero", "secret", text)
	}
	return text
}

// Title names a game with all that is special about it.
func (l *Locale) Title(s match.State) string {
	tags := []string{l.T("game." + s.Game)}
	if s.Mode != store.Random {
		tags = append(tags, l.T("mode."+string(s.Mode), "date", s.Date))
	}
	if s.Custom {
		tags = append(tags, l.T("kind.custom"))
	}
	if s.Hard {
		tags = append(tags, l.T("kind.hard"))
	}
	if s.Assisted {
		tags = append(tags, l.T("kind.assisted"))
	}
	return strings.Join(tags, " · ")
}

// Goal says what to find, and in how many tries.
func (l *Locale) Goal(s match.State) string {
	parts := []string{l.T("rules.goal", "secret", l.Secret(s.Rules)), l.T("rules.no_limit")}
	if s.Tries > 0 {
		parts[1] = l.T("rules.tries", "n", s.Tries)
	}
	if s.Hard {
		parts = append(parts, l.T("rules.hard"))
	}
	if s.Mode == store.Evil {
		parts = append(parts, l.T("rules.evil"))
	}
	return l.Sentences(parts...)
}

// Legend says how to read a clue.
func (l *Locale) Legend(rules game.Rules, show match.Show) string {
	return l.T("legend."+string(show), "symbols", l.noun(rules, 2), "symbol", l.noun(rules, 1))
}

// Clue writes a clue. Pegs are sorted, so they never tell which symbol was right.
func (l *Locale) Clue(clue game.Clue, show match.Show, length int) string {
	switch show {
	case match.AB:
		return clue.String()
	case match.Pegs:
		return strings.Repeat("●", clue.Placed) + strings.Repeat("○", clue.Present-clue.Placed) + strings.Repeat("·", length-clue.Present)
	case match.PlacedOnly:
		return l.T("clue.placed") + " " + strconv.Itoa(clue.Placed)
	}
	return l.T("clue.counts", "present", clue.Present, "placed", clue.Placed)
}

// Turn writes a turn in a form that moo reads back.
func (l *Locale) Turn(number int, turn game.Turn, show match.Show) string {
	return strconv.Itoa(number) + ". " + string(turn.Guess) + "  " + l.Clue(turn.Clue, show, len([]rune(turn.Guess)))
}

// Standing says how many tries are left, or with no limit, how many were used.
func (l *Locale) Standing(s match.State) string {
	if s.Tries > 0 {
		return l.T("play.tries_left", "n", s.TriesLeft())
	}
	return l.T("play.tries_used", "n", len(s.Turns))
}

// Outcome says how a finished game ended.
func (l *Locale) Outcome(s match.State) string {
	switch {
	case s.Result == game.Won:
		return l.T("end.won", "secret", s.Secret, "n", len(s.Turns), "score", s.Score)
	case s.Mode == store.Evil:
		return l.T("end.evil", "secret", s.Secret)
	case s.Tries > 0 && s.TriesLeft() == 0:
		return l.T("end.out_of_tries", "secret", s.Secret)
	}
	return l.T("end.gave_up", "secret", s.Secret)
}

// Share returns a result to paste into a chat, with neither the secret nor a guess in it.
func (l *Locale) Share(s match.State) string {
	const mostRows = 14
	count := "X"
	if s.Result == game.Won {
		count = strconv.Itoa(len(s.Turns))
	}
	if s.Tries > 0 {
		count += "/" + strconv.Itoa(s.Tries)
	} else {
		count += "/∞"
	}
	lines := []string{l.T("share.heading", "title", l.Title(s), "count", count, "score", s.Score)}
	for _, turn := range s.Turns {
		lines = append(lines, l.Clue(turn.Clue, match.Pegs, s.Length))
	}
	if len(s.Turns) > mostRows {
		lines = slices.Replace(lines, mostRows/2, len(lines)-mostRows/2, "…")
	}
	return strings.Join(lines, "\n")
}

// Rules explains a game in full, with a worked example that has nothing to do with its secret.
func (l *Locale) Rules(s match.State, show match.Show) []string {
	guesses := l.T("rules.guess_distinct", "symbol", l.noun(s.Rules, 1))
	if s.GuessRepeats {
		guesses = l.T("rules.guess_repeats", "symbol", l.noun(s.Rules, 1))
	}
	if s.BansLeadingZero() {
		guesses = l.Sentences(guesses, l.T("rules.guess_zero"))
	}
	secret, guess := example(s.Rules)
	clue := game.Compare(secret, guess)
	return []string{
		l.Sentences(l.Goal(s), guesses),
		l.Legend(s.Rules, show),
		l.T("rules.example", "secret", secret, "guess", guess, "clue", l.Clue(clue, show, s.Length),
			"placed", clue.Placed, "misplaced", clue.Present-clue.Placed),
		l.T("rules.score", "most", s.Rules.Score(0)),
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

// Word returns a command as a player of these rules would type it.
func (l *Locale) Word(command match.Command, rules game.Rules) string {
	return match.Typed(l.T("word."+string(command)), rules)
}

// Ending is what stays on the screen after a game, finished or left.
func (l *Locale) Ending(s match.State, saved bool) []string {
	switch {
	case s.Result == game.Playing && saved:
		return []string{l.T("end.left_saved")}
	case s.Result == game.Playing:
		return []string{l.T("end.left")}
	}
	lines := []string{l.Outcome(s), "", l.Share(s), ""}
	if s.ID != "" {
		lines = append(lines, l.T("end.id", "id", s.ID))
	}
	if saved && len(s.Turns) > 0 {
		lines = append(lines, l.T("end.review", "id", cmp.Or(s.ID, s.Key)))
	}
	return lines
}

// Result says in a few words where a game stands.
func (l *Locale) Result(s match.State) string {
	return l.T("result."+string(s.Result), "n", len(s.Turns), "score", s.Score)
}

package notation

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/moo/moo/game"
)

var (
	games     = flag.Int("games", 1000, "random games for each property test")
	firstSeed = flag.Int("seed", 0, "that of the first random game")
)

// A writer writes one random game in random layouts.
type writer struct {
	*rand.Rand
	length  int
	symbols []string // as they are written
	turns   []game.Turn
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

func newWriter(seed int) writer {
	w := writer{Rand: rand.New(rand.NewPCG(14, uint64(seed)))}
	digits := strings.Split("0123456789", "")
	w.symbols = pick(w.Rand, digits, digits, digits, strings.Split("abcdefghijklmnopqrstuvwxyz", ""),
		strings.Fields("red orange yellow green blue purple"), strings.Split("红橙黄绿蓝紫", ""), strings.Split("🔴🟠🟡🟢🔵🟣", ""))
	w.length = 3 + w.IntN(3)
	if w.symbols[0] == "a" {
		w.length = 5 + w.IntN(2) // shorter rows of random letters are too often words
	}
	secret := w.code()
	for range 1 + w.IntN(6) {
		guess := w.code()
		w.turns = append(w.turns, game.Turn{Guess: guess, Clue: game.Compare(secret, guess)})
	}
	return w
}

func symbolOf(written string) string {
	if symbol, ok := coloursByName()[game.Fold(written)]; ok {
		return string(symbol)
	}
	return game.Fold(written)
}

func (w writer) code() (code game.Code) {
	for _, i := range w.Perm(len(w.symbols))[:w.length] {
		code += game.Code(symbolOf(w.symbols[i]))
	}
	return code
}

func (w writer) want() string {
	var turns []string
	for _, turn := range w.turns {
		turns = append(turns, fmt.Sprintf("%s=%s", turn.Guess, turn.Clue))
	}
	return strings.Join(turns, " ")
}

// Each form is what opens a guess, what parts its symbols, and what closes it.
var guessForms = [][3]string{{}, {}, {"", " ", ""}, {"[", ", ", "]"}, {"", "-", ""}, {"(", ",", ")"}, {"【", "", "】"}}

func (w writer) guessForm() func(game.Code) string {
	form := pick(w.Rand, guessForms...)
	if w.symbols[0] == "red" && form[1] == "" {
		form[1] = " "
	}
	return func(guess game.Code) string {
		var written []string
		for _, symbol := range guess {
			at := slices.IndexFunc(w.symbols, func(s string) bool { return symbolOf(s) == string(symbol) })
			written = append(written, w.symbols[at])
		}
		return form[0] + strings.Join(written, form[1]) + form[2]
	}
}

// Each form has {p} for placed, {m} for misplaced and {t} for their total.
var countForms = []string{
	"{p}A{m}B",
	"{p}a{m}b",
	"{p} bulls, {m} cows",
	"Cows: {m}, Bulls: {p}",
	"{p} black and {m} white",
	"{p}Б{m}К",
	"{m} picas y {p} fijas",
	"present {t}, placed {p}",
	"数字对 {t}，位置对 {p}",
	"猜對了{t}個數字，猜對了{p}個位置",
	"{p} well placed, {m} misplaced",
	"Right place: {p}. Wrong place: {m}.",
	"Bulls: {p}\nCows: {m}",
	"{p} in the right spot\n{m} in the wrong spot",
	"{p}A{m}B, keep going",
}

func (w writer) clueForm() func(game.Clue) string {
	switch w.IntN(5) {
	case 0:
		return w.english
	case 1:
		return w.chinese
	}
	form := pick(w.Rand, countForms...)
	return func(c game.Clue) string { return fill(form, c, strings.Fields("0 1 2 3 4 5 6")) }
}

func fill(form string, c game.Clue, numbers []string) string {
	return strings.NewReplacer("{p}", numbers[c.Placed], "{m}", numbers[c.Present-c.Placed], "{t}", numbers[c.Present]).Replace(form)
}

// sentence picks among the forms for no symbol, placed ones only, misplaced ones only, and both.
func (w writer) sentence(c game.Clue, numbers string, forms [4][]string) string {
	kind := min(c.Placed, 1) + 2*min(c.Present-c.Placed, 1)
	return fill(pick(w.Rand, forms[kind]...), c, strings.Fields(numbers))
}

func (w writer) english(c game.Clue) string {
	return w.sentence(c, pick(w.Rand, "zero one two three four five six", "0 1 2 3 4 5 6"), [4][]string{
		{"Nothing is correct", "none of them is right", "All are wrong."},
		{"{p} correct and well placed", "{p} are right and in the right place"},
		{"{m} correct but wrongly placed", "{m} are right, but none is in its place"},
		{
			"{t} are right, but only {p} in place",
			"{p} well placed and {m} misplaced",
			"{t} correct: {p} in the right spot, {m} in another spot",
		},
	})
}

func (w writer) chinese(c game.Clue) string {
	return w.sentence(c, pick(w.Rand, "零 一 两 三 四 五 六", "0 1 2 3 4 5 6"), [4][]string{
		{"没有一个正确", "全都不對"},
		{"有{p}个对，位置也对", "{p}個正確且位置正確"},
		{"对了{m}个，但位置不对", "有{m}個正確，位置都錯誤"},
		{"有{t}个对，其中{p}个位置也对", "{p}個位置正確，另有{m}個位置不對"},
	})
}

// Each layout has {g} for the guess, {c} for its clue and {n} for its number.
var turnLayouts = []string{
	"{g} {c}",
	"{n}. {g}: {c}",
	"Guess {n}: {g} -> {c}",
	"{g}\n{c}",
	"Your attempt: {g}\nAnswer: {c}",
	"第{n}次：{g}，{c}",
	"| {g} | {c} |",
	"Round {n}\n> {g}\n{c}",
	"owl: {g}\nfox: {c}",
	"[Player] {g}\n[GAME] Entered {g}. Feedback: {c}",
	"- Guess: {g} - Reply: {c}",
	"[14/03/2026, 20:1{n}:05] Ann Lee: {g}\n[14/03/2026, 20:1{n}:40] Bo: {c}",
	"20:1{n}\t阿明\t{g}\n20:1{n}\t小美\t{c}",
	"2026-03-14 20:1{n}:05 小白(10001)\n{g}\n\n2026-03-14 20:1{n}:40 小红(10002)\n{c}\n",
	"甲 2026/03/14 20:1{n}\n{g}\n\n乙88 2026/03/14 20:1{n}\n{c}\n",
}

var (
	harmless = []string{
		"", "-----", "# a note", "that was a lucky one", "Saved 2026-03-14", "加油！",
		"7 tries left", "owl: let me think about it", "😀",
	}
	// Noise that may be refused, since it is like a guess or a clue.
	harmful = []string{
		"hello", "666", "see you in 2027", "no", "hh", "one more", "1",
		"was it 2 bulls?", "red or blue", "Total: 12", "all wrong again", "3 2 1 go",
	}
)

// record writes the turns in one layout, or in a new one for each turn.
func (w writer) record(mixed bool, noise []string) string {
	var lines []string
	layout := pick(w.Rand, turnLayouts...)
	guess := w.guessForm()
	clue := w.clueForm()
	for i, turn := range w.turns {
		if mixed {
			layout = pick(w.Rand, turnLayouts...)
			clue = w.clueForm()
		}
		if w.IntN(3) == 0 {
			lines = append(lines, pick(w.Rand, noise...))
		}
		parts := strings.NewReplacer("{g}", guess(turn.Guess), "{c}", clue(turn.Clue), "{n}", strconv.Itoa(i+1))
		lines = append(lines, parts.Replace(layout))
	}
	return strings.Join(lines, "\n")
}

// spoil turns one digit, or one letter of a word, into something that no record has.
func (w writer) spoil(text string) string {
	runes := []rune(text)
	for {
		at := w.IntN(len(runes))
		if isDigit(runes[at]) || isLetter(runes[at]&^0x20) || runes[at] > 0x2FFF {
			runes[at] = pick(w.Rand, '?', '�', 'x')
			if w.symbols[0] == "a" && runes[at] == 'x' {
				runes[at] = '?' // or it could make a sound guess
			}
			return string(runes)
		}
	}
}

// distinct drops a turn that is said again, which in another layout is only a reminder.
func distinct(turns string) string {
	var first []string
	for _, turn := range strings.Fields(turns) {
		if !slices.Contains(first, turn) {
			first = append(first, turn)
		}
	}
	return strings.Join(first, " ")
}

func checkGames(t *testing.T, write func(writer) string) (refusals int) {
	failures := 0
	for seed := *firstSeed; seed < *firstSeed+*games; seed++ {
		w := newWriter(seed)
		text := write(w)
		got := read(text, given{})
		isRefused := isRefusal(got) || got == "" && text == ""
		if isRefused {
			refusals++
		} else if distinct(got) != distinct(w.want()) {
			failures++
			if failures <= 12 {
				t.Errorf("seed %d: %q\n got %s\nwant %s", seed, text, got, w.want())
			}
		}
	}
	t.Logf("of %d games, %d were refused and %d failed", *games, refusals, failures)
	return refusals
}

func TestARandomGameInOneLayoutComesBack(t *testing.T) {
	if refusals := checkGames(t, func(w writer) string { return w.record(false, harmless) }); refusals > *games/200 {
		t.Errorf("%d games got a question", refusals)
	}
}

func TestMixedLayoutsWithNoiseNeverGiveAnotherGame(t *testing.T) {
	checkGames(t, func(w writer) string { return w.record(true, slices.Concat(harmless, harmful)) })
}

func TestASpoiledRecordNeverGivesAnotherGame(t *testing.T) {
	checkGames(t, func(w writer) string {
		// It takes other turns to show what a spoiled one should have been.
		if len(w.turns) < 3 {
			return ""
		}
		return w.spoil(w.record(false, harmless))
	})
}

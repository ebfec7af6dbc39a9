package view

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/store/memory"
)

func TestEveryWordOfACommandWorks(t *testing.T) {
	m, _ := match.Host{History: play.NewHistory(new(memory.Store)), Now: time.Now, Random: rand.Reader}.Start(t.Context(), match.Setup{})
	for _, language := range locale.Languages {
		for _, command := range New(language).Board(m.State()).Commands {
			if got := m.Parse(command.Word); got != command.Name {
				t.Errorf("%s: the word for %s does %q", language, command.Name, got)
			}
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	if got := New(locale.English).Error(&game.Error{Reason: game.ForeignSymbol, Symbol: '{'}); got != "“{” is not in this game." {
		t.Error(got)
	}
	if got := Safe("a\x1b[2J\u202e\u009b"); got != "a<U+001B>[2J<U+202E><U+009B>" {
		t.Error(got)
	}
}

func TestEachFaultOfASetupHasItsOwnCode(t *testing.T) {
	v := New(locale.English)
	codes := map[string]bool{}
	v.Page = true
	for _, err := range []error{refuse.TwoSecrets, refuse.IDWithRules, refuse.DailyChanged, refuse.BadDate, refuse.FutureDate} {
		r := v.Refusal(fmt.Errorf("wrapped: %w", err))
		isWrongCall := r.Reason == "invalid" && r.Exit == refuse.WrongCall && r.Status == 422
		if !isWrongCall || codes[r.Code] || strings.Contains(r.Message, "--") {
			t.Errorf("%+v", r)
		}
		codes[r.Code] = true
	}
	if r := v.Refusal(errors.New("odd")); r.Exit != refuse.Failure || r.Message != "odd" {
		t.Errorf("%+v", r)
	}
	if got := v.Error(fmt.Errorf("listen: %w", syscall.Errno(10048))); got != v.T("error.address_in_use") {
		t.Error(got)
	}
}

func TestAGameIsKnownByItsNameInAnyLanguage(t *testing.T) {
	for word, want := range map[string]string{
		"猜数字":        "digits",
		"猜字母":        "letters",
		"幾A幾B":       "bulls",
		"Mastermind": "mastermind",
		"chess":      "chess",
	} {
		if got := GameNamed(word); got != want {
			t.Errorf("%s is %s", word, got)
		}
	}
}

func TestAHistogramReachesTheCoach(t *testing.T) {
	got := fmt.Sprint(Histogram([]int{0, 4, 1}, 4.6))
	if want := "[{2 4 1 false} {3 1 0.25 false} {4 0 0 false} {5 0 0 true}]"; got != want {
		t.Error(got)
	}
}

func TestATrailingSpaceIsOneSlip(t *testing.T) {
	if got := New(locale.English).Suggest("play ", []string{"moo play"}); got != "Did you mean “moo play”?" {
		t.Error(got)
	}
}

func TestDashesMakeNoFlagLookLikeAnother(t *testing.T) {
	flags := []string{"--id", "--seed"}
	for typed, want := range map[string]string{"--x": "", "-seed": "Did you mean “--seed”?", "--sed": "Did you mean “--seed”?"} {
		if got := New(locale.English).Suggest(typed, flags); got != want {
			t.Errorf("%s: %q", typed, got)
		}
	}
}

func TestStatisticsGiveNoScoresBeforeAWin(t *testing.T) {
	got := New(locale.English).gameStats(match.GameStats{GameStats: &play.GameStats{Tally: play.Tally{Played: 2}}})
	if !slices.Equal(got, []string{"Played 2, won 0."}) {
		t.Error(got)
	}
}

package play_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/store/storetest"
)

func TestALineHasTheFirstVersionThatKnowsItsGame(t *testing.T) {
	for name, version := range map[string]int{"digits": 1, "letters": 1, "bulls": 1, "mastermind": 1, "super": 1, "lock": 2, "words": 3} {
		p := storetest.Play(1)
		p.Game = name
		p.Rules, _ = game.Named(name)
		p.Secret = p.Rules.Secret(0)
		p.GaveUp = true
		h := newHistory()
		must(0, h.Save(&p))
		line := exported(h, "")
		if !strings.HasPrefix(line, fmt.Sprintf(`{"version":%d,`, version)) || must(take(newHistory(), "", line)).Added != 1 {
			t.Error(line)
		}
	}
}

func TestANudgeNeedsTheThirdFormat(t *testing.T) {
	p := storetest.Play(1)
	p.GaveUp = true
	p.AddHelp(play.Help{Kind: play.Nudge, Free: true})
	h := newHistory()
	must(0, h.Save(&p))
	line := exported(h, "")
	again := newHistory()
	must(take(again, "", line))
	if !strings.HasPrefix(line, `{"version":3,`) || !strings.Contains(line, `"free":true`) || exported(again, "") != line {
		t.Error(line)
	}
}

func TestTheThirdFormatOpens(t *testing.T) {
	export := string(must(os.ReadFile("../store/testdata/v3/export.jsonl")))
	h := newHistory()
	must(take(h, "", export))
	if got := exported(h, ""); got != export || !strings.Contains(got, `"verdict"`) {
		t.Error(got)
	}
}

func TestAPlayerWhoseQuotaIsFullCanImportTheirOwnExport(t *testing.T) {
	h := newHistory()
	for _, want := range []play.Imported{{Added: 9}, {Known: 9}} {
		got, err := h.Import(t.Context(), "", strings.NewReader(firstExport), play.Quota{Bytes: 9000})
		if got != want {
			t.Errorf("%+v, %v", got, err)
		}
	}
}

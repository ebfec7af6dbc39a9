package web

import (
	"os"
	"strings"
	"testing"
)

var firstExport = string(must(os.ReadFile("../store/testdata/v1/export.jsonl")))

func TestAPublicServerTakesALargeExport(t *testing.T) {
	v := newSite(t, true).browser()
	large := firstExport + strings.Repeat(strings.Repeat(" ", 1<<20)+"\n", 11) + firstExport
	for _, want := range []string{`"added":9,"known":9`, `"added":0,"known":18`} {
		if r := v.send(200, "POST /api/import", large); !strings.Contains(r.body, want) {
			t.Error(r.body)
		}
	}
}

func TestAPlayerDeletesOnlyTheirOwnHistory(t *testing.T) {
	s := newSite(t, true)
	leaver, other := s.browser(), s.browser()
	leaver.send(200, "POST /api/import", firstExport)
	other.send(200, "POST /api/import", firstExport)
	s.browser().send(200, "DELETE /api/history", "")
	if r := leaver.send(200, "DELETE /api/history", ""); !strings.Contains(r.body, `"deleted":9`) {
		t.Error(r.body)
	}
	for v, want := range map[*browser]int{leaver: 0, other: 9} {
		if got := strings.Count(v.send(200, "GET /api/export", "").body, "\n"); got != want {
			t.Errorf("%d games, want %d", got, want)
		}
	}
}

func TestTheHistoryOfOneStage(t *testing.T) {
	v := newSite(t, true).browser()
	v.send(200, "POST /api/import", firstExport)
	v.start("")
	for query, want := range map[string]int{"": 10, "finished=1": 9, "finished=1&offset=7": 2, "unfinished=1": 1} {
		if got := strings.Count(v.send(200, "GET /api/history?"+query, "").body, `"key":`); got != want {
			t.Errorf("%s: %d games", query, got)
		}
	}
}

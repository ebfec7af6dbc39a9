package cli

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/view"
)

func TestASlowAnswerIsAnnouncedAfterASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for takes, want := range map[time.Duration]string{time.Second / 2: "", 3 * time.Second: "The coach is thinking…\n"} {
			var notes strings.Builder
			a := &app{ctx: t.Context()}
			a.View = view.New(locale.English)
			a.Err = &notes
			answer, err := patiently(a, func(context.Context) (int, error) {
				time.Sleep(takes)
				return 7, nil
			})
			if answer != 7 || err != nil || notes.String() != want {
				t.Errorf("after %v: %d, %v, and the notes %q", takes, answer, err, &notes)
			}
		}
	})
}

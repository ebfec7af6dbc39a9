package cli

import (
	"fmt"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/moo/moo/solver"
)

// A progress reports on a long search: in place on a terminal, and now and then anywhere else.
type progress struct {
	*app
	inPlace bool
	began   time.Time
	due     time.Duration
	shown   int // cells
}

func (a *app) newProgress() *progress {
	return &progress{app: a, inPlace: isTerminal(a.Err) && a.mayRedraw(), began: time.Now(), due: time.Second}
}

func (p *progress) show(now solver.Progress) {
	elapsed := time.Since(p.began)
	if elapsed < p.due {
		return
	}
	text := p.text(now, int(elapsed.Seconds()))
	if !p.inPlace {
		p.due = elapsed + 5*time.Second
		p.Note(text)
		return
	}
	if now.Secrets > 0 {
		const width = 20
		done := width * now.Played / now.Secrets
		text = "[" + strings.Repeat("#", done) + strings.Repeat("-", width-done) + "] " + text
	}
	p.erase()
	p.due = elapsed + time.Second/4
	p.shown = ansi.StringWidth(text)
	fmt.Fprint(p.Err, text)
}

func (p *progress) text(now solver.Progress, seconds int) string {
	text := p.T("strategy.played", "seconds", seconds, "played", now.Played, "secrets", now.Secrets)
	if now.Secrets == 0 {
		text = p.T("strategy.searched", "seconds", seconds, "searched", now.Searched)
	}
	if now.BestTotal > 0 {
		text += p.T("strategy.best_so_far", "total", now.BestTotal)
	}
	return text
}

// erase uses spaces, as an old Windows console would print an escape.
func (p *progress) erase() {
	if p.shown > 0 {
		fmt.Fprint(p.Err, "\r"+strings.Repeat(" ", p.shown)+"\r")
	}
}

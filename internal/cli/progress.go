package cli

import (
	"context"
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
	seconds := int(elapsed.Seconds())
	text := p.T("strategy.played", "seconds", seconds, "played", now.Played, "secrets", now.Secrets)
	if now.Secrets == 0 {
		text = p.T("strategy.searched", "seconds", seconds, "searched", now.Searched)
	}
	if now.BestTotal > 0 {
		text += p.T("strategy.best_so_far", "total", now.BestTotal)
	}
	if p.inPlace && now.Secrets > 0 {
		const width = 20
		done := width * now.Played / now.Secrets
		text = "[" + strings.Repeat("#", done) + strings.Repeat("-", width-done) + "] " + text
	}
	p.say(text)
}

func (p *progress) say(text string) {
	elapsed := time.Since(p.began)
	if !p.inPlace {
		p.due = elapsed + 5*time.Second
		p.Note(text)
		return
	}
	p.erase()
	p.due = elapsed + time.Second/4
	p.shown = ansi.StringWidth(text)
	fmt.Fprint(p.Err, text)
}

// patiently puts a question to the coach, and says so if the answer takes more than a second.
func patiently[T any](a *app, ask func(context.Context) (T, error)) (answer T, err error) {
	p := a.newProgress()
	defer p.erase()
	done := make(chan struct{})
	go func() {
		defer close(done)
		answer, err = ask(a.ctx)
	}()
	select {
	case <-done:
	case <-time.After(p.due):
		p.say(a.T("ui.thinking"))
		<-done
	}
	return answer, err
}

// erase uses spaces, as an old Windows console would print an escape.
func (p *progress) erase() {
	if p.shown > 0 {
		fmt.Fprint(p.Err, "\r"+strings.Repeat(" ", p.shown)+"\r")
	}
}

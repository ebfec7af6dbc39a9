package web

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/store"
)

// overview is what there is to play.
func (c *call) overview() error {
	type offer struct {
		Name  string      `json:"name"`
		Rules game.Rules  `json:"rules"`
		Daily game.Result `json:"daily,omitempty"`
	}
	var body struct {
		Games      []offer   `json:"games"`
		Unfinished *gameView `json:"unfinished"`
	}
	dailies := c.host.Dailies()
	for _, name := range game.Names() {
		rules, _ := game.Named(name)
		body.Games = append(body.Games, offer{name, rules, dailies[name]})
	}
	if m, err := c.host.Resume(); err == nil {
		body.Unfinished = new(c.view(m.State()))
	}
	return c.reply(http.StatusOK, body)
}

func (c *call) stats() error {
	all, err := c.host.Stats()
	if err != nil {
		return err
	}
	type section struct {
		Game  string   `json:"game"`
		Lines []string `json:"lines"`
	}
	sections := []section{}
	for _, name := range game.Names() {
		if !all[name].Empty() {
			sections = append(sections, section{name, c.Stats(all[name])})
		}
	}
	return c.reply(http.StatusOK, map[string]any{"games": all, "text": sections})
}

func (c *call) history() error {
	const newest = 50
	games := []gameView{}
	err := c.host.History(newest, func(s match.State) error {
		games = append(games, c.view(s))
		return nil
	})
	if err != nil {
		return err
	}
	return c.reply(http.StatusOK, map[string]any{"games": games})
}

func (c *call) export() error {
	// A file that can't be read at all is found out while there is still a status to send.
	if _, err := c.host.Finished(""); err != nil && !errors.Is(err, match.ErrNothingToReview) {
		return err
	}
	return c.server.transfers.run(c.ctx, func(context.Context) error {
		c.w.Header().Set("Content-Type", "application/jsonl")
		c.w.Header().Set("Content-Disposition", `attachment; filename="moo.jsonl"`)
		if err := c.host.Store.Export(c.ctx, c.host.Player, c.w); err != nil {
			c.server.warn()
			panic(http.ErrAbortHandler) // a cut file must not pass for a whole one
		}
		return nil
	})
}

func (c *call) importPlays() error {
	limit := int64(store.MaxImportBytes)
	if c.server.Public {
		limit = publicImportBody
	}
	if c.r.ContentLength > limit {
		return &http.MaxBytesError{Limit: limit}
	}
	if err := c.admit(); err != nil {
		return err
	}
	var counts store.Imported
	err := c.server.transfers.run(c.ctx, func(context.Context) (err error) {
		counts, err = c.host.Store.Import(c.ctx, c.host.Player, http.MaxBytesReader(c.w, c.r.Body, limit))
		return err
	})
	if err != nil {
		return err
	}
	return c.reply(http.StatusOK, struct {
		store.Imported
		Message string `json:"message"`
	}{counts, c.T("import.done", "added", counts.Added, "known", counts.Known)})
}

// messages is the part of the catalogue that the page fills in by itself.
func (c *call) messages() error {
	words := map[string]string{}
	for key, message := range c.Messages {
		if group, _, _ := strings.Cut(key, "."); strings.Contains(" about clue form game mark show ui web ", " "+group+" ") {
			words[key] = message
		}
	}
	names := map[locale.Language]string{}
	for language, l := range c.server.locales {
		names[language] = l.T("language.name")
	}
	return c.reply(http.StatusOK, map[string]any{"language": c.Language, "languages": names, "messages": words})
}

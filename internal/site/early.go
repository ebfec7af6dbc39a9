package site

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/store/memory"
	"github.com/moo/moo/internal/worker"
)

// earlyRequests are those on the page's way to a first board, as early.js writes them:
// method, path and body.
var earlyRequests = []string{
	`GET messages?`,
	`GET overview?`,
	`GET history?unfinished=1`,
	`POST preview? {"game":"digits"}`,
	`POST preview? {"game":"letters"}`,
}

// earlyAnswers returns those for a player who has no games, by language and request.
// None shows the time, which a build fixes so that it can be repeated.
func (b *builder) earlyAnswers(now time.Time) map[string]any {
	games := worker.NewGames(new(memory.Store), nil)
	games.Now = func() time.Time { return now }
	answers := map[string]any{}
	for _, language := range locale.Languages {
		for _, request := range earlyRequests {
			method, rest, _ := strings.Cut(request, " ")
			path, body, _ := strings.Cut(rest, " ")
			path += "&front=page&lang=" + string(language)
			asked := worker.Request{Method: method, Path: path, Body: []byte(body)}
			response := games.Answer(context.Background(), asked)
			var answer map[string]any
			if json.Unmarshal([]byte(response.Body), &answer) != nil || response.Status != 200 {
				b.check(fmt.Errorf("%s: status %d: %s", request, response.Status, response.Body))
			}
			// The script takes them from the whole catalogue, which Go needs too.
			delete(answer, "messages")
			answers[string(language)+" "+request] = answer
		}
	}
	return answers
}

// languagesByTag has the starts of tags that decide between the catalogues.
func languagesByTag() map[string]locale.Language {
	languages := map[string]locale.Language{}
	for _, tag := range []string{"en", "zh", "zh-hans", "zh-hant", "zh-hk", "zh-mo", "zh-tw"} {
		languages[tag], _ = locale.Parse(tag)
	}
	return languages
}

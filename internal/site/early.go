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

// earlyRequests are those on the page's way to a first board, as early.js writes them: method, path and body.
var earlyRequests = []string{
	`GET messages?`,
	`GET overview?`,
	`GET history?unfinished=1`,
	`POST preview? {"game":"digits"}`,
	`POST preview? {"game":"letters"}`,
}

// earlyAnswers returns those for a player who has no games. None shows the time, which a build fixes so that it can be repeated.
func earlyAnswers(language locale.Language, now time.Time) (map[string]any, error) {
	games := worker.NewGames(new(memory.Store), nil)
	games.Now = func() time.Time { return now }
	answers := map[string]any{}
	for _, request := range earlyRequests {
		method, rest, _ := strings.Cut(request, " ")
		path, body, _ := strings.Cut(rest, " ")
		path += "&front=page&lang=" + string(language)
		response := games.Answer(context.Background(), worker.Request{Method: method, Path: path, Body: []byte(body)})
		var answer map[string]any
		if err := json.Unmarshal([]byte(response.Body), &answer); err != nil || response.Status != 200 {
			return nil, fmt.Errorf("%s: status %d: %s", request, response.Status, response.Body)
		}
		delete(answer, "messages") // the script takes them from the whole catalogue, which Go needs too
		answers[request] = answer
	}
	return answers, nil
}

// languageTags are the starts of tags that decide between the catalogues.
var languageTags = []string{"en", "zh", "zh-hans", "zh-hant", "zh-hk", "zh-mo", "zh-tw"}

// earlyValues returns what early.js needs.
func earlyValues() (map[string]any, error) {
	languages := map[string]locale.Language{}
	for _, tag := range languageTags {
		languages[tag], _ = locale.Parse(tag)
	}
	answers := map[locale.Language]any{}
	for _, language := range locale.Languages {
		inLanguage, err := earlyAnswers(language, time.Unix(0, 0).UTC())
		if err != nil {
			return nil, err
		}
		answers[language] = inLanguage
	}
	return map[string]any{"languages": languages, "answers": answers}, nil
}

package site

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/store/memory"
	"github.com/moo/moo/internal/worker"
)

// An earlyRequest is one that the page makes on its way to a first board, as the page writes it.
type earlyRequest struct{ method, route, query, body string }

var earlyRequests = []earlyRequest{
	{"GET", "messages", "", ""},
	{"GET", "overview", "", ""},
	{"GET", "history", "unfinished=1", ""},
	{"POST", "preview", "", `{"game":"digits"}`},
	{"POST", "preview", "", `{"game":"letters"}`},
}

// key is the request as early.js looks it up.
func (r earlyRequest) key() string {
	return strings.Join(strings.Fields(r.method+" "+r.route+" "+r.query+" "+r.body), " ")
}

// answer calls the route for a player who has no games.
func (r earlyRequest) answer(language locale.Language, now time.Time) (answer map[string]any, err error) {
	games := worker.NewGames(new(memory.Store), nil)
	games.Now = func() time.Time { return now }
	query := url.Values{"front": {"page"}, "lang": {string(language)}}
	response := games.Answer(context.Background(), worker.Request{
		Method: r.method,
		Path:   r.route + "?" + query.Encode() + "&" + r.query,
		Body:   strings.NewReader(r.body),
	})
	if response.Status != 200 {
		return nil, fmt.Errorf("%s: status %d: %s", r.key(), response.Status, response.Body)
	}
	err = json.Unmarshal(response.Body, &answer)
	delete(answer, "messages") // the script takes them from the whole catalogue, which Go needs too
	return answer, err
}

// earlyAnswers returns the answers by their keys. None shows the time, which is fixed so that a build can be repeated.
func earlyAnswers(language locale.Language, now time.Time) (map[string]any, error) {
	answers := map[string]any{}
	for _, request := range earlyRequests {
		answer, err := request.answer(language, now)
		if err != nil {
			return nil, err
		}
		answers[request.key()] = answer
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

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

var (
	messagesRequest = earlyRequest{"GET", "messages", "", ""}
	earlyRequests   = []earlyRequest{
		{"GET", "overview", "", ""},
		{"GET", "history", "unfinished=1", ""},
		{"POST", "preview", "", `{"game":"digits"}`},
		{"POST", "preview", "", `{"game":"letters"}`},
	}
)

// key is the request as site-early.js looks it up.
func (r earlyRequest) key() string {
	return strings.Join(strings.Fields(r.method+" "+r.route+" "+r.query+" "+r.body), " ")
}

// answer calls the route for a player who has no games.
func (r earlyRequest) answer(language locale.Language, now time.Time) (json.RawMessage, error) {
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
	return response.Body, nil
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
	answer, err := messagesRequest.answer(language, now)
	if err != nil {
		return nil, err
	}
	var catalogue map[string]any
	if err := json.Unmarshal(answer, &catalogue); err != nil {
		return nil, err
	}
	messages := catalogue["messages"].(map[string]any)
	for key, message := range locale.Load(language).Messages {
		if strings.HasPrefix(key, "site.") {
			messages[key] = message
		}
	}
	answers[messagesRequest.key()] = catalogue
	return answers, nil
}

// languageTags are the starts of tags that decide between the catalogues.
var languageTags = []string{"en", "zh", "zh-hans", "zh-hant", "zh-hk", "zh-mo", "zh-tw"}

// builtModule returns the script that types/site-built.d.ts describes.
func builtModule(p program) ([]byte, error) {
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
	values, err := json.Marshal(map[string]any{"wasm": p, "languages": languages, "answers": answers})
	return fmt.Appendf(nil, "export const { wasm, languages, answers } = %s;\n", values), err
}

package notation

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
)

// jsonDocument reads a text that is JSON throughout, though not a value to a line.
func jsonDocument(ctx context.Context, text string) ([]*line, bool) {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if !opensJSON(first) || json.Valid([]byte(first)) {
		return nil, false
	}
	// An array's items are read one by one, so that each has its own line number.
	decoder := newDecoder(text)
	if strings.HasPrefix(first, "[") {
		_, _ = decoder.Token()
	}
	var lines []*line
	number, counted := 1, 0
	for decoder.More() && ctx.Err() == nil {
		start := int(decoder.InputOffset())
		var object map[string]any
		if decoder.Decode(&object) != nil {
			return nil, false
		}
		start += strings.IndexAny(text[start:], "{n")
		number += strings.Count(text[counted:start], "\n")
		counted = start
		raw := strings.Join(strings.Fields(text[start:decoder.InputOffset()]), " ")
		lines = append(lines, objectLines(line{number: number, raw: raw}, object)...)
	}
	if strings.HasPrefix(first, "[") {
		_, _ = decoder.Token()
	}
	_, err := decoder.Token()
	return lines, errors.Is(err, io.EOF)
}

func opensJSON(text string) bool {
	return strings.HasPrefix(text, "{") || text == "[" || strings.HasPrefix(text, "[{")
}

func newDecoder(text string) *json.Decoder {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	return decoder
}

func jsonLine(number int, raw string) ([]*line, bool) {
	raw = strings.TrimSpace(raw)
	text := strings.TrimSuffix(raw, ",")
	if !opensJSON(text) || !json.Valid([]byte(text)) {
		return nil, false
	}
	if !strings.Contains(text, ":") {
		return nil, true
	}
	var value any
	_ = newDecoder(text).Decode(&value)
	return valueLines(line{number: number, raw: raw}, value), true
}

func valueLines(at line, value any) []*line {
	switch value := value.(type) {
	case map[string]any:
		return objectLines(at, value)
	case []any:
		var lines []*line
		for _, item := range value {
			lines = append(lines, valueLines(at, item)...)
		}
		return lines
	}
	return nil
}

// objectLines returns a line for the object's turn, or for each turn in it.
func objectLines(at line, object map[string]any) []*line {
	event, _ := object["event"].(string)
	if event == "rival" { // in moo's duel, a guess at the other secret
		return nil
	}
	if turns, ok := object["turns"].([]any); ok {
		if object["placed_only"] == true {
			at.columns = rolesByOrder[PlacedOnly]
		}
		return append(valueLines(at, object["given"]), valueLines(at, turns)...)
	}
	f := fieldsOf(object, at.columns)
	// Such as moo's hint, which has a guess too.
	isOtherEvent := !slices.Contains([]string{"", "guess", "clue"}, event) && (!f.clue.found() || f.clue.isLoneNumber())
	switch {
	case f.guess == nil && !f.hasClue:
		var lines []*line
		for _, key := range slices.Sorted(maps.Keys(object)) {
			if _, isList := object[key].([]any); isList || event == "" {
				lines = append(lines, valueLines(at, object[key])...)
			}
		}
		return lines
	case isOtherEvent:
		return nil
	}
	at.text = fold(cellText(f.guess))
	if f.hasClue {
		at.given = &f.clue
		at.isRow = f.guess != nil || !f.clue.found()
	}
	return []*line{&at}
}

type fields struct {
	guess   any
	clue    clue // not found if its fields can't be read
	hasClue bool
}

var wordStart = pattern(`([a-z])([A-Z])`)

func fieldsOf(object map[string]any, only []role) (f fields) {
	var names []count
	var cells []string
	bestGuess := notAGuess
	for _, key := range slices.Sorted(maps.Keys(object)) {
		value := object[key]
		column := columnNamed(fold(wordStart().ReplaceAllString(key, "$1 $2")))
		nested, isObject := value.(map[string]any)
		_, isFlag := value.(bool)
		switch {
		case isFlag:
		case column.guess > bestGuess && !isObject && mayHoldGuess(key, column, value):
			f.guess = value
			bestGuess = column.guess
		case column.count.role != unassigned && (only == nil || slices.Contains(only, column.count.role)):
			names = append(names, column.count)
			cells = append(cells, cellText(value))
		case column.isClue && isObject:
			if inner := fieldsOf(nested, only); inner.hasClue {
				f.clue = inner.clue
				f.hasClue = true
			}
		case column.isClue && !f.clue.found():
			// A score, an answer or a result may be that of the whole game.
			c := findClue(fold(cellText(value)))
			mayBeOther := key == "result" || key == "answer" || key == "score"
			isPlain := c.found() && (!c.isLoneNumber() || key == "result")
			if !mayBeOther || isPlain {
				f.clue = c
				f.hasClue = true
			}
		}
	}
	if len(names) > 0 {
		f.clue = countsInFields(names, cells)
		f.hasClue = true
	}
	return f
}

func countsInFields(names []count, values []string) clue {
	c := countsInCells(columnRoles(names), values)
	c.style = tallied // a flag can't change what a field's name says
	if len(c.counts) == 1 {
		c.counts[0].label = placeAlone
		c.partial = true
	}
	return c
}

func mayHoldGuess(key string, c column, value any) bool {
	return key != "guesses" && (c.guess == surelyGuess || len(cellText(value)) > 2)
}

func cellText(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case json.Number:
		return string(value)
	case []any:
		var items []string
		for _, item := range value {
			items = append(items, cellText(item))
		}
		return strings.Join(items, " ")
	}
	return "?"
}

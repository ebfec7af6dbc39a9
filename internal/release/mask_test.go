package release

import (
	"encoding/json"
	"slices"
	"strings"
)

const more = "<more>"

// alwaysVary are the fields that keep their type alone, wherever they are.
var alwaysVary = []string{
	"key", "room", "rematch", "seed", "started", "updated", "seconds",
	"message", "text", "side", "share", "summary", "verdicts", "goal", "conclusion", // wording
	"suggestion", "coach", "costliest", "lesson", "coach_average", "costs", "steps", "purpose", // as good as the coach is
}

// alwaysGrow are the lists that may gain members, wherever they are.
var alwaysGrow = []string{"commands"}

// unpromised returns the fields of an object that the docs never had, or that have been withdrawn.
func unpromised(object map[string]any) []string {
	fields := []string{"skill", "luck", "legend", "assumed", "assumptions", "labels", "sought", "ending", "chart", "daily_puzzles"}
	if object["seats"] == nil { // a room's is documented
		fields = append(fields, "text")
	}
	isDeduction := object["steps"] != nil && object["symbol"] != nil
	if isDeduction {
		fields = append(fields, "kind", "symbol", "position", "turns")
	}
	return fields
}

// choices returns the fields of an object that are up to the coach.
func choices(object map[string]any) []string {
	switch {
	case object["can_win"] != nil: // a hint
		return []string{"guess", "proved", "average", "worst", "can_win", "clues", "chance"}
	case object["exact"] == false: // an estimated review, or a turn of one
		return []string{"par", "cost", "luck_in_guesses", "left", "exact"}
	case object["seats"] != nil: // a room
		return []string{"code"}
	case object["goal"] != nil: // a printed puzzle
		return []string{"clues"}
	case object["suggestion"] != nil:
		return []string{"proved"}
	case object["after"] != nil: // help, in an export
		return []string{"fact"}
	case object["method"] != nil && object["proved"] == false: // a strategy
		return []string{"total", "average", "worst", "histogram", "standard_error", "proved"}
	}
	return nil
}

// masked returns an answer with a type in place of each value that is free to change.
func masked(answer, vary, growing []string) (result []string) {
	for _, line := range answer {
		var object map[string]any
		if json.Unmarshal([]byte(line), &object) == nil {
			mask(object, slices.Concat(alwaysVary, vary), slices.Concat(alwaysGrow, growing))
			line = encode(object)
		}
		result = append(result, line)
	}
	return result
}

func mask(value any, vary, growing []string) {
	switch value := value.(type) {
	case []any:
		for _, member := range value {
			mask(member, vary, growing)
		}
	case map[string]any:
		for _, name := range unpromised(value) {
			delete(value, name)
		}
		varyHere := slices.Concat(vary, choices(value))
		for name, field := range value {
			mask(field, vary, growing)
			switch {
			case slices.Contains(varyHere, name) && field == nil: // null has no type to keep
				delete(value, name)
			case slices.Contains(varyHere, name):
				value[name] = typeOf(field)
			case slices.Contains(growing, name):
				value[name] = append(field.([]any), more)
			}
		}
	}
}

func typeOf(value any) string {
	switch value.(type) {
	case string:
		return "<string>"
	case float64:
		return "<number>"
	case bool:
		return "<boolean>"
	case []any:
		return "<list>"
	case map[string]any:
		return "<object>"
	}
	return "<null>"
}

func encode(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // it came from JSON
	return strings.TrimSpace(text.String())
}

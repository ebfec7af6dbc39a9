package release

import (
	"encoding/json"
	"slices"
	"strings"
)

const more = "<more>"

// alwaysVary are the fields that keep their type alone, wherever they are.
var alwaysVary = []string{
	"key", "started", "updated",
	"message", "text", "share", "summary", "verdicts", "assumptions", // wording
	"suggestion", "coach", "skill", "costliest", "coach_average", // as good as the coach is
}

// choices returns the fields of an object that are up to the coach.
func choices(object map[string]any) []string {
	switch {
	case object["can_win"] != nil: // a hint
		return []string{"guess", "proved", "average", "worst", "can_win", "clues"}
	case isFact(object):
		return []string{"kind", "symbol", "turns"}
	case object["suggestion"] != nil:
		return []string{"proved"}
	case object["after"] != nil: // help, in an export
		return []string{"fact"}
	case object["method"] != nil && object["proved"] == false: // a strategy
		return []string{"total", "average", "worst", "histogram", "standard_error", "proved"}
	}
	return nil
}

func isFact(object map[string]any) bool { return object["kind"] != nil && object["symbol"] != nil }

// masked returns an answer with a type in place of each value that is free to change.
func masked(answer, vary, growing []string) (result []string) {
	for _, line := range answer {
		var object map[string]any
		if json.Unmarshal([]byte(line), &object) == nil {
			mask(object, slices.Concat(alwaysVary, vary), growing)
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
		if isFact(value) {
			delete(value, "position") // which only some kinds have
		}
		varyHere := slices.Concat(vary, choices(value))
		for name, field := range value {
			mask(field, vary, growing)
			parts, isObject := field.(map[string]any)
			switch {
			case name == "text" && isObject:
				for part := range parts {
					parts[part] = typeOf(parts[part])
				}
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

package release

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"
)

// breaks lists how an answer fails a program that expects the recorded one.
func breaks(recorded, got []string) (found []string) {
	if len(got) != len(recorded) {
		return []string{fmt.Sprintf("%d lines, not %d", len(got), len(recorded))}
	}
	for i := range recorded {
		found = append(found, differences(fmt.Sprint("line ", i+1), decode(recorded[i]), decode(got[i]))...)
	}
	return found
}

func decode(line string) (value any) {
	if json.Unmarshal([]byte(line), &value) != nil {
		return line
	}
	return value
}

func differences(path string, want, got any) []string {
	if want == typeOf(got) {
		return nil
	}
	if typeOf(want) == typeOf(got) {
		switch want := want.(type) {
		case map[string]any:
			return objectDifferences(path, want, got.(map[string]any))
		case []any:
			return listDifferences(path, want, got.([]any))
		case float64:
			if math.Abs(want-got.(float64)) < 1e-9 { // processors round sums differently
				return nil
			}
		}
		if want == got {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s is %s, not %s", path, encode(got), encode(want))}
}

func objectDifferences(path string, want, got map[string]any) (found []string) {
	for _, name := range slices.Sorted(maps.Keys(want)) {
		if field, ok := got[name]; ok {
			found = append(found, differences(path+"."+name, want[name], field)...)
		} else {
			found = append(found, path+" has lost "+name)
		}
	}
	// A new field is welcome, but one of these in a new place gives a game away.
	for _, name := range []string{"secret", "id"} {
		if got[name] != nil && want[name] == nil {
			found = append(found, path+" tells its "+name)
		}
	}
	return found
}

func listDifferences(path string, want, got []any) (found []string) {
	if last := len(want) - 1; last >= 0 && want[last] == more {
		for _, member := range want[:last] {
			at := slices.IndexFunc(got, func(other any) bool { return differences(path, member, other) == nil })
			if at < 0 {
				found = append(found, path+" has lost or moved "+encode(member))
			}
			got = got[at+1:]
		}
		return found
	}
	if len(got) != len(want) {
		return []string{fmt.Sprintf("%s has %d members, not %d", path, len(got), len(want))}
	}
	for i := range want {
		found = append(found, differences(fmt.Sprintf("%s[%d]", path, i), want[i], got[i])...)
	}
	return found
}

func TestOnlyAdditionsPass(t *testing.T) {
	for _, c := range []struct {
		recorded, got string
		passes        bool
	}{
		{`{"a":{"b":1}}`, `{"a":{"b":1,"c":2},"d":3}`, true},
		{`{"a":"<string>"}`, `{"a":"other words"}`, true},
		{`{"a":[1,2,"<more>"]}`, `{"a":[1,3,2,4]}`, true},
		{`{"a":[1,2,"<more>"]}`, `{"a":[2,1]}`, false},
		{`{"a":"<string>"}`, `{"a":1}`, false},
		{`{"a":"<list>"}`, `{"a":null}`, false},
		{`{"a":[]}`, `{"a":null}`, false},
		{`{"a":null}`, `{}`, false},
		{`{"a":[{"b":1}]}`, `{"a":[{"b":2}]}`, false},
		{`{"a":[1]}`, `{"a":[1,2]}`, false},
		{`{"a":1}`, `{"a":"1"}`, false},
		{`{"a":1}`, `{"a":1,"secret":"1234"}`, false},
		{`{"a":1}`, `<text>`, false},
		{`exit 2`, `exit 1`, false},
	} {
		if found := breaks([]string{c.recorded}, []string{c.got}); (found == nil) != c.passes {
			t.Errorf("%s against %s: %q", c.got, c.recorded, found)
		}
	}
}

package coach

import (
	"reflect"
	"testing"

	"github.com/moo/moo/internal/setup"
)

func TestTypedSymbolsAreReadAsTheirAlphabetIs(t *testing.T) {
	for _, test := range []struct{ symbols, alphabet, text string }{
		{"金 木 水 火", "金木水火", "金木水 1A1B"},
		{"0-9, a-f", "0123456789ABCDEF", "c2be 1A1B"},
		{"r g b y", "RGBY", "red green blue 1A1B"},
		{"🔴 🟢 🔵 🟡", "🔴🟢🔵🟡", "🔴🟢🔵 1A1B"},
	} {
		want := must(Source{Changes: setup.Changes{Alphabet: &test.alphabet}}.ReadFile(t.Context(), test.text))
		got, err := Source{Changes: setup.Changes{Symbols: &test.symbols}}.ReadFile(t.Context(), test.text)
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %+v, %v", test.symbols, got, err)
		}
	}
}

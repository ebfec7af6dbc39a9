package coach

import (
	_ "embed"
	"encoding/json"
)

//go:generate go test -run TestAverages -slow -update
//go:embed averages.json
var averages []byte

// Average returns how many guesses the coach needs in a named game, on average.
func Average(name string) float64 {
	var byGame map[string]float64
	_ = json.Unmarshal(averages, &byGame) // a test reads it
	return byGame[name]
}

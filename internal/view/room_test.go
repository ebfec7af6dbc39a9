package view

import (
	"strings"
	"testing"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/room"
)

func TestResultsOpenInASpreadsheetAsText(t *testing.T) {
	for name, cell := range map[string]string{
		"小明": "小明", "=1+1": "'=1+1", "+1": "'+1", "-a": "'-a", "@a": "'@a", "＝1": "'＝1", "a;=1+1": "a;'=1+1",
		"007": "'007", "3/4": "'3/4", "1e5": "'1e5", "Ann 2": "Ann 2", `a,"b"`: `"a,""b"""`,
		"May 2": "'May 2", "2-sept": "'2-sept", "January 2024": "'January 2024", "5月2日": "'5月2日", "9 pm": "'9 pm",
		"１２": "'１２", "TRUE": "'TRUE", "false": "'false", "#N/A": "'#N/A", "$5": "'$5", "50%": "'50%",
		"NT$5": "'NT$5", "2024-05-02T10:00": "'2024-05-02T10:00",
		"May": "May", "Maya 2": "Maya 2", "Mark 2": "Mark 2", "p1": "p1", "Trueman": "Trueman", "小月 2": "小月 2",
	} {
		standing := room.Standing{
			Name:    name,
			Guesses: 5,
			Result:  game.Won,
			Rank:    1,
			Found:   true,
			Seconds: 61,
			Score:   360,
			Total:   room.Total{Wins: 2, Score: 700},
		}
		var out strings.Builder
		err := New(locale.Simplified).WriteResults(&out, []room.Placing{{Round: 3, Secret: "0123", Standing: standing}})
		heading, row, _ := strings.Cut(out.String(), "\r\n")
		if err != nil || !strings.HasPrefix(heading, "\uFEFF场次,名次,") || row != "3,1,"+cell+",成功,5,61,360,0 1 2 3,2,700\r\n" {
			t.Errorf("%s: %v, %q", name, err, out.String())
		}
	}
}

package play

import (
	"encoding/json"
	"slices"
)

// The limits on the coach's answers in one play. Real games stay far below them.
const (
	longestAnswer   = 32 << 10
	mostAnswerBytes = 128 << 10
)

// The kinds of help.
const (
	Left   = "left"
	Deduce = "deduce"
	Hint   = "hint"
	Nudge  = "nudge"
	Check  = "check"
)

var helpKinds = []string{Left, Deduce, Hint, Nudge, Check}

// A Help is one question to the coach.
type Help struct {
	After int    `json:"after"` // so many turns
	Kind  string `json:"kind"`
	Fact  string `json:"fact,omitempty"` // names what a deduction told, or the pattern of a nudge
	Free  bool   `json:"free,omitempty"` // it told nothing, as there was no clue or no mark
	// Answer is kept rather than worked out again, as a later coach may answer otherwise.
	Answer json.RawMessage `json:"answer,omitempty"`
}

// Assisted reports whether the coach has told anything.
func (p *Play) Assisted() bool {
	return slices.ContainsFunc(p.Help, func(help Help) bool { return !help.Free })
}

// AddHelp makes a question the newest, whether or not it was asked before.
func (p *Play) AddHelp(help Help) {
	if len(help.Answer) > longestAnswer {
		help.Answer = nil
	}
	all := slices.DeleteFunc(slices.Clone(p.Help), func(other Help) bool {
		asked := other.After == help.After && other.Kind == help.Kind
		return asked && other.Fact == help.Fact && other.Free == help.Free
	})
	p.Help = append(all, help)

	// The oldest answers give way.
	kept := 0
	for i := range slices.Backward(p.Help) {
		kept += len(p.Help[i].Answer)
		if kept > mostAnswerBytes {
			p.Help[i].Answer = nil
		}
	}
}

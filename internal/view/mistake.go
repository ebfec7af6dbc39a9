package view

import (
	"cmp"

	"github.com/moo/moo/internal/coach"
)

// Advice is the rule against a mistake, and the lesson that teaches it.
type Advice struct {
	Rule  string `json:"rule"`
	Learn string `json:"learn"` // the lesson's name
	Title string `json:"title"`
}

var lessonFor = map[coach.Mistake]string{
	coach.Repeat:  "fitting",
	coach.Doubles: "opening",
	coach.Timid:   "opening",
	coach.Out:     "fitting",
	coach.Seat:    "fitting",
	coach.Unfit:   "fitting",
	coach.Hopeful: "probe",
	coach.Vague:   "opening",
	coach.Ending:  "ending",
}

func (n Narrator) advice(m coach.Mistake) Advice {
	return Advice{n.say("rule."+string(m), "symbols", n.noun(2)), lessonFor[m], n.LessonTitle(lessonFor[m])}
}

// LessonCommand names the advice's lesson, and how to open it in a terminal.
func (v *View) LessonCommand(a Advice) string {
	return v.T("review.learn_command", "lesson", a.Title, "name", a.Learn)
}

// A Lesson is a review's lesson with its words.
type Lesson struct {
	coach.Lesson
	Advice
	Steps []Step `json:"steps,omitempty"`
	Text  string `json:"text"` // what was wrong, and the rule. It keeps the coach's guess back, for another try
}

func (n Narrator) lesson(l coach.Lesson, t coach.Verdict) *Lesson {
	advice := n.advice(l.Mistake)
	openings := map[coach.Grade]string{coach.Good: "review.finer_point", longShot: "review.long_shot"}
	opening := n.say(cmp.Or(openings[gradeOf(t)], "review.lesson"), "turn", l.Turn)
	return &Lesson{l, advice, n.Steps(l.Steps), n.Sentences(opening, n.objection(l, t.Rating), advice.Rule)}
}

// objection says what was wrong with the guess.
func (n Narrator) objection(l coach.Lesson, r coach.Rating) string {
	guess := n.code(l.Played.Guess)
	wasKnown := l.Mistake == coach.Out || l.Mistake == coach.Seat || l.Mistake == coach.Unfit
	switch {
	case l.Repeats > 0:
		return n.say("review.repeated", "guess", guess, "turn", l.Repeats)
	case wasKnown && l.Ignored != nil:
		return n.say("review.ignored", "guess", guess, "fact", n.statement(*l.Ignored))
	case wasKnown && r.RuledOutBy > 0:
		return n.say("review.could_not_win", "guess", guess, "turn", r.RuledOutBy)
	case wasKnown:
		return n.say("review.no_secret", "guess", guess)
	case l.Played.Worst > l.Better.Worst:
		return n.say("review.leaves_more", "guess", guess, "n", r.Before,
			"played", l.Played.Worst, "better", l.Better.Worst)
	case l.Played.Clues < l.Better.Clues:
		return n.say("review.fewer_clues", "guess", guess, "n", r.Before,
			"played", l.Played.Clues, "better", l.Better.Clues)
	}
	return n.say("review.harder", "guess", guess)
}

// remedy gives the coach's guess, and what it is for.
func (n Narrator) remedy(l coach.Lesson, r coach.Rating) string {
	if r.Before == 1 {
		return n.say("review.only", "guess", n.code(r.Coach))
	}
	better := n.say("review.better", "turn", l.Turn, "guess", n.code(r.Coach))
	return n.Sentences(better, n.purpose(l.Purpose))
}

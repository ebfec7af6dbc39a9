package learn

import (
	"cmp"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
)

// Progress is where a player stands.
// It is derived from their plays, so whatever carries those carries it.
type Progress struct {
	Done   map[string]bool // by the lessons' names
	Rating Rating
}

// ProgressOf takes the groups of all of a player's plays, in any order.
func ProgressOf(groups []play.Group) Progress {
	p := Progress{Done: map[string]bool{}, Rating: Unrated}
	var rated []play.Group
	for _, g := range groups {
		switch {
		case g.Kind == play.LessonKind && g.Result == game.Won:
			p.Done[string(g.Level)] = true
		case g.Rating > 0 && g.Counts():
			rated = append(rated, g)
		}
	}
	slices.SortFunc(rated, func(a, b play.Group) int {
		return cmp.Or(cmp.Compare(a.RatedAt, b.RatedAt), a.Rating-b.Rating)
	})
	for _, g := range rated {
		p.Rating = p.Rating.After(g.Rating, g.Flawless())
	}
	return p
}

// Next returns the first lesson that is not done, or the first of all once they all are.
func (p Progress) Next() Lesson {
	first := slices.IndexFunc(Lessons, func(l Lesson) bool { return !p.Done[l.Name] })
	return Lessons[max(first, 0)]
}

package view

import (
	"cmp"

	"github.com/moo/moo/internal/learn"
)

// A Course is the lessons, and where a player stands.
type Course struct {
	Lessons  []CourseLesson `json:"lessons"`
	Next     string         `json:"next"`
	Progress string         `json:"progress"`
	learn.Rating
}

// A CourseLesson is one of them.
type CourseLesson struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Stage string `json:"stage"` // its title
	Done  bool   `json:"done"`
}

// Course lists the lessons.
func (v *View) Course(p learn.Progress) Course {
	c := Course{Next: p.Next().Name, Rating: p.Rating}
	done := 0
	for _, l := range learn.Lessons {
		stage := v.T("learn.stage_" + l.Stage)
		c.Lessons = append(c.Lessons, CourseLesson{l.Name, v.LessonTitle(l.Name), stage, p.Done[l.Name]})
		if p.Done[l.Name] {
			done++
		}
	}
	c.Progress = v.T("learn.progress", "done", done, "all", len(c.Lessons))
	return c
}

// LessonTitle is what a lesson is called. One from a later moo goes by its name.
func (v *View) LessonTitle(name string) string {
	return cmp.Or(v.Messages["learn.title_"+name], v.Messages["pattern."+name], name)
}

// LessonNamed is [GameNamed] for a lesson.
func LessonNamed(word string) string {
	return cmp.Or(named(word, learn.Names(), (*View).LessonTitle), " ") // no name at all would start a game
}

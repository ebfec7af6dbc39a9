package cli

import "github.com/moo/moo/internal/view"

func (a *app) learn() error {
	switch {
	case a.list:
		return a.listLessons()
	case len(a.args) > 0:
		a.setup.Lesson = view.LessonNamed(a.args[0])
	default:
		a.setup.Lesson = a.host().Progress().Next().Name
	}
	if !a.given("print") {
		return a.start()
	}
	a.noSave = true
	for number := 1; number <= a.printed; number++ {
		exercise, err := a.host().MakeExercise(a.ctx, a.setup, number)
		if err == nil {
			err = a.report(exercise, append(a.ExerciseLines(exercise, number), "")...)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (a *app) listLessons() error {
	const lessonWidth = 18
	course := a.Course(a.host().Progress())
	lines := []string{course.Progress}
	for i, l := range course.Lessons {
		if i == 0 || l.Stage != course.Lessons[i-1].Stage {
			lines = append(lines, "", l.Stage)
		}
		tick := "  "
		if l.Done {
			tick = "✓ "
		}
		lines = append(lines, tick+row(l.Name, lessonWidth, l.Title))
	}
	return a.report(course, lines...)
}

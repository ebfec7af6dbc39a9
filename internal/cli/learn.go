package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"time"

	"github.com/spf13/cobra"

	"github.com/moo/moo/internal/learn"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

func (a *app) learnCommand() *cobra.Command {
	var s match.Setup
	list, printed := false, 0
	command := &cobra.Command{Use: "learn [LESSON]", Args: a.atMost(1), ValidArgs: learn.Names()}
	command.RunE = func(command *cobra.Command, args []string) error {
		switch {
		case list:
			a.listLessons()
			return nil
		case len(args) > 0:
			s.Lesson = view.LessonNamed(args[0])
		default:
			s.Lesson = a.host().Progress().Next().Name
		}
		if command.Flags().Changed("print") {
			return a.printExercises(command.Context(), s, printed)
		}
		return a.start(command.Context(), s)
	}
	flags := command.Flags()
	flags.BoolVar(&list, "list", false, "")
	flags.Var(optionalSeed(&s.Seed), "seed", "N")
	flags.Var(count(&printed), "print", "N")
	flags.BoolVar(&a.noSave, "no-save", false, "")
	a.addShowFlag(command)
	return command
}

func (a *app) listLessons() {
	const lessonWidth = 18
	course := a.Course(a.host().Progress())
	if a.JSON {
		a.Emit(course)
		return
	}
	a.Say(course.Progress)
	stage := ""
	for _, l := range course.Lessons {
		if l.Stage != stage {
			stage = l.Stage
			a.Say("", stage)
		}
		tick := "  "
		if l.Done {
			tick = "✓ "
		}
		a.Say(tick + row(l.Name, lessonWidth, l.Title))
	}
}

func (a *app) printExercises(ctx context.Context, s match.Setup, exercises int) error {
	host := match.Host{Now: time.Now, Random: rand.Reader}
	for number := 1; number <= exercises; number++ {
		exercise, err := host.MakeExercise(ctx, s, number)
		if err := cmp.Or(err, a.Failed()); err != nil {
			return err
		}
		if a.JSON {
			a.Emit(exercise)
		} else {
			a.Say(append(a.ExerciseLines(exercise, number), "")...)
		}
	}
	return nil
}

package browser

import "fmt"

func init() {
	scenarios = append(scenarios, []scenario{
		{name: "TakesALessonAndHasItTickedOff", run: takesALessonAndHasItTickedOff},
		{name: "ALessonShowsWhatAWorseGuessCosts", run: aLessonShowsWhatAWorseGuessCosts},
		{name: "ARatedPuzzleMovesTheRating", run: aRatedPuzzleMovesTheRating},
		{name: "ViewsOfLessonsInEnglish", run: lessonsCanBeReadAndTapped, language: "en"},
		{name: "ViewsOfLessonsInChinese", run: lessonsCanBeReadAndTapped, language: "zh-Hant"},
	}...)
}

// exercise waits for an open one, and returns a part of it.
func (b *tab) exercise(part string) string {
	const script = `games[0]?.lesson.open && games[0].lesson.exercise.%s`
	return b.await(stored(fmt.Sprintf(script, part)), "an exercise", func(value string) bool {
		return value != "undefined" && value != "false"
	})
}

func takesALessonAndHasItTickedOff(b *tab) {
	b.visit("#learn")
	b.see("0 of 22 lessons done")
	// In some exercises the digit that is out is given, and can't be marked. This seed's first is not one.
	b.value(`import("./core/api.js").then((api) => api.post("games", { lesson: "one_change", seed: 1 }))`)
	b.tap("One change")
	b.see("For example")
	b.count(".reasoned", 2)
	b.tap("Go on")
	b.see("Mark one digit")
	b.tap("Check")
	b.see("there is more to mark")
	b.keys(b.exercise(`step.facts.find(({kind}) => kind === "out").symbol`) + "\r")
	b.see("goes against clues 1 and 2")
	for right := range 3 {
		b.tap("Go on")
		b.see("Mark one digit")
		b.tapOn(fmt.Sprintf(`$$(".cell.symbol")[%s]`, b.exercise("facts[0].symbol")))
		b.reload()
		b.tap("Check")
		b.see(fmt.Sprint(right+1, " of 3 right"))
	}
	b.tap("Go on")
	b.see("You got 3 of 4 right")
	b.tap("Next lesson: Reordered")
	b.see("When two guesses have the same digits")
	b.tap("All lessons")
	b.see("1 of 22 lessons done")
	b.see("✓ One change")
}

func aLessonShowsWhatAWorseGuessCosts(b *tab) {
	b.visit("#learn=probe")
	b.tap("Go on")
	b.see("Only these secrets are left")
	b.tap(b.exercise("prospects[1].guess"))
	b.count(".card.wrong", 1)
	b.see("guesses more")
}

func aRatedPuzzleMovesTheRating(b *tab) {
	b.visit("#puzzles")
	b.see("near your rating of 1000")
	b.tap("Rated puzzle")
	b.confirm("Give up")
	b.see("Your rating is now 9")
	b.follow("learn")
	b.see("near your rating of 9")
}

func lessonsCanBeReadAndTapped(tab *tab) {
	b := newTour(tab)
	b.visit("#learn")
	b.look("lessons", ".course h1")
	for _, name := range []string{"only_choice", "doubles", "ending"} {
		b.visit("#learn=" + name)
		b.look(name+"-example", "nav")
		b.tap(b.say("ui.go_on"))
		b.count(".lesson .card", 0)
		b.look(name, "nav")
	}
	b.tap(b.exercise("prospects[1].guess"))
	b.count(".wrong", 1)
	b.look("wrong-choice", "nav")
}

package browser

func init() {
	scenarios = append(scenarios,
		scenario{name: "AReviewedTurnCanBeTriedAgain", run: aReviewedTurnCanBeTriedAgain},
		scenario{name: "ViewsOfASecondTry", run: aSecondTryCanBeReadAndTapped},
		scenario{name: "StatisticsNameAHabit", run: statisticsNameAHabit})
}

func aReviewedTurnCanBeTriedAgain(b *tab) {
	b.play("digits", "7408")
	b.keys("1259\r1258\r3467\r7408\r")
	b.tap("Review")
	b.see("Found in 4 guesses.")
	b.count(".verdict", 4)
	b.seeNo("Par ")
	b.tap("Details")
	b.see("Par 5.13 + cost ")

	b.tap("Try that turn again")
	b.see("In turn 2 you played 1258 (blunder).")
	b.keys("12\r")
	b.count(".notice.problem", 1)
	b.tap("5", "9", "Guess")
	b.see("1259 had been played in turn 1.")
	b.keys("3046\r")
	b.see("3046 · best")
	b.tap("Back to the review")
	b.expect(stored("games[0].guesses"), "4")
	b.tapOn(`document.querySelector('a[href="#learn=fitting"]')`)
	b.expect("location.hash.includes('review')", "false")
}

func aSecondTryCanBeReadAndTapped(t *tab) {
	b := newTour(t)
	b.play("letters", "MOUSE")
	b.keys("house\rlouse\rmouse\r")
	b.tap("Review", "Details")
	b.look("details", "header")
	b.tap("Try that turn again")
	b.keys("rouse\r")
	b.count(".grade", 1)
	b.look("retry", "header")
}

func statisticsNameAHabit(b *tab) {
	b.visit("#stats")
	b.see("challenges, whose id holds the secret")
	b.visit("#letters")
	for range 3 {
		b.keys("aaaaa\r")
		b.confirm("Give up")
		b.tap("New game")
		b.seeNo("You gave up")
	}
	b.follow("#stats")
	b.see("Trying too few different letters: in 3 of 3 games")
	b.count(`a[href="#learn=opening"]`, 1)
}

package browser

func init() {
	scenarios = append(scenarios, scenario{name: "OneButtonClimbsTheLadderOfHelp", run: oneButtonClimbsTheLadderOfHelp})
}

func oneButtonClimbsTheLadderOfHelp(b *tab) {
	b.play("digits", "7408")
	b.keys("1256\r")
	b.see("9 tries left")
	b.see("counts as assisted")
	b.expect(stored("games[0].assisted"), "false")

	b.tap("Hint")
	b.see("Look at turn 1.")
	b.count(".turn.reasoned", 1)
	b.seeNo("counts as assisted")
	b.tap("Show step")
	b.see("None: 1256 rules out 1, 2, 5 and 6.")
	b.tap("Show guess")
	b.count(".answer.newest button", 1)

	b.seeNo("Check")
	b.tap("Notes", "1 in the secret", "1 in the secret, out", "Notes", "Check")
	b.see("The clues refute your mark “1 is in”.")
	b.see("None: 1256 rules out 1.")
}

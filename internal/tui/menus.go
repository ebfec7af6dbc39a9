package tui

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
)

// A menu is a list of things to do, each with a key of its own.
type menu struct {
	list
	title  string
	groups [][]item
}

func (a *app) openMenu(title string, groups ...[]item) { a.push(&menu{a.newList(), title, groups}) }

func (m *menu) page() page {
	leave := m.T("tui.back")
	if len(m.stack) == 1 {
		leave = m.T("tui.leave")
	}
	p := m.offer(m.title, m.groups, nil)
	p.keys = append(p.keys,
		binding{"↑↓", m.T("tui.choose"), nil},
		binding{"enter", m.T("tui.open"), slices.Concat(m.groups...)[m.chosen].do},
		binding{"esc|q", leave, m.back},
		binding{helpKey.sign, m.T("word.help"), m.usualHelp},
	)
	p.typed = func(text string) {
		if pasted := len([]rune(text)) > 1; pasted {
			m.takeChallenge(text)
		} else {
			p.press(text)
		}
	}
	return p
}

func (a *app) usualHelp() {
	usual, _ := match.Setup{}.Blank() // which is never refused
	a.help(usual)
}

// starts returns what an item does to start a game.
func (a *app) starts(s match.Setup) func() { return func() { a.start(s) } }

// numbered gives the items the keys 1 to 9 and 0, from the first one on.
func numbered(first int, items []item) []item {
	for i := range items {
		items[i].key = strconv.Itoa((first + i) % 10)
	}
	return items
}

func (a *app) gameItems() (items []item) {
	for _, name := range game.Names() {
		items = append(items, item{"", a.T("game." + name), a.T("about." + name), a.starts(match.Setup{Game: name})})
	}
	return numbered(1, items)
}

func (a *app) moreGames() [][]item {
	return [][]item{a.gameItems()[mainGames:], {{"r", a.T("ui.custom"), a.T("tui.custom_about"), a.customForm}}}
}

func (a *app) gamesMenu() { a.openMenu(a.T("tui.more_games"), a.moreGames()...) }

func (a *app) dailyStanding() string {
	var done []string
	for _, name := range game.Names() {
		if result := a.host.Daily(name, "", a.host.Today()); result == game.Won || result == game.Lost {
			done = append(done, a.T("game."+name))
		}
	}
	if len(done) == 0 {
		return a.T("tui.today_about")
	}
	return a.T("tui.dailies_done", "games", locale.List(a.Locale, done))
}

func (a *app) todayMenu() {
	var games, puzzles []item
	for _, name := range game.Names() {
		games = append(games, a.dailyItem(a.T("game."+name), match.Setup{Game: name, Daily: true}))
	}
	for _, level := range setup.Levels {
		label := view.Capitalised(a.T("puzzle.title", "level", a.Level(level)))
		puzzle := match.Setup{Game: setup.DefaultPuzzle, Puzzle: true, Level: level, Daily: true}
		puzzles = append(puzzles, a.dailyItem(label, puzzle))
	}
	title := a.T("tui.today") + " · " + a.host.Today()
	a.openMenu(title, numbered(1, games), numbered(len(games)+1, puzzles))
}

func (a *app) dailyItem(label string, s match.Setup) item {
	progress := a.T("ui.not_done")
	if result := a.host.Daily(s.Game, s.Level, a.host.Today()); result != "" {
		progress = a.T("ui.daily_" + string(result))
	}
	return item{"", label, progress, a.starts(s)}
}

func (a *app) puzzleMenu() {
	var levels []item
	for _, level := range setup.Levels {
		start := a.starts(match.Setup{Puzzle: true, Level: level})
		levels = append(levels, item{"", view.Capitalised(a.Level(level)), a.T("tui.needs_" + string(level)), start})
	}
	others := item{"m", a.T("tui.more_games"), a.T("tui.other_puzzles"), a.puzzleForm}
	title := a.T("tui.puzzle") + " · " + a.T("game."+setup.DefaultPuzzle)
	a.openMenu(title, numbered(1, levels), []item{a.ratedItem(), others})
}

func (a *app) ratedItem() item {
	about := a.T("ui.rated_about", "rating", strconv.Itoa(a.host.Progress().Rating.Rating))
	return item{"r", a.T("ui.rated"), about, a.starts(match.Setup{Puzzle: true, Rated: true})}
}

// learnMenu has the next lesson, a menu for each stage, and a rated puzzle.
func (a *app) learnMenu() {
	course := a.Course(a.host.Progress())
	next := item{"n", a.T("ui.go_on"), a.LessonTitle(course.Next), a.starts(match.Setup{Lesson: course.Next})}
	var stages []item
	lessons := map[string][]item{}
	for _, l := range course.Lessons {
		if lessons[l.Stage] == nil {
			open := func() { a.openMenu(l.Stage, numbered(1, lessons[l.Stage])) }
			stages = append(stages, item{"", l.Stage, "", open})
		}
		stages[len(stages)-1].detail += cmp.Or(only(l.Done, "●"), "○")
		start := a.starts(match.Setup{Lesson: l.Name})
		lessons[l.Stage] = append(lessons[l.Stage], item{"", l.Title, only(l.Done, a.T("learn.done")), start})
	}
	title := a.T("ui.learn") + " · " + course.Progress
	a.openMenu(title, []item{next}, numbered(1, stages), []item{a.ratedItem()})
}

func (a *app) friendsMenu() {
	a.openMenu(a.T("tui.friends"), []item{
		{"1", a.T("tui.take_challenge"), a.T("tui.take_challenge_about"), a.askForID},
		{"2", a.T("tui.make_challenge"), a.T("tui.make_challenge_about"), a.challengeForm},
		{"3", a.T("tui.duel_for_two"), a.T("tui.duel_for_two_about"), a.friendDuelForm},
		{"4", a.T("tui.rooms"), a.T("tui.rooms_about"), a.explainRooms},
	})
}

func (a *app) explainRooms() {
	a.read(a.T("tui.rooms"), func() []string { return a.paragraphs(plain, a.T("tui.rooms_how")) })
}

func (a *app) askForID() {
	a.push(a.newPrompt(a.T("tui.take_challenge"), a.T("tui.friend_how"), a.takeChallenge))
}

// takeChallenge plays the game that a text invites to, or goes to the one that the player already has of it.
func (a *app) takeChallenge(text string) { a.start(match.Setup{ID: &text, Reopen: true}) }

// The first two games are the main ones.
const mainGames = 2

// The home menu also has the keys of More games.
type home struct{ menu }

func (a *app) openHome() {
	h := &home{menu{list: a.newList()}}
	h.refresh()
	a.push(h)
}

func (h *home) page() page {
	p := h.menu.page()
	for _, it := range slices.Concat(h.moreGames()...) {
		p.keys = append(p.keys, binding{it.key, "", it.do})
	}
	return p
}

// refresh keeps the choice on its item, though Continue may have come or gone above it.
func (h *home) refresh() {
	resumable := h.continueItems()
	if h.chosen > 0 {
		h.chosen += len(resumable) - len(h.groups[0])
	}
	h.title = h.T("tui.title")
	h.groups = [][]item{
		resumable,
		append(h.gameItems()[:mainGames],
			item{"m", h.T("tui.more_games"), h.T("tui.more_games_about"), h.gamesMenu},
			item{"d", h.T("tui.today"), h.dailyStanding(), h.todayMenu},
			item{"p", h.T("tui.puzzle"), h.T("tui.puzzle_about"), h.puzzleMenu},
		),
		{
			{"n", h.T("ui.learn"), h.T("ui.learn_about"), h.learnMenu},
			{"s", h.T("ui.stats"), "", h.openStats},
		},
		{
			{"u", h.T("tui.duel"), h.T("tui.duel_about"), h.duelForm},
			{"f", h.T("tui.friends"), h.T("tui.friends_about"), h.friendsMenu},
		},
		{
			{"a", h.T("ui.assistant"), h.T("tui.assistant_about"), h.startAssistant},
			{"h", h.T("tui.history"), "", h.openHistory},
			{"l", h.T("ui.language"), h.T("language.name"), h.nextLanguage},
			{"v", h.T("ui.show"), h.T("show." + cmp.Or(string(h.Show), "usual")), h.nextShow},
		},
	}
}

func (h *home) nextLanguage() {
	h.Locale = locale.Load(next(locale.Languages, h.Language, 1))
	h.changed(LanguageSetting, string(h.Language))
}

func (h *home) nextShow() {
	h.Show = next(append([]view.Show{""}, view.Shows...), h.Show, 1)
	h.changed(ShowSetting, string(h.Show))
}

// changed keeps a choice, and shows it.
func (h *home) changed(setting, value string) {
	if h.remember != nil {
		h.remember(setting, value)
	}
	h.refresh()
}

func (a *app) startAssistant() {
	assistant, _ := a.NewAssistant(coach.Source{}) // which is never refused
	a.assist(assistant)
}

func (a *app) continueItems() []item {
	unfinished, err := a.host.Resume()
	if err != nil {
		return nil
	}
	h := a.Heading(unfinished.State())
	resume := func() { a.open(a.newBoard(a.ctx, unfinished)) }
	return []item{{"c", a.T("ui.continue"), h.Title + " · " + h.Status[0], resume}}
}

package tui

import (
	"cmp"
	"strconv"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// The first two games are the main ones.
const mainGames = 2

func newHome(a *app) *menu {
	home := newMenu(a, func() (string, [][]item) {
		more := item{"m", a.T("tui.more_games"), a.T("tui.more_games_about"), opens(a, newGamesMenu)}
		return a.T("tui.title"), [][]item{
			a.continueItems(),
			append(a.gameItems()[:mainGames], more,
				item{"d", a.T("tui.today"), a.dailyStanding(), opens(a, newTodayMenu)},
				item{"p", a.T("tui.puzzle"), a.T("tui.puzzle_about"), opens(a, newPuzzleMenu)}),
			{
				{"n", a.T("ui.learn"), a.T("ui.learn_about"), opens(a, newLearnMenu)},
				{"s", a.T("ui.stats"), "", opens(a, newStats)},
			},
			{
				{"u", a.T("tui.duel"), a.T("tui.duel_about"), opens(a, newDuelForm)},
				{"f", a.T("tui.friends"), a.T("tui.friends_about"), opens(a, newFriendsMenu)},
			},
			{
				{"a", a.T("ui.assistant"), a.T("tui.assistant_about"), a.startAssistant},
				{"h", a.T("tui.history"), "", opens(a, newHistory)},
				{"l", a.T("ui.language"), a.T("language.name"), a.nextLanguage},
				{"v", a.T("ui.show"), a.T("show." + cmp.Or(string(a.Show), "usual")), a.nextShow},
			},
		}
	})
	home.hidden = append(a.gameItems()[mainGames:], a.customItem())
	return home
}

func (a *app) continueItems() []item {
	unfinished, err := a.host.Resume()
	if err != nil {
		return nil
	}
	h := a.Heading(unfinished.State())
	return []item{{"c", a.T("ui.continue"), h.Title + " · " + h.Status[0], func() { a.open(unfinished) }}}
}

func (a *app) gameItems() (items []item) {
	for i, name := range game.Names() {
		items = append(items, item{strconv.Itoa(i + 1), a.T("game." + name), a.T("about." + name), a.starts(match.Setup{Game: name})})
	}
	return items
}

func (a *app) customItem() item {
	return item{"r", a.T("ui.custom"), a.T("tui.custom_about"), opens(a, newCustomForm)}
}

func newGamesMenu(a *app) *menu {
	return newMenu(a, func() (string, [][]item) {
		return a.T("tui.more_games"), [][]item{a.gameItems()[mainGames:], {a.customItem()}}
	})
}

func newFriendsMenu(a *app) *menu {
	return newMenu(a, func() (string, [][]item) {
		return a.T("tui.friends"), [][]item{{
			{"1", a.T("tui.take_challenge"), a.T("tui.take_challenge_about"), opens(a, newIDPrompt)},
			{"2", a.T("tui.make_challenge"), a.T("tui.make_challenge_about"), opens(a, newChallengeForm)},
			{"3", a.T("tui.duel_for_two"), a.T("tui.duel_for_two_about"), opens(a, newFriendDuelForm)},
			{"4", a.T("tui.rooms"), a.T("tui.rooms_about"), opens(a, newRoomsNote)},
		}}
	})
}

func newRoomsNote(a *app) *pager {
	return &pager{app: a, title: a.T("tui.rooms"), lines: func() []string { return a.paragraphs(plain, a.T("tui.rooms_how")) }}
}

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

func newTodayMenu(a *app) *menu {
	return newMenu(a, func() (string, [][]item) {
		var dailies []item
		for i, name := range game.Names() {
			start := a.starts(match.Setup{Game: name, Daily: true})
			dailies = append(dailies, item{strconv.Itoa(i + 1), a.T("game." + name), a.progress(a.host.Daily(name, "", a.host.Today())), start})
		}
		return a.T("tui.today") + " · " + a.host.Today(), [][]item{dailies, a.dailyPuzzleItems(len(dailies) + 1)}
	})
}

// progress says how far one of today's games has got. The result is empty if it has not been begun.
func (a *app) progress(result game.Result) string {
	if result == "" {
		return a.T("ui.not_done")
	}
	return a.T("ui.daily_" + string(result))
}

func (a *app) startAssistant() {
	assistant, _ := a.NewAssistant(coach.Source{}) // which is never refused
	a.assist(assistant)
}

func (a *app) nextLanguage() {
	a.Locale = locale.Load(next(locale.Languages, a.Language, 1))
	a.remember(languageSetting, string(a.Language))
}

func (a *app) nextShow() {
	a.Show = next(append([]view.Show{""}, view.Shows...), a.Show, 1)
	a.remember(showSetting, string(a.Show))
}

// remember keeps a choice, and has the menu show it.
func (a *app) remember(setting, value string) {
	if a.settings != nil {
		a.settings.Remember(setting, value)
	}
	a.stack[0].(*menu).refresh()
}

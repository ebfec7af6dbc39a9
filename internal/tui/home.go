package tui

import (
	"cmp"
	"slices"

	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/view"
)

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

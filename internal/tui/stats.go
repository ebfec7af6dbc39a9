package tui

func newStats(a *app) *pager {
	all, err := a.host.Stats(a.ctx)
	return &pager{app: a, title: a.T("ui.stats"), lines: func() (lines []string) {
		if err != nil {
			return a.complaint(err)
		}
		for _, section := range a.Stats(all) {
			lines = append(lines, strong.Render(section.Title))
			lines = append(lines, a.paragraphs(plain, section.Lines...)...)
			for _, bar := range a.Chart(section.Chart, a.column()-26) {
				lines = append(lines, a.accent().Render(bar))
			}
			lines = append(lines, "")
		}
		if lines == nil {
			return a.paragraphs(plain, a.T("ui.no_stats"))
		}
		return lines[:len(lines)-1]
	}}
}

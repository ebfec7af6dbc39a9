package cli

import (
	"cmp"
	"io"
	"os"
	"slices"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/view"
)

// deleteHistory offers an export and asks, unless the player has said that they are sure.
func (a *app) deleteHistory() (err error) {
	if !a.sure {
		a.sure, err = a.confirmDeletion()
	}
	switch {
	case err == io.EOF:
		return view.Usage(a.T("delete.unanswered"))
	case err != nil:
		return err
	case !a.sure:
		a.Note(a.T("delete.kept"))
		return nil
	}
	deleted, err := a.host().Clear()
	if err != nil {
		return err
	}
	return a.report(map[string]int{"deleted": deleted}, a.T("delete.done", "n", deleted))
}

// confirmDeletion takes any answer that it does not know for the one that loses nothing.
func (a *app) confirmDeletion() (bool, error) {
	name := time.Now().Format("moo-2006-01-02-150405.jsonl")
	a.Note(a.T("delete.warning"))
	declined, err := a.answers(a.T("delete.export_first", "file", name), "N", "NO", "否", "不")
	if err == nil && !declined {
		err = a.exportTo(name)
	}
	if err != nil {
		return false, err
	}
	return a.answers(a.T("delete.sure"), "Y", "YES", "是", "好")
}

// answers asks a question, and reports whether the answer is one of the words.
func (a *app) answers(question string, words ...game.Code) (bool, error) {
	a.Note(question)
	line, err := a.In.Line(a.ctx)
	return slices.Contains(words, game.Clean(line)), err
}

// exportTo writes a new file, and sees it onto the disk.
func (a *app) exportTo(name string) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	unreadable, err := a.host().Export(a.ctx, file)
	if err := cmp.Or(err, file.Sync(), file.Close()); err != nil {
		_ = os.Remove(name) // a part must not pass for the whole
		return err
	}
	a.Note(a.T("delete.exported", "file", name))
	a.noteLosses(unreadable)
	return nil
}

package sqlite

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/store/storetest"
)

const pageSize = 4096

// fileOf returns the file that an import makes.
func fileOf(t testing.TB, export []byte) []byte {
	o := open(t, t.TempDir())
	must(o.Import(t.Context(), "", bytes.NewReader(export), play.Quota{}))
	o.close()
	return must(os.ReadFile(o.file.path))
}

// rescued exports a damaged file and plays on it. It checks that the damage is told, and that nothing is written or made up.
func rescued(t *testing.T, file []byte, whole string) (exported, unreadable int) {
	t.Helper()
	o := open(t, folderWith(t, file))
	var out strings.Builder
	unreadable = must(o.Export(t.Context(), "", &out))
	for line := range strings.Lines(out.String()) {
		exported++
		if !strings.Contains(whole, line) {
			t.Errorf("made up %s", line)
		}
	}
	must(o.Stats("", storetest.Epoch))
	p := storetest.Play(1)
	must(0, o.Save(&p))
	if fault := o.Unsaved(&p); fault == nil || fault.Cause != play.Damaged {
		t.Errorf("the fault is %v", fault)
	}
	o.close()
	if !bytes.Equal(must(os.ReadFile(o.file.path)), file) {
		t.Error("the file has changed")
	}
	return exported, unreadable
}

func TestABadPageLosesOnlyItsOwnGames(t *testing.T) {
	for name, sound := range map[string][]byte{"latest": fileOf(t, manyPlays(80)), "first": firstDatabase} {
		whole := open(t, folderWith(t, sound)).exported()
		db := openFile(filepath.Join(folderWith(t, sound), FileName), "")
		defer db.Close()
		var rows, page, cells int
		var table, kind string
		must(0, db.QueryRow("SELECT count(*) FROM plays").Scan(&rows))
		must(0, eachRow(db, []any{&table, &kind, &page, &cells}, func() {
			lost := 0
			switch {
			case table == "plays" && kind == "leaf":
				lost = cells
			case table == "plays":
				lost = rows
			}
			file := slices.Clone(sound)
			clear(file[(page-1)*pageSize:][:pageSize])
			exported, unreadable := rescued(t, file, whole)
			if unreadable != lost || exported != max(strings.Count(whole, "\n")-lost, 0) {
				t.Errorf("%s, page %d of %s: %d exported and %d unreadable, want %d lost", name, page, table, exported, unreadable, lost)
			}
		}, "SELECT name, pagetype, pageno, ncell FROM dbstat WHERE name != 'sqlite_schema'"))
	}
}

func TestEveryGameIsExportedOrCountedThoughTheIndexesAreLostToo(t *testing.T) {
	const games = 300
	sound := fileOf(t, manyPlays(games))
	file := slices.Clone(sound)
	db := openFile(filepath.Join(folderWith(t, sound), FileName), "")
	defer db.Close()
	var page, cells int
	const lost = `SELECT pageno, iif(name = 'plays', ncell, 0) FROM dbstat
		WHERE name IN ('newest', 'secrets') OR name = 'plays' AND path IN ('/002/', '/009/')`
	want := 0
	must(0, eachRow(db, []any{&page, &cells}, func() {
		clear(file[(page-1)*pageSize:][:pageSize])
		want += cells
	}, lost))
	exported, unreadable := rescued(t, file, open(t, folderWith(t, sound)).exported())
	if want == 0 || unreadable != want || exported != games-want {
		t.Errorf("%d exported and %d unreadable, want %d lost", exported, unreadable, want)
	}
}

func TestAFileThatWasCutShortGivesItsStart(t *testing.T) {
	sound := fileOf(t, manyPlays(300))
	whole := open(t, folderWith(t, sound)).exported()
	if exported, _ := rescued(t, sound[:len(sound)*3/4], whole); exported < 150 {
		t.Errorf("%d exported", exported)
	}
}

// A large file is not looked through first, so an export meets the damage on its way.
func TestDamageThatIsMetInTheMiddleOfAnExport(t *testing.T) {
	const games = 300
	o := open(t, folderWith(t, fileOf(t, manyPlays(games))))
	var page, cells int
	const middle = "SELECT pageno, ncell FROM dbstat WHERE name = 'plays' AND pagetype = 'leaf' LIMIT 1 OFFSET 10"
	db := must(o.file.file())
	must(0, db.QueryRow(middle).Scan(&page, &cells))
	db.SetMaxIdleConns(0) // which forgets the pages
	file := must(os.ReadFile(o.file.path))
	clear(file[(page-1)*pageSize:][:pageSize])
	must(0, os.WriteFile(o.file.path, file, 0o600))
	var out strings.Builder
	unreadable := must(o.Export(t.Context(), "", &out))
	if exported := strings.Count(out.String(), "\n"); unreadable != cells || exported != games-cells || o.file.LastingFault() == nil {
		t.Errorf("%d exported and %d unreadable, want %d lost", exported, unreadable, cells)
	}
}

func TestACopyByVacuumReturnsToTheLog(t *testing.T) {
	folder := t.TempDir()
	must(must(open(t, folderWith(t, secondDatabase)).file.file()).Exec("VACUUM INTO ?", filepath.Join(folder, FileName)))
	if mode := must(readOne[string](open(t, folder).file, "PRAGMA journal_mode")); mode != "wal" {
		t.Error(mode)
	}
}

func TestDeletedGamesLeaveNoTrace(t *testing.T) {
	o := open(t, t.TempDir())
	p := storetest.Play(1, "7408")
	p.Key = "findmeifyoucan"
	must(0, o.Save(&p))
	must(o.Clear(""))
	for _, suffix := range []string{"", logSuffix} {
		if bytes.Contains(must(os.ReadFile(o.file.path+suffix)), []byte(p.Key)) {
			t.Errorf("%s has the game", FileName+suffix)
		}
	}
}

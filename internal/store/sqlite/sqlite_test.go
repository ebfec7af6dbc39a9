package sqlite

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/store/memory"
	"github.com/moo/moo/internal/store/storetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type opened struct {
	*play.History
	file *Store
}

func open(t testing.TB, folder string) opened {
	o := opened{file: Open(folder)}
	o.History = play.NewHistory(o.file)
	t.Cleanup(o.close)
	return o
}

func (o opened) close() {
	ended, end := context.WithCancel(context.Background())
	end()
	o.Close(ended, func(*play.Fault) {})
	o.file.Close()
}

func folderWith(t *testing.T, file []byte) string {
	folder := t.TempDir()
	must(0, os.WriteFile(filepath.Join(folder, FileName), file, 0o600))
	return folder
}

// changed returns a file after another program's statement.
func changed(t *testing.T, file []byte, statement string) []byte {
	path := filepath.Join(folderWith(t, file), FileName)
	db := must(sql.Open("sqlite", path))
	must(db.Exec(statement))
	db.Close()
	return must(os.ReadFile(path))
}

var (
	firstDatabase  = must(os.ReadFile("../testdata/v1/moo.db"))
	firstExport    = string(must(os.ReadFile("../testdata/v1/export.jsonl")))
	secondDatabase = must(os.ReadFile("../testdata/v2/moo.db"))
)

func (o opened) exported() string {
	var out strings.Builder
	must(o.Export(context.Background(), "", &out))
	return out.String()
}

// sameLines compares JSON Lines by their values.
func sameLines(a, b string) bool {
	values := func(text string) (all []any) {
		for line := range strings.Lines(text) {
			all = append(all, nil)
			must(0, json.Unmarshal([]byte(line), &all[len(all)-1]))
		}
		return all
	}
	return reflect.DeepEqual(values(a), values(b))
}

func TestConformance(t *testing.T) {
	storetest.Run(t, func(t *testing.T) play.Store { return open(t, t.TempDir()).file })
}

func TestBatchesKeepToTheirQuery(t *testing.T) {
	var plays []play.Play
	for i := range 2000 {
		p := storetest.Play(i)
		p.Updated = storetest.Play(i / 7).Updated
		plays = append(plays, p)
	}
	stores := []play.Store{open(t, t.TempDir()).file, new(memory.Store)}
	for _, s := range stores {
		must(s.Add(t.Context(), "", slices.Values(plays)))
	}
	for _, oldestFirst := range []bool{false, true} {
		q := play.Query{After: plays[50].Updated, Until: plays[1950].Updated, Skip: 3, OldestFirst: oldestFirst}
		var found [2][]string
		for i, s := range stores {
			for p, err := range s.Find(q) {
				found[i] = append(found[i], must(p, err).Key)
			}
		}
		if len(found[0]) != 1894 || !slices.Equal(found[0], found[1]) {
			t.Errorf("%+v finds %d plays, or the wrong ones", q, len(found[0]))
		}
	}
}

// bothWays opens a release's file, and imports its export. Each must export the same again.
func bothWays(t *testing.T, file []byte, export string) (stored, imported opened) {
	stored = open(t, folderWith(t, file))
	imported = open(t, t.TempDir())
	must(imported.Import(t.Context(), "", strings.NewReader(export), play.Quota{}))
	for _, o := range []opened{stored, imported} {
		if got := o.exported(); !sameLines(got, export) {
			t.Errorf("exported\n%s", got)
		}
	}
	return stored, imported
}

// Players hold files like these, so every version must open them whole.
func TestTheFirstFormatOpens(t *testing.T) {
	upgraded, imported := bothWays(t, firstDatabase, firstExport)
	now := time.Date(2026, 12, 26, 12, 0, 0, 0, time.UTC)
	for _, o := range []opened{upgraded, imported} {
		d := must(o.Stats("", now)).Games["digits"]
		got := []int{d.Played, d.Won, d.Streak, d.Apart["custom"].Won}
		if !slices.Equal(got, []int{4, 3, 1, 1}) || d.MeanScore != 267.5 {
			t.Errorf("digits: %+v", d)
		}
	}
	p := must(upgraded.Newest(play.Query{Stage: play.Unfinished}, now, nil))
	if p.Secret != "7408" || len(p.Guesses) != 1 || p.Notes["1"] != play.Out {
		t.Errorf("unfinished: %+v", p)
	}
	must(0, upgraded.Save(&p))
}

func TestAMigrationIsWholeOrNotAtAll(t *testing.T) {
	released := upgrades
	defer func() { upgrades = released }()
	folder := folderWith(t, firstDatabase)
	upgrades[1] += "no such statement;"
	if open(t, folder).file.Check() == nil {
		t.Error("a failed migration gave no fault")
	}
	upgrades = released
	o := open(t, folder)
	if !sameLines(o.exported(), firstExport) || must(versionOf(o.file.db)) != latestVersion {
		t.Error("the migration lost plays, or was not recorded")
	}
}

func TestNewAndUpgradedFilesHaveOneSchema(t *testing.T) {
	schemaIn := func(folder string) []string {
		// Renaming a table puts its name in quotes.
		const query = `SELECT coalesce(replace(sql, '"', ''), name) FROM sqlite_schema ORDER BY name`
		return must(readColumn[string](open(t, folder).file, query))
	}
	want := schemaIn(t.TempDir())
	for _, file := range [][]byte{firstDatabase, secondDatabase} {
		if got := schemaIn(folderWith(t, file)); !slices.Equal(got, want) {
			t.Errorf("upgraded to %q, but a new file has %q", got, want)
		}
	}
}

func TestABadRowIsSkippedAndCounted(t *testing.T) {
	for _, damage := range []string{
		"started = -62135596800000000",
		"updated = 253402300800000001",
		"secret = 'x'",
		"notes = '[1'",
		"game = 'chess'",
	} {
		o := open(t, folderWith(t, changed(t, firstDatabase, "UPDATE plays SET "+damage+" WHERE key = '49a035b514e6fcc3'")))
		var out strings.Builder
		unreadable := must(o.Export(t.Context(), "", &out))
		if unreadable != 1 || strings.Count(out.String(), "\n") != 8 {
			t.Errorf("%s: %d unreadable, and\n%s", damage, unreadable, &out)
		}
		p := storetest.Play(1)
		must(0, o.Save(&p))
		if o.Unsaved(&p) != nil || must(o.Stats("", time.Now())).Games["digits"].Played != 3 {
			t.Errorf("%s harms other plays", damage)
		}
	}
}

// playsOn checks that a store with a fault tells of it once, and still holds a game.
func playsOn(t *testing.T, o opened, want play.Cause) play.Play {
	t.Helper()
	told := make(chan play.Cause, 100)
	o.file.OnFault = func(fault *play.Fault) { told <- fault.Cause }
	p := storetest.Play(1)
	for range 3 {
		p.Guesses = append(p.Guesses, "1234")
		p.Help = append(p.Help, play.Help{Fact: strings.Repeat("x", 100_000)})
		must(0, o.Save(&p))
	}
	fault := o.Flush()
	asWanted := fault != nil && fault.Cause == want
	if !asWanted || o.Unsaved(&p) == nil || len(told) != 1 {
		t.Errorf("the fault is %v, told %d times; want %s once", fault, len(told), want)
	}
	if got := must(o.Load("", p.Key)); len(got.Guesses) != 3 {
		t.Errorf("holds %v", got.Guesses)
	}
	return p
}

func reachesTheFile(t *testing.T, o opened, p play.Play) {
	t.Helper()
	fault := o.Flush()
	got, err := open(t, filepath.Dir(o.file.path)).Load("", p.Key)
	if fault != nil || o.Unsaved(&p) != nil || len(got.Guesses) != len(p.Guesses) {
		t.Errorf("the play never reached the file: %v, %v", fault, err)
	}
}

func TestAFileThatIsNotOursToWriteIsLeftAlone(t *testing.T) {
	for name, c := range map[string]struct {
		file  []byte
		cause play.Cause
	}{
		"junk":    {bytes.Repeat([]byte("junk"), 2000), play.Damaged},
		"tiny":    {[]byte("x"), play.Damaged},
		"cut":     {firstDatabase[:5000], play.Damaged},
		"pages":   {append(slices.Clone(firstDatabase[:4096]), bytes.Repeat([]byte{0xAB}, len(firstDatabase)-4096)...), play.Damaged},
		"foreign": {changed(t, nil, "CREATE TABLE diary (entry)"), play.Damaged},
		"newer":   {changed(t, firstDatabase, "PRAGMA user_version = 999"), play.Newer},
	} {
		t.Run(name, func(t *testing.T) {
			folder := folderWith(t, c.file)
			o := open(t, folder)
			playsOn(t, o, c.cause)
			o.file.Remember("language", "zh")
			if _, err := o.Import(t.Context(), "", strings.NewReader(firstExport), play.Quota{}); err == nil {
				t.Error("imported")
			}
			o.close()
			if !bytes.Equal(must(os.ReadFile(filepath.Join(folder, FileName))), c.file) {
				t.Error("the file has changed")
			}
		})
	}
}

func TestAFullDiskLosesNothingOnceThereIsRoom(t *testing.T) {
	o := open(t, t.TempDir())
	db := must(o.file.file())
	db.SetMaxOpenConns(1)
	must(db.Exec("PRAGMA max_page_count = 1"))
	p := playsOn(t, o, play.Full)
	must(db.Exec("PRAGMA max_page_count = 100000"))
	reachesTheFile(t, o, p)
}

func TestAnImportOfAnySizeIsWholeOrNotAtAll(t *testing.T) {
	for _, games := range []int{1, 127, 128, 129, 600} {
		o := open(t, t.TempDir())
		db := must(o.file.file())
		db.SetMaxOpenConns(1)
		take := func(pages int) (play.Imported, error) {
			must(db.Exec(fmt.Sprint("PRAGMA max_page_count = ", pages)))
			return o.Import(t.Context(), "", bytes.NewReader(manyPlays(games)), play.Quota{})
		}
		if games > 1 {
			if _, err := take(games / 10); !errors.Is(err, play.Full) || o.Knows("") {
				t.Errorf("%d games on a full disk: %v", games, err)
			}
		}
		if got := must(take(100_000)); got != (play.Imported{Added: games}) || o.exported() != string(manyPlays(games)) {
			t.Errorf("%d games: %+v", games, got)
		}
	}
}

func TestALockedFileLosesNothingOnceItIsFree(t *testing.T) {
	folder := t.TempDir()
	o := open(t, folder)
	earlier := storetest.Play(2)
	must(0, o.Save(&earlier))
	o.file.wait = 10 * time.Millisecond
	lock := must(must(open(t, folder).file.file()).Begin())
	p := playsOn(t, o, play.Busy)
	if o.Unsaved(&earlier) != nil {
		t.Error("a saved play is said to be unsaved")
	}
	if fault := o.Close(t.Context(), func(*play.Fault) { lock.Rollback() }); fault != nil {
		t.Error(fault)
	}
	reachesTheFile(t, o, p)
}

func TestAFolderThatCannotBeWritten(t *testing.T) {
	playsOn(t, open(t, filepath.Join(folderWith(t, nil), FileName, "below")), play.Other)

	folder := folderWith(t, firstDatabase)
	must(0, os.Chmod(folder, 0o500))
	defer os.Chmod(folder, 0o700)
	o := open(t, folder)
	if !sameLines(o.exported(), firstExport) {
		t.Error("the plays can't be exported")
	}
	if os.WriteFile(filepath.Join(folder, "probe"), nil, 0o600) != nil { // root writes anywhere
		o = open(t, folder)
		p := playsOn(t, o, play.ReadOnly)
		must(0, os.Chmod(folder, 0o700))
		reachesTheFile(t, o, p)
	}
}

func TestAReadOnlyCopyHasThePlaysOfTheLog(t *testing.T) {
	live := open(t, folderWith(t, firstDatabase))
	copied := t.TempDir()
	must(0, live.Save(new(storetest.Play(1, "7408"))))
	for _, suffix := range []string{"", logSuffix} {
		must(0, os.WriteFile(filepath.Join(copied, FileName+suffix), must(os.ReadFile(live.file.path+suffix)), 0o400))
	}
	var plays int
	must(0, open(t, copied).file.readOnly(func(db *database) error {
		return db.QueryRow("SELECT count(*) FROM plays WHERE finished").Scan(&plays)
	}))
	if plays != 10 || len(must(os.ReadDir(copied))) != 2 {
		t.Errorf("%d plays, beside %v", plays, must(os.ReadDir(copied)))
	}
}

func TestSideFilesThatWereLeftReadOnlyAreMended(t *testing.T) {
	o := open(t, folderWith(t, firstDatabase))
	must(0, os.WriteFile(o.file.path+indexSuffix, make([]byte, 32<<10), 0o400))
	p := storetest.Play(1)
	must(0, o.Save(&p))
	if o.Unsaved(&p) != nil || must(os.Stat(o.file.path+indexSuffix)).Mode()&0o200 == 0 {
		t.Error(o.Unsaved(&p))
	}
}

func TestAFolderThatCannotBeMadeNamesItsCause(t *testing.T) {
	for errno, want := range map[syscall.Errno]play.Cause{
		syscall.EROFS:  play.ReadOnly,
		syscall.EACCES: play.ReadOnly,
		syscall.ENOSPC: play.Full,
	} {
		if got := causeOf(&os.PathError{Op: "mkdir", Err: errno}); got != want {
			t.Errorf("%v: %s", errno, got)
		}
	}
}

func TestOddFolderNames(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "我的 #1 100%&")
	open(t, folder).file.Remember("show", "ab")
	if _, err := os.Stat(filepath.Join(folder, FileName)); err != nil || open(t, folder).file.Setting("show") != "ab" {
		t.Error(err)
	}
}

func TestIdleVisitorsAreDropped(t *testing.T) {
	o := open(t, t.TempDir())
	for player, seconds := range map[string][]int{"": {1}, "idle": {1, 2}, "back": {1, 60}, "future": {1, 9999}} {
		for _, second := range seconds {
			p := storetest.Play(second)
			p.Player = player
			must(0, o.Save(&p))
		}
	}
	must(0, o.file.DropIdle(storetest.Epoch.Add(30*time.Second), storetest.Epoch.Add(90*time.Second)))
	for player, want := range map[string]error{"": nil, "idle": refuse.NotFound, "back": nil, "future": refuse.NotFound} {
		if _, err := o.Load(player, "k1"); !errors.Is(err, want) {
			t.Errorf("%q: %v", player, err)
		}
	}
}

func TestAVisitorWhoImportsOldGamesIsNotIdle(t *testing.T) {
	o := open(t, t.TempDir())
	old := storetest.Play(1)
	old.Player = "moved"
	old.Updated = time.Now().AddDate(-1, 0, 0)
	must(o.file.Add(t.Context(), old.Player, slices.Values([]play.Play{old})))
	for _, c := range []struct {
		daysLater int
		want      error
	}{{0, nil}, {40, refuse.NotFound}} {
		now := time.Now().AddDate(0, 0, c.daysLater)
		must(0, o.file.DropIdle(now.AddDate(0, 0, -30), now.Add(time.Hour)))
		if _, err := o.Load(old.Player, old.Key); !errors.Is(err, c.want) {
			t.Errorf("after %d days: %v", c.daysLater, err)
		}
	}
}

func TestTheSecondFormatOpens(t *testing.T) {
	stored, imported := bothWays(t, secondDatabase, string(must(os.ReadFile("../testdata/v2/export.jsonl"))))
	now := time.Date(2026, 12, 26, 12, 0, 0, 0, time.UTC)
	for _, o := range []opened{stored, imported} {
		s := must(o.Stats("", now))
		got := []int{s.Games["digits"].Played, s.Puzzles["expert"].Streak, s.Duels["expert"].Won, s.Duels[play.Friend].Drawn}
		if !slices.Equal(got, []int{2, 1, 0, 1}) { // the duel with moo had a chosen secret
			t.Errorf("%+v", s)
		}
	}
	if p := must(stored.Newest(play.Query{Stage: play.Unfinished}, now, nil)); p.Awaits() != play.PlayerReplies {
		t.Errorf("unfinished: %+v", p)
	}
}

func TestAReplayedPuzzleDoesNotCountThoughItsOutlineIsOld(t *testing.T) {
	folder := t.TempDir()
	o := open(t, folder)
	for i, replayed := range []bool{false, true, true} {
		p := storetest.Play(i)
		p.Mode = play.Practice
		p.Puzzle = &setup.Puzzle{Level: setup.Easy}
		p.Guesses = []game.Code{p.Secret}
		p.Replayed = replayed
		must(0, o.Save(&p))
	}
	o.close()
	latest := must(os.ReadFile(filepath.Join(folder, FileName)))
	earlier := changed(t, latest, "UPDATE plays SET outline = json_remove(outline, '$.known')")
	for _, file := range [][]byte{latest, earlier} {
		stats := must(open(t, folderWith(t, file)).Stats("", storetest.Epoch))
		if got := *stats.Puzzles[setup.Easy]; got != (play.PuzzleStats{Played: 1, Solved: 1, Flawless: 1}) {
			t.Errorf("%+v", got)
		}
	}
}

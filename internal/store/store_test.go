package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
	"golang.org/x/text/encoding/unicode"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t testing.TB, folder string) *Store {
	s := Open(folder)
	t.Cleanup(func() { s.Close() })
	return s
}

func folderWith(t *testing.T, file []byte) string {
	folder := t.TempDir()
	must(0, os.WriteFile(filepath.Join(folder, FileName), file, 0o600))
	return folder
}

var (
	firstDatabase = must(os.ReadFile("testdata/v1/moo.db"))
	firstExport   = string(must(os.ReadFile("testdata/v1/export.jsonl")))
)

func exported(t *testing.T, s *Store) string {
	var out strings.Builder
	must(0, s.Export(t.Context(), "", &out))
	return out.String()
}

func newPlay(number int, guesses ...game.Code) Play {
	rules, _ := game.Named("digits")
	at := time.Unix(1_700_000_000+int64(number), 0)
	return Play{Key: fmt.Sprint("k", number), Challenge: setup.Challenge{Game: "digits", Rules: rules, Secret: "7408"}, Mode: Random, Guesses: guesses, Started: at, Updated: at}
}

// Players hold files like these, so every version must open them whole.
func TestTheFirstFormatOpens(t *testing.T) {
	opened, imported := open(t, folderWith(t, firstDatabase)), open(t, t.TempDir())
	must(imported.Import(t.Context(), "", strings.NewReader(firstExport)))
	for _, s := range []*Store{opened, imported} {
		if got := exported(t, s); got != firstExport {
			t.Errorf("exported\n%s", got)
		}
		if d := must(s.Stats("", "2026-12-26"))["digits"]; d.Played != 4 || d.Won != 3 || d.Streak != 1 || d.MeanScore != 267.5 || d.Apart["custom"].Won != 1 {
			t.Errorf("digits: %+v", d)
		}
	}
	if p := must(opened.Unfinished("")); p.Secret != "7408" || len(p.Guesses) != 1 || p.Notes["1"] != Out {
		t.Errorf("unfinished: %+v", p)
	}
}

func TestAMigrationIsWholeOrNotAtAll(t *testing.T) {
	released := migrations
	defer func() { migrations = released }()
	folder, step := folderWith(t, firstDatabase), "ALTER TABLE plays ADD COLUMN mood TEXT;"
	migrations = append(slices.Clip(released), step+"no such statement;")
	if open(t, folder).Warning() == nil {
		t.Error("a failed migration gave no warning")
	}
	migrations = append(slices.Clip(released), step)
	if s := open(t, folder); exported(t, s) != firstExport || must(version(s.db)) != len(migrations) {
		t.Error("the migration lost plays, or was not recorded")
	}
}

func TestImportMergesByKey(t *testing.T) {
	s := open(t, t.TempDir())
	utf16 := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(firstExport, "\n", "\r\n\r\n")))
	for i, text := range []string{utf16, firstExport, "\uFEFF" + firstExport + firstExport} {
		if got, want := must(s.Import(t.Context(), "", strings.NewReader(text))), []Imported{{9, 0}, {0, 9}, {0, 18}}[i]; got != want {
			t.Errorf("import %d: %+v", i, got)
		}
	}
	if exported(t, s) != firstExport {
		t.Error("importing again changed the plays")
	}

	elsewhere, begun, finished := open(t, t.TempDir()), newPlay(1, "1234"), newPlay(1, "1234", "7408")
	finished.Updated = finished.Updated.Add(time.Minute)
	must(0, errors.Join(s.Save(&begun), elsewhere.Save(&finished)))
	must(s.Import(t.Context(), "", strings.NewReader(exported(t, elsewhere))))
	if p := must(s.Load("", begun.Key)); len(p.Guesses) != 2 || s.Save(&begun) != ErrConflict {
		t.Errorf("a play finished elsewhere is %+v", p)
	}
}

func TestABadImportChangesNothingAndNamesItsLine(t *testing.T) {
	s := open(t, t.TempDir())
	good, _, _ := strings.Cut(firstExport, "\n")
	with := func(old, replacement string) string { return strings.Replace(good, old, replacement, 1) }
	for line, want := range map[string]error{
		good[:100]: ErrNotAnExport, "{}": ErrNotAnExport, "[1]": ErrNotAnExport, strings.Repeat("x", maxLineBytes+1): ErrNotAnExport,
		with(`"version":1`, `"version":2`): ErrNewerExport, with(`"key":"`, `"key":"\u001b`): FieldError("key"),
		with(`"digits"`, `"chess"`): FieldError("game"), with(`"length":4`, `"length":99`): FieldError("rules"),
		with(`"length":4`, `"length":"4"`): FieldError("length"), with(`"secret":"1086"`, `"secret":"1186"`): FieldError("secret"),
		with(`"daily"`, `"weekly"`): FieldError("mode"), with(`"2026-12-25"`, `"soon"`): FieldError("date"),
		with(`"1234"`, `"1086"`): FieldError("guesses"), with(`"gave_up"`, `"notes":{"12":"in"},"gave_up"`): FieldError("notes"),
		with(`"started"`, `"begun"`): FieldError("started"),
	} {
		_, err := s.Import(t.Context(), "", strings.NewReader(good+"\n\n"+line+"\n"+good))
		if failure, ok := errors.AsType[*LineError](err); !ok || failure.Line != 3 || failure.Err != want {
			t.Errorf("%.120s: %v, want %v", line, err, want)
		}
	}
	if got := exported(t, s); got != "" {
		t.Errorf("kept %s", got)
	}
}

func TestStatsCountKindsApart(t *testing.T) {
	s := open(t, t.TempDir())
	hinted := []Help{{Kind: "hint"}}
	for i, change := range []func(*Play){
		func(p *Play) {},
		func(p *Play) { p.Guesses = []game.Code{"1234", "1234", "7408"} },
		func(p *Play) { p.Guesses = slices.Repeat([]game.Code{"1234"}, 10) },
		func(p *Play) { p.Guesses, p.GaveUp, p.Help = nil, true, hinted },
		func(p *Play) { p.Help = hinted },
		func(p *Play) { p.Hard = true },
		func(p *Play) { p.Mode = Evil },
		func(p *Play) { p.Rules.Tries = 5 },
		func(p *Play) { p.Mode = Practice },
		func(p *Play) { p.Guesses = []game.Code{"1234"} },
		func(p *Play) { p.Player = "another" },
	} {
		p := newPlay(i, "7408")
		change(&p)
		must(0, s.Save(&p))
	}
	stats := must(s.Stats("", "2026-01-01"))["digits"]
	if stats.Played != 4 || stats.Won != 2 || stats.BestScore != 400 || stats.MeanScore != 195 || stats.MeanGuesses != 2 || !slices.Equal(stats.Histogram, []int{1, 0, 1}) {
		t.Errorf("%+v", stats)
	}
	for _, kind := range KindsApart {
		if tally := stats.Apart[kind]; tally.Played != 1 || tally.Won != 1 {
			t.Errorf("%s: %+v", kind, tally)
		}
	}
}

// playsOn checks that a store with a fault warns once and still holds a game.
func playsOn(t *testing.T, s *Store, want Cause) {
	t.Helper()
	p := newPlay(1)
	for range 3 {
		p.Guesses = append(p.Guesses, "1234")
		p.Help = append(p.Help, Help{Fact: strings.Repeat("x", 100_000)})
		must(0, s.Save(&p))
	}
	if fault, ok := s.Warning().(*Fault); !ok || fault.Cause != want || s.Warning() != nil || s.Saving() {
		t.Errorf("warned %v, want %s once", fault, want)
	}
	if got := must(s.Load("", p.Key)); len(got.Guesses) != 3 {
		t.Errorf("holds %v", got.Guesses)
	}
}

func TestAFileThatIsNotOursToWriteIsLeftAlone(t *testing.T) {
	changed := func(file []byte, statement string) []byte {
		path := filepath.Join(folderWith(t, file), FileName)
		db := must(sql.Open("sqlite", path))
		must(db.Exec(statement))
		db.Close()
		return must(os.ReadFile(path))
	}
	for name, c := range map[string]struct {
		file  []byte
		cause Cause
	}{
		"junk":    {bytes.Repeat([]byte("junk"), 2000), Damaged},
		"tiny":    {[]byte("x"), Damaged},
		"cut":     {firstDatabase[:5000], Damaged},
		"pages":   {append(slices.Clone(firstDatabase[:4096]), bytes.Repeat([]byte{0xAB}, len(firstDatabase)-4096)...), Damaged},
		"foreign": {changed(nil, "CREATE TABLE diary (entry)"), Damaged},
		"newer":   {changed(firstDatabase, "PRAGMA user_version = 999"), Newer},
	} {
		t.Run(name, func(t *testing.T) {
			folder := folderWith(t, c.file)
			s := Open(folder)
			playsOn(t, s, c.cause)
			s.Remember("language", "zh")
			if _, err := s.Import(t.Context(), "", strings.NewReader(firstExport)); err == nil {
				t.Error("imported")
			}
			if s.Close(); !bytes.Equal(must(os.ReadFile(filepath.Join(folder, FileName))), c.file) {
				t.Error("the file has changed")
			}
		})
	}
}

func TestAFullDiskLosesNothingOnceThereIsRoom(t *testing.T) {
	s := open(t, folderWith(t, firstDatabase))
	s.db.SetMaxOpenConns(1)
	must(s.db.Exec("PRAGMA max_page_count = 1"))
	playsOn(t, s, Full)
	must(s.db.Exec("PRAGMA max_page_count = 100000"))
	p := must(s.Load("", "k1"))
	if must(0, s.Save(&p)); !s.Saving() || len(must(open(t, filepath.Dir(s.path)).Load("", "k1")).Guesses) != 3 {
		t.Error("the play never reached the file")
	}
}

func TestAFolderThatCannotBeWritten(t *testing.T) {
	playsOn(t, open(t, filepath.Join(folderWith(t, nil), FileName, "below")), Other)

	folder := folderWith(t, firstDatabase)
	must(0, os.Chmod(folder, 0o500))
	defer os.Chmod(folder, 0o700)
	s := open(t, folder)
	if os.WriteFile(filepath.Join(folder, "probe"), nil, 0o600) != nil { // root writes anywhere
		playsOn(t, s, ReadOnly)
	}
	if exported(t, s) != firstExport {
		t.Error("the plays can't be exported")
	}
}

func TestAFolderThatCannotBeMadeNamesItsCause(t *testing.T) {
	for errno, want := range map[syscall.Errno]Cause{syscall.EROFS: ReadOnly, syscall.EACCES: ReadOnly, syscall.ENOSPC: Full} {
		if got := causeOf(&os.PathError{Op: "mkdir", Err: errno}); got != want {
			t.Errorf("%v: %s", errno, got)
		}
	}
}

func TestOddFolderNames(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "我的 #1 100%&")
	open(t, folder).Remember("show", "ab")
	if _, err := os.Stat(filepath.Join(folder, FileName)); err != nil || open(t, folder).Setting("show") != "ab" {
		t.Error(err)
	}
}

func manyPlays(games int) io.Reader {
	r, w := io.Pipe()
	go func() {
		for i := range games {
			p := newPlay(i, append(slices.Repeat([]game.Code{"1234"}, i%9), "7408")...)
			if p.Key = fmt.Sprintf("%016x", uint64(i)*0x9E3779B97F4A7C15); i%10 == 0 {
				p.Mode, p.Date = Daily, p.Started.AddDate(0, 0, -i/10).Format(time.DateOnly)
			}
			fmt.Fprintln(w, asJSON(exportLine{exportVersion, p}))
		}
		w.Close()
	}()
	return r
}

func Benchmark(b *testing.B) {
	for _, games := range []int{0, 100_000} {
		folder := b.TempDir()
		run := func(name string, job func(*Store)) {
			b.Run(fmt.Sprint(name, "/", games), func(b *testing.B) {
				for b.Loop() {
					s := Open(folder)
					job(s)
					s.Close()
				}
			})
		}
		first := Open(folder)
		must(first.Import(b.Context(), "", manyPlays(games)))
		first.Close()
		run("stats", func(s *Store) { must(s.Stats("", "2026-01-01")) })
		run("export", func(s *Store) { must(0, s.Export(b.Context(), "", io.Discard)) })
		number := games
		run("start", func(s *Store) { number++; must(0, s.Save(new(newPlay(number)))) })
		run("import", func(*Store) { must(open(b, b.TempDir()).Import(b.Context(), "", manyPlays(games))) })
	}
}

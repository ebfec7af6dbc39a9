package play_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/store/memory"
	"github.com/moo/moo/internal/store/sqlite"
	"github.com/moo/moo/internal/store/storetest"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	firstExport     = string(must(os.ReadFile("../store/testdata/v1/export.jsonl")))
	firstLine, _, _ = strings.Cut(firstExport, "\n")
)

func newHistory() *play.History { return play.NewHistory(new(memory.Store)) }

func take(h *play.History, player, text string) (play.Imported, error) {
	return h.Import(context.Background(), player, strings.NewReader(text), play.Quota{})
}

func exported(h *play.History, player string) string {
	var out strings.Builder
	if unreadable := must(h.Export(context.Background(), player, &out)); unreadable > 0 {
		panic("a play can't be read back")
	}
	return out.String()
}

func TestImportMergesByKey(t *testing.T) {
	h := newHistory()
	encoder := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	utf16 := must(encoder.String(strings.ReplaceAll(firstExport, "\n", "\r\n\r\n")))
	for i, c := range []struct {
		text string
		want play.Imported
	}{
		{utf16, play.Imported{Added: 9}},
		{firstExport, play.Imported{Known: 9}},
		{strings.Repeat("\uFEFF"+firstExport, 2), play.Imported{Known: 18}},
		{utf16 + utf16, play.Imported{Known: 18}},
	} {
		if got := must(take(h, "", c.text)); got != c.want {
			t.Errorf("import %d: %+v", i, got)
		}
	}
	escape := strings.NewReplacer("金", `\u91d1`, "木", `\u6728`, "水", `\u6c34`, "火", `\u706b`, "土", `\u571f`)
	if got := exported(h, ""); got != escape.Replace(firstExport) {
		t.Errorf("exported\n%s", got)
	}
}

func TestABadImportChangesNothingAndNamesItsLine(t *testing.T) {
	h := newHistory()
	with := func(old, replacement string) string { return strings.Replace(firstLine, old, replacement, 1) }
	helped := func(help string) string { return with(`"gave_up"`, `"help":[`+help+`],"gave_up"`) }
	field := func(name string) error { return refuse.BadField.With("field", name) }
	const started, updated = "2026-12-25T05:15:07.254408Z", "2026-12-25T05:15:07.290043Z"
	for _, c := range []struct {
		line string
		want error
	}{
		{firstLine[:100], refuse.NotAnExport},
		{"{}", refuse.NotAnExport},
		{"[1]", refuse.NotAnExport},
		{strings.Repeat("x", 4<<20+1), refuse.NotAnExport},
		{with(`"version":1`, `"version":99`), refuse.NewerExport},
		{with(`"key":"`, `"key":"\u001b`), field("key")},
		{with(`"digits"`, `"chess"`), field("game")},
		{with(`"length":4`, `"length":99`), field("rules")},
		{with(`"length":4`, `"length":"4"`), field("length")},
		{with(`"secret":"1086"`, `"secret":"1186"`), field("secret")},
		{with(`"date":"2026-12-25"`, `"date":"2026-12-24"`), field("secret")},
		{with(`"daily"`, `"weekly"`), field("mode")},
		{with(`"2026-12-25"`, `"soon"`), field("date")},
		{with(`"1234"`, `"1086"`), field("guesses")},
		{with(`"gave_up"`, `"notes":{"12":"in"},"gave_up"`), field("notes")},
		{with(`"gave_up"`, `"position_notes":[{},{},{},{},{}],"gave_up"`), field("position_notes")},
		{with(`"started"`, `"begun"`), field("started")},
		{with(started, "0001-01-01T00:00:00.0000001Z"), field("started")},
		{with(started, "1969-12-31T23:59:59Z"), field("started")},
		{with(updated, "9999-12-31T23:59:59-12:00"), field("updated")},
		{helped(`{"kind":"oracle"}`), field("help")},
		{helped(`{"kind":"hint","after":6}`), field("help")},
		{helped(`{"kind":"deduce","fact":"` + strings.Repeat("x", 5000) + `"}`), field("help")},
		{helped(`{"kind":"left","answer":{"left":{"examples":["\u001b[2J"]}}}`), field("help")},
		{helped(`{"kind":"left","answer":{"a\"":"\\","b":"\n","b":""}}`), field("help")},
		{helped(strings.Repeat(`{"kind":"hint"},`, 2000) + `{"kind":"hint"}`), field("help")},
	} {
		_, err := take(h, "", firstLine+"\n\n"+c.line+"\n"+firstLine)
		if failure, ok := errors.AsType[*play.LineError](err); !ok || failure.Line != 3 || failure.Err.Error() != c.want.Error() {
			t.Errorf("%.400s: %v, want %v", c.line, err, c.want)
		}
	}
	if got := exported(h, ""); got != "" {
		t.Errorf("kept %s", got)
	}
}

// readsBack imports a text for a new player, and if that is accepted, checks that all of it can be used and taken elsewhere.
func readsBack(t rapid.TB, h *play.History, player, text string) {
	counts, err := take(h, player, text)
	if _, isFault := errors.AsType[*play.Fault](err); isFault {
		t.Fatal(err)
	}
	found := 0
	for _, err := range h.NewestFirst(play.Query{Player: player}, time.Now()) {
		must(0, err)
		found++
	}
	must(h.Stats(player, time.Now()))
	elsewhere := newHistory()
	must(take(elsewhere, "", exported(h, player)))
	miscounted := found > counts.Added || found == 0 && counts.Added > 0
	if miscounted || exported(elsewhere, "") != exported(h, player) {
		t.Fatalf("added %d, and found %d:\n%s", counts.Added, found, exported(h, player))
	}
}

func onFile(t testing.TB) *play.History {
	file := sqlite.Open(t.TempDir())
	t.Cleanup(func() { file.Close() })
	return play.NewHistory(file)
}

func TestWhateverIsAcceptedReadsBack(t *testing.T) {
	h := onFile(t)
	players := 0
	rapid.Check(t, func(t *rapid.T) {
		one := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "part") }
		moment := func() string {
			day := one(
				"2026-06-01T12:00:00", "1970-01-01T00:00:00", "9999-12-31T23:59:59",
				"2262-04-12T00:00:00", "0001-01-01T00:00:00", "0000-01-01T00:00:00",
			)
			return day + one("", ".0000001", ".999999999") + one("Z", "+14:00", "-23:59")
		}
		rules := one(
			`"alphabet":"01","length":1`,
			`"alphabet":"01🐮<\"\\é","length":1,"tries":9223372036854775807`,
			`"alphabet":"01","length":1,"tries":1`,
		)
		rest := one(`"guesses":["1"]`, `"guesses":null,"gave_up":true`, `"guesses":["0"]`, `"guesses":["0","1"],"gave_up":true`)
		rest += one(
			"",
			`,"help":[{"kind":"hint","answer": { "a" : "<" }}]`,
			`,"help":[{"kind":"left","answer":null}]`,
			`,"position_notes":[null]`,
			`,"notes":{"0":"in"}`,
		)
		const line = `{"version":1,"key":"a","game":"bulls","rules":{%s},"secret":"1","mode":"random",%s,"started":%q,"updated":%q}`
		players++
		readsBack(t, h, fmt.Sprint(players), fmt.Sprintf(line, rules, rest, moment(), moment()))
	})
}

func FuzzImport(f *testing.F) {
	for line := range strings.Lines(firstExport) {
		f.Add(line)
	}
	h := onFile(f)
	players := 0
	f.Fuzz(func(t *testing.T, text string) {
		players++
		readsBack(t, h, fmt.Sprint(players), text)
	})
}

func TestAQuotaRefusesAWholeImport(t *testing.T) {
	for quota, want := range map[play.Quota]error{
		{Turns: 9}:               refuse.TooManyTurns.With("most", 9),
		{Bytes: 3000}:            refuse.TooManyBytes.With("most", 0),
		{Turns: 10, Bytes: 9000}: nil,
	} {
		h := newHistory()
		_, err := h.Import(t.Context(), "", strings.NewReader(firstExport), quota)
		if failure, ok := errors.AsType[*play.LineError](err); ok {
			err = failure.Err
		}
		if fmt.Sprint(err) != fmt.Sprint(want) || h.Knows("") != (want == nil) {
			t.Errorf("%+v: %v", quota, err)
		}
	}
}

func TestAFileThatCannotBeReadIsNamed(t *testing.T) {
	folder := must(os.Open(t.TempDir()))
	defer folder.Close()
	_, err := newHistory().Import(t.Context(), "", folder, play.Quota{})
	if failure, ok := errors.AsType[*fs.PathError](err); !ok || failure.Path != folder.Name() {
		t.Error(err)
	}
}

func TestALaterLineFinishesAnEarlierOne(t *testing.T) {
	begun := strings.NewReplacer(`,"1086"]`, "]", "07.290043Z", "07.26Z").Replace(firstLine)
	h := newHistory()
	if got := must(take(h, "", begun+"\n"+firstLine)); got.Added != 2 || exported(h, "") != firstLine+"\n" {
		t.Errorf("%+v: %s", got, exported(h, ""))
	}
}

func TestASlowImportHoldsUpNoGame(t *testing.T) {
	for _, quota := range []play.Quota{{}, {Turns: 10}} {
		h := onFile(t)
		upload, sender := io.Pipe()
		go func() {
			defer sender.Close()
			must(io.WriteString(sender, firstExport))
			p := storetest.Play(1)
			if err := h.Save(&p); err != nil || h.Unsaved(&p) != nil {
				t.Error(err, h.Unsaved(&p))
			}
		}()
		if got := must(h.Import(t.Context(), "", upload, quota)); got.Added != 9 {
			t.Errorf("%+v", got)
		}
	}
}

// blankLines never ends.
type blankLines struct{}

func (blankLines) Read(buffer []byte) (int, error) {
	return copy(buffer, strings.Repeat(" ", len(buffer)-1)+"\n"), nil
}

func TestAnEndlessImportIsRefusedWithOrWithoutATemporaryFolder(t *testing.T) {
	for _, folder := range []string{t.TempDir(), t.TempDir() + "/missing"} {
		t.Setenv("TMPDIR", folder)
		_, err := play.NewHistory(new(memory.Store)).Import(t.Context(), "", blankLines{}, play.Quota{})
		if err != refuse.ImportTooLarge {
			t.Errorf("with %s, got %v", folder, err)
		}
	}
}

package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/worker"
)

// These tests compile nothing. Package browser builds the whole site, and plays on it.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestJoiningSegmentsKeepsTheMemory(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01", "\x00\x02\x01x"
	segments := "\x0b\x0f\x02" + "\x00\x41\xc6\x00\x0b\x01c" + "\x00\x41\x02\x0b\x02ab"
	joined := "\x0b\x4d\x01" + "\x00\x41\x00\x0b\x47" + "\x00\x00ab" + strings.Repeat("\x00", 66) + "c"
	if got := must(joinSegments([]byte(before + segments + after))); string(got) != before+joined+after {
		t.Errorf("got %q", got)
	}
	passive := "\x0b\x05\x01\x01\x02ab"
	for _, foreign := range []string{before, before + segments[:9], before + passive} {
		if _, err := joinSegments([]byte(foreign)); err == nil {
			t.Errorf("%q was taken", foreign)
		}
	}
}

func TestALeftOutFunctionPanicsFirst(t *testing.T) {
	const code = "package p\nfunc Score(a string) {}\nfunc (r R) Hint(ctx context.Context) {%s r.f() }\nfunc kernel(context.Context)\n"
	if got := without(fmt.Appendf(nil, code, ""), regexp.MustCompile("Context")); string(got) != fmt.Sprintf(code, `panic("`+worker.LeftOut+`");`) {
		t.Errorf("got %s", got)
	}
}

func TestEarlyAnswersHoldOnAnyDay(t *testing.T) {
	unshownTimes := regexp.MustCompile(`"(started|updated)":"[^"]*"`)
	on := func(day time.Time) string {
		b := new(builder)
		answers := must(json.Marshal(b.earlyAnswers(day)))
		must(0, b.err)
		return unshownTimes.ReplaceAllString(string(answers), "")
	}
	built := on(time.Unix(0, 0))
	today := on(time.Now())
	if built != today {
		t.Errorf("the builder has\n%s\nbut today's answers are\n%s", built, today)
	}
}

func TestTheScriptsAndTheCatalogueAgree(t *testing.T) {
	var scripts []byte
	for _, file := range append(must(filepath.Glob("static/*.js")), "index.go") {
		scripts = append(scripts, must(os.ReadFile(file))...)
	}
	messages := locale.Load(locale.English).Messages
	for _, call := range regexp.MustCompile(`\bt\("([\w.]+)"`).FindAllSubmatch(scripts, -1) {
		if messages[string(call[1])] == "" {
			t.Errorf("no catalogue has %s", call[1])
		}
	}
	for key := range messages {
		if strings.HasPrefix(key, "site.") && !bytes.Contains(scripts, []byte(`"`+key+`"`)) {
			t.Errorf("nothing uses %s", key)
		}
	}
}

func TestALinksPreviewHasAPictureAtTheSitesAddress(t *testing.T) {
	for _, address := range []string{"https://example.org/a&b", "https://example.org/a&b/"} {
		files := Files{}
		b := builder{root: must(filepath.Abs("../..")), files: files}
		b.addPage(address)
		must(0, b.err)
		for _, want := range []string{
			`"og:title" content="moo · Bulls and Cows · 猜数字"`,
			`"og:description" content="Crack`,
			`"og:image" content="https://example.org/a&amp;b/preview.png"`,
		} {
			if !bytes.Contains(files[indexName], []byte(want)) {
				t.Errorf("%s is not in\n%s", want, files[indexName])
			}
		}
	}
	if size := must(png.DecodeConfig(bytes.NewReader(must(os.ReadFile("public/preview.png"))))); size.Width != 1200 || size.Height != 630 {
		t.Errorf("the picture is %d by %d", size.Width, size.Height)
	}
}

func TestTheBinaryHasNoBundler(t *testing.T) {
	if linked := must(exec.Command("go", "list", "-deps", module).Output()); bytes.Contains(linked, []byte("esbuild")) {
		t.Error("moo links esbuild")
	}
}

func sample(program string) Files {
	files := Files{
		indexName:         []byte(versionTag + `">`),
		serviceWorkerName: []byte("// script"),
	}
	files.addPacked(Files{"games.wasm": []byte(program)})
	return files
}

func TestTheVersionFollowsTheContents(t *testing.T) {
	version := func(files Files) string { return string(files.Sealed()[indexName]) }
	first := version(sample("a"))
	if again := version(sample("a")); again != first {
		t.Errorf("the same files have the versions %s and %s", first, again)
	}
	for _, name := range []string{indexName, serviceWorkerName, "new.css"} {
		changed := sample("a")
		changed[name] = append(changed[name], ' ')
		if strings.TrimSpace(version(changed)) == first {
			t.Errorf("a change of %s keeps the version", name)
		}
	}
}

func TestWritingReplacesASiteAndNothingElse(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new", "[site]")
	for _, program := range []string{"a", "b"} {
		if err := CheckFolder(folder); err != nil {
			t.Fatal(err)
		}
		if err := sample(program).Sealed().Write(folder); err != nil {
			t.Fatal(err)
		}
		must(0, os.WriteFile(filepath.Join(folder, "moo-notes.txt"), nil, 0o644))
	}
	var names []string
	for _, entry := range must(os.ReadDir(folder)) {
		names = append(names, entry.Name())
	}
	if got := strings.Join(names, " "); !regexp.MustCompile(`^index.html moo-games-\w+.wasm moo-notes.txt sw.js$`).MatchString(got) {
		t.Error(got)
	}
	must(0, os.WriteFile(filepath.Join(folder, indexName), []byte("<h1>My blog"), 0o644))
	if CheckFolder(folder) == nil {
		t.Error("another page would be written over")
	}
}

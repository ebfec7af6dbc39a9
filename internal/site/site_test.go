package site

import (
	"bytes"
	"encoding/json"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/moo/moo/internal/locale"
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

func TestOnlyWholeLinesOfCommentAreDropped(t *testing.T) {
	const code = "/** @type {A} */ (a).b = \"// c\"; // d\nf(/* g */);\n"
	if got := commentLines.ReplaceAllString("// x\n  /**\n   * y/z **/\n"+code+"  /** w */\n", ""); got != code {
		t.Errorf("got %q", got)
	}
}

func TestEarlyAnswersHoldOnAnyDay(t *testing.T) {
	unshownTimes := regexp.MustCompile(`"(started|updated)":"[^"]*"`)
	on := func(day time.Time) string {
		return unshownTimes.ReplaceAllString(string(must(json.Marshal(must(earlyAnswers(locale.English, day))))), "")
	}
	built := on(time.Unix(0, 0))
	today := on(time.Now())
	if built != today {
		t.Errorf("the builder has\n%s\nbut today's answers are\n%s", built, today)
	}
}

func TestTheScriptsAndTheCatalogueAgree(t *testing.T) {
	var scripts []byte
	for _, file := range must(filepath.Glob("static/*.js")) {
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

func TestIconsLookLikeThePages(t *testing.T) {
	files := must(readPage("../.."))
	if err := files.addManifest(); err != nil {
		t.Fatal(err)
	}
	const size = 192
	picture := must(png.Decode(bytes.NewReader(files[iconName(size)])))
	var across []bool
	for x := range size {
		red, _, _, _ := picture.At(x, size/2).RGBA()
		across = append(across, red > 0x8000)
	}
	// A disc, and the two sides of a ring.
	if stripes := slices.Compact(across); !slices.Equal(stripes, []bool{false, true, false, true, false, true, false}) {
		t.Error(stripes)
	}
	if _, err := parseIcon(strings.NewReader(`<svg><rect fill="#000000"/><circle/><path/></svg>`)); err == nil {
		t.Error("a path was left out in silence")
	}
}

func sample(program string) Files {
	return Files{
		indexName:                     []byte(versionTag + `"">`),
		serviceWorkerName:             []byte("// script"),
		"moo-" + program + ".wasm.gz": pack([]byte(program)),
	}
}

func sealed(t *testing.T, files Files) Files {
	if err := files.Seal(); err != nil {
		t.Fatal(err)
	}
	return files
}

func TestTheVersionFollowsTheContents(t *testing.T) {
	version := func(files Files) string { return string(sealed(t, files)[indexName]) }
	first := sample("a")
	once := version(first)
	twice := version(first)
	if once != twice || once != version(sample("a")) {
		t.Errorf("the same files have the versions %s and %s", once, twice)
	}
	for _, name := range []string{indexName, serviceWorkerName, "new.css"} {
		changed := sample("a")
		changed[name] = append(changed[name], ' ')
		if version(changed) == version(first) {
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
		if err := sealed(t, sample(program)).Write(folder); err != nil {
			t.Fatal(err)
		}
		must(0, os.WriteFile(filepath.Join(folder, "CNAME"), nil, 0o644))
	}
	var names []string
	for _, entry := range must(os.ReadDir(folder)) {
		names = append(names, entry.Name())
	}
	if got := strings.Join(names, " "); got != "CNAME index.html moo-b.wasm.gz sw.js" {
		t.Error(got)
	}
	must(0, os.WriteFile(filepath.Join(folder, indexName), []byte("<h1>My blog"), 0o644))
	if CheckFolder(folder) == nil {
		t.Error("another page would be written over")
	}
}

package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// standIns take the place of the page's files, by patterns of their paths.
var standIns = map[string]string{
	`/web/page/core/transport\.js$`: `export * from "./` + staticFolder + `transport.js";`,
	`/web/page/rooms/.*\.js$`:       `export * from "./` + pageFolder + `views/norooms.js";`,
}

// addScripts adds one script for the page, one for its workers, and the service worker.
func (b *builder) addScripts(downloads map[string]any) {
	built, _ := json.Marshal(map[string]any{
		"downloads": downloads,
		"languages": languagesByTag(),
		"answers":   b.earlyAnswers(time.Unix(0, 0).UTC()),
	})
	b.bundle("main.js", esbuild.BuildOptions{
		Format: esbuild.FormatESModule,
		Banner: map[string]string{"js": fmt.Sprintf("const built = %s;", built)},
	})
	runtime := filepath.Join(b.goTool("env", "GOROOT"), "lib/wasm/wasm_exec.js")
	b.bundle("worker.js", esbuild.BuildOptions{Inject: []string{runtime}})
	b.bundle(serviceWorkerName, esbuild.BuildOptions{})
}

// addStyles adds the page's style sheets and the site's own as one.
func (b *builder) addStyles(sheets []string) {
	var imports string
	for _, name := range append(sheets, staticFolder+"site.css") {
		imports += fmt.Sprintf("@import %q;", "./"+name)
	}
	b.bundle("site.css", esbuild.BuildOptions{
		Stdin: &esbuild.StdinOptions{
			Contents:   imports,
			ResolveDir: b.root,
			Loader:     esbuild.LoaderCSS,
		},
		Loader:     map[string]esbuild.Loader{".svg": esbuild.LoaderCopy},
		AssetNames: "[name]",
	})
}

// bundle makes one of the site's own files, under the same name.
// A warning is an error too, as one is a missing export.
func (b *builder) bundle(name string, o esbuild.BuildOptions) {
	if o.Stdin == nil {
		o.EntryPoints = []string{b.path(staticFolder + name)}
	}
	o.Outfile = name
	o.Bundle = true
	o.MinifyWhitespace = true
	o.MinifyIdentifiers = true
	o.MinifySyntax = true
	o.Charset = esbuild.CharsetUTF8
	o.Engines = []esbuild.Engine{
		{Name: esbuild.EngineChrome, Version: "86"},
		{Name: esbuild.EngineIOS, Version: "16.4"},
	}
	o.Alias = map[string]string{
		"preact":       b.path(pageFolder + "third_party/preact.module.js"),
		"preact/hooks": b.path(pageFolder + "third_party/hooks.module.js"),
	}
	o.Plugins = []esbuild.Plugin{{Name: "stand-ins", Setup: b.loadStandIns}}
	result := esbuild.Build(o)
	complaints := append(result.Errors, result.Warnings...)
	for _, complaint := range esbuild.FormatMessages(complaints, esbuild.FormatMessagesOptions{}) {
		b.check(errors.New(complaint))
	}
	for _, output := range result.OutputFiles {
		b.files[filepath.Base(output.Path)] = output.Contents
	}
}

func (b *builder) loadStandIns(build esbuild.PluginBuild) {
	for pattern, script := range standIns {
		onAnySystem := esbuild.OnLoadOptions{Filter: strings.ReplaceAll(pattern, "/", `[/\\]`)}
		build.OnLoad(onAnySystem, func(esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
			return esbuild.OnLoadResult{Contents: &script, ResolveDir: b.root}, nil
		})
	}
}

package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

const (
	pageFolder   = "internal/web/page"
	staticFolder = "internal/site/static"
)

// standIns are the modules that take the place of the page's, by patterns of their paths.
var standIns = map[string]string{
	`/web/page/core/transport\.js$`: staticFolder + "/transport.js",
	`/web/page/rooms/.*\.js$`:       pageFolder + "/views/norooms.js",
}

// addScripts adds one script for the page, one for its workers, and the service worker.
func (s source) addScripts(files Files, downloads map[string]download) error {
	early, err := earlyValues()
	if err != nil {
		return err
	}
	built, _ := json.Marshal(map[string]any{"downloads": downloads, "early": early}) // plain data, which can't fail
	page := s.options("main.js")
	page.Format = esbuild.FormatESModule
	page.Define = map[string]string{"built": string(built)}
	worker := s.options("worker.js")
	worker.Inject = []string{filepath.Join(s.goRoot, "lib/wasm/wasm_exec.js")}
	return errors.Join(files.addBuilt(page), files.addBuilt(worker), files.addBuilt(s.options(serviceWorkerName)))
}

// addStyles adds the page's style sheets and the site's own as one.
func (s source) addStyles(files Files, styles []string) error {
	var imports string
	for _, name := range styles {
		if !strings.HasPrefix(name, "rooms/") {
			imports += fmt.Sprintf("@import %q;", "./"+pageFolder+"/"+name)
		}
	}
	imports += fmt.Sprintf("@import %q;", "./"+staticFolder+"/site.css")
	all := s.options("site.css")
	all.EntryPoints = nil
	all.Stdin = &esbuild.StdinOptions{Contents: imports, ResolveDir: s.root, Loader: esbuild.LoaderCSS}
	all.Loader = map[string]esbuild.Loader{".svg": esbuild.LoaderCopy}
	all.AssetNames = "[name]"
	return files.addBuilt(all)
}

// options make one of the site's own files, under the same name.
func (s source) options(name string) esbuild.BuildOptions {
	return esbuild.BuildOptions{
		EntryPoints:       []string{s.path(staticFolder + "/" + name)},
		Outfile:           name,
		Bundle:            true,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		Charset:           esbuild.CharsetUTF8,
		Engines:           []esbuild.Engine{{Name: esbuild.EngineChrome, Version: "86"}, {Name: esbuild.EngineIOS, Version: "16.4"}},
		Alias: map[string]string{
			"preact":       s.path(pageFolder + "/third_party/preact.module.js"),
			"preact/hooks": s.path(pageFolder + "/third_party/hooks.module.js"),
		},
		Plugins: []esbuild.Plugin{{Name: "stand-ins", Setup: s.loadStandIns}},
	}
}

func (s source) loadStandIns(build esbuild.PluginBuild) {
	for pattern, name := range standIns {
		script := fmt.Sprintf("export * from %q;", "./"+name)
		onAnySystem := strings.ReplaceAll(pattern, "/", `[/\\]`)
		build.OnLoad(esbuild.OnLoadOptions{Filter: onAnySystem}, func(esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
			return esbuild.OnLoadResult{Contents: &script, ResolveDir: s.root}, nil
		})
	}
}

// addBuilt runs esbuild. Its warnings are errors too, as one of them is a missing export.
func (files Files) addBuilt(options esbuild.BuildOptions) error {
	result := esbuild.Build(options)
	if complaints := append(result.Errors, result.Warnings...); len(complaints) > 0 {
		return errors.New(strings.Join(esbuild.FormatMessages(complaints, esbuild.FormatMessagesOptions{}), ""))
	}
	for _, output := range result.OutputFiles {
		files[filepath.Base(output.Path)] = output.Contents
	}
	return nil
}

// Site writes moo as plain files for any static host. docs/site.md says more.
//
//	go run ./cmd/site DIR
package main

import (
	"flag"
	"fmt"
	"os"

	"github.com/moo/moo/internal/site"
)

func main() {
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: go run ./cmd/site DIR\nWrites moo as a static site into DIR, which it makes if need be.")
	}
	flag.Parse()
	if flag.NArg() != 1 || flag.Arg(0) == "" {
		flag.Usage()
		os.Exit(2)
	}
	if err := write(flag.Arg(0)); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func write(folder string) error {
	if err := site.CheckFolder(folder); err != nil {
		return err
	}
	files, err := site.Build()
	if err != nil {
		return err
	}
	if err := files.Write(folder); err != nil {
		return err
	}
	fmt.Printf("Wrote %d files to %s. Serve them over HTTP: a browser won't run them from disk.\n", len(files), folder)
	return nil
}

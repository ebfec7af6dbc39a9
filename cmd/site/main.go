// Site writes moo as plain files for any static host. docs/site.md says more.
//
//	go run ./cmd/site [-url ADDRESS] DIR
package main

import (
	"flag"
	"fmt"
	"os"
	"strings"

	"github.com/moo/moo/internal/site"
)

func main() {
	address := flag.String("url", "",
		"the `ADDRESS` that the site will have, which a link's preview needs for its picture")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: go run ./cmd/site [-url ADDRESS] DIR")
		fmt.Fprintln(os.Stderr, "Writes moo as a static site into DIR, which it makes if need be.")
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() != 1 || flag.Arg(0) == "" {
		flag.Usage()
		os.Exit(2)
	}
	if err := write(flag.Arg(0), *address); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func write(folder, address string) error {
	isAbsolute := strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://")
	if address != "" && !isAbsolute {
		return fmt.Errorf("-url %s does not start with https:// or http://", address)
	}
	if err := site.CheckFolder(folder); err != nil {
		return err
	}
	files, err := site.Build(address)
	if err != nil {
		return err
	}
	if err := files.Sealed().Write(folder); err != nil {
		return err
	}
	fmt.Printf("Wrote %d files to %s.\n", len(files), folder)
	fmt.Println("Serve them over HTTP: a browser won't run them from disk.")
	return nil
}

// Moo is a code-breaking game with a coach that knows the best move.
package main

import (
	"os"

	"github.com/moo/moo/internal/cli"
)

func main() { os.Exit(cli.Main()) }

//go:build moo_site

package game

import "github.com/moo/moo/internal/fetched"

func listText(name string) string { return fetched.Text(name) }

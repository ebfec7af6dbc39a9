//go:build moo_site

package locale

import "github.com/moo/moo/internal/fetched"

func topicsOf(language Language) []string { return []string{fetched.Text(string(language) + ".json")} }

module github.com/moo/moo

go 1.26.0

require (
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)

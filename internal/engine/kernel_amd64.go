//go:build !purego

package engine

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2

//go:noescape
func spreadFewAVX2(parts *uint8, width int, table *uint8, stride int, rows *uint32, n int, first int)

//go:noescape
func spreadAVX2(parts *uint8, width int, table *uint8, stride int, rows *uint32, n int, first int)

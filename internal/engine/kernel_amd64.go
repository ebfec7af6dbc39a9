//go:build !purego

package engine

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2

//go:noescape
func scoreAVX2(out *uint8, stride int, tile *uint8, probes *uint8, n int, length int, clueBase *uint8, win int)

//go:noescape
func tallyAVX2(counts *uint8, table *uint8, stride int, rows *uint32, n int, first int)

//go:noescape
func spreadAVX2(parts *uint8, width int, table *uint8, stride int, rows *uint32, n int, first int)

//go:noescape
func spreadFewAVX2(parts *uint8, width int, table *uint8, stride int, rows *uint32, n int)

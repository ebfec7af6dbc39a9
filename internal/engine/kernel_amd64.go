//go:build !purego

package engine

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2

func score(out []uint8, stride int, tile []uint8, probes []probe, sp *space) {
	if !hasAVX2 {
		scorePortable(out, stride, tile, probes, sp)
		return
	}
	_ = out[(len(probes)-1)*stride+lanes-1]
	scoreAVX2(&out[0], stride, &tile[0], &probes[0].symbols[0], len(probes), sp.length, &sp.clueBase[0], int(sp.win))
}

func tally(counts *[tallySize]uint8, table []uint8, stride int, rows []uint32, clues int) {
	if !hasAVX2 {
		tallyPortable(counts, table, stride, rows)
		return
	}
	for first := 0; first < clues; first += cluesPerTally {
		tallyAVX2(&counts[first*lanes], &table[0], stride, &rows[0], len(rows), first)
	}
}

func spread(parts, table []uint8, stride int, rows []uint32, clues int) {
	const cluesPerPass = 16
	switch {
	case !hasAVX2:
		spreadPortable(parts, table, stride, rows)
	case clues <= cluesPerPass:
		spreadFewAVX2(&parts[0], len(parts), &table[0], stride, &rows[0], len(rows))
	default:
		for first := 0; first < clues; first += cluesPerPass {
			spreadAVX2(&parts[0], len(parts), &table[0], stride, &rows[0], len(rows), first)
		}
	}
}

//go:noescape
func scoreAVX2(out *uint8, stride int, tile *uint8, probes *uint8, n int, length int, clueBase *uint8, win int)

//go:noescape
func tallyAVX2(counts *uint8, table *uint8, stride int, rows *uint32, n int, first int)

//go:noescape
func spreadAVX2(parts *uint8, width int, table *uint8, stride int, rows *uint32, n int, first int)

//go:noescape
func spreadFewAVX2(parts *uint8, width int, table *uint8, stride int, rows *uint32, n int)

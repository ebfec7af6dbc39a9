//go:build !amd64 || purego

package engine

const hasAVX2 = false

func score(out []uint8, stride int, tile []uint8, probes []probe, sp *space) {
	scorePortable(out, stride, tile, probes, sp)
}

func tally(counts *[tallySize]uint8, table []uint8, stride int, rows []uint32, _ int) {
	tallyPortable(counts, table, stride, rows)
}

func spread(parts, table []uint8, stride int, rows []uint32, _ int) {
	spreadPortable(parts, table, stride, rows)
}

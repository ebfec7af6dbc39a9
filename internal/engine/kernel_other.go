//go:build !amd64 || purego

package engine

const hasAVX2 = false

// Without AVX2 nothing calls these.
var (
	scoreAVX2     func(out *uint8, stride int, tile *uint8, probes *uint8, n int, length int, clueBase *uint8, win int)
	tallyAVX2     func(counts *uint8, table *uint8, stride int, rows *uint32, n int, first int)
	spreadAVX2    func(parts *uint8, width int, table *uint8, stride int, rows *uint32, n int, first int)
	spreadFewAVX2 func(parts *uint8, width int, table *uint8, stride int, rows *uint32, n int)
)

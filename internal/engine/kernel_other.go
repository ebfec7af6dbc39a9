//go:build !amd64 || purego

package engine

const hasAVX2 = false

// Without AVX2 nothing calls these.
var spreadAVX2, spreadFewAVX2 func(parts *uint8, width int, table *uint8, stride int, rows *uint32, n int, first int)

// Command asmgen writes the solver's AVX2 kernels. Their caller in ../kernel.go says what they compute.
package main

import (
	"encoding/binary"
	"math/bits"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	lanes   = 128 // guesses in a tile
	vector  = 32  // bytes in a register
	vectors = lanes / vector
)

var (
	lowNibble = constant("lowNibble", func(int) byte { return 15 })
	lowBit    = constant("lowBit", func(clue int) byte { return byte(1 << clue) })
	highBit   = constant("highBit", func(clue int) byte { return byte(uint16(1) << clue >> 8) })
	bitCount  = constant("bitCount", func(i int) byte { return byte(bits.OnesCount(uint(i))) })
	toTopBit  = constant("toTopBit", func(int) byte { return 0x70 })
)

func main() {
	build.ConstraintExpr("!purego")
	spread("spreadAVX2", true)
	spread("spreadFewAVX2", false)
	build.Generate()
}

// constant declares a vector that holds the same 16 bytes in each half.
func constant(name string, at func(i int) byte) operand.Mem {
	address := build.GLOBL(name, build.RODATA|build.NOPTR)
	var bytes [vector]byte
	for i := range bytes {
		bytes[i] = at(i % 16)
	}
	for i := 0; i < vector; i += 8 {
		build.DATA(i, operand.U64(binary.LittleEndian.Uint64(bytes[i:])))
	}
	return address
}

func param(name string) reg.Register { return build.Load(build.Param(name), build.GP64()) }

func load(from operand.Mem) reg.VecVirtual {
	v := build.YMM()
	build.VMOVDQU(from, v)
	return v
}

// spread sets one bit for each of 16 clues that a column holds, and counts the
// bits. If windowed, those are the clues from first on; otherwise there are no more.
func spread(name string, windowed bool) {
	build.TEXT(name, build.NOSPLIT, "func(parts *uint8, width int, table *uint8, stride int, rows *uint32, n int, first int)")
	parts := param("parts")
	width := param("width")
	table := param("table")
	stride := param("stride")
	rows := param("rows")
	n := param("n")
	clueBits := []reg.VecVirtual{load(lowBit), load(highBit)}
	counts := load(bitCount)
	first := build.YMM()
	build.VMOVQ(param("first"), first.AsX())
	build.VPBROADCASTB(first.AsX(), first)

	build.Label("tile")
	var seen [vectors][2]reg.VecVirtual
	for v := range seen {
		for half := range seen[v] {
			seen[v][half] = build.YMM()
			build.VPXOR(seen[v][half], seen[v][half], seen[v][half])
		}
	}
	i := build.GP64()
	build.XORQ(i, i)

	build.Label("row")
	row := build.GP64()
	build.MOVL(operand.Mem{Base: rows, Index: i, Scale: 4}, row.As32())
	build.IMULQ(stride, row)
	build.ADDQ(table, row)
	for v := range seen {
		clues := load(operand.Mem{Base: row, Disp: v * vector})
		if windowed {
			// A lookup gives 0 where the top bit is set: for every clue outside the window.
			build.VPSUBB(first, clues, clues)
			build.VPADDUSB(toTopBit, clues, clues)
		}
		for half, set := range seen[v] {
			bit := build.YMM()
			build.VPSHUFB(clues, clueBits[half], bit)
			build.VPOR(bit, set, set)
		}
	}
	build.INCQ(i)
	build.CMPQ(i, n)
	build.JB(operand.LabelRef("row"))

	for v := range seen {
		to := operand.Mem{Base: parts, Disp: v * vector}
		sum := load(to)
		for _, set := range seen[v] {
			high := build.YMM()
			build.VPSRLW(operand.U8(4), set, high)
			for _, nibble := range []reg.VecVirtual{set, high} {
				build.VPAND(lowNibble, nibble, nibble)
				build.VPSHUFB(nibble, counts, nibble)
				build.VPADDB(nibble, sum, sum)
			}
		}
		build.VMOVDQU(sum, to)
	}
	build.ADDQ(operand.U32(lanes), parts)
	build.ADDQ(operand.U32(lanes), table)
	build.SUBQ(operand.U32(lanes), width)
	build.JNZ(operand.LabelRef("tile"))
	build.VZEROUPPER()
	build.RET()
}

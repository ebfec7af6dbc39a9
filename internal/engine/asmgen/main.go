// Command asmgen writes the solver's AVX2 kernels. Their callers in
// ../kernel.go say what each one computes.
package main

import (
	"encoding/binary"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	lanes     = 128 // guesses in a tile
	vector    = 32  // bytes in a register
	vectors   = lanes / vector
	maxLength = 10
)

func main() {
	build.ConstraintExpr("!purego")
	lowNibble := constant("lowNibble", func(int) byte { return 15 })
	score()
	tally(lowNibble)
	tables := newSpreadTables(lowNibble)
	spread("spreadAVX2", tables, true)
	spread("spreadFewAVX2", tables, false)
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

func broadcast(name string) reg.VecVirtual {
	v := build.YMM()
	build.VMOVQ(param(name), v.AsX())
	build.VPBROADCASTB(v.AsX(), v)
	return v
}

func load(from operand.Mem) reg.VecVirtual {
	v := build.YMM()
	build.VMOVDQU(from, v)
	return v
}

func zeroed(n int) []reg.VecVirtual {
	list := make([]reg.VecVirtual, n)
	for i := range list {
		list[i] = build.YMM()
		build.VPXOR(list[i], list[i], list[i])
	}
	return list
}

func counter() reg.GPVirtual {
	r := build.GP64()
	build.XORQ(r, r)
	return r
}

// addTo adds the bytes of v to those in memory, and spoils v.
func addTo(to operand.Mem, v reg.VecVirtual) {
	build.VPADDB(to, v, v)
	build.VMOVDQU(v, to)
}

// rowAt returns the address of the table's row number rows[i].
func rowAt(table, stride, rows, i reg.Register) operand.Mem {
	row := build.GP64()
	build.MOVL(operand.Mem{Base: rows, Index: i, Scale: 4}, row.As32())
	build.IMULQ(stride, row)
	build.ADDQ(table, row)
	return operand.Mem{Base: row}
}

// repeatBelow counts i up, and jumps to the label while it is below limit.
func repeatBelow(i, limit reg.Register, label string) {
	build.INCQ(i)
	build.CMPQ(i, limit)
	build.JB(operand.LabelRef(label))
}

// score counts by subtracting comparisons, as a true one is -1.
func score() {
	build.TEXT("scoreAVX2", build.NOSPLIT,
		"func(out *uint8, stride int, tile *uint8, probes *uint8, n int, length int, clueBase *uint8, win int)")
	out := param("out")
	stride := param("stride")
	tile := param("tile")
	probe := param("probes")
	n := param("n")
	length := param("length")
	clueBase := build.YMM()
	win := broadcast("win")
	build.VBROADCASTI128(operand.Mem{Base: param("clueBase")}, clueBase)

	build.Label("probe")
	present := zeroed(vectors)
	placed := zeroed(vectors)
	position := counter()
	symbols := build.GP64()
	build.MOVQ(tile, symbols)

	build.Label("position")
	at := operand.Mem{Base: probe, Index: position, Scale: 1}
	symbol := build.YMM()
	earlier := build.YMM()
	copies := build.GP64()
	build.VPBROADCASTB(at, symbol)
	build.VPBROADCASTB(at.Offset(maxLength), earlier)
	build.MOVBQZX(at, copies)
	build.ADDQ(length, copies)
	build.SHLQ(operand.U8(7), copies)
	build.ADDQ(tile, copies)
	for v := range vectors {
		same := build.YMM()
		build.VPCMPEQB(operand.Mem{Base: symbols, Disp: v * vector}, symbol, same)
		build.VPSUBB(same, placed[v], placed[v])
		enough := load(operand.Mem{Base: copies, Disp: v * vector})
		build.VPCMPGTB(earlier, enough, enough)
		build.VPSUBB(enough, present[v], present[v])
	}
	build.ADDQ(operand.U32(lanes), symbols)
	repeatBelow(position, length, "position")

	for v := range vectors {
		clue := present[v]
		build.VPSHUFB(clue, clueBase, clue)
		build.VPADDB(placed[v], clue, clue)
		build.VPMINUB(win, clue, clue)
		build.VMOVDQU(clue, operand.Mem{Base: out, Disp: v * vector})
	}
	build.ADDQ(stride, out)
	build.ADDQ(operand.U8(2*maxLength), probe)
	build.DECQ(n)
	build.JNZ(operand.LabelRef("probe"))
	build.VZEROUPPER()
	build.RET()
}

// tally counts 14 clues from first on. A byte holds two counters of four bits,
// so one lookup and one addition serve two clues, for 15 rows at a stretch.
func tally(lowNibble operand.Mem) {
	const pairs, stretch = 7, 15
	var steps []operand.Mem
	for pair := range pairs {
		steps = append(steps, constant("pair"+string(rune('0'+pair)), func(clue int) byte {
			if clue/2 != pair {
				return 0
			}
			return 1 << (clue % 2 * 4)
		}))
	}
	build.TEXT("tallyAVX2", build.NOSPLIT, "func(counts *uint8, table *uint8, stride int, rows *uint32, n int, first int)")
	counts := param("counts")
	table := param("table")
	stride := param("stride")
	rows := param("rows")
	n := param("n")
	first := build.AllocLocal(vector)
	build.VMOVDQU(broadcast("first"), first)
	var step []reg.VecVirtual
	for _, s := range steps {
		step = append(step, load(s))
	}
	left := build.GP64()
	build.MOVQ(operand.U32(vectors), left)

	build.Label("vector")
	i := counter()

	build.Label("stretch")
	sums := zeroed(pairs)
	end := build.GP64()
	build.LEAQ(operand.Mem{Base: i, Disp: stretch}, end)
	build.CMPQ(end, n)
	build.CMOVQHI(n, end)

	build.Label("row")
	clues := load(rowAt(table, stride, rows, i))
	build.VPSUBB(first, clues, clues)
	build.VPMINUB(lowNibble, clues, clues)
	for pair, sum := range sums {
		one := build.YMM()
		build.VPSHUFB(clues, step[pair], one)
		build.VPADDB(one, sum, sum)
	}
	repeatBelow(i, end, "row")

	for pair, sum := range sums {
		low := build.YMM()
		build.VPAND(lowNibble, sum, low)
		addTo(operand.Mem{Base: counts, Disp: 2 * pair * lanes}, low)
		build.VPSRLW(operand.U8(4), sum, sum)
		build.VPAND(lowNibble, sum, sum)
		addTo(operand.Mem{Base: counts, Disp: (2*pair + 1) * lanes}, sum)
	}
	build.CMPQ(i, n)
	build.JB(operand.LabelRef("stretch"))
	build.ADDQ(operand.U8(vector), counts)
	build.ADDQ(operand.U8(vector), table)
	build.DECQ(left)
	build.JNZ(operand.LabelRef("vector"))
	build.VZEROUPPER()
	build.RET()
}

type spreadTables struct{ lowNibble, lowBit, highBit, bitCount, toTopBit operand.Mem }

func newSpreadTables(lowNibble operand.Mem) spreadTables {
	return spreadTables{
		lowNibble: lowNibble,
		lowBit:    constant("lowBit", func(clue int) byte { return byte(1 << clue) }),
		highBit:   constant("highBit", func(clue int) byte { return byte(uint16(1) << clue >> 8) }),
		bitCount:  constant("bitCount", func(i int) byte { return byte(i&1 + i>>1&1 + i>>2&1 + i>>3) }),
		toTopBit:  constant("toTopBit", func(int) byte { return 0x70 }),
	}
}

// spread sets one bit for each of 16 clues that a column holds, and counts the
// bits. If windowed, those are the clues from first on; otherwise there are no more.
func spread(name string, t spreadTables, windowed bool) {
	signature := "func(parts *uint8, width int, table *uint8, stride int, rows *uint32, n int"
	if windowed {
		signature += ", first int"
	}
	build.TEXT(name, build.NOSPLIT, signature+")")
	parts := param("parts")
	width := param("width")
	table := param("table")
	stride := param("stride")
	rows := param("rows")
	n := param("n")
	lowBit := load(t.lowBit)
	highBit := load(t.highBit)
	bitCount := load(t.bitCount)
	var first reg.VecVirtual
	if windowed {
		first = broadcast("first")
	}

	build.Label("tile")
	seen := zeroed(2 * vectors)
	i := counter()

	build.Label("row")
	row := rowAt(table, stride, rows, i)
	for v := range vectors {
		clues := load(row.Offset(v * vector))
		bit := build.YMM()
		if windowed {
			// A lookup gives 0 where the top bit is set: for every clue outside the window.
			build.VPSUBB(first, clues, clues)
			build.VPADDUSB(t.toTopBit, clues, clues)
		}
		build.VPSHUFB(clues, lowBit, bit)
		build.VPOR(bit, seen[2*v], seen[2*v])
		build.VPSHUFB(clues, highBit, clues)
		build.VPOR(clues, seen[2*v+1], seen[2*v+1])
	}
	repeatBelow(i, n, "row")

	for v := range vectors {
		for _, set := range seen[2*v:][:2] {
			high := build.YMM()
			build.VPSRLW(operand.U8(4), set, high)
			for _, nibble := range []reg.VecVirtual{set, high} {
				build.VPAND(t.lowNibble, nibble, nibble)
				build.VPSHUFB(nibble, bitCount, nibble)
			}
			build.VPADDB(high, set, set)
		}
		build.VPADDB(seen[2*v+1], seen[2*v], seen[2*v])
		addTo(operand.Mem{Base: parts, Disp: v * vector}, seen[2*v])
	}
	build.ADDQ(operand.U32(lanes), parts)
	build.ADDQ(operand.U32(lanes), table)
	build.SUBQ(operand.U32(lanes), width)
	build.JNZ(operand.LabelRef("tile"))
	build.VZEROUPPER()
	build.RET()
}

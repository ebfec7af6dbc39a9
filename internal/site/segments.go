package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

var errNotGoWasm = errors.New("the wasm is not laid out as Go's linker did it")

// The parts of the WebAssembly binary format that are needed here.
const (
	headerSize  = 8
	dataSection = 11
	i32Const    = 0x41
	endOfOffset = 0x0b
)

// joinSegments returns a module with the same initial memory, as one data segment.
// Go's linker cuts out every run of zeros, which leaves some 80,000 segments. Gzip
// makes less of the zeros than of the segments' addresses, by 6% of the download.
func joinSegments(wasm []byte) ([]byte, error) {
	for at := headerSize; at < len(wasm); {
		size, width := binary.Uvarint(wasm[at+1:])
		start := at + 1 + width
		next := start + int(size)
		if width <= 0 || next > len(wasm) {
			break
		}
		if wasm[at] == dataSection {
			memory, err := initialMemory(wasm[start:next])
			return slices.Concat(wasm[:at], sectionOf(memory), wasm[next:]), err
		}
		at = next
	}
	return nil, errNotGoWasm
}

func initialMemory(section []byte) (memory []byte, err error) {
	r := bytes.NewBuffer(section)
	number := func() int {
		n, cut := binary.ReadUvarint(r)
		err = errors.Join(err, cut)
		return int(n)
	}
	for range number() {
		isActive := bytes.Equal(r.Next(2), []byte{0, i32Const})
		address := number() // signed, but never negative
		isConstant := bytes.Equal(r.Next(1), []byte{endOfOffset})
		content := r.Next(number())
		if err != nil || !isActive || !isConstant {
			return nil, errNotGoWasm
		}
		memory = append(memory, make([]byte, max(address+len(content)-len(memory), 0))...)
		copy(memory[address:], content)
	}
	return memory, err
}

func sectionOf(memory []byte) []byte {
	oneSegmentAtZero := []byte{1, 0, i32Const, 0, endOfOffset}
	content := append(binary.AppendUvarint(oneSegmentAtZero, uint64(len(memory))), memory...)
	return append(binary.AppendUvarint([]byte{dataSection}, uint64(len(content))), content...)
}

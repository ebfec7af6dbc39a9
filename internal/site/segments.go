package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// joinSegments returns a module with the same initial memory, as one data segment.
// Go's linker cuts out every run of zeros, which leaves some 80,000 segments. Gzip
// makes less of the zeros than of the segments' addresses, by 6% of the download.
func joinSegments(wasm []byte) ([]byte, error) {
	const headerSize, dataSection = 8, 11
	rest := bytes.NewBuffer(wasm)
	rest.Next(headerSize)
	for rest.Len() > 0 {
		before := wasm[:len(wasm)-rest.Len()+1]
		kind, _ := rest.ReadByte()
		section := rest.Next(number(rest))
		if kind != dataSection {
			continue
		}
		if joined := oneSegment(bytes.NewBuffer(section)); joined != nil {
			return slices.Concat(before, sized(joined), rest.Bytes()), nil
		}
	}
	return nil, errors.New("the wasm is not laid out as Go's linker did it")
}

// oneSegment returns nil unless each of a section's segments has a constant address.
func oneSegment(section *bytes.Buffer) []byte {
	const beforeAddress, afterAddress = "\x00\x41", "\x0b" // an active segment, i32.const; end
	var memory []byte
	for range number(section) {
		before := string(section.Next(len(beforeAddress)))
		address := number(section) // signed, but never negative
		after := string(section.Next(len(afterAddress)))
		if before != beforeAddress || after != afterAddress {
			return nil
		}
		content := section.Next(number(section))
		memory = append(memory, make([]byte, max(address+len(content)-len(memory), 0))...)
		copy(memory[address:], content)
	}
	return append([]byte("\x01"+beforeAddress+"\x00"+afterAddress), sized(memory)...)
}

func number(r *bytes.Buffer) int {
	n, _ := binary.ReadUvarint(r)
	return int(n)
}

func sized(content []byte) []byte {
	return append(binary.AppendUvarint(nil, uint64(len(content))), content...)
}

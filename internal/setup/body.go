package setup

import (
	"encoding/binary"
	"slices"

	"github.com/moo/moo/game"
)

const customRules = 0x80

func switches(r *game.Rules) []*bool {
	return []*bool{&r.Repeats, &r.GuessRepeats, &r.LeadingZero, &r.RareWords}
}

// rulesInID returns the start of an id's body.
func (c Challenge) rulesInID() []byte {
	body := []byte{byte(slices.Index(game.Names(), c.Game))}
	if !Custom(c.Game, c.Rules) {
		return body
	}
	body[0] |= customRules
	packed := uint64(c.Rules.Length)
	for i, on := range switches(&c.Rules) {
		if *on {
			packed |= 0x10 << i
		}
	}
	body = binary.AppendUvarint(body, packed)
	body = binary.AppendUvarint(body, uint64(c.Rules.Tries))
	alphabet := c.Rules.Alphabet
	if named, _ := game.Named(c.Game); alphabet == named.Alphabet {
		alphabet = ""
	}
	return append(binary.AppendUvarint(body, uint64(len(alphabet))), alphabet...)
}

func appendCode(body []byte, code game.Code, rules game.Rules) []byte {
	symbols := []rune(rules.Alphabet)
	var number uint64
	for _, symbol := range code {
		number = number*uint64(len(symbols)) + uint64(slices.Index(symbols, symbol))
	}
	return binary.AppendUvarint(body, number)
}

// A bodyReader is what is left of an id's body. Past the end it reads zeros.
type bodyReader []byte

func (r *bodyReader) take(n uint64) []byte {
	n = min(n, uint64(len(*r)))
	taken := (*r)[:n]
	*r = (*r)[n:]
	return taken
}

func (r *bodyReader) number() uint64 {
	value, size := binary.Uvarint(*r)
	r.take(uint64(max(size, 0)))
	return value
}

func (r *bodyReader) code(rules game.Rules) game.Code {
	symbols := []rune(rules.Alphabet)
	code := make([]rune, rules.Length)
	rest := r.number()
	for position := range slices.Backward(code) {
		code[position] = symbols[rest%uint64(len(symbols))]
		rest /= uint64(len(symbols))
	}
	return game.Code(code)
}

func (r *bodyReader) challenge() (c Challenge, ok bool) {
	kind := r.take(1)[0]
	if int(kind&^customRules) >= len(game.Names()) {
		return c, false
	}
	c.Game = game.Names()[kind&^customRules]
	c.Rules, _ = game.Named(c.Game)
	if kind&customRules != 0 {
		packed := r.number()
		for i, on := range switches(&c.Rules) {
			*on = packed&(0x10<<i) != 0
		}
		c.Rules.Length = int(packed & 0xF)
		c.Rules.Tries = int(r.number())
		alphabet := r.take(r.number())
		if len(alphabet) > 0 {
			c.Rules.Alphabet = string(alphabet)
		}
	}
	c.Secret = r.code(c.Rules)
	return c, true
}

func (r *bodyReader) puzzle(rules game.Rules) *Puzzle {
	p := &Puzzle{Level: Levels[r.number()%uint64(len(Levels))]}
	for range min(r.number(), mostGiven) {
		p.Given = append(p.Given, r.code(rules))
	}
	return p
}

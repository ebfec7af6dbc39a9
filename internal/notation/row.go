package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

// spacedCodes returns the rows of single symbols that have the same sign, or just space, between them.
func (f codeFinder) spacedCodes(l *line, words []code) []code {
	gap := func(i int) string { return l.text[words[i-1].end:words[i].start] }
	goesOn := func(i int) bool {
		isSymbol := i < len(words) && words[i].length == 1
		return isSymbol && words[i].class == words[i-1].class && span(gap(i), isSeparator) == len(gap(i))
	}
	var codes []code
	for first := 0; first < len(words); first++ {
		if words[first].length != 1 || !goesOn(first+1) {
			continue
		}
		end := first + 2
		for goesOn(end) && strings.TrimSpace(gap(end)) == strings.TrimSpace(gap(first+1)) {
			end++
		}
		isNumbered := words[first].end <= l.body && strings.TrimSpace(gap(first+1)) == ""
		isNumberAndOne := words[first].end <= l.body && end == first+2 && goesOn(end) // the "2) 3" of "2) 3,4"
		starts := []int{first}
		if isNumbered || isNumberAndOne {
			starts = []int{first + 1}
		} else if first == 0 && l.maybeOne {
			starts = append(starts, 1)
		}
		for _, start := range starts {
			codes = append(codes, f.prefixesOf(l.text, words[start:end])...)
		}
		first = end - 2 // its last symbol may open a row with another sign
	}
	return codes
}

// prefixesOf returns a row of symbols with and without its last two, which may be counts.
func (f codeFinder) prefixesOf(text string, row []code) []code {
	gap := func(i int) string { return text[row[i-1].end:row[i].start] }
	var codes []code
	shortest := max(2, len(row)-2)
	if len(row) > 1 && isBracketed(text, row[0].start, row[len(row)-1].end) {
		shortest = len(row)
	}
	for n := len(row); n >= shortest && len(row) <= 2*game.MaxLength; n-- {
		var symbols strings.Builder
		uneven := false
		for i, symbol := range row[:n] {
			symbols.WriteString(string(symbol.text))
			uneven = uneven || i > 1 && gap(i) != gap(1)
		}
		c := f.codeOf(symbols.String(), row[0].start, row[n-1].end)
		c.spaced = true
		if uneven {
			c.flaws += 2
		}
		if n < len(row) && gap(n) == gap(1) {
			c.needsClue = true
			c.flaws += cutFlaws(text[row[len(row)-1].end:])
		}
		codes = append(codes, c)
	}
	return codes
}

// isBracketed reports whether a part of the text has one pair of brackets around all of it.
func isBracketed(text string, start, end int) bool {
	opening, _ := utf8.DecodeLastRuneInString(text[:start])
	closing, _ := utf8.DecodeRuneInString(text[end:])
	return unicode.Is(unicode.Ps, opening) && unicode.Is(unicode.Pe, closing) && !strings.ContainsRune(text[start:end], closing)
}

// isCutForPegs finds the "d h f j" of "d h f j b", whose only clue is more letters of its own row.
func (c code) isCutForPegs() bool {
	isCut := c.spaced && c.needsClue && c.class == letters
	return isCut && c.clue.style == pegged && !c.clue.words.has(number)
}

// cutFlaws weighs a cut within a row, by the text after the row: nobody writes the count of "1 -> A" so.
func cutFlaws(after string) int {
	gap := span(after, isSeparator)
	if strings.TrimSpace(after[:gap]) != "" && span(after[gap:], isLetter) > 0 {
		return 4
	}
	return 1
}

// colourCodes returns each row of colours, and that row without what may be pegs at its end.
func colourCodes(l *line) []code {
	if l.tokens.count(colourName) < 2 {
		return nil
	}
	names := l.tokens.keep(colourName)
	gap := func(i int) string { return l.text[names[i-1].end:names[i].start] }
	var codes []code
	for first, end := 0, 0; first < len(names); first = end {
		end = first + 1
		for end < len(names) && joinsColours(gap(end), gap(first+1), isPicture(names[first].text) != isPicture(names[end].text)) {
			end++
		}
		for n := end; n-first >= 2 && end-first <= 2*game.MaxLength; n-- {
			c := colourCodeOf(names[first:n])
			if n < end {
				c.needsClue = true
				c.flaws = 2
			}
			codes = append(codes, c)
			if !names[n-1].is(peg) || !isPicture(names[n-1].text) {
				break
			}
		}
	}
	return codes
}

func joinsColours(gap, firstGap string, otherForm bool) bool {
	if otherForm {
		return false
	}
	if firstGap == "" || gap == "" {
		return gap == firstGap
	}
	isSame := strings.TrimSpace(gap) == strings.TrimSpace(firstGap) && (len(gap) <= len(firstGap) || strings.TrimSpace(gap) != "")
	isLast := slices.Contains([]string{"AND", ", AND", "和"}, strings.TrimSpace(gap)) && firstGap != gap
	isSpace := strings.TrimSpace(gap+firstGap) == "" && len(gap) != 2
	isAlike := isSame || isSpace
	return span(gap, isSeparator) == len(gap) && isAlike || isLast
}

func colourCodeOf(names tokens) code {
	c := code{shape: shape{len(names), colourSymbols}, start: names[0].start, end: names[len(names)-1].end, spaced: true}
	for _, name := range names {
		symbol := string(coloursByName()[name.text])
		c.text += game.Code(symbol)
		if symbol != name.text {
			if c.names == nil {
				c.names = Names{}
			}
			c.names[symbol] = strings.ToLower(name.text)
		}
	}
	return c
}

package notation

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A value is JSON with its fields in order, and with the line that each part starts on.
type value struct {
	number   int
	written  string
	key      string // in its object
	text     string // of a string, a number or a truth value
	isObject bool
	parts    []value
}

var (
	startsJSON = pattern(`^[ \t]*(?:\{|\[\s{0,80}[{["])`)
	wordStart  = pattern(`([a-z])([A-Z])`)
)

// jsonAt returns the JSON that some whole lines at the start of a text are, and their size.
// If there is none, the size is that of the lines that seemed to be.
func jsonAt(text string, number int) (*value, int) {
	if !startsJSON().MatchString(text[:min(len(text), 200)]) {
		return nil, 0
	}
	d := decoder{json.NewDecoder(strings.NewReader(text)), text, number, 0}
	d.UseNumber()
	v, err := d.value(0)
	size := int(d.InputOffset())
	rest, _, _ := strings.Cut(text[size:], "\n")
	if err != nil || strings.Trim(rest, " \t,") != "" {
		return nil, strings.LastIndex(text[:size], "\n")
	}
	return &v, size + len(rest)
}

type decoder struct {
	*json.Decoder
	text            string
	number, counted int // the line, and the offset that it is the line of
}

func (d *decoder) value(depth int) (v value, err error) {
	const deepest = 20
	token, err := d.Token()
	if err != nil || depth > deepest {
		return v, errors.Join(err, errors.ErrUnsupported)
	}
	start := int(d.InputOffset()) - 1
	d.number += strings.Count(d.text[d.counted:start], "\n")
	d.counted = start
	if _, opens := token.(json.Delim); !opens {
		return value{number: d.number, written: fmt.Sprint(token), text: fmt.Sprint(token)}, nil
	}
	v = value{number: d.number, isObject: token == json.Delim('{')}
	for d.More() {
		var key json.Token
		if v.isObject {
			key, _ = d.Token() // the value fails too
		}
		part, err := d.value(depth + 1)
		if err != nil {
			return v, err
		}
		part.key, _ = key.(string)
		v.parts = append(v.parts, part)
	}
	_, err = d.Token()
	v.written = d.text[start:d.InputOffset()]
	return v, err
}

// line returns a line that quotes the value.
func (v value) line(text string) line {
	const longestQuote = 800
	quote := strings.Join(strings.Fields(v.written[:min(len(v.written), longestQuote)]), " ")
	return newLine(Line{v.number, strings.ToValidUTF8(quote, "")}, text)
}

func (v value) field(keys ...string) value {
	for _, part := range v.parts {
		if slices.Contains(keys, strings.ToLower(part.key)) {
			return part
		}
	}
	return value{}
}

func (v value) isNested() bool {
	return slices.ContainsFunc(v.parts, func(part value) bool { return part.parts != nil })
}

// cell returns a value, or a list of them, as a table would have it.
func (v value) cell() string {
	var items []string
	for _, part := range v.parts {
		items = append(items, part.cell())
	}
	return v.text + strings.Join(items, " ")
}

// Those of moo's events that may have a guess or a clue, but are no turn of the player's.
var otherEvents = []string{"hint", "left", "deduce", "rival", "question", "wrong", "rejected", "end"}

func (v value) lines() (lines []line) {
	message := v.field("content", "text", "message", "parts")
	switch {
	case v.parts == nil:
		for text := range strings.Lines(v.text) {
			text = strings.TrimSpace(text)
			lines = append(lines, newLine(Line{v.number, text}, text))
		}
	case slices.Contains(otherEvents, v.field("event").text):
	case v.field("suggestion", "corrections", "steps").key != "" && v.field("turns").isNested():
		return v.field("turns").lines() // moo's other fields are no turns
	case message.key != "" && v.field("guess").key == "":
		lines = message.lines()
		for i := range lines {
			lines[i].speaker = v.field("role", "from", "sender", "speaker", "author", "name").text
		}
	case v.isObject:
		lines = v.objectLines()
	case len(v.parts) <= 3 && !v.parts[0].isObject && len(v.parts[len(v.parts)-1].cell()) <= len("1A2B"):
		return []line{v.line(v.parts[0].cell() + "\t" + value{parts: v.parts[1:]}.cell())} // ["1234", 1, 2]
	default:
		for _, part := range v.parts {
			lines = append(lines, part.lines()...)
		}
	}
	if len(lines) == 0 {
		return []line{v.line("")}
	}
	return lines
}

// objectLines returns a line for the object's turn, or one for each rule and turn within it.
func (v value) objectLines() (lines []line) {
	var columns []column
	var cells []string
	mayStateRules := v.field("guess").key == ""
	for fields := v.parts; len(fields) > 0; fields = fields[1:] {
		f := fields[0]
		switch c := columnNamed(fold(wordStart().ReplaceAllString(f.key, "$1 $2"))); {
		case f.isObject && !f.isNested() && c.holds == clues:
			fields = append(fields, f.parts...)
		case f.isObject || f.isNested():
			lines = append(lines, f.lines()...)
		case hasNumber(c.name): // a guess, with its clue for a value
			lines = append(lines, v.line(f.key+"\t"+f.cell()))
		case mayStateRules && c.holds != counts && lex(c.name).has(repeatWord|distinctWord|firstWord|listWord):
			lines = append(lines, v.line("# "+c.name+": "+f.cell()))
		case f.text != "true" && f.text != "false" && c.holds >= counts:
			columns = append(columns, c)
			cells = append(cells, f.cell())
		}
	}
	guess, clue := rowOf(columns, cells)
	if guess+clue != "" && !slices.ContainsFunc(lines, func(l line) bool { return l.isRow }) {
		row := v.line(guess + "\t" + clue)
		row.isRow = guess != "" && clue != ""
		lines = append(lines, row)
	}
	return lines
}

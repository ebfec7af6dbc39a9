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
	Line
	key      string // in its object
	text     string // of a string, a number or a truth value
	isObject bool
	parts    []value
}

// A jsonFinder finds the JSON in a text, wherever a line starts some.
type jsonFinder struct {
	text   string
	failed int // how far the last try got, so that nothing is tried twice
}

// linesAt returns the lines for the JSON that starts at a line, and its text up to a line's end, or "" if there is none.
func (f *jsonFinder) linesAt(at, number int) ([]*line, string) {
	text := f.text[at:]
	start := strings.TrimLeft(text, " \t")
	opensList := strings.HasPrefix(start, "[") && strings.IndexAny(strings.TrimLeft(start[1:min(len(start), 80)], " \t\n"), `{["`) == 0
	if at < f.failed || !strings.HasPrefix(start, "{") && !opensList {
		return nil, ""
	}
	d := decoder{Decoder: json.NewDecoder(strings.NewReader(text)), text: text, number: number}
	d.UseNumber()
	v, err := d.value(0)
	size := int(d.InputOffset())
	rest, _, _ := strings.Cut(text[size:], "\n")
	if err != nil || strings.Trim(rest, " \t,") != "" {
		f.failed = at + strings.LastIndex(text[:size], "\n")
		return nil, ""
	}
	return v.lines(), text[:size+len(rest)]
}

type decoder struct {
	*json.Decoder
	text            string
	number, counted int // the line, and the offset that it is the line of
}

func (d *decoder) value(depth int) (v value, err error) {
	const deepest, longestQuote = 20, 200
	token, err := d.Token()
	if err != nil || depth > deepest {
		return v, errors.Join(err, errors.ErrUnsupported)
	}
	start := int(d.InputOffset()) - 1
	d.number += strings.Count(d.text[d.counted:start], "\n")
	d.counted = start
	v.Number = d.number
	if _, opens := token.(json.Delim); !opens {
		v.text = fmt.Sprint(token)
		v.Text = v.text
		return v, nil
	}
	v.isObject = token == json.Delim('{')
	for d.More() && err == nil {
		var key json.Token
		if v.isObject {
			key, _ = d.Token() // the value fails too
		}
		var part value
		part, err = d.value(depth + 1)
		part.key, _ = key.(string)
		v.parts = append(v.parts, part)
	}
	if err == nil {
		_, err = d.Token()
	}
	written := d.text[start:min(int(d.InputOffset()), start+4*longestQuote)]
	v.Text = strings.ToValidUTF8(strings.Join(strings.Fields(written), " "), "")
	return v, err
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

func (v value) lines() (lines []*line) {
	message := v.field("content", "text", "message", "parts")
	isTurn := v.field("guess").key != ""
	switch {
	case v.parts == nil:
		for text := range strings.Lines(v.text) {
			lines = append(lines, newLine(Line{v.Number, strings.TrimSpace(text)}, strings.TrimSpace(text)))
		}
	case slices.Contains(otherEvents, v.field("event").text):
	case v.field("suggestion", "corrections", "steps").key != "" && v.field("turns").isNested(): // moo's, whose other fields are no turns
		return v.field("turns").lines()
	case message.key != "" && !isTurn:
		lines = message.lines()
		for _, l := range lines {
			l.speaker = v.field("role", "from", "sender", "speaker", "author", "name").text
		}
	case v.isObject:
		lines = v.objectLines()
	case len(v.parts) <= 3 && !v.parts[0].isObject && len(v.parts[len(v.parts)-1].cell()) <= len("1A2B"): // ["1234", 1, 2]
		return []*line{newLine(v.Line, v.parts[0].cell()+"\t"+value{parts: v.parts[1:]}.cell())}
	default:
		for _, part := range v.parts {
			lines = append(lines, part.lines()...)
		}
	}
	if len(lines) == 0 {
		return []*line{newLine(v.Line, "")}
	}
	return lines
}

var wordStart = pattern(`([a-z])([A-Z])`)

// objectLines returns a line for the object's turn, or one for each rule and turn within it.
func (v value) objectLines() (lines []*line) {
	var columns []column
	var cells []string
	fields := slices.Clone(v.parts)
	for i := 0; i < len(fields); i++ {
		f := fields[i]
		c := columnNamed(fold(wordStart().ReplaceAllString(f.key, "$1 $2")))
		isRule := lex(c.name).has(repeatWord|distinctWord|firstWord|listWord) && c.holds != counts && v.field("guess").key == ""
		switch {
		case f.isObject && !f.isNested() && c.holds == clues:
			fields = append(fields, f.parts...)
		case f.isObject || f.isNested():
			lines = append(lines, f.lines()...)
		case hasNumber(c.name): // a guess, with its clue for a value
			lines = append(lines, newLine(v.Line, f.key+"\t"+f.cell()))
		case isRule:
			lines = append(lines, &line{Line: v.Line, text: c.name + ": " + fold(f.cell()), isComment: true})
		case f.text != "true" && f.text != "false" && c.holds >= counts:
			columns = append(columns, c)
			cells = append(cells, fold(f.cell()))
		}
	}
	if text := rowText(columns, cells); text != "\t" && !slices.ContainsFunc(lines, func(l *line) bool { return l.isRow }) {
		lines = append(lines, &line{Line: v.Line, text: text, isRow: text == strings.TrimSpace(text)})
	}
	return lines
}

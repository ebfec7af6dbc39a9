package view

import "strings"

// Suggest asks whether a mistyped word meant the closest choice. It is empty if none is close.
func (v *View) Suggest(word string, choices []string) string {
	const longestWord, furthest = 40, 2
	closest, least := "", furthest+1
	word = strings.TrimLeft(strings.ToLower(word[:min(len(word), longestWord)]), "-")
	for _, choice := range choices {
		name := bare(choice)
		edits := distance(word, name)
		if len(word) > 2 && strings.HasPrefix(name, word) {
			edits = min(edits, 1)
		}
		if edits < least && edits < len(word) {
			closest, least = choice, edits
		}
	}
	if closest == "" {
		return ""
	}
	return v.T("error.did_you_mean", "choice", closest)
}

// bare drops what all choices have in common: the command before a word, or the dashes of a flag.
func bare(choice string) string {
	return strings.TrimLeft(choice[strings.LastIndex(choice, " ")+1:], "-")
}

// distance counts the insertions, deletions and changes that turn a into b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			least := min(diagonal, row[j]+1, row[j+1]+1)
			diagonal = row[j+1]
			row[j+1] = least
		}
	}
	return row[len(b)]
}

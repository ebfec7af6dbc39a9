package notation

import (
	"slices"
	"strings"
)

// A role is what a label says about the count beside it.
type role int

const (
	placed role = iota + 1
	misplaced
	present
	letterB // misplaced, unless the record has cows or white pegs
	absent  // a count that adds nothing to the others
	nothing // the whole clue: no symbol is present
	filler
	guessLabel
	clueLabel
	turnLabel
)

// labels is every notation that a record may use, in upper case. To add one, add its words.
var labels = map[role]string{
	placed: "A H S BULL BULLS BLACK BLACKS HIT HITS STRIKE STRIKES EAT PLACED EXACT RED ● ⚫ ⬤ ■ ⬛ 🔴 " +
		"ヒット イート 스트라이크 位置 位置对 位置對 位置正确 位置正確 黑 公牛",
	misplaced: "C W COW COWS WHITE WHITES BLOW BLOWS BALL BALLS BITE MISPLACED ○ ⚪ ◯ □ ⬜ " +
		"ブロー バイト 볼 位置错 位置錯 错位 錯位 白 母牛",
	present: "PRESENT 猜中 数字 數字 字符 字元 字母 数字对 數字對 字符对 字符對 字元對 字母对 字母對 数字正确 數字正確 " +
		"个数字 個數字 个数字对 個數字對", // whole, or 个数 would be read first
	letterB:    "B",
	absent:     "· ・",
	nothing:    "NOTHING NONE OUT 낫싱 아웃 无 無 全错 全錯",
	filler:     "AND GIVES GETS GOT PEG PEGS 猜中了 个 個 个数 個數 개 枚 和",
	guessLabel: "GUESS GUESSES GUESSED CODE 猜 猜测 猜測 玩家猜测的数字 玩家猜測的數字",
	clueLabel:  "CLUE RESULT FEEDBACK 结果 結果 线索 線索",
	turnLabel:  "TURN TRY ROUND MOVE N 回合 序号 序號 次数 次數",
}

const longestWord = 24 // bytes

// In a record with one of these labels, B stands for bulls or black.
var partnersOfB = []string{"C", "W"}

var numberWords = []string{"ZERO NO 零", "ONE 一", "TWO 二 两 兩", "THREE 三", "FOUR 四", "FIVE 五", "SIX 六", "SEVEN 七", "EIGHT 八", "NINE 九", "TEN 十"}

// A token is a label, or else a count.
type token struct {
	role  role
	text  string
	count int
}

func (t token) isCount() bool { return t.role == 0 }

// A vocabulary finds the token that a word stands for.
type vocabulary map[string]token

func newVocabulary() vocabulary {
	v := vocabulary{}
	for role, words := range labels {
		for word := range strings.FieldsSeq(words) {
			v[word] = token{role: role, text: word}
		}
	}
	for count, words := range numberWords {
		for word := range strings.FieldsSeq(words) {
			v[word] = token{count: count}
		}
	}
	return v
}

// An Order says what the numbers of a clue count, where no words do.
type Order string

// The orders.
const (
	PlacedMisplaced Order = "placed-misplaced"
	PresentPlaced   Order = "present-placed"
	PlacedPresent   Order = "placed-present"
	PlacedOnly      Order = "placed"
)

// Orders lists the orders, the most usual first.
var Orders = []Order{PlacedMisplaced, PresentPlaced, PlacedPresent, PlacedOnly}

// Valid reports whether o is one of Orders.
func (o Order) Valid() bool { return slices.Contains(Orders, o) }

func (o Order) roles() []role {
	return map[Order][]role{
		PlacedMisplaced: {placed, misplaced},
		PresentPlaced:   {present, placed},
		PlacedPresent:   {placed, present},
		PlacedOnly:      {placed},
	}[o]
}

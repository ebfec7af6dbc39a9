package notation

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
)

func through(t *testing.T, e encoding.Encoding, text, name string) Text {
	t.Helper()
	encoded, err := e.NewEncoder().String(text)
	if err != nil {
		t.Fatal(e, text, err)
	}
	decoded, err := ReadText(strings.NewReader(encoded), name)
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

const simplified = "周五的题\r\n１２３４ 猜中了3个数字，猜中了1个位置\r\n"

func TestUnicodeIsAlwaysRight(t *testing.T) {
	for _, e := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, text := range []string{simplified, "1234 ●○○", "1234 1A2B", "é\n1234 1Б2К"} {
			expect(t, through(t, e, text, "").Decoded, given{}, "1234=1A2B")
		}
	}
}

func TestAnOldEncodingIsFoundOrNamedAsTheCause(t *testing.T) {
	found := 0
	samples := []struct {
		encoding   encoding.Encoding
		name, text string
	}{
		{simplifiedchinese.GB18030, "gb18030", simplified},
		{simplifiedchinese.GB18030, "gbk", "1234 1黑2白"},
		{traditionalchinese.Big5, "big5", "這是今天的題目\n1234：三個數字正確，其中一個位置正確"},
		{japanese.ShiftJIS, "shift_jis", "今日の問題です\n1234 1ヒット2ブロー"},
		{japanese.EUCJP, "euc-jp", "今日の問題です\n1234 1ヒット2ブロー"},
		{korean.EUCKR, "euc-kr", "숫자 야구 게임을 시작합니다\n1234 1스트라이크 2볼"},
		{charmap.Windows1251, "windows-1251", "Ход 1: 1234 — 1 бык, 2 коровы"},
		{charmap.Windows1252, "windows-1252", "Café\n1234 – 1A2B"},
	}
	for _, sample := range samples {
		expect(t, through(t, sample.encoding, sample.text, sample.name).Decoded, given{}, "1234=1A2B")
		text := through(t, sample.encoding, sample.text, "")
		draft := parsed(t, text.Decoded, Options{})
		m := draft.Meaning(rulesOf(draft, ""), Dialect{})
		switch {
		case m.Question == nil && spell(m.Turns) == "1234=1A2B":
			found++
		case m.Question == nil || text.Blame(m.Question).(*Error).Encoding == "":
			t.Errorf("%s: %v, %+v", sample.name, m.Turns, m.Question)
		}
	}
	if found < len(samples)-2 {
		t.Errorf("found %d of %d", found, len(samples))
	}
}

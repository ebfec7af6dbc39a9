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

func throughBytes(t *testing.T, e encoding.Encoding, text string) string {
	t.Helper()
	encoded, err := e.NewEncoder().String(text)
	if err != nil {
		t.Fatal(e, text, err)
	}
	decoded, _ := ReadText(strings.NewReader(encoded))
	return decoded
}

func TestEncodings(t *testing.T) {
	const simplified = "周五的题\r\n１２３４ 猜中了3个数字，猜中了1个位置\r\n"
	for _, c := range []struct {
		encoding encoding.Encoding
		texts    []string
	}{
		{unicode.UTF8BOM, []string{simplified}},
		{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), []string{simplified}},
		{unicode.UTF16(unicode.BigEndian, unicode.UseBOM), []string{simplified}},
		{unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), []string{simplified}},
		{unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), []string{simplified}},
		{simplifiedchinese.GB18030, []string{simplified, "1234 1黑2白", "小明：1234\n小红：1A2B", "周五\n1234 1A2B", "王芳: 1234 1A2B", "1234 → ●○○"}},
		{traditionalchinese.Big5, []string{
			"1234：三個數字正確，其中一個位置正確", "1234 1黑2白",
			"阿明：１２３４\n小美：１Ａ２Ｂ", "許功蓋\n1234 1A2B", "1234 ●○○",
		}},
		{japanese.ShiftJIS, []string{"1234 1ヒット2ブロー", "1234 1ﾋｯﾄ 2ﾌﾞﾛｰ", "表の問題\n１２３４　１Ｈ２Ｂ", "1234 1イート2バイト"}},
		{japanese.EUCJP, []string{"1234 1ヒット2ブロー"}},
		{korean.EUCKR, []string{"1234 1스트라이크 2볼", "숫자야구\n1234 1S 2B", "철수: 1234\n영희: 2볼 1스트라이크"}},
		{charmap.Windows1251, []string{"1234 1Б2К", "Ход 1: 1234 — 1 бык, 2 коровы"}},
		{charmap.Windows1252, []string{"Café\n1234 – 1A2B", "1234\u00a01A2B", "número: 1234\n2 picas y 1 fija"}},
	} {
		for _, text := range c.texts {
			if got := read(throughBytes(t, c.encoding, text), Options{}); got != "1234=1A2B" {
				t.Errorf("%q in %v: %s", text, c.encoding, got)
			}
		}
	}
}

func TestAnUnknownEncodingIsNamedAsTheCause(t *testing.T) {
	expect(t, throughBytes(t, charmap.KOI8R, "5678 1A\n1234 1 бык, 2 коровы"), Options{}, "encoding@2")
	expect(t, throughBytes(t, charmap.Windows874, "1234 ถูก 1 ตัว"), Options{}, "encoding@1")
}

func TestAnErrorQuotesItsLineAsWritten(t *testing.T) {
	for e, line := range map[encoding.Encoding]string{
		simplifiedchinese.GB18030: "1234 忘了记下来",
		traditionalchinese.Big5:   "1234 忘了記下來",
		japanese.ShiftJIS:         "1234 わすれました",
		korean.EUCKR:              "1234 잊어버렸다",
	} {
		_, err := Parse(t.Context(), throughBytes(t, e, line), Options{})
		if failure := err.(*Error); failure.Text != line && failure.Reason != Encoding {
			t.Errorf("%s: %v", line, err)
		}
	}
}

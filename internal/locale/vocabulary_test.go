package locale

import (
	"regexp"
	"testing"
)

func TestTheCataloguesAvoidWordsThatMislead(t *testing.T) {
	chinese := []Language{Simplified, Traditional}
	for _, rule := range []struct {
		languages  []Language
		words, why string
	}{
		{chinese, `可能性|[种種]可能([^的]|$)`, "candidates are 可能的答案, and this reads as odds"},
		{chinese, `猜中 ?[{\d]|[“「]猜中[”」]`, "as a count it reads as a win: write 数字对"},
		{chinese, `题号|題號`, "an id is 挑战码"},
		{chinese, `\d [选選] \d`, "it reads as a lottery"},
		{chinese, `历史题目|歷史題目`, "it reads as questions on history"},
		{chinese, `有求助|躲[着著]你|被第 \S+ [轮輪]排除`, "it is stiff"},
		{[]Language{Traditional}, `占`, "the catalogue writes 佔"},
		{[]Language{Traditional}, `退出`, "Taiwan says 離開"},
		{[]Language{Traditional}, `[的份史]記錄|記錄[中裡檔]`, "the noun is 紀錄"},
	} {
		for _, language := range rule.languages {
			words := regexp.MustCompile(rule.words)
			for key, message := range Load(language).Messages {
				if found := words.FindString(message); found != "" {
					t.Errorf("%s: %s has %s: %s", language, key, found, rule.why)
				}
			}
		}
	}
}

package notation

// Every word that the reader knows, folded. To add a notation or a wording, add its words.
// An underscore stands for a space or a hyphen, and a word may be in several lists.

// labels say what the count beside them counts.
var labels = map[role]string{
	placed: `A H S F BULL BULLS BLACK BLACKS HIT HITS STRIKE STRIKES EAT EXACT EXACTS RED REDS PERFECT FERMI FERMIS
		EXACTLY_RIGHT EXACTLY_CORRECT FULLY_CORRECT COMPLETELY_CORRECT COMPLETELY_RIGHT SPOT_ON FULL_MATCH FULL_MATCHES
		FIJA FIJAS TORO TOROS FAMA FAMAS Б БЫК БЫКА БЫКОВ БЫКИ ヒット イート 스트라이크 黑 黑色 公牛 完全正确 完全正確 完全对 完全對
		● ⚫ ⬤ ■ ⬛ 🔴`,
	misplaced: `C W P COW COWS WHITE WHITES BLOW BLOWS BALL BALLS BITE PICO PICOS PARTIAL PARTIALS NEAR CLOSE INEXACT
		NEAR_MISS NEAR_MISSES PARTIALLY_CORRECT PARTLY_CORRECT PARTLY_RIGHT ALMOST_CORRECT ALMOST_RIGHT NEARLY_RIGHT
		PICA PICAS VACA VACAS TOQUE TOQUES К КОРОВА КОРОВЫ КОРОВ КОРОВУ ブロー バイト 볼 白 白色 母牛 奶牛 乳牛 部分正确 部分正確
		○ ⚪ ◯ □ ⬜`,
	letterB: "B",
	absent:  "· ・",
	nothing: "NOTHING NONE OUT BAGEL BAGELS NADA НИЧЕГО 낫싱 아웃 无 無",
}

// In a record with one of these labels, B stands for bulls or black.
var partnersOfB = []string{"C", "W"}

// The letters that may run together, one for each peg, as in HBB.
var letterPairs = []string{"AB", "BH", "BS", "BC", "BW"}

var numberWords = []string{
	`ZERO NO NONE NOTHING NEITHER NOT_ONE NOT_A_SINGLE NOT_EVEN_ONE NOT_ANY NO_ONE NINGUNA 零 〇 没有一 沒有一 没一 沒一 无一 無一
		没有任何 沒有任何 没有任何一 沒有任何一 没有1 沒有1`,
	"ONE SINGLE ONE_SINGLE ANOTHER_ONE UNA UNO 一", "TWO A_COUPLE_OF A_PAIR_OF DOS 二 两 兩 俩 倆", "THREE TRES 三", "FOUR CUATRO 四", "FIVE 五",
	"SIX 六", "SEVEN 七", "EIGHT 八", "NINE 九", "TEN 十",
}

// Each of these speaks of a place and calls it right.
const inPlaceWords = "GOOD_PLACE GOOD_POSITION GOOD_SPOT 位置相同 位置一样 位置一樣 位置一致"

// Each of these calls it wrong.
const elsewhereWords = `MISPLACED MISPOSITIONED DISPLACED SWAPPED TRANSPOSED ELSEWHERE SOMEWHERE_ELSE
	OUT_OF_PLACE OUT_OF_POSITION OUT_OF_ORDER 错位 錯位 别处 別處 对调 對調 对换 對換 互换 互換 颠倒 顛倒
	位置不准 位置不準 位置不准确 位置不準確 位置不符 位置不符合 位置不同 位置不一样 位置不一樣`

// needs are phrases such as "needs to be moved": any word for "must" with any of its verbs.
// Neither half means anything alone, as "should be in place" and "Move 3" show.
var needs = []struct {
	kind        kind
	must, verbs string
}{
	{placeNoun | bad, "NEEDS_TO_ NEED_TO_ HAS_TO_ HAVE_TO_ MUST_ SHOULD_", `MOVE BE_MOVED BE_SWAPPED BE_REARRANGED BE_REORDERED
		BE_ELSEWHERE GO_ELSEWHERE BE_SOMEWHERE_ELSE GO_SOMEWHERE_ELSE BE_IN_ANOTHER GO_IN_ANOTHER MOVE_TO_ANOTHER BE_MOVED_TO_ANOTHER`},
	{placeNoun | bad, "NEEDS_ NEED_", "MOVING SWAPPING REARRANGING REORDERING"},
	{placeNoun | bad, chineseMust, "移动 移動 挪动 挪動 交换 交換"},
	{bad, chineseMust, "换 換 换一个 換一個 调整 調整 调换 調換"}, // of a place, or of a symbol
}

const chineseMust = "需要 需 要 得 应该 應該 必须 必須"

var wordsByKind = map[kind]string{
	// A label that stands for one peg when it has no count.
	peg: `A B C H S W BULL COW BLACK WHITE RED HIT BLOW STRIKE BALL EAT BITE FERMI PICO FIJA PICA Б К БЫК КОРОВА
		ヒット イート ブロー バイト 스트라이크 볼 黑 白 黑色 白色 公牛 母牛 ● ⚫ ⬤ ■ ⬛ 🔴 ○ ⚪ ◯ □ ⬜ · ・`,

	// The words of a sentence.
	symbolNoun: `DIGIT DIGITS NUMBER NUMBERS NUMERAL NUMERALS FIGURE FIGURES LETTER LETTERS CHARACTER CHARACTERS CHAR CHARS
		GOOD_DIGIT GOOD_DIGITS GOOD_NUMBER GOOD_NUMBERS SYMBOL SYMBOLS COLOR COLORS COLOUR COLOURS VALUE VALUES
		数字 數字 数 數 号码 號碼 号 號 数码 數碼 数值 數值 字母 字符 字元 符号 符號 颜色 顏色 字 码 碼`,
	placeNoun: `PLACE PLACES PLACED PLACEMENT PLACEMENTS POSITION POSITIONS POSITIONED POS SPOT SPOTS SLOT SLOTS LOCATION LOCATIONS
		LOCATED ORDER WHERE_IT_BELONGS WHERE_THEY_BELONG WHERE_IT_SHOULD_BE WHERE_THEY_SHOULD_BE
		位置 位子 地方 顺序 順序 次序 排序 到位 在位 对位 對位`,
	good: `RIGHT RIGHTLY CORRECT CORRECTLY WELL PROPER PROPERLY PERFECTLY ACCURATE VALID MATCH MATCHES MATCHED MATCHING
		RIGHTFUL GOOD_DIGIT GOOD_DIGITS GOOD_NUMBER GOOD_NUMBERS
		对 對 正确 正確 准确 準確 没错 沒錯 无误 無誤 中 命中 猜中 猜对 猜對 相符 符合 吻合`,
	bad:      `WRONG WRONGLY INCORRECT INCORRECTLY BADLY IMPROPERLY ABSENT 错 錯 错误 錯誤 有误 有誤 猜错 猜錯`,
	negation: "NOT ISN'T AREN'T ISNT ARENT DOESN'T DON'T WASN'T WEREN'T NEVER 不 没 沒 没有 沒有 未 非 无 無",
	lacking:  "没有 沒有 无 無",
	inSecret: `PRESENT USED INCLUDED APPEAR APPEARS OCCUR OCCURS BELONG BELONGS EXIST EXISTS FOUND CONTAINS COMMON SHARED TOTAL
		IN_THE_CODE IN_THE_SECRET IN_THE_ANSWER IN_THE_COMBINATION IN_THE_PASSWORD IN_THE_NUMBER IN_THE_WORD IN_THE_SOLUTION IN_IT
		IN_CODE PART_OF 猜中 存在 包含 含 含有 出现 出現 在密码 在密碼 在答案 在其中 在内 在內 在里面 在裡面`,
	every:     "ALL BOTH EVERY EACH EVERYTHING COMPLETELY TOTALLY ENTIRELY 都 全 全部 全都 均 皆 所有 完全 统统 統統 通通",
	also:      "ALSO TOO AS_WELL 也 亦",
	other:     "DIFFERENT 别的 別的 不同 OTHER OTHERS ANOTHER ANOTHER_ONE REST REMAINING MORE FURTHER ADDITIONAL PLUS 另 另外 另有 还有 還有 其余 其餘 其他 其它 剩下",
	ofWhich:   "OF_WHICH OF_THEM OF_THOSE INCLUDING 其中 当中 當中",
	only:      "ONLY JUST 只 仅 僅",
	andWord:   "AND & Y И 和 与 與 及 跟 且 而且 并且 並且 并 並 而 同时 同時",
	butWord:   "BUT YET THOUGH ALTHOUGH HOWEVER WHILE 但 但是 可是 不过 不過 却 卻 只是 然而 可惜",
	copula:    "IS ARE WAS WERE",
	inWord:    "IN AT ON 在 于 於 处于 處於",
	partitive: "OF OUT_OF",
	filler: `THE AN IN AT ON TO WITH IT ITS IT'S THEY THEY'RE THEIR THEM THESE THOSE THIS THAT THAT'S WHICH THERE THERE'S HERE OWN SAME
		YOU YOUR YOU'VE I HAVE HAS HAD GET GETS GOT GIVES GAVE BE BEING BEEN DO DOES EXACTLY PRECISELY ALREADY STILL CURRENTLY ACTUALLY
		SIT SITS SITTING STAND STANDS LIE LIES PUT SET OCCUPY OCCUPIES AT_ALL PEG PEGS PIN PINS COUNT NUM NUMBER_OF HOW_MANY CODE SECRET
		COMBINATION PASSWORD GUESS GUESSED 几 幾 个 個 个数 個數 数量 數量 개 枚 位 颗 顆 有 了 的 是 在 为 為 于 於 这 這 这些 這些 此 该 該 它 它们 它們 其
		你 您 我 放 摆 擺 放置 排 处 處 处于 處於 上 里 裡 裏 里面 裡面 恰 恰好 正好 刚好 剛好 共 总共 總共 一共 任何 密码 密碼 猜 得 啦 哦 喔 呢 啊 虽然 雖然`,

	// The words around a clue.
	doubt: `? MAYBE PERHAPS PROBABLY POSSIBLY MIGHT OR SOME SEVERAL AT_LEAST AT_MOST MORE_THAN FEWER LESS UNSURE NOT_SURE
		可能 也许 也許 或 或者 大概 好像 至少 至多 最多 最少 吗 嗎 � %`,
	guessWord: `GUESS GUESSES GUESSED GUESSING CODE TRY TRIED TRYING ATTEMPT INPUT ENTERED PLAYED MOVE PROPOSAL COMBINATION WORD
		IS_IT HOW_ABOUT WHAT_ABOUT INTENTO ХОД 猜 猜测 猜測 试 試 试试 試試 尝试 嘗試 输入 輸入`,
	clueWord: `CLUE CLUES HINT HINTS RESULT RESULTS FEEDBACK REPLY RESPONSE ANSWER SCORE OUTCOME
		结果 結果 线索 線索 提示 条件 條件 反馈 反饋 回馈 回饋 回答`,
	counter: `TURN TURNS TRY TRIES ROUND ROUNDS MOVE MOVES ATTEMPT ATTEMPTS GUESS GUESSES STEP ROW GAME LEVEL PUZZLE PLAYER LEFT REMAINING
		CHANCE CHANCES LIVES POINTS SECONDS MINUTES SEC MIN SECS MINS MS HOURS DAYS YEARS PM O'CLOCK DOLLARS ROWS
		CANDIDATES POSSIBILITIES OPTIONS SOLUTIONS 点 點 元 块 塊 岁 歲 种 種 小时 小時 第 次 次数 次數 轮 輪 轮次 輪次 回合 步 序号 序號 剩 剩余 剩餘 机会 機會 分 秒 得分`,
	amountName: "LEFT REMAINING CANDIDATES POSSIBILITIES POINTS 剩 剩余 剩餘 得分",
	secretWord: "SECRET ANSWER SOLUTION TARGET PASSWORD CODE_IS CODE_WAS NUMBER_WAS WORD_WAS IT_WAS 答案 谜底 謎底 密码是 密碼是 密码为 密碼為",
	winWord: `CONGRATULATIONS CONGRATS YOU_WIN YOU_WON YOU_GOT_IT YOU_GUESSED_IT YOU_CRACKED BINGO SOLVED WINNER
		恭喜 答对了 答對了 你赢了 你贏了 胜利 勝利`,
	legendWord: "EXAMPLE E.G MEANS MEAN MEANING INDICATES IF WHEN SUCH_AS RULES 例如 比如 举例 舉例 表示 代表 如果 规则 規則",
}

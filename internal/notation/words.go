package notation

// Every word that the reader knows, folded. To add a notation or a wording, add its words.
// An underscore stands for a space or a hyphen. A word may be in several lists,
// and the longest phrase wins.

type language struct {
	numbers []string // from zero up
	words   []entry
}

type entry struct {
	kind  kind
	words string
}

var languages = []language{signs, english, chinese, others}

// The letters that may run together, one for each peg, as in HBB.
var letterPairs = []string{"AB", "BH", "BS", "BC", "BW"}

var signs = language{
	words: []entry{
		{label | inPlace, "A H S F ● ⚫ ⬤ ■ ⬛ 🔴"},
		{label | outOfPlace, "C W P ○ ⚪ ◯ □ ⬜"},
		{label, "B"},
		{peg, "● ⚫ ⬤ ■ ⬛ 🔴 ○ ⚪ ◯ □ ⬜"},
		{sign | stop, ". ! 。 …"},
		{sign | stop | doubt, "?"},
		{sign | pause, ", ; | 、 · ・"},
		{sign | nothingWord, "·· ・・"},
		{sign | colon, ": ="},
		{sign | closing, ") ] 】"},
		{sign | dash, "-"},
		{sign | plus, "+"},
		{sign | andWord, "&"},
		{sign | partitive, "/"},
		{sign | turnWord | amountName, "#"},
		{amountName, "$ € £ ¥"},
		{unit, "%"},
		{sign | doubt, "�"},
		{legendWord, "HIT_&_BLOW HIT_AND_BLOW PICO_FERMI_BAGEL PICO_FERMI_BAGELS ヒットアンドブロー ヒット&ブロー"},
		{firstWord | negation, `1000_TO_9999 1000_AND_9999 1000-9999 1000~9999 1000到9999 1000至9999 100_TO_999 100_AND_999
			100-999 100~999 100到999 100至999`},
	},
}

var english = language{
	numbers: []string{
		"ZERO ZEROS ZEROES NO NONE NOTHING NEITHER NOT_ONE NOT_A_SINGLE NOT_EVEN_ONE NOT_ANY NO_ONE",
		"ONE A_SINGLE ONE_SINGLE ANOTHER ANOTHER_ONE THE_OTHER THE_OTHER_ONE", "TWO A_COUPLE_OF A_PAIR_OF ANOTHER_TWO THE_OTHER_TWO",
		"THREE THE_OTHER_THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE", "TEN",
	},
	words: []entry{
		{label | inPlace, `BULL BULLS BLACK BLACKS HIT HITS STRIKE STRIKES EAT EXACT EXACTS RED REDS PERFECT FERMI FERMIS
			DEAD EXACTLY_RIGHT EXACTLY_CORRECT FULLY_CORRECT COMPLETELY_CORRECT COMPLETELY_RIGHT SPOT_ON FULL_MATCH
			FULL_MATCHES EXACT_MATCH EXACT_MATCHES PERFECT_MATCH PERFECT_MATCHES DIRECT_HIT DIRECT_HITS BULLSEYE BULLSEYES`},
		{label | outOfPlace, `COW COWS WHITE WHITES BLOW BLOWS BALL BALLS BITE PICO PICOS PARTIAL PARTIALS NEAR CLOSE
			INEXACT INJURED WOUNDED NEAR_MISS NEAR_MISSES PARTIALLY_CORRECT PARTLY_CORRECT PARTLY_RIGHT ALMOST_CORRECT
			ALMOST_RIGHT NEARLY_RIGHT PARTIAL_MATCH PARTIAL_MATCHES NEAR_MATCH NEAR_MATCHES CLOSE_MATCH CLOSE_MATCHES
			NEAR_HIT NEAR_HITS PSEUDO_HIT PSEUDO_HITS`},
		{peg, "BULL COW BLACK WHITE HIT BLOW STRIKE BALL EAT BITE FERMI PICO"},
		{symbolNoun, `DIGIT DIGITS NUMBER NUMBERS NUMERAL NUMERALS FIGURE FIGURES LETTER LETTERS CHARACTER CHARACTERS CHAR
			CHARS SYMBOL SYMBOLS VALUE VALUES TUMBLER TUMBLERS DIAL DIALS`},
		{symbolNoun | colourNoun, "COLOR COLORS COLOUR COLOURS"},
		{symbolNoun | good, "GOOD_DIGIT GOOD_DIGITS GOOD_NUMBER GOOD_NUMBERS"},
		{placeNoun, `PLACE PLACES PLACED PLACEMENT PLACEMENTS POSITION POSITIONS POSITIONED POS SPOT SPOTS SLOT SLOTS
			LOCATION LOCATIONS LOCATED ORDER`},
		{inPlace, `GOOD_PLACE GOOD_POSITION GOOD_SPOT EXACT_PLACE EXACT_POSITION EXACT_POSITIONS EXACT_SPOT WHERE_IT_BELONGS
			WHERE_THEY_BELONG WHERE_IT_SHOULD_BE WHERE_THEY_SHOULD_BE`},
		{outOfPlace, `MISPLACED MISPOSITIONED DISPLACED SWAPPED TRANSPOSED ELSEWHERE SOMEWHERE_ELSE OUT_OF_PLACE
			OUT_OF_POSITION OUT_OF_ORDER OUT_OF_ITS_PLACE OUT_OF_THEIR_PLACES OUT_OF_THE_RIGHT_POSITION TO_MOVE BE_MOVED
			NEEDS_MOVING NEED_MOVING NEED_SWAPPING BE_REARRANGED SHOULD_BE_ELSEWHERE SHOULD_BE_SOMEWHERE_ELSE`},
		{good, `RIGHT RIGHTLY RIGHTFUL CORRECT CORRECTLY WELL PROPER PROPERLY PERFECTLY ACCURATE MATCH MATCHES MATCHED
			MATCHING`},
		{bad, "WRONG WRONGLY INCORRECT INCORRECTLY BAD BADLY IMPROPERLY ABSENT"},
		{negation, `NOT ISN'T AREN'T ISNT ARENT DOESN'T DON'T WASN'T WEREN'T NEVER CANNOT CAN'T WITHOUT NON FALSE FORBIDDEN
			EXCLUDING`},
		{nothingWord, "NOTHING NONE OUT BAGEL BAGELS ZILCH"},
		{inSecret, `PRESENT USED INCLUDED APPEAR APPEARS OCCUR OCCURS BELONG BELONGS EXIST EXISTS FOUND CONTAINS COMMON
			SHARED TOTAL IN_THE_CODE IN_THE_SECRET IN_THE_ANSWER IN_THE_COMBINATION IN_THE_PASSWORD IN_THE_NUMBER
			IN_THE_WORD IN_THE_SOLUTION IN_MY_NUMBER IN_MY_CODE IN_MY_WORD IN_IT IN_CODE IN_WORD IN_COMMON PART_OF`},
		{every, "ALL EVERY EACH EVERYTHING COMPLETELY TOTALLY ENTIRELY"},
		{other, "DIFFERENT OTHER ANOTHER ANOTHER_ONE ANOTHER_TWO THE_OTHER MORE FURTHER ADDITIONAL PLUS"},
		{theRest | doubt, "THE_OTHERS THE_REST"},
		{ofWhich, "OF_WHICH OF_THEM OF_THOSE INCLUDING"},
		{only, "ONLY JUST"},
		{andWord, "AND"},
		{butWord, "BUT YET THOUGH ALTHOUGH HOWEVER WHILE"},
		{inWord, "IN AT ON"},
		{partitive, "OF OUT_OF FROM"},
		{copula | filler, "IS ARE WAS WERE"},
		{correction | filler, "SORRY"},
		{filler, `THE AN TO WITH IT ITS IT'S THEY THEY'RE THEIR THEM THESE THOSE THIS THAT THAT'S WHICH THERE THERE'S HERE
			OWN SAME YOU YOUR YOU'VE I I'LL MY HAVE HAS HAD GET GETS GOT GIVES GAVE GIVEN BE BEING BEEN DO DOES WILL EXACTLY
			PRECISELY ALREADY STILL CURRENTLY ALSO TOO AS_WELL NEED NEEDS MUST SIT SITS SITTING STAND STANDS LIE LIES PUT
			SET OCCUPY OCCUPIES AT_ALL PEG PEGS PIN PINS KEY_PEGS COUNT NUM NUMBER_OF HOW_MANY NEXT FINAL THEN NOW SINCE
			AFTER THINK GREAT HELLO AGAIN BOTH SAVED THANKS READY START EXIT QUIT ^C NO_, NO_! NOPE OK OKAY HMM HAHA LOL`},
		{doubt, `MAYBE PERHAPS PROBABLY POSSIBLY MIGHT OR SOME SEVERAL AT_LEAST AT_MOST MORE_THAN FEWER LESS UNSURE NOT_SURE
			NOT_ALL NOT_BOTH`},

		{guessWord | filler, `GUESS GUESSES GUESSED GUESSING CODE TRY TRIED TRYING ATTEMPT INPUT ENTERED PLAYED MOVE
			PROPOSAL ACTION COMBINATION WORD IS_IT HOW_ABOUT WHAT_ABOUT GO_WITH`},
		{clueWord | filler, `CLUE CLUES HINT HINTS RESULT RESULTS FEEDBACK REPLY RESPONSE ANSWER SCORE SCORED SCORES OUTCOME
			OBSERVATION`},
		{turnWord, "TURN TRY ROUND MOVE ATTEMPT GUESS STEP ROW"},
		{amountName, `RATED SCORE LEFT REMAINING CANDIDATES POSSIBILITIES TRIES ATTEMPTS GUESSES GAME LEVEL PUZZLE PLAYER
			SEED ID TIME LINE`},
		{unit, `TURNS TRIES ROUNDS MOVES ATTEMPTS GUESSES CHANCES LIVES POINTS LEFT REMAINING TRY_USED TRIES_USED GUESS_USED
			GUESSES_USED TRY_LEFT GUESS_LEFT ATTEMPT_LEFT ATTEMPT_REMAINING CHANCE SEC SECS SECONDS MIN MINS MINUTE MINUTES
			MS HOURS DAYS YEARS PM O'CLOCK DOLLARS ROWS CANDIDATE CANDIDATES POSSIBLE POSSIBILITY POSSIBILITIES OPTIONS
			SOLUTIONS SECRETS CODES`},
		{secretWord | filler, "SECRET ANSWER SOLUTION TARGET PASSWORD HIDDEN CODE_IS CODE_WAS NUMBER_WAS WORD_WAS IT_WAS"},
		{adviceWord, `COACH POSSIBLE POSSIBILITIES CANDIDATE CANDIDATES SECRETS SUGGEST SUGGESTED SUGGESTION PROVED AVERAGE
			WORDS_FIT WORD_FITS CODE_FITS LISTED_WORD`},
		{winWord, `CONGRATULATIONS CONGRATS WIN WINS WON WINNER VICTORY GOT_IT GUESSED_IT FOUND_IT CRACKED BINGO SOLVED
			UNLOCKED HOMERUN HOME_RUN THAT'S_IT NAILED_IT ACCESS_GRANTED GUESSED_THE GUESSED_MY FOUND_THE FOUND_MY BROKE_THE
			WELL_DONE DID_IT`},
		{exampleWord, `EXAMPLE EXAMPLES E.G FOR_INSTANCE SUCH_AS SKIPPED LESSON_FROM
			LOOK_AT_TURN LOOK_AT_TURNS LOOK_AGAIN MOO_LEARN MOO_PLAY MOO_PUZZLE MOO_REVIEW`},
		{legendWord, `MEANS MEANING INDICATES INDICATE DENOTES STANDS_FOR COUNTS FOR_EACH FOR_EVERY PER WHEN RULES WELCOME
			PLAY GAME`},
		{exampleWord | inference, "IF WOULD SUPPOSE ASSUME ASSUMING"},
		{inference, "SO THEREFORE THUS HENCE WHICH_MEANS THAT_MEANS THIS_MEANS MEANING"},
		{correction, "ACTUALLY I_MEAN I_MEANT CORRECTION OOPS WAIT MY_BAD MY_MISTAKE MAKE_THAT SHOULD_HAVE_BEEN"},
		{rejection, "INVALID NOT_VALID NOT_A_VALID ILLEGAL NO_TRY_WAS_USED"},
		{askWord, "WHAT WHAT'S CAN_YOU"},

		{repeatWord, "REPEAT REPEATED REPEATING DUPLICATE DUPLICATED TWICE MORE_THAN_ONCE"},
		{repeatWord | symbolNoun, "REPEATS REPETITION REPETITIONS DUPLICATES"},
		{distinctWord, "DIFFERENT DISTINCT UNIQUE ONLY_ONCE AT_MOST_ONCE"},
		{allowing, "ALLOW ALLOWED PERMITTED MAY CAN MIGHT POSSIBLE POSSIBLY TRUE YES OK WITH MAY_OR_MAY_NOT"},
		{firstWord, "LEADING FIRST_DIGIT FIRST_NUMBER START_WITH STARTS_WITH STARTING_WITH BEGIN_WITH BEGINS_WITH"},
		{rangeWord, "TO THROUGH ~"},
		{listWord, "ALPHABET AVAILABLE COLORS COLOURS SYMBOLS OPTIONS CHOICES PALETTE FROM BETWEEN"},
	},
}

var chinese = language{
	numbers: []string{
		"零 〇 没有一 沒有一 没一 沒一 无一 無一 没有任何 沒有任何 没有任何一 沒有任何一 没有1个 沒有1個",
		"一", "二 两 兩 俩 倆", "三", "四", "五", "六", "七", "八", "九", "十",
	},
	words: []entry{
		{label | inPlace, "黑 黑色 公牛 完全正确 完全正確 完全对 完全對 完全匹配 个全对 個全對"},
		{label | outOfPlace, "白 白色 母牛 奶牛 乳牛 部分正确 部分正確 部分匹配"},
		{peg, "黑 白 黑色 白色 公牛 母牛"},
		{symbolNoun, "数字 數字 个数字 個數字 数 數 号码 號碼 号 號 数码 數碼 数值 數值 字母 字符 字元 符号 符號 字 码 碼"},
		{symbolNoun | colourNoun, "颜色 顏色"},
		{placeNoun, "位置 位子 地方 顺序 順序 次序 排序"},
		{inPlace, "到位 在位 位置相同 位置一样 位置一樣 位置一致"},
		{outOfPlace, `错位 錯位 别处 別處 位置对调 位置對調 位置颠倒 位置顛倒 位置不准 位置不準 位置不同 位置不一样
			位置不一樣 需要移动 需要移動 换位置 換位置 换个位置 換個位置 位置需要调整 位置需要調整`},
		{good, "对 對 正确 正確 准确 準確 没错 沒錯 无误 無誤 命中 猜中 猜对 猜對 中了 全中 符 相符 符合 吻合 匹配"},
		{bad, "错 錯 放错 放錯 错误 錯誤 有误 有誤 猜错 猜錯"},
		{negation, "不 没 沒 没有 沒有 未 非 无 無 禁止 不可 不可以 不能 不允许 不允許 不得"},
		{nothingWord, "无 無 没有 沒有"},
		{inSecret, "存在 包含 含 含有 出现 出現 在密码 在密碼 在答案 在其中 在内 在內 在里面 在裡面"},
		{every, "都 全 全部 全都 均 皆 所有 完全 统统 統統 通通"},
		{other, "别的 別的 不同 另 另外 另有 还有 還有"},
		{theRest | doubt, "其余 其餘 其他 其它 剩下"},
		{ofWhich, "其中 当中 當中"},
		{only, "只 仅 僅"},
		{andWord, "和 与 與 及 跟 且 而且 并且 並且 并 並 而 同时 同時"},
		{butWord, "但 但是 可是 不过 不過 却 卻 只是 然而 可惜"},
		{inWord, "在 于 於 处于 處於 位于 位於"},
		{correction | filler, "抱歉 不好意思 对不起 對不起"},
		{filler, `几 幾 个 個 个数 個數 数量 數量 枚 位 颗 顆 有 了 的 是 为 為 这 這 这些 這些 此 该 該 它 它们 它們 其 也
			亦 要 需要 你 您 我 放 摆 擺 放置 排 处 處 上 中 里 裡 裏 里面 裡面 恰 恰好 正好 刚好 剛好 共 总共 總共 一共
			任何 密码 密碼 得 啦 哦 喔 呢 啊 虽然 雖然 一下 一起 一定`},
		{doubt, "可能 也许 也許 或 或者 大概 好像 至少 至多 最多 最少 吗 嗎 不全 不都 不完全"},

		{guessWord | filler, "猜 猜测 猜測 试 試 试试 試試 尝试 嘗試 输入 輸入"},
		{clueWord | filler, "结果 結果 线索 線索 提示 条件 條件 反馈 反饋 回馈 回饋 回答"},
		{turnWord, "第 回合 轮次 輪次 序号 序號"},
		{amountName, "剩 还剩 還剩 剩余 剩餘 次数 次數 得分 难度分 難度分 玩家"},
		{unit, `次 轮 輪 回合 步 点 點 元 块 塊 岁 歲 种 種 组 組 小时 小時 分 秒 路 个中 個中 个数中 個數中 个数字中
			個數字中 个号码中 個號碼中`},
		{secretWord | filler, "答案 谜底 謎底 密码是 密碼是 密码为 密碼為"},
		{adviceWord, "教练 教練 看看第 建议 建議 候选 候選 可能的 平均 单词符合 單字符合 符合全部 符合所有 符合这些 符合這些 这样的单词 這樣的單字"},
		{winWord, "恭喜 答对 答對 赢了 贏了 胜利 勝利 获胜 獲勝 破解成功 解锁成功 解鎖成功"},
		{exampleWord, "例如 比如 举例 舉例 示例 範例 跳过 跳過 略過 看看第 值得再想想"},
		{legendWord, "表示 代表 规则 規則 游戏 遊戲 玩 欢迎 歡迎 标题 標題"},
		{exampleWord | inference, "如果 假设 假設 假如 若"},
		{inference, "所以 因此 说明 說明 可见 可見 既然 矛盾"},
		{correction, "更正 说错了 說錯了 打错了 打錯了 看错了 看錯了 应该是 應該是 其实是 其實是"},
		{rejection, "无效 無效 不合法 输入有误 輸入有誤 输入错误 輸入錯誤 重新输入 重新輸入 这次不算 這次不算"},
		{askWord, "请问 請問"},

		{repeatWord | symbolNoun, "重复 重複 重覆"},
		{distinctWord, "不同 不相同 互异 互異 相异 相異 不一样 不一樣"},
		{allowing, "可 可以 允许 允許 能 可能"},
		{firstWord, "首位 第一位 开头 開頭 打头 最高位 千位"},
		{rangeWord, "到 至"},
		{listWord, "可选 可選 可用 颜色 顏色"},
	},
}

// others has the names of the counts in Japanese, Korean, Russian, Spanish, French and German.
var others = language{
	numbers: []string{"NINGUNA", "UNA UNO", "DOS", "TRES", "CUATRO"},
	words: []entry{
		{label | inPlace, `ヒット イート 스트라이크 Б БЫК БЫКА БЫКОВ БЫКИ FIJA FIJAS TORO TOROS FAMA FAMAS MUERTO MUERTOS
			TAUREAU TAUREAUX BIEN_PLACÉ BIEN_PLACÉS NOIR NOIRS BULLE BULLEN SCHWARZ SCHWARZE`},
		{label | outOfPlace, `ブロー バイト 볼 К КОРОВА КОРОВЫ КОРОВ КОРОВУ PICA PICAS VACA VACAS TOQUE TOQUES HERIDO
			HERIDOS VACHE VACHES MAL_PLACÉ MAL_PLACÉS BLANC BLANCS KUH KÜHE WEIß WEIßE WEISS`},
		{peg, "ヒット イート ブロー バイト 스트라이크 볼 БЫК КОРОВА FIJA PICA"},
		{nothingWord, "낫싱 아웃 НИЧЕГО NADA"},
		{andWord, "И Y ET UND"},
		{filler, "개 TIENES"},
		{guessWord | turnWord, "ХОД INTENTO ESSAI VERSUCH"},
		{unit, "回目 회 번째"},
		{winWord, "正解 おめでとう 정답입니다 홈런 맞혔 맞히셨 축하 ПОБЕДА УГАДАЛИ GANASTE GAGNÉ GEWONNEN"},
		{repeatWord | symbolNoun, "중복"},
		{negation, "なし 없는 없이 불가"},
		{allowing, "あり 허용"},
	},
}

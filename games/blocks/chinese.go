package blocks

import "github.com/runecade/runecade/term/cell"

func chinese() cell.Catalog {
	return cell.Catalog{
		"Blocks":                           "方块",
		"Stack the pieces, clear the rows": "堆叠方块，消除整行",

		"Fill a row to clear it. One to four rows score 100, 300, 500 or 800, times the level. If the stack reaches the top, you lose.":   "填满一行即可消除。一次消除一至四行，分别得 100、300、500、800 分，再乘以等级。方块堆到顶端则游戏结束。",
		"The shadow shows where the piece will land. Hold keeps a piece for later, once a drop.":                                          "影子标出方块的落点。暂存可以把方块留到以后再用，每块限用一次。",
		"Turn a T into a tight slot for a T-spin. Fours and T-spins back to back score half as much again. Clears in a row make a combo.": "把 T 形方块旋入窄槽即为 T 旋。接连打出四消或 T 旋（背靠背），得分多加一半。连续消行形成连击。",
		"In versus, big clears send garbage, or cancel what the red meter has coming.":                                                    "对战时，一次消除多行可向对手发送垃圾行，或抵消红色槽中即将到来的垃圾行。",

		"Key releases work here: held moves repeat by DAS and ARR.":   "此终端能报告按键松开：按住即按 DAS 和 ARR 连移。",
		"No key releases here: a tap is one step. Use the wall keys.": "此终端不报告按键松开：按一下移一格，可用靠墙键。",

		"Marathon": "马拉松", "MARATHON": "马拉松",
		"Sprint": "竞速", "SPRINT": "竞速",
		"Ultra": "限时", "ULTRA": "限时",
		"Dig": "挖掘", "DIG": "挖掘",
		"Relaxed": "休闲", "RELAXED": "休闲",
		"Versus": "对战",

		"Fifteen levels, ever faster. Then go on, if you dare.": "十五个等级，越来越快。通关后还可继续挑战。",
		"Clear 40 lines as fast as you can.":                    "以最快速度消除 40 行。",
		"Score all you can in two minutes.":                     "两分钟内争取最高分。",
		"Dig through ten rows of garbage, against the clock.":   "争分夺秒，挖穿十行垃圾行。",
		"Endless, and never too fast.":                          "没有终点，也不会太快。",
		"Bury your rival in garbage. First to two rounds wins.": "用垃圾行压垮对手，先赢两局者胜。",

		"Rival": "对手", "easy": "简单", "normal": "普通", "hard": "困难",

		"Repeat delay (DAS)":        "连移延迟（DAS）",
		"Repeat interval (ARR)":     "连移间隔（ARR）",
		"Soft drop (60 is instant)": "软降倍速（60 为瞬降）",
		"{} ms":                     "{} 毫秒",
		"{}x":                       "{} 倍",

		"Move left": "左移", "Move right": "右移", "Soft drop": "软降", "Hard drop": "硬降",
		"Turn right": "顺时针旋转", "Turn left": "逆时针旋转", "Half turn": "旋转半圈", "Hold": "暂存",
		"Left wall": "靠左墙", "Right wall": "靠右墙", "To the floor": "降到底",
		"Go on after 15": "通关后继续", "Stop after 15": "通关后结束",
		"move": "移动", "turn": "旋转", "drop": "硬降", "hold": "暂存", "soft": "软降", "wall": "靠墙",

		"HOLD": "暂存", "NEXT": "预览",
		"Score": "得分", "Best": "最佳", "Level": "等级", "Lines": "行数", "Time": "时间", "To go": "剩余",
		"Pieces/s": "每秒块数", "Faults": "多余操作", "Fours": "四消", "T-spins": "T 旋",
		"Best combo": "最高连击", "Pieces": "块数", "Sent": "攻击", "Stack": "堆高",
		"Pieces a second": "每秒块数", "Finesse faults": "多余操作", "Four-line clears": "四消次数",
		"Rounds won": "胜局", "Rounds lost": "负局", "Garbage sent": "发送垃圾行",

		"SINGLE": "单消", "DOUBLE": "双消", "TRIPLE": "三消", "FOUR LINES": "四消",
		"T-SPIN": "T 旋", "T-SPIN SINGLE": "T 旋单消", "T-SPIN DOUBLE": "T 旋双消", "T-SPIN TRIPLE": "T 旋三消",
		"MINI T-SPIN": "迷你 T 旋", "MINI T-SPIN SINGLE": "迷你 T 旋单消", "MINI T-SPIN DOUBLE": "迷你 T 旋双消",
		"BACK-TO-BACK": "背靠背", "B2B": "背靠背", "COMBO {}": "{} 连击", "PERFECT CLEAR": "全消",
		"LEVEL {}": "等级 {}", "NEW BEST": "新纪录", "{} sent": "攻击 {} 行", "{}k": "{}k", "{}M": "{}M",

		"ROUND {}": "第 {} 局", "GO!": "开始！",
		"MARATHON WON": "马拉松通关", "Go on, faster?": "加速继续挑战？", "{} yes   {} no": "{} 继续   {} 结束",
		"FINISHED": "完成", "GAME OVER": "游戏结束", "TIME'S UP": "时间到",
		"WINNER": "获胜", "ROUND WON": "本局获胜", "TOPPED OUT": "触顶出局", "RESIGNED": "认输", "DRAW": "平局",
	}
}

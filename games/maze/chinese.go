package maze

import "github.com/runecade/runecade/term/cell"

func chinese() cell.Catalog {
	return cell.Catalog{
		"Maze":                            "迷宫",
		"Eat the dots, outwit the ghosts": "吃光豆子，智斗幽灵",

		"Steer Nib to every dot. Press a turn early: it is kept until the way opens, and cutting the corner gains ground.":                                              "带小啄吃光所有豆子。转向可以提前按：一到路口就会转过去，抄近角还能甩开幽灵。",
		"Ember follows you, Vesper aims ahead of you, Rime closes in from the other side, and Tuck shies away when near. Now and then they all make for their corners.": "余烬紧追不舍，暮星堵你的去路，白霜从另一侧包抄，躲躲一靠近就退缩。它们不时会各自散回角落。",
		"A big dot scares them: eat them for 200, 400, 800 and 1,600 before they stop flashing. Tunnels slow only ghosts.":                                              "大豆子能吓住幽灵：趁闪烁结束前吃掉它们，依次得 200、400、800 和 1,600 分。隧道只会拖慢幽灵。",
		"Fruit comes twice a level. You win an extra life at 10,000 points.":                                                                                            "每关会出现两次水果。达到 10,000 分奖励一条命。",

		"Arcade": "街机",
		"Six mazes in turn, and ghosts that keep getting faster": "六座迷宫轮流登场，幽灵越来越快",
		"Random":                     "随机",
		"A new maze for every level": "每关都是一座新迷宫",
		"Study":                      "研究",
		"See each ghost's mode, target and next turns": "查看每个幽灵的状态、目标和接下来的转向",
		"Ghost quirk": "幽灵瞄准偏差",
		"on":          "开",
		"off":         "关",

		"Go up":    "向上",
		"Go left":  "向左",
		"Go down":  "向下",
		"Go right": "向右",
		"steer":    "转向",

		"MAZE":             "迷宫",
		"GHOSTS":           "幽灵",
		"Score":            "得分",
		"Best":             "最佳",
		"NEW BEST":         "新纪录",
		"Lives":            "生命",
		"Level":            "关卡",
		"Map":              "地图",
		"Fruit":            "水果",
		"Dots left":        "剩余豆子",
		"Wave":             "阶段",
		"READY":            "准备",
		"LEVEL {} CLEARED": "第 {} 关完成",
		"GAME OVER":        "游戏结束",
		"+{} LIFE":         "+{} 条命",

		"Ember":       "余烬",
		"Vesper":      "暮星",
		"Rime":        "白霜",
		"Tuck":        "躲躲",
		"follows you": "紧追不舍",
		"aims ahead":  "堵住去路",
		"closes in":   "侧面包抄",
		"shies away":  "靠近就躲",
		"chase":       "追击",
		"scatter":     "分散",
		"raging":      "狂暴",
		"scared":      "受惊",
		"eaten":       "被吃",
		"waiting":     "等待",
		"leaving":     "出门",

		"Mazes cleared": "完成迷宫",
		"Dots eaten":    "吃掉豆子",
		"Ghosts eaten":  "吃掉幽灵",
		"Fruit eaten":   "吃掉水果",
	}
}

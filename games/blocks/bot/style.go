package bot

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
)

// The strengths of a rival.
const (
	Easy   = "easy"
	Normal = "normal"
	Hard   = "hard"
)

// style is how well and how fast the bot plays.
type style struct {
	pieceTicks   int // from one drop to the next, on average
	keyTicks     int // between keys
	usesHold     bool
	dropsOnly    bool // it does not know that a piece can be tucked under another
	lookahead    int  // how many placements are tried with the next piece
	buildTo      int  // the height up to which it builds for four lines
	mistakeOneIn int  // it takes the second-best placement once in so many; 0 is never
}

// neverBuild is a buildTo below any stack.
const neverBuild = -1

// playerStyle is what a player of a skill knows of the game. [core.Human] slows it down.
func playerStyle(mode rules.Mode, skill core.Skill) style {
	s := style{pieceTicks: 32, keyTicks: 5}
	switch skill {
	case core.Novice:
		s.dropsOnly, s.buildTo = true, neverBuild
	case core.Average:
		s.usesHold, s.buildTo = true, 8
	case core.Expert:
		s.usesHold, s.lookahead, s.buildTo = true, 5, 11
	}
	if mode == rules.Dig {
		s.buildTo = neverBuild
		if skill == core.Expert {
			s.lookahead = 8
		}
	}
	return s
}

func rivalStyle(strength string) style {
	switch strength {
	case Easy:
		return style{pieceTicks: 110, keyTicks: 14, buildTo: neverBuild, mistakeOneIn: 5}
	case Hard:
		return style{pieceTicks: 23, keyTicks: 3, usesHold: true, lookahead: 8, buildTo: 11}
	}
	return style{pieceTicks: 54, keyTicks: 8, usesHold: true, buildTo: 8, mistakeOneIn: 25}
}

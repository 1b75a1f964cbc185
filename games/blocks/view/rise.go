package view

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// warningTicks is how long before a row rises by the clock its warning turns red.
const warningTicks = core.Second

// drawNextRise grows the row that the clock will bring along the floor, with a gap at its hole.
// It rises when it reaches the far wall.
func (v *view) drawNextRise(w *well) {
	if !v.state.Rising() || !w.inPlay || w.layout.floor == 0 || w.layout.arrangement == cabinet {
		return
	}
	left, _ := v.state.NextRise()
	style := cell.Style{FG: cell.Orange, BG: w.trim.well}
	if left <= warningTicks {
		style.FG = cell.Red
	}
	field := scene.BoxOf(w.board.well)
	for x := range v.riseColumns() {
		block := scene.Box{X: field.X + float64(x*w.layout.size), Y: field.Y + field.H, W: float64(w.layout.size), H: 2}
		if x == v.state.NextHole() {
			fillGlyphs(&w.Layer, block, " ", style)
		} else {
			fillGlyphs(&w.Layer, block, "▒#", style)
		}
	}
}

// riseColumns returns how far that row has grown.
func (v *view) riseColumns() int {
	left, whole := v.state.NextRise()
	return min(rules.Width*(whole-left)/whole+1, rules.Width)
}

// idleWhileRising returns the ticks until that row is worth drawing again.
func (v *view) idleWhileRising() int {
	if !v.state.Rising() {
		return core.Never
	}
	left, whole := v.state.NextRise()
	nextColumn := (v.riseColumns()*whole+rules.Width-1)/rules.Width - (whole - left)
	nextSecond := (left-1)%core.Second + 1
	return max(min(nextColumn, nextSecond), 1)
}

// suddenDeathIsNew reports whether a match's sudden death has only just begun.
func (v *view) suddenDeathIsNew() bool {
	s := v.state
	return s.Mode.IsMatch() && s.Rising() && s.RoundTime() < s.Tuning.Rise.After*core.Second+bannerTicks
}

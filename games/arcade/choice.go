package arcade

import (
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
)

// choice is what the player has picked for one game: a mode and its options and,
// in the menu, a level and a map.
type choice struct {
	game    *games.Game
	mode    int
	options map[string]string
	levels  map[string]int // by mode; the furthest reached, until the player picks
	maps    []core.File
	mapAt   int // counted from 1; 0 is the mode's own
}

func newChoice(game *games.Game) *choice {
	c := &choice{game: game, options: map[string]string{}, levels: map[string]int{}}
	for _, mode := range game.Rules.Latest().Modes {
		for _, o := range mode.Options {
			c.options[o.Name] = o.Default
		}
	}
	return c
}

// setMode chooses a mode by name or, for "", the game's first.
func (c *choice) setMode(name string) (changed bool) {
	was := c.mode
	c.mode = max(slices.IndexFunc(c.game.Rules.Latest().Modes, func(m core.Mode) bool { return m.Name == name }), 0)
	return c.mode != was
}

func (c *choice) current() core.Mode { return c.game.Rules.Latest().Modes[c.mode] }

func (c *choice) level() int { return max(min(c.levels[c.current().Name], c.current().MaxLevel), 1) }

func (c *choice) takesMap() bool { return len(c.maps) > 0 && !c.current().NoMaps }

func (c *choice) launch() Launch {
	wishes := core.Setup{Mode: c.current().Name, Level: c.level(), Options: map[string]string{}}
	for _, o := range c.current().Options {
		wishes.Options[o.Name] = c.options[o.Name]
	}
	if c.takesMap() && c.mapAt > 0 {
		wishes.Map = &c.maps[c.mapAt-1]
	}
	return Launch{Game: c.game, Wishes: wishes}
}

// The items below call changed after each step.

func (c *choice) modeItem(s *Session, changed func()) item {
	return item{label: s.say("Mode"), value: s.sayOf(c.game, c.game.Modes[c.current().Name].Title), step: func(by int) {
		c.mode = cycle(c.mode, by, len(c.game.Rules.Latest().Modes))
		changed()
	}}
}

func (c *choice) optionItems(s *Session, changed func()) []item {
	var items []item
	for _, o := range c.current().Options {
		value := c.options[o.Name]
		items = append(items, item{label: s.sayOf(c.game, c.game.Options[o.Name].Label), value: s.sayOf(c.game, c.game.Options[o.Name].Value(value)), step: func(by int) {
			c.options[o.Name] = o.Values[cycle(slices.Index(o.Values, value), by, len(o.Values))]
			changed()
		}})
	}
	return items
}

// startItems are everything but the mode that can be chosen before a run.
func (c *choice) startItems(s *Session, changed func()) []item {
	var items []item
	if mode := c.current(); mode.MaxLevel > 1 {
		items = append(items, item{label: s.say("Start level"), value: s.say("{}", c.level()), step: func(by int) {
			c.levels[mode.Name] = 1 + cycle(c.level()-1, by, mode.MaxLevel)
			changed()
		}})
	}
	items = append(items, c.optionItems(s, changed)...)
	if c.takesMap() {
		name := s.say("Standard")
		if c.mapAt > 0 {
			name = s.look(nil).Truncate(c.maps[c.mapAt-1].Name, stepperWidth)
		}
		items = append(items, item{label: s.say("Map"), value: name, step: func(by int) {
			c.mapAt = cycle(c.mapAt, by, len(c.maps)+1)
			changed()
		}})
	}
	return items
}

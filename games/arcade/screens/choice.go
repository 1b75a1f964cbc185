package screens

import (
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/ui"
)

// Choice is what the player has picked for one game: a mode, and its start level and options.
type Choice struct {
	Game *games.Game
	// Levels holds the start level of each mode for which it is not 1.
	Levels map[string]int
	// Reached, if set, holds the furthest level at which each campaign may start.
	Reached map[string]int
	// Played has tables whose options are offered too, since some values can only be typed.
	Played []runs.Table

	mode    int
	seats   int // 0 until the player chooses
	skill   core.Skill
	options map[string]string // those that differ from their defaults
}

// NewChoice returns the choice of a game's defaults.
func NewChoice(game *games.Game) *Choice {
	return &Choice{Game: game, Levels: map[string]int{}, skill: record.UsualSkill, options: map[string]string{}}
}

func (c *Choice) modes() []core.Mode { return c.Game.Rules.Latest().Modes }

// Mode returns the chosen mode.
func (c *Choice) Mode() core.Mode { return c.modes()[c.mode] }

// SetMode chooses a mode by name or, if there is none, the game's first.
func (c *Choice) SetMode(name string) {
	c.mode = max(slices.IndexFunc(c.modes(), func(m core.Mode) bool { return m.Name == name }), 0)
}

// SetTable makes the choice that is played for a table.
func (c *Choice) SetTable(table runs.Table) {
	c.SetMode(table.Mode)
	c.Levels[table.Mode] = table.StartLevel
	c.options = table.OptionValues()
}

func (c *Choice) level() int { return max(min(c.Levels[c.Mode().Name], c.lastLevel()), 1) }

func (c *Choice) lastLevel() int {
	if mode := c.Mode(); mode.Campaign && c.Reached != nil {
		return max(c.Reached[mode.Name], 1)
	}
	return c.Mode().MaxLevel
}

func (c *Choice) seatCount() int {
	if mode := c.Mode(); c.seats < max(mode.MinSeats, 1) || c.seats > mode.MaxSeats {
		return mode.UsualSeats()
	}
	return c.seats
}

func (c *Choice) valueOf(option core.Option) string {
	if value := c.options[option.Name]; option.Check(value) == nil {
		return value
	}
	return option.Default
}

func (c *Choice) valuesOf(option core.Option) []string {
	values := slices.Clone(option.Values)
	for _, table := range c.Played {
		value := table.OptionValues()[option.Name]
		if table.Game == c.Game.Name && option.Check(value) == nil && !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return values
}

// Request returns the request for a run of the choice.
func (c *Choice) Request() runs.Request {
	setup := core.Setup{Mode: c.Mode().Name, Seats: c.seatCount(), Level: c.level(), Options: map[string]string{}}
	for _, option := range c.Mode().Options {
		setup.Options[option.Name] = c.valueOf(option)
	}
	return runs.Request{Rules: c.Game.Rules.Latest(), Setup: setup, Skill: new(c.skill)}
}

// ModeItem returns the row that changes the mode, and then calls changed.
func (c *Choice) ModeItem(sh *shell.Shell, changed func()) ui.Item {
	return ui.Item{Label: sh.Say("Mode"), Value: sh.SayOf(c.Game, c.Game.Modes[c.Mode().Name].Title), Step: func(by int) {
		c.mode = ui.Cycle(c.mode, by, len(c.modes()))
		changed()
	}}
}

// BotItems returns the rows that change how many play a match, and how well its bots do.
func (c *Choice) BotItems(sh *shell.Shell) []ui.Item {
	var items []ui.Item
	mode := c.Mode()
	if mode.MaxSeats > mode.MinSeats {
		items = append(items, ui.Item{Label: sh.Say("Players"), Value: sh.Say("{}", c.seatCount()), Step: func(by int) {
			c.seats = mode.MinSeats + ui.Cycle(c.seatCount()-mode.MinSeats, by, mode.MaxSeats-mode.MinSeats+1)
		}})
	}
	if c.Game.TakesSkill(mode) {
		items = append(items, ui.Item{Label: sh.Say("Bot skill"), Value: sh.Say(SkillName(c.skill)), Step: func(by int) {
			c.skill = core.Skill(ui.Cycle(int(c.skill), by, len(core.Skills())))
		}})
	}
	return items
}

func (c *Choice) levelItem(sh *shell.Shell, changed func()) ui.Item {
	item := ui.Item{Label: sh.Say("Start level"), Value: sh.Say("{}", c.level()), Step: func(by int) {
		c.Levels[c.Mode().Name] = 1 + ui.Cycle(c.level()-1, by, c.lastLevel())
		changed()
	}}
	if name := c.Game.LevelName(c.Mode(), c.level()); name != "" {
		item.Label = sh.SayOf(c.Game, "Level")
		item.Value = sh.Look(nil).Truncate(sh.SayOf(c.Game, name), ui.StepperWidth)
	}
	return item
}

// OptionItems returns the rows that change the start level and the options.
func (c *Choice) OptionItems(sh *shell.Shell, changed func()) []ui.Item {
	var items []ui.Item
	mode := c.Mode()
	if mode.MaxLevel > 1 {
		items = append(items, c.levelItem(sh, changed))
	}
	for _, option := range mode.Options {
		text, value := c.Game.Options[option.Name], c.valueOf(option)
		items = append(items, ui.Item{Label: sh.SayOf(c.Game, text.Label), Value: sh.SayOf(c.Game, text.Value(value)), Step: func(by int) {
			values := c.valuesOf(option)
			c.options[option.Name] = values[ui.Cycle(slices.Index(values, value), by, len(values))]
			changed()
		}})
	}
	return items
}

package games

import (
	"cmp"
	"maps"
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

// ModeText describes a mode.
type ModeText struct {
	Title cell.Msg
	Blurb cell.Msg // at most two lines of 32 columns
	// Help, if set, takes the place of the game's.
	Help []cell.Msg
	// TakesPastes starts a new run on any map that is pasted during play.
	TakesPastes bool
	// Chart has the results show the score over time, beside that of the player's best run.
	Chart bool
	// Pace gives the view the player's best run, through [Host.BestRun].
	Pace bool
	// Worlds divides a campaign's levels, in order, for its map.
	Worlds []World
	// Levels, if set, has the title of each level, from level 1. A mode that is no
	// campaign is then played, and ranked, by title instead of by number.
	Levels []cell.Msg
	// SkillOption names an option that says how well a match's bots play, in place of their skill.
	// Its values go from weakest to strongest, and the skills are its default and those on either side.
	SkillOption string
	// Standing names the figure that a match's results show beside each player, in place of the score.
	Standing string
	// HasLevels shows the level among the results of a mode that always starts at level 1.
	HasLevels bool
}

// World is a stretch of a campaign. Its last level is a boss.
type World struct {
	Title  cell.Msg
	Color  cell.Color // a role, such as cell.Green
	Levels int
}

// OptionText describes an option.
type OptionText struct {
	Label cell.Msg
	// Blurb, if set, explains the option in the menu and in help, in at most two lines of 32 columns.
	Blurb cell.Msg
	// Values has the words for those values that are not numbers.
	Values map[string]cell.Msg
}

// Value returns how a value of the option is shown.
func (o OptionText) Value(value string) cell.Msg { return cmp.Or(o.Values[value], cell.Msg(value)) }

// FigureText describes one of the figures of an outcome.
type FigureText struct {
	Label  cell.Msg
	Format cell.Msg // "{}" if empty
}

// Figure is a number, ready to be shown.
type Figure struct {
	Label, Format cell.Msg
	Value         int
}

// LevelTitle returns the title of a mode's level, or "" if it has none.
func (t ModeText) LevelTitle(level int) cell.Msg {
	if level < 1 || level > len(t.Levels) {
		return ""
	}
	return t.Levels[level-1]
}

// LevelName returns the title that stands instead of a level's number, or "" if the number is
// shown, as it is in a campaign.
func (g *Game) LevelName(mode core.Mode, level int) cell.Msg {
	if mode.Campaign {
		return ""
	}
	return g.Modes[mode.Name].LevelTitle(level)
}

// Describe returns an outcome's score, its level if that says anything, and its figures apart
// from rates. The one that ranks the mode comes first; where that is a time, the score comes last.
func (g *Game) Describe(mode core.Mode, outcome core.Outcome) []Figure {
	var time, others []Figure
	if mode.Campaign || g.Modes[mode.Name].HasLevels || mode.MaxLevel > 1 && g.LevelName(mode, outcome.Level) == "" {
		others = append(others, Figure{"Level", "{}", outcome.Level})
	}
	for _, f := range outcome.Figures {
		switch {
		case f.IsRate:
		case mode.Ranking.IsTimed() && f.Name == "time":
			time = append(time, g.figure(f.Name, f.Value))
		default:
			others = append(others, g.figure(f.Name, f.Value))
		}
	}
	score := []Figure{{"Score", "{}", outcome.Score}}
	if time != nil {
		return slices.Concat(time, others, score)
	}
	return slices.Concat(score, others)
}

// Rates returns those figures of an outcome that are rates.
func (g *Game) Rates(outcome core.Outcome) (rates []Figure) {
	for _, f := range outcome.Figures {
		if f.IsRate {
			rates = append(rates, Figure{g.Figures[f.Name].Label, "{h}", f.Value})
		}
	}
	return rates
}

// WithSkill returns a mode's options, with the one that stands for its bots' skill set, if it has one.
func (t ModeText) WithSkill(mode core.Mode, options map[string]string, skill core.Skill) map[string]string {
	all := map[string]string{}
	maps.Copy(all, options)
	for _, option := range mode.Options {
		if option.Name == t.SkillOption {
			all[option.Name] = option.Values[slices.Index(option.Values, option.Default)+int(skill)-int(core.Average)]
		}
	}
	return all
}

// TakesSkill reports whether a mode has bots for rivals, which go by a skill and not by an option.
func (g *Game) TakesSkill(mode core.Mode) bool {
	return mode.IsMatch() && g.Modes[mode.Name].SkillOption == ""
}

// Standing returns the figure that a match's results show beside a player.
func (g *Game) Standing(mode core.Mode, outcome core.Outcome) Figure {
	if name := g.Modes[mode.Name].Standing; name != "" {
		return g.figure(name, outcome.Figure(name))
	}
	return Figure{"Score", "{}", outcome.Score}
}

func (g *Game) figure(name string, value int) Figure {
	text := g.Figures[name]
	return Figure{text.Label, cmp.Or(text.Format, "{}"), value}
}

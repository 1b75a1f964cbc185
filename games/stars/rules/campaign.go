package rules

import (
	"fmt"
	"strings"

	"github.com/runecade/runecade/games/core"
)

// Campaign is the tuning of the Levels mode. Every record carries its own.
type Campaign struct {
	BombGroup   int // a group of this size or more earns a bomb
	ShuffleLeft int // ending a board with this many stars or fewer earns a shuffle
	MaxItems    int // of each kind
	Levels      []Level
}

// Level is one board of a Campaign.
type Level struct {
	Target int // the total score that passes it
	Colors int
}

const (
	campaignFile = "levels"
	itemsFormat  = "bomb %d shuffle %d hold %d\n"
	levelFormat  = "%d %d\n"

	maxLevels = 99
	maxItems  = 9
	maxTarget = 100_000_000
)

// File returns the campaign as a file for a set-up.
func (c *Campaign) File() core.File {
	text := fmt.Appendf(nil, itemsFormat, c.BombGroup, c.ShuffleLeft, c.MaxItems)
	for _, level := range c.Levels {
		text = fmt.Appendf(text, levelFormat, level.Target, level.Colors)
	}
	return core.File{Name: campaignFile, Text: string(text)}
}

func readCampaign(setup core.Setup) (Campaign, error) {
	text, err := setup.File(campaignFile)
	if err != nil {
		return Campaign{}, err
	}
	var c Campaign
	items, levels, _ := strings.Cut(text, "\n")
	_, err = fmt.Sscanf(items, itemsFormat, &c.BombGroup, &c.ShuffleLeft, &c.MaxItems)
	if err != nil || !within(c.BombGroup, 0, MaxSize*MaxSize) || !within(c.ShuffleLeft, 0, MaxSize*MaxSize) ||
		!within(c.MaxItems, 0, maxItems) {
		return Campaign{}, core.Errorf("the level table must start with its items, at most %d of a kind", maxItems)
	}
	if !within(strings.Count(levels, "\n"), 1, maxLevels) {
		return Campaign{}, core.Errorf("the level table must have 1 to %d levels", maxLevels)
	}
	for line := range strings.Lines(levels) {
		var level Level
		_, err := fmt.Sscanf(line, levelFormat, &level.Target, &level.Colors)
		if err != nil || !within(level.Target, 0, maxTarget) || !within(level.Colors, 2, MaxColors) {
			return Campaign{}, core.Errorf("level %d must have a target up to %d, and 2 to %d colours",
				len(c.Levels)+1, maxTarget, MaxColors)
		}
		c.Levels = append(c.Levels, level)
	}
	return c, nil
}

func within(n, least, most int) bool { return n >= least && n <= most }

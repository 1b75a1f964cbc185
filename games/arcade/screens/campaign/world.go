package campaign

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/term/cell"
)

// world is one page of the map. It is a plain value, since it is also the key of its backdrop.
type world struct {
	title       cell.Msg // "" if the game names no worlds
	color       cell.Color
	index       int
	first, last int // levels
	hasBoss     bool
	isFinal     bool
}

func (w world) levels() int { return w.last - w.first + 1 }

// worldsOf returns a campaign's worlds or, if it names none, its levels in pages of equal length.
func worldsOf(text games.ModeText, levels int) []world {
	given := text.Worlds
	if len(given) == 0 {
		const longestPage = 12
		colors := [...]cell.Color{cell.Green, cell.Orange, cell.Cyan, cell.Purple}
		levels = max(levels, 1)
		pages := (levels + longestPage - 1) / longestPage
		for i := range pages {
			given = append(given, games.World{Color: colors[i%len(colors)], Levels: levels*(i+1)/pages - levels*i/pages})
		}
	}
	worlds, first := make([]world, len(given)), 1
	for i, w := range given {
		worlds[i] = world{
			title: w.Title, color: w.Color, index: i, first: first, last: first + w.Levels - 1,
			hasBoss: len(text.Worlds) > 0, isFinal: i == len(given)-1,
		}
		first += w.Levels
	}
	return worlds
}

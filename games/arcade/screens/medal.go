package screens

import (
	"github.com/runecade/runecade/games/medal"
	"github.com/runecade/runecade/term/cell"
)

// TierColor returns the colour in which a medal of a tier is named.
func TierColor(tier medal.Tier) cell.Color {
	return [...]cell.Color{medal.Bronze: cell.Orange, medal.Silver: cell.Text, medal.Gold: cell.Yellow}[tier]
}

package view

import "github.com/runecade/runecade/term/cell"

// Titles has the titles of the shipped mazes by name, since a maze's file holds none.
var Titles = map[string]cell.Msg{
	"arbor": "Arbor", "bastion": "Bastion", "canal": "Canal", "dunes": "Dunes", "foundry": "Foundry", "lantern": "Lantern",
}

// titleOf leaves the name of any other maze as it is.
func titleOf(c cell.Canvas, name string) string {
	if title, shipped := Titles[name]; shipped {
		return c.T(title)
	}
	return name
}

package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/term/cell"
)

// world is the scenery of a level.
type world struct {
	// title and color are for the campaign's map, and headline greets the player.
	title, headline cell.Msg
	color           cell.Color
	// The ground is mottled with patch, and darkens towards the edges of the window.
	ground, patch tone
	// Kerbs, roofs and bridges are built of stone, in three shades.
	stoneLit, stone, stoneDark tone
	// The groove has a floor, and one wall that catches the light.
	floor, wall tone
	// pool is what the shooter sits in.
	pool tone
	// border grows in from the edges of the window, and props lie wherever the track
	// leaves room.
	border prop
	props  []prop
}

// prop is a kind of thing that is strewn over a world.
type prop struct {
	paint       func(p pen, dark, light cell.Color)
	dark, light tone
	size        float64 // its radius in balls
	// tries is how many places are tried on an area as large as the field.
	tries int
}

var worlds = [...]world{
	{
		title: "The Jungle", headline: "THE JUNGLE", color: cell.Green,
		ground: tone{0x17452c, 0x005f00, cell.Back}, patch: tone{full: 0x24592c},
		stoneLit: tone{0xc4ab72, 0xd7af87, cell.Dim}, stone: tone{0x937a4c, 0xaf875f, cell.Line},
		stoneDark: tone{0x5e4c2f, 0x875f00, cell.Line},
		floor:     tone{0x20170f, 0x1c1c1c, cell.Surface}, wall: tone{0x44321d, 0x3a3a3a, cell.Back},
		pool:   tone{0x0f4f5c, 0x005f87, cell.Back},
		border: prop{paint: paintFern, dark: tone{0x1c6336, 0x008700, 0}, light: tone{0x35904a, 0x00af00, 0}, size: 2.3},
		props: []prop{
			{paintFern, tone{0x1c6336, 0x008700, 0}, tone{0x2f8444, 0x5f8700, 0}, 1, 60},
			{paintRock, tone{0x39493f, 0x4e4e4e, 0}, tone{0x5f7263, 0x767676, 0}, 0.5, 25},
			{paintFlower, tone{0xb8577e, 0xaf5f87, 0}, tone{0xe8c86a, 0xd7af5f, 0}, 0.26, 35},
		},
	},
	{
		title: "The Reef", headline: "THE REEF", color: cell.Cyan,
		ground: tone{0x0b4160, 0x005f87, cell.Back}, patch: tone{full: 0x0f5c70},
		stoneLit: tone{0xe6d3ae, 0xd7d7af, cell.Dim}, stone: tone{0xb09c80, 0xafaf87, cell.Line},
		stoneDark: tone{0x6c665e, 0x87875f, cell.Line},
		floor:     tone{0x081826, 0x1c1c1c, cell.Surface}, wall: tone{0x16344a, 0x3a3a3a, cell.Back},
		pool:   tone{0x072a44, 0x00005f, cell.Back},
		border: prop{paint: paintCoral, dark: tone{0x7c3f72, 0x875f87, 0}, light: tone{0xc4627f, 0xd75f87, 0}, size: 1.9},
		props: []prop{
			{paintCoral, tone{0x14787a, 0x008787, 0}, tone{0x2aa595, 0x00afaf, 0}, 0.95, 50},
			{paintStarfish, tone{0xb5604a, 0xaf5f5f, 0}, tone{0xe09468, 0xd7875f, 0}, 0.5, 30},
			{paintBubble, tone{0x2f86a8, 0x0087af, 0}, tone{0xa5dcec, 0x87d7ff, 0}, 0.25, 60},
		},
	},
	{
		title: "The Volcano", headline: "THE VOLCANO", color: cell.Orange,
		ground: tone{0x35191a, 0x5f0000, cell.Back}, patch: tone{full: 0x54231a},
		stoneLit: tone{0x968890, 0x949494, cell.Dim}, stone: tone{0x655a63, 0x6c6c6c, cell.Line},
		stoneDark: tone{0x40373f, 0x444444, cell.Line},
		floor:     tone{0x120c0f, 0x121212, cell.Surface}, wall: tone{0x2b2026, 0x303030, cell.Back},
		pool:   tone{0x123c48, 0x005f5f, cell.Back},
		border: prop{paint: paintLava, dark: tone{0xb8340e, 0xaf0000, 0}, light: tone{0xffa030, 0xff8700, 0}, size: 2.2},
		props: []prop{
			{paintLava, tone{0x9c2c0e, 0xaf0000, 0}, tone{0xf07c22, 0xd75f00, 0}, 1, 40},
			{paintRock, tone{0x261c20, 0x303030, 0}, tone{0x51434a, 0x585858, 0}, 0.55, 70},
		},
	},
	{
		title: "The Cave", headline: "THE CAVE", color: cell.Purple,
		ground: tone{0x231d4e, 0x00005f, cell.Back}, patch: tone{full: 0x352468},
		stoneLit: tone{0xbcd6f2, 0xafd7ff, cell.Dim}, stone: tone{0x7c93c4, 0x8787d7, cell.Line},
		stoneDark: tone{0x4a5490, 0x5f5faf, cell.Line},
		floor:     tone{0x0c0b1e, 0x1c1c1c, cell.Surface}, wall: tone{0x22244a, 0x3a3a3a, cell.Back},
		pool:   tone{0x14486c, 0x005f87, cell.Back},
		border: prop{paint: paintCrystals, dark: tone{0x4c3a9c, 0x5f00af, 0}, light: tone{0x8468d8, 0x875fd7, 0}, size: 2.1},
		props: []prop{
			{paintCrystals, tone{0x25689c, 0x005faf, 0}, tone{0x56b0d4, 0x5fafd7, 0}, 0.95, 60},
			{paintTwinkle, tone{0x6c68b8, 0x5f5faf, 0}, tone{0xd4dcff, 0xd7d7ff, 0}, 0.3, 70},
		},
	},
}

// The worlds, in the order of the adventure.
const (
	jungle = iota
	reef
	volcano
	cave
)

// Campaign returns the worlds of a mode, for its map.
func Campaign(mode string) (all []games.World) {
	levelsEach := len(rules.TrackNames(mode)) / rules.Worlds
	for i := range worlds {
		all = append(all, games.World{Title: worlds[i].title, Color: worlds[i].color, Levels: levelsEach})
	}
	return all
}

var duelWorlds = map[string]int{"arena": jungle, "vault": cave, "zigzag": reef}

// worldOf returns the index of the world in which a level is played. A challenge is in
// the world whose idea its track has.
func worldOf(s *rules.State) int {
	switch {
	case s.Duelling:
		return duelWorlds[s.Level.Name]
	case !s.Timed:
		return s.World() % len(worlds)
	case s.Stands() > 1:
		return cave
	case s.Level.Track.Slides():
		return volcano
	case len(s.Chains) > 1:
		return reef
	}
	return jungle
}

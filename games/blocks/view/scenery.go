package view

import "github.com/runecade/runecade/games/blocks/rules"

// scenery is the backdrop of a level. Its colours are all among the 256, so that they
// come out as chosen on any terminal that shows scenery.
type scenery struct {
	sky       [5]uint32 // from the zenith to the horizon
	above     func(landscape)
	light     uint32 // of what is above
	ground    func(landscape)
	far, near uint32 // of the ground
	neon      uint32 // of the well's walls
	starry    bool
}

var sceneries = [...]scenery{
	{ // mountains at dusk
		sky: [5]uint32{0x00005f, 0x5f0087, 0x870087, 0xd75f87, 0xff875f}, starry: true, neon: 0x5fd7ff,
		above: landscape.sun, light: 0xffd787, ground: landscape.peaks, far: 0x5f005f, near: 0x00005f,
	},
	{ // northern lights over a forest
		sky: [5]uint32{0x000000, 0x00005f, 0x00005f, 0x005f87, 0x008787}, starry: true, neon: 0x5fffaf,
		above: landscape.aurora, light: 0x00d787, ground: landscape.pines, far: 0x005f5f, near: 0x00005f,
	},
	{ // a city at night
		sky: [5]uint32{0x000000, 0x00005f, 0x5f0087, 0x870087, 0xd7005f}, starry: true, neon: 0xff5fd7,
		above: landscape.moon, light: 0xffffd7, ground: landscape.city, far: 0x5f005f, near: 0x00005f,
	},
	{ // the desert at sundown
		sky: [5]uint32{0x5f005f, 0x87005f, 0xaf5f5f, 0xd7875f, 0xffaf5f}, neon: 0xffaf5f,
		above: landscape.sun, light: 0xffffaf, ground: landscape.dunes, far: 0xaf5f00, near: 0x5f0000,
	},
	{ // the sea by moonlight
		sky: [5]uint32{0x000000, 0x00005f, 0x000087, 0x005faf, 0x5f87d7}, starry: true, neon: 0x87d7ff,
		above: landscape.moon, light: 0xd7ffff, ground: landscape.sea, far: 0x005f87, near: 0x00005f,
	},
	{ // canyons under a ringed planet
		sky: [5]uint32{0x000000, 0x5f005f, 0x87005f, 0xaf005f, 0xd75f5f}, starry: true, neon: 0xff8787,
		above: landscape.planet, light: 0xffaf87, ground: landscape.mesas, far: 0x870000, near: 0x303030,
	},
	{ // a forest at dawn
		sky: [5]uint32{0x005f87, 0x008787, 0x5faf87, 0xafd787, 0xffd787}, neon: 0xafff87,
		above: landscape.sun, light: 0xffffd7, ground: landscape.pines, far: 0x00875f, near: 0x005f5f,
	},
	{ // glaciers
		sky: [5]uint32{0x000000, 0x00005f, 0x00005f, 0x5f5faf, 0x87afd7}, starry: true, neon: 0xd7d7ff,
		above: landscape.aurora, light: 0xaf5fff, ground: landscape.peaks, far: 0x5f5f87, near: 0x00005f,
	},
	{ // sunset at sea
		sky: [5]uint32{0x5f0087, 0x870087, 0xd7005f, 0xff5f5f, 0xffaf5f}, neon: 0xffd75f,
		above: landscape.sun, light: 0xffd75f, ground: landscape.sea, far: 0x87005f, near: 0x5f005f,
	},
	{ // the dunes of a cold moon
		sky: [5]uint32{0x000000, 0x00005f, 0x00005f, 0x005f5f, 0x008787}, starry: true, neon: 0x5fffff,
		above: landscape.planet, light: 0x5fd7d7, ground: landscape.dunes, far: 0x5f5f87, near: 0x303030,
	},
	{ // a city at dawn
		sky: [5]uint32{0x005f87, 0x5f5faf, 0xaf87af, 0xff87af, 0xffd7af}, neon: 0xffafd7,
		above: landscape.sun, light: 0xffffd7, ground: landscape.city, far: 0x5f5f87, near: 0x262626,
	},
	{ // canyons at night
		sky: [5]uint32{0x000000, 0x00005f, 0x5f005f, 0x875f5f, 0xd7875f}, starry: true, neon: 0xffaf00,
		above: landscape.moon, light: 0xffd7af, ground: landscape.mesas, far: 0x5f0000, near: 0x262626,
	},
	{ // an ocean on another world
		sky: [5]uint32{0x000000, 0x005f5f, 0x00875f, 0x5faf5f, 0xafd75f}, starry: true, neon: 0xd7ff5f,
		above: landscape.planet, light: 0xd7ffaf, ground: landscape.sea, far: 0x00875f, near: 0x005f5f,
	},
	{ // volcanoes
		sky: [5]uint32{0x000000, 0x5f0000, 0x870000, 0xd70000, 0xff5f00}, neon: 0xffd700,
		above: landscape.moon, light: 0xff875f, ground: landscape.peaks, far: 0x5f0000, near: 0x080808,
	},
	{ // the edge of space
		sky: [5]uint32{0x000000, 0x000000, 0x00005f, 0x5f00af, 0xaf5fff}, starry: true, neon: 0xffffff,
		above: landscape.planet, light: 0xffd75f, ground: landscape.peaks, far: 0x5f0087, near: 0x080808,
	},
}

// firstSceneries gives a mode another landscape at level 1 than the first.
var firstSceneries = map[rules.Mode]int{rules.Sprint: 2, rules.Ultra: 8, rules.Dig: 5, rules.Relaxed: 4, rules.Survival: 10}

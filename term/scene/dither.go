package scene

import "github.com/runecade/runecade/term/cell"

// The 256 colours have many dark greys but no dark hues: a channel is 0, or at least 95.
const (
	darkestLevel, levelStep = 95, 40
	darkestGrey, greyStep   = 8, 10
)

func channels(rgb uint32) [3]int {
	return [3]int{int(rgb >> 16), int(rgb >> 8 & 0xff), int(rgb & 0xff)}
}

// needsDither reports whether 0xRRGGBB lies in that gap.
func needsDither(rgb uint32) bool {
	c := channels(rgb)
	return min(c[0], c[1], c[2]) < darkestLevel && max(c[0], c[1], c[2]) < darkestLevel+levelStep
}

// besideDither returns the colour for part of a cell whose neighbours are dithered. A
// dark hue would become a much stronger one and make a fringe, so it becomes a grey.
func besideDither(color cell.Color, rgb uint32) cell.Color {
	c := channels(rgb)
	if max(c[0], c[1], c[2]) >= darkestLevel {
		return color
	}
	return cell.RGB(uint32(c[0]+2*c[1]+c[2]) / 4 * 0x010101)
}

// dither returns a shade character, and a hue and a grey from the 256 colours, that
// together look like 0xRRGGBB.
func dither(rgb uint32) (char rune, fg, bg cell.Color) {
	want, least := channels(rgb), 1<<30
	for grey := darkestGrey; grey <= max(want[0], want[1], want[2])+greyStep; grey += greyStep {
		for quarters, shade := range [...]rune{' ', '░', '▒', '▓'} {
			hue, wrong := mixture(want, grey, quarters)
			if wrong < least {
				least, char, fg, bg = wrong, shade, cell.RGB(hue), cell.RGB(uint32(grey)*0x010101)
			}
		}
	}
	return char, fg, bg
}

// mixture returns the best hue to cover so many quarters of a grey, and how wrong that
// looks. A wrong hue is worse than a wrong brightness, and coarse grain counts too.
func mixture(want [3]int, grey, quarters int) (hue uint32, wrong int) {
	sum := 0
	for _, channel := range want {
		level := grey
		if quarters > 0 {
			level = nearestLevel((4*channel - (4-quarters)*grey) / quarters)
		}
		miss := (level*quarters+grey*(4-quarters))/4 - channel
		hue, sum = hue<<8|uint32(level), sum+miss
		wrong += 4*miss*miss + (level-grey)*(level-grey)/64
	}
	return hue, wrong - sum*sum
}

func nearestLevel(channel int) int {
	if channel < darkestLevel/2 {
		return 0
	}
	return min(darkestLevel+max(channel-darkestLevel+levelStep/2, 0)/levelStep*levelStep, 255)
}

package doctor

import (
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/term/cell"
)

// Finding is one thing that the doctor found out.
type Finding struct {
	Label, Value string
	Advice       string // how to get more, if there is more to get
}

// Findings returns what is known of a shell's terminal, with its flags and settings applied.
func Findings(sh *shell.Shell) []Finding {
	caps, look := sh.Caps, sh.Look(nil)
	finding := func(label, value, advice cell.Msg) Finding {
		return Finding{sh.Say(label), sh.Say(value), sh.Say(advice)}
	}
	has := func(label cell.Msg, yes bool, advice cell.Msg) Finding {
		if yes {
			return finding(label, "yes", "")
		}
		return finding(label, "no", advice)
	}
	colors := [...]Finding{
		cell.Mono:      finding("Colours", "None", "For colour, unset NO_COLOR or try --color 16."),
		cell.Colors16:  finding("Colours", "16", "If the test card is smooth with --color 256, set that in Settings."),
		cell.Colors256: finding("Colours", "256", "If the test card is smooth with --color truecolor, set that in Settings."),
		cell.TrueColor: finding("Colours", "24-bit", ""),
	}[look.Depth]
	glyphs := finding("Glyphs", "Unicode, one cell wide", "")
	switch {
	case look.Charset == cell.ASCII:
		glyphs = finding("Glyphs", "ASCII", "For shapes, use a UTF-8 locale such as LANG=C.UTF-8.")
	case look.Charset == cell.Console:
		glyphs = finding("Glyphs", "console font", "")
	case look.WideAmbiguous:
		glyphs = finding("Glyphs", "Unicode, ambiguous ones two cells wide", "For shapes, have the terminal draw ambiguous-width characters narrow.")
	case look.Mosaic:
		glyphs = finding("Glyphs", "Mosaic", "")
	}
	return []Finding{
		{Label: sh.Say("Terminal"), Value: sh.Say("{}, {}x{}", caps.Name, sh.W, sh.H)},
		colors,
		glyphs,
		has("Key releases", caps.Releases, "For held keys, use a terminal with the kitty keyboard protocol, and no tmux."),
		has("Mouse", caps.Mouse, ""),
		has("Answers", caps.Answers, "This terminal answers no query, so a slow link may lag."),
	}
}

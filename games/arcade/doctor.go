package arcade

import (
	"slices"

	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/games/arcade/sound"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// Finding is one thing that the doctor found out.
type Finding struct {
	Label, Value string
	Advice       string // how to get more, if there is more to get
}

// doctor shows what the terminal can do, a test card, and input as it comes.
type doctor struct {
	still
	s       *Session
	sound   Finding
	events  []string
	pointer string
}

// Doctor is the opening that examines the terminal.
func Doctor(s *Session) error {
	s.push(&doctor{s: s, sound: s.SoundFinding()})
	return nil
}

// SoundFinding tries the sound device.
func (s *Session) SoundFinding() Finding {
	found := Finding{Label: s.say("Sound"), Value: s.say("the terminal's bell")}
	if s.Paths == nil {
		return found
	}
	stop, err := sound.Open(new(sound.Mixer))
	if err != nil {
		found.Value, found.Advice = s.say("no"), s.say("No sound: {}", err.Error())
		return found
	}
	stop()
	if found.Value = s.say("On"); !s.settings.Flag(config.Sound) {
		found.Value = s.say("ready; press {} in a game to turn it on", s.keys(nil).labels[config.KeySound])
	}
	return found
}

// Findings returns what is known of the terminal and of where files are kept.
func (s *Session) Findings() []Finding {
	caps := s.caps
	caps.Depth, caps.Charset = s.look(nil).Depth, s.look(nil).Charset // flags and settings included
	add := func(label, value, advice cell.Msg) Finding { return Finding{s.say(label), s.say(value), s.say(advice)} }
	findings := []Finding{
		{Label: s.say("Terminal"), Value: s.say("{}, {}x{}", caps.Name, s.w, s.h)},
		[...]Finding{
			cell.Mono:      add("Colours", "None", "For colour, unset NO_COLOR or try --color 16."),
			cell.Colors16:  add("Colours", "16", "If the test card is smooth with --color 256, set that in Settings."),
			cell.Colors256: add("Colours", "256", "If the test card is smooth with --color truecolor, set that in Settings."),
			cell.TrueColor: add("Colours", "24-bit", ""),
		}[caps.Depth],
		[...]Finding{
			cell.ASCII:   add("Glyphs", "ASCII", "For shapes, use a UTF-8 locale such as LANG=C.UTF-8."),
			cell.Console: add("Glyphs", "console font", ""),
			cell.Unicode: add("Glyphs", "Unicode, one cell wide", ""),
		}[caps.Charset],
		add("Key releases", "no", "For held keys, use a terminal with the kitty keyboard protocol, and no tmux."),
		add("Mouse", "no", ""),
		add("Answers", "no", "This terminal answers no query, so a slow link may lag."),
	}
	if caps.WideAmbiguous && caps.Charset == cell.Unicode {
		findings[2] = add("Glyphs", "Unicode, ambiguous ones two cells wide", "For shapes, have the terminal draw ambiguous-width characters narrow.")
	}
	for i, has := range []bool{caps.Releases, caps.Mouse, caps.Answers} {
		if has {
			findings[3+i].Value, findings[3+i].Advice = s.say("yes"), ""
		}
	}
	if s.terminal == nil {
		findings = nil
	}
	if p := s.Paths; p != nil {
		findings = append(findings, Finding{Label: s.say("Settings"), Value: p.Settings},
			Finding{Label: s.say("Scores"), Value: p.Store}, Finding{Label: s.say("Your maps"), Value: p.Maps})
	}
	return findings
}

func (d *doctor) handle(e input.Event) bool {
	verbs := map[input.Kind]cell.Msg{
		input.Press: "{} down", input.Repeat: "{} repeats", input.Release: "{} up", input.Click: "click",
		input.RightClick: "right click", input.WheelUp: "wheel up", input.WheelDown: "wheel down",
		input.Focus: "focus gained", input.Blur: "focus lost", input.Paste: "paste",
	}
	switch {
	case d.s.pressed(e) == config.KeyMenu:
		d.s.done = true
	case e.Kind == input.Point:
		d.pointer = d.s.say("pointer at {},{}", e.X, e.Y)
	case e.Key != "":
		d.events = append(d.events, d.s.say(verbs[e.Kind], e.Key))
	default:
		d.events = append(d.events, d.s.say(verbs[e.Kind]))
	}
	d.events = d.events[max(len(d.events)-4, 0):]
	return true
}

func (d *doctor) draw(c cell.Canvas) {
	const labelWidth = 14
	inside := ui.Inset(page(c, "DOCTOR"), 1)
	findings := append(d.s.Findings(), d.sound)
	y := 0
	for _, f := range findings {
		inside.Text(0, y, f.Label, ui.Label())
		inside.Text(labelWidth, y, c.Truncate(f.Value, inside.W-labelWidth), cell.Style{})
		y++
	}
	inside.Text(0, y, c.T("Your input"), ui.Label())
	x := labelWidth
	for _, event := range slices.Backward(d.events) {
		x = inside.Text(x, y, event, cell.Style{FG: cell.Green}) + 2
	}
	inside.Text(labelWidth, y+1, d.pointer, cell.Style{FG: cell.Green})
	d.drawTestCard(inside.Sub(0, y+2, inside.W, 3))
	y += 6
	for _, f := range findings {
		y = ui.Paragraph(inside, y, f.Advice, cell.Style{FG: cell.Accent})
	}
}

// drawTestCard draws a ramp that should be smooth, and rows of symbols whose bars
// should line up.
func (d *doctor) drawTestCard(c cell.Canvas) {
	const hues = int(cell.Pink - cell.Red)
	for x := range c.W {
		along := x * hues * 100 / c.W
		color := c.Mix(cell.Red+cell.Color(along/100), cell.Red+cell.Color(along/100+1), along%100)
		if c.HalfBlocks() {
			fx.PixelPair(c, x, 0, color, c.Mix(color, cell.Back, 50))
		} else {
			c.Put(x, 0, "#", cell.Style{FG: color})
		}
	}
	x := 0
	for _, game := range d.s.Games {
		for _, mark := range game.Marks {
			c.Put(x, 1, mark.Glyph, cell.Style{FG: mark.Color})
			c.Put(x+1, 1, "│|", ui.Label())
			c.Put(x+1, 2, "|", ui.Label())
			x += 2
		}
	}
}

func (d *doctor) hints() []hint {
	return []hint{{keys: d.s.say("Press keys and move the mouse.")}, d.s.hintFor(nil, config.KeyMenu, "quit")}
}

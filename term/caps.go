package term

import (
	"errors"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2/terminfo"

	"github.com/runecade/runecade/term/cell"
)

// Env looks up a player's environment variables: the process's own, or those
// that an SSH client sent.
type Env func(name string) string

// Locale returns the locale that governs a category such as "LC_CTYPE".
func (env Env) Locale(category string) string {
	for _, name := range []string{"LC_ALL", category, "LANG"} {
		if value := env(name); value != "" {
			return value
		}
	}
	return ""
}

// Caps is what a terminal can do. It starts as a reading of the environment,
// and is corrected as the terminal answers.
type Caps struct {
	Name          string // TERM
	Depth         cell.Depth
	Charset       cell.Charset
	WideAmbiguous bool
	Mouse         bool
	Releases      bool
	Modifiers     bool // it can report Shift and Ctrl alone
	Mosaic        bool // it has named itself as one that draws sextants and wedges
	Answers       bool // it has answered a query
}

// dialect is which control sequences a terminal may be sent.
type dialect uint8

const (
	vt100   dialect = iota // moves and attributes
	console                // and colour, and hiding the cursor
	common                 // and the alternate screen, mouse, focus and paste
	modern                 // and keyboard protocols and synchronized output
)

var errDumb = errors.New("this terminal (TERM=dumb) cannot move the cursor: run runecade in a terminal emulator")

// detect reads an environment. The name is only ever compared, never looked up
// or run: it may come from a stranger.
func detect(env Env) (Caps, dialect, error) {
	name := env("TERM")
	family, _, _ := strings.Cut(strings.ReplaceAll(name, ".", "-"), "-")
	is := func(families ...string) bool { return slices.Contains(families, family) }
	hasTrueColor := is("foot", "alacritty", "wezterm", "contour", "rio", "kitty", "ghostty", "ms") ||
		name == "xterm-kitty" || name == "xterm-ghostty" || strings.HasSuffix(name, "-direct")

	caps, speaks := Caps{Name: name, Depth: cell.Colors16}, common
	switch {
	case name == "dumb":
		return caps, speaks, errDumb
	case is("vt100", "vt102", "vt220", "vt320", "vt420"):
		caps.Depth = cell.Mono
		return caps, vt100, nil
	case is("linux", "ansi", "cons25"):
		speaks = console
	case is("xterm") || hasTrueColor:
		speaks = modern
	}
	caps.Mouse = speaks >= common

	// GNU screen hands on the COLORTERM of the terminal around it, but not its
	// colours.
	claimsTrueColor := slices.Contains([]string{"truecolor", "24bit"}, env("COLORTERM")) && !is("screen", "rxvt")
	switch {
	case env("NO_COLOR") != "":
		caps.Depth = cell.Mono
	case speaks == console:
	case hasTrueColor || claimsTrueColor:
		caps.Depth = cell.TrueColor
	case strings.Contains(name, "256color") || is("tmux"):
		caps.Depth = cell.Colors256
	}

	locale := strings.ToLower(env.Locale("LC_CTYPE"))
	if strings.Contains(strings.ReplaceAll(locale, "-", ""), "utf8") {
		caps.Charset = cell.Unicode
		if speaks == console {
			caps.Charset = cell.Console
		}
	}
	return caps, speaks, nil
}

// terminfo tells tcell which modes to set. Each terminal gets its own entry,
// because tcell changes the ones that it shares.
func (d dialect) terminfo() *terminfo.Terminfo {
	info := &terminfo.Terminfo{
		Name: "runecade", Columns: 1, Lines: 1,
		Clear: "\x1b[H\x1b[J", AttrOff: "\x1b[m",
		DisableAutoMargin: "\x1b[?7l", EnableAutoMargin: "\x1b[?7h",
		XTermLike: d == modern,
	}
	if d >= console {
		info.HideCursor, info.ShowCursor = "\x1b[?25l", "\x1b[?25h"
	}
	if d >= common {
		info.EnterCA, info.ExitCA, info.Mouse = "\x1b[?1049h", "\x1b[?1049l", "\x1b[<"
	}
	return info
}

package term

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/term/cell"
)

func envOf(variables string) Env {
	return func(name string) string {
		for variable := range strings.FieldsSeq(variables) {
			if value, ok := strings.CutPrefix(variable, name+"="); ok {
				return value
			}
		}
		return ""
	}
}

func TestDetect(t *testing.T) {
	type reading struct {
		depth   cell.Depth
		charset cell.Charset
		speaks  dialect
	}
	for variables, want := range map[string]reading{
		"TERM=xterm-256color LANG=en_US.UTF-8":                 {cell.Colors256, cell.Unicode, modern},
		"TERM=xterm-256color COLORTERM=truecolor LANG=C.utf8":  {cell.TrueColor, cell.Unicode, modern},
		"TERM=xterm-kitty NO_COLOR=1 LANG=C.UTF-8 LC_ALL=C":    {cell.Mono, cell.ASCII, modern},
		"TERM=xterm LC_CTYPE=UTF-8":                            {cell.Colors16, cell.Unicode, modern},
		"TERM=wezterm LANG=zh_CN.GBK":                          {cell.TrueColor, cell.ASCII, modern},
		"TERM=screen.xterm-256color COLORTERM=truecolor":       {cell.Colors256, cell.ASCII, common},
		"TERM=linux COLORTERM=truecolor LANG=de_DE.UTF-8@euro": {cell.Colors16, cell.Console, console},
		"TERM=vt100 LANG=C.UTF-8":                              {cell.Mono, cell.ASCII, vt100},
		"TERM=-V":                                              {cell.Colors16, cell.ASCII, common},
		"":                                                     {cell.Colors16, cell.ASCII, common},
	} {
		caps, speaks, err := detect(envOf(variables))
		if got := (reading{caps.Depth, caps.Charset, speaks}); got != want || err != nil {
			t.Errorf("%q: got %+v, %v; want %+v", variables, got, err, want)
		}
	}
	if _, _, err := detect(envOf("TERM=dumb")); err == nil {
		t.Error("a dumb terminal was accepted")
	}
}

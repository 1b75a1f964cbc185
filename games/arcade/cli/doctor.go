package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games/arcade/screens/doctor"
	"github.com/runecade/runecade/games/arcade/session"
)

func (in *invocation) doctorCommand() *cobra.Command {
	c := in.command("doctor", "Show what this terminal can do, and where files are kept", func(context.Context, []string) error {
		if !in.hasTerminal && in.local != nil {
			return in.printFindings(nil)
		}
		in.opening = session.Doctor
		in.afterPlay = func() error { return in.printFindings(doctor.Findings(in.arcade.Shell)) }
		return nil
	})
	if in.local == nil {
		c.Short = in.say("Show what this terminal can do")
	}
	c.Long = in.say("Show what this terminal can do, with a test card and a live view of keys and mouse.") + "\n" +
		in.say("It ends by printing its findings and your settings; a mistake in those makes it exit 1.")
	return c
}

func (in *invocation) printFindings(ofTerminal []doctor.Finding) error {
	var rows [][]string
	for _, f := range append(ofTerminal, in.arcade.Findings()...) {
		rows = append(rows, []string{f.Label, f.Value})
		if f.Advice != "" {
			rows = append(rows, []string{"", f.Advice})
		}
	}
	values := in.arcade.Shell.Settings
	for _, field := range values.Fields {
		if value := fmt.Sprint(values.Stored(field.Path)); value != fmt.Sprint(field.Default) {
			rows = append(rows, []string{field.Path, value})
		}
	}
	in.printColumns(rows)
	return in.host.SettingsError()
}

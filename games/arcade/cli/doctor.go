package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games/arcade"
	"github.com/runecade/runecade/games/arcade/config"
)

func (in *invocation) doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Show what this terminal can do, and where files are kept",
		Long: "Show what this terminal can do, with a test card and a live view of keys and mouse.\n" +
			"It ends by printing its findings and your settings; a mistake in those makes it exit 1.",
		Args: cobra.NoArgs,
		RunE: func(c *cobra.Command, _ []string) error {
			session := arcade.New(in.Config)
			if in.hasTerminal || !in.local() {
				if err := in.play(c.Context(), session, arcade.Doctor); err != nil {
					return err
				}
			}
			var rows [][]string
			for _, f := range append(session.Findings(), session.SoundFinding()) {
				if rows = append(rows, []string{f.Label, f.Value}); f.Advice != "" {
					rows = append(rows, []string{"", f.Advice})
				}
			}
			settings := config.Defaults(in.Games)
			err := in.Preferences.Load(settings)
			for _, field := range settings.Fields {
				if value := fmt.Sprint(settings.Value(field.Path)); value != fmt.Sprint(field.Default) {
					rows = append(rows, []string{field.Path, value})
				}
			}
			in.printColumns(rows)
			return err
		},
	}
}

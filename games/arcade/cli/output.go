package cli

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/games/arcade/redact"
	"github.com/runecade/runecade/term/cell"
)

// look returns the player's language, for text that is printed rather than drawn.
func (in *invocation) look() *cell.Look { return in.lookOf(in.games...) }

func (in *invocation) lookOf(list ...*games.Game) *cell.Look {
	return &cell.Look{Charset: cell.Unicode, Messages: locale.Catalog(in.arcade.Shell.Language(), list...)}
}

// say translates and formats a message.
func (in *invocation) say(m cell.Msg, args ...any) string {
	return string(in.look().AppendFormat(nil, m, args...))
}

// print writes a message on a line of its own. Its arguments may come from anyone.
func (in *invocation) print(m cell.Msg, args ...any) {
	fmt.Fprintln(in.stdout, cell.Printable(in.say(m, args...)))
}

// printError writes each line of an error, if there is one, to standard error.
func (in *invocation) printError(err error) {
	if err == nil {
		return
	}
	for line := range strings.Lines(locale.Explain(in.look().Messages, in.host.Reword(err))) {
		fmt.Fprintln(in.stderr, "runecade:", cell.Printable(redact.Text(strings.TrimSpace(line))))
	}
}

func (in *invocation) printJSON(value any) error { return json.NewEncoder(in.stdout).Encode(value) }

// printColumns lines up rows of anyone's text by display width.
func (in *invocation) printColumns(rows [][]string) {
	look, widths := in.look(), map[int]int{}
	for _, row := range rows {
		for i, text := range row {
			widths[i] = max(widths[i], look.Width(text))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, text := range row {
			line.WriteString(cell.Printable(text) + strings.Repeat(" ", widths[i]-look.Width(text)+2))
		}
		fmt.Fprintln(in.stdout, strings.TrimRight(line.String(), " "))
	}
}

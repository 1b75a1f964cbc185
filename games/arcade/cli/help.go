package cli

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/term/cell"
)

// translateHelp puts what cobra adds to the help into the player's language.
func (in *invocation) translateHelp(root *cobra.Command) {
	root.PersistentFlags().BoolP("help", "h", false, in.say("show help"))
	root.Flags().BoolP("version", "v", false, in.say("show the version"))
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, c := range root.Commands() {
		switch c.Name() {
		case "help":
			c.Short, c.Long = in.say("Show help for a command"), ""
		case "completion":
			c.Short, c.Long = in.say("Print the completion script for a shell"), ""
			c.Args, c.RunE = cobra.ArbitraryArgs, demandSubcommand
			for _, shell := range c.Commands() {
				shell.Short = in.say("Print the script for {}", shell.Name())
			}
		}
	}
	if in.look().Messages == nil {
		return
	}
	// A usage template would be shorter. But calling one makes the linker keep every exported
	// method in the program, which is then much larger and starts later.
	printEnglish := root.UsageFunc()
	root.SetUsageFunc(func(c *cobra.Command) error {
		var english strings.Builder
		out := c.OutOrStderr()
		c.SetOut(&english)
		defer c.SetOut(out)
		if err := printEnglish(c); err != nil {
			return err
		}
		_, err := io.WriteString(out, in.translateUsage(english.String(), c.CommandPath()))
		return err
	})
}

// translateUsage translates cobra's own words in the usage of a command.
func (in *invocation) translateUsage(usage, path string) string {
	const moreHelp cell.Msg = `Use "{} [command] --help" for more information about a command.`
	pairs := []string{strings.Replace(string(moreHelp), "{}", path, 1), in.say(moreHelp, path)}
	for _, english := range []cell.Msg{
		"Usage:", "Aliases:", "Available Commands:", "Additional Commands:", "Global Flags:", "Flags:", "(default ",
	} {
		pairs = append(pairs, string(english), in.say(english))
	}
	var out strings.Builder
	for line := range strings.Lines(strings.NewReplacer(pairs...).Replace(usage)) {
		out.WriteString(alignFlag(line))
	}
	return out.String()
}

// alignFlag pads a line that is about a flag. The parser lines those up by bytes and not by width.
func alignFlag(line string) string {
	if !strings.HasPrefix(strings.TrimSpace(line), "-") {
		return line
	}
	const indent = len("  -h, ")
	look := cell.Look{Charset: cell.Unicode}
	flag, _, _ := strings.Cut(line[min(indent, len(line)):], "  ")
	return strings.Replace(line, flag, flag+strings.Repeat(" ", len(flag)-look.Width(flag)), 1)
}

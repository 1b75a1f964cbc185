// Command manpage prints the man page of a built runecade, made from the --help
// of each of its commands.
//
//	manpage PROGRAM
package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/runecade/runecade/scripts/internal/usage"
)

// closing is what --help does not say.
const closing = `.SH ENVIRONMENT
.TP
.B RUNECADE_HOME
One folder for all files, in place of the two below.
.TP
.B NO_COLOR
If not empty, play without colour.
.SH FILES
.TP
.I $XDG_CONFIG_HOME/runecade/
Settings.
.TP
.I $XDG_DATA_HOME/runecade/
Scores, saved games, replays, your own maps and the server's host key.
.SH EXIT STATUS
0 on success, 2 for wrong usage, and 1 for any other failure.
.SH SEE ALSO
The full manual is in
.IR /usr/share/doc/runecade/ .
`

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: manpage PROGRAM")
	}
	if err := write(os.Stdout, os.Args[1]); err != nil {
		log.Fatal("manpage: ", err)
	}
}

type manual struct {
	io.Writer
	program string
	games   []usage.Entry
}

func write(out io.Writer, program string) error {
	root, err := usage.Read(program)
	if err != nil {
		return err
	}
	version, err := exec.Command(program, "--version").Output()
	if err != nil {
		return err
	}
	m := manual{out, program, root.Games}
	summary, _, _ := strings.Cut(root.About, ".")
	m.printf(".TH RUNECADE 6 \"\" \"%s\"\n.nh\n.ad l\n", strings.TrimSpace(string(version)))
	m.printf(".SH NAME\nrunecade \\- %s\n.SH SYNOPSIS\n", strings.ToLower(summary))
	m.synopses(root.Synopses)
	m.printf(".SH DESCRIPTION\n")
	m.paragraphs(root.About)
	m.printf(".SH OPTIONS\n")
	m.flags(root.Flags)
	m.printf(".SH GAMES\n")
	if err := m.commands(nil, root.Games); err != nil {
		return err
	}
	m.printf(".SH COMMANDS\n")
	if err := m.commands(nil, root.Commands); err != nil {
		return err
	}
	_, err = io.WriteString(out, closing)
	return err
}

func (m manual) commands(parent []string, list []usage.Entry) error {
	for _, entry := range list {
		path := append(slices.Clip(parent), entry.Name)
		page, err := usage.Read(m.program, path...)
		if err != nil {
			return err
		}
		m.printf(".SS %s\n", strings.Join(path, " "))
		switch {
		case len(page.Commands) > 0 && slices.Equal(page.Commands, m.games):
			err = m.commandForEachGame(path, page)
		case entry.Name == "completion": // its subcommands' help is a page for each system
			m.synopses([]string{"runecade completion " + choice(page.Commands)})
			m.paragraphs(entry.Text + ".")
		default:
			m.describe(page)
			err = m.commands(path, page.Commands)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (m manual) describe(page usage.Page) {
	m.synopses(page.Synopses)
	m.paragraphs(page.About)
	if len(page.Aliases) > 0 {
		m.paragraphs("Also starts as " + strings.Join(page.Aliases, " or ") + ".")
	}
	m.flags(withoutHelp(page.Flags))
}

// commandForEachGame describes the likes of "sim GAME" once, by how its flags
// differ from the game's.
func (m manual) commandForEachGame(path []string, page usage.Page) error {
	game, err := usage.Read(m.program, m.games[0].Name)
	if err != nil {
		return err
	}
	command, err := usage.Read(m.program, append(slices.Clip(path), m.games[0].Name)...)
	if err != nil {
		return err
	}
	m.synopses([]string{"runecade " + strings.Join(path, " ") + " " + choice(m.games) + " [flags]"})
	m.paragraphs(page.About + ". The run is set up by the flags of its game.")
	m.flags(slices.DeleteFunc(command.Flags, func(flag usage.Entry) bool {
		return slices.ContainsFunc(game.Flags, func(other usage.Entry) bool { return other.Name == flag.Name })
	}))
	return nil
}

func choice(list []usage.Entry) string {
	var names []string
	for _, entry := range list {
		names = append(names, entry.Name)
	}
	return strings.Join(names, "|")
}

func withoutHelp(flags []usage.Entry) []usage.Entry {
	return slices.DeleteFunc(flags, func(flag usage.Entry) bool { return strings.HasSuffix(flag.Name, "--help") })
}

func (m manual) synopses(lines []string) {
	for _, line := range lines {
		m.printf("\\fB%s\\fR\n.br\n", line)
	}
}

func (m manual) flags(flags []usage.Entry) {
	for _, flag := range flags {
		m.printf(".TP\n\\fB%s\\fR\n\\&%s\n", flag.Name, flag.Text)
	}
}

// paragraphs fills plain lines, and sets an indented one as a word and its meaning.
func (m manual) paragraphs(text string) {
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		m.printf(".PP\n")
		for line := range strings.SplitSeq(paragraph, "\n") {
			if word, meaning, _ := strings.Cut(strings.TrimSpace(line), " "); strings.HasPrefix(line, " ") {
				m.printf(".TP 12\n\\fI%s\\fR\n\\&%s\n", word, strings.TrimSpace(meaning))
			} else {
				m.printf("\\&%s\n", line)
			}
		}
	}
}

var roff = strings.NewReplacer(`\`, `\e`, `-`, `\-`, `"`, `\(dq`, `'`, `\(aq`)

// printf writes markup, with texts escaped.
func (m manual) printf(markup string, texts ...any) {
	escaped := make([]any, len(texts))
	for i, text := range texts {
		escaped[i] = roff.Replace(fmt.Sprint(text))
	}
	fmt.Fprintf(m, markup, escaped...)
}

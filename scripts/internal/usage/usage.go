// Package usage reads a built program's --help. That is how the scripts learn its
// games and commands, so package all stays the only list of them.
package usage

import (
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
)

// Page is the help of one command.
type Page struct {
	About             string
	Synopses, Aliases []string
	Flags             []Entry // without those of its parents
	Games, Commands   []Entry
}

// Entry is one line of a list: a flag or a command, and what it does.
type Entry struct{ Name, Text string }

var entryLine = regexp.MustCompile(`^ *(\S.*?)  +(.*)$`)

// Read returns the help of a command, which is the root if the path is empty. It is in English,
// whatever the locale and the settings are.
func Read(program string, path ...string) (Page, error) {
	out, err := exec.Command(program, slices.Concat(path, []string{"--lang", "en", "--help"})...).Output()
	if err != nil {
		return Page{}, fmt.Errorf("%s %s --help: %w", program, strings.Join(path, " "), err)
	}
	about, rest, ok := strings.Cut(string(out), "\nUsage:\n")
	if !ok {
		return Page{}, fmt.Errorf("%s %s --help shows no usage", program, strings.Join(path, " "))
	}
	page := Page{About: strings.TrimSpace(about)}
	for section := range strings.SplitSeq("Usage:\n"+rest, "\n\n") {
		title, body, _ := strings.Cut(section, ":\n")
		for line := range strings.Lines(body) {
			page.add(title, strings.TrimSpace(line))
		}
	}
	return page, nil
}

func (p *Page) add(section, line string) {
	name, text, _ := strings.Cut(line, " ")
	entry := Entry{name, strings.TrimSpace(text)}
	if match := entryLine.FindStringSubmatch(line); match != nil && name[0] == '-' {
		entry = Entry{match[1], match[2]} // a flag's name has single spaces in it
	}
	switch section {
	case "Usage":
		p.Synopses = append(p.Synopses, line)
	case "Aliases":
		p.Aliases = strings.Split(line, ", ")[1:]
	case "Flags":
		p.Flags = append(p.Flags, entry)
	case "Games":
		p.Games = append(p.Games, entry)
	case "Available Commands", "Additional Commands":
		p.Commands = append(p.Commands, entry)
	}
}

// Games returns the names of a program's games, of which there is at least one.
func Games(program string) ([]string, error) {
	page, err := Read(program)
	if err == nil && len(page.Games) == 0 {
		err = fmt.Errorf("%s --help lists no games", program)
	}
	var names []string
	for _, game := range page.Games {
		names = append(names, game.Name)
	}
	return names, err
}

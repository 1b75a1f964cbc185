//go:build unix

package main

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/term/termtest"
)

func TestPageCoversTheCommandTree(t *testing.T) {
	t.Setenv("LC_ALL", "zh_CN.UTF-8") // the page is in English, whoever builds it
	var page strings.Builder
	if err := write(&page, termtest.Binary(t)); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"runecade \\- an arcade for the terminal\n",
		".SS blocks\n", "Also starts as tetris.", `\fImarathon\fR`, `\fB\-\-set OPTION=VALUE\fR`,
		".SS map check\n", ".SS serve ban\n", `\fB\-\-ticks number\fR`, `\fB\-v, \-\-version\fR`,
		".SS map show\n", ".SS check\n", ".SS restore\n", ".SS delete\n", `.SS serve remove\-run` + "\n", `\fB\-\-salvage file\fR`,
	} {
		if !strings.Contains(page.String(), want) {
			t.Errorf("the page lacks %q", want)
		}
	}
	if strings.Contains(page.String(), ".SS sim blocks") {
		t.Error("sim is described once for each game")
	}
}

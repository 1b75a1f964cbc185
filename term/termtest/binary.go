//go:build unix

package termtest

import (
	"bytes"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"sync"
	"testing"
)

// "go run" keeps the programs that it links in the build cache, so asking it for
// the path shares one binary between all test packages and leaves nothing to
// clean up.
var build = sync.OnceValues(func() (string, error) {
	var path string
	for range 2 { // the first time, it may name a temporary copy
		out, err := exec.Command("go", "run", "-exec", "echo", "github.com/runecade/runecade").CombinedOutput()
		if err != nil {
			return "", fmt.Errorf("building runecade: %w\n%s", err, out)
		}
		path = strings.TrimSpace(string(out))
	}
	return path, nil
})

// Binary returns the path of runecade, built from the tree as it stands.
func Binary(tb testing.TB) string {
	tb.Helper()
	path, err := build()
	if err != nil {
		tb.Fatal(err)
	}
	return path
}

// Run runs runecade with no terminal, in a RUNECADE_HOME.
func Run(tb testing.TB, home string, args ...string) (stdout, stderr string, status int) {
	tb.Helper()
	var out, errs bytes.Buffer
	command := exec.Command(Binary(tb), args...)
	command.Env, command.Stdout, command.Stderr = Environment(home), &out, &errs
	if err := command.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		tb.Fatal(err)
	}
	return out.String(), errs.String(), command.ProcessState.ExitCode()
}

package core_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/runecade/runecade/games/core"
)

func TestMapErrorsReplacesAPartWhereverItLies(t *testing.T) {
	secret, public, other := errors.New("secret"), errors.New("public"), errors.New("100% other")
	hide := func(err error) error {
		if err == secret { //nolint:errorlint // MapErrors visits each
			return public
		}
		return err
	}
	for want, err := range map[string]error{
		"public":                secret,
		"a.txt: line 2: public": core.InFile("a.txt", core.Mistake{Line: 2, Cause: secret}),
		"100% other\npublic":    errors.Join(other, secret),
		"100% other: public":    fmt.Errorf("%w: %w", other, secret),
		"dial 5%: public":       fmt.Errorf("dial 5%%: %w", secret),
	} {
		got := core.MapErrors(err, hide)
		if got.Error() != want || !errors.Is(got, public) || errors.Is(got, secret) {
			t.Errorf("%q became %q, want %q", err, got, want)
		}
	}
	untouched := core.InFile("a.txt", other)
	if got := core.MapErrors(untouched, hide); got != untouched { //nolint:errorlint // it must be the very same
		t.Errorf("an error with nothing to replace became %#v", got)
	}
}

package locale_test

import (
	"errors"
	"fmt"
	"io/fs"
	"testing"

	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

func TestExplain(t *testing.T) {
	catalog := cell.Catalog{
		"full": "满", "locked": "锁", "maze": "迷宫", "line %d: %w": "第 %d 行：%w",
		"%s has no %s": "没有%[2]s：%[1]s", "permission denied": "没有权限",
	}
	full, locked := errors.New("full"), errors.New("locked")
	for _, test := range []struct {
		err              error
		english, chinese string
	}{
		{full, "full", "满"},
		{errors.New("100% unknown"), "100% unknown", "100% unknown"},
		{core.Errorf("%s has no %s", "maze", cell.Msg("maze")), "maze has no maze", "没有迷宫：maze"},
		{core.InFile("50%.txt", core.ErrorAt(3, 0, "full")), "50%.txt: line 3: full", "50%.txt: 第 3 行：满"},
		{errors.Join(full, locked), "full\nlocked", "满\n锁"},
		{fmt.Errorf("%w: %w", full, locked), "full: locked", "满: 锁"},
		{fmt.Errorf("bind 5%%: %w", locked), "bind 5%: locked", "bind 5%: 锁"},
		{&fs.PathError{Op: "open", Path: "full", Err: fs.ErrPermission}, "full: permission denied", "full: 没有权限"},
	} {
		if got := locale.Explain(nil, test.err); got != test.english {
			t.Errorf("in English: %q, want %q", got, test.english)
		}
		if got := locale.Explain(catalog, test.err); got != test.chinese {
			t.Errorf("in Chinese: %q, want %q", got, test.chinese)
		}
	}
}

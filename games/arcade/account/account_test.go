package account

import (
	"errors"
	"testing"
)

func TestNamesThatLookAlikeShareAKey(t *testing.T) {
	for _, name := range []string{"José K", "jose.k", "JOSE-K", "ｊｏｓｅｋ"} {
		if got := NameKey(name); got != "josek" {
			t.Errorf("%q has the key %q", name, got)
		}
	}
}

func TestSomeNamesAreNobodys(t *testing.T) {
	for name, want := range map[string]error{"Ada": nil, "Bot": ErrNameTaken, "Guest 7": ErrNameTaken, "...": ErrNameTaken} {
		if got := CheckName("key", name); !errors.Is(got, want) {
			t.Errorf("%q gave %v, want %v", name, got, want)
		}
	}
	if err := CheckName(NewGuest().ID, "Ada"); !errors.Is(err, ErrGuestName) {
		t.Errorf("a guest's wish gave %v", err)
	}
}

func TestGeneratedNamesFitAndVary(t *testing.T) {
	seen := map[string]bool{}
	for range 2000 {
		name := GenerateName()
		if len(name) > 16 || CheckName("key", name) != nil {
			t.Fatalf("%q cannot be a name", name)
		}
		seen[name] = true
	}
	if len(seen) < 1900 {
		t.Errorf("only %d of 2000 differ", len(seen))
	}
}

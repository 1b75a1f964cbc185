package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A layout is what a keyboard's keys type, row by row from the top left, without
// Shift and then with it. A blank stands for a key that is left out.
type layout struct {
	language       string
	plain, shifted string
}

var us = layout{
	"en",
	"`1234567890-=" + `qwertyuiop[]\` + `asdfghjkl;'` + "zxcvbnm,./",
	"~!@#$%^&*()_+" + `QWERTYUIOP{}|` + `ASDFGHJKL:"` + "ZXCVBNM<>?",
}

// layouts are the usual layouts of other scripts. Where two have the same letter,
// the earlier is the more common.
var layouts = []layout{
	{
		"ru",
		"ё            " + "йцукенгшщзхъ " + "фывапролджэ" + "ячсмитьбю.",
		"Ё  №         " + "ЙЦУКЕНГШЩЗХЪ " + "ФЫВАПРОЛДЖЭ" + "ЯЧСМИТЬБЮ,",
	}, {
		"uk",
		"             " + "йцукенгшщзхїґ" + "фівапролджє" + "ячсмитьбю.",
		"   №         " + "ЙЦУКЕНГШЩЗХЇҐ" + "ФІВАПРОЛДЖЄ" + "ЯЧСМИТЬБЮ,",
	}, {
		"be",
		"ё            " + "йцукенгшўзх  " + "фывапролджэ" + "ячсмітьбю.",
		"Ё  №         " + "ЙЦУКЕНГШЎЗХ  " + "ФЫВАПРОЛДЖЭ" + "ЯЧСМІТЬБЮ,",
	}, {
		"sr",
		"             " + "љњертзуиопшђж" + "асдфгхјклчћ" + " џцвбнм   ",
		"             " + "ЉЊЕРТЗУИОПШЂЖ" + "АСДФГХЈКЛЧЋ" + " ЏЦВБНМ   ",
	}, {
		"mk",
		"             " + "љњертѕуиопшѓж" + "асдфгхјклчќ" + "зџцвбнм   ",
		"             " + "ЉЊЕРТЅУИОПШЃЖ" + "АСДФГХЈКЛЧЌ" + "ЗЏЦВБНМ   ",
	}, {
		"el",
		"             " + ";ςερτυθιοπ   " + "ασδφγηξκλ  " + "ζχψωβνμ   ",
		"             " + ": ΕΡΤΥΘΙΟΠ   " + "ΑΣΔΦΓΗΞΚΛ  " + "ΖΧΨΩΒΝΜ   ",
	}, {
		"he",
		";            " + "/'קראטוןםפ   " + "שדגכעיחלךף," + "זסבהנמצתץ.",
		"",
	}, {
		"ar",
		"ذ١٢٣٤٥٦٧٨٩٠  " + "ضصثقفغعهخحجد " + "شسيبلاتنمكط" + "ئءؤرﻻىةوزظ",
		"             " + "    ﻹإ   ؛   " + "    ﻷأـ،   " + "    ﻵآ   ؟",
	}, {
		"fa",
		" ۱۲۳۴۵۶۷۸۹۰  " + "ضصثقفغعهخحجچ " + "شسیبلاتنمکگ" + "ظطزرذدپو  ",
		"       ،     " + "             " + "     آ   ؛ " + "  ژ      ؟",
	}, {
		"zh", // the punctuation of an input method, beyond the full-width forms
		"·            " + "          【】、" + "          ‘" + "        。 ",
		"    ¥ …    — " + "          「」 " + "          “" + "       《》 ",
	}, {
		"zh",
		"             " + "             " + "          ’",
		"             " + "             " + "          ”",
	},
}

// place returns what the key that types r on this layout types on a US one, or 0.
func (l layout) place(r rune) rune {
	if i := slices.Index([]rune(l.plain), r); i >= 0 {
		return rune(us.plain[i])
	}
	if i := slices.Index([]rune(l.shifted), r); i >= 0 {
		return rune(us.shifted[i])
	}
	return 0
}

// withShift returns what the US key that types r types with Shift.
func withShift(r rune) rune {
	if i := strings.IndexRune(us.plain, r); i >= 0 {
		return rune(us.shifted[i])
	}
	return r
}

// lamAlef is the Arabic B key, the only one that types two letters.
const lamAlef = "لا"

// keypadArrows are the arrows on the keypad's digits.
var keypadArrows = map[string]string{"8": "up", "4": "left", "6": "right", "2": "down"}

// keyboard works out where a key is when the terminal sends only its character.
type keyboard struct {
	// layout is the one that the last letters were typed on. It places the
	// punctuation that every script shares, such as the ";" on the Greek Q key.
	layout layout
	// learned holds the places that the terminal has told, by key name.
	learned map[string]string
}

// expect starts with the layout of a language, until a letter shows otherwise.
func (k *keyboard) expect(language string) {
	if i := slices.IndexFunc(layouts, func(l layout) bool { return l.language == language }); i >= 0 {
		k.layout = layouts[i]
	}
}

// position returns the US name of the key that typed r, or "".
func (k *keyboard) position(r rune) string {
	k.follow(r)
	name := characterName(r)
	if position := k.learned[name]; position != "" {
		return position
	}
	if place := k.layout.place(r); place != 0 && r != ' ' {
		return characterName(place)
	}
	return keypadArrows[name] // the digits of the top row look the same
}

// follow changes layout if the present one cannot have typed r.
func (k *keyboard) follow(r rune) {
	switch {
	case r < utf8.RuneSelf && unicode.IsLetter(r):
		k.change(layout{})
	case r >= utf8.RuneSelf && k.layout.place(r) == 0:
		if i := slices.IndexFunc(layouts, func(l layout) bool { return l.place(r) != 0 }); i >= 0 {
			k.change(layouts[i])
		}
	}
}

func (k *keyboard) change(to layout) {
	if to != k.layout {
		k.layout = to
		clear(k.learned)
	}
}

// learn notes the position of a key, or "" if the terminal told none.
func (k *keyboard) learn(name, position string) {
	const maxLearned = 128
	if k.learned == nil || len(k.learned) == maxLearned {
		k.learned = map[string]string{}
	}
	k.learned[name] = position
}

package input

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

var start = time.Unix(1000, 0)

// The terminal's word that it reports all keys, or only adds releases to plain ones.
const kittyOn, kittyPlain = "\x1b[?31u", "\x1b[?6u"

func describe(events []Event) (words []string) {
	kinds := [...]string{
		Press: "", Repeat: "repeat ", Release: "release ", Point: "point", Click: "click", RightClick: "right",
		WheelUp: "wheel-up", WheelDown: "wheel-down", Focus: "focus", Blur: "blur", Paste: "paste ",
		CursorReport: "cursor", DeviceReport: "device", ModelReport: "model", VersionReport: "version ",
	}
	for _, e := range events {
		if e.Kind == KeyboardReport {
			continue
		}
		word := kinds[e.Kind] + e.Key
		word += [...]string{MainButton: "+main", SecondButton: "+second"}[e.Held]
		if e.Position != "" {
			word += "@" + e.Position
		}
		if e.Kind == Paste || e.Kind == VersionReport {
			word += e.Text
		}
		if e.X != 0 || e.Y != 0 {
			word += fmt.Sprintf(" %d,%d", e.X, e.Y)
		}
		words = append(words, word)
	}
	return words
}

// decode feeds data in pieces of a size, and then lets a long time pass.
func decode(data string, size int) string {
	var d Decoder
	var words []string
	for ; data != ""; data = data[min(size, len(data)):] {
		words = append(words, describe(d.Feed([]byte(data[:min(size, len(data))]), start))...)
	}
	return strings.Join(append(words, describe(d.Expire(start.Add(time.Minute)))...), "|")
}

var examples = []struct{ name, data, want string }{
	{"letters and names", "a \r\t\x7f?", "a|space|enter|tab|backspace|?"},
	{"caps lock", "WaSd", "w|a|s|d"},
	{"full width", "Ｐ\u3000？", "p|space|?"},
	{"arrows in both modes", "\x1b[A\x1bOB\x1b[1;2C", "up|down|shift+right"},
	{"function keys", "\x1bOR\x1b[15~\x1b[[A", "f3|f5|f1"},
	{"control", "\x03\x1a\x1b[27;5;117~", "ctrl+c|ctrl+z|ctrl+u"},
	{"shift through modifyOtherKeys", "\x1b[27;2;63~\x1b[27;2;65~", "?|a"},
	{"f3 with shift", "\x1b[1;2R", "shift+f3"},
	{"shift and tab", "\x1b[Z \x1b\t", "shift+tab|space|shift+tab"},
	{"alt", "\x1bй\x1bPx\x1b\r\x1b\x03\x1b[", "alt+q|alt+p|x|alt+enter|esc|ctrl+c|alt+["},
	{"keypad", "4682\x1bOx\x1bOM", "4@left|6@right|8@up|2@down|8@up|enter"},
	{"russian", "йЦз,", "й@q|ц@w|з@p|,@?"},
	{"ukrainian", "ціф", "ц@w|і@s|ф@a"},
	{"serbian, once a letter shows it", "аља", "а@f|љ@q|а@a"},
	{"greek, and then latin again", "ς;a;", "ς@w|;@q|a|;"},
	{"hebrew", "ש'/", "ש@a|'@w|/@q"},
	{"arabic", "صش؟", "ص@w|ش@a|؟@?"},
	{"chinese punctuation", "。，【、《", "。@.|,|【@[|、@\\|《@<"},
	{"identity", "\x1bP>|kitty(0.26.5)\x1b\\\x1b[>1;4000;26cq", "version kitty(0.26.5)|model 1,4000|q"},
	{"a lone escape", "\x1b", "esc"},
	{"escape swallows nothing", "\x1bq\x1b]x\x1b\x1b[D", "alt+q|alt+]|x|esc|left"},
	{"a broken sequence", "\x1b[1;\x03\x1bO\x1b[B", "ctrl+c|alt+o|down"},
	{"a sequence that tcell would wait after", "\x1b[0[a", "a"},
	{"bytes that are not text", "\xff\xc3a\x1bO\xe4b", "a|b"},
	{"mouse", "\x1b[<35;5;3M\x1b[<0;5;3M\x1b[<32;6;3M\x1b[<0;6;3m\x1b[<2;300;90M\x1b[<65;1;2M",
		"point 4,2|click 4,2|point+main 5,2|point 5,2|right 299,89|wheel-down 0,1"},
	{"a drag with the second button", "\x1b[<2;5;3M\x1b[<34;6;3M\x1b[<2;6;3m", "right 4,2|point+second 5,2|point 5,2"},
	{"old-style mouse", "\x1b[M pq\x1b[M#pq", "click 79,80|point 79,80"},
	{"focus", "\x1b[I\x1b[Oa\x1b[O", "focus|blur|a|blur"},
	{"focus that comes straight back", "\x1b[O\x1b[I", "focus"},
	{"paste is not keys", "\x1b[200~q r\x1b[A\x1b[201~z", "paste q r|z"},
	{"a paste that never ends", "\x1b[200~abc", "paste abc"},
	{"answers", "\x1b[3;7R\x1b[?62;22c\x1b[?0u", "cursor 6,2|device"},
	{"kitty letter", kittyOn + "\x1b[97;;97u\x1b[97;1:2;97u\x1b[97;1:3u", "a|repeat a|release a"},
	{"kitty arrow", kittyOn + "\x1b[D\x1b[1;1:2D\x1b[1;1:3D", "left|repeat left|release left"},
	{"kitty caps and num lock", kittyOn + "\x1b[97;65;65u\x1b[1;193C", "a|right"},
	{"kitty release after shift", kittyOn + "\x1b[57441;2u\x1b[47:63;2;63u\x1b[57441;1:3u\x1b[47;1:3u", "?|release ?"},
	{"kitty control keys", kittyOn + "\x1b[99;5u\x1b[27u\x1b[13u\x1b[32;;32u\x1b[13~", "ctrl+c|esc|enter|space|f3"},
	{"kitty cyrillic", kittyOn + "\x1b[1092::97;;1092u", "ф@a"},
	{"kitty input method", kittyOn + "\x1b[0;;23567:26126u", "小|release 小|明|release 明"},
	{"kitty german", kittyOn + "\x1b[223:63:45;2;63u\x1b[122::121;;122u", "?@_|z@y"},
	{"kitty arabic", kittyOn + "\x1b[1592:1567:47;2;1567u", "؟@?"},
	{"kitty greek", kittyOn + "\x1b[59::113;;59u\x1b[59::113;1:3u", ";@q|release ;@q"},
	{"kitty hebrew", kittyOn + "\x1b[39::119;;39u\x1b[47::113;;47u", "'@w|/@q"},
	{"kitty with no base key", kittyOn + "\x1b[945;;945u\x1b[59;;59u", "α@a|;@q"},
	{"kitty altgr", kittyOn + "\x1b[113;;64u", "@"},
	{"kitty alt", kittyOn + "\x1b[113;3u\x1b[119;3;119u", "alt+q|alt+w"},
	{"kitty cyrillic control", kittyOn + "\x1b[1089::99;5u", "ctrl+c"},
	{"kitty keypad", kittyOn + "\x1b[57407;129;56u\x1b[57419;130:3u", "8@up|release 8@up"},
	{"kitty f3", kittyOn + "\x1b[R\x1b[1;1:3R", "f3|release f3"},
	{"kitty repeats sent as presses", kittyOn + "\x1b[32u\x1b[32u\x1b[32;1:3u\x1b[32u", "space|repeat space|release space|space"},
	{"kitty flags turned off", kittyOn + "\x1b[D\x1b[?0u\x1b[C", "left|release left|right|release right"},
	{"kitty arrow held since before the flags", kittyOn + "\x1b[?0u\x1b[C" + kittyOn + "\x1b[1;1:2C", "right|release right|right"},
	{"plain letter", kittyPlain + "aa\x1b[97;1:3ua\x1b[97;1:3u", "a|repeat a|release a|a|release a"},
	{"plain keys together", kittyPlain + "a \x1b[D\x1b[32;1:3u\x1b[97;1:3u", "a|space|left|release space|release a"},
	{"plain release after shift", kittyPlain + "a?\x1b[47;1:3u\x1b[97;1:3u", "a|?|release ?|release a"},
	{"plain enter and control", kittyPlain + "\r\x0c\x1b[108;5:3u", "enter|release enter|ctrl+l|release ctrl+l"},
	{"plain escape", kittyPlain + "\x1b\x1b[27;1:2u\x1b[27;1:3u", "esc|repeat esc|release esc"},
	{"plain key placed by its release", kittyPlain + "ü\x1b[252::91;1:3uü\x1b[252::91;1:3u", "ü|release ü|ü@[|release ü@["},
	{"plain input method", kittyPlain + "，a", ",|release ,|a|release a"},
	{"a release with no press", kittyOn + "\x1b[13;1:3u", ""},
	{"windows", "\x1b[37;75;0;1;256;1_\x1b[37;75;0;1;256;1_\x1b[37;75;0;0;256;1_\x1b[65;30;65;1;128;999999_",
		"left|repeat left|release left|a"},
	{"windows control", "\x1b[17;29;0;1;8;1_\x1b[67;46;3;1;8;1_", "ctrl+c"},
	{"windows escape in the tunnel", "\x1b[0;0;27;1;0;1_", "esc"},
	{"windows russian", "\x1b[87;17;1094;1;0;1_\x1b[87;17;1094;0;0;1_", "ц@w|release ц@w"},
	{"windows russian control", "\x1b[67;46;3;1;8;1_", "ctrl+c"},
	{"windows greek and hebrew", "\x1b[81;16;59;1;0;1_\x1b[87;17;39;1;0;1_", ";@q|'@w"},
	{"windows german", "\x1b[219;12;63;1;16;1_\x1b[90;21;122;1;0;1_", "?@_|z@y"},
	{"windows altgr", "\x1b[17;29;0;1;8;1_\x1b[81;16;64;1;9;1_", "@"},
	{"windows alt", "\x1b[81;16;113;1;2;1_", "alt+q"},
	{"windows keypad", "\x1b[104;72;56;1;32;1_\x1b[56;9;56;1;32;1_", "8@up|8"},
	{"windows key taken by an input method", "\x1b[229;17;0;1;0;1_", "w"},
	{"windows text", "\x1b[0;0;12290;1;0;1_\x1b[0;0;12290;0;0;1_\x1b[0;0;55357;1;0;1_\x1b[0;0;56832;1;0;1_", "。@.|😀"},
	{"windows paste", "\x1b[200~\x1b[81;16;113;1;0;1_\x1b[81;16;113;0;0;1_\x1b[201~", "paste q"},
	{"windows tunnel", "\x1b[0;0;27;1;0;1_\x1b[0;0;91;1;0;1_\x1b[0;0;79;1;0;1_", "blur"},
}

func TestExamplesHoweverTheyAreCut(t *testing.T) {
	for _, e := range examples {
		for _, size := range []int{1, 2, 5, len(e.data)} {
			if got := decode(e.data, size); got != e.want {
				t.Errorf("%s, in pieces of %d: got %q, want %q", e.name, size, got, e.want)
			}
		}
	}
}

func TestRepeatsAreGuessedFromTheirPace(t *testing.T) {
	var d Decoder
	var words []string
	for _, ms := range []time.Duration{0, 660, 700, 740, 900} {
		words = append(words, describe(d.Feed([]byte(" "), start.Add(ms*time.Millisecond)))...)
	}
	if got := strings.Join(words, "|"); got != "space|space|repeat space|repeat space|space" {
		t.Error(got)
	}
}

func TestEscapeWaitsOnlyBriefly(t *testing.T) {
	var d Decoder
	d.Feed([]byte("\x1b"), start)
	if early := d.Expire(start.Add(escWait / 2)); len(early) > 0 || !d.Deadline().Equal(start.Add(escWait)) {
		t.Errorf("got %v, with deadline %v", early, d.Deadline())
	}
}

func TestEndlessInputTakesNoMemory(t *testing.T) {
	for _, opening := range []string{"\x1b[", "\x1b[200~", "\x1b]", versionStart} {
		var d Decoder
		d.Feed([]byte(opening), start)
		for range 100 {
			d.Feed([]byte(strings.Repeat("1", 500)), start)
		}
		if len(d.splitter.pending) > maxSequence || d.pasted.Len() > MaxPaste+maxSequence {
			t.Errorf("after %q it holds %d and %d bytes", opening, len(d.splitter.pending), d.pasted.Len())
		}
	}
}

// FuzzDecoder checks that nothing leaves the decoder deaf to Ctrl+C.
func FuzzDecoder(f *testing.F) {
	for _, e := range examples {
		f.Add([]byte(e.data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var d Decoder
		if events := d.Feed(data, start); len(events) > 2*len(data) {
			t.Fatalf("%d events from %d bytes", len(events), len(data))
		}
		later := start.Add(time.Minute)
		d.Expire(later)
		events := d.Feed([]byte{3}, later)
		if !slices.ContainsFunc(events, func(e Event) bool { return e.Key == "ctrl+c" }) {
			t.Fatalf("Ctrl+C gave %v", events)
		}
	})
}

package cell

// Basic is one of the sixteen colours that the terminal itself defines, or
// Native.
type Basic uint8

const (
	black Basic = iota
	red
	green
	yellow
	blue
	magenta
	cyan
	white

	bright Basic = 8

	// Native is the terminal's own text or background colour.
	Native Basic = 16
)

type swatch struct {
	rgb   uint32
	basic Basic
}

// Theme gives every colour role its value.
type Theme struct {
	Name  string
	Label Msg
	// MaxDepth is the most colours that the theme uses.
	MaxDepth Depth
	swatches [roleCount]swatch
}

// Themes lists the themes; the first is the default. All but "terminal" paint
// their own background, so that they read the same on any terminal.
func Themes() []*Theme { return []*Theme{&dark, &light, &contrast, &native} }

var dark = Theme{"dark", "Dark", TrueColor, [roleCount]swatch{
	Back:    {0x10111a, black},
	Surface: {0x292c40, bright + black},
	Line:    {0x4e527a, bright + black},
	Dim:     {0xa4a9c8, white},
	Text:    {0xeef0fa, bright + white},
	Ink:     {0x10111a, black},
	Shine:   {0xffffff, bright + white},
	Accent:  {0xffd53e, bright + yellow},
	Wall:    {0x2440b0, blue},
	Red:     {0xf84f55, bright + red},
	Orange:  {0xff9632, yellow},
	Yellow:  {0xffdc3e, bright + yellow},
	Green:   {0x4fd070, green},
	Cyan:    {0x48dcf0, bright + cyan},
	Blue:    {0x2480ff, bright + blue},
	Purple:  {0xd586ff, magenta},
	Pink:    {0xffa3d7, bright + magenta},
	Grey:    {0x8a8fa3, white},
}}

var light = Theme{"light", "Light", TrueColor, [roleCount]swatch{
	Back:    {0xfbfaf5, bright + white},
	Surface: {0xdedcd4, white},
	Line:    {0xa5a3b0, bright + black},
	Dim:     {0x51536a, bright + black},
	Text:    {0x1b1c2b, black},
	Ink:     {0xffffff, bright + white},
	Shine:   {0x000000, black},
	Accent:  {0x4527a0, blue},
	Wall:    {0xa3b8f0, bright + blue},
	Red:     {0xc12a2e, bright + red},
	Orange:  {0xbd7348, red},
	Yellow:  {0x968200, yellow},
	Green:   {0x007632, green},
	Cyan:    {0x008aa8, cyan},
	Blue:    {0x0c54e7, blue},
	Purple:  {0x7d22b8, magenta},
	Pink:    {0xe1409f, bright + magenta},
	Grey:    {0x6c6f80, bright + black},
}}

var contrast = Theme{"contrast", "High contrast", TrueColor, [roleCount]swatch{
	Back:    {0x000000, black},
	Surface: {0x3a3a3a, bright + black},
	Line:    {0xa8a8a8, white},
	Dim:     {0xdadada, bright + white},
	Text:    {0xffffff, bright + white},
	Ink:     {0x000000, black},
	Shine:   {0xffffff, bright + white},
	Accent:  {0xffff00, bright + yellow},
	Wall:    {0x005fd7, blue},
	Red:     {0xff5f5f, bright + red},
	Orange:  {0xffaf00, yellow},
	Yellow:  {0xffff00, bright + yellow},
	Green:   {0x38fd71, bright + green},
	Cyan:    {0x00ffff, bright + cyan},
	Blue:    {0x7dc1f9, bright + blue},
	Purple:  {0xd75fff, magenta},
	Pink:    {0xff99d0, bright + magenta},
	Grey:    {0xbcbcbc, white},
}}

// The values of the terminal's own colours are unknown. Those of the dark theme
// stand in, for judging which colours are alike.
var native = Theme{"terminal", "Terminal's own", Colors16, [roleCount]swatch{
	Back:    {0x10111a, Native},
	Surface: {0x292c40, bright + black},
	Line:    {0x4e527a, bright + black},
	Dim:     {0xa4a9c8, Native},
	Text:    {0xeef0fa, Native},
	Ink:     {0x10111a, black},
	Shine:   {0xffffff, white},
	Accent:  {0xffd53e, magenta},
	Wall:    {0x2440b0, blue},
	Red:     {0xf84f55, red},
	Orange:  {0xff9632, bright + red},
	Yellow:  {0xffdc3e, yellow},
	Green:   {0x4fd070, green},
	Cyan:    {0x48dcf0, cyan},
	Blue:    {0x2480ff, bright + blue},
	Purple:  {0xd586ff, magenta},
	Pink:    {0xffa3d7, bright + magenta},
	Grey:    {0x8a8fa3, white},
}}

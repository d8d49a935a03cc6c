package font

import "github.com/fc/fc/cart"

// ForCover returns the built-in font as package cart takes it, for the text on the picture of a .p8.png.
func ForCover() *cart.Font { return (*cart.Font)(Builtin()) }

package lua

// MaxP8Tokens is the most Tokens that PICO-8 runs.
const MaxP8Tokens = 8192

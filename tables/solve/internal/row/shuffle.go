package row

// The tables of the vector kernels' shuffles. A byte shuffle works on 16 bytes at a time, so its table repeats.
var (
	// ReverseBytes reverses the bytes of each word, and SwapWords exchanges neighbouring words.
	ReverseBytes = repeat(0x0001020304050607, 0x08090a0b0c0d0e0f)
	SwapWords    = repeat(0x0f0e0d0c0b0a0908, 0x0706050403020100)
	// ReverseHalves reverses four words by their halves, and ReverseWords reverses eight.
	ReverseHalves = Row{7<<32 | 6, 5<<32 | 4, 3<<32 | 2, 1 << 32}
	ReverseWords  = Row{7, 6, 5, 4, 3, 2, 1, 0}
	// ReverseNibble looks up the reverse of four bits.
	ReverseNibble = repeat(0x0e060a020c040800, 0x0f070b030d050901)
)

func repeat(a, b uint64) Row { return Row{a, b, a, b, a, b, a, b} }

package row

// Byte shuffles for the vector kernels. Each repeats a pattern of 16 bytes, since the shuffle
// instructions work on that many at a time.
var (
	// ReverseBytes reverses the bytes of each word, and SwapWords exchanges neighbouring words.
	ReverseBytes = repeat(0x0001020304050607, 0x08090a0b0c0d0e0f)
	SwapWords    = repeat(0x0f0e0d0c0b0a0908, 0x0706050403020100)
	// ReverseNibble looks up the reverse of four bits.
	ReverseNibble = repeat(0x0e060a020c040800, 0x0f070b030d050901)
)

func repeat(a, b uint64) [8]uint64 { return [8]uint64{a, b, a, b, a, b, a, b} }

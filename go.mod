module maximin

go 1.27

require github.com/corentings/chess/v2 v2.3.2

require (
	github.com/andybalholm/brotli v1.3.0 // indirect
	golang.org/x/exp v0.0.0-20250128182459-e0ece0dbea4c // indirect
)

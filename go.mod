module maximin

go 1.27

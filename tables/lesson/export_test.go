package lesson

// Unchecked gives a note's text without the phrases that [Check] confirms.
func Unchecked(text string) string {
	for _, c := range claims {
		text = c.pattern.ReplaceAllString(text, "…")
	}
	return placing.ReplaceAllString(text, "…")
}

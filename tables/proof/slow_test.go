//go:build slow

package proof

import (
	"testing"

	"maximin/tables/metric"
	"maximin/tables/rules"
)

func TestEveryPositionUpToFourMen(t *testing.T) {
	prove(t, Plan{Endings: rules.Endings(3, 4), Slow: []metric.Metric{metric.DTM}})
}

func TestFiguresOfFiveMen(t *testing.T) {
	prove(t, Plan{Endings: endings(t, "KRBvKR", "KBBvKN", "KNNNvK"), Metrics: Everything().Metrics})
}

func TestStudiesOfSixMen(t *testing.T) {
	prove(t, Plan{Endings: endings(t, "KQPvKQP", "KNPvKPP"), Metrics: []metric.Metric{metric.DTM}})
}

func TestEveryMetricOfFourMen(t *testing.T) {
	prove(t, Plan{Endings: append(endings(t, "KRvKR"), endingOn("starchess", "KQvKN")), Slow: Everything().Slow})
}

func TestFiguresOfStarchessWithFiveMen(t *testing.T) {
	var endings []rules.Ending
	for _, name := range []string{"KQRvKB", "KNNvKN", "KNPvKN", "KRPvKN"} {
		endings = append(endings, endingOn("starchess", name))
	}
	prove(t, Plan{Endings: endings, Metrics: []metric.Metric{metric.DTM}})
}

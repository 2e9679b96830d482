package npy

const (
	BlockRecords = blockRecords
	VotingBoards = votingBoards
)

var (
	ErrAfterArray = errAfterArray
	Product       = product
)

func ParseShape(text string) ([]int, error) {
	var h header
	err := h.setShape(text)
	return h.shape, err
}

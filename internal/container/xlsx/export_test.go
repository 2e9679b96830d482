package xlsx

const (
	NoStoredValue    = noStoredValue
	PlaceholderValue = placeholderValue
)

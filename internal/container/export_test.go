package container

const (
	MostLayers  = mostLayers
	MostMembers = mostMembers
	MostPaired  = mostPaired
)

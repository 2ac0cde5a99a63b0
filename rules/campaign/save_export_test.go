package campaign

// These are for save_test.go, which is outside the package because the suite imports it.
var (
	StoryMode = &storyMode
	StepKinds = stepKinds
)

type Host = host

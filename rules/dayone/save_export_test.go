package dayone

// These are for save_test.go, which is outside the package because the suite imports it.
var (
	StoryMode = &storyMode
	StepKinds = stepKinds
	// StepsTakenAtOnce are only ever pushed last, so that no question can come before them. Any other step needs a name in stepKinds.
	StepsTakenAtOnce = []step{
		opening{}, travel{}, stayAtWork{}, goOut{}, wait{}, takeStock{}, reachObjective{}, turnBack{},
		giveUp{},
		handOver{}, payRobbers{}, talkToRobbers{}, fleeRobbers{}, fightRobbers{},
		waitInQueue{}, leaveQueue{}, tryWires{}, abandonVehicle{}, take{}, spendOnFood{}, leaveShop{},
		comply{}, backAway{}, resist{}, surrenderGun{}, explain{}, runFromPolice{},
		surrenderAtNight{}, explainAtNight{}, shotsHeard{}, carryOff{}, beginParting{}, lookFurther{}, stayBehind{}, setOut{},
	}
)

type Host = host

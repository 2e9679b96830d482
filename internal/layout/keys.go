package layout

import "slices"

// keyPlan is where the objects of a file keep their boards. Its zero value
// takes every board as a record of its own.
type keyPlan struct {
	puzzle, answer string
	ignored        []string // keys that hold boards which were not asked for
}

// chooseKeys is chooseColumns for objects. Their keys may also be mere names
// for separate boards, as in {"easy": ..., "hard": ...}.
func chooseKeys(columns []column, o Options) (keyPlan, error) {
	holders := boardColumns(columns)
	if !o.namesColumns() && len(holders) > 1 {
		full, puzzles, answers := 0, 0, 0
		for _, i := range holders {
			c := columns[i]
			full += btoi(c.blankShare() < 1)
			puzzles += btoi(c.is(puzzleRole))
			answers += btoi(c.is(answerRole))
		}
		if paired := answers > 0 || puzzles == 1 || full > 0 && full == len(holders)-1; !paired || puzzles > 1 {
			return keyPlan{}, nil
		}
	}
	puzzle, answer, err := chooseColumns(columns, o)
	if puzzle < 0 {
		return keyPlan{}, err
	}
	plan := keyPlan{puzzle: columns[puzzle].name}
	if answer >= 0 {
		plan.answer = columns[answer].name
	}
	for i, c := range columns {
		if i != puzzle && i != answer {
			plan.ignored = append(plan.ignored, c.name)
		}
	}
	return plan, err
}

// keyColumn returns the column of a key, which it adds if it is new.
func keyColumn(columns *[]column, key []byte) *column {
	const most = 256 // beyond this the keys are names, not columns
	i := slices.IndexFunc(*columns, func(c column) bool { return c.name == string(key) })
	if i < 0 && len(*columns) == most {
		return new(column)
	}
	if i < 0 {
		i, *columns = len(*columns), append(*columns, column{name: string(key)})
	}
	return &(*columns)[i]
}

func missingKey(object Place, key string) Entry {
	return malformed(object, "the object has no %s", quote(key))
}

// if a && b { switch 🚢
package main

const size = 10

type Ship struct {
	cells  []Cell
	length int
	struck bool
}

func (ship Ship) wrecked() bool { return len(ship.cells) == 0 }

func allowed(hit Cell, fleet ...Ship) {
	text := "if a || b" + `for {`
	for _, ship := range fleet {
		fmt.Println("sunk:", ship.wrecked(), marks[hit])
	}
	for cell := range tried {
	}
	for range lines {
	}
	ways := map[string]func(Cell) Cell{"across": right, "down": below}
	tried := map[Cell]bool{hit: true}
	counts := make([]int, size)
	counts[mask&1]++
	for _, count := range counts {
	}
	for _, step := range [3]int{0, 1, 2} {
	}
	found := slices.IndexFunc([]Cell{a, b}, isHit)
	defer file.Close()
}

func banned(n int) {
	if a && b { //> IF SHORT_CIRCUIT
	}
	switch a { //> SWITCH
	}
	switch shape.(type) { //> SWITCH
	}
	select {} //> SWITCH
	for scanner.Scan() { //> COUNTED_FOR
	}
	for { //> COUNTED_FOR
	}
	for i := 0; i < 3; i++ { //> COUNTED_FOR
	}
	goto again //> LOOP
	for i := range 10 { //> INDEX_RANGE
	}
	for i := range n - 1 { //> INDEX_RANGE
	}
	for range size { //> INDEX_RANGE
	}
	for i := range ship.length { //> INDEX_RANGE
	}
	for i := range len(cells) { //> INDEX_RANGE
	}
	for i := range make([]struct{}, n) { //> INDEX_RANGE
	}
	for i := range [5]int{} { //> INDEX_RANGE
	}
}

func disguised() {
	table := map[bool]string{true: "hit", false: "miss"} //> BOOLEAN_KEY
	_, ok := ships[cell]
	x = words[ok] //> BOOLEAN_KEY
	x = words[fmt.Sprint(a > b)] //> BOOLEAN_KEY
	x = words[ship.wrecked()] //> BOOLEAN_KEY
	x = words[strconv.FormatBool(ship.struck)] //> BOOLEAN_KEY
	x = slices.DeleteFunc([]Cell{cell}, isHit) //> FILTER_OF_ONE
	defer func() { recover() }() //> HIDDEN_TRY
	x = shape.(Square) //> TYPE_TEST
}

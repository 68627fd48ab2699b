package main

import "fmt"

// An example is a test that needs no if: what it prints must be what follows "Output".
func ExampleGame_Fire_atWaterMisses() {
	game := NewGame("Ada", "Bo")
	game.Place("Ada", "Carrier", "A1", "across")
	game.Place("Bo", "Carrier", "A1", "across")

	fmt.Println(game.Fire("E5"))
	// Output: miss
}

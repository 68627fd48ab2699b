package main

// Game has a method for each line of the brief, which gives its answer. All arguments are text, such as "B2".
type Game struct{}

func NewGame(players ...string) *Game {
	return &Game{}
}

func (game *Game) Place(player, ship, cell, direction string) string {
	return "ok"
}

func (game *Game) Fire(cell string) string {
	return "not yet"
}

func (game *Game) Status() string {
	return "not yet"
}

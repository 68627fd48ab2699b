// Speaks the protocol: the first word of a line picks the command.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

var game *Game

var commands = map[string]func(words []string) string{
	"new": func(players []string) string {
		game = NewGame(players...)
		return "ok"
	},
	"place":  func(words []string) string { return game.Place(words[0], words[1], words[2], words[3]) },
	"fire":   func(words []string) string { return game.Fire(words[0]) },
	"status": func(words []string) string { return game.Status() },
}

func main() {
	answer(bufio.NewReader(os.Stdin))
}

// At the end of the input there is no whole line to go through.
func answer(input *bufio.Reader) {
	text, _ := input.ReadString('\n')
	for _, line := range strings.Split(text, "\n")[:strings.Count(text, "\n")] {
		words := strings.Fields(line)
		fmt.Println(commands[words[0]](words[1:]))
		answer(input)
	}
}

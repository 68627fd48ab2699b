/** Speaks the protocol: the first word of a line picks the command. */
fun main() {
    lateinit var game: Game
    val commands = mapOf<String, (List<String>) -> String>(
        "new" to { players ->
            game = Game(players)
            "ok"
        },
        "place" to { (player, ship, cell, direction) -> game.place(player, ship, cell, direction) },
        "fire" to { (cell) -> game.fire(cell) },
        "status" to { game.status() },
    )
    for (line in generateSequence(::readlnOrNull)) {
        val words = line.trim().split(Regex("\\s+"))
        println(commands.getValue(words.first())(words.drop(1)))
    }
}

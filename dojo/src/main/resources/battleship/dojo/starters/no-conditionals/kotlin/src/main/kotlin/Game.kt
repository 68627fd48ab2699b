/** Each method gives the answer to one line of the brief. All arguments are text, such as "B2". */
class Game(val players: List<String>) {
    fun place(player: String, ship: String, cell: String, direction: String): String = "ok"

    fun fire(cell: String): String = "not yet"

    fun status(): String = "not yet"
}

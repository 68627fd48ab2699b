/** if (a && b) when 🚢 */
fun interface Command { fun answer(words: List<String>): String }
data object Miss { val word = "miss" }
class Ship(val name: String?, val struck: Boolean, val cells: List<Cell>) {
    val wrecked get() = cells.all { it in shots }
}
val ROWS = 1..10

fun allowed(hit: Cell, vararg ships: Ship) {
    val text = "if (a || b) ?: ${'$'}"
    for (ship in ships) println("sunk: ${ship.wrecked}" + "-".repeat(3))
    for ((index, ship) in ships.withIndex()) println(marks[index])
    val inside = row in ROWS
    val columns = ('A'..'J').zip(0..<10).toMap()
    val ways = mapOf("across" to Cell::right, "down" to Cell::below)
    val tried = mapOf(hit to true, other to false).getOrDefault(hit, false)
    val found = listOf(*ships).filter { hit in it.cells }.map { it.name!! }.getOrElse(0) { marks[hit] }
    val counts = IntArray(10)
    counts[0] = ROWS.random()
    counts.forEach(::println)
    reader.use { it.lineSequence().takeWhile(String::isNotBlank) }
}

fun banned() {
    x = if (a) b else c //> IF
    x = when (a) { //> SWITCH
        1 -> 2
        else -> 3
    }
    x = a?.b ?: c //> SHORT_CIRCUIT SHORT_CIRCUIT
    x = "${a && b} ${a || b}" //> SHORT_CIRCUIT SHORT_CIRCUIT
    while (a) {} //> LOOP
    do {} while (a) //> LOOP
    try { go() } catch (e: Failure) {} //> TRY
    for (i in 0..3) {} //> INDEX_RANGE
    for (i in 0..<n) {} //> INDEX_RANGE
    for (i in n downTo 0 step 2) {} //> INDEX_RANGE
    for (i in cells.indices) {} //> INDEX_RANGE
    x = (0 until n).map { bow + it } //> INDEX_RANGE
    x = ROWS.toList().flatMap(::row) //> INDEX_RANGE
    repeat(n) { step() } //> INDEX_RANGE
    x = List(n) { bow + it } //> INDEX_RANGE
    x = IntArray(n) { it } //> INDEX_RANGE
    for (i in IntArray(n)) {} //> INDEX_RANGE
    x = generateSequence(0) { it + 1 } //> INDEX_RANGE
}

fun disguised(sunk: Boolean) {
    x = mapOf(true to "hit", false to "miss") //> BOOLEAN_KEY
    val table: Map<Boolean, String> = load() //> BOOLEAN_KEY
    val hit = cell in ships
    x = words[hit] //> BOOLEAN_KEY
    x = words.getValue("on$sunk") //> BOOLEAN_KEY
    x = words[ship.wrecked.compareTo(false)] //> BOOLEAN_KEY
    x = words[ship.struck] //> BOOLEAN_KEY
    x = words[cells.any { it == shot }] //> BOOLEAN_KEY
    x = listOf(cell).filter { it in ships } //> FILTER_OF_ONE
    x = sequenceOf<Cell>(cell).map(::name).firstOrNull(::isHit) //> FILTER_OF_ONE
    x = cell.takeIf { it in ships } //> FILTER_OF_ONE
    x = runCatching { parse() }.getOrDefault(MISS) //> HIDDEN_TRY
    x = generateSequence(bow, Cell::next).take(3) //> COUNTING
    x = generateSequence(game, Game::next).takeWhile(Game::isOn) //> STREAM_LOOP
    x = hit and sunk //> BIT_LOGIC
    x = shape is Square //> TYPE_TEST
    require(a > b) //> ASSERT
}

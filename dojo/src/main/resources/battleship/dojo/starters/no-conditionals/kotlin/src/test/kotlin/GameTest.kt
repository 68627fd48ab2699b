import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Test

class GameTest {
    @Test
    fun `a shot at water misses`() {
        val game = Game(listOf("Ada", "Bo"))
        game.place("Ada", "Carrier", "A1", "across")
        game.place("Bo", "Carrier", "A1", "across")

        assertEquals("miss", game.fire("E5"))
    }
}

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class GameTest {
    @Test
    void aShotAtWaterMisses() {
        Game game = new Game(List.of("Ada", "Bo"));
        game.place("Ada", "Carrier", "A1", "across");
        game.place("Bo", "Carrier", "A1", "across");

        assertEquals("miss", game.fire("E5"));
    }
}

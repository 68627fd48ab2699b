package battleship.dojo.solo;

import java.time.Duration;
import java.util.OptionalInt;

/** The keyboard and the output of a game that is running. */
interface Terminal extends AutoCloseable {
    int ROWS = 40;
    int COLUMNS = 160;

    void type(String keys);

    /** What it writes next. It is empty if the game has ended, has been idle for so long, or is busy for too long. */
    String read(Duration idle) throws InterruptedException;

    /** Present once everything that it wrote has been read. */
    OptionalInt exitStatus();

    @Override
    void close();
}

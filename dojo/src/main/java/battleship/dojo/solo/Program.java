package battleship.dojo.solo;

import java.io.IOException;

/** A student's game. */
interface Program {
    Terminal start() throws IOException;

    /** A game that takes its seed from the clock may have the same ships for a whole second. */
    default void awaitTheNextSecond() throws InterruptedException {
        Thread.sleep(1_000);
    }
}

package battleship.dojo.steps;

import java.io.IOException;

/** Runs command lines. */
public interface Launcher {
    Process start(String command) throws IOException;

    /** With whatever it started. */
    void kill(Process process);
}

package battleship.coach.progress;

import java.util.List;

/** Where the lines of a player's progress are kept. */
public interface Store {
    /** What a message calls it: a file's path, or the key in a browser's storage. */
    String name();

    List<String> read();

    void add(String line);

    /** Keeps a copy of what is there, and then has only these lines. */
    void replace(List<String> lines);
}

package battleship.arena.roster;

import battleship.rules.text.Text;
import battleship.solver.play.Level;
import java.util.Optional;

/**
 * One bot, as it was entered.
 *
 * @param name its name on a roster; without one it goes by what it calls itself
 * @param command a level or a command line
 * @param fault why it is set aside, if it is
 */
public record Entry(Optional<String> name, String command, Optional<String> fault) {
    public static Entry of(String command) {
        return new Entry(Optional.empty(), command, Optional.empty());
    }

    static Entry named(String name, String command) {
        return new Entry(Optional.of(name), command, Optional.empty());
    }

    public Entry setAside(String why) {
        return new Entry(name, command, Optional.of(why));
    }

    /** Whether it is a program that the user named, and neither a level nor on a roster. */
    public boolean isOwnCommand() {
        return name.isEmpty() && Level.named(command).isEmpty();
    }

    /** What it is called before it has said anything. */
    public String label() {
        return name.orElseGet(() -> Text.shortened(command));
    }
}

package battleship.app;

import battleship.terminal.Io;
import java.nio.file.Path;
import picocli.CommandLine.Model.CommandSpec;

/** The commands, for tests in other packages. */
public final class Commands {
    private Commands() {}

    public static CommandSpec all() {
        return Main.commands(Io.system(), Main.COMMANDS).getCommandSpec();
    }

    /** Of a command that needs no input and stores nothing. */
    public static String output(Object... arguments) {
        return output(Path.of("target/unused"), "", arguments);
    }

    public static String output(Path dataFolder, String typed, Object[] arguments) {
        return Run.of(dataFolder, typed, arguments).ok();
    }
}

package battleship.app.arena;

import battleship.terminal.Io;
import java.util.Map;
import java.util.Stack;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

@Command(
        description =
                "Measure bots. A roster runs in the sandbox. Other bots run with your rights, unless you give --sandbox.",
        synopsisSubcommandLabel = "MODE",
        preprocessor = ArenaCommand.ModeFirst.class)
public final class ArenaCommand {
    private ArenaCommand() {}

    public static CommandLine withModes(Io io) {
        return new CommandLine(new ArenaCommand())
                .addSubcommand("hunt", new HuntCommand(io))
                .addSubcommand("duel", new DuelCommand(io))
                .addSubcommand("check", new CheckCommand(io))
                .addSubcommand("compare", new CompareCommand(io))
                .addSubcommand("exploit", new ExploitCommand(io))
                .addSubcommand("gym", new GymCommand(io))
                .setSubcommandsCaseInsensitive(true);
    }

    /** Lets a mode's options stand before it too, as in {@code arena --games 5 hunt easy}. */
    static final class ModeFirst implements IParameterPreprocessor {
        @Override
        public boolean preprocess(
                Stack<String> words, CommandSpec arena, @Nullable ArgSpec none, Map<String, Object> info) {
            int at = words.size() - 1;
            while (at >= 0 && words.get(at).startsWith("-")) {
                at -= takesAValue(words.get(at), arena) ? 2 : 1;
            }
            if (at >= 0) {
                words.push(words.remove(at));
            }
            return false;
        }

        private static boolean takesAValue(String option, CommandSpec arena) {
            return arena.subcommands().values().stream()
                    .flatMap(mode ->
                            Stream.ofNullable(mode.getCommandSpec().optionsMap().get(option)))
                    .anyMatch(known -> known.arity().min() > 0);
        }
    }
}

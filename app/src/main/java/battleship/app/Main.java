package battleship.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import battleship.app.arena.ArenaCommand;
import battleship.app.arena.BotCommand;
import battleship.app.dojo.DojoCommand;
import battleship.app.online.HostCommand;
import battleship.app.online.JoinCommand;
import battleship.app.online.PlayerCommand;
import battleship.app.options.ExitStatus;
import battleship.app.play.DailyCommand;
import battleship.app.play.GamesCommand;
import battleship.app.play.MenuCommand;
import battleship.app.play.PlayCommand;
import battleship.app.play.SoloCommand;
import battleship.app.serve.AdminCommand;
import battleship.app.serve.BackupCommand;
import battleship.app.serve.ServeCommand;
import battleship.app.serve.SiteCommand;
import battleship.app.study.CoachCommand;
import battleship.app.study.FleetCommand;
import battleship.app.study.OddsCommand;
import battleship.app.study.PuzzleCommand;
import battleship.app.study.ReplayCommand;
import battleship.app.study.ReviewCommand;
import battleship.app.study.RulesCommand;
import battleship.formats.input.BadInput;
import battleship.formats.json.Spelling;
import battleship.formats.record.RecordLines;
import battleship.rules.Preset;
import battleship.rules.RefusedException;
import battleship.rules.Seat;
import battleship.rules.game.Game;
import battleship.rules.game.Setup;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import battleship.table.Computers;
import battleship.table.Lineup;
import battleship.terminal.Io;
import battleship.terminal.online.Api;
import battleship.terminal.online.ShutOut;
import battleship.terminal.saved.DataFolder;
import java.io.IOException;
import java.io.PrintWriter;
import java.security.SecureRandom;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a command, and turns whatever goes wrong into one line and an exit status. */
public final class Main {

    static final List<String> COMMANDS = List.of(
            "play",
            "solo",
            "daily",
            "games",
            "coach",
            "puzzle",
            "rules",
            "fleet",
            "replay",
            "odds",
            "review",
            "bot",
            "arena",
            "serve",
            "site",
            "backup",
            "admin",
            "host",
            "join",
            "player",
            "dojo",
            "completion");

    private Main() {}

    public static void main(String[] arguments) {
        // From JDK 22 to 24 the default console claims to exist even in a pipe.
        System.setProperty("jdk.console", "java.base");
        // No flag has such a type, and loading them all delays the first prompt.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        if (Runtime.getRuntime().availableProcessors() > 1) {
            Thread warmUp = new Thread(Main::loadAGame, "warm-up");
            warmUp.setDaemon(true);
            warmUp.start();
        }
        System.exit(run(Io.system(), arguments));
    }

    /** Most commands need these classes, and a second core can load them while the arguments are being read. */
    static void loadAGame() {
        requireNonNull(Language.ofReader());
        Setup setup = Lineup.of(List.of("hard", "hard"))
                .then(players -> Setup.of(Preset.CLASSIC.rules(), players))
                .orElseThrow();
        Game game = Game.start(setup);
        new Computers(new SecureRandom())
                .move(game.viewFor(Seat.FIRST))
                .then(game::play)
                .orElseThrow();
        RecordLines.of(setup, List.of());
    }

    public static int run(Io io, String... arguments) {
        // Reading a command's annotations is slow, so those that are not needed are left out.
        CommandLine line = commands(
                io,
                arguments.length == 0 ? List.of() : COMMANDS.contains(arguments[0]) ? List.of(arguments[0]) : COMMANDS);
        line.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(new PrintWriter(io.out(), true, UTF_8))
                .setErr(new PrintWriter(io.err(), true, UTF_8))
                .setExecutionStrategy(parsed -> execute(parsed, io))
                .setParameterExceptionHandler((mistake, all) -> explain(mistake, io))
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, io));
        try {
            return line.execute(arguments);
        } catch (OutOfMemoryError exhausted) {
            io.complain(Message.of("failure.memory"));
            return ExitStatus.FAILED;
        } finally {
            io.out().flush();
        }
    }

    private static int execute(CommandLine.ParseResult parsed, Io io) {
        try {
            LanguageOption.apply(parsed, io);
        } catch (BadInput unknown) {
            return report(unknown, io);
        }
        DataFolder.prepare(io.dataFolder());
        return new CommandLine.RunLast().execute(parsed);
    }

    static CommandLine commands(Io io, List<String> names) {
        CommandLine line = new CommandLine(new MenuCommand(io));
        names.forEach(name -> line.addSubcommand(name, command(name, io)));
        LanguageOption.addTo(line);
        return line;
    }

    private static Object command(String name, Io io) {
        return switch (name) {
            case "play" -> new PlayCommand(io);
            case "solo" -> new SoloCommand(io);
            case "daily" -> new DailyCommand(io);
            case "games" -> new GamesCommand(io);
            case "coach" -> new CoachCommand(io);
            case "puzzle" -> new PuzzleCommand(io);
            case "rules" -> new RulesCommand(io);
            case "fleet" -> new FleetCommand(io);
            case "replay" -> new ReplayCommand(io);
            case "odds" -> new OddsCommand(io);
            case "review" -> new ReviewCommand(io);
            case "bot" -> new BotCommand(io);
            case "arena" -> ArenaCommand.withModes(io);
            case "serve" -> new ServeCommand(io);
            case "site" -> new SiteCommand(io);
            case "backup" -> new BackupCommand(io);
            case "admin" -> new AdminCommand(io);
            case "host" -> new HostCommand(io);
            case "join" -> new JoinCommand(io);
            case "player" -> new PlayerCommand(io);
            case "dojo" -> DojoCommand.withSubcommands(io);
            case "completion" -> new CompletionCommand(io, () -> commands(io, COMMANDS));
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static int explain(ParameterException mistake, Io io) {
        io.complain(String.valueOf(mistake.getMessage()));
        if (mistake instanceof UnmatchedArgumentException unknown) {
            CommandLine.Model.CommandSpec command = mistake.getCommandLine().getCommandSpec();
            List<String> known = Stream.concat(
                            command.subcommands().keySet().stream(), command.optionsMap().keySet().stream())
                    .toList();
            unknown.getUnmatched().stream()
                    .findFirst()
                    .flatMap(word -> Spelling.suggestion(word, known))
                    .map(Message::text)
                    .ifPresent(io.err()::println);
        }
        String name = mistake.getCommandLine().getCommandSpec().qualifiedName();
        io.err().println(Message.of("flag.see-help").with("command", name).text());
        return ExitStatus.BAD_INPUT;
    }

    private static int report(Exception failure, Io io) {
        if (failure instanceof BadInput bad) {
            io.complain(bad.sentence());
            return ExitStatus.BAD_INPUT;
        }
        if (failure instanceof RefusedException refused) {
            io.complain(refused.refusal().sentence());
            return ExitStatus.BAD_INPUT;
        }
        if (failure instanceof ShutOut shutOut) {
            io.complain(shutOut.sentence());
            return ExitStatus.BAD_INPUT;
        }
        if (failure instanceof Api.Declined declined) {
            io.complain(declined.sentence());
            return declined.isPassing() ? ExitStatus.FAILED : ExitStatus.BAD_INPUT;
        }
        if (failure instanceof IOException system) {
            io.complain(String.valueOf(system.getMessage()));
        } else {
            io.complain(Message.of("failure.unexpected").with("cause", failure.toString()));
        }
        return ExitStatus.FAILED;
    }
}

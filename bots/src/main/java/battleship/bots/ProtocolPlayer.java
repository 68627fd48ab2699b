package battleship.bots;

import battleship.formats.input.BadInput;
import battleship.formats.input.LineReader;
import battleship.formats.shots.ShotLogFile;
import battleship.rules.Cell;
import battleship.rules.RefusedException;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Clue;
import battleship.rules.game.Stock;
import battleship.rules.placing.Dock;
import battleship.rules.presentation.Outcome;
import battleship.rules.text.Text;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The bot's end of the protocol, for a level or another bot in this process. */
public final class ProtocolPlayer {
    private static final Set<String> AT_A_TABLE =
            Set.of("place", "shoot", "aim", "shot", "total", "out", "used", "scan");

    private final Bot bot;
    private final @Nullable Strategy strategy;
    private final Set<Cell> answered = new HashSet<>();
    private AnnouncedRules announcement = new AnnouncedRules("classic");
    private List<Stock> armed = List.of();
    private @Nullable Rules playing;
    private @Nullable TablePlayer seated;

    public ProtocolPlayer(Level level, RandomGenerator random) {
        bot = new BuiltInBot(level, random);
        strategy = new Strategy(level, random);
    }

    /** For protocol 1 alone, which is all that a {@link Bot} can play. */
    public ProtocolPlayer(Bot bot) {
        this.bot = bot;
        strategy = null;
    }

    /** Plays until the host quits or goes away. A line that it knows and cannot use is bad input. */
    public void play(InputStream in, PrintStream out) throws IOException {
        LineReader lines = new LineReader(in);
        int number = 0;
        for (LineReader.Line read = lines.next(); read != null; read = lines.next()) {
            number++;
            if (read.end() == LineReader.End.TOO_LONG) {
                lines.skipLine();
            }
            Line line = Line.of(read.text());
            if (line.word().equals("quit")) {
                return;
            }
            try {
                answer(line).ifPresent(answer -> out.print(answer + "\n"));
            } catch (BadInput | RefusedException fault) {
                throw BadInput.atLine(number, Text.quote(read.text()) + ": " + fault.getMessage());
            }
            if (out.checkError()) {
                return;
            }
        }
    }

    private Optional<String> answer(Line line) {
        if (announcement.hasSeats() && AT_A_TABLE.contains(line.word())) {
            return answerAtTheTable(line);
        }
        return switch (line.word()) {
            case "hello" ->
                Optional.of("ready " + (line.rest().equals("2") ? TableProtocol.MARK + " " : "") + bot.greet());
            case "place" -> {
                rules();
                yield Optional.of("fleet " + Protocol.fleet(bot.place()));
            }
            case "shoot" -> Optional.of(shoot(line.rest()));
            default -> {
                hear(line);
                yield Optional.empty();
            }
        };
    }

    private Optional<String> answerAtTheTable(Line line) {
        if (seated == null) {
            if (strategy == null) {
                throw new BadInput("This bot speaks only protocol 1.");
            }
            seated = announcement.seated(strategy);
        }
        return seated.hear(line);
    }

    private String shoot(String shots) {
        if (!shots.matches("[1-9]\\d{0,2}")) {
            throw new BadInput("shoot takes a number of shots.");
        }
        rules();
        return armed.isEmpty() || !shots.equals("1")
                ? "fire " + Protocol.cells(bot.shoot(Integer.parseInt(shots)))
                : TableProtocol.aimed(bot.shootOrUse(Seat.FIRST, armed));
    }

    private void hear(Line line) {
        if (Set.of("result", "incoming").contains(line.word())
                && Line.of(line.rest()).rest().equals(Protocol.UNKNOWN)) {
            return;
        }
        switch (line.word()) {
            case "opponent" -> bot.meet(line.rest());
            case "game" -> {
                announcement = new AnnouncedRules(line.rest());
                playing = null;
                armed = List.of();
                seated = null;
            }
            case "you" -> announcement.you(line.rest());
            case "player" -> announcement.player();
            case "board" -> announcement.board(line.rest());
            case "ship" -> announcement.ship(line.rest());
            case "option" -> announcement.option(Line.of(line.rest()));
            case "weapon" -> announcement.weapon(line.rest());
            case "carried" -> announcement.carried(Line.of(line.rest()));
            // At a table, the level works out its weapons from what it has heard.
            case "armed" -> armed = announcement.hasSeats() ? armed : WeaponProtocol.readArmed(line.rest(), rules());
            case "result", "total", "scan" -> {
                Clue clue = clue(line);
                if (answered.addAll(clue.cells()) || clue.scan().isPresent()) {
                    bot.answered(clue);
                }
            }
            case "incoming", "incoming-total", "incoming-scan" -> bot.incoming(clue(line));
            case "reveal" ->
                Dock.empty(rules())
                        .placeAll(Protocol.readFleet(line.rest()).ships())
                        .then(Dock::launch)
                        .value()
                        .ifPresent(bot::reveal);
            case "end" -> {
                // A level learns the same from a game however it ends.
                bot.end(Outcome.DRAW);
                playing = null;
            }
            default -> {}
        }
    }

    private Clue clue(Line line) {
        return ShotLogFile.clue(line.rest(), rules());
    }

    /** No line marks the end of an announcement, so the game begins with the first that needs it. */
    private Rules rules() {
        if (playing == null) {
            playing = announcement.rules();
            answered.clear();
            bot.begin(playing);
        }
        return playing;
    }
}

package battleship.terminal.local;

import battleship.bots.Launch;
import battleship.bots.ProcessBot;
import battleship.bots.Protocol;
import battleship.console.draw.Display;
import battleship.console.draw.Layout;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Game;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import battleship.table.Agent;
import battleship.table.Lineup;
import battleship.terminal.bot.BotSeat;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The bots in the games on this machine. A bot's kind, in a setup and its record, is {@code bot:COMMAND}. */
public final class LocalBots {
    private static final String KIND = "bot:";
    /** More text than this may not fit on the smallest full screen. */
    private static final int FITS_THE_SCREEN = 300;

    private final Launch.Policy options;
    private final RandomGenerator random;
    private final Map<Player, ProcessBot> running = new HashMap<>();

    LocalBots(Launch.Policy options, RandomGenerator random) {
        this.options = options;
        this.random = random;
    }

    static boolean isBot(Player player) {
        return player.kind().startsWith(KIND);
    }

    /** The players of a command line. Bots have no names until they have been started. */
    public static Verdict<List<Player>> lineup(List<String> pieces) {
        List<String> kinds = rejoined(pieces);
        List<String> withoutBots = kinds.stream()
                .map(kind -> namesABot(kind) ? Player.HUMAN : kind)
                .toList();
        return Lineup.of(withoutBots)
                .match(
                        players -> Verdict.accept(Layout.paired(kinds, players, LocalBots::orBot)),
                        refusal -> Verdict.refuse(
                                refusal.reason() == Reason.UNREADABLE
                                        ? refusal.reason()
                                                .because(Message.of("sentences")
                                                        .with(
                                                                "sentences",
                                                                List.of(refusal.sentence(), Message.of("bot.how"))))
                                        : refusal));
    }

    /** Shows each command whole, since what is out of sight would be run too. */
    static void showCommands(Setup setup, Display display) {
        List<Message> commands = setup.seats().stream()
                .filter(seat -> isBot(setup.player(seat)))
                .map(seat -> Message.of("bot.command")
                        .with("player", setup.displayName(seat))
                        .with("command", Text.visible(command(setup.player(seat)))))
                .toList();
        if (commands.stream().mapToInt(command -> Layout.width(command.text())).sum() > FITS_THE_SCREEN) {
            display.lineByLine();
        }
        commands.forEach(display::say);
    }

    /** Starts the bots of a new game, and gives the setup with the names that they answer to. */
    public Verdict<Setup> named(Setup setup) {
        List<Player> players = new ArrayList<>(setup.players());
        for (Seat seat : setup.seats()) {
            Player player = setup.player(seat);
            if (isBot(player)) {
                ProcessBot bot = bot(player, setup);
                Verdict<String> greeting = BotSeat.greet(bot, command(player));
                if (greeting.refusal().isPresent()) {
                    close();
                    return Verdict.refuse(greeting.refusal().get());
                }
                String name = Lineup.nameAtTheTable(Lineup.nameOfABot(greeting.orElseThrow()), players);
                players.set(seat.index(), new Player(player.kind(), Optional.of(name)));
                running.put(players.get(seat.index()), bot);
            }
        }
        return Verdict.accept(setup.seating(players));
    }

    /** For the bots that are still in. One that is running already goes on, with what it has learnt. */
    Verdict<Map<Seat, Agent>> agents(Game game) {
        Setup setup = game.setup();
        Map<Seat, Agent> agents = new EnumMap<>(Seat.class);
        for (Seat seat : game.publicView().playing()) {
            Player player = setup.player(seat);
            if (isBot(player)) {
                ProcessBot bot = running.computeIfAbsent(player, absent -> bot(player, setup));
                Optional<Refusal> refusal = BotSeat.greet(bot, command(player)).refusal();
                if (refusal.isPresent()) {
                    return Verdict.refuse(refusal.get());
                }
                agents.put(seat, new BotSeat(bot, setup, seat));
            }
        }
        return Verdict.accept(agents);
    }

    void close() {
        running.values().forEach(ProcessBot::close);
        running.clear();
    }

    private ProcessBot bot(Player player, Setup setup) {
        List<String> commands = setup.players().stream()
                .filter(LocalBots::isBot)
                .map(LocalBots::command)
                .toList();
        return new ProcessBot(
                command(player), random.nextLong(), options.launch(commands, Protocol.versionFor(setup)), line -> {});
    }

    private static String command(Player bot) {
        return bot.kind().substring(KIND.length());
    }

    private static boolean namesABot(String kind) {
        return kind.matches("(?is)\\s*" + KIND + "\\s*\\S.*");
    }

    private static Player orBot(String kind, Player otherwise) {
        return namesABot(kind)
                ? new Player(KIND + kind.strip().substring(KIND.length()).strip(), Optional.empty())
                : otherwise;
    }

    /** The list was split at each comma, even at one between a command's quotation marks. */
    private static List<String> rejoined(List<String> pieces) {
        Deque<String> kinds = new ArrayDeque<>();
        for (String piece : pieces) {
            boolean isOpen = !kinds.isEmpty()
                    && namesABot(kinds.getLast())
                    && !kinds.getLast().matches("(?s)(?:[^'\"\\\\]++|\\\\.|'[^']*+'|\"(?:[^\"\\\\]++|\\\\.)*+\")*+");
            kinds.add(isOpen ? kinds.removeLast() + "," + piece : piece);
        }
        return List.copyOf(kinds);
    }
}

package battleship.terminal.online;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import battleship.console.screen.Input;
import battleship.console.screen.Screen;
import battleship.console.screen.Screens;
import battleship.rules.game.Phase;
import battleship.rules.placing.RandomPlacer;
import battleship.rules.words.Message;
import battleship.terminal.Io;
import battleship.terminal.saved.GameNotes;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The online game and the tournament that one user is in: one game after another. */
public final class Session implements AutoCloseable {
    private final Inbox inbox = new Inbox();
    private final SecretFiles files;
    private final Records records;
    private final Accounts accounts;
    private final Tickets tickets;
    private final Seats seats;
    private final Options options;
    private volatile @Nullable RemoteGame game;
    private volatile @Nullable RemoteTournament tournament;
    private final Path dataFolder;
    private Supplier<Optional<Screen>> menu = Optional::empty;
    private boolean isWoken;

    /**
     * What a command line says of playing online.
     *
     * @param password for the first server that is met
     * @param bell run when a game has come round to this player, or has ended
     * @param onEntering may place the fleet
     */
    public record Options(Optional<String> password, Runnable bell, BiConsumer<RemoteGame, RandomPlacer> onEntering) {
        public Options(Optional<String> password, Runnable bell) {
            this(password, bell, (game, placer) -> {});
        }
    }

    public Session(Io io, Options options) {
        this(io, options, "online");
    }

    private Session(Io io, Options options, String secrets) {
        this.options = options;
        dataFolder = io.dataFolder();
        files = new SecretFiles(io.dataFolder().resolve(secrets));
        records = new Records(io.dataFolder());
        accounts = new Accounts(files, records, options.password(), io::askForPassword);
        tickets = new Tickets(files);
        seats = new Seats(this, tickets, new SeatRequests(files));
    }

    /** A bot's seats are kept apart, so that it never takes its author's. */
    public static Session ofABot(Io io, Options options) {
        return new Session(io, options, "online/bots");
    }

    public Inbox inbox() {
        return inbox;
    }

    public Accounts accounts() {
        return accounts;
    }

    public Seats seats() {
        return seats;
    }

    public Screen screenFor(RemoteGame entered) {
        return Screens.game(entered, new OnlineHost(this));
    }

    /** From now on, a game that is over leads back to this menu, if there is one. */
    public void returnTo(Supplier<Optional<Screen>> start) {
        menu = start;
    }

    /** Lets go of the game, if there is a menu to go back to. */
    Optional<Screen> backToTheMenu() {
        if (menu.get().isPresent()) {
            leave();
        }
        // It may now have one more saved game to offer.
        return menu.get();
    }

    Path dataFolder() {
        return dataFolder;
    }

    GameNotes notes() {
        RemoteGame playing = current().orElseThrow();
        return new GameNotes(dataFolder, playing.link().toString(), playing::remark);
    }

    /** Follows a tournament from now on. */
    public RemoteTournament follow(Api api, String id) {
        RemoteTournament next = new RemoteTournament(accounts.on(api), id, inbox);
        tournament().ifPresent(RemoteTournament::stop);
        tournament = next;
        return next;
    }

    /** The game that was entered last, if any was. */
    public Optional<RemoteGame> current() {
        return Optional.ofNullable(game);
    }

    /** Takes in the game's news, and says whether a screen would look different. */
    public boolean catchUp() {
        isWoken = false;
        inbox.runTasks();
        boolean standingsChanged =
                tournament().filter(RemoteTournament::catchUp).isPresent();
        boolean gameChanged = current().filter(RemoteGame::catchUp).isPresent();
        return gameChanged
                || ((isWoken || standingsChanged)
                        && current().filter(Session::isBeingPlayed).isEmpty());
    }

    /** What should interrupt a prompt. */
    public List<Message> takeAlerts() {
        return current().map(RemoteGame::takeAlerts).orElse(List.of());
    }

    /** Runs a line that is a command of the game's chat. Any other input passes as it is. */
    public Input intercept(Input input) {
        return input.line()
                .flatMap(line -> current().flatMap(playing -> playing.chat(line)))
                .map(answer -> answer.isEmpty() ? Input.CHANGE : Input.alert(Message.sentences(answer)))
                .orElse(input);
    }

    /** Keeps the record of a game that is over, and says what a player who is leaving should know. */
    public Optional<Message> farewell() {
        return current().map(last -> {
            if (last.isSearch()) {
                return Message.of("search.left");
            }
            return isBeingPlayed(last) ? last.wayBack() : records.keep(last);
        });
    }

    @Override
    public void close() throws IOException {
        current().ifPresent(RemoteGame::stop);
        tournament().ifPresent(RemoteTournament::stop);
        files.close();
    }

    Optional<RemoteTournament> tournament() {
        return Optional.ofNullable(tournament);
    }

    /** A screen that is no game's is then asked again what follows it. */
    void wakeAfter(Duration wait) {
        CompletableFuture.delayedExecutor(wait.toMillis(), MILLISECONDS)
                .execute(() -> inbox.post(() -> isWoken = true));
    }

    void ring() {
        options.bell().run();
    }

    RemoteGame enter(RemoteGame next) {
        leave();
        accounts.on(next.link().api()).takeRemarks().forEach(next::remark);
        game = next;
        next.start();
        prepare(next);
        return next;
    }

    /** Again for a search, once it has become a game. */
    void prepare(RemoteGame entered) {
        options.onEntering().accept(entered, entered::complete);
    }

    /** Lets go of the game. A search that is over leaves nothing behind. */
    void leave() {
        current().ifPresent(last -> {
            farewell();
            last.stop();
            last.seatsHere()
                    .forEach(seat -> tickets.release(
                            last.link(),
                            seat,
                            last.isSearch() && last.publicView().phase() == Phase.OVER));
        });
        game = null;
    }

    private static boolean isBeingPlayed(RemoteGame game) {
        return game.publicView().phase() != Phase.OVER && !game.isSearch();
    }
}

package battleship.terminal.online;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import battleship.console.screen.Commentary;
import battleship.console.screen.Event;
import battleship.console.screen.Host;
import battleship.console.screen.Screen;
import battleship.formats.Shell;
import battleship.formats.fleets.FleetFile;
import battleship.rules.Reason;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Phase;
import battleship.rules.game.Seas;
import battleship.rules.game.View;
import battleship.rules.placing.Dock;
import battleship.rules.placing.RandomPlacer;
import battleship.rules.port.Port;
import battleship.rules.words.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One person's time online: one game after another. */
public final class Session implements Host, AutoCloseable {

    private final SecretFiles files;
    private final Tickets tickets;
    private final Seats seats;
    private final Path records;
    private final BiConsumer<RemoteGame, RandomPlacer> onEntering;
    private volatile Runnable listener = () -> {};
    private volatile @Nullable RemoteGame game;
    private volatile @Nullable RemoteTournament tournament;
    private final Map<String, Account> accounts = new HashMap<>();
    private Optional<String> password = Optional.empty();
    private Optional<Account.Bot> bot = Optional.empty();
    private Optional<Function<View, Verdict<Commentary>>> reviewer = Optional.empty();
    private Runnable bell = () -> {};
    private volatile boolean isWoken;
    private volatile Function<Message, Optional<String>> passwordPrompt = why -> Optional.empty();
    private Consumer<Path> onRecord = file -> {};
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final Attendant attendant = new Attendant() {
        @Override
        public Optional<String> askForPassword(Message why) {
            return passwordPrompt.apply(why);
        }

        @Override
        public void runOnTheScreensThread(Runnable task) {
            tasks.add(task);
            signal();
        }
    };

    public Session(Path dataFolder, BiConsumer<RemoteGame, RandomPlacer> onEntering) {
        this(dataFolder, dataFolder.resolve("online"), onEntering);
    }

    private Session(Path dataFolder, Path secrets, BiConsumer<RemoteGame, RandomPlacer> onEntering) {
        files = new SecretFiles(secrets);
        tickets = new Tickets(files);
        seats = new Seats(this, tickets, new SeatRequests(files));
        records = dataFolder.resolve("games");
        this.onEntering = onEntering;
    }

    /** A bot's seats are kept apart, so that it never takes its author's. */
    public static Session ofABot(Path dataFolder, BiConsumer<RemoteGame, RandomPlacer> onEntering) {
        return new Session(dataFolder, dataFolder.resolve("online").resolve("bots"), onEntering);
    }

    public Seats seats() {
        return seats;
    }

    /** For the first server that it meets. */
    public void usePassword(Optional<String> given) {
        password = given;
    }

    /** It is given the reason why a server's password is wanted. If it gives none, the user is {@link ShutOut}. */
    public void usePasswordPrompt(Function<Message, Optional<String>> prompt) {
        passwordPrompt = prompt;
    }

    /** It is told of each finished game's record, once that is kept. */
    public void onRecord(Consumer<Path> listening) {
        onRecord = listening;
    }

    public void playAs(Account.Bot player) {
        bot = Optional.of(player);
        accounts.clear();
    }

    /** It is run when a game has come round to this player, or has ended. */
    public void useBell(Runnable ringing) {
        bell = ringing;
    }

    public void useReviewer(Function<View, Verdict<Commentary>> commentator) {
        reviewer = Optional.of(commentator);
    }

    @Override
    public Optional<Function<View, Verdict<Commentary>>> reviewer() {
        return reviewer;
    }

    /** The record of a finished game on a server. */
    public String record(Link link) {
        account(link.api());
        return link.api().text(link.path("/record"), Map.of(), Optional.empty());
    }

    /** Any way in goes through here, so that the server's password goes with it. */
    public Account account(Api api) {
        Account account = accounts.get(api.address(""));
        if (account == null || account.api() != api) {
            account = new Account(files, records, api, bot);
            account.unlock(attendant, password);
            password = Optional.empty();
            accounts.put(api.address(""), account);
        }
        return account;
    }

    /** Follows a tournament from now on. */
    public RemoteTournament follow(Api api, String id) {
        RemoteTournament next = new RemoteTournament(account(api), id, this::signal);
        stopFollowing();
        tournament = next;
        return next;
    }

    /** The game that was entered last, if any was. */
    public Optional<RemoteGame> current() {
        return Optional.ofNullable(game);
    }

    /** Takes in the game's news, and says whether a screen would look different. */
    public boolean catchUp() {
        for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
            task.run();
        }
        boolean wasWoken = isWoken;
        isWoken = false;
        boolean standingsChanged = Optional.ofNullable(tournament)
                .filter(RemoteTournament::catchUp)
                .isPresent();
        boolean gameChanged = current().filter(RemoteGame::catchUp).isPresent();
        return gameChanged
                || ((wasWoken || standingsChanged)
                        && current().filter(Session::isBeingPlayed).isEmpty());
    }

    /** What should interrupt a prompt. */
    public List<Message> takeAlerts() {
        return current().map(RemoteGame::takeAlerts).orElse(List.of());
    }

    /** Runs a line that is a command of the game's chat. Any other event passes as it is. */
    public Event intercept(Event event) {
        return event.line()
                .flatMap(line -> current().flatMap(playing -> playing.chat(line)))
                .map(answer -> answer.isEmpty()
                        ? Event.CHANGE
                        : Event.alert(Message.of("sentences").with("sentences", answer)))
                .orElse(event);
    }

    @Override
    public Optional<Screen> sequel() {
        return Optional.ofNullable(tournament).map(followed -> new TournamentScreen(this, followed).now());
    }

    /** A screen that is no game's is then asked again what follows it. */
    void wakeAfter(Duration wait) {
        CompletableFuture.delayedExecutor(wait.toMillis(), MILLISECONDS).execute(() -> {
            isWoken = true;
            signal();
        });
    }

    void ring() {
        bell.run();
    }

    void stopFollowing() {
        Optional.ofNullable(tournament).ifPresent(RemoteTournament::stop);
        tournament = null;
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

    private RemoteGame game() {
        return requireNonNull(game);
    }

    /** The listener is run, on any thread, when the game may have something to catch up on. */
    public void listen(Runnable onNews) {
        listener = onNews;
    }

    /** Keeps the record of a game that is over, and says what a player who is leaving should know. */
    public Message farewell() {
        if (game().isSearch()) {
            return Message.of("search.left");
        }
        if (game().publicView().phase() != Phase.OVER) {
            return game().wayBack();
        }
        try {
            Path file = records.resolve("online-" + game().link().game() + ".jsonl");
            if (!Files.exists(file)) {
                new SecretFiles(records).write(file, game().record());
                onRecord.accept(file);
            }
            return Shell.lookingBackAt(file);
        } catch (IOException | Api.Declined | ShutOut failure) {
            return Message.of("leaving.record-not-saved")
                    .with("link", game().link().toString());
        }
    }

    @Override
    public Verdict<Port> open(Rules rules, List<String> kinds, Seas seas) {
        return Verdict.refuse(Reason.NOT_NOW.because(Message.of("online.use-host")));
    }

    @Override
    public Verdict<Dock> place(String line, Dock dock) {
        return FleetFile.place(line, dock);
    }

    @Override
    public RandomPlacer placer() {
        return dock -> game().complete(dock);
    }

    @Override
    public void close() throws IOException {
        if (game != null) {
            game().stop();
        }
        stopFollowing();
        files.close();
    }

    void signal() {
        listener.run();
    }

    RemoteGame enter(RemoteGame next) {
        leave();
        account(next.link().api()).takeRemarks().forEach(next::remark);
        game = next;
        next.start();
        prepare(next);
        return next;
    }

    /** Again for a search, once it has become a game. */
    void prepare(RemoteGame entered) {
        onEntering.accept(entered, placer());
    }
}

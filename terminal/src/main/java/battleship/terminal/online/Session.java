package battleship.terminal.online;

import static java.util.Objects.requireNonNull;

import battleship.console.screen.Host;
import battleship.formats.Shell;
import battleship.formats.input.BadInput;
import battleship.formats.json.Fields;
import battleship.rules.Reason;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Phase;
import battleship.rules.game.Seas;
import battleship.rules.placing.Shipwright;
import battleship.rules.port.Port;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One person's time online: a game, and the rematches that follow it. */
public final class Session implements Host, AutoCloseable {
    private final Tickets tickets;
    private final Path records;
    private final BiConsumer<RemoteGame, Shipwright> onEntering;
    private volatile Runnable listener = () -> {};
    private volatile @Nullable RemoteGame game;

    public Session(Path dataFolder, BiConsumer<RemoteGame, Shipwright> onEntering) {
        tickets = new Tickets(dataFolder.resolve("online"));
        records = dataFolder.resolve("games");
        this.onEntering = onEntering;
    }

    /** Creates a game. The request is the body that the API takes. */
    public RemoteGame host(Api api, ObjectNode request) {
        return enter(api, api.ask("/api/games", Optional.empty(), Optional.of(request)));
    }

    /** Takes back a seat that this account has, or an open one, or else watches. */
    public RemoteGame join(Api.Link link, ObjectNode request) {
        Optional<String> kept = tickets.claim(link);
        if (kept.isPresent()) {
            return enter(new RemoteGame(this, link, kept));
        }
        try {
            return enter(
                    link.api(),
                    link.api()
                            .ask(link.path("/join"), Optional.empty(), Optional.of(request))
                            .put("id", link.game()));
        } catch (Api.Declined declined) {
            if (declined.status() != 409) {
                throw declined;
            }
            return watch(link);
        }
    }

    public RemoteGame watch(Api.Link link) {
        RemoteGame watched = new RemoteGame(this, link, Optional.empty());
        watched.remark("You are watching.");
        return enter(watched);
    }

    /** The game that was entered last, if any was. */
    public Optional<RemoteGame> current() {
        return Optional.ofNullable(game);
    }

    /** Takes in the game's news, and says whether a screen would look different. */
    public boolean catchUp() {
        return game != null && game().catchUp();
    }

    private RemoteGame game() {
        return requireNonNull(game);
    }

    /** The listener is run, on any thread, when the game may have something to catch up on. */
    public void listen(Runnable onNews) {
        listener = onNews;
    }

    /** Keeps the record of a game that is over, and says what a player who is leaving should know. */
    public String farewell() {
        if (game().publicView().phase() != Phase.OVER) {
            return "Come back with: battleship join " + game().link();
        }
        try {
            Path file = Files.createDirectories(records)
                    .resolve("online-" + game().link().game() + ".jsonl");
            if (!Files.exists(file)) {
                Files.writeString(file, game().record());
            }
            return Shell.lookingBackAt(file);
        } catch (IOException | Api.Declined failure) {
            return "The record could not be saved here. It is at " + game().link();
        }
    }

    @Override
    public Verdict<Port> open(Rules rules, List<String> kinds, Seas seas) {
        return Verdict.refuse(Reason.NOT_NOW.because("Start an online game with battleship host."));
    }

    @Override
    public Shipwright shipwright() {
        return dock -> game().complete(dock);
    }

    @Override
    public void close() throws IOException {
        if (game != null) {
            game().stop();
        }
        tickets.close();
    }

    void signal() {
        listener.run();
    }

    RemoteGame enter(Api api, ObjectNode answer) {
        Fields ticket = new Fields(answer);
        if (!(ticket.text("id") + ticket.text("token")).matches("\\w+")) {
            throw new BadInput("The server's answer is not a seat in a game.");
        }
        Api.Link link = new Api.Link(api, ticket.text("id"));
        RemoteGame joined = new RemoteGame(this, link, Optional.of(ticket.text("token")));
        try {
            tickets.keep(link, joined.seatsHere().get(0), ticket.text("token"));
        } catch (IOException failure) {
            joined.remark("Your seat cannot be saved (" + BadInput.describe(failure)
                    + "), so you cannot come back after quitting.");
        }
        return enter(joined);
    }

    private RemoteGame enter(RemoteGame next) {
        if (game != null) {
            farewell();
            game().stop();
        }
        game = next;
        next.start();
        onEntering.accept(next, shipwright());
        return next;
    }
}

package battleship.terminal.online;

import battleship.console.screen.Screen;
import battleship.console.screen.Screens;
import battleship.rules.words.Message;
import battleship.terminal.Attempt;
import battleship.terminal.Io;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The way in by a link or an address. Nobody is given a seat before being told of a clock. */
public record Joining(Io io, Session session, ObjectNode naming) {
    public Screen firstScreen(Destination place) {
        return switch (place.kind()) {
            case GAME -> game(place.game());
            case TOURNAMENT -> new TournamentScreen(session, session.follow(place.api(), place.id()), naming).now();
            case SERVER -> lobby(place.api());
            case PRIVATE_LINK -> {
                session.accounts().on(place.api()).adopt(place.id());
                yield lobby(place.api());
            }
        };
    }

    private Screen lobby(Api api) {
        return new LobbyScreen(session, api, naming, this::firstScreen).now();
    }

    private Screen game(Link link) {
        Optional<RemoteGame> kept = session.seats().rejoin(link);
        if (kept.isPresent()) {
            return session.screenFor(kept.get());
        }
        Seats.Preview preview = session.seats().preview(link);
        Supplier<Screen> join = () -> session.screenFor(session.seats().join(link, naming, preview.terms()));
        List<Message> warnings = new ArrayList<>(preview.warnings());
        if (io.isTerminal()
                && session.seats().isSeatedElsewhere(link)
                && !preview.setup().openSeats().isEmpty()) {
            warnings.add(Message.of("joining.own-game"));
        }
        if (!warnings.isEmpty() && io.isTerminal()) {
            return Screens.beforeJoining(preview.setup(), Message.sentences(warnings), () -> Attempt.of(join));
        }
        // A script's lines are its moves, so it is told and not asked.
        if (!warnings.isEmpty()) {
            io.display().say(Message.sentences(warnings));
        }
        io.out().flush();
        return join.get();
    }
}

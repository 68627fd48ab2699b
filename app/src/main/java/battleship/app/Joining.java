package battleship.app;

import battleship.console.screen.Screen;
import battleship.console.screen.Screens;
import battleship.rules.Reason;
import battleship.rules.Verdict;
import battleship.terminal.online.Api;
import battleship.terminal.online.RemoteGame;
import battleship.terminal.online.Session;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import java.util.function.Supplier;

/** The way into an online game by its link. Nobody is given a seat before being told of a clock. */
final class Joining {
    private Joining() {}

    static Screen firstScreen(Io io, Session session, Api.Link link, ObjectNode body) {
        Optional<RemoteGame> kept = session.rejoin(link);
        if (kept.isPresent()) {
            return Screens.game(kept.get(), session);
        }
        Session.Preview preview = session.preview(link);
        Supplier<Screen> join = () -> Screens.game(session.join(link, body, preview.terms()), session);
        if (preview.clock().isPresent() && io.isTerminal()) {
            return Screens.beforeJoining(preview.setup(), preview.clock().get(), () -> attempt(join));
        }
        // A script's lines are its moves, so it is told and not asked.
        preview.clock().ifPresent(io.display()::say);
        io.out().flush();
        return join.get();
    }

    private static Verdict<Screen> attempt(Supplier<Screen> join) {
        try {
            return Verdict.accept(join.get());
        } catch (Api.Declined declined) {
            return Verdict.refuse(Reason.NOT_NOW.because(declined.sentence()));
        }
    }
}

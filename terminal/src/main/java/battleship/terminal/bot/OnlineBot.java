package battleship.terminal.bot;

import static java.util.function.Predicate.not;

import battleship.bots.Launch;
import battleship.bots.ProcessBot;
import battleship.bots.Protocol;
import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Phase;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import battleship.table.Lineup;
import battleship.terminal.Io;
import battleship.terminal.online.Account;
import battleship.terminal.online.Api;
import battleship.terminal.online.Destination;
import battleship.terminal.online.Link;
import battleship.terminal.online.RemoteGame;
import battleship.terminal.online.RemoteTournament;
import battleship.terminal.online.Seats;
import battleship.terminal.online.Session;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.security.SecureRandom;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A bot on this machine that plays on a server: one game, a tournament, or one stranger after another. */
public final class OnlineBot {
    private final Io io;
    private final Session session;
    private final RemoteSeat seat;
    private final String command;
    private final Launch.Policy options;
    private final UnaryOperator<String> renaming;
    private final ObjectNode naming = Json.object();

    public OnlineBot(Io io, Session session, String command, Launch.Policy options, UnaryOperator<String> renaming) {
        this.io = io;
        this.session = session;
        this.options = options;
        this.renaming = renaming;
        seat = new RemoteSeat(io, session);
        this.command = command;
    }

    /** Says whether the bot kept to the protocol. The preset and the number of games are for being paired. */
    public boolean play(Destination place, Rules preset, int games) throws InterruptedException {
        return switch (place.kind()) {
            case GAME -> playOne(place.game());
            case TOURNAMENT -> playThrough(place);
            case SERVER, PRIVATE_LINK -> playStrangers(place.api(), preset, games);
        };
    }

    private boolean playOne(Link link) throws InterruptedException {
        Seats.Preview preview = session.seats().preview(link);
        try (ProcessBot bot = start(preview.setup())) {
            RemoteGame game =
                    session.seats().rejoin(link).orElseGet(() -> session.seats().join(link, naming, preview.terms()));
            if (game.seatsHere().isEmpty()) {
                throw new BadInput(Message.of("move.no-open-seat"));
            }
            return seat.play(game, bot);
        }
    }

    private boolean playThrough(Destination place) throws InterruptedException {
        try (ProcessBot bot = start(session.follow(place.api(), place.id()).setup())) {
            RemoteTournament tournament = session.follow(place.api(), place.id());
            tournament.enter(naming);
            Set<String> played = new HashSet<>();
            Supplier<Optional<Link>> next = () -> tournament.gameToPlay().filter(link -> !played.contains(link.game()));
            while (true) {
                seat.await(
                        () -> next.get().isPresent() || tournament.isOver() || !tournament.isEntered(),
                        () -> List.of(tournament.progress()),
                        tournament::refresh);
                Optional<Link> link = next.get();
                if (link.isEmpty()) {
                    io.display().say(tournament.progress());
                    io.display().print(tournament.table(10));
                    return true;
                }
                played.add(link.get().game());
                if (!playAnother(seat.insist(() -> session.seats().own(link.get())), bot)) {
                    return false;
                }
            }
        }
    }

    private boolean playStrangers(Api api, Rules preset, int games) throws InterruptedException {
        try (ProcessBot bot =
                start(Setup.of(preset, List.of(Player.AWAITED, Player.AWAITED)).orElseThrow())) {
            // An address that has never answered is more likely wrong than down, so this one is not insisted on.
            RemoteGame search = session.seats().pair(api, naming, preset);
            for (int played = 0; ; search = seat.insist(() -> session.seats().pair(api, naming, preset))) {
                RemoteGame waiting = search;
                seat.await(
                        () -> waiting.publicView().phase() != Phase.WAITING,
                        () -> List.of(Message.of("search.looking")),
                        waiting::refresh);
                Optional<RemoteGame> game =
                        Optional.of(seat.insist(session.seats()::followPairing)).filter(not(RemoteGame::isSearch));
                if (!playAnother(game, bot)) {
                    return false;
                }
                if (game.isPresent() && ++played == games) {
                    return true;
                }
            }
        }
    }

    /** Each game has a new opponent. One that the host removes is passed over. */
    private boolean playAnother(Optional<RemoteGame> game, ProcessBot bot) throws InterruptedException {
        if (game.isEmpty()) {
            return true;
        }
        View view = game.get().publicView();
        bot.meet(view.setup()
                .name(view.setup().seats().get(1 - view.you().orElseThrow().index())));
        try {
            return seat.play(game.get(), bot);
        } catch (Api.Declined declined) {
            if (declined.status() != 404) {
                throw declined;
            }
            io.complain(declined.sentence());
            return true;
        }
    }

    /** The bot is started first, so that one which cannot play takes nobody's seat. */
    private ProcessBot start(Setup setup) {
        Launch launch = options.launch(List.of(command), Protocol.versionFor(setup));
        ProcessBot bot = new ProcessBot(command, new SecureRandom().nextLong(), launch, line -> {});
        Verdict<String> greeting = BotSeat.greet(bot, command);
        if (greeting.refusal().isPresent()) {
            bot.close();
        }
        String name = renaming.apply(greeting.orElseThrow());
        naming.put("name", name);
        session.accounts().playAs(new Account.Bot(name, Lineup.nameOfABot(name)));
        return bot;
    }
}

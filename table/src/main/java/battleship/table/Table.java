package battleship.table;

import battleship.rules.Reason;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.words.Message;
import java.util.Optional;
import java.util.function.Function;

/**
 * The one host of a game, in a terminal, a server or the arena. It asks whoever is due, journals each move and tells
 * its listener. It starts no thread and waits for nobody, and is for one thread at a time.
 */
public final class Table {
    private final Function<Seat, Agent> agents;
    private final Journal journal;
    private final Time time;
    private final Listener listener;
    private HostedGame game;
    private boolean advancing;

    /** Chooses a move for the game as it stands, or none if it is made already. It is asked again after a lost race. */
    public interface Request {
        Verdict<Optional<Move>> in(HostedGame game);
    }

    /** The agents are for the seats that are not people's. Nothing happens before the first move or {@link #advance}. */
    public Table(HostedGame game, Function<Seat, Agent> agents, Journal journal, Time time, Listener listener) {
        this.game = game;
        this.agents = agents;
        this.journal = journal;
        this.time = time;
        this.listener = listener;
    }

    /** A table with no clock and no listener. */
    public Table(HostedGame game, Function<Seat, Agent> agents, Journal journal) {
        this(game, agents, journal, Time.STANDING_STILL, Listener.IGNORED);
    }

    public HostedGame game() {
        return game;
    }

    /** Plays a move, and gives the game after whatever then fell due. */
    public Verdict<HostedGame> play(Move move) {
        return play(now -> Verdict.accept(Optional.of(move)));
    }

    public Verdict<HostedGame> play(Request request) {
        // A move that comes after its clock has run out does not count.
        putOutTheLate();
        Verdict<HostedGame> played = commit(request);
        advance();
        return played.map(then -> game);
    }

    /** The turn loop. It returns when the game is over, or waits for a person or for an agent that replies later. */
    public void advance() {
        if (advancing) {
            // An agent has replied at once, and the loop that asked it goes on.
            return;
        }
        advancing = true;
        try {
            int asked;
            do {
                putOutTheLate();
                asked = game.version();
                game.agentDue().ifPresent(this::ask);
            } while (game.version() != asked);
        } finally {
            advancing = false;
        }
    }

    /** A person is there. The clock starts when the last of them is. */
    public void arrive(Seat seat) {
        if (game.absent().contains(seat)) {
            long now = time.now();
            journal.arrived(seat, now);
            game = game.arrived(seat, now);
            listener.arrived(game);
        }
    }

    /** Takes in what other hosts have put in the journal. */
    public void catchUp() {
        boolean wasWaiting = game.phase() == Phase.WAITING || !game.absent().isEmpty();
        for (Journal.Entry entry : journal.entriesAfter(game.version())) {
            publish(game.after(entry.move(), entry.time()).orElseThrow());
        }
        HostedGame known = wasWaiting ? game.withArrivalsIn(journal) : game;
        if (!known.arrivals().equals(game.arrivals())) {
            game = known;
            listener.arrived(game);
        }
    }

    private void ask(Seat seat) {
        int version = game.version();
        agents.apply(seat)
                .ask(
                        game.game().viewFor(seat),
                        move -> play(now -> move.seat() == seat
                                        ? Verdict.accept(Optional.of(move).filter(timely -> now.version() == version))
                                        : Verdict.refuse(Reason.OUT_OF_TURN.because(Message.of("move.other-seat"))))
                                .refusal());
    }

    private void putOutTheLate() {
        while (game.timeOut(time).isPresent()) {
            commit(now -> Verdict.accept(now.timeOut(time))).orElseThrow();
        }
    }

    private Verdict<HostedGame> commit(Request request) {
        return request.in(game)
                .then(wanted -> wanted.map(move -> commit(move, request)).orElse(Verdict.accept(game)));
    }

    private Verdict<HostedGame> commit(Move move, Request request) {
        return game.after(move, time.now()).then(next -> {
            if (journal.append(move, next)) {
                publish(next);
                return Verdict.accept(next);
            }
            catchUp();
            return commit(request);
        });
    }

    private void publish(HostedGame next) {
        HostedGame before = game;
        game = next;
        for (Seat seat : next.setup().seats()) {
            if (!next.isPerson(seat)) {
                agents.apply(seat).see(next.game().viewFor(seat));
            }
        }
        listener.moved(before, next);
        if (next.phase() == Phase.OVER) {
            listener.ended(next);
        }
    }
}

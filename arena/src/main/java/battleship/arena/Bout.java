package battleship.arena;

import battleship.arena.bot.Bot;
import battleship.arena.bot.Forfeit;
import battleship.arena.bot.Protocol;
import battleship.arena.results.Showing;
import battleship.formats.input.BadInput;
import battleship.rules.Cell;
import battleship.rules.Contest;
import battleship.rules.Fleet;
import battleship.rules.Limit;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Exit;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import battleship.rules.text.Text;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One game between two bots, refereed by the rules. */
final class Bout {
    private final Rules rules;
    private final List<Bot> bots;
    private final List<Move> moves = new ArrayList<>();
    private final Set<Seat> begun = EnumSet.noneOf(Seat.class);
    private final long[] nanos = new long[2];
    private Game game;

    /** The first bot fires first. Refusals name cells as the protocol does. */
    Bout(Rules rules, List<Bot> bots) {
        this.rules = rules;
        this.bots = bots;
        game = Game.start(setup(rules.with(Protocol.LABELS), List.of("first", "second")));
    }

    static Setup setup(Rules rules, List<String> names) {
        if (rules.contest() != Contest.BATTLE) {
            throw new BadInput("Bots duel by rules in which each player has a fleet, and " + rules.name()
                    + " has one owned by nobody.");
        }
        return Setup.of(
                        rules,
                        names.stream()
                                .map(name -> new Player("bot", Optional.of(playable(name))))
                                .toList())
                .orElseThrow();
    }

    static <T> T legal(Bot bot, Verdict<T> move) {
        return move.match(accepted -> accepted, refusal -> {
            throw new Forfeit(bot, Forfeit.Cause.ILLEGAL_MOVE, refusal.message());
        });
    }

    /** Plays to the end, or to a forfeit. */
    void play() {
        for (Seat seat : game.setup().seats()) {
            bot(seat).begin(rules);
            begun.add(seat);
            play(new Move.Place(seat, bot(seat).place()));
        }
        for (View view = game.publicView(); view.turn().isPresent(); ) {
            Seat seat = view.turn().get();
            int due = view.fronts(seat).get(0).volleySize();
            long start = System.nanoTime();
            List<Cell> volley = bot(seat).shoot(due);
            nanos[seat.index()] += System.nanoTime() - start;
            play(new Move.Fire(seat, Optional.of(other(seat)), volley));
            view = game.publicView();
            for (Shot shot :
                    view.shots().subList(view.shots().size() - due, view.shots().size())) {
                bot(seat).result(shot.cell(), shot.answer());
                bot(other(seat)).incoming(shot.cell(), shot.answer());
            }
        }
        tellTheEnd();
    }

    void forfeit(Bot loser) {
        Seat seat = game.setup().seats().get(bots.indexOf(loser));
        begun.remove(seat);
        play(new Move.Resign(seat, Exit.FORFEITED));
        tellTheEnd();
    }

    List<Move> moves() {
        return moves;
    }

    Showing showing(Seat seat, int index, String name, Optional<Forfeit> forfeit) {
        View view = game.publicView();
        Showing.End win = forfeit.isPresent() ? Showing.End.WALKOVER : Showing.End.SANK_THE_FLEET;
        return new Showing(
                index,
                name,
                view.playing().contains(seat) ? win : Showing.End.LOST,
                forfeit.filter(broken -> broken.bot().equals(bot(seat))).map(Forfeit::kind),
                view.fleet(seat).orElse(Fleet.NONE),
                view.shots().stream()
                        .filter(shot -> shot.seat() == seat)
                        .map(Shot::cell)
                        .toList(),
                nanos[seat.index()]);
    }

    private void tellTheEnd() {
        View view = game.publicView();
        for (Seat seat : begun) {
            view.fleet(other(seat)).ifPresent(bot(seat)::reveal);
            bot(seat).end(view.playing().contains(seat) ? Bot.Outcome.WIN : Bot.Outcome.LOSS);
        }
    }

    private void play(Move move) {
        game = legal(bot(move.seat()), game.play(move));
        moves.add(move);
    }

    private Bot bot(Seat seat) {
        return bots.get(seat.index());
    }

    private static Seat other(Seat seat) {
        return seat == Seat.FIRST ? Seat.SECOND : Seat.FIRST;
    }

    private static String playable(String name) {
        String cut = Text.cut(name, Limit.NAME_LENGTH);
        return Limit.faultsInNewName(cut).findAny().isPresent() ? "bot" : cut;
    }
}

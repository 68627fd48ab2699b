package battleship.arena;

import battleship.arena.results.BotResult;
import battleship.bots.Bot;
import battleship.bots.BotAgent;
import battleship.bots.Forfeit;
import battleship.bots.Protocol;
import battleship.formats.input.BadInput;
import battleship.rules.Contest;
import battleship.rules.Fleet;
import battleship.rules.Limit;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Exit;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import battleship.rules.text.Text;
import battleship.table.HostedGame;
import battleship.table.Journal;
import battleship.table.Table;
import java.util.List;
import java.util.Optional;

/** One game between two bots. */
final class DuelGame {
    private final List<BotAgent> agents;
    private final Table table;

    /** The first bot fires first. Refusals name cells as the protocol does. */
    DuelGame(Rules rules, List<Bot> bots) {
        agents = bots.stream().map(BotAgent::new).toList();
        Setup setup = setup(rules.with(Protocol.LABELS), List.of("first", "second"));
        table = new Table(HostedGame.untimed(setup, List.of()), seat -> agents.get(seat.index()), Journal.NONE);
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

    /** Plays to the end, and gives the forfeit that brought it about, if one did. */
    Optional<Forfeit> play() {
        table.advance();
        return agents.stream().flatMap(agent -> agent.forfeit().stream()).findFirst();
    }

    /** For a bot that has forfeited before the game began. */
    void forfeit(Seat seat) {
        table.play(new Move.Resign(seat, Exit.FORFEITED)).orElseThrow();
    }

    List<Move> moves() {
        return table.game().moves();
    }

    BotResult result(Seat seat, int index, String name, Optional<Forfeit> forfeit) {
        View view = table.game().game().publicView();
        boolean won = view.playing().contains(seat);
        BotResult.End win = forfeit.isPresent() ? BotResult.End.WALKOVER : BotResult.End.SANK_THE_FLEET;
        return new BotResult(
                index,
                name,
                won ? win : BotResult.End.LOST,
                forfeit.filter(broken -> !won).map(Forfeit::kind),
                view.fleet(seat).orElse(Fleet.NONE),
                view.shots().stream()
                        .filter(shot -> shot.seat() == seat)
                        .map(Shot::cell)
                        .toList(),
                agents.get(seat.index()).shootingNanos());
    }

    private static String playable(String name) {
        String cut = Text.cut(name, Limit.NAME_LENGTH);
        return Limit.faultsInNewName(cut).findAny().isPresent() ? "bot" : cut;
    }
}

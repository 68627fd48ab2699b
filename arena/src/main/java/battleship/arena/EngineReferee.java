package battleship.arena;

import battleship.bots.Bot;
import battleship.bots.Forfeit;
import battleship.bots.Protocol;
import battleship.rules.Cell;
import battleship.rules.Contest;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Turn;
import battleship.rules.game.Clue;
import battleship.rules.game.Event;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.presentation.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Answers a hunter's shots from a real game, for the rules that {@link HuntReferee} has no quicker way to play. */
final class EngineReferee {

    private final Rules rules;
    private final Setup setup;

    EngineReferee(Rules rules) {
        this.rules = rules;
        setup = Setup.of(solo(Protocol.labelled(rules)), List.of(Player.person("hunter")))
                .orElseThrow();
    }

    /** The game for one that a hunt by these rules is. */
    static Rules solo(Rules rules) {
        Rules solo = rules.with(Contest.SOLO);
        return rules.turn() == Turn.SALVO
                ? solo.withShots(OptionalInt.of(HuntReferee.volleySize(rules)))
                        .with(rules.fleet().stream()
                                .map(ship -> ship.withShots(1))
                                .toList())
                : solo;
    }

    Hunted hunt(Bot bot, Fleet fleet) {
        Game game = Game.start(setup).play(new Move.Place(Seat.NOBODY, fleet)).orElseThrow();
        List<Cell> fired = new ArrayList<>();
        bot.begin(rules);
        while (game.phase() != Phase.OVER) {
            View before = game.publicView();
            Move.Fire fire = rules.weapons().isEmpty()
                    ? new Move.Fire(
                            Seat.FIRST,
                            Optional.empty(),
                            bot.shoot(before.targetAreas(Seat.FIRST).get(0).volleySize()))
                    : bot.shootOrUse(Seat.FIRST, before.stocks(Seat.FIRST));
            game = Forfeit.unlessLegal(bot, game.play(fire));
            // A weapon counts as one shot, at the cell where it is aimed.
            fired.addAll(fire.cells());
            Event.Fired turn = game.publicView()
                    .events()
                    .after(before.version())
                    .get(0)
                    .turn()
                    .orElseThrow();
            turn.use().ifPresent(bot::used);
            turn.scan().ifPresent(scan -> bot.answered(new Clue(scan)));
            turn.announcements().forEach(said -> bot.answered(said.clueAbout(Seat.NOBODY)));
        }
        bot.reveal(fleet);
        bot.end(Outcome.WIN);
        View end = game.publicView();
        return new Hunted(
                fired, () -> end.turns().stream().<Move>map(Event.Fired::fire).toList());
    }
}

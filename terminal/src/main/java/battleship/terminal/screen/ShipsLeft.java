package battleship.terminal.screen;

import battleship.rules.Seat;
import battleship.rules.game.View;
import battleship.rules.words.Message;

/** Every player's ships in brief, for games with more boards than the screen shows. */
final class ShipsLeft {
    private ShipsLeft() {}

    static Message in(View view) {
        return Message.of("ships-left")
                .with(
                        "fleets",
                        view.setup().owners().stream()
                                .map(owner -> of(owner, view))
                                .toList());
    }

    static boolean isOut(Seat owner, View view) {
        return view.departures().stream().anyMatch(departure -> departure.seat() == owner);
    }

    private static Message of(Seat owner, View view) {
        if (isOut(owner, view)) {
            return Message.of("ships-left.out").with("number", owner.number());
        }
        String ships = view.countAfloat(owner).map(String::valueOf).orElse("?");
        return Message.of("ships-left.fleet").with("number", owner.number()).with("ships", ships);
    }
}

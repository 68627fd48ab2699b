package battleship.terminal.screen;

import battleship.rules.Seat;
import battleship.rules.presentation.Presentation;
import battleship.rules.words.Message;

/** Every player's ships in brief, for games with more boards than the screen shows. */
final class ShipsLeft {
    private ShipsLeft() {}

    static Message in(Presentation shown) {
        return Message.of("ships-left")
                .with(
                        "fleets",
                        shown.view().setup().owners().stream()
                                .map(owner -> of(owner, shown))
                                .toList());
    }

    private static Message of(Seat owner, Presentation shown) {
        if (shown.out(owner).isPresent()) {
            return Message.of("ships-left.out").with("number", owner.number());
        }
        String ships = shown.view().countAfloat(owner).map(String::valueOf).orElse("?");
        return Message.of("ships-left.fleet").with("number", owner.number()).with("ships", ships);
    }
}

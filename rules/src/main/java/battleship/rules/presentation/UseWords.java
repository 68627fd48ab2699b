package battleship.rules.presentation;

import battleship.rules.Rules;
import battleship.rules.game.Use;
import battleship.rules.words.Message;

/** A weapon's use, as a player reads it. */
public final class UseWords {
    private UseWords() {}

    /** As it is typed: "Torpedo A5 right", or "Bomb E5" for a weapon that has only one heading. */
    public static Message of(Use use, Rules rules) {
        return Message.of("use.aimed")
                .with("count", use.weapon().headings().size())
                .with("weapon", use.weapon().name())
                .with("cell", rules.cellNames().name(use.cell()))
                .with("direction", use.heading().word());
    }
}

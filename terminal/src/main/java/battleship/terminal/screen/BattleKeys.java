package battleship.terminal.screen;

import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;

/** Lists the keys that do something at this moment of a battle. */
record BattleKeys(boolean isAiming, boolean isPencilling, boolean offersOdds, boolean hasWeapons, HeldWeapon weapon) {
    /** For the foot of the screen, the most needed first. */
    List<Message> brief() {
        List<Message> keys = new ArrayList<>();
        if (isAiming) {
            keys.add(weapon.isHeld() ? Message.of("keys.move") : Message.of("keys.aim"));
            keys.add(Message.of("keys.fire"));
        } else {
            keys.add(isPencilling ? Message.of("keys.move") : Message.of("keys.scroll"));
        }
        if (weapon.canTurn()) {
            keys.add(Message.of("keys.turn-weapon"));
        }
        if (hasWeapons) {
            keys.add(Message.of("keys.weapon"));
        }
        if (isPencilling) {
            keys.add(Message.of("keys.pencil"));
        }
        if (offersOdds) {
            keys.add(Message.of("keys.odds"));
        }
        keys.add(Message.of("keys.next-board"));
        return keys;
    }

    List<Message> inFull() {
        List<Message> lines = new ArrayList<>(
                isAiming ? List.of(Message.of("key.aim"), Message.of("key.fire")) : List.of(Message.of("key.scroll")));
        if (hasWeapons) {
            lines.addAll(List.of(Message.of("key.weapon"), Message.of("key.turn-weapon")));
        }
        if (isPencilling) {
            lines.add(Message.of("key.pencil"));
        }
        if (offersOdds) {
            lines.add(Message.of("key.odds"));
        }
        lines.add(Message.of("key.next-board"));
        return lines;
    }
}

package battleship.requests;

import battleship.formats.input.BadInput;
import battleship.formats.json.Fields;
import battleship.formats.json.RulesJson;
import battleship.rules.Limit;
import battleship.rules.Preset;
import battleship.rules.Reason;
import battleship.rules.RefusedException;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Attribution;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import battleship.solver.FleetGenerator;
import battleship.table.Lineup;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;

/** Reads what a new game is to be. */
public final class GameOptions {
    private static final Limit CLOCK = new Limit(
            0,
            30 * 24 * 3600,
            (range, number) -> Message.of("limit.clock").with("range", range).with("number", number));

    private GameOptions() {}

    /** A preset's name, or house rules with the keys of a rules file. It is never the name of a file. */
    public static Rules rules(Fields body) {
        if (!body.has("rules")) {
            return Preset.CLASSIC.rules();
        }
        if (!body.get("rules").isObject()) {
            String name = body.text("rules");
            return Preset.named(name)
                    .map(Preset::rules)
                    .orElseThrow(() -> refused(Message.of("problem.no-such-preset")
                            .with("name", Text.shortened(name))
                            .withTexts(
                                    "presets",
                                    Arrays.stream(Preset.values())
                                            .map(preset -> preset.rules().name())
                                            .toList())));
        }
        try {
            return RulesJson.read(body.object("rules"));
        } catch (BadInput unplayable) {
            throw refused(unplayable.sentence());
        }
    }

    /** Every person's seat is open. */
    public static Setup online(Fields body) {
        return setup(body, player -> player.isHuman() ? Player.AWAITED : player);
    }

    /** For two people, whatever players the body names. */
    public static Setup duel(ObjectNode body) {
        ObjectNode forTwo = body.deepCopy();
        forTwo.putArray("players").add(Player.HUMAN).add(Player.HUMAN);
        return online(new Fields(forTwo));
    }

    /** Every seat is taken by the player that the body names. */
    public static Setup local(Fields body) {
        return setup(body, player -> player);
    }

    private static Setup setup(Fields body, UnaryOperator<Player> seated) {
        Rules rules = rules(body);
        List<String> kinds = body.has("players")
                ? body.texts("players")
                : Collections.nCopies(rules.contest().fewestPlayers(), Player.HUMAN);
        List<Player> players =
                Lineup.of(kinds).orElseThrow().stream().map(seated).toList();
        boolean anonymous = body.flagOr("anonymousHits", false);
        Setup setup = Setup.of(
                        rules,
                        players,
                        body.option("seas", Seas.SEPARATE),
                        anonymous ? Attribution.ANONYMOUS : Attribution.NAMED)
                .orElseThrow();
        return body.has("teams") ? setup.inTeams(body.number("teams")).orElseThrow() : setup;
    }

    public static Optional<String> name(Fields body) {
        return body.has("name") ? Optional.of(Lineup.newName(body.text("name")).orElseThrow()) : Optional.empty();
    }

    public static int clockSeconds(Fields body) {
        return body.has("clock")
                ? Verdict.accept(body.number("clock")).check(CLOCK::exceededBy).orElseThrow()
                : 0;
    }

    /** Throws the refusal of a fleet that cannot be placed. */
    public static void requireFit(Rules rules) {
        if (!Preset.includes(rules)) {
            FleetGenerator.of(rules).next(new SplittableRandom(0)).orElseThrow();
        }
    }

    static RefusedException refused(Message why) {
        return new RefusedException(Reason.MEANINGLESS.because(why));
    }
}

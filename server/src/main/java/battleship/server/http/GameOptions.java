package battleship.server.http;

import battleship.formats.input.BadInput;
import battleship.formats.json.Fields;
import battleship.formats.json.RulesJson;
import battleship.rules.Limit;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Attribution;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import battleship.table.Lineup;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Reads what a new game is to be. */
final class GameOptions {
    private static final Limit CLOCK = new Limit(
            0,
            30 * 24 * 3600,
            (range, number) -> Message.of("limit.clock").with("range", range).with("number", number));

    private GameOptions() {}

    /** A preset's name, or house rules with the keys of a rules file. It is never the name of a file. */
    static Rules rules(Fields body) {
        if (!body.has("rules")) {
            return Preset.CLASSIC.rules();
        }
        if (!body.get("rules").isObject()) {
            String name = body.text("rules");
            return Preset.named(name)
                    .map(Preset::rules)
                    .orElseThrow(() -> new Problem(
                            422,
                            Message.of("problem.no-such-preset")
                                    .with("name", Text.shortened(name))
                                    .withTexts(
                                            "presets",
                                            Arrays.stream(Preset.values())
                                                    .map(preset ->
                                                            preset.rules().name())
                                                    .toList())));
        }
        try {
            return RulesJson.read(body.object("rules"));
        } catch (BadInput unplayable) {
            throw new Problem(422, unplayable.sentence());
        }
    }

    /** Every person's seat is open. */
    static Setup setup(Fields body) {
        Rules rules = rules(body);
        List<String> kinds = body.has("players")
                ? body.texts("players")
                : Collections.nCopies(rules.contest().fewestPlayers(), Player.HUMAN);
        List<Player> players = Lineup.of(kinds).orElseThrow().stream()
                .map(player -> player.isHuman() ? Player.AWAITED : player)
                .toList();
        boolean anonymous = body.has("anonymousHits") && body.flag("anonymousHits");
        return Setup.of(
                        rules,
                        players,
                        body.option("seas", Seas.SEPARATE),
                        anonymous ? Attribution.ANONYMOUS : Attribution.NAMED)
                .orElseThrow();
    }

    static Optional<String> name(Fields body) {
        return body.has("name") ? Optional.of(Lineup.newName(body.text("name")).orElseThrow()) : Optional.empty();
    }

    static int clockSeconds(Fields body) {
        return body.has("clock")
                ? Verdict.accept(body.number("clock")).check(CLOCK::exceededBy).orElseThrow()
                : 0;
    }
}

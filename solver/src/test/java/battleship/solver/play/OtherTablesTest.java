package battleship.solver.play;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Answers;
import battleship.rules.Board;
import battleship.rules.Contest;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Turn;
import battleship.rules.game.Attribution;
import battleship.rules.game.Game;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.solver.Tables;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OtherTablesTest {
    @Property(seed = "1", tries = 100, shrinking = ShrinkingMode.OFF)
    void everyLevelFinishesEveryMixOfOptionsWithoutAWastedShot(@ForAll long seed) {
        Random random = new Random(seed);
        Rules rules = Tables.mixed(new Board(6, 6), 3, random);
        int table = random.nextInt(5);
        if (random.nextInt(4) > 0) {
            rules = rules.with(Turn.SALVO)
                    .with(random.nextInt(3) > 0 ? Answers.TOTALS : Answers.EACH_SHOT)
                    .withShots(table < 2 || random.nextBoolean() ? OptionalInt.of(3) : OptionalInt.empty());
        }
        Setup setup = switch (table) {
            case 0 -> Tables.setup(rules.with(Contest.RACE), 2, Seas.SEPARATE, Attribution.NAMED);
            case 1 ->
                Tables.setup(rules, 4, Seas.SHARED, Attribution.ANONYMOUS)
                        .inTeams(2)
                        .orElseThrow();
            case 2 ->
                Tables.setup(rules, 4, Seas.values()[random.nextInt(3)], Attribution.NAMED)
                        .inTeams(2)
                        .orElseThrow();
            default -> Tables.setup(rules, 2, Seas.SEPARATE, Attribution.NAMED);
        };

        List<Game> games = Tables.play(setup, Level.values()[random.nextInt(Level.values().length)], seed);

        assertThat(games.get(games.size() - 1).publicView().ending()).isPresent();
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void everyLevelFinishesThePresets(Level level) {
        for (Preset preset : List.of(Preset.BLIND_SALVO, Preset.POLISH, Preset.BRAZILIAN)) {
            List<Game> games = Tables.play(Tables.setup(preset.rules(), 2, Seas.SEPARATE, Attribution.NAMED), level, 1);

            assertThat(games.get(games.size() - 1).publicView().winners()).hasSize(1);
        }
    }
}

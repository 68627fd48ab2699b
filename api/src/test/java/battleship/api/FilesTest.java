package battleship.api;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.record.RecordLines;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.game.Attribution;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.solver.FleetGenerator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FilesTest {
    @ParameterizedTest
    @EnumSource(names = {"TABLETOP", "SHAPES", "ARSENAL"})
    void rulesAndFleetsAreReadAsTheyWereWritten(Preset preset) {
        Rules rules = preset.rules();
        Fleet fleet = FleetGenerator.of(rules).next(new Random(1)).orElseThrow();

        assertThat(Notation.rules("\uFEFF" + Notation.text(rules).replace("\n", "\r\n"))
                        .value())
                .contains(rules);
        assertThat(Notation.fleet(rules, Notation.text(rules, fleet)).value()).contains(fleet);
    }

    @Test
    void aBadFileIsRefusedWithItsCause() {
        Rules classic = Preset.CLASSIC.rules();
        Setup shared = Setup.of(
                        classic,
                        Stream.of("Ada", "Bo")
                                .map(battleship.rules.game.Player::person)
                                .toList(),
                        Seas.SHARED,
                        Attribution.NAMED)
                .orElseThrow();

        assertThat(Stream.of(
                        Notation.rules("rows = 8\ncolums = 8"),
                        Notation.fleet(classic, "Carrier J1 right"),
                        Game.read("E5 miss"),
                        Game.read(RecordLines.of(shared, List.of()))))
                .map(verdict -> verdict.refusal().orElseThrow().message())
                .zipSatisfy(
                        List.of("line 2", "off the board", "record", "separate seas"),
                        (message, cause) -> assertThat(message).contains(cause));
    }
}

package battleship.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.fleets.FleetFile;
import battleship.formats.input.BadInput;
import battleship.formats.input.TextFile;
import battleship.formats.record.GameRecord;
import battleship.formats.shots.ShotLogFile;
import battleship.rules.Preset;
import battleship.rules.placing.Dock;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.concurrent.Callable;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ArbitraryTextTest {
    @Provide
    Arbitrary<String> text() {
        Arbitrary<String> pieces = Arbitraries.of(
                "\n",
                "\n",
                " = ",
                "[[ship]]",
                "[ship]",
                "ship",
                "name",
                "shape",
                "length",
                "count",
                "rows",
                "turn",
                "\"#\"",
                "\"\"\"",
                "3",
                "-1",
                "1e99",
                "1979-05-27",
                "0x",
                "true",
                "[",
                "]",
                "{",
                "}",
                ".",
                ",",
                "Carrier",
                " A1 ",
                "down",
                "hit",
                "sunk",
                " 2 ",
                " H ",
                ";",
                "-",
                "#",
                " you ",
                " row ",
                "cell,notes,sunk\n",
                "\ud800",
                "{\"format\":\"battleship-record\",",
                "\"version\":1",
                "\\u");
        return Arbitraries.frequencyOf(
                        net.jqwik.api.Tuple.of(8, pieces),
                        net.jqwik.api.Tuple.of(1, Arbitraries.strings().all().ofMaxLength(3)))
                .list()
                .ofMaxSize(14)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "11", tries = 2000)
    void anyTextGivesAValueOrANamedError(@ForAll("text") String text) {
        List<Callable<Object>> parsers = List.of(
                () -> RulesFile.parse(text),
                () -> FleetFile.parse(text, Dock.empty(Preset.CLASSIC.rules())),
                () -> ShotLogFile.parse(text, Preset.CLASSIC.rules()),
                () -> GameRecord.read(new ByteArrayInputStream(text.getBytes(UTF_8))),
                () -> TextFile.read(
                        new ByteArrayInputStream(text.getBytes(java.nio.charset.StandardCharsets.ISO_8859_1))));

        assertThat(parsers).allSatisfy(parser -> {
            try {
                assertThat(parser.call()).isNotNull();
            } catch (BadInput fault) {
                assertThat(fault.getMessage()).isNotBlank().doesNotContainPattern("\\p{Cc}");
            }
        });
    }
}

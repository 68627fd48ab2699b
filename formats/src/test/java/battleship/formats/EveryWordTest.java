package battleship.formats;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.fleets.FleetFile;
import battleship.formats.input.BadInput;
import battleship.formats.shots.ShotLogFile;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.notation.ShotLog;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;

/** A word that is added to a clean file is refused, or said to be skipped, or changes its own line and no other. */
class EveryWordTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();

    /** No added word says again what a line says, which would rightly change nothing. */
    private static final List<String> WORDS = List.of(
            "maybe", "not", "no", "Ada", "?", "#", "//", "H9", "Q", "7", "12:30", "up", "Yacht", "🚢", "notes", "size");

    private static final List<List<String>> LOGS = List.of(
            List.of("E5 miss", "F6 hit", "F7 sunk Destroyer", "A1 C3 J9 2 hits"),
            List.of("1. E5 miss", "2. F6 hit", "3. F7 sunk Destroyer", "4. A1 hit Carrier"),
            List.of("shot,cell,result,sunk,notes", "1,E5,miss,,", "2,F6,hit,,", "3,F7,hit,Destroyer,"));
    private static final List<List<String>> FLEETS = List.of(
            List.of("Carrier A1 right", "Battleship A3-D3", "Cruiser A5 B5 C5", "Submarine J7 L", "Destroyer 2 A10 H"),
            List.of("5 A1 H", "4 A3 H", "Cruiser A5:C5", "Submarine A7 right", "A10 B10"),
            List.of(
                    "id,ship,size,start,direction",
                    "1,Carrier,5,A1,H",
                    "2,Battleship,4,A3,H",
                    "3,Cruiser,3,A5,H",
                    "4,Submarine,3,A7,H",
                    "5,Destroyer,2,A10,H"));

    private record Reading(List<String> things, List<Message> skipped) {}

    @Provide
    Arbitrary<String> words() {
        return Arbitraries.of(WORDS);
    }

    @Property(generation = GenerationMode.EXHAUSTIVE)
    void aWordThatMeansSomethingElsewhere(@ForAll("words") String word) {
        addToEachFile(word);
    }

    @Property(seed = "1", tries = 2)
    void anyOtherWord(@ForAll @CharRange(from = 'q', to = 'z') @StringLength(min = 3, max = 6) String word) {
        addToEachFile(word);
    }

    private static void addToEachFile(String word) {
        LOGS.forEach(file -> addEverywhere(word, file, EveryWordTest::log));
        FLEETS.forEach(file -> addEverywhere(word, file, EveryWordTest::fleet));
    }

    private static Reading log(String text) {
        ShotLog log = ShotLogFile.parse(text, CLASSIC);
        return new Reading(Written.texts(log), log.skipped());
    }

    private static Reading fleet(String text) {
        List<Message> skipped = new ArrayList<>();
        return new Reading(
                FleetFile.print(FleetFile.parse(text, Dock.empty(CLASSIC), skipped::add), CLASSIC.cellNames()),
                skipped);
    }

    /** Between any two words of a line, at either end, and on a line of its own. */
    private static void addEverywhere(String word, List<String> clean, Function<String, Reading> reader) {
        List<String> meant = reader.apply(String.join("\n", clean)).things();
        int headers = clean.size() - meant.size();
        for (int line = 0; line < clean.size(); line++) {
            List<String> own = new ArrayList<>(clean);
            own.add(line, word);
            check(own, line, word, meant, -1, reader);
            List<String> parts = Arrays.asList(clean.get(line).split("(?=[ ,])", -1));
            for (int at = 0; line >= headers && at <= parts.size(); at++) {
                List<String> file = new ArrayList<>(clean);
                file.set(
                        line,
                        String.join("", parts.subList(0, at)) + " " + word + " "
                                + String.join("", parts.subList(at, parts.size())));
                check(file, line, word, meant, line - headers, reader);
            }
        }
    }

    private static void check(
            List<String> file, int line, String word, List<String> meant, int thing, Function<String, Reading> reader) {
        String text = String.join("\n", file);
        Reading read;
        try {
            read = reader.apply(text);
        } catch (BadInput refusal) {
            assertThat(refusal.getMessage()).as(text).containsPattern("(?i)line \\d|lacks its");
            return;
        }
        List<String> others = new ArrayList<>(meant);
        if (thing >= 0) {
            others.remove(thing);
        }
        assertThat(read.things()).as(text).containsSubsequence(others);
        boolean said = read.skipped().stream()
                .map(sentence -> sentence.english().toUpperCase(Locale.ROOT))
                .anyMatch(sentence ->
                        sentence.startsWith("LINE " + (line + 1)) && sentence.contains(word.toUpperCase(Locale.ROOT)));
        // A number before a shot numbers it, as does "no" or "#" before its number, and "size" labels a size.
        // A "no" under "sunk" is understood, and agrees with the empty field.
        boolean label = file.get(line).matches("(?i) *7 .*|.*(no|size) +,?\\d.*|\\d,\\w+,\\w+, no ,");
        assertThat(said || label || !read.things().equals(meant)).as(text).isTrue();
    }
}

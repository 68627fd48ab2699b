package battleship.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.puppycrawl.tools.checkstyle.AbstractAutomaticBean.OutputStreamOptions;
import com.puppycrawl.tools.checkstyle.Checker;
import com.puppycrawl.tools.checkstyle.ConfigurationLoader;
import com.puppycrawl.tools.checkstyle.DefaultLogger;
import com.puppycrawl.tools.checkstyle.PropertiesExpander;
import com.puppycrawl.tools.checkstyle.api.AuditEvent;
import com.puppycrawl.tools.checkstyle.api.CheckstyleException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Shows each check of dev/config/no-conditionals.xml failing. */
class NoConditionalsTest {
    private static final Checker CHECKER = new Checker();
    private static final List<String> FAILED = new ArrayList<>();

    @TempDir
    Path folder;

    @BeforeAll
    static void configure() throws CheckstyleException {
        CHECKER.setModuleClassLoader(Checker.class.getClassLoader());
        CHECKER.configure(ConfigurationLoader.loadConfiguration(
                "../dev/config/no-conditionals.xml", new PropertiesExpander(new Properties())));
        CHECKER.addListener(new DefaultLogger(OutputStream.nullOutputStream(), OutputStreamOptions.NONE) {
            @Override
            public void addError(AuditEvent event) {
                FAILED.add(event.getModuleId());
            }
        });
    }

    private List<String> failedBy(String statement) throws IOException, CheckstyleException {
        return failedBySource("class Sample { void sample() { " + statement + " } }");
    }

    private List<String> failedBySource(String source) throws IOException, CheckstyleException {
        FAILED.clear();
        CHECKER.process(
                List.of(Files.writeString(folder.resolve("Sample.java"), source).toFile()));
        return List.copyOf(FAILED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            keyword              @ if (hit) { sink(); }
            keyword              @ switch (shot) { default -> miss(); }
            keyword              @ say(hit ? x : o);
            keyword              @ while (afloat()) { fire(); }
            keyword              @ do { fire(); } while (afloat());
            keyword              @ for (int row = 0; row < 10; row++) { draw(); }
            keyword              @ try { fire(); } finally { pass(); }
            keyword              @ assert afloat();
            keyword              @ say(hit && sunk);
            keyword              @ say(hit || sunk);
            keyword              @ say(hit & sunk);
            keyword              @ say(hit | sunk);
            keyword              @ say(hit ^ sunk);
            keyword              @ hit &= sunk;
            keyword              @ hit |= sunk;
            keyword              @ say(move instanceof Fire);
            booleanOrCounter     @ Map<Boolean, String> answers;
            booleanOrCounter     @ ships.collect(partitioningBy(Ship::isSunk));
            booleanOrCounter     @ Stream.iterate(0, row -> row + 1);
            filterOfOne          @ Stream.of(size(a, b)).filter(size -> size > 5);
            filterOfOne          @ Stream.ofNullable(ship).anyMatch(Ship::isSunk);
            filterOfOne          @ List.of(ship).stream().takeWhile(Ship::isSunk);
            searchForAKnownThing @ seats.stream().filter(seat::equals).findAny();
            searchForAKnownThing @ seats.stream().filter(move.seat()::equals).findAny();
            firstAsAFlag         @ hits.stream().limit(1).count();
            mapOfOne             @ Map.of("dumb", DUMB).getOrDefault(term, TERMINAL);
            mapOfOne             @ Map.of(1, () -> one()).get(count);
            mapOfOne             @ Collections.singletonMap("dumb", DUMB);
            mapOfCode            @ Map<String, Supplier<Screen>> commands;
            mapOfCode            @ Map<Integer, Runnable> byCount;
            emptyLoopBody        @ screens.forEach(visited -> {});
            """)
    void aConditionalOrItsDisguiseFailsItsCheck(String check, String statement) throws Exception {
        assertThat(failedBy(statement)).containsOnly(check);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (Ship ship : ships) { place(ship); }",
                "List<? extends Ship> ships;",
                "Stream.of(carrier, cruiser).filter(Ship::isSunk);",
                "Stream.concat(Stream.of(carrier), others).filter(Ship::isSunk);",
                "seats.stream().filter(not(seat::equals));",
                "cells.stream().limit(shots);",
                "Map<Command, Supplier<Screen>> commands = Map.of();",
                "Map<String, Word> words = Map.of(a, HIT, b, MISS);",
                "screens.forEach(screen -> { screen.show(); });"
            })
    void anHonestStatementPasses(String statement) throws Exception {
        assertThat(failedBy(statement)).isEmpty();
    }

    @Test
    void anExemptionIsForOneMethod() throws Exception {
        String range = "record Range() { void %s() { Stream.of(number).filter(tooLarge); } }";
        String expect = "class Expect { void %s() { allowed.filter(thing::equals); } }";

        assertThat(failedBySource(range.formatted("outside") + expect.formatted("among")))
                .isEmpty();
        assertThat(failedBySource(range.formatted("other") + expect.formatted("other")))
                .containsExactlyInAnyOrder("filterOfOne", "searchForAKnownThing");
    }
}

package battleship.formats.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What a player reads is in the catalogue, and not in the code. */
class ProseTest {
    /** Places whose English is not a player's, each as a regular expression for "FILE:LINE: literal". */
    private static final List<String> EXEMPT = List.of(
            // For a bot's author, or a programmer at a dojo.
            "^(arena|bots|dojo)/",
            "/app/(arena|dojo)/",
            "/browser/build/",
            // For a server's operator.
            "/app/serve/",
            "/server/(database|admin)/",
            "/HttpServer.java:\\d+: (Cannot listen on|: there is no such address|, port|. Choose another --port)",
            // Stored and printed data, which must be the same for every reader.
            "/GivenName.java",
            "/RulesFile.java:\\d+: # (Battleship rules|Up to 8 weapons)",
            "/Preset.java:\\d+: Air strike$",
            ": house rules$",
            "/RulesJson.java:\\d+: update Battleship",
            "/online/Seats.java:\\d+: as a guest$",
            "/Rooms.java:\\d+: rematch$",
            // Syntax: SQL, a selector, headers, SVG, toString, and the program's name.
            "/server/\\w+/\\w+Sql.java",
            "/double-tap.js:\\d+: button, a,",
            ": (Bearer|attachment;|text/plain;|<svg |, \\w+=|battleship:?$)");

    @Test
    void noSentenceIsALiteral() throws IOException {
        assertThat(english())
                .filteredOn(
                        Pattern.compile(String.join("|", EXEMPT)).asPredicate().negate())
                .as("English that belongs in the catalogue: see docs/contributing.md")
                .isEmpty();
    }

    @Test
    void everyExemptionIsNeeded() throws IOException {
        List<String> english = english();

        assertThat(EXEMPT)
                .allMatch(exempt ->
                        english.stream().anyMatch(Pattern.compile(exempt).asPredicate()));
    }

    @Test
    void sentencesAndTheirPartsAreFoundInJava() {
        Source java = new Source("A.java", """
                // "In a comment"
                say("It is over", name + " wins", "Round " + number, "%s resigned.", "Ready!");
                put("headline", '"', "text/plain", "A1 B2");
                throw new IllegalStateException("This is a bug");
                say("Not a bug");
                @Command(description = {"The help", "goes on"}) class A { String a = "No help"; }
                """);

        assertThat(Prose.in(java))
                .containsExactly(
                        "A.java:2: It is over",
                        "A.java:2: wins",
                        "A.java:2: Round",
                        "A.java:2: %s resigned.",
                        "A.java:2: Ready!",
                        "A.java:5: Not a bug",
                        "A.java:6: No help");
    }

    @Test
    void everyWordInMarkupIsFoundButForNamesOfClasses() {
        Source script = new Source("a.js", """
                html`<p class="one two ${a ? "three four" : ""}" aria-label="Board">${t("key")} ×2</p>`;
                html`<b>Fire</b>${out && html`<i>${`${name} is out`}</i>`}`;
                """);

        assertThat(Prose.in(script))
                .containsExactly("a.js:1: aria-label=\"Board\"", "a.js:2: ¤ is out", "a.js:2: Fire");
    }

    private static List<String> english() throws IOException {
        return Source.shipped().stream()
                .flatMap(source -> Prose.in(source).stream())
                .toList();
    }
}

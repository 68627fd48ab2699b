package battleship.app.released;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The guards notice each kind of break, and let additions through. */
class BreaksTest {
    public interface Gun {
        int fire(String cell);
    }

    public interface WithDefault {
        int fire(String cell);

        default void load() {}
    }

    public interface WithAbstract {
        int fire(String cell);

        void load();
    }

    public interface Retyped {
        long fire(String cell);
    }

    public sealed interface Sealed {
        int fire(String cell);
    }

    public non-sealed interface Permitted extends Sealed {}

    public static class Open {}

    public static final class Closed {}

    @Test
    void inJava() {
        assertThat(java(Gun.class, WithDefault.class)).isEmpty();
        assertThat(java(Gun.class, WithAbstract.class)).containsExactly("New: T requires load()");
        assertThat(java(Gun.class, Retyped.class)).containsExactly("No longer: T has int fire(java.lang.String)");
        assertThat(java(Gun.class, Sealed.class)).contains("No longer: T can be extended");
        assertThat(java(Open.class, Closed.class)).containsExactly("No longer: T can be extended");
    }

    @Test
    void inCommands() {
        List<String> released = command(resume("0..1"));

        assertThat(Breaks.between(released, command(resume("0..2")))).isEmpty();
        assertThat(Breaks.between(released, command(resume("1"))))
                .containsExactly("No longer: play --resume takes 0 values");
        assertThat(Breaks.between(released, command(OptionSpec.builder("--continue"))))
                .hasSize(2);
        assertThat(Breaks.between(released, command(resume("0..1").required(true))))
                .containsExactly("New: play requires --resume");
        CommandSpec withFile = CommandSpec.create()
                .addOption(resume("0..1").build())
                .addPositional(PositionalParamSpec.builder().arity("1").build());
        assertThat(Breaks.between(released, CommandFacts.of("play", withFile)))
                .containsExactly("No longer: play takes 0 values");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /paths/~1api~1odds                        | post       | {}              | No longer: post /api/odds
            /paths/~1api~1games/post                  | responses  | {'200':{}}      | No longer: post /api/games 201
            /paths/~1api~1games/get                   | security   | [{'seat':[]}]   | is open to anyone
            /paths/~1api~1games~1{id}~1qr/get         | parameters | []              | query origin
            /paths/~1api~1games/post                  | parameters | [{'in':'header','name':'Key','required':true}] | requires header Key
            /components/schemas/Name                  | required   | ['name']        | requires name
            /components/schemas/Ticket                | required   | ['id']          | always has token
            /components/schemas/Health                | properties | {}              | $.status
            /components/schemas/View/properties/phase | enum       | ['over']        | may be "battle"
            /components/schemas/View/properties/id    | type       | ['string','null'] | $.id is string
            """)
    void inOpenApi(String where, String key, String value, String complaint) throws IOException {
        JsonNode released = Client.parse(Files.readString(Release.all().get(0).file("openapi.json")));
        JsonNode changed = released.deepCopy();
        ((ObjectNode) changed.at(where)).set(key, json(value));

        assertThat(Breaks.between(OpenApiFacts.of(released), OpenApiFacts.of(changed)))
                .anyMatch(found -> found.contains(complaint));
    }

    @Test
    void inAnswers() {
        JsonNode released = json("{'turn':null,'shots':[{'cell':'A1'}],'connected':true}");

        assertThat(answer(released, "{'turn':null,'shots':[{'cell':'A1','new':1}]}"))
                .isEmpty();
        assertThat(answer(released, "{'shots':[{'cell':'B1'}]}"))
                .containsExactly(".turn was null and is gone", ".shots[0].cell was \"A1\" and is \"B1\"");
        assertThat(answer(released, "{'turn':null,'shots':[]}")).hasSize(1);
    }

    private static List<String> answer(JsonNode released, String today) {
        return Breaks.between("", released, json(today), Set.of("connected"));
    }

    private static JsonNode json(String text) {
        return Client.parse(text.replace('\'', '"'));
    }

    private static OptionSpec.Builder resume(String arity) {
        return OptionSpec.builder("--resume").type(String.class).arity(arity);
    }

    private static List<String> command(OptionSpec.Builder option) {
        return CommandFacts.of("play", CommandSpec.create().addOption(option.build()));
    }

    private static List<String> java(Class<?> released, Class<?> today) {
        return Breaks.between(facts(released), facts(today));
    }

    private static List<String> facts(Class<?> type) {
        return JavaFacts.of(type).stream()
                .map(fact -> fact.replace(type.getName(), "T"))
                .toList();
    }
}

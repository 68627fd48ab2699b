package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.questions.Questions;
import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The compiled engine gives the answers that the same code gives on the JVM. */
class EngineIT {
    @RegisterExtension
    static final Browsers BROWSERS = Browsers.atFullSpeed();

    private static final String PLAY_OUT = """
            async (start) => {
              globalThis.catalogue = (await import(document.body.dataset.main)).catalogue;
              const { answer } = await import(new URL("worker.js", new URL(document.body.dataset.main, location)));
              const ask = (question, args) => JSON.parse(answer(question, JSON.stringify(args))).answer;
              let game = ask("start", JSON.parse(start));
              while (game.computersTurn) game = ask("play", { record: game.record, seed: "0", route: "computer" });
              return JSON.stringify(game);
            }""";

    private static final String ANSWER =
            "async (question) => (await import(new URL('worker.js', new URL(document.body.dataset.main, location)))).answer(...question)";

    private static final String CYRILLIC = "{'columns':5,'rows':5,'letters':'АБВГД','touching':'corners',"
            + "'named':'never','turn':'salvo','shots':2,'answers':'totals','bends':true,"
            + "'ship':[{'name':'Угорь','length':3},{'name':'Скат','shape':'#.\\n.#'}]}";

    private final Questions jvm = new Questions();

    @Test
    void seededGamesHaveEqualRecordsAndViews() {
        assertEqualGames(
                "'players':['master','medium']",
                "'players':['expert','hard'],'rules':'arsenal'",
                "'players':['expert','hard','easy','medium'],'teams':2,'rules':" + CYRILLIC);
    }

    @Test
    @Tag("long")
    void soDoGamesByManyOtherRules() {
        assertEqualGames(
                "'players':['expert','hard'],'rules':{'sinkings':'untold'}",
                "'players':['expert','hard'],'rules':'russian'",
                "'players':['expert','easy'],'rules':'salvo'",
                "'players':['medium','expert'],'rules':'shapes'",
                "'players':['hard','medium'],'rules':'tabletop'",
                "'players':['expert'],'rules':'solo-6'",
                "'players':['easy','hard','expert'],'rules':'race'",
                "'players':['hard','medium','hard'],'seas':'overlap'",
                "'players':['hard','medium'],'rules':'blind-salvo'",
                "'players':['hard','medium'],'rules':'polish'",
                "'players':['hard','medium','easy'],'seas':'shared','anonymousHits':true");
    }

    private void assertEqualGames(String... games) {
        Visitor visitor = BROWSERS.desktop();
        for (String options : games) {
            String start = ("{" + options + ",'seed':'" + options.hashCode() + "'}").replace('\'', '"');
            JsonNode game = Client.parse(jvm.answer("start", start)).get("answer");
            while (game.get("computersTurn").asBoolean()) {
                String next = "{\"seed\":\"0\",\"route\":\"computer\",\"record\":" + game.get("record") + "}";
                game = Client.parse(jvm.answer("play", next)).get("answer");
            }

            assertThat(game.at("/view/phase").asText()).isEqualTo("over");
            assertThat(Client.parse((String) visitor.page.evaluate(PLAY_OUT, start)))
                    .as(options)
                    .isEqualTo(game);
        }
    }

    /** Both count every position of classic exactly. An estimate of a great many layouts has its error too. */
    @Test
    void reviewsOfClassicAreEqual() {
        Visitor visitor = BROWSERS.desktop();
        JsonNode game = Client.parse(
                (String) visitor.page.evaluate(PLAY_OUT, "{\"players\":[\"medium\",\"hard\"],\"seed\":\"3\"}"));
        String record = "{\"record\":" + game.get("record") + "}";

        JsonNode review = ask(visitor, "review", record);

        JsonNode expected = Client.parse(jvm.answer("review", record)).get("answer");
        assertThat(review.get("exact").asBoolean()).isTrue();
        assertThat(review.at("/shots/0/chances/E5").asDouble()).isBetween(0.2135, 0.2137);
        for (String field : List.of("chance", "best", "bestChance", "mistake")) {
            assertThat(review.findValues(field)).as(field).isEqualTo(expected.findValues(field));
        }
        assertThat(ask(visitor, "odds", "{\"rules\":\"brazilian\"}")
                        .get("error")
                        .asDouble())
                .isBetween(0.001, 0.01);
    }

    private static JsonNode ask(Visitor visitor, String question, String json) {
        return Client.parse((String) visitor.page.evaluate(ANSWER, List.of(question, json)))
                .get("answer");
    }

    /** The browser's regular expressions and Unicode tables are not the JDK's. */
    @Test
    void typedTextIsReadAlike() {
        Visitor visitor = BROWSERS.desktop();
        Stream<String> logs = Stream.of(
                        "a1 hit",
                        "Ｂ２ ｍｉｓｓ",
                        "C٣ hit",
                        "В2 hit",
                        "1 A1 miss",
                        "a-1: Miss!",
                        "A1 hit; B1 hit and sunk small",
                        "2 B 1 miss",
                        "E9 miss",
                        "A1 sunk large",
                        "A1\\u202e what",
                        "")
                .map(shot -> "odds {'rules':'solo-5','shots':['" + shot + "']}");
        Stream<String> volleys = Stream.of(
                        "в2 г2 2 hits sunk",
                        "B2 Г2 1 hit",
                        "А1 Б2 В3 3 hits, sunk Скат",
                        "1. а1, д5 no hits",
                        "Д5 sunk",
                        "А1 А1 1 hit",
                        "Е1 miss")
                .map(volley -> "odds {'rules':" + CYRILLIC + ",'shots':['" + volley + "']}");
        // A whole game of it would take too long.
        Stream<String> brazilian = Stream.of("start {'seed':'1','rules':'brazilian','players':['medium','hard']}");
        Stream<String> names = Stream.of(
                        "\\u3164", "\\ud834\\udd59", "a\\u0007", "Zoe\\u0308", "🚢".repeat(40), "🚢".repeat(41))
                .map(name -> "start {'seed':'1','players':['human:" + name + "','human:ZOË']}");
        Stream<String> rules = Stream.of(
                        "'ship':[{'name':'Hook','shape':'#.\\r\\n##\\n'}]",
                        "'ship':[{'name':'Gap','shape':'#.#'}]",
                        "'colums':8",
                        "'columns':4,'rows':5,'touching':false",
                        "'rows':2.5",
                        "'letters':'αβγδεζηθικ'",
                        "'letters':'あいうえおかきくけこ'",
                        "'letters':'𐐀𐐁𐐂𐐃𐐄𐐅𐐆𐐇𐐈𐐉'",
                        "'letters':'АBВГДЕЖЗИК'",
                        "'letters':'АБВГДЕЖЗИ1'",
                        "'turn':'SALVO'")
                .map(options -> "chart {'rules':{" + options + "}}");

        visitor.page.evaluate(
                "async () => { globalThis.catalogue = (await import(document.body.dataset.main)).catalogue; }");
        for (String asked : Stream.of(logs, volleys, brazilian, names, rules)
                .flatMap(each -> each)
                .toList()) {
            List<String> question = List.of(asked.replace('\'', '"').split(" ", 2));
            Object compiled = visitor.page.evaluate(ANSWER, question);

            assertThat(compiled).as(asked).isEqualTo(jvm.answer(question.get(0), question.get(1)));
        }
    }
}

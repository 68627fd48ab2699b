package battleship.questions;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.json.Json;
import battleship.formats.record.GameRecord;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuestionsTest {
    private static final String TINY = "'rules':{'columns':3,'rows':3,'ship':[{'name':'Tug','length':2}]}";
    private static final String TUG = "{'ships':[{'name':'Tug','cells':['A1','B1']}]}";

    private Questions questions = new Questions();
    private JsonNode record;

    @Test
    void aComputerFiresOnlyWhenAskedAndATapFromAStaleTabIsRefused() {
        start(TINY + ",'players':['human','hard']");
        play(0, "fleet", TUG);

        JsonNode fired = play(0, "shots", "{'version':2,'cells':['A1']}").get("answer");
        assertThat(fired.get("computersTurn").asBoolean()).isTrue();
        assertThat(fired.at("/view/shots")).hasSize(1);
        assertThat(fired.at("/view/players/1").has("fleet")).isFalse();
        assertThat(play(0, "shots", "{'version':2,'cells':['A1']}").get("answer"))
                .isEqualTo(fired);
        assertThat(play(0, "shots", "{'version':2,'cells':['B2']}")
                        .at("/problem/reason")
                        .asText())
                .isEqualTo("not-now");

        questions = new Questions();
        assertThat(play(0, "computer", "{}").at("/answer/view/shots")).hasSize(2);
        assertThat(play(0, "computer", "{}").at("/answer/view/shots")).hasSize(2);
        assertThat(GameRecord.read(record.asText()).moves()).hasSize(4);
    }

    @Test
    void thePageIsToldWhereAWeaponWouldGoAndWhatAScanFound() {
        String armed = TINY.replace(
                "'rows'",
                "'weapon':[{'name':'Fish','kind':'torpedo'},{'name':'Eye','kind':'scan','shape':'##'}],'rows'");
        JsonNode aims =
                Json.readObject(questions.answer("aims", ("{" + armed + ",'weapon':'Fish'}").replace('\'', '"')));
        start(armed + ",'players':['human','easy']");
        play(0, "fleet", TUG);
        play(0, "shots", "{'version':2,'weapon':'Eye','direction':'right','cells':['A1']}");

        assertThat(aims.at("/answer/headings/3/aims/B2"))
                .hasToString("{\"cell\":\"C2\",\"covered\":[\"C2\",\"B2\",\"A2\"]}");
        JsonNode end = play(0, "resign", "{}").at("/answer/view");
        assertThat(end.at("/players/1/board/latest")).hasToString("[\"A1\",\"B1\"]");
        assertThat(end.at("/shots/0/said/key").asText())
                .isEqualTo("answer." + end.at("/shots/0/result").asText());
    }

    @Test
    void computersPlayOnWithoutPausesOnceEveryPersonIsOut() {
        start(TINY + ",'players':['human','hard','easy']");
        play(0, "resign", "{}");

        assertThat(play(0, "computer", "{}").at("/answer/view/phase").asText()).isEqualTo("over");
    }

    @Test
    void aFinishedGameCanBeReviewedRetakenAndPlayedAgain() {
        start(TINY + ",'players':['human:Ada','human:Bo']");
        play(0, "fleet", TUG);
        play(1, "fleet", TUG);
        play(0, "shots", "{'version':2,'cells':['C3']}");
        assertThat(ask("review", "").at("/problem/key").asText()).isEqualTo("problem.review-too-early");
        play(1, "resign", "{}");

        assertThat(ask("review", "").at("/answer/shots/0/best").asText()).isEqualTo("B2");
        assertThat(ask("boardBefore", ",'move':3").at("/answer/marks")).hasToString("{}");
        assertThat(ask("retake", ",'shot':0,'cell':'B1'").at("/answer/said/key").asText())
                .isEqualTo("answer.hit");
        JsonNode rematch = Json.readObject(questions.answer("start", "{\"seed\":\"2\",\"earlier\":[" + record + "]}"));
        assertThat(rematch.at("/answer/seats")).hasToString("[1,0]");
        assertThat(rematch.at("/answer/view/players/0/name").asText()).isEqualTo("Bo");
    }

    @Test
    void theLogGrowsWithAGameAndStartsAgainForAnotherViewerOrGame() {
        start(TINY + ",'players':['human:Ada','human:Bo']");
        play(0, "fleet", TUG);
        play(1, "fleet", TUG);
        JsonNode placed = record;
        play(0, "shots", "{'version':2,'cells':['C3']}");

        assertThat(log(play(1, "shots", "{'version':3,'cells':['A1']}")))
                .containsExactly("miss news.fired", "hit news.you-fired");
        assertThat(log(play(1, "resign", "{}")))
                .containsExactly("miss news.fired", "hit news.you-fired", "out status.resigned");
        assertThat(log(play(0, "", "{}"))).startsWith("miss news.you-fired", "hit news.fired");
        assertThat(ask("boardBefore", ",'move':4").at("/answer/marks")).hasToString("{}");
        record = placed;
        assertThat(log(play(0, "shots", "{'version':2,'cells':['A1']}"))).containsExactly("hit news.you-fired");
    }

    @Test
    void theOddsBoardHasWholeWrecksAndTheShipsThatEachLineLeavesAfloat() {
        JsonNode paper = ask("paper", ",'shots':['A1 hit','Z99 miss','B1 sunk Destroyer']")
                .get("answer");

        assertThat(paper.at("/board/marks")).hasToString("{\"A1\":\"sunk\",\"B1\":\"sunk\"}");
        assertThat(paper.at("/board/wrecks/0/name").asText()).isEqualTo("Destroyer");
        assertThat(paper.get("afloat")).hasSize(4);
        assertThat(paper.at("/entries/B1 sunk Destroyer/afloat")).hasSize(5);
        assertThat(paper.at("/entries/Z99 miss").has("said")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "classic | 'A1 sunk Carrier','C1 sunk Carrier'",
                "blind-salvo | 'A1 C1 2 hits, sunk Carrier','E1 G1 2 hits, sunk Carrier, sunk'"
            })
    void theOddsBoardDrawsALogThatCannotBeTrue(String rules, String shots) {
        JsonNode board =
                ask("paper", ",'rules':'" + rules + "','shots':[" + shots + "]").at("/answer/board");

        assertThat(board.at("/marks/A1").asText()).isNotEmpty();
        assertThat(board.get("wrecks")).isEmpty();
    }

    @Test
    void aFileThatIsNoRecordAndAFleetThatCannotFitAreRefused() {
        assertThat(start("'record':'hello'").at("/problem/arguments/fault/key").asText())
                .isEqualTo("record.not-a-record");
        assertThat(start("'rules':{'columns':5,'rows':5,'touching':false}")
                        .at("/problem/reason")
                        .asText())
                .isEqualTo("cannot-fit");
    }

    @Test
    void anImpossibleLogNamesItsEntry() {
        assertThat(ask("odds", ",'shots':['E5 miss','Z9 hit']")
                        .at("/problem/shot")
                        .asInt())
                .isEqualTo(1);
        assertThat(ask("odds", ",'shots':['E5 miss','E6 miss','A1 sunk Carrier']")
                        .at("/problem/shot")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void everyPresetIsDescribedAndEveryWayToFormTeamsIsOffered() {
        JsonNode offered = ask("offerings", "").get("answer");

        assertThat(offered.get("presets"))
                .allMatch(preset -> preset.at("/aboutMessage/key")
                        .asText()
                        .equals("preset." + preset.at("/rules/name").asText()));
        assertThat(offered.get("teams")).map(JsonNode::size).containsExactly(2, 2, 3, 2, 4);
        assertThat(offered.at("/teams/0")).hasToString("[[0,2],[1,3]]");
    }

    @Test
    void aBentShipTurnsInItsOwnShape() {
        JsonNode view = start("'rules':{'columns':3,'rows':2,'bends':true,'ship':[{'name':'Eel','length':3}]}")
                .at("/answer/view");
        ((ObjectNode) view).put("you", 0);

        assertThat(ask("turns", ",'name':'Eel','cells':['A1','B1','B2'],'view':" + view)
                        .at("/answer/placements"))
                .hasSize(8);
    }

    @Test
    void aPastDayIsMarkedLateAndItsResultGoesOnTheCalendar() {
        assertThat(start("'day':'2026-12-26','today':'2026-12-25'")
                        .at("/problem/key")
                        .asText())
                .isEqualTo("daily.not-yet");
        assertThat(start("'day':'2026-12-25','today':'2026-12-25'").at("/answer/log"))
                .isEmpty();
        String late = start("'day':'2026-12-24','today':'2026-12-25'")
                .at("/answer/log/0")
                .asText();
        String ended = play(0, "resign", "{}").at("/answer/view/daily/line").asText();
        String score =
                ask("dailyResult", ",'par':40,'log':[]").at("/answer/line").asText();

        JsonNode calendar =
                ask("dailyCalendar", ",'day':'2026-12-25','log':['%s','%s','%s']".formatted(late, ended, score));

        assertThat(calendar.at("/answer/days/2026-12-24").toString().replace('"', '\''))
                .isEqualTo("{'progress':'resigned','late':true,'shots':0,'par':40}");
    }

    private static List<String> log(JsonNode reply) {
        return reply.at("/answer/view/log")
                .valueStream()
                .map(report -> report.get("kind").asText() + " "
                        + report.at("/wordings/0/key").asText())
                .toList();
    }

    private JsonNode start(String options) {
        return keep(questions.answer("start", ("{'seed':'1'," + options + "}").replace('\'', '"')));
    }

    private JsonNode play(int seat, String route, String body) {
        return keep(
                Json.write(ask("play", ",'seed':'1','seat':%s,'route':'%s','body':%s".formatted(seat, route, body))));
    }

    private JsonNode ask(String question, String more) {
        return Json.readObject(questions.answer(question, "{\"record\":" + record + more.replace('\'', '"') + "}"));
    }

    private JsonNode keep(String reply) {
        JsonNode json = Json.readObject(reply);
        record = json.has("answer") ? json.at("/answer/record") : record;
        return json;
    }
}

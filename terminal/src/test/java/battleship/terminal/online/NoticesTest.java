package battleship.terminal.online;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.json.Json;
import battleship.formats.json.ViewJson;
import battleship.rules.Preset;
import battleship.rules.Seat;
import battleship.rules.game.Game;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoticesTest {
    private static final Game GAME =
            Game.start(Setup.of(Preset.CLASSIC.rules(), List.of(Player.person("Ada"), Player.person("Bo")))
                    .orElseThrow());
    private static final Link LINK = Destination.parse("http://127.0.0.1/g/id").game();

    private static Notices notices(View view, String extra) {
        return new Notices(view, ViewJson.write(view).setAll(Json.readObject(extra.replace('\'', '"'))));
    }

    private static Notices adas(String extra) {
        return notices(GAME.viewFor(Seat.FIRST), extra);
    }

    @ParameterizedTest
    @CsvSource({"offered, has been offered", "playing, has begun", "over, is over", "cancelled, was cancelled"})
    void theRematchNoticeFollowsItsState(String state, String words) {
        assertThat(adas("{'rematch':'id','rematchState':'" + state + "'}")
                        .rematch()
                        .orElseThrow()
                        .english())
                .contains(words);
    }

    @Test
    void aLongClockIsNotToldInSeconds() {
        Notices notices = adas("{'clock':{'seconds':86400,'placingSeconds':300,'millisLeft':86400000}}");

        assertThat(notices.clock().orElseThrow().english()).contains("24 hours a turn, and 5 minutes to place");
        assertThat(notices.timeLeft(1000).orElseThrow().english()).startsWith("23 hours left.");
        assertThat(notices.timeLeft(86_335_000).orElseThrow().english()).startsWith("1:05 left.");
    }

    @Test
    void aClockSaysWhomItWaitsFor() {
        assertThat(adas("{'clock':{'seconds':30,'waitingFor':[0,1]}}").absences())
                .map(Message::english)
                .containsExactly("The clock starts once Bo is here.");
        assertThat(adas("{}").absences()).map(Message::english).containsExactly("Bo is not connected.");
    }

    @Test
    void onlyAPlayerWithAClockIsWarnedOnLeaving() {
        String running = "{'clock':{'seconds':30,'millisLeft':9000}}";

        assertThat(adas(running).wayBack(LINK).english())
                .startsWith("The clock is still running")
                .endsWith("join " + LINK);
        assertThat(adas("{'clock':{'seconds':30}}").wayBack(LINK).english()).contains("can start while you are away");
        assertThat(adas("{}").wayBack(LINK).english()).startsWith("Come back with");
        assertThat(notices(GAME.publicView(), running).wayBack(LINK).english()).startsWith("Come back with");
    }
}

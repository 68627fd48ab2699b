package battleship.terminal.online;

import battleship.formats.json.ViewJson;
import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.rules.game.View;
import battleship.rules.text.Text;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a server says beside the game, in words: the clock, who is there, and the rematch. */
record Notices(View view, JsonNode json) {
    /** What the first release's server gives, without saying so in a view. */
    private static final int LEAST_SECONDS_TO_PLACE = 60;

    /** The time that the game allows, if it has a clock. */
    Optional<String> clock() {
        int seconds = json.path("clock").path("seconds").asInt();
        if (seconds == 0) {
            return Optional.empty();
        }
        int placing = json.path("clock").path("placingSeconds").asInt(Math.max(LEAST_SECONDS_TO_PLACE, seconds));
        return Optional.of(
                view.rules().contest().hider().isPresent()
                        ? "This game has a clock: %s a turn.".formatted(Text.count(seconds, "second"))
                        : "This game has a clock: %s a turn, and %s to place a fleet."
                                .formatted(Text.count(seconds, "second"), Text.count(placing, "second")));
    }

    boolean isClockRunning() {
        return view.phase() != Phase.OVER && json.path("clock").has("millisLeft");
    }

    Optional<String> timeLeft(long millisAgo) {
        long left = Math.max(0, json.path("clock").path("millisLeft").asLong() - millisAgo);
        return isClockRunning()
                ? Optional.of("%s left. Whoever runs out of time is out, even after quitting."
                        .formatted(Text.count(left / 1000, "second")))
                : Optional.empty();
    }

    /** Of a game that is not over. */
    List<String> absences() {
        List<String> notices = new ArrayList<>();
        for (Seat seat : view.playing()) {
            if (view.you().equals(Optional.of(seat))) {
                continue;
            }
            if (json.path("clock").path("waitingFor").valueStream().anyMatch(index -> index.asInt() == seat.index())) {
                notices.add("The clock starts once %s is here."
                        .formatted(view.setup().name(seat)));
            } else if (!ViewJson.side(json, seat).path("connected").asBoolean()) {
                notices.add("%s is not connected.".formatted(view.setup().name(seat)));
            }
        }
        return notices;
    }

    /** The first release's server says only that there is one. */
    Optional<String> rematch() {
        if (!json.has("rematch")) {
            return Optional.empty();
        }
        return switch (json.path("rematchState").asText("offered")) {
            case "offered" -> Optional.of("A rematch has been offered.");
            case "playing" -> Optional.of("The rematch has begun.");
            case "over" -> Optional.of("The rematch is over.");
            case "cancelled" -> Optional.of("The rematch was cancelled.");
            default -> Optional.empty();
        };
    }

    /** For someone who leaves a game that is not over. */
    String wayBack(Api.Link link) {
        if (clock().isEmpty() || view.you().filter(view.playing()::contains).isEmpty()) {
            return "Come back with: battleship join %s".formatted(link);
        }
        return isClockRunning()
                ? "The clock is still running, and you are out if your time runs out. Come back with: battleship join %s"
                        .formatted(link)
                : "This game's clock can start while you are away. Come back with: battleship join %s".formatted(link);
    }
}

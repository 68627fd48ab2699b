package battleship.terminal.online;

import battleship.formats.json.ViewJson;
import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What a server says beside the game, in words: the clock, who is there, and the rematch. */
record Notices(View view, JsonNode json) {
    /** The time that the game allows, if it has a clock. */
    Optional<Message> clock() {
        int seconds = json.path("clock").path("seconds").asInt();
        if (seconds == 0) {
            return Optional.empty();
        }
        int placing = json.path("clock").path("placingSeconds").asInt();
        return Optional.of(
                view.rules().contest().hider().isPresent()
                        ? Message.of("clock.turn").with("turn", duration(seconds))
                        : Message.of("clock.turn-and-placing")
                                .with("turn", duration(seconds))
                                .with("placing", duration(placing)));
    }

    boolean isClockRunning() {
        return view.phase() != Phase.OVER && json.path("clock").has("millisLeft");
    }

    Optional<Message> timeLeft(long millisAgo) {
        long left = Math.max(0, json.path("clock").path("millisLeft").asLong() - millisAgo);
        return isClockRunning()
                ? Optional.of(Message.of("clock.left").with("time", countdown(left / 1000)))
                : Optional.empty();
    }

    /** Of a game that is not over. */
    List<Message> absences() {
        List<Message> notices = new ArrayList<>();
        for (Seat seat : view.playing()) {
            if (view.you().equals(Optional.of(seat))) {
                continue;
            }
            if (json.path("clock").path("waitingFor").valueStream().anyMatch(index -> index.asInt() == seat.index())) {
                notices.add(Message.of("clock.waiting-for")
                        .with("player", view.setup().displayName(seat)));
            } else if (!ViewJson.side(json, seat).path("connected").asBoolean()) {
                notices.add(
                        Message.of("online.absent").with("player", view.setup().displayName(seat)));
            }
        }
        return notices;
    }

    /** That the game is rated, or what it has done to the player's rating. */
    Optional<Message> rating() {
        Optional<JsonNode> own = view.you().map(seat -> ViewJson.side(json, seat));
        if (own.filter(side -> side.has("ratingChange")).isPresent()) {
            long change = own.get().path("ratingChange").asLong();
            return Optional.of(Message.of("rating.changed").with("change", String.format(Locale.ROOT, "%+d", change)));
        }
        return Optional.of(Message.of("rating.rated"))
                .filter(rated ->
                        json.path("rated").asBoolean() && view.turns().isEmpty() && view.phase() != Phase.OVER);
    }

    Optional<Message> rematch() {
        return switch (json.path("rematchState").asText()) {
            case "offered" -> Optional.of(Message.of("rematch.offered"));
            case "playing" -> Optional.of(Message.of("rematch.playing"));
            case "over" -> Optional.of(Message.of("rematch.over"));
            case "cancelled" -> Optional.of(Message.of("rematch.cancelled"));
            default -> Optional.empty();
        };
    }

    /** For someone who leaves a game that is not over. */
    Message wayBack(Link link) {
        if (clock().isEmpty() || view.you().filter(view.playing()::contains).isEmpty()) {
            return Message.of("leaving.come-back").with("link", link.toString());
        }
        return isClockRunning()
                ? Message.of("leaving.clock-running").with("link", link.toString())
                : Message.of("leaving.clock-may-start").with("link", link.toString());
    }

    private static Message countdown(long seconds) {
        return seconds >= 2 * 3600
                ? duration(seconds)
                : Message.verbatim(String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60));
    }

    /** Rounded down to hours once there are two, so that nobody counts on time that they lack. */
    static Message duration(long seconds) {
        if (seconds >= 2 * 3600) {
            return Message.of("count.hours").with("count", seconds / 3600);
        }
        if (seconds >= 2 * 60 && seconds % 60 == 0) {
            return Message.of("count.minutes").with("count", seconds / 60);
        }
        return Message.of("count.seconds").with("count", seconds);
    }
}

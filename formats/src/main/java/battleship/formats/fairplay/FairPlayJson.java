package battleship.formats.fairplay;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.MoveJson;
import battleship.formats.json.ViewJson;
import battleship.formats.json.ViewReader;
import battleship.rules.Seat;
import battleship.rules.game.Sent;
import battleship.rules.game.View;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** A server's views for the check, and the check's notes, which let it go on when a player comes back. */
public final class FairPlayJson {
    private FairPlayJson() {}

    public static ServerView readView(JsonNode json) {
        View view = ViewReader.read(json);
        Terms terms = Terms.of(view.setup(), json.path("clock").path("seconds").asInt());
        return new ServerView(view, terms, bySide(json, view, Commitment.FIELD), bySide(json, view, "salt"));
    }

    private static Map<Seat, String> bySide(JsonNode json, View view, String key) {
        Map<Seat, String> values = new EnumMap<>(Seat.class);
        for (Seat owner : view.setup().owners()) {
            Fields side = new Fields(ViewJson.side(json, owner));
            if (side.has(key)) {
                values.put(owner, side.text(key));
            }
        }
        return values;
    }

    /** For a check that has seen a view. */
    public static ObjectNode writeNotes(FairPlay check) {
        View view = check.latest.orElseThrow();
        ObjectNode notes = Json.object().put("madeToAimAgain", check.wasMadeToAimAgain);
        check.fault.ifPresent(fault -> notes.put("fault", Json.word(fault)));
        ObjectNode written = ViewJson.write(view);
        written.putObject("clock").put("seconds", check.terms.orElseThrow().clockSeconds());
        notes.set("view", written);
        ArrayNode sent = notes.putArray("sent");
        check.sent.forEach(move ->
                sent.add(MoveJson.write(move.move(), view.rules().cellNames()).put("version", move.version())));
        ArrayNode commitments = notes.putArray("commitments");
        check.commitments.given.forEach((owner, given) -> commitments
                .addObject()
                .put("owner", Json.word(owner))
                .put("hash", given.hash())
                .put("inTime", given.inTime()));
        return notes;
    }

    public static FairPlay readNotes(JsonNode json, String game, Optional<Seat> you) {
        Fields notes = new Fields(json);
        ServerView latest = readView(notes.get("view"));
        FairPlay check = new FairPlay(game, you);
        check.agree(latest.terms());
        check.latest = Optional.of(latest.view());
        check.wasMadeToAimAgain = notes.flag("madeToAimAgain");
        if (notes.has("fault")) {
            check.fault = Optional.of(notes.option("fault", Fault.PAST_CHANGED));
            // After a fault nothing else counts, and the moves may not fit the last view's board.
            return check;
        }
        for (JsonNode entry : notes.get("sent")) {
            Fields move = new Fields(entry);
            check.sent.add(new Sent(
                    move.number("version"), MoveJson.read(move, latest.view().setup())));
        }
        for (JsonNode entry : notes.get("commitments")) {
            Fields given = new Fields(entry);
            // Release 1.1.0 also noted a weaker kind of hash.
            if (!given.get("kind").asText().equals("first")) {
                check.commitments.given.put(
                        given.option("owner", Seat.NOBODY),
                        new Commitments.Given(given.text("hash"), given.flag("inTime")));
            }
        }
        return check;
    }
}

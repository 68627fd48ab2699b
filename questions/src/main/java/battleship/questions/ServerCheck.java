package battleship.questions;

import battleship.formats.fairplay.FairPlay;
import battleship.formats.fairplay.FairPlayJson;
import battleship.formats.fairplay.ServerView;
import battleship.formats.fairplay.Terms;
import battleship.formats.input.BadInput;
import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.formats.json.MoveRoute;
import battleship.formats.json.ViewJson;
import battleship.requests.GameOptions;
import battleship.rules.Seat;
import battleship.rules.game.Sent;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The fair-play check of a game on a server. Each question brings its notes from the browser's storage. */
final class ServerCheck {
    private static final List<String> BESIDE_THE_GAME = List.of("player", "rating", "ratingChange");

    private static final List<String> SOMETIMES_ABSENT =
            List.of("fronts", "hidden", "sea", "lastConcerned", "nextLevel");

    private final PresentationJson presentation = new PresentationJson();
    private String latestNotes = "";
    private @Nullable FairPlay latest;

    /**
     * Takes in what has happened: a view has come, a move is being sent, or it was accepted or refused. A view comes back
     * ready to draw.
     */
    ObjectNode note(Fields question) {
        String id = question.text("id");
        Optional<Seat> you =
                question.has("seat") ? Optional.of(Seat.forPlayers(8).get(question.number("seat"))) : Optional.empty();
        FairPlay check = open(question, id, you);
        ObjectNode answer = Json.object();
        if (question.has("view")) {
            answer.set("view", see(check, question, you));
        } else {
            sent(check, question, you).ifPresent(question.has("refused") ? check::refused : check::sending);
        }
        if (check.latest().isPresent()) {
            String notes = Json.write(FairPlayJson.writeNotes(check));
            answer.put("notes", notes);
            latest = check;
            latestNotes = id + you + notes;
        }
        return answer;
    }

    private FairPlay open(Fields question, String id, Optional<Seat> you) {
        if (question.has("notes")) {
            return latest != null && latestNotes.equals(id + you + question.text("notes"))
                    ? latest
                    : FairPlayJson.readNotes(Json.readObject(question.text("notes")), id, you);
        }
        FairPlay check = new FairPlay(id, you);
        if (question.has("created")) {
            Setup asked = GameOptions.online(question.object("created"));
            check.agree(Terms.of(asked, GameOptions.clockSeconds(question.object("created"))));
        } else if (question.has("watched")) {
            check.agree(FairPlayJson.readView(
                            Json.readObject(question.text("watched")).get("view"))
                    .terms());
        }
        return check;
    }

    private ObjectNode see(FairPlay check, Fields question, Optional<Seat> you) {
        ObjectNode json = (ObjectNode) question.get("view");
        try {
            ServerView told = FairPlayJson.readView(json);
            sent(check, question, you).ifPresentOrElse(move -> check.accepted(move, told), () -> check.see(told));
            // What is drawn is what was checked, whatever else the server has put beside it.
            ObjectNode checked = presentation.write(told.view());
            for (Seat seat : told.view().setup().seats()) {
                ObjectNode side = ViewJson.side(json, seat);
                ViewJson.side(checked, seat)
                        .put("connected", side.path("connected").asBoolean());
                if (side.path("out").has("withdrawal")) {
                    ViewJson.side(checked, seat)
                            .set("withdrawal", side.get("out").get("withdrawal"));
                }
                BESIDE_THE_GAME.stream()
                        .filter(side::has)
                        .forEach(field -> ViewJson.side(checked, seat).set(field, side.get(field)));
            }
            json.remove(SOMETIMES_ABSENT).setAll(checked);
        } catch (RuntimeException impossible) {
            check.seeImpossible();
            // There is nothing to draw of it, so the game stays as it was last seen.
            View last = check.latest()
                    .orElseThrow(() -> new BadInput(Message.of("sentences").with("sentences", check.report())));
            json.remove(SOMETIMES_ABSENT).setAll(presentation.write(last));
        }
        check.report().stream().map(MessageJson::write).forEach(json.putArray("fairPlay")::add);
        return json.put("id", question.text("id"));
    }

    private static Optional<Sent> sent(FairPlay check, Fields question, Optional<Seat> you) {
        return check.latest()
                .flatMap(view -> MoveRoute.named(question.get("route").asText())
                        .map(route -> route.read(() -> question.object("body"), you.orElseThrow(), view.setup())));
    }
}

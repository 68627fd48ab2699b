package battleship.table;

import battleship.formats.fairplay.Commitment;
import battleship.formats.fairplay.FairPlay;
import battleship.formats.fairplay.FairPlayJson;
import battleship.formats.fairplay.ServerView;
import battleship.formats.json.Json;
import battleship.formats.json.ViewJson;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Sent;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The views that an honest server gives, with no network. */
final class HonestServer {
    private HonestServer() {}

    /** What the check reports to one seat that misses some views, gets some late, and now and then rejoins. */
    static List<String> report(Setup setup, List<Move> moves, RandomGenerator random) {
        Seat you = setup.seats().get(random.nextInt(setup.seats().size()));
        FairPlay check = new FairPlay("id", Optional.of(you));
        Game game = Game.start(setup);
        for (Move move : moves) {
            Game before = game;
            game = game.play(move).orElseThrow();
            if (move.seat() == you || game.phase() != before.phase()) {
                check.see(told(before, you));
            }
            if (move.seat() == you) {
                Sent sent = new Sent(before.publicView().version(), move);
                check.sending(sent);
                check.accepted(sent, told(game, you));
            } else if (game.phase() != before.phase() || random.nextInt(20) == 0) {
                check.see(told(game, you));
                check.see(told(before, you));
                check = FairPlayJson.readNotes(
                        Json.readObject(Json.write(FairPlayJson.writeNotes(check))), "id", Optional.of(you));
            }
        }
        return check.report().stream().map(Message::english).toList();
    }

    private static ServerView told(Game game, Seat you) {
        ObjectNode json = ViewJson.write(game.viewFor(you));
        if (game.phase() != Phase.PLACING) {
            for (Seat owner : game.publicView().placed()) {
                Fleet fleet = game.viewFor(owner).ownFleet().orElseThrow();
                ViewJson.side(json, owner)
                        .put(
                                Commitment.FIELD,
                                Commitment.of(
                                        "id",
                                        owner,
                                        "salt",
                                        fleet,
                                        game.setup().rules().cellNames()))
                        .put("salt", game.phase() == Phase.OVER ? "salt" : null);
            }
        }
        return FairPlayJson.readView(json);
    }
}

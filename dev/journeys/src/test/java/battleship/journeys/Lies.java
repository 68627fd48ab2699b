package battleship.journeys;

import static battleship.journeys.ShortGame.FLEET;
import static battleship.journeys.ShortGame.json;

import battleship.formats.Sha256;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Cheating in a {@link ShortGame}, with what Ada must be told. FairPlayTest has every kind. These are the ones that
 * also depend on the page: on its hashing, its notes of what it sent and saw, or its drawing of a false view. With two
 * players her shots are the second and the fourth.
 */
final class Lies {
    private static final String MOVED = FLEET.replace("A3", "C3");
    private static final String CHANGED = "An earlier shot or answer was changed";
    private static final String NOT_SENT = "did not play it as you sent it";

    private Lies() {}

    record Lie(String name, String told, Consumer<ShortGame> telling) {}

    static Stream<Lie> all() {
        return Stream.concat(aboutTheGame().stream(), aboutAda().stream());
    }

    private static List<Lie> aboutTheGame() {
        Consumer<ObjectNode> miss = view -> set(view, "/shots/1/result", "'miss'");
        return List.of(
                atTheEnd("a moved ship", "not the one that was sealed", view -> set(view, "/players/0/fleet", MOVED)),
                always("a ship off the board", "cannot be true", view -> commit(view, FLEET.replace("A3", "E9"))),
                atTheEnd("another seat", "from another seat", view -> view.put("you", 0)),
                new Lie("the wrong owner", "answer to shot 3", game -> {
                    game.players = 3;
                    game.setup += ",'seas':'shared'";
                    game.middleman.views = view -> set(view, "/shots/2/hits/0/owner", "1");
                }),
                new Lie("an answer put right after a refresh", CHANGED, game -> {
                    game.middleman.views = miss;
                    game.afterFirstShot = () -> {
                        game.middleman.views = view -> {};
                        game.ada.page.reload();
                    };
                }));
    }

    private static List<Lie> aboutAda() {
        return List.of(
                new Lie("her fleet swapped", "Your fleet is not the one that you sent", game -> {
                    game.middleman.requests = (route, body) -> {
                        if (route.equals("fleet")) {
                            set(body, "/ships", FLEET.replace("A3", "A4"));
                        }
                    };
                }),
                new Lie("her shot turned aside", NOT_SENT, Lies::turnAside),
                new Lie("her shots sent to another target", NOT_SENT, game -> {
                    game.players = 3;
                    game.middleman.requests = (route, body) -> {
                        if (route.equals("shots")) {
                            body.put("target", 1);
                        }
                    };
                }));
    }

    static void turnAside(ShortGame game) {
        game.middleman.requests = (route, body) -> {
            if (body.at("/cells/0").asText().equals("A1")) {
                set(body, "/cells", "['D4']");
            }
        };
    }

    private static Lie always(String name, String told, Consumer<ObjectNode> change) {
        return new Lie(name, told, game -> game.middleman.views = change);
    }

    private static Lie atTheEnd(String name, String told, Consumer<ObjectNode> change) {
        return always(name, told, view -> {
            if (isOver(view)) {
                change.accept(view);
            }
        });
    }

    static boolean isOver(JsonNode view) {
        return view.path("phase").asText().equals("over");
    }

    /** Does nothing to a view that is too early to have the place. */
    static void set(ObjectNode json, String pointer, String value) {
        int slash = pointer.lastIndexOf('/');
        if (json.at(pointer.substring(0, slash)) instanceof ObjectNode parent) {
            parent.set(pointer.substring(slash + 1), json(value));
        }
    }

    /** Makes true commitments to another fleet for seat 0, and reveals that one. */
    private static void commit(ObjectNode view, String fleet) {
        ObjectNode side = view.withObject("/players/0");
        side.put("commitment2", hash(view, fleet));
        if (isOver(view)) {
            side.put("salt", "salt").set("fleet", json(fleet));
        }
    }

    private static String hash(JsonNode view, String fleet) {
        StringBuilder lines =
                new StringBuilder("battleship-fleet-2\n" + view.path("id").asText() + "\n0\nsalt\n");
        for (JsonNode ship : json(fleet)) {
            lines.append(ship.path("name").asText()).append(':');
            ship.path("cells").forEach(cell -> lines.append(' ').append(cell.asText()));
            lines.append('\n');
        }
        return Sha256.hex(lines.toString());
    }
}

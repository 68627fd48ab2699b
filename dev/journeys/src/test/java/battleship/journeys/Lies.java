package battleship.journeys;

import static battleship.journeys.ShortGame.FLEET;
import static battleship.journeys.ShortGame.json;

import battleship.formats.Sha256;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Each kind of cheating in a {@link ShortGame}, with what Ada must be told. The check is the terminal's too, and
 * FairPlayTest has many more of each kind. With two players her
 * shots are the second and the fourth, and the script's resignation is move 9.
 */
final class Lies {
    private static final String MOVED = FLEET.replace("A3", "C3");
    private static final String CHANGED = "An earlier shot or answer was changed";
    private static final String NOT_COMMITTED = "not the one that was sealed";
    private static final String ILLEGAL = "The game breaks the rules";
    private static final String RESULT = "The result does not fit";
    private static final String NOT_SENT = "did not play it as you sent it";

    private Lies() {}

    record Lie(String name, String told, Consumer<ShortGame> telling) {}

    static Stream<Lie> all() {
        return Stream.of(aboutFleets(), aboutShots(), aboutTheGame(), aboutAda())
                .flatMap(List::stream);
    }

    private static List<Lie> aboutFleets() {
        return List.of(
                atTheEnd("a moved ship", NOT_COMMITTED, view -> set(view, "/players/0/fleet", MOVED)),
                atTheEnd("a moved ship of a fleet that is not placed", NOT_COMMITTED, view -> {
                    set(view, "/players/0/fleet", MOVED);
                    set(view, "/players/0/placed", "false");
                }),
                atTheEnd("a new commitment", "The seal on a fleet was changed", view -> commit(view, MOVED)),
                atTheEnd("a fleet that is not revealed", NOT_COMMITTED, view -> set(view, "/players/0/fleet", "[]")),
                always("a false commitment2", NOT_COMMITTED, view -> set(view, "/players/0/commitment2", "'00'")),
                always("no commitment until the end", "was not sealed", view -> {
                    if (!isOver(view)) {
                        view.withObject("/players/0").remove("commitment2");
                    }
                }),
                always("a missing ship", ILLEGAL, view -> commit(view, "[{'name':'Tug','cells':['A1','B1']}]")),
                always("a ship off the board", "cannot be true", view -> commit(view, FLEET.replace("A3", "E9"))));
    }

    private static List<Lie> aboutShots() {
        Consumer<ObjectNode> miss = view -> set(view, "/shots/1/result", "'miss'");
        return List.of(
                always("a hit called a miss", "answer to shot 2", miss),
                always("the wrong ship", "answer to shot 4", view -> set(view, "/shots/3/ship", "'Dot'")),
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
                }),
                atTheEnd("a dropped shot", CHANGED, view -> shots(view).remove(3)),
                atTheEnd("two shots in one turn", ILLEGAL, view -> {
                    shots(view).add(miss("C3", 9)).add(miss("C4", 9));
                    set(view, "/players/0/out/move", "10");
                    view.put("version", 10);
                }));
    }

    private static List<Lie> aboutTheGame() {
        return List.of(
                atTheEnd("new rules", "not those that were agreed", view -> set(view, "/rules/touching", "true")),
                atTheEnd("another opponent", "A player was changed", view -> set(view, "/players/0/kind", "'hard'")),
                atTheEnd("another seat", "from another seat", view -> view.put("you", 0)),
                atTheEnd("the wrong winner", RESULT, view -> view.put("winner", 0)),
                atTheEnd("a time-out with no clock", "reason that cannot be true", view -> {
                    set(view, "/players/0/out/reason", "'timed-out'");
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

    private static ArrayNode shots(ObjectNode view) {
        return view.withArrayProperty("shots");
    }

    private static JsonNode miss(String cell, int move) {
        return json("{'seat':0,'target':1,'cell':'" + cell + "','result':'miss','move':" + move + "}");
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

package battleship.journeys;

import static battleship.journeys.ShortGame.FLEET;
import static battleship.journeys.ShortGame.json;
import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.testbed.Client.Ticket;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The ways in which a server could cheat in a {@link ShortGame}, each with what Ada must be told. With two players her
 * shots are the second and the fourth, and the script's resignation is move 9.
 */
final class Lies {
    private static final String MOVED = FLEET.replace("A3", "C3");
    private static final String CHANGED = "had already happened was changed";
    private static final String NOT_COMMITTED = "not the one that was sealed";
    private static final String ILLEGAL = "A fleet breaks the rules";
    private static final String RESULT = "The result does not fit";
    private static final String NOT_SENT = "Your shots are not the ones that you sent";

    private Lies() {}

    record Lie(String name, String told, Consumer<ShortGame> telling) {
        @Override
        public String toString() {
            return name;
        }
    }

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
                atTheEnd("a new commitment", NOT_COMMITTED, view -> commit(view, MOVED)),
                atTheEnd("a fleet that is not revealed", NOT_COMMITTED, view -> set(view, "/players/0/fleet", "[]")),
                always("a false commitment2", NOT_COMMITTED, view -> set(view, "/players/0/commitment2", "'00'")),
                always("no commitment until the end", "was not sealed", view -> {
                    if (!isOver(view)) {
                        view.withObject("/players/0").remove(List.of("commitment", "commitment2"));
                    }
                }),
                always("a missing ship", ILLEGAL, view -> commit(view, "[{'name':'Tug','cells':['A1','B1']}]")),
                always("a ship off the board", ILLEGAL, view -> commit(view, FLEET.replace("A3", "E9"))),
                always("ships that touch", ILLEGAL, view -> commit(view, FLEET.replace("A3", "C2"))),
                new Lie("a misshapen ship that the chart allows", ILLEGAL, game -> {
                    game.middleman.views = view -> commit(view, FLEET.replace("'A3'", "'A3','A4'"));
                    game.middleman.answers = game.middleman.answers.andThen((route, chart) -> {
                        if (route.equals("chart")) {
                            set(chart, "/ships/1/rotations", "[[[0,0]],[[0,0],[0,1]]]");
                        }
                    });
                }),
                always("a ship marked as water", "shown as water", view -> set(view, "/players/0/water", "['A3']")),
                always("a ship that cannot be fired at", "shown as water", view -> {
                    set(view, "/fronts/0/open", "['A1','B1']");
                }));
    }

    private static List<Lie> aboutShots() {
        Consumer<ObjectNode> miss = view -> set(view, "/shots/1/result", "'miss'");
        return List.of(
                always("a hit called a miss", "answer to shot 2", miss),
                always("a miss called a hit", "answer to shot 1", view -> set(view, "/shots/0/result", "'hit'")),
                always("a sinking called a hit", "answer to shot 4", view -> set(view, "/shots/3/result", "'hit'")),
                always("the wrong ship", "answer to shot 4", view -> set(view, "/shots/3/ship", "'Dot'")),
                new Lie("the wrong owner", "answer to shot 3", game -> {
                    game.players = 3;
                    game.setup += ",'seas':'shared'";
                    game.middleman.views = view -> set(view, "/shots/2/hits/0/owner", "1");
                }),
                new Lie("a fleet left out of a shot's reach", "answer to shot 3", game -> {
                    game.players = 3;
                    game.setup += ",'seas':'shared','anonymousHits':true";
                    game.middleman.views = view -> {
                        set(view, "/shots/2/reached", "[1]");
                        set(view, "/shots/2/hits", "[{'result':'hit'}]");
                        // Or the cell would be one that cannot be fired at, which is another lie.
                        view.path("fronts").forEach(front -> ((ArrayNode) front.path("open")).add("A1"));
                    };
                }),
                new Lie("an answer put right after a refresh", CHANGED, game -> {
                    game.middleman.views = miss;
                    game.afterFirstShot = () -> {
                        game.middleman.views = view -> {};
                        game.ada.page.reload();
                    };
                }),
                atTheEnd("a dropped shot", CHANGED, view -> shots(view).remove(3)),
                atTheEnd("reordered shots", CHANGED, view -> {
                    set(view, "/shots/0/cell", "'D3'");
                    set(view, "/shots/2/cell", "'D4'");
                }),
                always("a cell fired on twice", "Shot 3 breaks", view -> set(view, "/shots/2/cell", "'D4'")),
                atTheEnd("two shots in one turn", "Shot 5 breaks", view -> {
                    shots(view).add(miss("C3", 9)).add(miss("C4", 9));
                    set(view, "/players/0/out/move", "10");
                    view.put("version", 10);
                }),
                atTheEnd("a shot out of turn", "Shot 6 breaks", view -> {
                    shots(view).add(miss("C3", 9)).add(miss("C4", 10));
                    set(view, "/players/0/out/move", "11");
                    view.put("version", 11);
                }),
                always("a wrong score", "A score", view -> set(view, "/players/0/hits", "3")),
                always("a ship afloat shown as sunk", "A score", view -> set(view, "/players/0/afloat", "['Tug']")));
    }

    private static List<Lie> aboutTheGame() {
        return List.of(
                atTheEnd("new rules", CHANGED, view -> set(view, "/rules/touching", "true")),
                atTheEnd("a new clock", CHANGED, view -> set(view, "/clock", "{'seconds':5}")),
                new Lie(
                        "a new chart after a refresh",
                        CHANGED,
                        game -> game.afterFirstShot = () -> {
                            game.middleman.answers = (route, chart) -> chart.putArray("margin");
                            game.ada.page.reload();
                        }),
                always("rules that make no sense", "makes no sense", view -> set(view, "/rules/ship", "null")),
                atTheEnd("the wrong winner", RESULT, view -> view.put("winner", 0)),
                atTheEnd("no winner", RESULT, view -> view.putNull("winner")),
                atTheEnd("an end with both still in", RESULT, view -> {
                    view.withObject("/players/0").remove("out");
                    view.put("version", 8);
                }),
                atTheEnd("a fleet afloat called sunk", RESULT, view -> set(view, "/players/0/out/reason", "'sunk'")),
                atTheEnd("a time-out with no clock", RESULT, view -> {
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
                new Lie("her shot turned aside, its answer lost, and a refresh", NOT_SENT, game -> {
                    turnAside(game);
                    game.middleman.failing.put("shots", 0);
                    game.afterFirstShot = game.ada.page::reload;
                }),
                new Lie("her shots sent to another target", NOT_SENT, game -> {
                    game.players = 3;
                    game.middleman.requests = (route, body) -> {
                        if (route.equals("shots")) {
                            body.put("target", 1);
                        }
                    };
                }),
                new Lie("a resignation in her name", "you resigned, but you did not", game -> {
                    game.ending =
                            () -> game.resign(new Ticket(game.scripts.get(0).game(), game.middleman.token));
                }));
    }

    private static void turnAside(ShortGame game) {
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
        side.put("commitment", hash(view, "battleship-fleet-1", "", fleet));
        side.put("commitment2", hash(view, "battleship-fleet-2", ":", fleet));
        if (isOver(view)) {
            side.put("salt", "salt").set("fleet", json(fleet));
        }
    }

    private static String hash(JsonNode view, String heading, String afterName, String fleet) {
        StringBuilder lines = new StringBuilder(heading + "\n" + view.path("id").asText() + "\n0\nsalt\n");
        for (JsonNode ship : json(fleet)) {
            lines.append(ship.path("name").asText()).append(afterName);
            ship.path("cells").forEach(cell -> lines.append(' ').append(cell.asText()));
            lines.append('\n');
        }
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256")
                            .digest(lines.toString().getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}

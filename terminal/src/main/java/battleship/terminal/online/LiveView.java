package battleship.terminal.online;

import battleship.formats.json.Json;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** Puts a game's view together from the changes that a server sends. */
final class LiveView {
    private volatile ObjectNode view = Json.object();

    /** The version to resume from. */
    int version() {
        return view.path("version").asInt();
    }

    /** A whole view is a change from version 0. */
    ObjectNode after(ObjectNode change) {
        int from = change.path("from").asInt();
        ObjectNode next = from == 0 ? Json.object() : Json.object().setAll(view);
        if (change.get("shots") instanceof ArrayNode fresh) {
            ArrayNode shots = fresh.arrayNode();
            next.path("shots")
                    .valueStream()
                    .filter(shot -> shot.path("move").asInt() <= from)
                    .forEach(shots::add);
            change.set("shots", shots.addAll(fresh));
        }
        view = next.setAll(change);
        return view;
    }
}

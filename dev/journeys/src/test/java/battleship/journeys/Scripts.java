package battleship.journeys;

import battleship.testbed.Client;
import battleship.testbed.Client.Ticket;

/** Plays a seat that no browser has. */
final class Scripts {
    private Scripts() {}

    /** The target is nothing, or a field that follows a comma. */
    static void fire(Client client, Ticket seat, String target, String... cells) {
        int version = client.get(seat, "").ok().get("version").asInt();
        String volley = "['" + String.join("','", cells) + "']";
        client.post(seat, "/shots", "{'version':" + version + target + ",'cells':" + volley + "}")
                .ok();
    }
}

package battleship.server.tournaments;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.server.http.Feed;
import battleship.server.http.LiveSocket;

/** A tournament's standings, on connecting and after each change. */
final class StandingsFeed implements Feed {
    private final Followers followers;
    private final String id;
    private final LiveSocket socket;
    private Standings latest;
    private boolean isSent;

    StandingsFeed(Followers followers, String id, Standings first, LiveSocket socket) {
        this.followers = followers;
        this.id = id;
        this.socket = socket;
        latest = first;
    }

    @Override
    public void start() {
        resume();
        followers.add(this, id);
    }

    @Override
    public void hear(Fields message) {
        socket.send(Json.write(Json.object().put("type", "alive")), false);
    }

    @Override
    public synchronized void resume() {
        isSent = isSent || socket.send(latest.whole(), false);
    }

    @Override
    public void end() {
        followers.remove(this);
    }

    /** Each second, whether or not they have changed. It must not block. */
    synchronized void show(Standings now) {
        if (now.revision() > latest.revision()) {
            latest = now;
            isSent = false;
        }
        resume();
    }

    void dismiss() {
        socket.close(404);
    }
}

package battleship.formats.fairplay;

import battleship.rules.Seat;
import battleship.rules.game.View;
import java.util.List;
import java.util.Map;

/** A view, with what a server adds to it that can be checked. */
public final class ServerView {
    final List<FleetHash> commitments;
    final Map<Seat, String> salts;
    private final View view;
    private final int clockSeconds;

    ServerView(View view, int clockSeconds, List<FleetHash> commitments, Map<Seat, String> salts) {
        this.view = view;
        this.clockSeconds = clockSeconds;
        this.commitments = commitments;
        this.salts = salts;
    }

    public View view() {
        return view;
    }

    public Terms terms() {
        return Terms.of(view.setup(), clockSeconds);
    }
}
